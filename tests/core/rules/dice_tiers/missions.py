"""What the tests of every dice game need to know about this one."""

from core.content.cards import ItemCard
from core.mission.model import Member
from core.rules.dice_tiers.cards import CharacterCard, PowerCard
from core.rules.dice_tiers.state import STATS
from core.rules.registry import find_ruleset

SYMMETRIC = "quarterly-figures.mission.json"

_RULES = find_ruleset("dice-tiers")
_CONDITIONS = [
    *(f"{stat.lower()}-{way}" for stat in STATS for way in ("up", "down")),
    *(f"knows-{power.id}" for power in _RULES.cards.of(PowerCard)),
    *("shaken", "forgot", "merits", "rank"),
]


def random_team(dice):
    """Now and then its Boss is another type of model, promoted."""
    others = [card for card in _RULES.cards.of(CharacterCard) if card.id != "boss" for _ in range(card.limit)]
    members = [_member(dice, card) for card in dice.sample(others, dice.randint(1, 4))]
    if dice.random() < 0.2:
        members[0] = members[0].but(condition={**members[0].condition, "boss": 1})
    else:
        members.insert(0, _member(dice, _RULES.cards["boss"]))
    return {"members": members, "stores": {"leads": dice.randint(1, 3), "games": 1} if dice.random() < 0.3 else {}}


def _member(dice, card):
    items = []
    for item in dice.sample(_RULES.cards.of(ItemCard), dice.choice((0, 6, 10, 14))):
        if not _RULES.loadout_faults(card, [*items, item]):
            items.append(item)
    condition = {name: dice.randint(1, 3) for name in dice.sample(_CONDITIONS, dice.choice((0, 0, 3, 9)))}
    return Member(card=card.id, equipment=[item.id for item in items], condition=condition)
