"""A model's card and equipment, worked out once for the rules to read."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.tabletop.setup import Setup
from core.play.tabletop.state import Model
from core.rules.dice_tiers.cards import (
    ATTRIBUTES,
    ArmourCard,
    Attribute,
    CharacterCard,
    DamageType,
    FighterCard,
    GearCard,
    PowerCard,
    Quirk,
    Style,
    Trait,
    WeaponCard,
)
from core.rules.dice_tiers.state import STATS, Fighter, View
from core.rules.dice_tiers.tiers import tier_of

KNOWS = "knows-"
"""With a power's id, the condition of a member who has learnt it."""


class Weapon(NamedTuple):
    id: str
    """Empty if it is improvised."""
    style: Style
    die: int
    damage_type: DamageType
    range: int = 0
    blast: int = 0
    ap: int = 0
    knockback: int = 0
    quirks: tuple[Quirk, ...] = ()

    @classmethod
    def of(cls, card: WeaponCard) -> "Weapon":
        figures = card.range, card.blast, card.ap, card.knockback
        return cls(card.id, card.style, int(card.damage[1:]), card.damage_type, *figures, card.quirks)


FISTS = Weapon("", "Melee", 1, "Blunt")
GUN_BUTT = Weapon("", "Melee", 4, "Blunt")


class Profile(NamedTuple):
    """Each kind of weapon is listed with its largest die first."""

    card: FighterCard
    """With the dice of its spread and its edge."""
    tiers: Mapping[Attribute, int]
    slowed: int
    """What its armour takes from its Move."""
    armour: int
    traits: frozenset[Trait]
    blades: tuple[Weapon, ...]
    """Its melee weapons of every type."""
    guns: tuple[Weapon, ...]
    grenades: tuple[Weapon, ...]
    medkits: tuple[str, ...]
    search_bonus: int

    @property
    def melee(self) -> tuple[Weapon, ...]:
        """What it can attack with at close quarters."""
        return self.blades or ((GUN_BUTT if self.guns else FISTS),)

    @property
    def in_hand(self) -> list[Weapon]:
        """What it could be made to drop."""
        return sorted((*self.guns, *self.blades), key=lambda weapon: -weapon.die)

    def move(self, shift: int, *, laden: bool = False) -> int:
        """Nothing slows a model to a halt, unless its card has no Move at all."""
        inches = self.card.move - self.slowed + shift
        return max(min(self.card.move, 1), inches // 2 if laden else inches)

    def weapon(self, card: str) -> Weapon:
        return next(weapon for weapon in (*self.melee, *self.guns, *self.grenades) if weapon.id == card)


def profile(view: View, model: Fighter) -> Profile:
    return view.setup.recall(_remembered, model.card, model.equipment)


def profile_of(card: FighterCard, items: Sequence[ItemCard]) -> Profile:
    card = card.built_with(items)
    armour = max((item for item in items if isinstance(item, ArmourCard)), key=lambda each: each.points, default=None)
    weapons = dict.fromkeys(Weapon.of(item) for item in items if isinstance(item, WeaponCard))
    gear = [item for item in items if isinstance(item, GearCard)]

    def of_style(style: Style) -> tuple[Weapon, ...]:
        return tuple(sorted((weapon for weapon in weapons if weapon.style == style), key=lambda weapon: -weapon.die))

    return Profile(
        card=card,
        tiers={name: tier_of(getattr(card, name.lower())) for name in ATTRIBUTES},
        slowed=armour.slows if armour and "Unburdened" not in card.traits else 0,
        armour=armour.points if armour else 0,
        traits=frozenset(card.traits),
        blades=of_style("Melee"),
        guns=of_style("Ranged"),
        grenades=of_style("Grenade"),
        medkits=tuple(dict.fromkeys(item.id for item in gear if item.heals != "No")),
        search_bonus=max((item.search_bonus for item in gear), default=0),
    )


def profile_of_member(cards: Catalogue, member: Member) -> Profile:
    return profile_of(cards.get(member.card, FighterCard), cards.loadout(member.card, member.equipment))


def health_of(card: FighterCard, condition: Mapping[str, int]) -> tuple[int, int]:
    """What it begins a game with, and its full Health."""
    full = max(1, card.health + shifts_of(condition).get("Health", 0))
    return max(1, full - condition.get("shaken", 0)), full


def may_wield(card: FighterCard, weapon: WeaponCard) -> bool:
    return not isinstance(card, CharacterCard) or weapon.style == "Grenade" or card.weapons in ("Any", weapon.style)


def shifts_of(condition: Mapping[str, int]) -> dict[str, int]:
    """By stat. A condition has no negative numbers, so it keeps `move-up` apart from `move-down`."""
    net = {stat: condition.get(f"{stat.lower()}-up", 0) - condition.get(f"{stat.lower()}-down", 0) for stat in STATS}
    return {stat: steps for stat, steps in net.items() if steps}


def powers_of(cards: Catalogue, equipment: Sequence[str], condition: Mapping[str, int]) -> tuple[str, ...]:
    """The one that it carries, unless it has forgotten that, and those that it has learnt since."""
    learnt = (name.removeprefix(KNOWS) for name, known in condition.items() if known and name.startswith(KNOWS))
    every = (*(() if condition.get("forgot") else equipment), *sorted(learnt))
    return tuple(power for power in dict.fromkeys(every) if cards.find(power, PowerCard))


def powers_known(cards: Catalogue, member: Member) -> tuple[str, ...]:
    return powers_of(cards, [item.id for item in cards.loadout(member.card, member.equipment)], member.condition)


def new_fighter(cards: Catalogue, plain: Model, condition: Mapping[str, int]) -> Fighter:
    card = cards.get(plain.card, FighterCard)
    health, full_health = health_of(card, condition)
    return Fighter(
        id=plain.id,
        side=plain.side,
        card=plain.card,
        equipment=plain.equipment,
        group=plain.group,
        health=health,
        full_health=full_health,
        boss="Boss" in card.traits or bool(condition.get("boss")),
        powers=powers_of(cards, plain.equipment, condition) if "Caster" in card.traits else (),
        shifts=shifts_of(condition),
    )


def _remembered(setup: Setup[Any], card: str, equipment: tuple[str, ...]) -> Profile:
    return profile_of(setup.cards.get(card, FighterCard), setup.cards.loadout(card, equipment))
