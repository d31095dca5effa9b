"""The first page: a new mission, the shipped ones, and recent files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout

from app.shell.about import NOTICE
from app.shell.gallery import Gallery
from app.shell.moments import moment
from app.shell.settings import Settings
from app.shell.views import view_for
from app.shell.workspace import Workspace
from app.table.keeping.cupboard import Cupboard
from editor.widgets.actions import action_button
from editor.widgets.buttons import quiet_button, tile_button
from editor.widgets.labels import Label, body, muted, section
from editor.widgets.rows import side_by_side
from editor.widgets.symbols import Symbol

_SIDE_WIDTH = 300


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
        side.addWidget(body("Choose a skirmish game, draw a mission, hire a team, play it and print it."))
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
        grid.setContentsMargins(24, 14, 24, 8)
        grid.addLayout(side, 1, 1)
        self._gallery = QVBoxLayout()
        grid.addLayout(self._gallery, 1, 3)
        notice = muted(NOTICE)
        notice.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(notice, 2, 1, 1, 3)
        grid.setColumnMinimumWidth(1, _SIDE_WIDTH)
        grid.setColumnMinimumWidth(2, 32)
        for outer_row, outer_column in ((0, 0), (2, 4)):
            grid.setRowStretch(outer_row, 1)
            grid.setColumnStretch(outer_column, 1)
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
        if not self._gallery.count():
            self._gallery.addWidget(gallery := Gallery())
            gallery.chosen.connect(self.file_chosen)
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

    def _recent_tile(self, path: Path, name: str, detail: str, tip: str) -> QPushButton:
        tile = tile_button(name, tip, partial(self.file_chosen.emit, path))
        tile.setFixedSize(_SIDE_WIDTH, 46)
        grid = QGridLayout(tile)
        grid.setContentsMargins(12, 5, 12, 5)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(Symbol(view_for(path).glyph, 22), 0, 0, 2, 1)
        for line, (text, role) in enumerate(((name, ""), (detail, "muted"))):
            shortened = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _SIDE_WIDTH - 64)
            grid.addWidget(Label(shortened, role, wrap=False), line, 1)
        return tile
