"""A character's numbers, with all that they carry."""

from collections.abc import Iterator, Sequence

from core.content.cards import Fact
from core.content.catalogue import Catalogue
from core.rules.human_interface.abilities import total
from core.rules.human_interface.campaigning.health import Health
from core.rules.human_interface.cards import LOCATIONS, Equipment, IdCard, Neurochip, Weapon, on_side
from core.rules.human_interface.profile import Profile
from core.rules.human_interface.teams import EQUIPMENT_SLOTS, NEUROCHIP_SLOTS
from core.rules.human_interface.words import STATS
from core.script.wording import signed

_BONUSES = {
    "To hit at range": ("attack", "ranged"),
    "To hit in close combat": ("attack", "close-combat"),
    "Reactions at range": ("defence", "ranged"),
    "Reactions in close combat": ("defence", "close-combat"),
    "Extra AP": ("action-points",),
    "Extra SR": ("resources",),
}


def figures(cards: Catalogue, card: IdCard, equipment: Sequence[Equipment], health: Health) -> list[Fact]:
    """What holds only now and then, such as when aiming, is left to the cards' own text."""
    start = health.at_the_start(card, equipment)
    sheet = _Sheet(Profile(cards, card.id, start.equipment, ()), equipment, start.crippled)
    chips = sum(isinstance(item, Neurochip) for item in equipment)
    return [
        *(Fact(label, str(sheet.sum(stat)), sheet.stat_is_invented(stat)) for stat, label in STATS.items()),
        Fact("Wounds", str(start.wounds), card.invented(on_side("wounds", start.crippled))),
        Fact("Cybershock", str(start.cybershock), any(item.invented("cybershock") for item in equipment)),
        *sheet.details(),
        Fact("Equipment", f"{len(equipment) - chips} of {EQUIPMENT_SLOTS}", placeholder=False, aside=True),
        Fact("Neurochips", f"{chips} of {NEUROCHIP_SLOTS}", placeholder=False, aside=True),
    ]


class _Sheet:
    def __init__(self, profile: Profile, equipment: Sequence[Equipment], crippled: bool) -> None:
        self._profile, self._card, self._crippled = profile, profile.card, crippled
        worn = (profile.card, *(item for item in equipment if not isinstance(item, Weapon)))
        rules = (rule for each in worn if each.invented("abilities") for rule in each.abilities)
        self._invented = {effect.what for rule in rules if rule.when == "always" for effect in rule.do}

    def sum(self, what: str, *facts: str) -> int:
        return total(self._profile.modifiers(what, self._crippled, facts, ""))

    def stat_is_invented(self, stat: str) -> bool:
        return self._card.invented(on_side(stat, self._crippled)) or stat in self._invented

    def details(self) -> Iterator[Fact]:
        card, speed = self._card, self.sum("speed")
        move = speed and max(0, speed + self.sum("move"))
        yield Fact("First Move", str(move), self.stat_is_invented("speed") or "move" in self._invented, aside=True)
        for place in LOCATIONS:
            invented = card.invented(f"armour_{place}") or "armour" in self._invented
            yield Fact(f"Armour, {place}", str(card.armour(place) + self.sum("armour", place)), invented, aside=True)
        for label, (what, *facts) in _BONUSES.items():
            bonus = self.sum(what, *facts)
            yield Fact(label, signed(bonus) if bonus else "0", bool(bonus) and what in self._invented, aside=True)
        guns = [weapon for weapon in self._profile.weapons.values() if not weapon.close_combat]
        blades = [weapon for weapon in self._profile.weapons.values() if weapon.close_combat]
        yield _best("Longest shot", guns, "effective_range", "maximum_range")
        yield _best("Best damage at range", guns, "effective_damage")
        yield _best("Best damage up close", blades, "effective_damage")


def _best(label: str, weapons: Sequence[Weapon], *fields: str) -> Fact:
    values = [(getattr(weapon, field), weapon.invented(field)) for weapon in weapons for field in fields]
    value, invented = max(values, default=("none", False))
    return Fact(label, str(value), invented, aside=True)
