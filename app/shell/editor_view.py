"""The mission editor as a view on the rail, with its files."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent

from app.printing.paper import Paper
from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.model import DEFAULT_RULESET
from core.rules.registry import find_ruleset
from editor.mission_editor import MissionEditor
from editor.widgets import dialogs

_PAPERS = {"A4": Paper.A4, "Letter": Paper.LETTER}


class EditorView(Workspace):
    def __init__(self, settings: Settings, play: QAction) -> None:
        super().__init__()
        self._settings = settings
        self._editor = MissionEditor(find_ruleset(DEFAULT_RULESET), play)
        self.document = self._editor.document
        self.addToolBar(self._editor.toolbar)
        self.setCentralWidget(self._editor.stage)
        self.setFocusProxy(self._editor.board)
        self.add_panel("Parts", self._editor.shelf, 216, left=True)
        self._details = self.add_panel("Details", self._editor.details)
        self._problems = self.add_panel("Problems", self._editor.problems)
        # Rows wrap, so they can be measured only once they are laid out.
        self._refit = QTimer(self, singleShot=True, interval=0)
        self._refit.timeout.connect(self._fit_problems)
        self._editor.problems.refilled.connect(self._refit.start)
        self._editor.said.connect(self.status_requested)
        self.document.changed.connect(self.state_changed)
        self.document.loaded.connect(lambda: self.document.history.cleanChanged.connect(self.state_changed))
        self.document.history.cleanChanged.connect(self.state_changed)

    def menus(self) -> Menus:
        return self._editor.menus()

    @property
    def caption(self) -> str:
        document = self.document
        return document.path.name if document.path else document.mission.title.strip() or "Untitled"

    @property
    def is_modified(self) -> bool:
        return self.document.is_modified

    @property
    def can_save(self) -> bool:
        return True

    def save(self) -> bool:
        return self._save_to(self.document.path) if self.document.path else self.save_as()

    def save_as(self) -> bool:
        suggestion = self.document.path or self._suggested(MISSION_FORMAT.suffix)
        path = dialogs.choose_file_to_save(self, "Save the mission", suggestion, "Missions", MISSION_FORMAT.suffix)
        return path is not None and self._save_to(path)

    def export_sheet(self) -> None:
        from app.printing.sheet import export_sheet

        papers = sorted(_PAPERS, key=lambda label: _PAPERS[label] != self._settings.now.paper)
        title = self.document.mission.title.strip() or "Untitled"
        question = f"It is a PDF of “{title}” as it stands in the Editor. Which paper is it for?"
        paper = _PAPERS.get(dialogs.Message(self, "Export the setup sheet", question, *papers, "Cancel").ask())
        if paper is None:
            return
        self._settings.change(paper=paper)
        if path := dialogs.choose_file_to_save(self, "Export the setup sheet", self._suggested(".pdf"), "PDF", ".pdf"):
            export_sheet(self.document.mission, self.document.ruleset, path, paper)
            self.show_status(f"Exported the setup sheet to {path}")

    def showEvent(self, event: QShowEvent) -> None:
        self._refit.start()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit.start()
        super().resizeEvent(event)

    def release(self) -> None:
        # Qt clears a history as it destroys it, and would tell views that are already gone.
        self.document.history.blockSignals(True)

    def write_recovery(self, folder: Path) -> Path | None:
        if not self.is_modified:
            return None
        path = folder / dialogs.file_name(f"{self.document.mission.title} recovered", MISSION_FORMAT.suffix)
        write_mission(self.document.mission, path)
        return path

    def _fit_problems(self) -> None:
        """Problems takes the height that it needs, and leaves the rest to Details."""
        details, problems = self._details, self._problems
        spare = self._editor.problems.height() - self._editor.problems.sizeHint().height()
        if self.isVisible() and self.dockWidgetArea(details) == self.dockWidgetArea(problems):
            heights = [details.height() + spare, problems.height() - spare]
            self.resizeDocks([details, problems], heights, Qt.Orientation.Vertical)

    def _suggested(self, suffix: str) -> Path:
        if path := self.document.path:
            return path.with_name(path.stem.removesuffix(Path(MISSION_FORMAT.suffix).stem) + suffix)
        return self.usual_folder() / dialogs.file_name(self.document.mission.title, suffix)

    def _save_to(self, path: Path) -> bool:
        self.document.save(path)
        self.file_used.emit(path)
        self.state_changed.emit()
        self.show_status(f"Saved {path}")
        return True
