"""The first page: a new mission, the shipped ones, and recent files."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from app.shell.about import NOTICE
from app.shell.moments import moment
from app.shell.settings import Settings
from app.shell.views import view_for
from app.shell.workspace import Workspace
from app.table.keeping.cupboard import Cupboard
from core.mission.file import read_mission, shipped_missions
from core.script.wording import counted
from editor.drawing.colours import current_colours
from editor.widgets.actions import action_button
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label, body, heading, muted, section, tooltip
from editor.widgets.rows import side_by_side
from editor.widgets.symbols import Symbol

_GALLERY_WIDTH = 640
_SIDE_WIDTH = 320
_GAP = 16


class WelcomePage(Workspace):
    file_chosen = Signal(Path)

    def __init__(self, settings: Settings, new: QAction, open_file: QAction, campaigns: QAction) -> None:
        super().__init__()
        self._settings = settings
        self._recent = QVBoxLayout()
        self._recent.setSpacing(6)
        buttons = QHBoxLayout()
        for action in (new, open_file):
            buttons.addWidget(action_button(action, primary=action is new))
        buttons.addStretch()
        side = QVBoxLayout()
        side.setSpacing(8)
        side.addWidget(Label("Breachplan", "title"))
        side.addWidget(body("Draw a mission for Human Interface, hire a team, play it and print it."))
        side.addSpacing(10)
        side.addLayout(buttons)
        to_campaigns = quiet_button("Start or design a campaign", "account-group-outline", campaigns.trigger)
        side.addWidget(side_by_side(to_campaigns, flush_left=True))
        side.addSpacing(14)
        side.addLayout(self._recent)
        side.addStretch()

        page = QFrame()
        page.setProperty("role", "ground")
        grid = QGridLayout(page)
        grid.setContentsMargins(24, 24, 24, 16)
        grid.addLayout(side, 1, 1)
        self._gallery = QGridLayout()
        grid.addLayout(self._gallery, 1, 3)
        notice = muted(NOTICE)
        notice.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(notice, 2, 1, 1, 3)
        grid.setColumnMinimumWidth(1, _SIDE_WIDTH)
        grid.setColumnMinimumWidth(2, 40)
        for outer_row, outer_column in ((0, 0), (2, 4)):
            grid.setRowStretch(outer_row, 1)
            grid.setColumnStretch(outer_column, 1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(page)
        self.setCentralWidget(scroller)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def showEvent(self, event: QShowEvent) -> None:
        # A start that goes straight to a file has no use for the gallery.
        if not self._gallery.count():
            self._fill_gallery()
        while item := self._recent.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for game in Cupboard(self._settings.games_folder).latest(1):
            if game.summary and not game.is_over:
                facts = f"{game.summary.progress}  ·  {moment(game.when)}"
                self._recent.addWidget(section("Your last game"))
                self._recent.addWidget(self._recent_tile(game.path, f"Resume {game.title}", facts, facts))
                self._recent.addSpacing(12)
        self._recent.addWidget(section("Recent files"))
        paths = self._settings.recent_files
        for path in paths:
            self._recent.addWidget(self._recent_tile(path, path.name, str(path.parent), str(path)))
        if not paths:
            self._recent.addWidget(
                muted("What you open or save is listed here. You can also drop a file on the window.")
            )

    def _fill_gallery(self) -> None:
        paths = shipped_missions()
        across = min(len(paths), 2)
        width = (_GALLERY_WIDTH - _GAP * (across - 1)) // across
        gallery = self._gallery
        gallery.setSpacing(_GAP)
        gallery.addWidget(section("Start from a ready-made mission"), 0, 0, 1, across)
        for number, path in enumerate(paths):
            picture = _Picture(path, QSize(width - 2, width * 2 // 3))
            mission = picture.mission
            facts = [counted(len(mission.board.tiles), "tile"), counted(len(mission.objectives), "objective")]
            facts += [counted(mission.turn_limit, "turn")] if mission.turn_limit else []
            tile = self._tile(path, mission.title, mission.briefing, QSize(width, picture.height() + 70))
            column = QVBoxLayout(tile)
            column.setContentsMargins(1, 8, 1, 12)
            column.setSpacing(2)
            column.addWidget(picture)
            for label in (heading(mission.title), muted("  ·  ".join(facts))):
                label.setIndent(16)
                column.addWidget(label)
            gallery.addWidget(tile, 1 + number // across, number % across)
        gallery.setRowStretch(gallery.rowCount(), 1)

    def _recent_tile(self, path: Path, name: str, detail: str, tip: str) -> QPushButton:
        tile = self._tile(path, name, tip, QSize(_SIDE_WIDTH, 46))
        grid = QGridLayout(tile)
        grid.setContentsMargins(12, 5, 12, 5)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(Symbol(view_for(path).glyph, 22), 0, 0, 2, 1)
        for line, (text, role) in enumerate(((name, ""), (detail, "muted"))):
            shortened = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _SIDE_WIDTH - 64)
            grid.addWidget(Label(shortened, role, wrap=False), line, 1)
        return tile

    def _tile(self, path: Path, name: str, tip: str, size: QSize) -> QPushButton:
        tile = QPushButton()
        tile.setAccessibleName(name)
        tile.setToolTip(tooltip(tip))
        tile.setProperty("role", "tile")
        tile.setCursor(Qt.CursorShape.PointingHandCursor)
        tile.setFixedSize(size)
        tile.clicked.connect(partial(self._choose, path))
        return tile

    def _choose(self, path: Path, _checked: bool = False) -> None:
        self.file_chosen.emit(path)


class _Picture(QWidget):
    """Drawn just after it is first seen, so that the window need not wait, and again when the theme changes."""

    def __init__(self, path: Path, size: QSize) -> None:
        super().__init__()
        self.mission = read_mission(path)
        self._drawn = QPixmap()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._draw)
        self.setFixedSize(size)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._drawn = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn.size() != self._pixels:
            self._soon.start()
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._drawn)

    @property
    def _pixels(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def _draw(self) -> None:
        from core.rules.registry import find_ruleset
        from editor.drawing.thumbnail import thumbnail

        cards = find_ruleset(self.mission.ruleset).cards
        colours = replace(current_colours(), ground=current_colours().panel)
        self._drawn = QPixmap.fromImage(thumbnail(self.mission, cards, self._pixels, colours))
        self.update()
