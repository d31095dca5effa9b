"""Building a squad."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Team
from core.mission.rules import TeamRule
from core.rules.dice_tiers.cards import (
    ARMOUR_CLASSES,
    ArmourCard,
    CharacterCard,
    EdgeCard,
    FighterCard,
    PowerCard,
    SpreadCard,
    WeaponCard,
)
from core.rules.dice_tiers.profile import may_wield
from core.script.wording import listed

SQUAD_SIZE = 5
STARTER_SQUAD = (
    Member(card="boss", equipment=("edge-combat", "needle-gun", "shiv", "light-armour")),
    Member(card="brute", equipment=("spread-8-6-4", "mace", "light-armour")),
    Member(card="gunner", equipment=("spread-8-6-4", "laser")),
    Member(card="scout", equipment=("spread-6-4-8", "arc-pistol", "knife", "light-armour")),
    Member(card="broadcaster", equipment=("spread-4-6-8", "knife", "light-armour", "signal-jam")),
)
_ONE_EACH = {SpreadCard: "spread of dice", EdgeCard: "edge", ArmourCard: "suit of armour", PowerCard: "starting power"}
SETTLED, CHOSE = "settled", "chose-"
"""The condition of a member whose spread, edge and starting power are fixed, and with a card's id, of each it has."""


def loadout_faults(model: ModelCard, equipment: Sequence[ItemCard]) -> list[str]:
    counts = {noun: sum(isinstance(item, kind) for item in equipment) for kind, noun in _ONE_EACH.items()}
    faults = [f"{model.name} may have only one {noun}." for noun, count in counts.items() if count > 1]
    if isinstance(model, FighterCard):
        faults += [fault for item in equipment if (fault := _item_fault(model, item))]
    return list(dict.fromkeys(faults))


def choices(equipment: Sequence[ItemCard]) -> set[str]:
    """The cards that say what a member is, and not what it carries."""
    return {item.id for item in equipment if isinstance(item, SpreadCard | EdgeCard | PowerCard)}


def changed_choices(
    model: ModelCard, equipment: Sequence[ItemCard], condition: Mapping[str, int], cards: Catalogue
) -> list[str]:
    chosen = {part.removeprefix(CHOSE) for part in condition if part.startswith(CHOSE)}
    if not condition.get(SETTLED) or chosen == choices(equipment):
        return []
    names = listed([cards.name(card) for card in sorted(chosen)]) or "the dice on its card"
    return [f"{model.name} has played, so keeps what it began with: {names}."]


def is_boss(member: Member, cards: Catalogue) -> bool:
    card = cards.find(member.card, FighterCard)
    return bool(member.condition.get("boss") or (card and "Boss" in card.traits))


def team_rules(models: Sequence[ModelCard], team: Team | None) -> list[TeamRule]:
    """A squad that has been on campaign may play without its Boss, who may be missing a game."""
    bosses = sum(isinstance(model, FighterCard) and "Boss" in model.traits for model in models)
    bosses += sum(bool(member.condition.get("boss")) for member in (team.members if team else ()))
    lacking = not bosses and not (team and team.stores.get("games"))
    leader = "A squad needs a Boss." if lacking else "A squad has only one Boss." if bosses > 1 else ""
    size = f"A squad has at most {SQUAD_SIZE} members." if len(models) > SQUAD_SIZE else ""
    most = max(Counter(model.id for model in models).values(), default=0)
    return [
        TeamRule("One Boss", str(bosses), leader, lacking),
        TeamRule(f"At most {SQUAD_SIZE} members", str(len(models)), size),
        TeamRule("No more of a type than its card allows", f"{most} at most", _type_fault(models)),
    ]


def card_faults(cards: Catalogue) -> Iterator[str]:
    for weapon in cards.of(WeaponCard):
        if weapon.style != "Melee" and not weapon.range:
            yield f"card “{weapon.id}”: range: a gun or a grenade needs a range of 1 or more"


def _type_fault(models: Sequence[ModelCard]) -> str:
    copies, hired = Counter(model.id for model in models), {m.id: m for m in models if isinstance(m, CharacterCard)}
    if over := [f"{m.limit} × {m.name}" for m in hired.values() if copies[m.id] > m.limit and "Boss" not in m.traits]:
        return f"A squad has at most {listed(over)}."
    strangers = sorted({model.name for model in models if model.id not in hired})
    return f"{listed(strangers)} cannot be hired." if strangers else ""


def _item_fault(model: FighterCard, item: ItemCard) -> str:
    if isinstance(item, PowerCard) and "Caster" not in model.traits:
        return f"{model.name} cannot cast {item.name}."
    if isinstance(item, EdgeCard) and "Boss" not in model.traits:
        return f"{model.name} is no Boss, so cannot have {item.name}."
    if not isinstance(model, CharacterCard):
        return ""
    if isinstance(item, WeaponCard) and not may_wield(model, item):
        return f"{model.name} uses {model.weapons.lower()} weapons only, so cannot carry the {item.name}."
    too_heavy = isinstance(item, ArmourCard) and ARMOUR_CLASSES.index(item.weight) > ARMOUR_CLASSES.index(model.armour)
    return f"{item.name} is too heavy for {model.name}." if too_heavy else ""
