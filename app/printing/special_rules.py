"""Triggers and rewards, each under its name, with one thing to do on each line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.printing.blocks import Block, hanging, kept, spaced
from app.printing.text import BODY, SUBHEADING, paragraph
from core.mission.glossary import Glossary
from core.mission.model import Mission, Objective
from core.mission.rules import MissionRules
from core.mission.script_checks import REWARD_MOMENT
from core.script.rule import Effect, Rule
from core.script.sentences import Sentences
from core.script.vocabulary import Moment
from core.script.wording import quotable, sentence_case
from editor.drawing.colours import PAPER

_INDENT = 11
_DEEPEST = 8
"""Deeper branches are indented no further, so that they keep room for their words."""


class Step(NamedTuple):
    text: str
    depth: int = 1
    lead: str = ""
    """The option, or the result of a test, that it follows from."""


@dataclass(frozen=True, eq=False)
class SpecialRule:
    name: str
    opening: str
    """When it applies. For a standing modifier, all of it."""
    steps: tuple[Step, ...]
    source: Rule


def special_rules(mission: Mission, glossary: Glossary, rules: MissionRules) -> list[SpecialRule]:
    outliner = _Outliner(rules.vocabulary, glossary.name, on_card=False)
    triggers = [outliner.trigger(rule, number) for number, rule in enumerate(mission.triggers, 1)]
    return triggers + [outliner.reward(goal, n) for n, goal in enumerate(mission.objectives, 1) if goal.reward]


def rule_blocks(name: str, opening: str, steps: Sequence[Step], width: float) -> list[Block]:
    head = paragraph(opening, width)
    blocks = [*kept(paragraph(name, width, SUBHEADING)), *(kept(head) if steps else head)]
    return spaced(7, blocks + bulleted(steps, width))


def bulleted(steps: Iterable[Step], width: float) -> list[Block]:
    blocks = []
    for text, depth, lead in steps:
        margin = _INDENT * min(depth, _DEEPEST)
        lines = hanging(_paint_bullet, _INDENT, paragraph(text, width - margin, lead=lead))
        blocks += hanging(lambda _: None, margin - _INDENT, lines if text else kept(lines))
    return blocks


class _Outliner(Sentences):
    def trigger(self, rule: Rule, number: int) -> SpecialRule:
        name = rule.name.strip() or f"Special rule {number}"
        moment = self._words.moments.get(rule.when, Moment(""))
        if moment.standing or not rule.do:
            return SpecialRule(name, self.rule(rule), (), rule)
        opening = self.rule(rule.but(do=())).rpartition(":")[0]
        return SpecialRule(name, f"{opening}:", tuple(self._steps(rule.do, moment, 1)), rule)

    def reward(self, objective: Objective, number: int) -> SpecialRule:
        steps = tuple(self._steps(objective.reward, self._words.moments[REWARD_MOMENT], 1))
        source = Rule(when=REWARD_MOMENT, objective=objective.id, do=objective.reward)
        return SpecialRule(f"Reward for objective {number}", f"When objective {number} is met:", steps, source)

    def _steps(self, effects: Sequence[Effect], moment: Moment, depth: int) -> Iterator[Step]:
        for effect in effects:
            yield Step(_sentence(self._effect(effect.but(then=(), otherwise=(), options=()), moment, None)), depth)
            for option in effect.options:
                yield from self._branch(f"“{quotable(option.text)}”:", option.do, moment, depth + 1)
            for result, outcome in (("Pass:", effect.then), ("Fail:", effect.otherwise)):
                if outcome:
                    yield from self._branch(result, outcome, moment.after_a_test(), depth + 1)

    def _branch(self, lead: str, effects: Sequence[Effect], moment: Moment, depth: int) -> list[Step]:
        steps = list(self._steps(effects, moment, depth + 1)) or [Step("Nothing happens.")]
        return [Step(steps[0].text, depth, lead)] if len(steps) == 1 else [Step("", depth, lead), *steps]


def _sentence(clause: str) -> str:
    ends_itself = clause.rstrip("’'”").endswith((".", "?", "!", "…"))
    return sentence_case(clause if ends_itself else f"{clause}.")


def _paint_bullet(painter: QPainter) -> None:
    painter.fillRect(QRectF(2, BODY.leading / 2 - 0.9, 3, 3), QColor(PAPER.accent))
