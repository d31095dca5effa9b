"""What rules are being written for, which decides what they may say: a mission, or a card."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from core.board.layout import Layout
from core.content.cards import Card
from core.mission.checks import check
from core.mission.glossary import NOUNS, Glossary
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.script_checks import script_problems
from core.script.rule import Condition, Rule
from editor.edits.citable import MADE_BY_NAMING
from editor.edits.spots import Spot
from editor.edits.things import board_of

_PARTS_OF_A_MISSION = frozenset({*NOUNS, *MADE_BY_NAMING, "at"}) - {"card", "deck"}


@dataclass(frozen=True)
class Scope(ABC):
    rules: MissionRules

    on_card: ClassVar[bool]
    out_of_reach: ClassVar[frozenset[str]]
    """The slots that a rule cannot fill."""

    @property
    @abstractmethod
    def moments(self) -> tuple[str, ...]: ...

    @abstractmethod
    def faults(self, mission: Mission, spot: Spot) -> list[str]:
        """Of the rule that a spot is in. It is asked at each keystroke, so it leaves out any slow checks."""

    @abstractmethod
    def complaints(self, mission: Mission) -> set[str]:
        """All that is wrong, with any rule."""

    @abstractmethod
    def can_ask(self, mission: Mission, spot: Spot, fact: str) -> bool:
        """Whether a circumstance is worth offering as a condition of the rule that a spot is in."""

    @abstractmethod
    def has_use_for(self, mission: Mission, spot: Spot, slot: str) -> bool:
        """Whether an empty slot of the term at a spot is worth a field."""


class MissionScope(Scope):
    on_card = False
    out_of_reach = frozenset()

    @property
    def moments(self) -> tuple[str, ...]:
        return self.rules.vocabulary.mission_moments

    def faults(self, mission: Mission, spot: Spot) -> list[str]:
        alone = mission.but(triggers=(spot.rule.read(mission),) if spot.rule.field == "triggers" else ())
        glossary = Glossary(alone, board_of(alone.board), self.rules.cards)
        return [problem.message for problem in script_problems(alone, glossary, self.rules)]

    def complaints(self, mission: Mission) -> set[str]:
        return {problem.message for problem in check(mission, self.rules, self.rules.cards, board_of(mission.board))}

    def can_ask(self, mission: Mission, spot: Spot, fact: str) -> bool:
        moment = self.rules.vocabulary.moments.get(spot.rule.read(mission).when)
        return bool(moment and moment.standing)

    def has_use_for(self, mission: Mission, spot: Spot, slot: str) -> bool:
        """With one team, there is no telling which."""
        return slot != "team" or len(mission.teams) > 1


@dataclass(frozen=True)
class CardScope(Scope):
    """A card is for any mission, so its abilities are edited as the triggers of one that has nothing to name."""

    card: Card

    on_card = True
    out_of_reach = _PARTS_OF_A_MISSION

    def holding(self, abilities: tuple[Rule, ...]) -> Mission:
        return Mission(ruleset=self.rules.id, title="", board=Layout(tiles=()), triggers=abilities)

    @property
    def moments(self) -> tuple[str, ...]:
        return self.card.moments

    def faults(self, mission: Mission, spot: Spot) -> list[str]:
        return list(self.rules.ability_faults(self.card, spot.rule.read(mission)))

    def complaints(self, mission: Mission) -> set[str]:
        numbered = enumerate(mission.triggers)
        return {
            f"{number} {fault}" for number, rule in numbered for fault in self.rules.ability_faults(self.card, rule)
        }

    def can_ask(self, mission: Mission, spot: Spot, fact: str) -> bool:
        bare = Rule(when=spot.rule.read(mission).when)
        return self._is_no_worse(bare.but(conditions=(Condition(test=fact),)), bare)

    def has_use_for(self, mission: Mission, spot: Spot, slot: str) -> bool:
        if slot == "who":
            return any(self.can_take(mission, spot, who=who) for who in self.rules.vocabulary.whos)
        return slot not in self.out_of_reach

    def can_take(self, mission: Mission, spot: Spot, **changes: object) -> bool:
        """Whether these changes to the term at a spot would bring no new fault."""
        return self._is_no_worse(spot.rule.read(spot.changed(mission, **changes)), spot.rule.read(mission))

    def _is_no_worse(self, ability: Rule, than: Rule) -> bool:
        faults = set(self.rules.ability_faults(self.card, ability))
        return not faults or faults <= set(self.rules.ability_faults(self.card, than))
