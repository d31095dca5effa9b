"""The board on the table, which the table's parts paint on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from app.table.host import Host
from app.table.moment import Moment
from core.board.squares import Square
from core.mission.scene import Piece, tile_art
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas, Overlay
from editor.drawing.pointer import Pointer


class PlayBoard(BoardCanvas):
    def __init__(self, host: Host) -> None:
        super().__init__(gradual=True)
        self._host = host
        self.underlays: list[Overlay] = []
        self.overlays: list[Overlay] = []
        """Each is painted in turn, below or above the pieces. Call `refresh` when one would paint otherwise."""
        self.menu_makers: list[Callable[[QMenu, Pointer], None]] = []
        """Each may add to the menu that a right click opens."""
        self.set_underlay(partial(_paint, self.underlays))
        self.set_overlay(partial(_paint, self.overlays))
        self.menu_requested.connect(self._open_menu)
        host.shown.connect(self._show_moment)

    def piece_at(self, square: Square) -> Piece | None:
        return self.shown_scene.piece_at(square)

    def _show_moment(self, moment: Moment) -> None:
        scenario = moment.scenario
        scene = replace(moment.scene, art=tile_art(scenario.board.layout, scenario.cards))
        self.show_board(scenario.board, scene, scenario.mission.team_ids, self._host.rules)

    def _open_menu(self, pointer: Pointer) -> None:
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        for add_to in self.menu_makers:
            add_to(menu, pointer)
            menu.addSeparator()
        if pointer.on_screen and not menu.isEmpty():
            menu.exec(pointer.on_screen)
        menu.deleteLater()


def _paint(layers: Sequence[Overlay], painter: QPainter) -> None:
    for layer in layers:
        with marks.saved(painter):
            layer(painter)
