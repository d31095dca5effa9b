"""Asks which game a new mission is for, and whether to draw it or have it generated."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.shell.mission_picture import MissionPicture
from core.mission.file import shipped_missions
from core.mission.model import DEFAULT_RULESET
from core.play.ruleset import Ruleset
from core.rules.registry import RULESETS
from editor.widgets.buttons import tile_button
from editor.widgets.labels import Label, heading, muted
from editor.widgets.symbols import Symbol

_ACROSS, _OFFER_HEIGHT = 4, 60
_TILE, _PICTURE = QSize(256, 304), QSize(248, 176)


class Choice(NamedTuple):
    rules: Ruleset
    generated: bool = False


class GameChooser(QDialog):
    def __init__(self, parent: QWidget, usual: Ruleset) -> None:
        """The `usual` game has the keyboard to begin with."""
        super().__init__(parent)
        self.setWindowTitle("New mission")
        self._chosen: Choice | None = None
        self._by_key: dict[str, Ruleset] = {}
        # In the order of the Home page.
        games = sorted(RULESETS.values(), key=lambda rules: (rules.id != DEFAULT_RULESET, rules.id))
        grid = QGridLayout()
        grid.setSpacing(12)
        tiles = {rules.id: self._tile(rules, number) for number, rules in enumerate(games, 1)}
        for place, tile in enumerate(tiles.values()):
            grid.addWidget(tile, *divmod(place, _ACROSS))
        cancel = QPushButton("Cancel")
        cancel.clicked.connect(self.reject)
        foot = QHBoxLayout()
        foot.addWidget(muted("For a blank board, click a game, type its number, or use the arrows and Enter."), 1)
        foot.addWidget(cancel)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 20, 24, 18)
        column.setSpacing(16)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(Label("Which game is it for?", "title", wrap=False))
        column.addLayout(grid)
        for rules in games:
            if rules.plotter:
                column.addWidget(self._offer_to_generate(rules))
        column.addLayout(foot)
        tiles[usual.id].setFocus()

    def ask(self) -> Choice | None:
        self.exec()
        self.deleteLater()
        return self._chosen

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if rules := self._by_key.get(event.text()):
            self._choose(rules)
        else:
            super().keyPressEvent(event)

    def _tile(self, rules: Ruleset, number: int) -> QPushButton:
        tile = tile_button(rules.title, "", partial(self._choose, rules))
        tile.setAccessibleDescription(rules.pitch)
        self._by_key[str(number)] = rules
        tile.setFixedSize(_TILE)
        example = next(iter(shipped_missions(rules.id)), None)
        picture = MissionPicture(example, _PICTURE) if example else Symbol("floor-plan", 64)
        picture.setFixedSize(_PICTURE)
        title = QHBoxLayout()
        title.addWidget(heading(rules.title), 1)
        title.addWidget(Label(str(number), "key", wrap=False), alignment=Qt.AlignmentFlag.AlignTop)
        words = QVBoxLayout()
        words.setContentsMargins(12, 0, 12, 0)
        words.addLayout(title)
        words.addWidget(muted(rules.pitch))
        column = QVBoxLayout(tile)
        column.setContentsMargins(4, 8, 4, 8)
        column.addWidget(picture)
        column.addLayout(words)
        column.addStretch()
        return tile

    def _offer_to_generate(self, rules: Ruleset) -> QPushButton:
        name = f"Generate a mission for {rules.title}"
        pitch = "A building from the tiles that you own, with objectives and a briefing, tuned to a difficulty."
        tile = tile_button(name, "", partial(self._choose, rules, generated=True))
        tile.setAccessibleDescription(pitch)
        tile.setFixedHeight(_OFFER_HEIGHT)
        row = QHBoxLayout(tile)
        row.setContentsMargins(16, 0, 16, 0)
        row.setSpacing(14)
        row.addWidget(Symbol("dice-5-outline", 28, "accent"))
        row.addWidget(Label(name, "heading", wrap=False))
        row.addWidget(muted(pitch), 1)
        return tile

    def _choose(self, rules: Ruleset, *, generated: bool = False) -> None:
        self._chosen = Choice(rules, generated)
        self.accept()
