"""Paints a board with a plain `QPainter`, so that the same code serves a window, a picture and a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.board.board import Board
from core.mission.rules import MissionRules
from core.mission.scene import Piece, Scene
from editor.drawing.brushwork import Brushwork
from editor.drawing.building import Building, Shell, fixed_squares, loose_ends, paint_elements
from editor.drawing.colours import Colours
from editor.drawing.labels import Label
from editor.drawing.notation import Notation
from editor.drawing.notes import note_rect
from editor.drawing.pieces import paint_piece
from editor.drawing.shapes import bounds_of, centre_of, grown

_REACH = 1.5
"""How far outside the view something may stand and still show in it."""


class BoardPainter:
    """Works out a board's shapes once, and paints them as often as asked. It copes with any unfinished board."""

    def __init__(
        self, board: Board, teams: Sequence[str] = (), rules: MissionRules | None = None, *, fragment: bool = False
    ) -> None:
        """`teams` are the ids of the mission's, in order. If there are several, starts and exits show whose they are.

        `rules` say whether floors show their TAC, and how the game's own markers look.
        A `fragment` is to be shown over another board. It casts no shadow, and its loose ends are no faults.
        """
        self.board, self.teams, self._fragment = board, tuple(teams), fragment
        self.notation = Notation.of(rules)
        self._latest: Building | None = None

    def building(self, scene: Scene) -> Building:
        if self._latest is None or self._latest.scene != scene:
            self._latest = Building(self._shell, scene, self.teams, fragment=self._fragment)
        return self._latest

    @cached_property
    def _shell(self) -> Shell:
        return Shell(self.board, self.notation)

    def bounds(self, scene: Scene) -> QRectF:
        """The squares that anything is drawn on. Empty for an empty board."""
        return self._bounds.united(bounds_of(piece.at for piece in scene.pieces))

    def labels(self, scene: Scene) -> list[Label]:
        return self.building(scene).labels()

    def paint(self, painter: QPainter, scene: Scene, colours: Colours, zoom: float, part: QRectF | None = None) -> None:
        """The board, or what shows in `part`. On `painter` one unit is one square, and that is `zoom` pixels."""
        work, view = Brushwork(painter, colours, zoom), part or self.bounds(scene)
        near = grown(view, _REACH)
        paint_elements(work, self.building(scene).elements(near, zoom), near)
        for piece, centre in pieces_in(view, scene, {}):
            paint_piece(work, piece, centre)

    @cached_property
    def _bounds(self) -> QRectF:
        board = self.board
        bounds = bounds_of([*board.plan.tile_at, *fixed_squares(board.layout), *loose_ends(board)])
        for note in board.layout.labels:
            bounds = bounds.united(QRectF(note_rect(note).toAlignedRect()))
        return bounds


def pieces_in(view: QRectF, scene: Scene, moving: Mapping[str, QPointF]) -> Iterator[tuple[Piece, QPointF]]:
    """From the bottom up, each with its centre. `moving` gives, by id, the centres of those between squares."""
    view = grown(view, _REACH)
    for piece in sorted(scene.pieces, key=lambda piece: (piece.id in moving, not piece.down)):
        centre = moving.get(piece.id, centre_of(piece.at))
        if view.contains(centre):
            yield piece, centre
