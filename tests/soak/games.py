"""Plays the soak's games through the checker, and keeps count of what they met."""

import ast
import traceback
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.rules import human_interface
from tests.core.play.checker import check_game
from tests.core.rules.human_interface.secrecy import check_secrecy
from tests.soak.forces import RULESET
from tests.soak.missions import mission

GAMES_PER_MISSION = 5
"""The last of them is the scripted bot's."""
_THOROUGH_EVERY = 60
_SAVED_EVERY = 7
"""In games. A save holds the whole pack, which makes it the slowest check by far."""


@dataclass
class Report:
    failures: dict[int, str] = field(default_factory=dict)
    """By seed."""
    offered: set[str] = field(default_factory=set)
    met: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, other):
        self.failures |= other.failures
        self.offered |= other.offered
        self.met += other.met

    def never_met(self):
        known = {
            "decisions": _literals("Decision", 1),
            "answers": _literals("Offer", 0) | self.offered,
            "events": _told_events(),
        }
        return {sort: sorted(name for name in names if (sort, name) not in self.met) for sort, names in known.items()}


def soak(seeds):
    report = Report()
    with TemporaryDirectory() as folder:
        for seed in seeds:
            try:
                _play(seed, report, Path(folder) if seed % _SAVED_EVERY == 0 else None)
            except Exception:
                report.failures[seed] = traceback.format_exc(limit=-4)
    return report


@lru_cache(maxsize=1)
def scenario(number):
    return RULESET.prepare(mission(number))


def _play(seed, report, folder):
    def at_each(game):
        report.met["decisions", game.pending.kind] += 1
        report.offered.update(offer.verb for offer in game.pending.offers)

    number, place = divmod(seed, GAMES_PER_MISSION)
    bot = "scripted" if place == GAMES_PER_MISSION - 1 else "random"
    secrecy = partial(check_secrecy, dice=Random(seed))
    game = check_game(scenario(number), seed, bot, _THOROUGH_EVERY, save_in=folder, at_each=at_each, at_sample=secrecy)
    report.met.update(("answers", reply.verb) for reply in game.replies if not isinstance(reply, str))
    report.met.update(("events", event.kind) for event in game.events)


def _literals(maker, place):
    """Every string that the rules write as that argument of that class."""
    rules = Path(human_interface.__file__).parent
    found = set()
    for path in (*rules.rglob("*.py"), *(rules.parent.parent / "play").glob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == maker and len(node.args) > place:
                argument = node.args[place]
                options = (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else (argument,)
                found |= {option.value for option in options if isinstance(option, ast.Constant)}
    return found


def _told_events():
    return set(scenario(1)._narrator._tellers)
