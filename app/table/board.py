"""The board in play: it shows what may be chosen, previews what is under the pointer, and reports a choice."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from app.table.question import Question
from core.board.squares import Square
from core.mission.scene import Piece
from core.play.decisions import Answer
from core.play.presentation import Line, Preview, Tone
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import Colours, current_colours, faded
from editor.drawing.fonts import BLACK
from editor.drawing.lettering import Lettering
from editor.drawing.pointer import Pointer
from editor.widgets.labels import literal

_VERDICT, _VERDICT_TOP = Lettering(36, BLACK, spacing=0.2), 40
_NEAR_AN_EDGE = 0.24
_RANGE_OPACITIES = (0.2, 0.08, 0.04)


def tone_colour(tone: Tone, colours: Colours) -> str:
    by_tone = {
        Tone.HEADING: colours.accent,
        Tone.STORY: colours.objective,
        Tone.QUIET: colours.muted,
        Tone.GOOD: colours.good,
        Tone.BAD: colours.danger,
    }
    return by_tone.get(tone, colours.text)


class PlayBoard(BoardCanvas):
    chosen = Signal(object)
    """Carries an `Answer`."""

    def __init__(self) -> None:
        super().__init__()
        self._question: Question | None = None
        self._line: Line | None = None
        self._verdict: tuple[str, Tone] | None = None
        self._square: Square | None = None
        self._under_pointer: list[Answer] = []
        self.set_underlay(self._paint_choices)
        self.set_overlay(self._paint_marks)
        self.hovered.connect(self._hover)
        self.left.connect(self._leave)
        self.pressed.connect(self._choose)

    def ask(self, question: Question | None) -> None:
        self._question = question
        self._leave()

    def announce(self, verdict: tuple[str, Tone] | None) -> None:
        """Lays the end of the game across the board, in large letters."""
        self._verdict = verdict
        self.refresh()

    def act_out(self, line: Line | None) -> None:
        """Shows an event's shot and callout."""
        self._line = line
        self.refresh()

    def _hover(self, pointer: Pointer) -> None:
        edge = pointer.edge if pointer.edge_distance < _NEAR_AN_EDGE else None
        self._square = pointer.square
        self._under_pointer = self._question.at(pointer.square, edge) if self._question else []
        self.refresh()

    def _leave(self) -> None:
        self._square, self._under_pointer = None, []
        self.refresh()

    def _choose(self, pointer: Pointer) -> None:
        self._hover(pointer)
        question, answers = self._question, self._under_pointer
        if len(answers) == 1:
            self.chosen.emit(answers[0])
        elif question and answers and pointer.on_screen:
            menu = QMenu(self)
            items = {menu.addAction(literal(_caption(question.preview(answer), "\t"))): answer for answer in answers}
            self._leave()
            picked = menu.exec(pointer.on_screen)
            menu.deleteLater()
            if picked in items and question is self._question:
                self.chosen.emit(items[picked])

    def _paint_choices(self, painter: QPainter) -> None:
        if self._question:
            colours = current_colours()
            for squares, opacity in reversed(list(zip(self._question.ranges, _RANGE_OPACITIES, strict=False))):
                marks.wash(painter, squares, colours.accent, opacity=opacity)
            self._paint_targets(painter, self._question, colours)

    def _paint_marks(self, painter: QPainter) -> None:
        colours = current_colours()
        if self._line and self._line.shot:
            marks.line(painter, *self._line.shot, colours.warning)
        if self._line and self._line.callout:
            marks.callout(painter, *self._line.callout, tone_colour(self._line.tone, colours))
        if self._question:
            self._paint_preview(painter, self._question, colours)
        if self._verdict:
            self._paint_verdict(painter, *self._verdict)

    def _paint_verdict(self, painter: QPainter, word: str, tone: Tone) -> None:
        colours = current_colours()
        band = QRectF(0, _VERDICT_TOP, self.viewport().width(), 2 * _VERDICT.size)
        painter.resetTransform()
        painter.fillRect(band, faded(colours.ground, 0.85))
        for y in (band.top(), band.bottom()):
            painter.fillRect(QRectF(0, y, band.width(), 2), faded(tone_colour(tone, colours), 1))
        _VERDICT.draw(painter, word.upper(), band.center(), tone_colour(tone, colours))

    def _paint_targets(self, painter: QPainter, question: Question, colours: Colours) -> None:
        pieces = self.shown_scene.pieces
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
        piece = self._piece_at(self._square)
        lines = [piece.name] if piece and all(preview.label != piece.name for preview in previews) else []
        lines += [litter.name for litter in self.shown_scene.litter if litter.at == self._square]
        lines += [_caption(preview, ": ") for preview in previews]
        marks.callout(painter, self._square, "\n".join([*lines, *(previews[0].details if previews else ())]))

    def _piece_at(self, square: Square) -> Piece | None:
        return next((piece for piece in reversed(self.shown_scene.pieces) if piece.at == square), None)


def _caption(preview: Preview, separator: str) -> str:
    return f"{preview.label}{separator}{preview.summary}" if preview.summary else preview.label
