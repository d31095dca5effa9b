"""Opens a mission together with the game that it is for."""

from pathlib import Path

from core.mission.file import read_mission
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset


def open_mission(path: Path) -> tuple[Mission, Ruleset]:
    mission = read_mission(path)
    return mission, find_ruleset(mission.ruleset, str(path))
