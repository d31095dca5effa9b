"""The first page: where to begin, the shipped missions, and recent files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from app.shell.about import NOTICE
from app.shell.beginnings import Beginnings
from app.shell.dates import day_and_time
from app.shell.gallery import Gallery
from app.shell.settings import Settings
from app.shell.views import view_for
from app.shell.workspace import Workspace
from app.table.keeping.cupboard import Cupboard
from editor.widgets.actions import action_button
from editor.widgets.buttons import tile_button
from editor.widgets.labels import Label, body, muted, section
from editor.widgets.rows import side_by_side
from editor.widgets.symbols import Symbol

_SIDE_WIDTH, _NARROWEST = 250, 900
_LARGEST = QSize(1640, 900)


class WelcomePage(Workspace):
    file_chosen = Signal(Path)

    def __init__(self, settings: Settings, open_file: QAction, beginnings: tuple[QAction, QAction, QAction]) -> None:
        """`beginnings` play the tutorial, start the campaign and make a mission."""
        super().__init__()
        self._settings, self._beginnings = settings, beginnings
        self._recent, self._main = QVBoxLayout(), QVBoxLayout()
        self._recent.setSpacing(6)
        self._main.setSpacing(8)
        side = QVBoxLayout(margin := QWidget())
        margin.setFixedWidth(_SIDE_WIDTH)
        side.setContentsMargins(0, 0, 0, 0)
        side.setSpacing(8)
        side.addWidget(Label("Breachplan", "title"))
        side.addWidget(body("Draw a skirmish mission, hire a team, play it and print it."))
        side.addSpacing(4)
        side.addWidget(side_by_side(action_button(open_file), flush_left=True))
        side.addSpacing(10)
        side.addLayout(self._recent)
        side.addStretch()

        grid = QGridLayout(sheet := QWidget())
        sheet.setMaximumSize(_LARGEST)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(28)
        grid.setVerticalSpacing(10)
        grid.addWidget(margin, 0, 0)
        grid.addLayout(self._main, 0, 1)
        notice = Label(NOTICE, "footnote", wrap=False)
        grid.addWidget(notice, 1, 0, 1, 2, Qt.AlignmentFlag.AlignHCenter)
        grid.setRowStretch(0, 1)
        page = QFrame()
        page.setProperty("role", "ground")
        QHBoxLayout(page).addWidget(sheet)
        page.setContentsMargins(16, 10, 16, 0)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(page)
        self.setCentralWidget(scroller)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def finish_loading(self) -> None:
        if gallery := self.findChild(Gallery):
            gallery.finish()

    def release(self) -> None:
        if gallery := self.findChild(Gallery):
            gallery.stop()

    def showEvent(self, event: QShowEvent) -> None:
        # A start that goes straight to a file has no use for the gallery.
        if not self._main.count():
            self._lay_out_pictures()
        while item := self._recent.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for game in Cupboard(self._settings.games_folder).latest(1):
            if game.summary and not game.is_over:
                facts = f"{game.summary.progress}  ·  {day_and_time(game.when)}"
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

    def _lay_out_pictures(self) -> None:
        beginnings = Beginnings(*self._beginnings)
        gallery = Gallery(beginnings.pictures)
        gallery.chosen.connect(self.file_chosen)
        beginnings.setMinimumSize(_NARROWEST, 190)
        gallery.setMinimumHeight(290)
        self._main.addWidget(beginnings, 2)
        self._main.addSpacing(10)
        self._main.addWidget(section("Or open a ready-made mission"))
        self._main.addWidget(gallery, 3)

    def _recent_tile(self, path: Path, name: str, detail: str, tip: str) -> QPushButton:
        tile = tile_button(name, tip, partial(self.file_chosen.emit, path))
        tile.setFixedSize(_SIDE_WIDTH, 44)
        grid = QGridLayout(tile)
        grid.setContentsMargins(12, 5, 12, 5)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(Symbol(view_for(path).glyph, 22), 0, 0, 2, 1)
        for line, (text, role) in enumerate(((name, ""), (detail, "muted"))):
            shortened = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _SIDE_WIDTH - 64)
            grid.addWidget(Label(shortened, role, wrap=False), line, 1)
        return tile
