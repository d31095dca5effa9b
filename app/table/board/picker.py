"""Choosing on the board: it shows what may be chosen, previews what is under the pointer, and gives the answer."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from app.shell.workspace import Menus
from app.table.asking.question import Question
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from core.board.squares import Square
from core.play.decisions import Answer
from core.play.presentation.previews import Preview
from editor.drawing import marks
from editor.drawing.colours import Colours, current_colours
from editor.drawing.pointer import Pointer
from editor.widgets.labels import literal

_NEAR_AN_EDGE = 0.24
_RANGE_OPACITIES = (0.2, 0.08, 0.04)


class Picker(QObject):
    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        self._square: Square | None = None
        self._under_pointer: list[Answer] = []
        board.underlays.append(self._paint_choices)
        board.overlays.append(self._paint_marks)
        board.hovered.connect(self._hover)
        board.left.connect(self._leave)
        board.pressed.connect(self._choose)
        host.shown.connect(self._leave)
        host.mode_changed.connect(self._leave)

    def menus(self) -> Menus:
        return {}

    @property
    def _question(self) -> Question | None:
        return None if self._host.designing else self._host.question

    def _hover(self, pointer: Pointer) -> None:
        edge = pointer.edge if pointer.edge_distance < _NEAR_AN_EDGE else None
        self._square = pointer.square
        self._under_pointer = self._question.at(pointer.square, edge) if self._question else []
        self._board.refresh()

    def _leave(self) -> None:
        self._square, self._under_pointer = None, []
        self._board.refresh()

    def _choose(self, pointer: Pointer) -> None:
        self._hover(pointer)
        question, answers = self._question, self._under_pointer
        if len(answers) == 1:
            self._host.reply(answers[0])
        elif question and answers and pointer.on_screen:
            menu = QMenu(self._board)
            items = {menu.addAction(literal(_caption(question.preview(answer), "\t"))): answer for answer in answers}
            self._leave()
            picked = menu.exec(pointer.on_screen)
            menu.deleteLater()
            if picked in items and question is self._question:
                self._host.reply(items[picked])

    def _paint_choices(self, painter: QPainter) -> None:
        if self._question:
            colours = current_colours()
            for squares, opacity in reversed(list(zip(self._question.ranges, _RANGE_OPACITIES, strict=False))):
                marks.wash(painter, squares, colours.accent, opacity=opacity)
            self._paint_targets(painter, self._question, colours)

    def _paint_marks(self, painter: QPainter) -> None:
        colours = current_colours()
        if self._question:
            self._paint_preview(painter, self._question, colours)

    def _paint_targets(self, painter: QPainter, question: Question, colours: Colours) -> None:
        pieces = self._board.shown_scene.pieces
        hostile = {piece.at for piece in pieces if piece.team != 0 and not piece.neutral}
        for square in question.things:
            marks.ring(painter, square, colours.warning if square in hostile else colours.accent, dashed=True)
        for edges in question.doors:
            marks.door_highlight(painter, edges, colours.accent)
        if question.prompt.threat:
            marks.line(painter, *question.prompt.threat, colours.danger, dashed=True)
        for piece in pieces:
            if piece.id == question.decision.actor:
                marks.ring(painter, piece.at, colours.text)

    def _paint_preview(self, painter: QPainter, question: Question, colours: Colours) -> None:
        if self._square is None:
            return
        previews = [question.preview(answer) for answer in self._under_pointer]
        for preview in previews:
            marks.path(painter, preview.path, colours.accent)
            if preview.shot:
                marks.line(painter, *preview.shot, colours.warning)
        piece = self._board.piece_at(self._square)
        lines = [piece.name] if piece and all(preview.label != piece.name for preview in previews) else []
        lines += [litter.name for litter in self._board.shown_scene.litter if litter.at == self._square]
        lines += [_caption(preview, ": ") for preview in previews]
        marks.callout(painter, self._square, "\n".join([*lines, *(previews[0].details if previews else ())]))


def _caption(preview: Preview, separator: str) -> str:
    return f"{preview.label}{separator}{preview.summary}" if preview.summary else preview.label
