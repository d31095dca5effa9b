"""Puts terminals, markers, labels and models on squares."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from core.board.squares import Square
from core.content.cards import ModelCard
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing import icons, marks
from editor.drawing.colours import Colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.edits.placing import add_label, add_neutral, add_opposition, add_terminal
from editor.edits.things import thing_at
from editor.naming import thing_title
from editor.tools.tool import Tool


class PlacingTool(Tool):
    key = ""

    def place(self, at: Square) -> Mission:
        raise NotImplementedError

    def colour(self, colours: Colours) -> str:
        """That of what it places."""
        return colours.text

    def aim(self, start: Pointer, end: Pointer) -> object:
        return end.square

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission = self.place(end.square)
        return Edit(f"Place {self.noun}", mission, tuple(filter(None, [thing_at(mission, end.square)])))

    @property
    def noun(self) -> str:
        return self.label.lower()

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        marks.wash(painter, [end.square], colour)
        if self.proposal:
            icons.draw_glyph(painter, self.glyph, centre_of(end.square), 0.65, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        assert self.proposal
        return thing_title(self.proposal.mission, self.proposal.selection[0], self.document.ruleset)


class TerminalTool(PlacingTool):
    label, glyph, key = "Terminal", icons.TERMINAL_GLYPH, "T"
    hint = "Click a square. Then lock doors with it by dragging to them with the Link tool."

    def place(self, at: Square) -> Mission:
        return add_terminal(self.document.mission, at)

    def colour(self, colours: Colours) -> str:
        return colours.terminal(1)


class LabelTool(PlacingTool):
    label, glyph, key = "Label", "format-text", "A"
    hint = "Click anywhere, then type. A label makes no difference in play."

    def __init__(self, document: Document, rename: Callable[[object], object]) -> None:
        super().__init__(document)
        self._rename = rename

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        return Edit("Place label", *add_label(self.document.mission, "Label", end.square))

    def release(self, at: Pointer) -> str:
        """Placing it and typing its words are one step."""
        self.gesture = object()
        before, refusal = self.document.mission, super().release(at)
        if self.document.mission is not before:
            self._rename(self.gesture)
        return refusal


class ModelTool(PlacingTool):
    def __init__(self, document: Document, card: ModelCard, key: str) -> None:
        super().__init__(document)
        self.card, self.key, self.label, self.glyph = card, key, card.name, icons.card_glyph(card.icon)
        neutral = "Click a square. It belongs to nobody, until a team takes it under escort."
        self.hint = neutral if card.neutral else "Click the squares where these models start."

    @property
    def noun(self) -> str:
        return self.label

    def place(self, at: Square) -> Mission:
        return (add_neutral if self.card.neutral else add_opposition)(self.document.mission, self.card.id, at)

    def colour(self, colours: Colours) -> str:
        return colours.text if self.card.neutral else colours.opposition
