"""Weapons, gear and neurochips."""

from typing import ClassVar, Literal

from core.content.cards import Count, Fact, ItemCard
from core.rules.human_interface.cards.models import CharacterClass
from core.rules.human_interface.cards.printed import Printed


class Equipment(Printed, ItemCard):
    type: str
    classes: tuple[CharacterClass, ...] = ()
    """Who may carry it. None listed means anyone."""
    availability: Count | None = None
    """How many one team may have. The rulebook does not say what its availability means."""
    implanted: bool = False
    """It can be neither handed over nor looted (R-20, R-103)."""

    def _subtitle(self) -> Fact:
        return self._fact("Type", self.type, "type")

    def _notes(self) -> tuple[Fact, ...]:
        notes = {
            "classes": ("Only for", ", ".join(self.classes)),
            "availability": ("Availability", self.availability and f"{self.availability} to a team"),
            "implanted": ("Implanted", self.implanted and "It cannot change hands."),
        }
        return tuple(self._aside(label, text, field) for field, (label, text) in notes.items() if text)


class Weapon(Equipment):
    usually_given: ClassVar[tuple[str, ...]] = ("effective_range",)

    effective_range: Count = 0
    effective_damage: Count
    maximum_range: Count = 0
    """It counts only if it is beyond `effective_range`."""
    maximum_damage: Count = 0
    close_combat: bool = False
    """A CC weapon: it cannot shoot, and `effective_range` is its reach."""
    heavy: bool = False
    grenades: Count = 0
    """How many it holds. They are thrown as far as `effective_range`."""
    mine: bool = False
    strength: Count = 0
    """What a mine adds to its card."""
    radius: Count = 1
    """Of a grenade's or a mine's blast."""

    @property
    def reach(self) -> int:
        return max(self.effective_range, self.maximum_range)

    @property
    def explosive(self) -> bool:
        return self.mine or self.grenades > 0

    def _stats(self) -> tuple[Fact, ...]:
        if self.mine:
            return self._values(strength="Strength", effective_damage="Damage", radius="Blast")
        if self.grenades:
            return self._values(effective_range="Range", effective_damage="Damage", radius="Blast", grenades="Carried")
        if self.close_combat:
            return self._values(effective_range="Reach", effective_damage="Damage")
        return self._values(
            effective_range="Range", effective_damage="Damage", maximum_range="Max range", maximum_damage="Max damage"
        )

    def _notes(self) -> tuple[Fact, ...]:
        heavy = (self._fact("Heavy", "Cannot be used in close combat.", "heavy"),) if self.heavy else ()
        is_short = 0 < self.maximum_range < self.effective_range and not (self.close_combat or self.explosive)
        short = (Fact("No long range", "Its maximum range is less than its range.", False),) if is_short else ()
        return (*heavy, *short, *super()._notes())


class Gear(Equipment):
    keywords: tuple[Literal["Cyberarm", "Cyberlegs", "Medical"], ...] = ()
    cybershock: Count = 0

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(cybershock="Cybershock")

    def _notes(self) -> tuple[Fact, ...]:
        keywords = (self._aside("Keywords", ", ".join(self.keywords), "keywords"),) if self.keywords else ()
        return (*keywords, *super()._notes())


class Neurochip(Equipment):
    type: str = "Neurochip"
    implanted: bool = True

    def _subtitle(self) -> Fact:
        return Fact("Type", self.type, placeholder=False)
