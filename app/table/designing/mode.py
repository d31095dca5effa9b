"""Changing a game from outside its rules."""

from PySide6.QtCore import QObject

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.designing.hand import DesignersHand
from app.table.designing.panel import DesignerPanel
from app.table.host import Host
from app.table.moment import NO_GAME
from app.table.stage import Stage
from editor.widgets.actions import Action


class DesignerMode(QObject):
    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self._host = host
        tip = "Move or add models, set dials, open doors, give a terminal or choose what chance gives next."
        self.toggle = Action(self, "&Designer’s mode", self._switch, "Ctrl+D", icon="auto-fix", tip=tip, checkable=True)
        self.toggle.disable_because(NO_GAME)
        self._hand = DesignersHand(host, board)
        self._panel = DesignerPanel(host, self.toggle.trigger)
        stage.lay_beside(self._panel)
        self._hand.picked.connect(self._show_subject)
        host.shown.connect(self._show_subject)
        host.seated.connect(self._start_over)

    def menus(self) -> Menus:
        return {"Playtest": [self.toggle]}

    def _start_over(self) -> None:
        self.toggle.disable_because("")
        if self.toggle.isChecked():
            self.toggle.trigger()

    def _switch(self) -> None:
        self._host.set_designing(self.toggle.isChecked())
        self._panel.setVisible(self._host.designing)
        self._show_subject()

    def _show_subject(self) -> None:
        if self._host.designing:
            self._panel.show_subject(self._hand.subject)
