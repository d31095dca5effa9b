"""Building a crew."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.mission.model import Team
from core.mission.rules import TeamRule
from core.mission.squads import squad_cost
from core.rules.fallout_factions import stores
from core.rules.fallout_factions.cards import MAKESHIFT, GearCard, ProfileCard, WeaponCard
from core.script.wording import counted, listed

REPUTATION_LIMIT = 250
GRUNTS_A_CHAMPION = 5
MOST_WEAPONS = 2


def champion_limit(tier: int) -> int:
    return 2 + tier


def team_rules(models: Sequence[ProfileCard], team: Team | None, cards: Catalogue) -> Iterator[TeamRule]:
    """A crew in a campaign may outgrow the usual Reputation limit, and may have to play without its Champions."""
    held = team.stores if team else {}
    seasoned, most = stores.in_campaign(held), champion_limit(stores.tier_of(held))
    leaders, champions = sum(m.role == "Leader" for m in models), sum(m.is_champion for m in models)
    grunts, factions = len(models) - champions, sorted({model.faction for model in models})

    fault = f"A crew has one Leader, and this has {leaders}." if leaders else "A crew needs a Leader."
    broken = leaders > 1 or not (leaders or seasoned)
    yield _rule("One Leader", leaders, fault, broken=broken, lacking=not leaders)

    fault = f"A crew of this Tier has at most {most} Champions, with its Leader."
    yield _rule(f"At most {most} Champions", champions, fault, broken=champions > most)

    text = f"most {GRUNTS_A_CHAMPION} Grunts for each Champion"
    broken = grunts > GRUNTS_A_CHAMPION * (max(champions, 1) if seasoned else champions)
    yield _rule(
        f"At {text}", f"{grunts} to {champions}", f"A crew has at {text}.", broken=broken, lacking=not champions
    )

    fault = f"A crew is of one faction, not {listed(factions)}."
    yield _rule("One faction", listed(factions) or "None", fault, broken=len(factions) > 1)

    if not seasoned and not (team and team.budget is not None):
        cost = squad_cost(team.members, cards) if team and team.members else sum(model.cost or 0 for model in models)
        fault = f"A new crew’s Reputation is at most {REPUTATION_LIMIT}, and this one’s is {cost}."
        yield _rule(f"Reputation of at most {REPUTATION_LIMIT}", cost, fault, broken=cost > REPUTATION_LIMIT)
    if held.get(stores.RETIRED):
        yield TeamRule("Not retired", "Retired", "This crew has finished its last Quest, and has retired.")


def _rule(text: str, tally: int | str, fault: str, *, broken: bool, lacking: bool = False) -> TeamRule:
    return TeamRule(text, str(tally), fault, lacking) if broken else TeamRule(text, str(tally))


def loadout_faults(model: ProfileCard, equipment: Sequence[ItemCard]) -> Iterator[str]:
    weapons = [item for item in equipment if isinstance(item, WeaponCard)]
    most = max(MOST_WEAPONS, sum(weapon.id in model.equipment for weapon in {w.id: w for w in weapons}.values()))
    if len(weapons) > most:
        yield f"{model.name} can carry {counted(most, 'weapon')}, not {len(weapons)}."
    for name, copies in Counter(item.name for item in equipment).items():
        if copies > 1:
            yield f"{model.name} may carry only one {name}."
    for item in (item for item in equipment if item.id not in model.equipment):
        if isinstance(item, WeaponCard) and item.type not in model.choices:
            yield f"{model.name} cannot take {item.name}: {item.type} weapons are not among its choices."
        elif isinstance(item, GearCard) and item.perks and set(item.perks) <= set(model.perks):
            yield f"{item.name} would give {model.name} only Perks that it has already."


def card_faults(cards: Catalogue) -> Iterator[str]:
    makeshift = cards.find(MAKESHIFT, WeaponCard)
    if makeshift is None or makeshift.type != "Melee":
        yield f"card “{MAKESHIFT}”: every model can Brawl with it, so it must be a Melee weapon"
    elif makeshift.slow:
        yield f"card “{MAKESHIFT}”: slow: an Engaged model must always be able to Brawl with it"
    for weapon in cards.of(WeaponCard):
        if weapon.type == "Melee" and weapon.area:
            yield f"card “{weapon.id}”: area: a Melee weapon is not aimed at a square, so it cannot have one"
