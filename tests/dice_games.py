"""The games that are measured in inches, with their shipped missions, for tests that every one of them must pass."""

from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.rules.registry import RULESETS
from tests.snowballs.ruleset import Snowballs

THE_YARD = Snowballs.pack_folder / "the-yard.mission.json"
DICE_GAMES = [name for name, rules in RULESETS.items() if Feature.DICE in rules.features]


def first_mission(game):
    return read_mission(shipped_missions(game)[0])
