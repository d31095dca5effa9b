"""Decides when the cyberwarfare board lies over the map, and keeps it up to date."""

from dataclasses import replace
from itertools import takewhile

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Moment, Phase
from app.table.special.human_interface.faces import Faces
from app.table.special.human_interface.invitation import Invitation
from app.table.special.human_interface.recap import Recap
from app.table.special.human_interface.sums import Report
from app.table.special.human_interface.surface import Surface
from app.table.stage import Stage
from core.play.decisions import Answer, Reply
from core.play.presentation.lines import Line
from core.rules.human_interface.telling.cyber_board import CyberBoard, cyber_board, in_cyberwarfare
from core.rules.human_interface.telling.cyber_odds import Forecast, as_drawn, forecast
from core.rules.human_interface.telling.cyber_previews import KINDS
from core.rules.human_interface.telling.cyber_sums import BattleLine
from editor.widgets.actions import Action, action_button

_ALIGN = Qt.AlignmentFlag
_BUTTON_SIZE = QSize(152, 30)
"""For either of its labels, so that the timeline beside it keeps its length."""


class CyberPanel(QObject):
    """The board comes and goes by itself. A flip overrules that until it is next needed, or next due to go."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self._host, self._map, self._stage = host, board, stage
        self._in_use = self._due = self._flipped = False
        self._opening = False
        """A new game keeps to the map, so that it is seen before anything is decided."""
        self._hint: Answer | None = None
        self._committed: Forecast | None = None
        """The odds of the last answer, until its battle is fought."""
        self._report: Report | None = None
        """Of a battle that has been fought since the last answer."""
        tip = "Flips between the map and the cyberwarfare board."
        self._flip = Action(self, "&Cyber board", self._turn_over, "C", icon="cards-outline", tip=tip)
        self._surface, self._recap, self._invitation = Surface(), Recap(), Invitation()
        self.button: QWidget = action_button(self._flip)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.setFixedSize(_BUTTON_SIZE)
        for corner in (self._recap, self._invitation):
            stage.lay_over(corner, _ALIGN.AlignRight | _ALIGN.AlignBottom)
        stage.lay_over(self._surface)
        # It is made late, but belongs under whatever else lies over the map.
        for widget in (self._surface, self._recap, self._invitation, board):
            widget.lower()

        self._surface.chosen.connect(host.reply)
        self._surface.refused.connect(host.refused)
        self._invitation.accepted.connect(self._turn_over)
        host.shown.connect(self._show_moment)
        host.told.connect(self._hear)
        host.retold.connect(self._hear_again)
        host.replied.connect(self._note_reply)
        host.hinted.connect(self._mark)
        host.mode_changed.connect(self._make_way_for_the_designer)

    def set_in_use(self, in_use: bool) -> None:
        self._in_use, self._due, self._flipped = in_use, False, False
        self._opening = not any(isinstance(reply, Answer) for reply in self._host.sitting.game.replies)
        self._invitation.hide()
        self.button.setVisible(in_use)
        self._lay_down(up=False)
        self._show_report(None)
        if in_use:
            self._surface.faces = Faces(self._host.sitting.game.scenario.cards)

    def presents(self, moment: Moment) -> bool:
        return moment.question is not None and moment.question.decision.kind in KINDS

    def menus(self) -> Menus:
        return {"View": [self._flip]}

    @property
    def _is_up(self) -> bool:
        return self._due != self._flipped and not self._opening

    def _is_due(self, moment: Moment) -> bool:
        question = moment.question
        if self.presents(moment):
            return True
        if moment.phase is Phase.OVER or not in_cyberwarfare(moment.view):
            return False
        if question and (question.squares or question.things or question.doors):
            return False
        # A step that passes by itself, with nothing for any hacker to do, must not flash the board.
        return self._due or moment.phase is not Phase.PLAYING or self._report is not None

    def _show_moment(self, moment: Moment) -> None:
        if not self._in_use:
            return
        due, self._hint = self._is_due(moment), None
        if self._report or (self.presents(moment) and moment.question and moment.question.prompt.usual):
            self._opening = False
        if moment.phase is Phase.OVER:
            self._recap.put_away(self._report)
        if due != self._due or (self.presents(moment) and not self._host.designing):
            self._due, self._flipped = due, False
        if self.presents(moment) or moment.veiled or not due:
            self._committed = None
        self._refresh()

    def _turn_over(self) -> None:
        if self._opening and self._due:
            self._host.briefed.emit()
        self._flipped, self._opening = self._due == self._is_up, False
        self._refresh()

    def _make_way_for_the_designer(self) -> None:
        self._flipped = self._due and self._host.designing
        self._recap.put_away(self._report)
        self._refresh()

    def _mark(self, hint: Answer) -> None:
        self._hint, self._opening = hint, False
        self._refresh()

    def _refresh(self) -> None:
        moment = self._host.moment
        if moment is None or not self._in_use:
            return
        if self._is_up:
            self._surface.show_board(self._board(moment), moment.question, self._hint)
        self._lay_down(up=self._is_up)
        self._recap.show_report(None if self._is_up else self._report)
        self._invitation.setVisible(self._opening and self.presents(moment) and not self._host.designing)

    def _board(self, moment: Moment) -> CyberBoard:
        # While the table is playing, the moment's own view may have fallen behind the game.
        game, odds = self._host.sitting.game, self._committed
        view, decision = game.view(moment.side), moment.question.decision if moment.question else None
        board = cyber_board(view, decision, game.events, veiled=moment.veiled)
        if self.presents(moment) or not self._due:
            return board
        if odds and moment.chance:
            return board.in_battle(as_drawn(view, odds, moment.chance))
        if self._report or (odds and moment.question):
            return board.in_battle(odds)
        # Between two questions the guide stays as it was, or it would flicker at every click.
        last = self._surface.board if self._surface.isVisible() else board
        return replace(board, step=last.step, lesson=last.lesson, odds=odds)

    def _lay_down(self, *, up: bool) -> None:
        turned = up == self._surface.isHidden()
        if turned:
            self._surface.setVisible(up)
            self._stage.covered.emit(up)
            self._flip.setText("Ba&ck to the map" if up else "&Cyber board")
        if (turned or (up and self._host.question)) and not self._is_typing:
            (self._surface if up else self._map).setFocus()

    @property
    def _is_typing(self) -> bool:
        drawing = self._host.moment is not None and self._host.moment.chance is not None
        return drawing or isinstance(self._map.window().focusWidget(), QLineEdit | QPlainTextEdit)

    def _note_reply(self, reply: Reply) -> None:
        """A card that is typed in is no sign that the last battle has been read."""
        moment = self._host.moment
        if self._in_use and isinstance(reply, Answer) and moment and moment.question:
            self._opening = False
            self._show_report(None)
            if self.presents(moment):
                self._committed = forecast(moment.view, moment.question.decision, reply)

    def _hear(self, lines: list[Line]) -> None:
        report = Report.after(lines, self._report) if self._in_use else None
        if report and report != self._report:
            self._committed = None
            self._show_report(report, animated=self._host.animated)
            if self._host.phase is Phase.PLAYING:
                self._refresh()
        if self._report and _map_moves_on(lines):
            self._recap.put_away(self._report)

    def _hear_again(self, lines: list[Line]) -> None:
        """A change of reader tells the same battle again, which is then still news."""
        self._committed = None
        if self._report and Report.after(lines) != self._report:
            self._show_report(None)

    def _show_report(self, report: Report | None, *, animated: bool = False) -> None:
        self._report = report
        self._surface.ledger.show_report(report, animated=animated)
        self._recap.show_report(None if self._is_up else report)


def _map_moves_on(lines: list[Line]) -> bool:
    """Whether anything happens there after the last battle among them."""
    since = takewhile(lambda line: not isinstance(line, BattleLine), reversed(lines))
    return any(line.walk or line.shot or line.door or line.gone or line.explains for line in since)
