"""The Lab view."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QSpinBox, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from app.lab.comparing import ComparisonPage
from app.lab.page import StudyPage
from app.lab.replays import replayed
from app.lab.reports import FORMATS, write_report
from app.lab.simulating import SimulationPage
from app.lab.sweeping import SweepPage
from app.lab.tuning import TuningPage
from app.printing.dialogs.runner import Runner
from app.roster.team.popups import popup
from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from core.lab.games import bots_of
from core.lab.study import Subject
from core.mission.file import MISSION_FORMAT
from core.play.bots import DEFAULT_BOT
from core.play.sitting import Sitting
from editor.document import Document
from editor.widgets import dialogs
from editor.widgets.actions import Action, action_button
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import action_icon
from editor.widgets.empty import EmptyState
from editor.widgets.labels import literal

_STEPS = 1000


class LabView(Workspace):
    replay_requested = Signal(Sitting)

    def __init__(self, settings: Settings, open_file: QAction) -> None:
        super().__init__()
        self._settings = settings
        self._subject: Subject | None = None
        self._document: Document | None = None
        self._run = Action(self, "Simulate", self._run_or_stop, "Ctrl+Return")
        self._stop = Action(self, "Stop, and keep what is in", lambda: self.page.watch.stop(), "Esc")
        self._undo = Action(self, "&Undo", partial(self._step, -1), QKeySequence.StandardKey.Undo, icon="undo")
        self._redo = Action(self, "&Redo", partial(self._step, 1), QKeySequence.StandardKey.Redo, icon="redo")
        self._checked: tuple[object, bool] = None, True
        self._exports = [
            Action(self, f"Export as {noun}…", partial(self._export, suffix)) for suffix, noun in FORMATS.items()
        ]
        self.simulation = SimulationPage(self._run)
        self.pages: list[StudyPage] = [
            self.simulation,
            ComparisonPage(self._run, lambda: self.usual_folder()),
            SweepPage(self._run),
            TuningPage(self._run),
        ]
        self._tabs, self._stack, self._whole = QTabBar(expanding=False), QStackedWidget(), QStackedWidget()
        self._bot, self._length = narrow_box("Bot"), narrow_box("How long")
        self._seed = QSpinBox(prefix="Seed ", maximum=999_999)
        self._progress, self._notice = QProgressBar(textVisible=False, maximum=_STEPS), Notice("alert-outline")
        self._replayer = Runner(self)
        self._lay_out(open_file)
        for page in self.pages:
            page.watch.changed.connect(self._follow)
            page.asked.connect(self._follow)
            page.replay_requested.connect(self._replay)
            page.applied.connect(self._after_an_edit)
        self._tabs.currentChanged.connect(self._turn)
        self._replayer.failed.connect(lambda fault: dialogs.show_error(self, "That game cannot be watched", fault))
        self._turn()

    @property
    def page(self) -> StudyPage:
        return self.pages[self._tabs.currentIndex()]

    @property
    def caption(self) -> str:
        return self._subject.title if self._subject else ""

    def take(self, subject: Subject | None, document: Document | None = None) -> None:
        """What the next run is of. Answers that are on show stay, marked as being of another version."""
        self._subject, self._document, self._checked = subject, document, (None, True)
        self._whole.setCurrentIndex(subject is not None)
        if subject:
            self._offer_bots(subject)
            for page in self.pages:
                page.take(subject, document)
        self._follow()
        self.state_changed.emit()

    def follow(self, document: Document | None) -> None:
        self.take(Subject(document.mission, document.ruleset) if document else None, document)

    def simulate(self) -> None:
        self._tabs.setCurrentIndex(0)
        self._begin()

    def menus(self) -> Menus:
        return {
            "Edit": [self._undo, self._redo],
            "Lab": [self._run, self._stop, None, *self.simulation.replays, None, *self._exports],
        }

    def release(self) -> None:
        self._replayer.cancel()
        for page in self.pages:
            page.watch.stop()

    def _lay_out(self, open_file: QAction) -> None:
        self._tabs.setAccessibleName("Questions")
        self._seed.setAccessibleName("Seed")
        self._progress.setAccessibleName("Progress")
        self._progress.setFixedHeight(3)
        for page in self.pages:
            self._tabs.addTab(page.verb)
            self._stack.addWidget(page)
        head, run = QFrame(), action_button(self._run, primary=True)
        head.setProperty("role", "head")
        row = QHBoxLayout(head)
        row.setContentsMargins(8, 6, 14, 0)
        row.addWidget(self._tabs, 1, Qt.AlignmentFlag.AlignBottom)
        export = Action(self, "Export…", self._offer_exports, icon="export")
        self._exporter = action_button(export)
        row.addWidget(action_icon(self._undo), 0, Qt.AlignmentFlag.AlignTop)
        widths = {self._bot: 160, self._length: 200, self._seed: 110, self._exporter: 100, run: 100}
        for part, width in widths.items():
            part.setFixedWidth(width)
            row.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(working := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for strip in (head, self._progress, self._notice, self._stack):
            column.addWidget(strip, stretch=strip is self._stack)
        advice = "Draw or open a mission, then press F6. Bots play it a thousand times, and say how hard it is and why."
        self._whole.addWidget(EmptyState("No mission to test", advice, open_file, icon="flask-outline"))
        self._whole.addWidget(working)
        self.setCentralWidget(self._whole)

    def _offer_bots(self, subject: Subject) -> None:
        chosen = self._bot.currentData()
        self._bot.clear()
        for name in sorted(bots_of(subject.rules), key=lambda name: name != DEFAULT_BOT):
            self._bot.addItem(f"The {name} bot", name)
        self._bot.setCurrentIndex(max(0, self._bot.findData(chosen)))

    def _turn(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self._length.clear()
        self._length.addItems(list(self.page.lengths))
        self._follow()

    def _run_or_stop(self) -> None:
        if self.page.watch.is_running:
            self.page.watch.stop()
        else:
            self._begin()

    def _begin(self) -> None:
        assert self._subject
        subject, page = replace(self._subject, bot=self._bot.currentData()), self.page
        for other in self.pages:
            other.watch.stop()
        with dialogs.reporting(self, "That cannot be run"):
            page.watch.begin(page.study(subject, page.lengths[self._length.currentText()], self._seed.value()))

    def _follow(self) -> None:
        watch, subject = self.page.watch, self._subject
        study, running = watch.study, watch.is_running
        self._run.setText("Stop" if running else self.page.verb)
        self._run.disable_because(
            "" if running else self.page.objection if subject else "Draw or open a mission first."
        )
        self._stop.disable_because("" if running else "Nothing is running.")
        self._progress.setValue(round(_STEPS * study.progress) if study and running else 0)
        for action in (*self._exports, self._exporter.defaultAction()):
            assert isinstance(action, Action)
            action.disable_because("" if study and study.games else "There is no answer yet.")
        history = self._document.history if self._document else None
        steps = (history.undoText(), history.redoText()) if history else ("", "")
        for action, verb, step in zip((self._undo, self._redo), ("Undo", "Redo"), steps, strict=True):
            action.setText(f"&{verb} {literal(step)}".strip())
            action.disable_because("" if step else f"There is nothing to {verb.lower()}.")
        if watch.fault:
            self._notice.tell(watch.fault, {})
        elif subject and not self._is_current:
            again = {} if running or self.page.objection else {"Run it again": self._begin}
            self._notice.tell(f"This answer is not for “{subject.title}” as it is now.", again)
        else:
            self._notice.hide()

    @property
    def _is_current(self) -> bool:
        """It is asked with all the news, and comparing large missions is slow."""
        if self._checked[0] is not (study := self.page.watch.study):
            self._checked = study, self._subject is None or self.page.is_about(self._subject)
        return self._checked[1]

    def _step(self, steps: int) -> None:
        assert self._document
        history = self._document.history
        news = f"Undid: {history.undoText()}." if steps < 0 else f"Redid: {history.redoText()}."
        self._document.go_to(history.index() + steps)
        self._after_an_edit(news)

    def _after_an_edit(self, news: str) -> None:
        self.follow(self._document)
        self.show_status(news)

    def _replay(self, subject: Subject, seed: int) -> None:
        self.show_status(f"Playing the game with seed {seed} again…")
        self._replayer.begin(replayed(subject, seed), self._seat)

    def _seat(self, sitting: Sitting) -> None:
        game = sitting.game
        ending = f"a {game.result(game.scenario.sides[0])} in {game.scenario.turn_word} {game.state.turn}"
        self.replay_requested.emit(sitting)
        self.show_status(f"The Lab’s game with seed {game.seed}: {ending}.")

    def _offer_exports(self) -> None:
        with popup(self._exporter) as menu:
            menu.addActions(self._exports)

    def _export(self, suffix: str) -> None:
        study, path = self.page.watch.study, self._document.path if self._document else None
        assert study
        base = dialogs.file_base(path, study.subject.mission.title, MISSION_FORMAT.suffix, self.usual_folder())
        suggestion = base.with_name(f"{base.name}-{study.kind.lower()}{suffix}")
        if path := dialogs.choose_file_to_save(self, "Export the report", suggestion, FORMATS[suffix], suffix):
            with dialogs.reporting(self, "The report could not be exported"):
                write_report(study, path, self._settings.now.printing)
                self.show_status(f"Exported the report to {path}")
