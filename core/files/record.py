"""The base of everything that is read from a file."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints


def _a_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a whole number, not true or false")
    if isinstance(value, str):
        raise ValueError("should be a whole number, without quotes")
    return value


WHOLE = BeforeValidator(_a_number)
"""Goes last in an `Annotated[int, ...]`, so that bounds before it still reach the JSON Schema."""

Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Record(BaseModel):
    """Immutable file data. Fields that this version does not know are kept, so that saving loses nothing."""

    model_config = ConfigDict(
        frozen=True, extra="allow", validate_by_name=True, serialize_by_alias=True, use_attribute_docstrings=True
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, validated as a file would be."""
        return self.model_validate({**self.__dict__, **(self.model_extra or {}), **changes})

    def to_json(self) -> dict[str, Any]:
        """The record as it is saved: only what differs from the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def unknown_fields(self) -> Iterator[tuple["Record", str]]:
        """Each unknown field at any depth, with the record that holds it."""
        for name in self.model_extra or ():
            yield self, name
        for name in type(self).model_fields:
            value = getattr(self, name)
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Record):
                    yield from part.unknown_fields()
