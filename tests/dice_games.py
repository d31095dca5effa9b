"""The games that are measured in inches, with their shipped missions, for tests that every one of them must pass."""

from importlib import import_module

from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.rules.registry import RULESETS
from tests.snowballs.ruleset import Snowballs

THE_YARD = Snowballs.pack_folder / "the-yard.mission.json"
DICE_GAMES = [name for name, rules in RULESETS.items() if Feature.DICE in rules.features]


def first_mission(game):
    return read_mission(shipped_missions(game)[0])


def missions_of(game):
    """The module with its `random_team` and the name of its `SYMMETRIC` mission."""
    return import_module(f"tests.core.rules.{game.replace('-', '_')}.missions")


def symmetric(game):
    return read_mission(next(path for path in shipped_missions(game) if path.name == missions_of(game).SYMMETRIC))
