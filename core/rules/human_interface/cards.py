"""The kinds of card in Human Interface."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from core.content.cards import BoxCard, Card, CardFace, CardId, Count, Deck, Fact, ItemCard, ModelCard, Names
from core.content.tiles import TileCard
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule
from core.script.sentences import Sentences
from core.script.wording import counted, signed

CharacterClass = Literal["Team Leader", "Hacker", "Ronin", "Skimmer", "Uberboy", "Drone", "Heavy Assault Drone"]
LOCATIONS = ("head", "chest", "arms", "legs")
MERCENARY = "Mercenary"

_SENTENCES = Sentences(VOCABULARY)
_MODEL_MOMENTS = ("always", "use", "attacking", "hit", "eliminate", "wounded")


class Printed(Card):
    """A card whose text is its abilities."""

    kind_titles: ClassVar[Mapping[str, str]] = {"opfor": "OPFOR", "cando": "CanDo"}
    moments: ClassVar[tuple[str, ...]] = _MODEL_MOMENTS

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

    def opposing_face(self) -> CardFace:
        """The OPFOR have no Crippled side, take no special actions and ignore Cybershock."""
        stats = self._values(physical="Physical", speed="Speed", opfor_wounds="Wounds")
        skills = (r for r in self.abilities if r.when != "use" and any(e.what != "cybershock" for e in r.do))
        return self._face(stats, (self._armour_note(),), skills)

    def _subtitle(self) -> Fact:
        fields = ("classes", "faction") if self.classes else ("faction",)
        return self._fact("Type", " · ".join([*self.classes, self.faction]), *fields)

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(physical="Physical", speed="Speed", mental="Mental", wounds="Wounds")

    def _notes(self) -> tuple[Fact, ...]:
        stats = [f"crippled_{stat}" for stat in ("physical", "speed", "mental", "wounds")]
        crippled = ", ".join(f"{stat.partition('_')[2].capitalize()} {getattr(self, stat)}" for stat in stats)
        return (self._armour_note(), self._fact("Crippled", crippled, *stats))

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


class Program(Printed):
    moments: ClassVar[tuple[str, ...]] = ("always", "use", "battle-won", "running", "infecting", "startup")

    type: Literal["Virus", "Worm", "ICE", "Bastion", "IDS", "Booster", "SR Booster", "Sniffer", "Blank"]
    faction: str = ""
    number: Count | None = None
    availability: Count | None = None
    strength: Count = 0
    install_cost: Count = 0
    running_cost: Count = 0

    @property
    def offensive(self) -> bool:
        return self.type in ("Virus", "Worm")

    @property
    def defensive(self) -> bool:
        return self.type in ("ICE", "Bastion", "IDS")

    @property
    def fights(self) -> bool:
        return self.offensive or self.defensive

    @property
    def booster(self) -> bool:
        return self.type == "Booster"

    def _subtitle(self) -> Fact:
        return self._fact("Type", self.type, "type")

    def _stats(self) -> tuple[Fact, ...]:
        costs = self._values(install_cost="Install", running_cost="Run")
        if self.fights or self.booster:
            return (
                self._fact("Strength", signed(self.strength) if self.booster else self.strength, "strength"),
                *costs,
            )
        return costs if self.type == "SR Booster" else ()

    def _notes(self) -> tuple[Fact, ...]:
        text = {"Sniffer": "Look at one hidden card for each SR that you pay.", "Blank": "A bluff: it does nothing."}
        return (Fact(self.type, text[self.type], placeholder=False),) if self.type in text else ()


class CanDoCard(Printed):
    moments: ClassVar[tuple[str, ...]] = ("tested",)

    value: Count

    def _subtitle(self) -> Fact:
        return Fact("Type", "CanDo", placeholder=False)

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(value="Value")


class AdrenalineCard(Printed):
    moments: ClassVar[tuple[str, ...]] = ("use",)

    points: Count

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(points="Points")


class EventCard(Printed):
    """A card of the Tactical Response deck or an optional one. Its standing abilities hold while it is in force."""

    moments: ClassVar[tuple[str, ...]] = ("drawn", "always")

    turns: Count | None = None
    """For how many turns it stays in force, counting this one. By default, until its deck's next card is drawn."""

    def _notes(self) -> tuple[Fact, ...]:
        if all(rule.when != "always" for rule in self.abilities):
            return ()
        lasts = "Until the next is drawn." if self.turns is None else f"{counted(self.turns, 'turn')}."
        return (self._fact("Lasts", lasts, "turns"),)


class AgendaCard(Printed):
    """A secret goal. It is shown, and its ability is carried out, the first time that its conditions hold."""

    moments: ClassVar[tuple[str, ...]] = ("turn-end", "game-end")


class Box(BoxCard):
    doors: Count = 0
    security_terminals: Count = 0
    basic_terminals: Count = 0
    entry_markers: Count = 0
    exit_markers: Count = 0
    objective_markers: Count = 0
    lift_markers: Count = 0

    def face(self) -> CardFace:
        held = [field for field in Box.model_fields if field not in BoxCard.model_fields and getattr(self, field)]
        pieces = ", ".join(counted(getattr(self, field), field.replace("_", " ").removesuffix("s")) for field in held)
        return CardFace("Box", notes=(Fact("Holds", pieces, self.invented(*held)),) if held else ())


CARD_KINDS: dict[str, type[Card]] = {
    "character": IdCard,
    "opfor": OpforCard,
    "neutral": NeutralCard,
    "weapon": Weapon,
    "gear": Gear,
    "neurochip": Neurochip,
    "program": Program,
    "cando": CanDoCard,
    "adrenaline": AdrenalineCard,
    "tactical-response": EventCard,
    "collateral-damage": EventCard,
    "unexpected-event": EventCard,
    "hidden-objective": EventCard,
    "secret-agenda": AgendaCard,
    "tile": TileCard,
    "box": Box,
}
