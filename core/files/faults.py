"""What to say when a file's contents do not fit its model: each place and cause, in plain words."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from core.files.errors import UnreadableError, first_few

_FAULTS_SHOWN = 5
_PLAIN_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not known",
    "dict_type": "should be an object, in {{ }}",
    "model_type": "should be an object, in {{ }}",
    "list_type": "should be a list, in [ ]",
    "tuple_type": "should be a list, in [ ]",
    "string_type": "should be text, in quotes",
    "string_too_short": "should not be empty",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "int_from_float": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "too_long": "lists more than the limit of {max_length}",
    "too_short": "should list at least {min_length}",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "is past the limit of {le}",
}


@contextmanager
def explaining(source: str, data: Any) -> Iterator[None]:
    """Turns a failure to validate `data` into an error that names each place and cause."""
    try:
        yield
    except ValidationError as error:
        faults = [f"{source}: {fault}" for fault in describe_faults(error, data)]
        raise UnreadableError("\n".join(first_few(faults, _FAULTS_SHOWN))) from None


def describe_faults(error: ValidationError, data: Any = None) -> list[str]:
    """One sentence for each fault. Given the `data` that failed, they name list items by their ids."""
    faults = error.errors(include_url=False)
    # A list whose only item is faulty is also reported as too short, which would mislead.
    parents = {fault["loc"][:-1] for fault in faults}
    return [
        f"{_place(fault['loc'], data)}{_cause(fault)}."
        for fault in faults
        if fault["type"] != "too_short" or fault["loc"] not in parents
    ]


def _place(steps: tuple[int | str, ...], data: Any) -> str:
    place = ""
    for step in steps:
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
        if isinstance(step, str):
            place += f".{step}"
        elif isinstance(data, dict) and isinstance(data.get("id"), str):
            place += f"[{step}] ({_quote(data['id'])})"
        else:
            place += f"[{step}]"
    return f"{place.removeprefix('.')}: " if place else ""


def _cause(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    plain = _PLAIN_CAUSES.get(fault["type"])
    cause: str = plain.format(**fault.get("ctx", {})) if plain else fault["msg"].removeprefix("Input ")
    return cause if isinstance(fault["input"], dict | list | tuple) else f"{cause} (found {_quote(fault['input'])})"


def _quote(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    text = text if len(text) <= 40 else f"{text[:39]}…"
    return f"“{text}”" if isinstance(value, str) else text
