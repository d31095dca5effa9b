"""Reading and writing `*.mission.json`."""

from pathlib import Path
from typing import Any

import resources
from core.files.faults import explaining
from core.files.formats import FileFormat
from core.mission.model import DEFAULT_RULESET, Mission

MISSION_FORMAT = FileFormat(
    "breachplan-mission",
    version=1,
    noun="mission",
    suffix=".mission.json",
    max_megabytes=16,
    unfolded=frozenset({"shape", "members", "reward", "if", "do", "then", "else", "options"}),
)


def read_mission(path: Path) -> Mission:
    return parse_mission(MISSION_FORMAT.read(path), str(path))


def parse_mission(contents: dict[str, Any], source: str) -> Mission:
    with explaining(source, contents):
        return Mission.model_validate(contents)


def mission_contents(mission: Mission) -> dict[str, Any]:
    return {"ruleset": mission.ruleset, **mission.to_json()}


def mission_bytes(mission: Mission) -> bytes:
    return MISSION_FORMAT.to_bytes(mission_contents(mission))


def write_mission(mission: Mission, path: Path) -> bytes:
    """Returns what was written."""
    return MISSION_FORMAT.write(path, mission_contents(mission))


def shipped_missions(ruleset: str = "*") -> list[Path]:
    """Game by game, the default one first."""
    found = resources.MISSIONS.glob(f"{ruleset}/*{MISSION_FORMAT.suffix}")
    return sorted(found, key=lambda path: (path.parent.name != DEFAULT_RULESET, path))


def tutorial() -> Path:
    """The shipped mission that teaches the default game."""
    return resources.MISSIONS / DEFAULT_RULESET / f"dry-run{MISSION_FORMAT.suffix}"
