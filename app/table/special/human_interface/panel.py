"""Decides when the cyberwarfare board lies over the map, and keeps it up to date."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Moment, Phase
from app.table.special.human_interface.faces import Faces
from app.table.special.human_interface.recap import Recap
from app.table.special.human_interface.sums import Report
from app.table.special.human_interface.surface import Surface
from app.table.stage import Stage
from core.play.presentation.lines import Line
from core.rules.human_interface.telling.cyber_board import cyber_board, in_cyberwarfare
from core.rules.human_interface.telling.cyber_previews import KINDS
from editor.widgets.actions import Action, action_button

_ALIGN = Qt.AlignmentFlag


class CyberPanel(QObject):
    """The board comes and goes by itself. A flip overrules that until the next question, or the next coming or going."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self._host = host
        self._in_use = self._due = self._flipped = self._fresh = False
        self._report: Report | None = None
        tip = "Flips between the map and the cyberwarfare board."
        self._flip = Action(self, "&Cyber board", self._turn_over, "C", icon="cards-outline", tip=tip)
        self._surface, self._recap, self._corner = Surface(), Recap(), QWidget()
        button = action_button(self._flip)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self._corner)
        row.setContentsMargins(0, 6, 12, 0)
        row.addWidget(button)
        stage.lay_over(self._recap, _ALIGN.AlignRight | _ALIGN.AlignBottom)
        stage.lay_over(self._surface)
        stage.lay_over(self._corner, _ALIGN.AlignRight | _ALIGN.AlignTop)
        # It is made late, but belongs under whatever else lies over the map.
        for widget in (self._corner, self._surface, self._recap, board):
            widget.lower()

        self._surface.chosen.connect(host.reply)
        self._surface.refused.connect(host.refused)
        self._recap.clicked.connect(self._move_on)
        host.shown.connect(self._show_moment)
        host.told.connect(self._hear)
        host.retold.connect(self._hear_again)
        host.replied.connect(self._move_on)

    def set_in_use(self, in_use: bool) -> None:
        self._in_use, self._due, self._flipped, self._fresh = in_use, False, False, False
        self._corner.setVisible(in_use)
        self._surface.hide()
        self._recap.show_report(None)
        if in_use:
            self._surface.faces = Faces(self._host.sitting.game.scenario.cards)

    def presents(self, moment: Moment) -> bool:
        return moment.question is not None and moment.question.decision.kind in KINDS

    def menus(self) -> Menus:
        return {"View": [self._flip]}

    @property
    def _is_up(self) -> bool:
        return self._due != self._flipped

    def _is_due(self, moment: Moment) -> bool:
        question = moment.question
        if self.presents(moment):
            return True
        if moment.phase is Phase.OVER or not in_cyberwarfare(moment.view):
            return False
        if question and (question.squares or question.things or question.doors):
            return False
        # A step that passes by itself, with nothing for any hacker to do, must not flash the board.
        return self._due or moment.phase is not Phase.PLAYING or self._fresh

    def _show_moment(self, moment: Moment) -> None:
        if not self._in_use:
            return
        due = self._is_due(moment)
        if due != self._due or self.presents(moment):
            self._due, self._flipped = due, False
        self._refresh(moment)

    def _turn_over(self) -> None:
        if moment := self._host.moment:
            self._flipped = not self._flipped
            self._refresh(moment)

    def _refresh(self, moment: Moment) -> None:
        if self._is_up:
            question = moment.question
            # While the table is playing, the moment's own view may have fallen behind the game.
            view = self._host.sitting.game.view(moment.side)
            self._surface.show_board(cyber_board(view, question and question.decision, veiled=moment.veiled), question)
        if self._is_up == self._surface.isHidden():
            self._surface.setVisible(self._is_up)
        self._flip.setText("Ba&ck to the map" if self._is_up else "&Cyber board")
        self._show_the_recap()

    def _hear(self, lines: list[Line]) -> None:
        report = Report.after(lines, self._report if self._fresh else None) if self._in_use else None
        if report and not (self._fresh and report == self._report):
            self._report, self._fresh = report, True
            self._surface.show_report(report, fresh=True, animated=self._host.animated)

    def _hear_again(self, lines: list[Line]) -> None:
        """A change of reader tells the same battle again, which is then still news."""
        report = Report.after(lines) if self._in_use else None
        self._fresh = self._fresh and report == self._report
        self._report = report
        self._surface.show_report(report, fresh=self._fresh)

    def _move_on(self) -> None:
        if self._fresh:
            self._fresh = False
            self._surface.show_report(self._report, fresh=False)
            self._show_the_recap()

    def _show_the_recap(self) -> None:
        self._recap.show_report(self._report if self._fresh and not self._is_up else None)
