"""Finds a few seeded games that between them put every kind of decision to a person.

After a change to the rules, `python -m tests.app.table.tour` gives new seeds for `test_every_decision.py`.
"""

import ast
from collections import Counter
from pathlib import Path

from core.play import scripts
from core.play.bots import bot_answer, luck_of
from core.play.orders import Orders
from core.play.sitting import Sitting
from core.rules import human_interface
from core.rules.registry import find_ruleset
from tests.soak.missions import mission

_MOST_SEEDS = 3000
_TRIES = {"guard": 40, "hack": 12, "install": 3, "hold": 4, "sniff": 2, "intrude": 12, "play": 24, "run": 24}
_TRIES |= dict.fromkeys(("skip", "end", "decline", "none"), 0)


def kinds_in_the_rules():
    """Read from the source, so that a new kind of decision cannot go untested."""
    paths = (*Path(human_interface.__file__).parent.rglob("*.py"), Path(scripts.__file__))
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in paths)
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    kinds = [call.args[1] for call in calls if getattr(call.func, "id", "") == "Decision"]
    names = [[node.value for node in ast.walk(kind) if isinstance(node, ast.Constant)] for kind in kinds]
    assert all(names), "a decision’s kind is not written where it is asked"
    return {name for each in names for name in each}


def sitting_for(ruleset, seed):
    sitting = Sitting.new(ruleset.prepare(mission(seed)), seed, bots={})
    sitting.orders = Orders(steer_opposition=True)
    return sitting


class Curious:
    """Plays as the scripted bot does, but first tries anything that it has seldom done. It saves its resources."""

    def __init__(self):
        self._done = Counter()

    def answer(self, game):
        decision, luck = game.pending, luck_of(game)
        if decision.kind in ("bid", "boost"):
            return decision.answers()[0]
        fresh = [each for each in decision.offers if self._done[decision.kind, each.verb] < _TRIES.get(each.verb, 1)]
        answer = luck.pick(luck.pick(fresh).answers()) if fresh else bot_answer(game, "scripted")
        self._done[decision.kind, answer.verb] += 1
        return answer


def kinds_met(sitting):
    player, met = Curious(), Counter()
    while pending := sitting.game.pending:
        if not (reply := sitting.automatic_reply()):
            met[pending.kind] += 1
            reply = player.answer(sitting.game)
        sitting.timeline.give(reply)
    return met


def find_seeds(ruleset):
    """Few and short games, chosen greedily."""
    games, wanted, seeds = {}, kinds_in_the_rules(), []
    unmet = set(wanted)
    for seed in range(_MOST_SEEDS):
        games[seed] = kinds_met(sitting_for(ruleset, seed))
        if not (unmet := unmet - games[seed].keys()):
            break
    while wanted:
        seed = max(games, key=lambda each: len(wanted & games[each].keys()) / (games[each].total() + 100))
        assert wanted & games[seed].keys(), f"no game meets {wanted}"
        wanted -= games[seed].keys()
        seeds.append(seed)
    return seeds


if __name__ == "__main__":
    print(find_seeds(find_ruleset("human-interface")))
