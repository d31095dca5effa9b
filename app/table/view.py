"""The Table view: the widgets that show a game, and how they are joined."""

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
from app.table.reading import Reading
from app.table.sitting import Sitting
from app.table.tracker import Tracker
from app.table.tray import CardTray
from core.mission.model import Mission
from core.play.decisions import Answer, Decision
from core.play.game import AnyGame
from core.play.presentation import Line, Preview, Tone
from core.play.ruleset import Ruleset
from core.play.save_format import SAVE_FORMAT
from core.play.saves import read_save
from core.rules.registry import find_ruleset
from editor.widgets import dialogs
from editor.widgets.actions import Action
from editor.widgets.empty import EmptyState

_VERDICTS = {"win": ("Victory", Tone.GOOD), "loss": ("Defeat", Tone.BAD), "draw": ("A draw", Tone.PLAIN)}


class TableView(Workspace):
    play_requested = Signal()
    edit_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._sitting: Sitting | None = None
        self.question: Question | None = None
        self._briefing = ""
        """Shown from the start of a game until its first answer."""

        self.board = PlayBoard()
        self._playback = Playback(self.board)
        self._tracker, self._bar, self._tray = Tracker(), PromptBar(), CardTray()
        self._reading = Reading()
        self._goals, self._dashboards, self._log = GoalList(), DashboardList(), GameLog()
        self._make_actions()
        self._lay_out()

        self.board.chosen.connect(self._answer)
        self._tray.chosen.connect(self._answer)
        self._dashboards.picked.connect(self._pick_model)
        self._playback.told.connect(self._tell)
        self._playback.finished.connect(self._show_position)
        self._update_actions()

    @property
    def sitting(self) -> Sitting:
        """For what can happen only while a game is on the table."""
        assert self._sitting is not None
        return self._sitting

    @property
    def game(self) -> AnyGame | None:
        return self._sitting.game if self._sitting else None

    def start(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> None:
        """Raises a BreachplanError if the mission cannot be played, and keeps the game that was here."""
        self._sit_down(Sitting.new(ruleset.prepare(mission), seed), mission.briefing)

    def open(self, path: Path) -> None:
        saved = read_save(path, find_ruleset)
        self._sit_down(Sitting(saved.game, saved.bots, path))
        self.file_used.emit(path)
        if saved.notice:
            self.show_status(saved.notice)

    def menus(self) -> Menus:
        return {
            "Edit": [self._undo],
            "View": [self._fit, self._animate],
            "Game": [self._usual, self._skip, self._again],
        }

    @property
    def caption(self) -> str:
        return f"Game of {self.game.scenario.mission.title}" if self.game else ""

    @property
    def is_modified(self) -> bool:
        return self._sitting is not None and self._sitting.unsaved and not self._sitting.game.over

    @property
    def can_save(self) -> bool:
        return self._sitting is not None

    def save(self) -> bool:
        return self._save_to(self.sitting.path) if self.sitting.path else self.save_as()

    def save_as(self) -> bool:
        suggestion = self.sitting.path or self.usual_folder() / self._file_name()
        path = dialogs.choose_file_to_save(self, "Save the game", suggestion, "Saved games", SAVE_FORMAT.suffix)
        return path is not None and self._save_to(path)

    def write_recovery(self, folder: Path) -> Path | None:
        if not self.is_modified:
            return None
        self.sitting.write(folder / self._file_name())
        return folder / self._file_name()

    def release(self) -> None:
        self._playback.stop()

    def _make_actions(self) -> None:
        self._undo = Action(self, "&Undo", self._take_back, QKeySequence.StandardKey.Undo, icon="undo")
        self._usual = Action(self, "Carry &on", self._bar.take_usual, "Return", tip="Presses the highlighted button.")
        self._usual.setShortcuts([QKeySequence("Return"), QKeySequence("Enter")])
        self._usual.setAutoRepeat(False)
        self._skip = Action(self, "&Skip", self._playback.skip, "Esc", tip="Jumps to the next question.")
        self._again = Action(self, "Play &again", self._play_again, icon="replay", tip="Starts over, with new draws.")
        self._fit = Action(self, "&Fit the board", self.board.fit, "Ctrl+0", icon="fit-to-screen-outline")
        self._animate = Action(self, "A&nimate moves", self._playback.skip, checkable=True)
        self._animate.setChecked(True)
        self._tracker.skip_button.setDefaultAction(self._skip)

    def _lay_out(self) -> None:
        table = QWidget()
        column = QVBoxLayout(table)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self._tracker, self.board, self._reading, self._tray, self._bar):
            column.addWidget(part, stretch=part is self.board)
        play = Action(self, "Play the open mission", self.play_requested.emit)
        advice = "Open or draw a mission in the Editor, then press F5 to play it. File > Open resumes a saved game."
        self._pages = QStackedWidget()
        self._pages.addWidget(EmptyState("No game is on the table", advice, play, icon="dice-multiple-outline"))
        self._pages.addWidget(table)
        self.setCentralWidget(self._pages)
        for title, content in (("Objectives", self._goals), ("Models", self._dashboards), ("Log", self._log)):
            self.add_panel(title, content, 350)
        self.resizeDocks(self.panels, [110, 360, 270], Qt.Orientation.Vertical)

    def _sit_down(self, sitting: Sitting, briefing: str = "") -> None:
        self._sitting, self._briefing = sitting, briefing
        self._pages.setCurrentIndex(1)
        self._show_game()
        self.board.fit()
        self.board.setFocus()

    def _show_game(self) -> None:
        self._playback.stop()
        self._log.show_lines(self.sitting.briefing() + self.sitting.lines())
        self._show_position()

    def _answer(self, answer: Answer) -> None:
        self.question, lines = None, []
        self._briefing = ""
        self.board.ask(None)
        self._tray.setEnabled(False)
        self._bar.ask("", "")
        with dialogs.reporting(self, "The game cannot go on from here"):
            lines = self.sitting.answer(answer)
        self._playback.play(lines)
        if not self._animate.isChecked():
            self._playback.skip()
        self._update_actions()

    def _tell(self, line: Line) -> None:
        self._log.add(line)
        if line.tone is not Tone.QUIET:
            self._bar.say("", line.sentence)

    def _show_position(self) -> None:
        game, side = self.sitting.game, self.sitting.side
        scenario, decision = game.scenario, game.pending
        presenter = scenario.presenter(game.view(side))
        scene, status = presenter.scene(), presenter.status()
        self.question = (
            Question(decision, presenter, scenario.mission, scene) if isinstance(decision, Decision) else None
        )
        self.board.show_board(scenario.board, scene, scenario.mission.team_ids)
        self.board.ask(self.question)
        self._tray.ask(self.question, scenario.cards)
        self._tracker.show_status(status, scenario.mission.turn_limit)
        ending, passage = self.sitting.ending, self.question.prompt.passage if self.question else ""
        heading = self.question.prompt.title if self.question and self._briefing.strip() else ""
        self._reading.show_passages([("Briefing", self._briefing), (heading, passage), ("Ending", ending)])
        self._goals.show_goals(status.goals, [note for note in status.notes if note.value != ending])
        self._dashboards.show_dashboards(
            status.dashboards, scenario.cards, self.question.decision.actor if self.question else ""
        )
        verdict = _VERDICTS.get(game.result(side) or "")
        self.board.announce(verdict)
        if self.question:
            self._ask(self.question)
        elif verdict:
            choices = [
                Choice(Preview("Play again"), self._play_again),
                Choice(Preview("Back to the Editor"), self.edit_requested.emit),
            ]
            self._bar.ask(verdict[0], scenario.tell(game.events[-1]).sentence, choices)
        self._update_actions()

    def _ask(self, question: Question) -> None:
        prompt = question.prompt
        choices = {
            answer: Choice(question.preview(answer), partial(self._answer, answer)) for answer in question.buttons
        }
        usual = choices.pop(prompt.usual) if prompt.usual else None
        self._bar.ask(prompt.title, prompt.text, list(choices.values()), usual, story=bool(prompt.passage))

    def _pick_model(self, model: str) -> None:
        """A click on a dashboard finds the model, and chooses it if the question is only which model."""
        for piece in self.board.shown_scene.pieces:
            if piece.id == model:
                self.board.reveal(piece.at)
        if self.question and not self.question.decision.actor:
            for answer in self.question.decision.answers():
                if answer.target == model:
                    self._answer(answer)

    def _take_back(self) -> None:
        if self.sitting.undo():
            self._show_game()
        else:
            self.show_status("There is nothing earlier that can be taken back.")

    def _play_again(self) -> None:
        if self.may_close():
            with dialogs.reporting(self, "The mission cannot be played"):
                scenario = self.sitting.game.scenario
                self._sit_down(Sitting.new(scenario), scenario.mission.briefing)

    def _save_to(self, path: Path) -> bool:
        self.sitting.write(path)
        self.sitting.path, self.sitting.unsaved = path, False
        self.file_used.emit(path)
        self.show_status(f"Saved the game as {path.name}.")
        self.state_changed.emit()
        return True

    def _file_name(self) -> str:
        return dialogs.file_name(self.sitting.game.scenario.mission.title, SAVE_FORMAT.suffix)

    def _update_actions(self) -> None:
        no_game = "" if self._sitting else "No game is on the table."
        self._undo.disable_because(no_game or ("" if self.sitting.can_undo else "Nothing has been played yet."))
        self._usual.disable_because(no_game or ("" if self._bar.has_usual else "There is no highlighted button."))
        self._skip.disable_because("" if self._playback.running else "Nothing is being acted out.")
        self._tracker.skip_button.setVisible(self._playback.running)
        self._again.disable_because(no_game)
        self._fit.disable_because(no_game)
        self.state_changed.emit()
