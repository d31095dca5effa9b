"""A model as it comes to a game: its card, with its equipment and all that a campaign has made of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.tabletop.setup import Setup
from core.rules.fallout_factions import growth
from core.rules.fallout_factions.cards import MAKESHIFT, GearCard, ProfileCard, WeaponCard
from core.rules.fallout_factions.growth import HARDER, LONGER, Perk
from core.rules.fallout_factions.state import Fighter, Position

HARM_LIMIT = 3


@dataclass(frozen=True, slots=True)
class Profile:
    card: ProfileCard
    stats: Mapping[str, int]
    perks: tuple[Perk, ...]
    weapons: Mapping[str, WeaponCard]
    """By id, as they have been modified, and with the makeshift one."""
    ranged: tuple[WeaponCard, ...]
    melee: tuple[WeaponCard, ...]

    @property
    def harm_limit(self) -> int:
        return HARM_LIMIT + 1 if "Power Armor" in self.perks else HARM_LIMIT


def profile(position: Position, model: Fighter) -> Profile:
    return position.setup.recall(_profiles)[model.id]


def profile_of(cards: Catalogue, member: Member) -> Profile:
    return _profile(cards, member.card, cards.loadout(member.card, member.equipment), member.condition)


def _profiles(setup: Setup[Any]) -> dict[str, Profile]:
    cards = setup.cards
    return {
        model: _profile(cards, each.card, cards.loadout(each.card, each.equipment), each.condition)
        for model, each in setup.recruits.items()
    }


def _profile(cards: Catalogue, card_id: str, items: list[ItemCard], condition: Mapping[str, int]) -> Profile:
    card = cards.get(card_id, ProfileCard)
    lent = [perk for item in items if isinstance(item, GearCard) for perk in item.perks]
    carried = (*(item for item in items if isinstance(item, WeaponCard)), cards.get(MAKESHIFT, WeaponCard))
    weapons = {weapon.id: _modified(weapon, condition) for weapon in carried}
    return Profile(
        card,
        {stat: _stat(card, stat, condition) for stat in growth.STATS},
        tuple(dict.fromkeys((*card.perks, *lent, *growth.learnt_perks(condition)))),
        weapons,
        tuple(weapon for weapon in weapons.values() if weapon.type != "Melee"),
        _worth_swinging([weapon for weapon in weapons.values() if weapon.type == "Melee"], weapons[MAKESHIFT]),
    )


def _stat(card: ProfileCard, stat: str, condition: Mapping[str, int]) -> int:
    value: int = getattr(card, stat.lower()) + condition.get(growth.raised(stat), 0)
    return max(1, value - 1) if condition.get(growth.lowered(stat)) else value


def _modified(weapon: WeaponCard, condition: Mapping[str, int]) -> WeaponCard:
    more_range = growth.MORE_RANGE if condition.get(growth.changed(LONGER, weapon.id)) else 0
    more_dice = 1 if condition.get(growth.changed(HARDER, weapon.id)) else 0
    return weapon.model_copy(update={"range": weapon.range + more_range, "dice": weapon.dice + more_dice})


def _worth_swinging(melee: Iterable[WeaponCard], makeshift: WeaponCard) -> tuple[WeaponCard, ...]:
    """The makeshift weapon is left out where another is better in every case."""
    others = tuple(weapon for weapon in melee if weapon is not makeshift)
    outdone = any(w.stat == makeshift.stat and w.dice >= makeshift.dice and not (w.slow or w.unwieldy) for w in others)
    return others if outdone else (*others, makeshift)
