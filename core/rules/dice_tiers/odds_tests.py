"""The tests that `breachplan odds` knows."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from core.content.catalogue import Catalogue
from core.play.odds import OddsQuestion, OddsTest
from core.rules.dice_tiers import odds
from core.rules.dice_tiers.tiers import SIZES, Sizes, sizes_for


def _a_tier(sides: int) -> int:
    if sides not in SIZES:
        raise ValueError("should be 4, 6, 8, 10 or 12")
    return sides


Size = Annotated[int, AfterValidator(_a_tier)]
Signed = Annotated[int, Field(ge=-999, le=999)]
Points = Annotated[int, Field(ge=0, le=999)]


class Opposed(OddsQuestion):
    """One opposed roll of two dice a side, and by how much the attacker wins or loses it."""

    attacker: Size = 6
    """The size of the attacker's dice: 4, 6, 8, 10 or 12."""
    defender: Size = 6
    """The size of the defender's dice."""
    attacker_mod: Signed = 0
    """The tiers that the attacker's modifiers come to."""
    defender_mod: Signed = 0
    """The tiers that the defender's come to."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        return odds.grades(self._sizes())

    def _sizes(self) -> Sizes:
        return sizes_for(SIZES.index(self.attacker) + self.attacker_mod, SIZES.index(self.defender) + self.defender_mod)


class Damage(Opposed):
    """The Health that one attack takes, before any Critical table and with no Riposte."""

    damage_die: Annotated[int, Field(ge=1, le=100)] = 6
    """The size of the weapon's die."""
    damage_bonus: Signed = 0
    """What is added to it."""
    armor: Points = 0
    """The target's points of armour."""
    ap: Points = 0
    """How many of those the weapon ignores."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        lost = odds.damage(self._sizes(), odds.Blow(self.damage_die, self.damage_bonus, max(0, self.armor - self.ap)))
        return {str(health): lost[health] for health in sorted(lost)}


ODDS_TESTS: Mapping[str, OddsTest] = {"opposed": Opposed, "damage": Damage}
