"""Injuries, promotions, and filling the places of the dead."""

from collections import Counter

from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.camp import Camp
from core.play.decisions import Steps
from core.play.dice import roll
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.rules.dice_tiers.cards import ATTRIBUTES, Attribute, CharacterCard, FighterCard, PowerCard
from core.rules.dice_tiers.profile import KNOWS, powers_known, profile_of_member, shifts_of
from core.rules.dice_tiers.teams import is_boss

PROMOTED_AT = (1, 2, 4, 7, 11, 16, 22)
"""In Merits."""
DEAD, INSPIRED = 3, 12
INJURIES = {
    4: ("health-down", "loses 1 Health for good"),
    5: ("wits-down", "has Wits −1 DT for good"),
    6: ("defense-down", "has Defense −1 DT for good"),
    7: ("", "recovers fully"),
    8: ("combat-down", "has Combat −1 DT for good"),
    9: ("move-down", "has Move −1 for good"),
    10: ("benched", "misses the next game"),
    11: ("merits", "earns a Merit"),
    INSPIRED: ("", "earns a promotion roll"),
}
"""By the total: the part of the condition that goes up by 1, and how that is told."""

_GAINS = {"health-up": "Health +1", "move-up": "Move +1"} | {f"{a.lower()}-up": f"{a} +1 DT" for a in ATTRIBUTES}
_PROMOTIONS = {
    **dict.fromkeys((3, 10), ("health-up",)),
    **dict.fromkeys((4, 11), ("move-up",)),
    **dict.fromkeys((5, 9), ("combat-up",)),
    6: ("defense-up",),
    7: tuple(_GAINS),
    8: ("wits-up",),
    12: tuple(_GAINS)[2:],
}
"""By the total, the gains to choose from."""


class Careers:
    def __init__(self, camp: Camp, cards: Catalogue) -> None:
        self.camp, self.cards = camp, cards
        self.dead: list[Member] = []
        self.inspired: Counter[str] = Counter()

    def name(self, handle: str) -> str:
        member = self.camp.members[handle]
        return self.cards.name_of(member)

    def tier(self, handle: str, attribute: Attribute) -> int:
        """With its injuries and promotions, which may take it past either end."""
        member = self.camp.members[handle]
        return profile_of_member(self.cards, member).tiers[attribute] + shifts_of(member.condition).get(attribute, 0)

    def injure(self, handle: str, penalty: int) -> Steps[None]:
        name = self.name(handle)
        total, throw = yield from _two_dice(name, "injury", penalty)
        if total <= DEAD:
            self.dead.append(self.camp.members.pop(handle))
            self.camp.lines.append(Line(f"{name} is dead.", Tone.BAD, throws=(throw,)))
            return
        part, words = INJURIES[total]
        self.camp.change(handle, **({part: 1} if part else {}))
        if total == INSPIRED:
            self.inspired[handle] += 1
        self.camp.lines.append(Line(f"{name} {words}.", throws=(throw,)))

    def promote(self, handle: str) -> Steps[None]:
        """As often as it is due."""
        condition = self.camp.members[handle].condition
        due = max(0, sum(condition.get("merits", 0) >= least for least in PROMOTED_AT) - condition.get("rank", 0))
        self.camp.change(handle, rank=due)
        for _ in range(due + self.inspired.pop(handle, 0)):
            total, throw = yield from _two_dice(self.name(handle), "promotion")
            self.camp.lines.append(Line(f"{self.name(handle)} rolls for promotion.", throws=(throw,)))
            yield from self._advance(handle, total)

    def replace_the_dead(self) -> Steps[None]:
        camp, cards = self.camp, self.cards
        if any(is_boss(member, cards) for member in self.dead) and camp.members:
            heir = yield from camp.choose("Who becomes the Boss?", {each: self.name(each) for each in camp.members})
            camp.change(heir, boss=1)
            camp.lines.append(Line(f"{self.name(heir)} becomes the Boss."))
        for member in self.dead:
            squad = [*camp.members.values(), *camp.recruits]
            hired, led = Counter(each.card for each in squad), any(is_boss(each, cards) for each in squad)
            free = [c for c in cards.of(CharacterCard) if hired[c.id] < c.limit and ("Boss" in c.traits) != led]
            if free:
                title = f"Who replaces {cards.name_of(member)}?"
                card = yield from camp.choose(title, {each.id: each.name for each in free}, "Free, and unequipped.")
                camp.recruits.append(Member(card=card))
                camp.lines.append(Line(f"A new {cards.name(card)} joins."))

    def _advance(self, handle: str, total: int) -> Steps[None]:
        camp, name = self.camp, self.name(handle)
        if total == 2:
            least = min(self.tier(handle, attribute) for attribute in ATTRIBUTES)
            tied: dict[str, str] = {each: each for each in ATTRIBUTES if self.tier(handle, each) == least}
            lowest = yield from camp.choose(f"{name} loses a tier in its lowest attribute", tied)
            camp.change(handle, **{f"{lowest.lower()}-down": 1})
            camp.lines.append(Line(f"{name} has {lowest} −1 DT.", Tone.BAD))
            return
        amount = 2 if total in (10, 11) else 1
        options = {gain: _GAINS[gain].replace("1", str(amount)) for gain in _PROMOTIONS[total]}
        options |= self._powers_to_learn(handle) if total in (5, 7, 9) else {}
        for _ in range(2 if total == 12 else 1):
            gain = yield from camp.choose(f"{name} is promoted", options)
            camp.change(handle, **{gain: amount})
            camp.lines.append(Line(f"{name} gains {options.pop(gain)}.", Tone.GOOD))

    def _powers_to_learn(self, handle: str) -> dict[str, str]:
        member, cards = self.camp.members[handle], self.cards
        if "Caster" not in cards.get(member.card, FighterCard).traits:
            return {}
        known = powers_known(cards, member)
        return {KNOWS + power.id: power.name for power in cards.of(PowerCard) if power.id not in known}


def _two_dice(name: str, purpose: str, penalty: int = 0) -> Steps[tuple[int, Throw]]:
    faces = yield from roll(6, 2, f"{name}: {purpose}")
    total = sum(faces) - penalty
    result = f"−{penalty}, so {total}" if penalty else str(total)
    return total, Throw(name, tuple(Die(6, face) for face in faces), result)
