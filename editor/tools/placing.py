"""Puts terminals, markers, labels and models on squares."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QWidget

from core.board.squares import Square
from core.content.cards import ModelCard
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing import icons, marks
from editor.drawing.colours import Colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.edits.placing import add_label, add_marker, add_neutral, add_opposition, add_terminal
from editor.edits.things import thing_at
from editor.naming import thing_title
from editor.tools.options import one_of
from editor.tools.tool import Tool
from editor.widgets.rows import side_by_side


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


class MarkerTool(PlacingTool):
    def __init__(self, document: Document, kind: str, key: str) -> None:
        super().__init__(document)
        described = document.ruleset.marker_kinds[kind]
        self.kind, self.key, self.label, self.glyph = kind, key, described.label, icons.marker_glyph(kind)
        self.hint = f"Click a square. {described.meaning}"
        self.letters = True
        self._teams: QComboBox | None = None

    def make_options(self) -> QWidget | None:
        if self.kind == "token":
            return one_of({"Letters": True, "Numbers": False}, lambda letters: setattr(self, "letters", letters))
        if self.kind not in ("start", "exit"):
            return None
        self._teams = _TeamChoice(self.document, anyone_first=self.kind == "exit")
        return side_by_side(self._teams)

    def place(self, at: Square) -> Mission:
        team = self._teams.currentData() if self._teams else None
        return add_marker(self.document.mission, self.kind, at, team=team, letters=self.letters)

    def colour(self, colours: Colours) -> str:
        return colours.marker(self.kind)


class LabelTool(PlacingTool):
    label, glyph, key = "Label", "format-text", "A"
    hint = "Click anywhere, then type. A label makes no difference in play."

    def __init__(self, document: Document, rename: Callable[[], object]) -> None:
        super().__init__(document)
        self._rename = rename

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        return Edit("Place label", *add_label(self.document.mission, "Label", end.square))

    def release(self, at: Pointer) -> str:
        before, refusal = self.document.mission, super().release(at)
        if self.document.mission is not before:
            self._rename()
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


class _TeamChoice(QComboBox):
    """Shows only while there is more than one team. For starts, it moves on to the next team that lacks some."""

    def __init__(self, document: Document, *, anyone_first: bool) -> None:
        super().__init__()
        self.setAccessibleName("Team to place for")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._document, self._anyone_first = document, anyone_first
        self._offered: list[tuple[str, str | None]] = []
        self._neediest: str | None = None
        document.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        teams = self._document.mission.teams
        offered: list[tuple[str, str | None]] = [(f"For {team.title}", team.id) for team in teams if len(teams) > 1]
        offered.insert(0 if self._anyone_first else len(offered), ("For any team", None))
        if offered != self._offered:
            self._offered, self._neediest = offered, None
            self.clear()
            for label, team in offered:
                self.addItem(label, team)
            if self.parentWidget() or len(teams) < 2:
                self.setHidden(len(teams) < 2)
        board = self._document.mission.board
        short = (team.id for team in teams if len(board.markers_of("start", team.id)) < len(team.members))
        if not self._anyone_first and (neediest := next(short, None)) not in (None, self._neediest) and teams[1:]:
            self._neediest = neediest
            self.setCurrentIndex(self.findData(neediest))
