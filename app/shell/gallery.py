"""The shipped missions, game by game."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from app.shell.errand import Errand
from app.shell.mission_picture import MissionPicture, shipped_mission
from app.shell.preloading import PAUSE, import_games
from campaign.format import STARTER
from core.mission.file import shipped_missions, tutorial
from core.mission.model import Mission
from core.script.wording import counted
from editor.widgets.buttons import tile_button
from editor.widgets.labels import Label, tooltip

if TYPE_CHECKING:
    from core.play.ruleset import Ruleset

_GAP, _MOST_IN_A_ROW = 10, 6
_PICTURE = QSize(230, 150)


def shipped_by_game() -> dict[str, list[Path]]:
    """By the ruleset's id."""
    return {game: list(paths) for game, paths in groupby(shipped_missions(), lambda path: path.parent.name)}


class Gallery(QWidget):
    """It sees to the loading of all the page's pictures, beginning with any `others`."""

    chosen = Signal(Path)

    def __init__(self, others: Sequence[MissionPicture]) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_GAP)
        self._shelves: list[_Shelf] = []
        row, room = QHBoxLayout(), 0
        for game, every in shipped_by_game().items():
            paths = [path for path in every if path != tutorial()]
            if len(paths) > room:
                column.addLayout(row := QHBoxLayout(), 1)
                row.setSpacing(2 * _GAP)
                room = _MOST_IN_A_ROW
            room -= len(paths)
            row.addWidget(shelf := _Shelf(game, paths), len(paths))
            shelf.chosen.connect(self.chosen)
            self._shelves.append(shelf)
        # The window answers while the games are imported, and between one picture and the next.
        self._steps: list[Callable[[], object]] = [partial(import_module, "editor.drawing.thumbnail")]
        self._steps += (each.draw for each in chain(others, *(shelf.pictures for shelf in self._shelves)))
        self._importing, self._drawing = Errand(self), QTimer(self, interval=PAUSE)
        self._importing.done.connect(self._fill_in)
        self._drawing.timeout.connect(self._take_a_step)
        self._importing.begin(_read_ahead)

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
        self._title = Label(" ", "name", wrap=False)
        tiles, column = QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self._title)
        column.addLayout(tiles, 1)
        tiles.setSpacing(_GAP)
        for path in paths:
            tiles.addWidget(self._tile(path), 1)

    def fill_in(self) -> None:
        from core.rules.registry import find_ruleset

        rules = find_ruleset(self._game)
        self._title.setText(rules.title)
        self._title.setToolTip(tooltip(rules.pitch))
        for label, mission in self._facts.items():
            label.setText(_facts(mission, rules))

    def _tile(self, path: Path) -> QPushButton:
        mission = shipped_mission(path)
        tile = tile_button(mission.title, mission.briefing, partial(self.chosen.emit, path))
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        picture, facts = MissionPicture(path, _PICTURE, held=True, flexible=True), Label(" ", "footnote", wrap=False)
        self.pictures.append(picture)
        self._facts[facts] = mission
        column = QVBoxLayout(tile)
        column.setContentsMargins(_GAP, 5, _GAP, 7)
        column.setSpacing(1)
        column.addWidget(picture, 1)
        column.addWidget(title := Label(mission.title, wrap=False))
        column.addWidget(facts)
        tile.setMinimumWidth(title.sizeHint().width() + 2 * _GAP)
        return tile


def _read_ahead() -> None:
    import_games()
    shipped_mission(STARTER)


def _facts(mission: Mission, rules: "Ruleset") -> str:
    length = counted(limit, rules.turn_word) if (limit := mission.turn_limit or rules.usual_turns) else ""
    return "  ·  ".join(filter(None, (mission.mode.capitalize(), length)))
