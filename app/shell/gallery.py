"""The shipped missions, a row to each game."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.shell.errand import Errand
from app.shell.mission_picture import MissionPicture, shipped_mission
from app.shell.preloading import PAUSE, import_games
from core.mission.file import shipped_missions
from core.mission.model import Mission
from core.script.wording import counted
from editor.widgets.buttons import tile_button
from editor.widgets.labels import Label, muted, section

if TYPE_CHECKING:
    from core.play.ruleset import Ruleset

_WIDTH, _GAP = 892, 10
_TILE_HEIGHT = 116
_PICTURE = QSize(140, _TILE_HEIGHT - 8)
_LONGEST_BRIEFING = 135


def shipped_by_game() -> dict[str, list[Path]]:
    """By the ruleset's id."""
    return {game: list(paths) for game, paths in groupby(shipped_missions(), lambda path: path.parent.name)}


class Gallery(QWidget):
    chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_GAP)
        column.addWidget(section("Start from a ready-made mission"))
        self._shelves = [_Shelf(game, paths) for game, paths in shipped_by_game().items()]
        for shelf in self._shelves:
            column.addWidget(shelf)
            shelf.chosen.connect(self.chosen)
        column.addStretch()
        # The window answers while the games are imported, and between one picture and the next.
        self._steps: list[Callable[[], object]] = [partial(import_module, "editor.drawing.thumbnail")]
        self._steps += (picture.draw for shelf in self._shelves for picture in shelf.pictures)
        self._importing, self._drawing = Errand(self), QTimer(self, interval=PAUSE)
        self._importing.done.connect(self._fill_in)
        self._drawing.timeout.connect(self._take_a_step)
        self._importing.begin(import_games)

    def stop(self) -> None:
        self._importing.conclude()
        self._drawing.stop()

    def finish(self) -> None:
        """Does at once whatever is left."""
        self._importing.conclude()
        while self._steps:
            self._take_a_step()

    def _fill_in(self) -> None:
        for shelf in self._shelves:
            shelf.fill_in()
        self._drawing.start()

    def _take_a_step(self) -> None:
        if self._steps:
            self._steps.pop(0)()
        else:
            self._drawing.stop()


class _Shelf(QWidget):
    """The games are slow to load, so what only they know is filled in later."""

    chosen = Signal(Path)

    def __init__(self, game: str, paths: list[Path]) -> None:
        super().__init__()
        self._game, self._facts = game, dict[Label, Mission]()
        self.pictures: list[MissionPicture] = []
        self._title, self._pitch = Label(" ", "heading", wrap=False), Label(role="muted", wrap=False)
        self._pitch.setMinimumWidth(1)
        self.setFixedWidth(_WIDTH)
        head, tiles, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for line in (head, tiles):
            line.setSpacing(_GAP)
            column.addLayout(line)
        head.addWidget(self._title)
        head.addWidget(self._pitch, 1)
        width = (_WIDTH - _GAP * (len(paths) - 1)) // len(paths)
        for path in paths:
            tiles.addWidget(self._tile(path, width, with_briefing=len(paths) < 3))

    def fill_in(self) -> None:
        from core.rules.registry import find_ruleset

        rules = find_ruleset(self._game)
        self._title.setText(rules.title)
        room = _WIDTH - _GAP - self._title.sizeHint().width()
        self._pitch.setText(self._pitch.fontMetrics().elidedText(rules.pitch, Qt.TextElideMode.ElideRight, room))
        for label, mission in self._facts.items():
            label.setText(_facts(mission, rules))

    def _tile(self, path: Path, width: int, *, with_briefing: bool) -> QPushButton:
        mission = shipped_mission(path)
        tile = tile_button(mission.title, mission.briefing, partial(self.chosen.emit, path))
        tile.setFixedSize(width, _TILE_HEIGHT)
        picture = MissionPicture(path, _PICTURE, held=True)
        self.pictures.append(picture)
        facts = muted()
        self._facts[facts] = mission
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(Label(mission.title, "name"))
        words.addWidget(facts)
        if with_briefing:
            words.addSpacing(3)
            words.addWidget(Label(shorten(mission.briefing, _LONGEST_BRIEFING, placeholder="…"), "footnote"))
        words.addStretch()
        row = QHBoxLayout(tile)
        row.setContentsMargins(4, 4, 8, 4)
        row.setSpacing(8)
        row.addWidget(picture)
        row.addLayout(words, 1)
        return tile


def _facts(mission: Mission, rules: "Ruleset") -> str:
    length = counted(limit, rules.turn_word) if (limit := mission.turn_limit or rules.usual_turns) else ""
    return "  ·  ".join(filter(None, (mission.mode.capitalize(), length)))
