"""Troopers, and what they carry."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from core.content.cards import Card, CardFace, CardId, Fact, ItemCard, ModelCard, Names
from core.files.record import WHOLE
from core.rules.infinity_hacking.programs import Burst, Level, Modifier, ProgramCard, Value
from core.rules.infinity_hacking.state import MOST_TRAINING, TRAINING
from core.script.wording import listed, signed

Inches: TypeAlias = Annotated[int, Field(ge=0, le=999), WHOLE]
TroopType: TypeAlias = Literal["LI", "MI", "HI", "REM", "TAG", "SK", "WB", "Equipment"]
ATTRIBUTES = ("CC", "BS", "PH", "WIP", "ARM", "BTS")

_A_POINT_OF_TRAINING = 2
_TYPES = {
    "LI": "Light Infantry",
    "MI": "Medium Infantry",
    "HI": "Heavy Infantry",
    "REM": "Remote",
    "TAG": "Tactical Armoured Gear",
    "SK": "Skirmisher",
    "WB": "Warband",
    "Equipment": "Deployed equipment",
}
_SKILLS = {
    "Engineer": "May claim terminals, and end Immobilized-1, Isolated and Disabled on a friend in contact.",
    "Irregular": "Its Order is for itself alone.",
    "Combat Jump": "Starts off the table. An Entire Order and a PH roll land it on any free square.",
}
_TRAITS = {
    "Repeater": "Adds its Zone of Control to its side’s Hacking Area.",
    "Multispectral Visor": "Its wearer cannot see into, out of or through White Noise.",
}


class ProfileCard(ModelCard):
    """Anything that stands on the table."""

    troop_type: TroopType = "LI"
    first_move: Annotated[Value, Field(title="First Move")] = 4
    """Inches in the first Move of an Order."""
    second_move: Annotated[Value, Field(title="Second Move")] = 4
    cc: Annotated[Value, Field(title="CC")] = 13
    """Close Combat."""
    bs: Annotated[Value, Field(title="BS")] = 11
    """Ballistic Skill."""
    ph: Annotated[Value, Field(title="PH")] = 10
    """Physique: for Dodge, Combat Jump and the Damage of a blow."""
    wip: Annotated[Value, Field(title="WIP")] = 12
    """Willpower: for programs, Reset and terminals."""
    arm: Annotated[Value, Field(title="ARM")] = 0
    """Added to saves against weapons."""
    bts: Annotated[Value, Field(title="BTS")] = 0
    """Added to saves against programs."""
    wounds: Annotated[int, Field(ge=1, le=20), WHOLE] = 1
    """Structure, for a machine."""
    skills: tuple[Literal["Engineer", "Irregular", "Combat Jump"], ...] = ()

    @property
    def health(self) -> str:
        return "Structure" if self.troop_type in ("REM", "TAG", "Equipment") else "Wounds"

    @property
    def is_hackable(self) -> bool:
        return self.troop_type in ("HI", "REM", "TAG")

    def face(self) -> CardFace:
        stats = (
            self._fact("MOV", f"{self.first_move}-{self.second_move}", "first_move", "second_move"),
            *self._values(**{name.lower(): name for name in ATTRIBUTES}),
            self._fact("W" if self.health == "Wounds" else "STR", self.wounds, "wounds"),
        )
        notes = [self._fact(skill, _SKILLS[skill], "skills") for skill in self.skills]
        if self.is_hackable:
            notes.append(self._fact("Hackable", "Control programs can take it as a target.", "troop_type"))
        return CardFace(
            _TYPES[self.troop_type], stats, tuple(notes), self.invented("troop_type"), subtitle_fields=("troop_type",)
        )


class AuxiliaryCard(ProfileCard):
    """A model that nobody hires, but that play puts on the table: a Pilot, or deployed equipment."""


class TrooperCard(ProfileCard):
    kind_titles: ClassVar[Mapping[str, str]] = {"character": "Trooper"}

    pilot: Annotated[CardId | None, Names(AuxiliaryCard)] = None
    """For a manned TAG, who Expel throws out of it."""

    def worth(self, condition: Mapping[str, int]) -> int:
        return super().worth(condition) + _A_POINT_OF_TRAINING * min(condition.get(TRAINING, 0), MOST_TRAINING)

    def face(self) -> CardFace:
        face, manned = super().face(), self._fact("Manned", "Expel throws its Pilot out.", "pilot")
        return replace(face, notes=(*face.notes, manned)) if self.pilot else face


class WeaponCard(ItemCard):
    usually_given: ClassVar = ("damage",)

    damage: Value = 13
    burst: Burst = 1
    """Dice in the active turn. In ARO it has one."""
    range_1: Inches = 16
    """Where the first range band ends, in inches. A band that ends at 0 is not used."""
    mod_1: Annotated[Modifier, Field(title="MOD 1")] = 0
    """Added to BS in the first range band."""
    range_2: Inches = 0
    mod_2: Annotated[Modifier, Field(title="MOD 2")] = 0
    range_3: Inches = 0
    mod_3: Annotated[Modifier, Field(title="MOD 3")] = 0
    range_4: Inches = 0
    mod_4: Annotated[Modifier, Field(title="MOD 4")] = 0
    guided: bool = False
    """It may shoot a Targeted enemy without sight."""

    @property
    def bands(self) -> tuple[tuple[int, int], ...]:
        """Where each ends, and its modifier. One that is not used ends at 0."""
        return (
            (self.range_1, self.mod_1),
            (self.range_2, self.mod_2),
            (self.range_3, self.mod_3),
            (self.range_4, self.mod_4),
        )

    @property
    def reach(self) -> int:
        return max(self.range_1, self.range_2, self.range_3, self.range_4)

    def band(self, inches: int) -> int:
        """The place among its `bands` of a distance that is within its reach."""
        return next(place for place, (end, _) in enumerate(self.bands) if inches <= end)

    def modifier(self, inches: int) -> int:
        return self.bands[self.band(inches)][1]

    def face(self) -> CardFace:
        bands = (
            self._fact(f"To {end}″", signed(mod) if mod else 0, f"range_{number}", f"mod_{number}")
            for number, (end, mod) in enumerate(self.bands, 1)
            if end
        )
        guided = "May shoot a Targeted enemy without sight: one die at BS +6, ignoring range and cover."
        notes = (self._fact("Guided", guided, "guided"),) if self.guided else ()
        return CardFace("Weapon", (*self._values(damage="Damage", burst="Burst"), *bands), notes)


class GearCard(ItemCard):
    traits: tuple[Literal["Repeater", "Multispectral Visor"], ...] = ()
    deploys: Annotated[CardId | None, Names(AuxiliaryCard)] = None
    """What a Short Skill sets down, once in a game."""

    def face(self) -> CardFace:
        notes = [self._fact(trait, _TRAITS[trait], "traits") for trait in self.traits]
        if self.deploys:
            notes.append(self._fact("Deployable", "Once, a Short Skill sets it down in an adjacent square.", "deploys"))
        return CardFace("Equipment", notes=tuple(notes))


class DeviceCard(ItemCard):
    claw: Annotated[Level, Field(title="CLAW")] = 0
    """The highest level of control program that it runs."""
    sword: Annotated[Level, Field(title="SWORD")] = 0
    """The highest level of attack program that it runs."""
    shield: Annotated[Level, Field(title="SHIELD")] = 0
    """The highest level of defence program that it runs."""
    gadget: Annotated[Level, Field(title="GADGET")] = 0
    """The highest level of utility program that it runs."""
    upgrades: Annotated[tuple[CardId, ...], Names(ProgramCard)] = ()
    """Programs that it runs whatever its levels."""
    firewall: bool = False
    """Its owner has a Firewall."""

    def runs(self, program: ProgramCard) -> bool:
        level: int = getattr(self, program.family.lower(), 0)
        return program.id in self.upgrades or level >= max(1, program.level)

    def face(self) -> CardFace:
        families = (name for name in ("claw", "sword", "shield", "gadget") if getattr(self, name))
        notes: list[Fact] = []
        if self.upgrades:
            names = [upgrade.removeprefix("my-").replace("-", " ").title() for upgrade in self.upgrades]
            notes.append(self._fact("Upgrades", f"{listed(names)}.", "upgrades"))
        if self.firewall:
            notes.append(self._fact("Firewall", "Hacking attacks on its owner are at −3, and saved at +3.", "firewall"))
        return CardFace("Hacking Device", self._values(**{name: name.upper() for name in families}), tuple(notes))


CARD_KINDS: Mapping[str, type[Card]] = {
    "character": TrooperCard,
    "weapon": WeaponCard,
    "gear": GearCard,
    "device": DeviceCard,
    "program": ProgramCard,
    "auxiliary": AuxiliaryCard,
}
