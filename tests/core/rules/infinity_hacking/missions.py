"""What the tests shared by every game need to know of this one."""

from core.mission.model import Member, Team
from core.rules.infinity_hacking.cards import DeviceCard, GearCard, TrooperCard, WeaponCard
from core.rules.registry import find_ruleset

RULESET = find_ruleset("infinity-hacking")
SYMMETRIC = "dead-air.mission.json"


def random_team(dice):
    cards = RULESET.cards
    while True:
        members = [_member(dice, cards) for _ in range(dice.randint(1, 7))]
        team = Team(id="team", members=members)
        items = [item for member in members for item in cards.loadout(member.card, member.equipment)]
        if not (RULESET.team_faults([cards[member.card] for member in members], team) or RULESET.stock_faults(items)):
            return {"members": members, "stores": dice.choice([{}, {}, {"intel": 1}, {"intel": 9}])}


def _member(dice, cards):
    condition = dice.choice([{}, {}, {}, {"training": 1}, {"training": 7, "recovering": 1}])
    equipment = None
    if dice.random() < 0.3:
        kinds = ((WeaponCard, 2), (DeviceCard, 1), (GearCard, 3))
        equipment = [card.id for kind, most in kinds for card in dice.sample(cards.of(kind), dice.randint(0, most))]
    return Member(card=dice.choice(cards.of(TrooperCard)).id, equipment=equipment, condition=condition)
