"""Shows a game's zones, such as hacking areas, under the models."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from editor.drawing.zones import paint_zones
from editor.widgets.actions import Action


class ZoneLayer(QObject):
    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        tip = "Hatches them on the board, in each team’s colour."
        self.toggle = Action(self, "Zones", board.refresh, "Z", icon="access-point", tip=tip, checkable=True)
        self.toggle.setChecked(True)
        self.toggle.setVisible(False)
        board.underlays.append(self._paint)
        host.seated.connect(self._start_over)

    def menus(self) -> Menus:
        return {"View": [self.toggle]} if self.toggle.isVisible() else {}

    def _start_over(self) -> None:
        title = self._host.rules.zones_title
        self.toggle.setText(title)
        self.toggle.setVisible(bool(title))

    def _paint(self, painter: QPainter) -> None:
        if self.toggle.isChecked():
            paint_zones(self._board.brushwork(painter), self._board.shown_scene.zones)
