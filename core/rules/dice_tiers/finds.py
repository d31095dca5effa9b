"""What a Search or an Interrogation turns up."""

from collections.abc import Callable
from typing import NamedTuple

from core.content.cards import ItemCard
from core.play.decisions import Steps
from core.play.dice import roll, roll_one
from core.rules.dice_tiers.cards import ArmourCard, FighterCard, GearCard, WeaponCard
from core.rules.dice_tiers.state import Fight, Fighter
from core.rules.dice_tiers.teams import loadout_faults


class Find(NamedTuple):
    words: str
    subs: int = 0
    evidence: int = 0
    leaks: int = 0
    leads: int = 0
    merits: int = 0
    item: Callable[[ItemCard], bool] | None = None
    """Which of the cards that are for sale it may be."""


def _subs(subs: int) -> Find:
    return Find(f"{subs} subs", subs=subs)


def _weapon(words: str, style: str) -> Find:
    return Find(words, item=lambda card: isinstance(card, WeaponCard) and card.style == style)


def _armour(weight: str) -> Find:
    return Find(f"{weight.lower()} armour", item=lambda card: isinstance(card, ArmourCard) and card.weight == weight)


def _gear(words: str, *, used_up: bool) -> Find:
    return Find(words, item=lambda card: isinstance(card, GearCard) and (card.heals != "No") == used_up)


_EVIDENCE, _BOTH = Find("Evidence", evidence=1), Find("Evidence and a Lead", evidence=1, leads=1)
_MERIT = Find("a Merit", merits=1)
LOOT = {
    1: _weapon("a grenade", "Grenade"),
    4: _weapon("a melee weapon", "Melee"),
    9: _weapon("a gun", "Ranged"),
    7: _gear("a consumable", used_up=True),
    13: _gear("gear", used_up=False),
    **{face: _armour(weight) for face, weight in {2: "Light", 11: "Medium", 15: "Heavy"}.items()},
    **{face: _subs(subs) for face, subs in {3: 4, 5: 6, 8: 8, 14: 12, 16: 15, 18: 20}.items()},
    **dict.fromkeys((6, 12, 19), _EVIDENCE),
    10: _BOTH,
    17: _MERIT,
    20: Find("enough for two more rolls"),
}
"""By the face of a d20."""
ANSWERS = {
    2: Find("a lie, which costs an Evidence", leaks=1),
    3: Find("nothing"),
    4: _subs(10),
    5: Find("a Lead", leads=1),
    6: _EVIDENCE,
    7: _BOTH,
    8: _MERIT,
}
"""By the total of 2d4."""


def loot(match: Fight, model: Fighter) -> Steps[None]:
    face = yield from roll_one(20, "Loot", model.id)
    yield from _gain(match, model, "loot", [face])
    more = 2 if face == 20 else 0
    while more:
        if (face := (yield from roll_one(20, "More loot, ignoring a 20", model.id))) < 20:
            yield from _gain(match, model, "loot", [face])
            more -= 1


def answers(match: Fight, model: Fighter) -> Steps[None]:
    yield from _gain(match, model, "answers", (yield from roll(4, 2, "What the Coworker knows", model.id)))


def find_for(table: str, faces: list[int]) -> Find:
    return (LOOT if table == "loot" else ANSWERS)[sum(faces)]


def _gain(match: Fight, model: Fighter, table: str, faces: list[int]) -> Steps[None]:
    """The finder takes up an item at once if it may carry it. Either way the squad keeps it."""
    find, haul, cards, item = find_for(table, faces), match.world.hauls[model.side], match.cards, ""
    haul.subs += find.subs
    haul.evidence += find.evidence
    haul.leaks += find.leaks
    haul.leads += find.leads
    model.merits += find.merits
    if stock := {c.id: c.name for c in cards.of(ItemCard) if find.item and c.cost is not None and find.item(c)}:
        item = yield from match.pick("lot", stock, f"Which it is, of {find.words}", model.id)
        haul.items += (item,)
        if not loadout_faults(cards.get(model.card, FighterCard), cards.loadout(model.card, (*model.equipment, item))):
            model.equipment += (item,)
    match.record("find", model=model.id, at=match.at(model), table=table, faces=faces, item=item)
