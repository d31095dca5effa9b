"""The mission's briefing, objectives and rules, to be read again at any time."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.host import Host
from app.table.moment import NO_GAME
from app.table.panels.cover import Cover
from app.table.stage import Stage
from core.script.wording import paragraphs, shown_title
from editor.widgets.actions import Action, action_button
from editor.widgets.buttons import icon_button
from editor.widgets.keys import ENTER
from editor.widgets.labels import Label, body, heading, muted, section

if TYPE_CHECKING:
    from app.printing.edition import Edition

_MARGIN, _GAP, _INDENT, _DEEPEST = 16, 12, 14, 8
_BUTTON_HEIGHT = 30
_TEACHING = {"lesson", "tip"}


class Briefing(Cover):
    """It tells no more than the players' version of the printed sheet does, so rivals may read it together."""

    closing_keys = (Qt.Key.Key_Escape, *ENTER)
    out = Signal(bool)
    """Emitted as it comes into sight, or goes."""

    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__(stage)
        self.setAccessibleName("Mission’s briefing and rules")
        self._host, self._title = host, heading()
        tip = "The briefing, how to win, and the special rules and house rules of this game."
        self._toggle = Action(self, "Briefing and ru&les", self._switch, "B", icon="text-box-outline", tip=tip)
        self._toggle.disable_because(NO_GAME)
        self.button = action_button(self._toggle)
        self.button.setFixedHeight(_BUTTON_HEIGHT)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self._title, stretch=1)
        top.addWidget(icon_button("Put the briefing away", "close", self.put_away, "Put the briefing away  (Esc)"))
        column.setContentsMargins(_MARGIN, 10, _MARGIN, 6)
        column.addLayout(top)
        column.addWidget(self.body, stretch=1)
        host.seated.connect(lambda: self._toggle.disable_because(""))
        host.seated.connect(self.put_away)
        host.replied.connect(self.put_away)

    def menus(self) -> Menus:
        return {"Game": [self._toggle]}

    def showEvent(self, event: QShowEvent) -> None:
        self.out.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.out.emit(False)

    def _switch(self) -> None:
        from app.printing.edition import Edition

        if not self.visibleRegion().isEmpty():
            self.put_away()
            return
        mission = self._host.sitting.game.scenario.mission
        self._title.setText(shown_title(mission.title))
        self.body.setWidget(_page(Edition(mission, self._host.rules, for_players=True)))
        self.bring_out()


def _page(edition: "Edition") -> QWidget:
    house_rules = edition.rules.options.of(edition.mission.options).sentences()
    parts: dict[str, Iterable[Label]] = {
        "Briefing": map(body, paragraphs(edition.mission.briefing)),
        "Objectives": _objectives(edition),
        "Special rules": _special_rules(edition),
        "House rules": [*map(body, house_rules)] or [muted("None is in force.")],
    }
    column = QVBoxLayout(page := QWidget())
    column.setContentsMargins(0, 0, _MARGIN, _GAP)
    column.setSpacing(4)
    for title, lines in parts.items():
        if labels := list(lines):
            column.addSpacing(_GAP)
            for label in (section(title), *labels):
                column.addWidget(label)
    column.addStretch()
    return page


def _objectives(edition: "Edition") -> Iterator[Label]:
    from app.printing.objectives import Objectives

    objectives = Objectives(edition.mission, edition.glossary, edition.rules)
    yield from (body(objectives.sentence(goal)) for goal in edition.secrecy.shared.objectives)
    hidden = objectives.hidden("to be shown in the Objectives panel once known")
    yield from map(muted, filter(None, (hidden, objectives.way_to_win)))


def _special_rules(edition: "Edition") -> Iterator[Label]:
    """One that only teaches has the lesson's panel to itself."""
    rules = [rule for rule in edition.known_rules if {effect.verb for effect in rule.source.do} - _TEACHING]
    for rule in rules:
        yield Label(rule.name, "name")
        yield body(rule.opening)
        for text, depth, lead in rule.steps:
            step = body(" ".join(filter(None, ("•", lead, text))))
            step.setIndent(_INDENT * min(depth, _DEEPEST))
            yield step
    if edition.withheld_rules:
        yield muted("Any others are for you to find out in play.")
    elif not rules:
        yield muted("This mission has none.")
