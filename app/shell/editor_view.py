"""The mission editor as a view on the rail, with its files."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.lab.estimate import Estimate
from app.shell.drafts.disk import DiskWatch
from app.shell.drafts.opening import open_copy, open_draft, restore_draft
from app.shell.drafts.origins import Courier, file_behind
from app.shell.drafts.saving import Saving
from app.shell.drafts.tabs import DraftTabs
from app.shell.notice import Notice
from app.shell.recovery.autosave import Autosave
from app.shell.recovery.copies import Copy
from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from core.files.places import same_file
from core.lab.study import Subject
from core.mission.file import shipped_missions
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset
from editor.draft import Draft
from editor.edits.notes import Notes
from editor.edits.whole import new_mission
from editor.mission_editor import MissionEditor
from editor.notes.panel import NotesPanel
from editor.widgets import dialogs
from editor.widgets.actions import Action

_NOTES_HEIGHT = 240


class EditorView(Workspace):
    trial_requested = Signal(Mission)

    def __init__(self, settings: Settings, new: QAction, play: QAction) -> None:
        super().__init__()
        self._settings = settings
        self._editor = MissionEditor(settings.usual_game, play)
        self.document = self._editor.document
        self.autosave = Autosave(self.document, settings.recovery_folder, self)
        self.courier = Courier(self.document)
        self._autosave_notice = Notice("content-save-alert-outline")
        self._saving = Saving(self, self.document, settings.versions_folder)
        self._disk = DiskWatch(self.document, self.save, self)
        self.estimate = Estimate(self._playable, with_verdict=True)
        self.addToolBar(self._editor.toolbar)
        self.setCentralWidget(self._lay_out_stage(new))
        self.setFocusProxy(self._editor.board)
        self.add_panel("Parts", self._editor.shelf, 216, left=True)
        self._notes = self.add_panel("Notes", NotesPanel(self.document), 216, left=True)
        self._notes.setMinimumHeight(_NOTES_HEIGHT)
        self._details = self.add_panel("Details", self._editor.details)
        self._problems = self.add_panel("Problems", self._editor.problems)
        # Rows wrap, so they can be measured only once they are laid out.
        self._refit = QTimer(self, singleShot=True, interval=0)
        self._refit.timeout.connect(self._fit_problems)
        self._editor.problems.refilled.connect(self._refit.start)
        self._editor.said.connect(self.status_requested)
        self._editor.trial_requested.connect(self.trial_requested)
        self._editor.restocked.connect(self.menus_changed)
        self._make_actions()
        self.autosave.fault_changed.connect(self._tell_of_autosave)
        self.document.drafts_changed.connect(self._follow_drafts)
        self.document.loaded.connect(self._follow_front)
        self.document.changed.connect(self._follow_notes)
        self.document.changed.connect(self.estimate.invalidate)
        self._follow_notes()
        self._follow_drafts()
        self._follow_versions()

    def menus(self) -> Menus:
        menus = dict(self._editor.menus())
        menus["File"] = [self._versions, self._close, None, *menus.get("File", ())]
        menus["View"] = [self._next, self._previous, None, *menus.get("View", ())]
        return menus

    @property
    def caption(self) -> str:
        return self.document.draft.name

    @property
    def is_modified(self) -> bool:
        return any(draft.is_modified for draft in self.document.drafts)

    @property
    def caption_is_modified(self) -> bool:
        return self.document.is_modified

    @property
    def can_save(self) -> bool:
        return True

    def new(self, ruleset: Ruleset) -> None:
        self.document.load(new_mission(ruleset), ruleset)

    def open(self, path: Path) -> None:
        """Raises `BreachplanError` if it cannot be read."""
        if self._settings.is_kept_copy(path) or any(same_file(path, each) for each in shipped_missions()):
            open_copy(self.document, path)
            self.show_status(f"This is your own copy of {self.document.draft.title}. Press F5 to play it.")
        else:
            open_draft(self.document, path)
            self.file_used.emit(path)

    def adopt(self, mission: Mission, ruleset: Ruleset) -> None:
        """As work that has no file yet."""
        self.document.load(mission, ruleset)
        self.document.mark_differing("")

    def restore(self, copy: Copy) -> None:
        """Raises `BreachplanError` if it cannot be read."""
        restore_draft(self.document, copy)
        self.autosave.adopt(self.document.draft, copy)
        self.show_status(f"Restored your unsaved work on “{self.document.draft.title}”.")

    def show_mission_of(self, played: Mission, notes: Notes) -> None:
        """The open draft that a game came from, or else the recent file, or else the game's own copy."""
        draft = self.courier.deliver(played, notes)
        if draft is None and (path := file_behind(self._settings.recent_files, played)):
            self.open(path)
            draft = self.courier.deliver(played, notes)
        if draft:
            self.document.bring_to_front(draft)
        else:
            self.document.load(played, find_ruleset(played.ruleset))
            self.courier.deliver(played, notes)
            self.show_status(f"This is the game’s own copy of {self.document.draft.title}.")

    def save(self) -> bool:
        return self._after_saving(self._saving.save())

    def save_as(self) -> bool:
        return self._after_saving(self._saving.save_as())

    def may_close(self) -> bool:
        return all(self._may_close_draft(draft) for draft in list(self.document.drafts))

    def showEvent(self, event: QShowEvent) -> None:
        self._refit.start()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit.start()
        super().resizeEvent(event)

    def release(self) -> None:
        self._disk.stop()
        self.autosave.stop(discard=False)

    def _lay_out_stage(self, new: QAction) -> QWidget:
        tabs = DraftTabs(self.document, new)
        tabs.close_requested.connect(self._close_draft)
        column = QVBoxLayout(stage := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(tabs)
        for strip in (self._disk.notice, self._autosave_notice):
            column.addWidget(strip)
        column.addWidget(self._editor.stage, 1)
        self._editor.stage.setCornerWidget(self.estimate, Qt.Corner.BottomRightCorner)
        return stage

    def _playable(self) -> Subject | None:
        document = self.document
        return (
            None
            if any(problem.is_error for problem in document.problems)
            else Subject(document.mission, document.ruleset)
        )

    def _make_actions(self) -> None:
        self._versions = Action(self, "Previous &versions…", self._saving.choose_version, icon="history")
        self._close = Action(self, "&Close mission", lambda: self._close_draft(self.document.draft), "Ctrl+W")
        self._next = Action(self, "Next mission", lambda: self._turn_to(+1), "Ctrl+Tab")
        self._next.also_on("Ctrl+PgDown")
        self._previous = Action(self, "Previous mission", lambda: self._turn_to(-1), "Ctrl+Shift+Tab")
        self._previous.also_on("Ctrl+PgUp")

    def _turn_to(self, steps: int) -> None:
        drafts = self.document.drafts
        self.document.bring_to_front(drafts[(drafts.index(self.document.draft) + steps) % len(drafts)])

    def _may_close_draft(self, draft: Draft) -> bool:
        self._disk.look_at(draft)
        if not draft.is_modified:
            return True
        self.document.bring_to_front(draft)
        return dialogs.offer_to_save(self, draft.name, self.save)

    def _close_draft(self, draft: Draft) -> None:
        front = self.document.draft
        if self._may_close_draft(draft):
            self.document.bring_to_front(front)
            self.document.close(draft)

    def _after_saving(self, saved: bool) -> bool:
        if saved:
            self._disk.look()
            self._follow_versions()
        return saved

    def _follow_drafts(self) -> None:
        for action in (self._next, self._previous):
            action.disable_because(None if len(self.document.drafts) > 1 else "Only one mission is open.")
        self.state_changed.emit()

    def _follow_notes(self) -> None:
        self._notes.setVisible(bool(self.document.mission.notes))

    def _follow_front(self) -> None:
        self._follow_versions()
        self.menus_changed.emit()

    def _follow_versions(self) -> None:
        self._versions.disable_because(None if self._saving.versions() else "No save has replaced this file yet.")

    def _tell_of_autosave(self) -> None:
        notice = self._autosave_notice
        if self.autosave.fault:
            notice.tell(f"Autosave is not working, so save often. {self.autosave.fault}", {"Dismiss": notice.hide})
        else:
            notice.hide()

    def _fit_problems(self) -> None:
        """Problems takes the height that it needs, and leaves the rest to Details."""
        details, problems = self._details, self._problems
        spare = self._editor.problems.height() - self._editor.problems.sizeHint().height()
        if self.isVisible() and self.dockWidgetArea(details) == self.dockWidgetArea(problems):
            heights = [details.height() + spare, problems.height() - spare]
            self.resizeDocks([details, problems], heights, Qt.Orientation.Vertical)
