"""Shows the panel that a game's ruleset has of its own, if it has one."""

from collections.abc import Callable, Mapping
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Moment
from app.table.stage import Stage


class Panel(Protocol):
    button: QWidget
    """Brings it up, and puts it away."""

    def set_in_use(self, in_use: bool) -> None:
        """It is in use while a game of its ruleset is on the table, and otherwise shows nothing."""

    def presents(self, moment: Moment) -> bool: ...

    def menus(self) -> Menus: ...


class SpecialPanels(QObject):
    """A panel is made when its ruleset is first played, so that no other game pays for its imports."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self._host, self._board, self._stage = host, board, stage
        self._made: dict[str, Panel] = {}
        self._panel: Panel | None = None
        self.buttons = QWidget()
        self._row = QHBoxLayout(self.buttons)
        self._row.setContentsMargins(8, 0, 0, 0)
        host.seated.connect(self._choose)

    def presents(self, moment: Moment) -> bool:
        """Whether a special panel shows this moment's cards, so that the tray need not."""
        return self._panel is not None and self._panel.presents(moment)

    def menus(self) -> Menus:
        return self._panel.menus() if self._panel else {}

    def _choose(self) -> None:
        ruleset = self._host.sitting.game.scenario.mission.ruleset
        if ruleset in _MAKERS and ruleset not in self._made:
            self._made[ruleset] = _MAKERS[ruleset](self._host, self._board, self._stage)
            self._row.addWidget(self._made[ruleset].button)
        self._panel = self._made.get(ruleset)
        for panel in self._made.values():
            panel.set_in_use(panel is self._panel)


def _cyberwarfare(host: Host, board: PlayBoard, stage: Stage) -> Panel:
    from app.table.special.human_interface.panel import CyberPanel

    return CyberPanel(host, board, stage)


_MAKERS: Mapping[str, Callable[[Host, PlayBoard, Stage], Panel]] = {"human-interface": _cyberwarfare}
