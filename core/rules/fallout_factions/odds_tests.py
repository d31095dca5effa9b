"""The tests that `breachplan odds` knows."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from core.content.catalogue import Catalogue
from core.play.odds import OddsQuestion, OddsTest
from core.rules.fallout_factions import odds
from core.rules.fallout_factions.cards import Effect
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import HARM_LIMIT
from core.rules.fallout_factions.wounds import Body

_Some = Annotated[int, Field(ge=1, le=30)]
_Any = Annotated[int, Field(ge=0, le=30)]


class SpecialTest(OddsQuestion):
    """The Hits that one test scores, with its extra dice."""

    dice: _Any
    """How many d10 the test rolls."""
    stat: _Any
    """The statistic that they are rolled against."""
    luck: _Any = 0
    """The model's Luck."""
    bonus: _Any = 0
    """Bonus dice."""
    unlucky: bool = False
    """It has no Bonus dice and no Luck dice."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        return {str(count): chance for count, chance in sorted(odds.hits(self._pool()).items())}

    def _pool(self, more: int = 0) -> Pool:
        return Pool.of(self.dice, self.stat, self.luck, self.bonus + more, unlucky=self.unlucky)


class AttackTest(SpecialTest):
    """What one attack does to a target that holds 3 Harm."""

    endurance: _Some
    """The target's."""
    harm: Annotated[int, Field(ge=0, le=HARM_LIMIT)] = 0
    """On the target. Each is a Bonus die."""
    health: _Some = 1
    """The target's."""
    injuries: _Any = 0
    """Those that it has already."""
    critical: Literal["none", "pierce", "ignite"] = "none"
    """The weapon's Critical Effect."""
    critical_x: _Any = 0
    """How many dice Ignite rolls."""
    agility: _Any = 4
    """The target's, against Ignite."""
    english_rules: bool = False
    """Injuries and Excess Harm follow the English rulebook."""

    @model_validator(mode="after")
    def _is_still_in_play(self) -> Self:
        if self._target().incapacitated:
            raise ValueError("with so many injuries for its health, the target is Incapacitated already")
        return self

    def chances(self, cards: Catalogue) -> dict[str, float]:
        chances = odds.outcomes(self._pool(self.harm), self._target(), Effect(self.critical, self.critical_x))
        return dict(chances.items())

    def _target(self) -> Body:
        return Body(self.endurance, self.health, self.harm, self.injuries, HARM_LIMIT, self.english_rules, self.agility)


ODDS_TESTS: Mapping[str, OddsTest] = {"special_test": SpecialTest, "attack": AttackTest}
