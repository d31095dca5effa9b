"""The pointer on the board in the designer's mode: a click picks a thing out, and a drag moves a model."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Phase
from core.board.squares import Square
from core.play.decisions import Intervention, Pick
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import rect_of

_NEAR_AN_EDGE = 0.24
NOT_ASKED = "A game can be changed only while you are being asked something."


class Subject(NamedTuple):
    kind: Pick
    id: str


class DesignersHand(QObject):
    picked = Signal()

    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        self.subject: Subject | None = None
        self._pressed: list[Subject] = []
        """What was under the pointer as the button went down, from the top."""
        self._carried_to: Square | None = None
        board.pressed.connect(self._press)
        board.double_clicked.connect(self._press)
        board.dragged.connect(self._carry)
        board.released.connect(self._release)
        board.overlays.append(self._paint)
        host.mode_changed.connect(self._let_go)
        board.hovered.connect(self._give_up)

    def _let_go(self) -> None:
        self.subject, self._pressed, self._carried_to = None, [], None
        self._board.refresh()

    def _give_up(self) -> None:
        """A drag by the keys may be left unfinished."""
        if self._carried_to is not None:
            self._pressed, self._carried_to = [], None
            self._board.show_moving({})

    def _press(self, pointer: Pointer) -> None:
        if not self._host.designing:
            return
        board, square = self._board.board, pointer.square
        edge = pointer.edge if pointer.edge_distance < _NEAR_AN_EDGE else None
        pieces = reversed(self._board.shown_scene.pieces)
        self._pressed = [
            *(Subject(Pick.DOOR, door.id) for door in board.layout.doors if edge in door.edges),
            *(Subject(Pick.MODEL, piece.id) for piece in pieces if piece.at == square),
            *(Subject(Pick.TERMINAL, terminal.id) for terminal in board.layout.terminals if terminal.at == square),
            *([Subject(Pick.SQUARE, square.name)] if square in board.plan else []),
        ]

    def _carry(self, pointer: Pointer) -> None:
        if self._pressed and self._pressed[0].kind is Pick.MODEL:
            away = pointer.square != self._square_of(self._pressed[0])
            self._carried_to = pointer.square if away else None
            self._board.show_moving({self._pressed[0].id: pointer.position} if away else {})

    def _release(self) -> None:
        """A second click on the same place goes on to what lies beneath."""
        if not self._host.designing:
            return
        stack, goal = self._pressed, self._carried_to
        beneath = stack[stack.index(self.subject) + 1 :] if self.subject in stack and goal is None else []
        self.subject = next(iter(beneath or stack), None)
        if goal is not None:
            self._drop(goal)
        self._pressed, self._carried_to = [], None
        self._board.refresh()
        self.picked.emit()

    def _drop(self, goal: Square) -> None:
        self._board.show_moving({})
        if objection := self._objection(goal):
            self._host.refused.emit(objection)
        else:
            self._host.reply(self._moving(goal))

    def _moving(self, goal: Square) -> Intervention:
        return self._host.sitting.game.designer.moving(self._pressed[0].id, goal)

    def _objection(self, goal: Square) -> str:
        game = self._host.sitting.game
        if self._host.phase is not Phase.ASKING or game.pending is None:
            return NOT_ASKED
        return game.designer.objection(game.pending, self._moving(goal))

    def _square_of(self, subject: Subject) -> Square | None:
        if subject.kind is Pick.SQUARE:
            return Square.named(subject.id)
        things = self._board.shown_scene.pieces if subject.kind is Pick.MODEL else self._board.board.layout.terminals
        return next((thing.at for thing in things if thing.id == subject.id), None)

    def _paint(self, painter: QPainter) -> None:
        colours, subject = current_colours(), self.subject
        if self._carried_to is not None:
            objection = self._objection(self._carried_to)
            marks.frame(painter, rect_of(self._carried_to), colours.danger if objection else colours.warning)
            marks.callout(painter, self._carried_to, objection or self._carried_to.name)
        elif subject and subject.kind is Pick.DOOR:
            door = next(door for door in self._board.board.layout.doors if door.id == subject.id)
            marks.door_highlight(painter, door.edges, colours.warning)
        elif subject and (square := self._square_of(subject)):
            marks.frame(painter, rect_of(square), colours.warning)
