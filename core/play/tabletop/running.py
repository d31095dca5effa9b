"""Joins a match to its triggers, and an action to what follows from it."""

from contextlib import suppress

from core.play.decisions import Steps
from core.play.events import Event
from core.play.refereeing.endings import GameOver
from core.play.tabletop import rounds
from core.play.tabletop.match import AnyMatch, Match
from core.play.tabletop.script import Script
from core.play.tabletop.setup import Opt, Setup
from core.play.tabletop.state import M, W


def new_match(setup: Setup[Opt], world: W, events: list[Event]) -> Match[W, M, Opt]:
    match: Match[W, M, Opt] = Match(setup, world, events)
    match.script = Script(match)
    return match


def settled(match: AnyMatch, rule: Steps[None]) -> Steps[None]:
    """Whatever bears on an objective is recorded, so a rule that records nothing leaves them as they were."""
    before = len(match.events)
    match.script.begin_action()
    match.just_acted = ""
    with suppress(GameOver):
        yield from rule
        if len(match.events) > before or match.script.waiting:
            yield from rounds.catch_up(match)
