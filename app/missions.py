"""Opens a mission together with the game that it is for, and with its custom cards in force."""

from pathlib import Path

from core.mission.file import read_mission
from core.mission.model import Mission
from core.mission.packs import wanted_by, with_packs
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset


def open_mission(path: Path) -> tuple[Mission, Ruleset]:
    mission = read_mission(path)
    return mission, rules_for(mission, path)


def rules_for(mission: Mission, path: Path) -> Ruleset:
    return with_packs(find_ruleset(mission.ruleset, str(path)), wanted_by(mission, path))
