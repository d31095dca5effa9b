"""A ruleset's switches, as a mission's `options` sets them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from core.files.errors import BreachplanError, did_you_mean
from core.files.faults import describe_faults
from core.script.wording import sentence_case

_WORDS = {"true": True, "false": False}
_OFF = "when_off"
_RULE_ID = re.compile(r" \([A-Z-]+\d+\)")


def _hyphenated(name: str) -> str:
    return name.replace("_", "-")


def when_off(sentence: str) -> Any:
    """Annotates a switch that is on by default with what to tell the players of a mission that turns it off."""
    return Field(json_schema_extra={_OFF: sentence})


def overlaid(given: Mapping[str, JsonValue], changes: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """A mission's options with some changed, whichever way their names are spelled."""
    kept = {name: value for name, value in given.items() if _hyphenated(name) not in changes}
    return kept | dict(changes)


class Options(BaseModel):
    """A ruleset lists its own as fields with defaults. In a file their names have hyphens; underscores are accepted."""

    model_config = ConfigDict(frozen=True, strict=True, alias_generator=_hyphenated, use_attribute_docstrings=True)

    @classmethod
    def meanings(cls) -> dict[str, str]:
        return {_hyphenated(name): field.description or "" for name, field in cls.model_fields.items()}

    @classmethod
    def plain_meanings(cls) -> dict[str, str]:
        """Without the ids of rules."""
        return {name: _RULE_ID.sub("", meaning) for name, meaning in cls.meanings().items()}

    @classmethod
    def titles(cls) -> dict[str, str]:
        """Their names as words. One that their meanings write in capitals is kept so."""
        acronyms = set(re.findall(r"\b[A-Z]{3,}\b", " ".join(cls.plain_meanings().values())))
        words = {name: (w.upper() if w.upper() in acronyms else w for w in name.split("-")) for name in cls.meanings()}
        return {name: sentence_case(" ".join(each)) for name, each in words.items()}

    @classmethod
    def of(cls, given: Mapping[str, JsonValue]) -> Self:
        """An option that has `faults` is left at its default."""
        sound = {name: value for name, value in given.items() if not any(cls.faults({name: value}))}
        return cls.model_validate({_hyphenated(name): value for name, value in sound.items()})

    @classmethod
    def with_typed(cls, given: Mapping[str, JsonValue], typed: Mapping[str, str]) -> dict[str, JsonValue]:
        """`given`, changed by options as someone has typed them. Raises BreachplanError if one is faulty."""
        changes: dict[str, JsonValue] = {
            _hyphenated(name): int(text)
            if text.isascii() and text.isdecimal() and len(text) < 9
            else _WORDS.get(text.lower(), text)
            for name, text in typed.items()
        }
        for fault in cls.faults(changes):
            raise BreachplanError(fault)
        return {_hyphenated(name): value for name, value in given.items()} | changes

    @classmethod
    def faults(cls, given: Mapping[str, JsonValue]) -> Iterator[str]:
        for name, value in given.items():
            if _hyphenated(name) not in cls.meanings():
                yield f"There is no “{name}” option.{did_you_mean(name, cls.meanings())}"
                continue
            try:
                cls.model_validate({_hyphenated(name): value})
            except ValidationError as error:
                yield f"The option {describe_faults(error)[0]}"

    def sentences(self) -> list[str]:
        """What each option that is not at its default does."""
        return [self._sentence(name, value) for name, value in self.model_dump(exclude_defaults=True).items()]

    @classmethod
    def _sentence(cls, field: str, value: object) -> str:
        name, extra = _hyphenated(field), cls.model_fields[field].json_schema_extra
        if value is False:
            return str(extra[_OFF]) if isinstance(extra, dict) and _OFF in extra else f"{cls.titles()[name]} is off."
        meaning = cls.plain_meanings()[name]
        return meaning if value is True else f"{meaning.removesuffix('.')}: {value}."
