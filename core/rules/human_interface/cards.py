"""The kinds of card in Human Interface."""

from typing import ClassVar, Literal

from core.content.cards import Card, CardFace, CardId, Count, Fact, ItemCard, ModelCard
from core.rules.human_interface.abilities import VOCABULARY, Ability
from core.script.wording import signed

CharacterClass = Literal["Team Leader", "Hacker", "Ronin", "Skimmer", "Uberboy", "Drone", "Heavy Assault Drone"]
LOCATIONS = ("head", "chest", "arms", "legs")


class _Printed(Card):
    abilities: tuple[Ability, ...] = ()

    def _subtitle(self) -> Fact:
        return self._fact("Type", dict(self)["type"], "type")

    def _face(self, stats: tuple[Fact, ...], notes: tuple[Fact, ...]) -> CardFace:
        subtitle = self._subtitle()
        return CardFace(subtitle.value, stats, notes, subtitle.placeholder)

    def _fact(self, label: str, value: object, *fields: str) -> Fact:
        return Fact(label, str(value), self.invented(*fields))

    def _stats(self, *fields: str) -> tuple[Fact, ...]:
        return tuple(self._fact(field.capitalize(), getattr(self, field), field) for field in fields)

    def _ability_notes(self) -> tuple[Fact, ...]:
        return tuple(self._fact(rule.name, VOCABULARY.sentence(rule), "abilities") for rule in self.abilities)


class IdCard(_Printed, ModelCard):
    """A character's or an OPFOR type's card, with its Healthy and Crippled sides (HI-CHAR-1, HI-CHAR-2)."""

    faction: str
    classes: tuple[CharacterClass, ...] = ()
    programs: CardId | None = None
    """The cyberwarfare deck that it uses as a Hacker."""
    physical: Count
    speed: Count
    mental: Count
    wounds: Count
    crippled_physical: Count
    crippled_speed: Count
    crippled_mental: Count
    crippled_wounds: Count
    opfor_wounds: Count = 1
    """The bracketed value, used when the OPFOR procedure runs it."""
    armour_head: Count
    armour_chest: Count
    armour_arms: Count
    armour_legs: Count

    def armour(self, location: str) -> int:
        value: int = getattr(self, f"armour_{location}")
        return value

    def face(self) -> CardFace:
        stats = ("physical", "speed", "mental", "wounds")
        crippled = ", ".join(f"{stat.capitalize()} {getattr(self, f'crippled_{stat}')}" for stat in stats)
        return self._face(
            self._stats(*stats),
            (
                self._armour_note(),
                self._fact("Crippled", crippled, *(f"crippled_{stat}" for stat in stats)),
                *self._ability_notes(),
            ),
        )

    def _subtitle(self) -> Fact:
        fields = ("classes", "faction") if self.classes else ("faction",)
        return self._fact("Type", " · ".join([*self.classes, self.faction]), *fields)

    def _armour_note(self) -> Fact:
        text = ", ".join(f"{location} {self.armour(location)}" for location in LOCATIONS)
        return self._fact("Armour", text, *(f"armour_{location}" for location in LOCATIONS))


class OpforCard(IdCard):
    opposition: ClassVar[bool] = True

    miniatures: Count | None = None
    """How many the box holds."""

    def face(self) -> CardFace:
        stats = (*self._stats("physical", "speed"), self._fact("Wounds", self.opfor_wounds, "opfor_wounds"))
        return self._face(stats, (self._armour_note(), *self._ability_notes()))


class Equipment(_Printed, ItemCard):
    type: str
    classes: tuple[CharacterClass, ...] = ()
    """Who may carry it. None listed means anyone."""

    def _notes(self) -> tuple[Fact, ...]:
        only = (self._fact("Only for", ", ".join(self.classes), "classes"),) if self.classes else ()
        return (*self._ability_notes(), *only)


class Weapon(Equipment):
    close_combat: bool = False
    """A CC weapon: it cannot shoot, and `effective_range` is its reach."""
    heavy: bool = False
    effective_range: Count
    effective_damage: Count
    maximum_range: Count = 0
    maximum_damage: Count = 0

    @property
    def reach(self) -> int:
        return max(self.effective_range, self.maximum_range)

    def face(self) -> CardFace:
        damage = self._fact("Damage", self.effective_damage, "effective_damage")
        if self.close_combat:
            stats: tuple[Fact, ...] = (self._fact("Reach", self.effective_range, "effective_range"), damage)
        else:
            stats = (
                self._fact("Range", self.effective_range, "effective_range"),
                damage,
                self._fact("Max range", self.maximum_range, "maximum_range"),
                self._fact("Max damage", self.maximum_damage, "maximum_damage"),
            )
        heavy = (self._fact("Heavy", "Cannot be used in close combat.", "heavy"),) if self.heavy else ()
        return self._face(stats, (*heavy, *self._notes()))


class Gear(Equipment):
    cybershock: Count = 0

    def face(self) -> CardFace:
        return self._face(self._stats("cybershock"), self._notes())


class Program(_Printed):
    type: Literal["Virus", "Worm", "ICE", "Bastion", "IDS", "Booster"]
    strength: Count
    install_cost: Count
    running_cost: Count

    @property
    def offensive(self) -> bool:
        return self.type in ("Virus", "Worm")

    @property
    def booster(self) -> bool:
        return self.type == "Booster"

    def face(self) -> CardFace:
        stats = (
            self._fact("Strength", signed(self.strength) if self.booster else self.strength, "strength"),
            self._fact("Install", self.install_cost, "install_cost"),
            self._fact("Run", self.running_cost, "running_cost"),
        )
        return self._face(stats, self._ability_notes())


class CanDoCard(Card):
    value: Count

    def face(self) -> CardFace:
        return CardFace("CanDo", (Fact("Value", str(self.value), self.invented("value")),))


CARD_KINDS: dict[str, type[Card]] = {
    "character": IdCard,
    "opfor": OpforCard,
    "weapon": Weapon,
    "gear": Gear,
    "program": Program,
    "cando": CanDoCard,
}
