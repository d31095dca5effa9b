"""What a kind of card holds, in terms that a form, a table and a spreadsheet can all work from."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any

from core.content.cards import BoxCard, Card, Sourced
from core.library.schemas import properties_of
from core.script.wording import sentence_case


class Sort(Enum):
    TEXT = auto()
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    CHOICES = auto()
    REFERENCE = auto()
    """The id of a card or a deck."""
    REFERENCES = auto()
    ICON = auto()
    PICTURE = auto()
    ABILITIES = auto()
    OTHER = auto()
    """Such as a tile's sides, which have an editor of their own."""


_BY_NAME = {"icon": Sort.ICON, "picture": Sort.PICTURE, "abilities": Sort.ABILITIES}
_BY_TYPE = {"string": Sort.TEXT, "integer": Sort.NUMBER, "boolean": Sort.SWITCH}
_FARTHEST = 9999
"""For a number that has no limit of its own."""
_BOOKKEEPING = "id", "kind", "origins", "sources"
_LAST = Sort.ABILITIES, Sort.ICON, Sort.PICTURE
_REFERRING = {"string": Sort.REFERENCE, "array": Sort.REFERENCES}


@dataclass(frozen=True)
class CardField:
    name: str
    label: str
    sort: Sort
    meaning: str = ""
    choices: tuple[str | int, ...] = ()
    optional: bool = False
    """It may be None."""
    required: bool = False
    """It has no default."""
    least: int = 0
    most: int = 0
    names: type[Sourced] | None = None
    """What a reference may be to."""

    @property
    def is_printed(self) -> bool:
        """Whether the game has a true value for it, rather than its being for the user to choose."""
        return self.sort not in (Sort.ICON, Sort.PICTURE) and self.names is not BoxCard and self.name != "owned"

    def of(self, record: Sourced) -> Any:
        """Its value, as JSON."""
        given = record.model_dump(mode="json", include={self.name}, exclude_defaults=True)
        return (given or record.model_dump(mode="json", include={self.name}))[self.name]


@cache
def fields_of(kind: type[Sourced]) -> tuple[CardField, ...]:
    """The name is first, and what is bulky is last."""
    schemas = properties_of(kind)
    fields = [_described(kind, name, schema) for name, schema in schemas.items() if name not in _BOOKKEEPING]
    return tuple(sorted(fields, key=lambda each: _LAST.index(each.sort) if each.sort in _LAST else -1))


def field_of(record: Sourced, name: str) -> CardField:
    return next(each for each in fields_of(type(record)) if each.name == name)


def blank(kind: str, model: type[Card], name: str) -> dict[str, Any]:
    """The values that a new card starts with."""

    def first(field: CardField) -> Any:
        number = min(max(1, field.least), field.most)
        by_sort = {Sort.NUMBER: number, Sort.TEXT: model.title_of(kind), Sort.CHOICES: [], Sort.REFERENCES: []}
        return by_sort.get(field.sort, next(iter(field.choices), None))

    return {"kind": kind, **{each.name: first(each) for each in _needed(model)}, "name": name}


def guessed(model: type[Card]) -> list[str]:
    """The fields of a `blank` that have been given some value only because they need one."""
    return [each.name for each in _needed(model) if each.name != "name"]


def _needed(model: type[Card]) -> list[CardField]:
    return [each for each in fields_of(model) if each.required or each.name in model.usually_given]


def _described(kind: type[Sourced], name: str, schema: dict[str, Any]) -> CardField:
    info, shapes = kind.model_fields[name], schema.get("anyOf", [schema])
    shape = shapes[0]
    choices = tuple(shape.get("enum") or shape.get("items", {}).get("enum") or ())
    by_shape = (Sort.CHOICES if "items" in shape else Sort.CHOICE) if choices else _BY_TYPE.get(shape.get("type"))
    names = kind.naming_fields().get(name)
    return CardField(
        name,
        info.title or sentence_case(name.replace("_", " ")),
        (_REFERRING.get(shape.get("type")) if names else _BY_NAME.get(name) or by_shape) or Sort.OTHER,
        (info.description or "").replace("`", "").replace("_", " "),
        choices,
        optional={"type": "null"} in shapes,
        required=info.is_required(),
        least=shape.get("ge", shape.get("minimum", -_FARTHEST)),
        most=shape.get("le", shape.get("maximum", _FARTHEST)),
        names=names,
    )
