"""What every card of the game has: a type, some values, and text that is made from its abilities."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import ClassVar, Self

from pydantic import model_validator

from core.content.cards import Card, CardFace, Fact
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule
from core.script.sentences import Sentences

_SENTENCES = Sentences(VOCABULARY)


class Printed(Card):
    """A card whose text is its abilities."""

    kind_titles: ClassVar[Mapping[str, str]] = {"opfor": "OPFOR", "cando": "CanDo"}
    moments: ClassVar[tuple[str, ...]] = ("always", "use", "attacking", "hit", "eliminate", "wounded")

    abilities: tuple[Rule, ...] = ()

    @model_validator(mode="after")
    def _abilities_can_be_played(self) -> Self:
        for number, rule in enumerate(self.abilities):
            for fault in VOCABULARY.faults(rule, self.moments):
                raise ValueError(f"abilities[{number}]: {fault}")
        return self

    def face(self) -> CardFace:
        return self._face(self._stats(), self._notes(), self.abilities)

    def _face(self, stats: tuple[Fact, ...], notes: tuple[Fact, ...], abilities: Iterable[Rule]) -> CardFace:
        subtitle = self._subtitle()
        named = groupby(abilities, lambda rule: rule.name or "Effect")
        texts = (self._fact(name, " ".join(map(_SENTENCES.rule, rules)), "abilities") for name, rules in named)
        return CardFace(subtitle.value, stats, (*notes, *texts), subtitle.placeholder)

    def _subtitle(self) -> Fact:
        return Fact("Type", self.kind.replace("-", " ").title(), placeholder=False)

    def _stats(self) -> tuple[Fact, ...]:
        return ()

    def _notes(self) -> tuple[Fact, ...]:
        return ()
