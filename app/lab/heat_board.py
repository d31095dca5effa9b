"""The board, with one kind of heat on it."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from app.lab.heat import HEATS, heat_key, paint_heat
from core.board.board import Board
from core.board.squares import Square
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.mission.scene import opening_scene
from core.play.observation import Heat
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.building import fixed_squares
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.labels import LEGIBLE, Label
from editor.drawing.painter import BoardPainter
from editor.drawing.pointer import Pointer
from editor.drawing.scenery import paint_label_on
from editor.widgets.labels import muted


class HeatBoard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._study: Simulation | None = None
        self._values: dict[Square, float] = {}
        self._lit: Sequence[Square] = ()
        self._labels: Sequence[Label] = ()
        self.canvas, self._tabs, self._key = BoardCanvas(), QTabBar(expanding=False, usesScrollButtons=False), muted()
        self._tabs.setAccessibleName("Heat")
        for title, _ in HEATS.values():
            self._tabs.addTab(title)
        self._key.setMinimumWidth(1)
        self._strip = QFrame()
        self._strip.setProperty("role", "panel")
        row, column = QHBoxLayout(self._strip), QVBoxLayout(self)
        row.setContentsMargins(4, 0, 12, 0)
        row.addWidget(self._tabs)
        row.addWidget(self._key, 1)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.canvas, 1)
        column.addWidget(self._strip)
        self.canvas.set_underlay(self._paint_heat)
        self.canvas.set_overlay(self._paint_what_is_lit)
        self.canvas.hovered.connect(self._read)
        self.canvas.caret.remark = lambda: self._figure(self.canvas.caret.square)
        self.canvas.left.connect(lambda: self._read(None))
        self._tabs.currentChanged.connect(lambda: self.show_study(self._study))

    def show_subject(self, subject: Subject) -> None:
        mission = subject.mission
        is_new = mission.board != self.canvas.board.layout
        board = Board(mission.board) if is_new else self.canvas.board
        scene = opening_scene(mission, subject.rules.cards)
        self.canvas.show_board(board, scene, mission.team_ids, subject.rules)
        self._labels = BoardPainter(board, mission.team_ids, subject.rules).labels(scene)
        if is_new:
            self.canvas.fit()

    def show_study(self, study: Simulation | None) -> None:
        if study and study is not self._study:
            self.show_subject(study.subject)
            self._study, self._lit = study, ()
            for place, heat in enumerate(HEATS):
                # Told what it already knows, a bar forgets that it has yet to be laid out.
                if self._tabs.isTabVisible(place) != (heat in study.heats):
                    self._tabs.setTabVisible(place, heat in study.heats)
            self._tabs.updateGeometry()
        self._study, self._values = study, study.heat(self._heat) if study else {}
        self._strip.setVisible(study is not None)
        self._read(None)
        self.canvas.refresh()

    def light(self, squares: Sequence[Square]) -> None:
        self._lit = squares
        self.canvas.refresh()

    @property
    def _heat(self) -> Heat:
        return list(HEATS)[self._tabs.currentIndex()]

    def _read(self, pointer: Pointer | None) -> None:
        if pointer and (figure := self._figure(pointer.square)):
            self._key.setText(f"{self.canvas.board.place_name(pointer.square)}: {figure}")
        else:
            self._key.setText(heat_key(self._heat, self._values))

    def _figure(self, square: Square) -> str:
        if self._study is None or not self._values or square not in self.canvas.board.plan:
            return ""
        return f"{self._values.get(square, 0):.2f} {HEATS[self._heat][1]}, in an average game."

    def _paint_heat(self, painter: QPainter) -> None:
        """Rooms' names are written again over it, and what stands on a square is left to be seen."""
        work, taken = Brushwork(painter, current_colours(), self.canvas.zoom), fixed_squares(self.canvas.board.layout)
        paint_heat(painter, self._heat, {at: n for at, n in self._values.items() if at not in taken}, work.colours)
        for label in self._labels if self._values and work.zoom > LEGIBLE else ():
            paint_label_on(work, label)

    def _paint_what_is_lit(self, painter: QPainter) -> None:
        if len(self._lit) == 1:
            marks.ring(painter, self._lit[0], current_colours().objective)
        elif self._lit:
            marks.wash(painter, self._lit, current_colours().objective)
