"""Shows what another tool's map would become, before it becomes a mission."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from app.maps.canvas import PreviewCanvas
from app.maps.loading import Loaded, load
from app.maps.options import Options
from core.board.board import Board
from core.interchange.foreign import Conversion
from core.interchange.games import for_game
from core.interchange.report import Fate, summary
from core.mission.model import DEFAULT_RULESET, Mission
from core.rules.registry import RULESETS
from editor.drawing.icons import icon
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import icon_button
from editor.widgets.dialogs import reporting
from editor.widgets.labels import Label, body, heading, muted, section
from editor.widgets.rows import refill

_SIZE = QSize(1180, 680)
_SIDE = 340
_GLYPHS = {Fate.APPROXIMATED: "approximately-equal", Fate.DROPPED: "close", Fate.NOTED: "information-outline"}


def import_map(parent: QWidget, path: Path, game: str = DEFAULT_RULESET) -> Mission | None:
    """None if the user thinks better of it, or if the file cannot be read, which they are told.

    It offers the game that the map names, or else `game`.
    """
    with reporting(parent, "The map could not be imported"):
        if loaded := load(parent, path):
            preview = Preview(
                parent, path, loaded, loaded.foreign.ruleset if loaded.foreign.ruleset in RULESETS else game
            )
            accepted = preview.exec()
            preview.deleteLater()
            return preview.mission if accepted else None
    return None


class Preview(QDialog):
    def __init__(self, parent: QWidget, path: Path, loaded: Loaded, game: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import a map")
        self._foreign = foreign = loaded.foreign
        self.mission = loaded.conversion.mission
        self._canvas, self._options = PreviewCanvas(foreign), Options(foreign, loaded.choices)
        self._summary, self._report = Label(wrap=False), QVBoxLayout()
        self._lines: list[QWidget] = []
        self._converted, self._game = loaded.conversion, narrow_box("Game")
        for ruleset in RULESETS.values():
            self._game.addItem(ruleset.title, ruleset.id)
        self._game.setCurrentIndex(max(0, self._game.findData(game)))
        self._import = QPushButton("Import", default=True)
        middle = QHBoxLayout()
        middle.addWidget(self._canvas, 1)
        middle.addWidget(self._side())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._head(f"{path.name}  ·  {foreign.tool}  ·  {foreign.columns}×{foreign.rows} squares"))
        column.addLayout(middle, 1)
        column.addWidget(self._foot())
        self._canvas.region_clicked.connect(self._options.toggle_region)
        self._options.changed.connect(lambda: self._show(foreign.convert(self._options.choices)))
        self._game.currentIndexChanged.connect(lambda: self._show(self._converted))
        self._show(loaded.conversion)
        self._import.setFocus()
        self.resize(_SIZE.boundedTo(self.screen().availableSize().expandedTo(QSize(900, 560)) * 0.95))

    def _head(self, facts: str) -> QWidget:
        head, words = _frame("head"), QVBoxLayout()
        words.setSpacing(2)
        for label in (heading(" ".join(self.mission.title.split())[:120]), muted(facts)):
            label.setWordWrap(False)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            words.addWidget(label)
        row = QHBoxLayout(head)
        row.setContentsMargins(20, 12, 16, 12)
        row.addLayout(words, 1)
        row.addWidget(icon_button("Zoom out", "magnify-minus-outline", self._canvas.zoom_out))
        row.addWidget(icon_button("Zoom in", "magnify-plus-outline", self._canvas.zoom_in))
        row.addWidget(icon_button("Show the whole map", "fit-to-screen-outline", self._canvas.fit))
        return head

    def _side(self) -> QWidget:
        page = _frame("panel")
        column = QVBoxLayout(page)
        column.setContentsMargins(18, 16, 18, 16)
        column.setSpacing(0)
        self._report.setSpacing(8)
        column.addWidget(section("Game"))
        column.addSpacing(8)
        column.addWidget(self._game)
        column.addSpacing(16)
        column.addWidget(self._options)
        column.addLayout(self._report)
        column.addStretch()
        side = QScrollArea(widgetResizable=True)
        side.setAccessibleName("Report")
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setFixedWidth(_SIDE)
        side.setWidget(page)
        return side

    def _foot(self) -> QWidget:
        foot, cancel = _frame("bar"), QPushButton("Cancel", autoDefault=False)
        cancel.clicked.connect(self.reject)
        self._import.setProperty("role", "primary")
        self._import.clicked.connect(self.accept)
        row = QHBoxLayout(foot)
        row.setContentsMargins(20, 12, 18, 12)
        row.setSpacing(8)
        row.addWidget(self._summary, 1)
        row.addWidget(cancel)
        row.addWidget(self._import)
        return foot

    def _show(self, converted: Conversion) -> None:
        self._converted, rules = converted, RULESETS[self._game.currentData()]
        conversion = for_game(converted, rules)
        self.mission = conversion.mission
        board = Board(self.mission.board)
        self._canvas.show_result(board, self.mission.team_ids, rules)
        has_floor = bool(board.plan.tile_at)
        self._import.setEnabled(has_floor)
        self._summary.setText(
            summary(board.plan) if has_floor else "No square is floor, so there is nothing to import."
        )
        self._summary.set_role("" if has_floor else "warning")
        lines: list[QWidget] = []
        for fate, messages in conversion.report.sections().items():
            title = section(fate.heading)
            title.setContentsMargins(0, 8 if lines else 0, 0, 0)
            lines += [title, *(_remark(fate, message) for message in messages)]
        lines = lines or [Label("Nothing had to be changed or left out.", "good")]
        refill(self._report, self._lines, lines)
        self._lines = lines


def _frame(role: str) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    return frame


def _remark(fate: Fate, message: str) -> QWidget:
    line, mark, words = QWidget(), Label(wrap=False), body(message)
    mark.setPixmap(icon(_GLYPHS[fate]).pixmap(QSize(16, 16), line.devicePixelRatioF()))
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(8)
    row.addWidget(mark, 0, Qt.AlignmentFlag.AlignTop)
    row.addWidget(words, 1)
    return line
