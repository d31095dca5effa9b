"""Lays JSON out so that a small change is a small diff."""

import json
from collections.abc import Set
from typing import Any

_line = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


class Encoded(str):
    """JSON that has been made already, and that `json_bytes` sets down as it stands."""

    @classmethod
    def line(cls, data: Any) -> "Encoded":
        """For an item of a list."""
        return cls(_line(data))

    @classmethod
    def block(cls, data: Any) -> "Encoded":
        """For a field of the outermost object."""
        return cls(_block(data, "  ", frozenset()))


def json_bytes(data: Any, unfolded: Set[str] = frozenset()) -> bytes:
    """JSON with one thing to a line: one field of an object, or one whole item of a list.

    Within an item, the lists that are named in `unfolded` also have one thing to a line.
    """
    return f"{_block(data, '', unfolded)}\n".encode()


def _block(value: Any, indent: str, unfolded: Set[str]) -> str:
    if isinstance(value, Encoded):
        return value
    inner = indent + "  "
    if isinstance(value, dict) and value:
        fields = (f"{inner}{_line(name)}: {_block(part, inner, unfolded)}" for name, part in value.items())
        return "{\n" + ",\n".join(fields) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list | Encoded) for item in value):
        return _column(value, indent, unfolded)
    return _line(value)


def _column(items: list[Any], indent: str, unfolded: Set[str]) -> str:
    inner = indent + "  "
    return "[\n" + ",\n".join(inner + _item(item, inner, unfolded) for item in items) + f"\n{indent}]"


def _item(value: Any, indent: str, unfolded: Set[str]) -> str:
    if isinstance(value, Encoded):
        return value
    if not isinstance(value, dict) or unfolded.isdisjoint(value):
        return _line(value)
    fields = []
    for name, part in value.items():
        unfolds = name in unfolded and isinstance(part, list) and part
        fields.append(f"{_line(name)}: {_column(part, indent, unfolded) if unfolds else _line(part)}")
    return "{" + ", ".join(fields) + "}"
