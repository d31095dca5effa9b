"""The Table view: one game, and the widgets that show it."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from app.shell.workspace import Menus, Workspace
from app.table.board import PlayBoard
from app.table.dashboards import DashboardList
from app.table.goals import GoalList
from app.table.log import GameLog
from app.table.playback import Playback
from app.table.prompt_bar import Choice, PromptBar
from app.table.question import Question
from app.table.tracker import Tracker
from app.table.tray import CardTray
from core.mission.model import Mission
from core.play.decisions import Answer, Decision
from core.play.game import AnyGame, Game, IllegalAnswerError
from core.play.presentation import Line, Preview, Tone
from core.play.ruleset import Ruleset
from core.play.saves import SAVE_FORMAT, read_save, write_save
from core.rules.registry import find_ruleset
from editor.widgets import dialogs
from editor.widgets.actions import Action
from editor.widgets.empty import EmptyState

_HEADLINES = {"win": "Victory", "loss": "Defeat", "draw": "A draw"}


class TableView(Workspace):
    play_requested = Signal()
    edit_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game: AnyGame | None = None
        self.question: Question | None = None
        self._path: Path | None = None
        self._unsaved = False

        self.board = PlayBoard()
        self._playback = Playback(self.board)
        self._tracker, self._bar, self._tray = Tracker(), PromptBar(), CardTray()
        self._goals, self._dashboards, self._log = GoalList(), DashboardList(), GameLog()
        self._make_actions()
        self._lay_out()

        self.board.chosen.connect(self._answer)
        self._tray.chosen.connect(self._answer)
        self._dashboards.picked.connect(self._pick_model)
        self._playback.told.connect(self._tell)
        self._playback.finished.connect(self._show_position)
        self._update_actions()

    def start(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> None:
        """Raises RefusedError if the mission cannot be played, and keeps the game that was here."""
        self._sit_down_to(Game.new(ruleset.prepare(mission), _any_seed() if seed is None else seed), None)

    def open(self, path: Path) -> None:
        saved = read_save(path, find_ruleset)
        self._sit_down_to(saved.game, path)
        self.file_used.emit(path)
        if saved.notice:
            self.show_status(saved.notice)

    def menus(self) -> Menus:
        return {"Edit": [self._undo], "View": [self._fit, self._animate], "Game": [self._usual, self._again]}

    @property
    def caption(self) -> str:
        return f"Game of {self.game.scenario.mission.title}" if self.game else ""

    @property
    def is_modified(self) -> bool:
        return self._unsaved and self.game is not None and not self.game.over

    @property
    def can_save(self) -> bool:
        return self.game is not None

    def save(self) -> bool:
        return self._save_to(self._path) if self._path else self.save_as()

    def save_as(self) -> bool:
        suggestion = self._path or Path.home() / self._file_name()
        path = dialogs.choose_file_to_save(self, "Save the game", suggestion, "Saved games", SAVE_FORMAT.suffix)
        return path is not None and self._save_to(path)

    def write_recovery(self, folder: Path) -> Path | None:
        if self.game is None or not self.is_modified:
            return None
        write_save(folder / self._file_name(), self.game)
        return folder / self._file_name()

    def release(self) -> None:
        self._playback.stop()

    def _make_actions(self) -> None:
        self._undo = Action(self, "&Undo", self._take_back, QKeySequence.StandardKey.Undo, icon="undo")
        self._usual = Action(self, "Carry &on", self._bar.take_usual, "Return", tip="Presses the highlighted button.")
        self._again = Action(self, "Play &again", self._play_again, icon="replay", tip="Starts over, with new draws.")
        self._fit = Action(self, "&Fit the board", self.board.fit, "Ctrl+0", icon="fit-to-screen-outline")
        self._animate = Action(self, "A&nimate moves", self._playback.skip, checkable=True)
        self._animate.setChecked(True)

    def _lay_out(self) -> None:
        table = QWidget()
        column = QVBoxLayout(table)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self._tracker, self.board, self._tray, self._bar):
            column.addWidget(part, stretch=part is self.board)
        play = Action(self, "Play the open mission", self.play_requested.emit)
        advice = (
            "Open or draw a mission in the Editor, then press F5 to play it here. File > Open resumes a saved game."
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(EmptyState("No game is on the table", advice, play, icon="dice-multiple-outline"))
        self._pages.addWidget(table)
        self.setCentralWidget(self._pages)
        for title, content in (("Objectives", self._goals), ("Models", self._dashboards), ("Log", self._log)):
            self.add_panel(title, content, 350)
        self.resizeDocks(self.panels, [130, 330, 300], Qt.Orientation.Vertical)

    def _sit_down_to(self, game: AnyGame, path: Path | None) -> None:
        self._path, self._unsaved = path, False
        self._pages.setCurrentIndex(1)
        self._show_game(game)
        self.board.fit()
        self.board.setFocus()

    def _show_game(self, game: AnyGame) -> None:
        self.game = game
        self._playback.stop()
        self._log.show_lines(self._lines_from(0))
        self._show_position()

    def _lines_from(self, start: int) -> list[Line]:
        assert self.game is not None
        scenario = self.game.scenario
        return [scenario.tell(event) for event in self.game.events[start:] if event.visible_to(scenario.sides[0])]

    def _answer(self, answer: Answer) -> None:
        assert self.game is not None
        told = len(self.game.events)
        self.question = None
        self.board.ask(None)
        self._tray.setEnabled(False)
        self.game.answer(answer)
        self._unsaved = True
        self._bar.ask("", "", usual=Choice(Preview("Skip"), self._playback.skip))
        self._playback.play(self._lines_from(told))
        if not self._animate.isChecked():
            self._playback.skip()
        self._update_actions()

    def _tell(self, line: Line) -> None:
        self._log.add(line)
        if line.tone is not Tone.QUIET:
            self._bar.say("", line.sentence)

    def _show_position(self) -> None:
        game = self.game
        assert game is not None
        scenario, decision = game.scenario, game.pending
        side = decision.side if isinstance(decision, Decision) else scenario.sides[0]
        presenter = scenario.presenter(game.view(side))
        scene, status = presenter.scene(), presenter.status()
        self.board.show_board(scenario.board, scene)
        self._tracker.show_status(status, scenario.mission.turn_limit)
        self._goals.show_goals(status.goals)
        actor = decision.actor if isinstance(decision, Decision) else ""
        self._dashboards.show_dashboards(status.dashboards, scenario.cards, actor)
        if isinstance(decision, Decision):
            self._ask(Question(decision, presenter, scenario.mission, scene))
        else:
            self._ask(None)
            edit = Choice(Preview("Back to the Editor"), self.edit_requested.emit)
            ending, again = scenario.tell(game.events[-1]).sentence, Choice(Preview("Play again"), self._play_again)
            self._bar.ask(_HEADLINES[game.result(side) or "draw"], ending, [again, edit])
        self._update_actions()

    def _ask(self, question: Question | None) -> None:
        assert self.game is not None
        self.question = question
        self.board.ask(question)
        self._tray.ask(question, self.game.scenario.cards)
        if question is not None:
            prompt = question.prompt
            choices = {a: Choice(question.preview(a), partial(self._answer, a)) for a in question.buttons}
            usual = choices.pop(prompt.usual) if prompt.usual else None
            self._bar.ask(prompt.title, prompt.text, list(choices.values()), usual)

    def _pick_model(self, model: str) -> None:
        """A click on a dashboard finds the model, and chooses it if that can mean only one thing."""
        answers = [a for a in self.question.decision.answers() if a.target == model] if self.question else []
        for piece in self.board.shown_scene.pieces:
            if piece.id == model:
                self.board.reveal(piece.at)
        if len(answers) == 1 and not answers[0].using:
            self._answer(answers[0])

    def _last_answer(self) -> int | None:
        replies = self.game.replies if self.game else []
        return next((n for n in reversed(range(len(replies))) if isinstance(replies[n], Answer)), None)

    def _take_back(self) -> None:
        last = self._last_answer()
        assert self.game is not None
        assert last is not None
        try:
            earlier = self.game.rewound(last)
        except IllegalAnswerError:
            self.show_status("That was played under earlier rules, so it cannot be taken back.")
        else:
            self._unsaved = True
            self._show_game(earlier)

    def _play_again(self) -> None:
        if self.game is not None and self.may_close():
            self._sit_down_to(Game.new(self.game.scenario, _any_seed()), None)

    def _save_to(self, path: Path) -> bool:
        assert self.game is not None
        write_save(path, self.game)
        self._path, self._unsaved = path, False
        self.file_used.emit(path)
        self.show_status(f"Saved the game as {path.name}.")
        self.state_changed.emit()
        return True

    def _file_name(self) -> str:
        return dialogs.file_name(self.game.scenario.mission.title if self.game else "", SAVE_FORMAT.suffix)

    def _update_actions(self) -> None:
        no_game = "" if self.game else "No game is on the table."
        self._undo.disable_because(no_game or ("Nothing has been played yet." if self._last_answer() is None else ""))
        self._usual.disable_because(no_game or ("" if self._bar.has_usual else "This needs a choice."))
        self._again.disable_because(no_game)
        self._fit.disable_because(no_game)
        self.state_changed.emit()


def _any_seed() -> int:
    return secrets.randbelow(1_000_000)
