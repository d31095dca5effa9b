"""The one lifecycle that all tools share: hover, press, drag, release or cancel."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.board.squares import Edge
from core.files.errors import RefusedError
from editor.document import Document, Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.edits.removing import losses


class Tool:
    """A tool says what a gesture would do, and that same answer is first previewed and then applied."""

    label: str
    glyph: str
    key: str
    hint: str
    cursor = Qt.CursorShape.CrossCursor
    once = False
    """Whether it is put down as soon as the mission changes."""
    gesture: object = None
    """If its next edit is only the start of a step, as for `Document.push`."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.start: Pointer | None = None
        """Where the button went down, while it is held."""
        self.pointer: Pointer | None = None
        self.proposal: Edit | None = None
        self.refusal = ""
        self.trail: list[Pointer] = []
        """Everywhere that the pointer has been since the button went down."""
        self._aim: object = None

    def aim(self, start: Pointer, end: Pointer) -> object:
        """All that `propose` takes from the pointer, so that it is not asked again for each pixel. None if unknown."""
        return None

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        """What a drag between these would do; for a click they are the same. May raise `RefusedError`."""
        return None

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        raise NotImplementedError

    def note(self, start: Pointer, end: Pointer) -> str:
        """What to say beside the ghost."""
        return ""

    def stops_at(self, edge: Edge) -> bool:
        """Whether the caret should rest on this line between two squares."""
        return False

    def make_options(self) -> QWidget | None:
        """A control to show beside the hint."""
        return None

    def hover(self, at: Pointer | None) -> None:
        """The pointer has moved, with the button held or not; or with None, it has left the board."""
        self.pointer = at
        self.trail += [at] if at and self.start else []
        aim = at and self.aim(self.start or at, at)
        if aim is not None and aim == self._aim:
            return
        self._aim, self.proposal, self.refusal = aim, None, ""
        if at is not None:
            try:
                self.proposal = self.propose(self.start or at, at)
            except RefusedError as refusal:
                self.refusal = str(refusal)

    def press(self, at: Pointer) -> None:
        self.start, self.trail, self._aim = at, [], None
        self.hover(at)

    def double_click(self, at: Pointer) -> None:
        """Comes in place of the second press."""
        self.press(at)

    def release(self, at: Pointer) -> str:
        """Ends the gesture, and returns the reason if it was refused."""
        if self.start is None:
            return ""
        self.hover(at)
        proposal, refusal = self.proposal, self.refusal
        self.cancel()
        if proposal:
            self.document.push(proposal, self.gesture)
        return refusal

    def cancel(self) -> None:
        self.start, self.trail = None, []
        self.hover(None)

    def losses(self) -> str:
        """A line for a note, if the proposal would take anything away."""
        lost = self.proposal and losses(self.document.mission, self.proposal.mission)
        return f"Loses {lost}" if lost else ""

    def paint(self, painter: QPainter) -> None:
        if self.pointer is None:
            return
        colours = current_colours()
        start, end = self.start or self.pointer, self.pointer
        # Merely passing over a place where the tool cannot work is no mistake, so it gets no red.
        colour = colours.accent if not self.refusal else colours.danger if self.start else colours.muted
        self.paint_ghost(painter, start, end, colour)
        if words := (self.refusal if self.start else "") if self.refusal else self.note(start, end):
            marks.callout(painter, QPointF(end.position), words, colour)
