"""The shipped missions, and random crews for the soak."""

from typing import get_args

from core.mission.file import read_mission, shipped_missions
from core.mission.model import Member, Team
from core.rules.fallout_factions import growth, stores
from core.rules.fallout_factions.cards import MAKESHIFT, ChemCard, GearCard, ProfileCard, WeaponCard
from core.rules.registry import find_ruleset

RULES = find_ruleset("fallout-factions")
CARDS = RULES.cards
SYMMETRIC = "bad-blood-at-the-drive-in.mission.json"
RETRIEVAL_RUN = "smash-and-grab.mission.json"


def shipped(name):
    return read_mission(next(path for path in shipped_missions(RULES.id) if path.name == name))


def random_team(dice):
    """Half are crews from a campaign."""
    seasoned, leader = dice.random() < 0.5, dice.choice([c for c in CARDS.of(ProfileCard) if c.role == "Leader"])
    held = _stores(dice, seasoned)
    members = [_member(dice, leader, seasoned)]
    others = [card for card in CARDS.of(ProfileCard) if card.faction == leader.faction and card is not leader]
    for card in dice.choices(others, k=dice.randrange(7)):
        team = Team(id="crew", members=[*members, _member(dice, card, seasoned)], stores=held)
        if not RULES.team_faults([CARDS[member.card] for member in team.members], team):
            members = list(team.members)
    return {"members": [member.to_json() for member in members], "stores": held}


def _stores(dice, seasoned):
    held = {chem.id: dice.randint(1, 3) for chem in dice.sample(CARDS.of(ChemCard), dice.choice((0, 2, 8)))}
    if seasoned:
        held |= {stores.HOME: dice.randint(1, 5), stores.TIER: dice.randint(1, 3)}
        held |= {
            name(place): dice.randrange(3) for place in stores.LOCATIONS for name in (stores.control, stores.scouting)
        }
    return held


def _member(dice, card, seasoned):
    items = [item for item in (*CARDS.of(WeaponCard), *CARDS.of(GearCard)) if item.id != MAKESHIFT]
    carried = dice.sample(items, dice.randrange(4))
    equipment = card.equipment if RULES.loadout_faults(card, carried) else tuple(item.id for item in carried)
    names = [
        *map(growth.raised, growth.STATS),
        *map(growth.lowered, growth.SPECIAL),
        *map(growth.learnt, get_args(growth.Perk)),
        *(growth.changed(change, item) for change in growth.CHANGE_COSTS for item in equipment),
    ]
    return Member(card=card.id, equipment=equipment, condition=dict.fromkeys(dice.sample(names, 3 * seasoned), 1))
