"""Puts terminals, markers and opposition on squares."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QWidget

from core.board.squares import Square
from core.content.cards import ModelCard
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing import icons, marks
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.edits.placing import add_marker, add_opposition, add_terminal
from editor.edits.things import thing_at
from editor.naming import thing_title
from editor.tools.tool import Tool


class _PlacingTool(Tool):
    def place(self, at: Square) -> Mission:
        raise NotImplementedError

    def ghost_glyph(self) -> str:
        return self.glyph

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission = self.place(end.square)
        return Edit(f"Place {self.label.lower()}", mission, tuple(filter(None, [thing_at(mission, end.square)])))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        marks.wash(painter, [end.square], colour)
        if self.proposal:
            icons.draw_glyph(painter, self.ghost_glyph(), centre_of(end.square), 0.65, colour)


class TerminalTool(_PlacingTool):
    label, glyph, key = "Terminal", icons.TERMINAL_GLYPH, "T"
    hint = "Click a square. To lock a door with it, select the door and choose this terminal."

    def place(self, at: Square) -> Mission:
        return add_terminal(self.document.mission, at)

    def note(self, start: Pointer, end: Pointer) -> str:
        assert self.proposal
        assert self.proposal.selection
        return thing_title(self.proposal.mission, self.proposal.selection[0], self.document.ruleset)


class MarkerTool(_PlacingTool):
    def __init__(self, document: Document, kind: str, key: str) -> None:
        super().__init__(document)
        described = document.ruleset.marker_kinds[kind]
        self.kind, self.key, self.label, self.glyph = kind, key, described.label, icons.marker_glyph(kind)
        self.hint = f"Click a square. {described.meaning}"

    def place(self, at: Square) -> Mission:
        return add_marker(self.document.mission, self.kind, at)


class OppositionTool(_PlacingTool):
    label, glyph, key = "Opposition", icons.card_glyph("agent"), "P"
    hint = "Choose a card, then click the squares where its models start."

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._cards = [card for card in document.ruleset.cards.of(ModelCard) if card.opposition]
        self._card = self._cards[0]

    def make_options(self) -> QWidget:
        box = QComboBox()
        box.setAccessibleName("Card to place")
        for card in self._cards:
            box.addItem(icons.icon(icons.card_glyph(card.icon)), card.name)
        box.activated.connect(self._choose)
        return box

    def place(self, at: Square) -> Mission:
        return add_opposition(self.document.mission, self._card.id, at)

    def ghost_glyph(self) -> str:
        return icons.card_glyph(self._card.icon)

    def _choose(self, index: int) -> None:
        self._card = self._cards[index]
