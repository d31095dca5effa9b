"""What a model says of its own fields."""

from typing import Any

from pydantic import BaseModel


def properties_of(model: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema of each field, with any enumeration's values in the place of its name."""
    whole = model.model_json_schema()

    def inlined(part: Any) -> Any:
        if isinstance(part, list):
            return [inlined(each) for each in part]
        if not isinstance(part, dict):
            return part
        named = whole.get("$defs", {}).get(str(part.get("$ref")).rpartition("/")[2], {})
        values = {"enum": named["enum"]} if "enum" in named else {}
        return {key: inlined(each) for key, each in part.items()} | values

    return {name: inlined(schema) for name, schema in whole["properties"].items()}
