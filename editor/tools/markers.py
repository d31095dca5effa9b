"""Puts markers on squares."""

from functools import reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QWidget

from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.squads import staffed
from core.script.wording import counted
from editor.document import Document, Edit
from editor.drawing import icons, marks
from editor.drawing.colours import Colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.edits.placing import add_marker
from editor.edits.things import Thing, occupied
from editor.tools.options import one_of
from editor.tools.placing import PlacingTool
from editor.tools.strokes import corners_of, floor_between, is_click
from editor.widgets.rows import side_by_side

_MOST_STARTS = 99
"""In one drag. No team has more members."""


def marker_tool(document: Document, kind: str, key: str) -> "MarkerTool":
    return (StartTool if kind == "start" else MarkerTool)(document, kind, key)


class MarkerTool(PlacingTool):
    def __init__(self, document: Document, kind: str, key: str) -> None:
        super().__init__(document)
        described = document.ruleset.marker_kinds[kind]
        self.kind, self.key, self.label = kind, key, described.label
        self.glyph = icons.marker_glyph(kind, described.icon)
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
        return self._added(self.document.mission, at)

    def colour(self, colours: Colours) -> str:
        return colours.marker(self.kind)

    def _added(self, mission: Mission, at: Square) -> Mission:
        team = self._teams.currentData() if self._teams else None
        return add_marker(mission, self.kind, at, team=team, letters=self.letters)


class StartTool(MarkerTool):
    """A drag fills a rectangle, for a large team."""

    def __init__(self, document: Document, kind: str, key: str) -> None:
        super().__init__(document, kind, key)
        self.hint = f"Click a square, or drag over several. {document.ruleset.marker_kinds[kind].meaning}"

    def aim(self, start: Pointer, end: Pointer) -> object:
        return end.square if is_click(start, end) else corners_of(start, end)

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        before = self.document.mission
        self._squares = sorted(floor_between(start, end, self.document.board.plan) - occupied(before))
        if is_click(start, end) or not self._squares:
            self._squares = []
            return super().propose(start, end)
        if len(self._squares) > _MOST_STARTS:
            raise RefusedError(f"That is more than {_MOST_STARTS} starts, which no team needs.")
        after = reduce(self._added, self._squares, before)
        added = range(len(before.board.markers), len(after.board.markers))
        return Edit(f"Place {counted(len(added), 'start')}", after, tuple(Thing("markers", index) for index in added))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if not self._squares:
            super().paint_ghost(painter, start, end, colour)
        marks.wash(painter, self._squares, colour)
        for square in self._squares if self.proposal else ():
            icons.draw_glyph(painter, self.glyph, centre_of(square), 0.65, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        whose = self._teams.currentText() if self._teams and self._teams.count() > 1 else ""
        return f"{counted(len(self._squares), 'start') if self._squares else super().note(start, end)}\n{whose}"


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
        rules = self._document.ruleset
        played = staffed(self._document.mission, rules, rules.cards)
        short = (team.id for team in played.teams if len(played.board.markers_of("start", team.id)) < len(team.members))
        if not self._anyone_first and (neediest := next(short, None)) not in (None, self._neediest) and teams[1:]:
            self._neediest = neediest
            self.setCurrentIndex(self.findData(neediest))
