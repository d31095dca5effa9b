"""The mission file's JSON Schema. Run this module to publish it in `resources/schemas/`."""

import json
from typing import Any

import resources
from core.files.writing import write_atomically
from core.mission.file import MISSION_FORMAT
from core.mission.model import Mission

PUBLISHED = resources.SCHEMAS / "mission.schema.json"


def mission_schema() -> dict[str, Any]:
    schema = Mission.model_json_schema()
    schema["properties"] = {
        "format": {"const": MISSION_FORMAT.name},
        "version": {"type": "integer", "minimum": 1, "maximum": MISSION_FORMAT.version},
        **schema["properties"],
    }
    schema["required"] = ["format", "version", *schema["required"]]
    schema["$defs"]["Tile"]["oneOf"] = [{"required": ["size"]}, {"required": ["shape"]}]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Breachplan mission"}


if __name__ == "__main__":
    write_atomically(PUBLISHED, f"{json.dumps(mission_schema(), indent=2)}\n".encode())
