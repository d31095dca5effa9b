"""What is read off a member and a squad when a game ends."""

from collections import Counter
from enum import IntEnum

from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.campaigning import Gauge
from core.play.debrief import Fate
from core.rules.dice_tiers.cards import GearCard, WeaponCard
from core.rules.dice_tiers.profile import powers_known, shifts_of
from core.rules.dice_tiers.state import STATS, Fighter, View

LOST = "lost-"
"""With the id of an item or a power."""
SCARS = {f"{stat.lower()}-down": stat for stat in STATS if stat != "Health"}
MOST = 99
TALLIES = (
    Gauge("subs", "Subs found", 0, 9999),
    Gauge("evidence", "Evidence found", 0, MOST),
    Gauge("leaks", "Evidence lost", 0, MOST),
    Gauge("leads", "Leads found", 0, MOST),
    Gauge("leads_spent", "Leads spent", 0, MOST),
)
"""Each is a field of a `Haul`."""


class Ending(IntEnum):
    STANDING = 0
    FLED = 1
    OUT = 2
    MAIMED = 3


ENDINGS = ("Survived", "Fled", "Out of Action", "Out of Action by a Critical")


def ending_of(fate: Fate) -> Ending:
    return Ending(min(max(fate.readings.get("fate", 0), 0), Ending.MAIMED))


def gauges(member: Member, cards: Catalogue) -> list[Gauge]:
    items = cards.loadout(member.card, member.equipment)
    perishable = Counter(
        item.id for item in items if isinstance(item, WeaponCard) or (isinstance(item, GearCard) and item.heals != "No")
    )
    return [
        Gauge("fate", "Fate", 0, Ending.MAIMED, ENDINGS),
        Gauge("merits", "Merits earned", 0, MOST),
        *(Gauge(name, f"{stat} lost to Criticals", 0, MOST, aside=True) for name, stat in SCARS.items()),
        *(
            Gauge(LOST + item, f"{cards.name(item)} used up", 0, copies, aside=True)
            for item, copies in perishable.items()
        ),
        *(
            Gauge(LOST + power, cards.name(power), 0, 1, ("Kept", "Lost for good"), aside=True)
            for power in powers_known(cards, member)
        ),
    ]


def readings(view: View, model: Fighter) -> dict[str, int]:
    recruit = view.setup.recruits[model.id]
    before = shifts_of(recruit.condition)
    found = {"fate": int(_ending(model)), "merits": model.merits}
    found |= {name: before.get(stat, 0) - model.shifts.get(stat, 0) for name, stat in SCARS.items()}
    found |= {LOST + item: copies for item, copies in Counter(model.lost).items()}
    member = Member(card=recruit.card, equipment=recruit.equipment, condition=dict(recruit.condition))
    return {gauge.id: min(gauge.most, found.get(gauge.id, 0)) for gauge in gauges(member, view.cards)}


def _ending(model: Fighter) -> Ending:
    if model.maimed:
        return Ending.MAIMED
    if not model.health:
        return Ending.OUT
    return Ending.FLED if model.fled else Ending.STANDING
