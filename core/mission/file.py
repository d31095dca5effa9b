"""Reading and writing `*.mission.json`."""

from pathlib import Path
from typing import Any

import resources
from core.files.formats import FileFormat, explaining
from core.files.writing import write_atomically
from core.mission.model import Mission

MISSION_FORMAT = FileFormat("breachplan-mission", version=1, noun="mission", suffix=".mission.json", max_megabytes=16)


def read_mission(path: Path) -> Mission:
    return parse_mission(MISSION_FORMAT.read(path), str(path))


def parse_mission(contents: dict[str, Any], source: str) -> Mission:
    with explaining(source, contents):
        return Mission.model_validate(contents)


def mission_contents(mission: Mission) -> dict[str, Any]:
    return {"ruleset": mission.ruleset, **mission.to_json()}


def mission_bytes(mission: Mission) -> bytes:
    return MISSION_FORMAT.to_bytes(mission_contents(mission))


def write_mission(mission: Mission, path: Path) -> None:
    write_atomically(path, mission_bytes(mission))


def shipped_missions() -> list[Path]:
    return sorted(resources.MISSIONS.glob(f"*{MISSION_FORMAT.suffix}"))


def mission_schema() -> dict[str, Any]:
    """The JSON Schema that `resources/schemas/mission.schema.json` publishes."""
    schema = Mission.model_json_schema()
    schema["properties"] = {
        "format": {"const": MISSION_FORMAT.name},
        "version": {"type": "integer", "minimum": 1, "maximum": MISSION_FORMAT.version},
        **schema["properties"],
    }
    schema["required"] = ["format", "version", *schema["required"]]
    schema["$defs"]["Tile"]["oneOf"] = [{"required": ["size"]}, {"required": ["shape"]}]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Breachplan mission"}
