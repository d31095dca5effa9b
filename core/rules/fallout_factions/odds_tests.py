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
    dice: _Any
    stat: _Any
    luck: _Any = 0
    bonus: _Any = 0
    unlucky: bool = False

    def chances(self, cards: Catalogue) -> dict[str, float]:
        return {str(count): chance for count, chance in sorted(odds.hits(self._pool()).items())}

    def _pool(self, more: int = 0) -> Pool:
        return Pool.of(self.dice, self.stat, self.luck, self.bonus + more, unlucky=self.unlucky)


class AttackTest(SpecialTest):
    endurance: _Some
    harm: Annotated[int, Field(ge=0, le=HARM_LIMIT)] = 0
    health: _Some = 1
    injuries: _Any = 0
    critical: Literal["none", "pierce", "ignite"] = "none"
    critical_x: _Any = 0
    agility: _Any = 4
    english_rules: bool = False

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
