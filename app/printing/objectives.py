"""Objectives, with boxes to tick."""

from collections.abc import Iterable

from PySide6.QtGui import QPainter

from app.printing.blocks import Block, hanging, spaced
from app.printing.text import ASIDE, paragraph
from core.mission.glossary import Glossary
from core.mission.kinds import objective_sentence, objective_terms
from core.mission.model import Mission, Objective
from core.play.ruleset import Ruleset
from core.script.wording import counted, listed
from editor.drawing.colours import PAPER
from editor.drawing.shapes import pen, polygon

_TICK_BOX = 14


class Objectives:
    def __init__(self, mission: Mission, glossary: Glossary, rules: Ruleset) -> None:
        self._mission, self._glossary, self._kinds = mission, glossary, rules.objective_kinds
        self._rules, self._victory = rules, _victory(mission, rules)

    def number(self, objective: Objective) -> int:
        return self._mission.objectives.index(objective) + 1

    def checklist(self, objectives: Iterable[Objective], width: float) -> list[Block]:
        return checklist(map(self.sentence, objectives), width)

    def small_print(self, width: float, where: str) -> list[Block]:
        """How the game is won, and of hidden objectives only how many there are and `where`."""
        if not self._mission.objectives:
            return paragraph(self._victory, width) or paragraph("None has been set.", width, ASIDE)
        return spaced(3, paragraph(self.hidden(where), width)) + spaced(3, paragraph(self.way_to_win, width, ASIDE))

    def hidden(self, where: str) -> str:
        """How many are, if any."""
        hidden = sum(objective.hidden for objective in self._mission.objectives)
        return f"{counted(hidden, 'objective is', 'objectives are')} hidden, {where}." if hidden else ""

    @property
    def way_to_win(self) -> str:
        return self._victory or how_to_win(self._mission, self._rules)

    def cue(self, objective: Objective) -> str:
        """When a hidden objective comes to light of itself. Empty if that is left to a special rule."""
        glossary, kind = self._glossary, self._kinds.get(objective.kind)
        if any(effect.verb == "reveal" and effect.objective == objective.id for effect in self._mission.effects()):
            return ""
        if objective.after:
            earlier = listed([glossary.name("objective", other) for other in objective.after])
            return f"When {earlier} {'are' if len(objective.after) > 1 else 'is'} met:"
        target = glossary.find(kind.target, objective.target) if kind else None
        area = glossary.board.plan.area_at.get(target.squares[0]) if target and target.squares else None
        if area is None:
            return "When the game is over:"
        return f"When a {self._rules.member_word} enters {glossary.name('area', area)}:"

    def sentence(self, objective: Objective) -> str:
        number = f"{self.number(objective)}. " if len(self._mission.objectives) > 1 else ""
        terms = objective_terms(objective.but(hidden=False), self._glossary, turn_word=self._rules.turn_word)
        return number + objective_sentence(objective, self._glossary, self._kinds) + (f" ({terms})" if terms else "")


def checklist(items: Iterable[str], width: float) -> list[Block]:
    return [line for item in items for line in hanging(_paint_tick_box, _TICK_BOX, paragraph(item, width - _TICK_BOX))]


def _paint_tick_box(painter: QPainter) -> None:
    painter.translate(0.4, 2.8)
    painter.setPen(pen(PAPER.text, 0.8))
    painter.drawPolygon(polygon((0, 0), (7.6, 0), (7.6, 5.4), (5.4, 7.6), (0, 7.6)))


def _victory(mission: Mission, rules: Ruleset) -> str:
    """Empty unless the game has a way of its own to decide who wins. Meeting the objectives comes before that."""
    own = rules.paperwork(rules.cards).victory(mission)
    if not own or all(objective.optional for objective in mission.objectives):
        return own
    return f"Meet {_required(mission)} to win at once. Otherwise {own[0].lower()}{own[1:]}"


def _required(mission: Mission) -> str:
    has_optional = any(objective.optional for objective in mission.objectives)
    return "every objective that is not optional" if has_optional else "every objective"


def how_to_win(mission: Mission, rules: Ruleset) -> str:
    skirmish, optional = mission.mode == "skirmish", [objective.optional for objective in mission.objectives]
    last = f"{rules.turn_word} {limit}" if (limit := mission.turn_limit or rules.usual_turns) else ""
    if all(optional):
        end = last or "the game"
        return f"The higher score at the end of {end} wins." if skirmish else "Only a special rule can win the game."
    deadline = f" by the end of {last}" if last else ""
    to_win = f"To win, meet {_required(mission)}{deadline}."
    return f"{to_win} Failing that, the higher score wins." if skirmish else to_win
