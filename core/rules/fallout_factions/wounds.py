"""What Damage, Harm and Injuries do to a model, as sums that the rules and the odds share."""

from typing import NamedTuple

from core.rules.fallout_factions.profile import HARM_LIMIT, profile
from core.rules.fallout_factions.space import stat
from core.rules.fallout_factions.state import Fighter, Position


class Body(NamedTuple):
    endurance: int
    health: int
    harm: int = 0
    injuries: int = 0
    harm_limit: int = HARM_LIMIT
    english: bool = False
    agility: int = 0
    luck: int = 0

    @property
    def capacity(self) -> int:
        """So many Injuries Incapacitate it."""
        return self.health if self.english else self.health + 1

    @property
    def incapacitated(self) -> bool:
        return self.injuries >= self.capacity

    def resists(self, *, pierced: bool) -> int:
        return max(1, self.endurance - 1 if pierced else self.endurance)

    def struck(self, damage: int, *, pierced: bool = False) -> "Body":
        endurance = self.resists(pierced=pierced)
        if damage >= 2 * endurance:
            return self.injured(self.capacity)
        if damage >= endurance:
            return self.injured(1).harmed(1, excess_injures=not self.english)
        return self.harmed(min(damage, 1), excess_injures=self.english)

    def harmed(self, count: int, *, excess_injures: bool = False) -> "Body":
        harm = min(self.harm + count, self.harm_limit)
        after = self._replace(harm=harm)
        return after.injured(self.harm + count - harm) if excess_injures else after

    def injured(self, count: int) -> "Body":
        return self._replace(injuries=min(self.injuries + count, self.capacity)) if count else self


def body(position: Position, model: Fighter, toughened: int = 0) -> Body:
    """`toughened` is what a chem adds to its Endurance."""
    own = profile(position, model)
    return Body(
        stat(position, model, "Endurance") + toughened,
        stat(position, model, "Health"),
        model.harm,
        model.injuries,
        own.harm_limit,
        position.options.english_rules,
        own.stats["Agility"],
        stat(position, model, "Luck"),
    )
