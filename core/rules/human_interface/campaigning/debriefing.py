"""Reads a finished game for its campaign."""

from collections import Counter

from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.game import AnyGame
from core.rules.human_interface.cards import IdCard
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Model, World
from core.rules.human_interface.telling.statistics import COUNTS
from core.rules.human_interface.telling.tallies import Tallies

STATES = ("Healthy", "Crippled", "Unconscious")
HEALTHY, CRIPPLED, UNCONSCIOUS = range(len(STATES))


def debrief(game: AnyGame) -> Debrief:
    assert isinstance(game.scenario, HumanInterfaceScenario)
    setup, world = game.scenario.setup, game.state.world
    tallies, models = Tallies(setup, game.events), world.everyone
    teams = {}
    for team, side in setup.side_of.items():
        members = (model for model, recruit in setup.recruits.items() if recruit.team == team)
        teams[team] = TeamDebrief(
            result=world.results[side],
            met=world.progress[side].met,
            score=world.progress[side].score,
            loot=_loot(setup, world, team),
            fates=tuple(_fate(setup, models.get(member), tallies.models[member]) for member in members),
        )
    return Debrief(teams=teams, flags=world.script.flags, turns=world.turn)


def _fate(setup: Setup, model: Model | None, tally: Counter[str]) -> Fate:
    """One who is no longer in the game, or found no room to start, is taken to be unhurt."""
    figures = {measure.label: tally[count] for count, measure in COUNTS.items()}
    if model is None:
        return Fate(figures=figures)
    card = setup.cards.get(model.card, IdCard)
    state = UNCONSCIOUS if not model.wounds else CRIPPLED if model.crippled else HEALTHY
    wounds = card.full_wounds(model.crippled) - model.wounds if model.wounds else 0
    return Fate(readings={"state": state, "wounds": wounds, "cybershock": model.cybershock}, figures=figures)


def _loot(setup: Setup, world: World, team: str) -> tuple[str, ...]:
    """Every team goes home with what it brought, so only what none of them is missing is loot."""
    brought: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    held: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    models = world.everyone
    for name, recruit in setup.recruits.items():
        brought[recruit.team == team].update(recruit.equipment)
        if model := models.get(name):
            held[recruit.team == team].update(item.card for item in model.equipment)
    return tuple(sorted((held[True] - brought[True] - (brought[False] - held[False])).elements()))
