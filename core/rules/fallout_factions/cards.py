"""The kinds of card: models, weapons, gear and chems."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from core.content.cards import Card, CardFace, Fact, ItemCard, ModelCard
from core.files.record import WHOLE
from core.rules.fallout_factions import wording
from core.rules.fallout_factions.growth import STATS, Perk, Stat, added_cost
from core.script.wording import listed

MAKESHIFT = "makeshift-weapon"

Rating = Annotated[int, Field(ge=1, le=10), WHOLE]
Few = Annotated[int, Field(ge=0, le=10), WHOLE]
WeaponType: TypeAlias = Literal["Melee", "Pistol", "Rifle", "Heavy", "Grenade"]
ChemEffect: TypeAlias = Literal[
    "Bonus dice",
    "Bonus dice and less Fatigue",
    "Perception",
    "Strength or Endurance",
    "Luck",
    "Endurance",
    "Remove Harm",
    "Remove Fatigue",
    "Ignore radiation",
    "Control Area",
    "Control Area and Luck",
    "Double Control Area",
    "Health",
    "Pass Confusion",
    "Choose a Rummage die",
    "Re-roll a Serious Injury",
]

_TRAITS = "aim", "area", "cqb", "fast", "slow", "storm", "unwieldy", "wind_up"
_CRITICALS = "pierce", "maim", "ignite", "suppress", "poison", "meltdown", "pushback"


class Effect(NamedTuple):
    """A Trait or a Critical Effect."""

    name: str
    """That of its field."""
    x: int = 0

    @property
    def title(self) -> str:
        word = "CQB" if self.name == "cqb" else self.name.replace("_", " ").title()
        return f"{word} ({self.x})" if self.x else word

    @property
    def meaning(self) -> str:
        return wording.effect(self.name, self.x)


class ProfileCard(ModelCard):
    faction: str
    role: Literal["Grunt", "Champion", "Leader"]
    """A Leader is a Champion too."""
    strength: Rating
    perception: Rating
    endurance: Rating
    charisma: Rating
    intelligence: Rating
    agility: Rating
    luck: Few
    health: Rating
    perks: tuple[Perk, ...] = ()
    choices: Annotated[tuple[WeaponType, ...], Field(title="Weapon choices")] = ("Melee", "Pistol", "Rifle")
    """The types of weapon that it may buy, besides those that it comes with."""
    beast: bool = False
    """It cannot Hack."""

    @property
    def is_champion(self) -> bool:
        return self.role != "Grunt"

    def worth(self, condition: Mapping[str, int]) -> int:
        return super().worth(condition) + added_cost(condition, champion=self.is_champion)

    def face(self) -> CardFace:
        stats = self._values(**{stat.lower(): wording.initial(stat) for stat in STATS})
        notes = [self._fact(perk, wording.PERKS[perk], "perks") for perk in dict.fromkeys(self.perks)]
        if self.beast:
            notes.append(self._fact("Beast", "Cannot Hack.", "beast"))
        if self.choices:
            notes.append(self._aside("May buy", f"{listed(self.choices, 'or')} weapons.", "choices"))
        return _face(self, f"{self.faction} · {self.role}", ("faction", "role"), stats, notes)


class WeaponCard(ItemCard):
    usually_given = ("range",)

    type: WeaponType
    range: Annotated[int, Field(ge=0, le=99), WHOLE] = 0
    """In inches. A Melee weapon has none."""
    dice: Rating
    """How many d10 its test rolls."""
    stat: Annotated[Stat, Field(title="Statistic")]
    """What they are rolled against."""
    aim: Few = 0
    """Bonus dice for one more Fatigue."""
    area: Few = 0
    """It is aimed at a square, and strikes every model within this many inches."""
    cqb: Annotated[bool, Field(title="CQB")] = False
    """It cannot fire beyond its range."""
    fast: bool = False
    """It may attack twice in a turn."""
    slow: bool = False
    """It may attack once in a round."""
    storm: Few = 0
    """Bonus dice within half range."""
    unwieldy: Few = 0
    """The Strength below which it has no Bonus dice."""
    wind_up: Annotated[bool, Field(title="Wind Up")] = False
    """Engaging the target gives 2 Bonus dice."""
    pierce: bool = False
    """Critical Effect: Endurance counts 1 lower."""
    maim: bool = False
    """Critical Effect: one more Harm."""
    ignite: Few = 0
    """Critical Effect: dice that each add 1 Damage if above the target's Agility."""
    suppress: Few = 0
    """Critical Effect: dice that inflict a Fatigue if any is above the target's Intelligence."""
    poison: Few = 0
    """Critical Effect: dice that each add 1 Harm if above the target's Endurance."""
    meltdown: bool = False
    """Critical Effect: an Injury, unless a 2E test scores as many Hits as the target has Harm."""
    pushback: Few = 0
    """Critical Effect: dice that each push the target an inch if above its Strength."""

    @property
    def test(self) -> str:
        return f"{self.dice}{self.stat[0]}"

    def criticals(self) -> list[Effect]:
        return list(self._effects(_CRITICALS))

    def face(self) -> CardFace:
        reach = () if self.type == "Melee" else (self._fact("Range", f"{self.range}″", "range"),)
        traits = (self._fact(each.title, each.meaning, each.name) for each in self._effects(_TRAITS))
        criticals = (self._fact(f"Critical: {each.title}", each.meaning, each.name) for each in self.criticals())
        stats = (*reach, self._fact("Test", self.test, "dice", "stat"))
        return _face(self, self.type, ("type",), stats, (*traits, *criticals))

    def _effects(self, fields: tuple[str, ...]) -> Iterator[Effect]:
        for name in fields:
            if value := getattr(self, name):
                yield Effect(name, 0 if value is True else value)


class GearCard(ItemCard):
    perks: tuple[Perk, ...] = ()
    """Its carrier has these."""

    def face(self) -> CardFace:
        notes = tuple(self._fact(perk, wording.PERKS[perk], "perks") for perk in dict.fromkeys(self.perks))
        return CardFace("Gear", notes=notes)


class ChemCard(Card):
    """Doses are a crew's, and are kept in its stores under the card's id."""

    usually_given = ("cost",)

    effect: ChemEffect
    amount: Rating = 1
    """How much it adds or removes, if its effect has a size."""
    rare_roll: Few = 0
    """Its number on the d10 table of rare chems, or 0 if it is common."""

    @property
    def meaning(self) -> str:
        return wording.chem(self.effect, self.amount)

    def face(self) -> CardFace:
        notes = [self._fact("One dose", self.meaning, "effect", "amount")]
        if self.rare_roll:
            notes.append(self._aside("Found", f"On a {self.rare_roll}, among rare chems.", "rare_roll"))
        return _face(self, f"{'Rare' if self.rare_roll else 'Common'} chem", ("rare_roll",), (), notes)


def _face(card: Card, subtitle: str, fields: tuple[str, ...], stats: Iterable[Fact], notes: Iterable[Fact]) -> CardFace:
    return CardFace(subtitle, tuple(stats), tuple(notes), card.invented(*fields), subtitle_fields=fields)


CARD_KINDS: Mapping[str, type[Card]] = {
    "character": ProfileCard,
    "weapon": WeaponCard,
    "gear": GearCard,
    "chem": ChemCard,
}
