"""The ID cards of characters, the OPFOR and neutral models."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from core.content.cards import BoxCard, CardFace, CardId, Count, Deck, Fact, ModelCard, Names
from core.rules.human_interface.cards.printed import Printed
from core.script.wording import counted

CharacterClass = Literal["Team Leader", "Hacker", "Ronin", "Skimmer", "Uberboy", "Drone", "Heavy Assault Drone"]
LOCATIONS = ("head", "chest", "arms", "legs")
MERCENARY = "Mercenary"
_ON_EACH_SIDE = ("physical", "speed", "mental", "wounds")


def on_side(field: str, crippled: bool) -> str:
    """The name of an `IdCard`'s field for a stat or for its wounds, on the side that is showing."""
    return f"crippled_{field}" if crippled else field


class IdCard(Printed, ModelCard):
    """A character's card, with its Healthy and Crippled sides. Its abilities are its skills (HI-CHAR-1 to 4)."""

    faction: str
    classes: tuple[CharacterClass, ...] = ()
    programs: Annotated[CardId | None, Names(Deck)] = None
    """The cyberwarfare deck that it uses as a Hacker."""
    physical: Count
    speed: Count
    mental: Count
    wounds: Count
    crippled_physical: Count
    crippled_speed: Count
    crippled_mental: Count
    crippled_wounds: Count
    opfor_wounds: Annotated[Count, Field(ge=1, title="Wounds as OPFOR")] = 1
    """The bracketed value, used when the OPFOR procedure runs it."""
    armour_head: Count
    armour_chest: Count
    armour_arms: Count
    armour_legs: Count

    def armour(self, location: str) -> int:
        value: int = getattr(self, f"armour_{location}")
        return value

    def full_wounds(self, crippled: bool) -> int:
        return self.crippled_wounds if crippled else self.wounds

    def side_stats(self, crippled: bool) -> tuple[Fact, ...]:
        """The stats and the wounds on one side."""
        return self._values(**{on_side(field, crippled): field.capitalize() for field in _ON_EACH_SIDE})

    def opposing_face(self) -> CardFace:
        """The OPFOR have no Crippled side, take no special actions and ignore Cybershock."""
        stats = self._values(physical="Physical", speed="Speed", opfor_wounds="Wounds")
        skills = (r for r in self.abilities if r.when != "use" and any(e.what != "cybershock" for e in r.do))
        return self._face(stats, (self._armour_note(),), skills)

    def _subtitle(self) -> Fact:
        fields = ("classes", "faction") if self.classes else ("faction",)
        return self._fact("Type", " · ".join([*self.classes, self.faction]), *fields)

    def _stats(self) -> tuple[Fact, ...]:
        return self.side_stats(crippled=False)

    def _notes(self) -> tuple[Fact, ...]:
        text = ", ".join(f"{stat.label} {stat.value}" for stat in self.side_stats(crippled=True))
        fields = (on_side(field, crippled=True) for field in _ON_EACH_SIDE)
        return (self._armour_note(), self._fact("Crippled", text, *fields))

    def _armour_note(self) -> Fact:
        text = ", ".join(f"{location} {self.armour(location)}" for location in LOCATIONS)
        return self._fact("Armour", text, *(f"armour_{location}" for location in LOCATIONS))


class OpforCard(IdCard):
    """One with a cost can also be fielded by a player, under the full rules for characters (HI-SKIRM-9)."""

    opposition: ClassVar[bool] = True

    miniatures: Count | None = None
    """How many the box holds."""
    box: Annotated[CardId | None, Names(BoxCard)] = None
    """The one that it comes in. By default, the game's first."""

    def face(self) -> CardFace:
        return self.opposing_face() if self.cost is None else super().face()

    def _notes(self) -> tuple[Fact, ...]:
        return (*super()._notes(), self._aside("As OPFOR", counted(self.opfor_wounds, "Wound"), "opfor_wounds"))


class NeutralCard(OpforCard):
    """A bystander, or someone to be escorted."""

    opposition: ClassVar[bool] = False
    neutral: ClassVar[bool] = True
