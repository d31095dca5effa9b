"""The designer's side of the Campaign view."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from app.roster.design.building import Building
from app.roster.design.canvas import DesignCanvas
from app.roster.design.draft import DesignDraft, fingerprint_of, read_for_editing
from app.roster.design.flaws import FlawList
from app.roster.design.inspector import Inspector
from app.roster.design.spare import Spare
from app.roster.design.swapping import swap_in_design
from app.roster.desk import Desk
from app.shell.recovery.copies import Copy
from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from campaign.design.checks import Flaw
from campaign.design.model import Design
from campaign.format import DESIGN_FORMAT, unless_shipped
from core.files.names import file_name
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.packs import take_packs_along
from core.script.wording import listed
from editor.widgets import dialogs
from editor.widgets.actions import Action, action_button, tool_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import literal

_PANEL_WIDTH = 340


class Studio(Workspace):
    start_requested = Signal(object, object)
    """Carries the design, and its file or None."""

    def __init__(self, settings: Settings, desk: Desk, to_campaign: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.has_design = False
        self.draft = draft = DesignDraft(self)
        self.spare = Spare(draft, settings.recovery_folder)
        self.canvas, self._flaws = DesignCanvas(draft), FlawList(draft)
        self._building = Building(self.canvas, desk, draft, self.folder)
        self._undo = Action(self, "&Undo", draft.history.undo, QKeySequence.StandardKey.Undo, icon="undo")
        self._redo = Action(self, "&Redo", draft.history.redo, QKeySequence.StandardKey.Redo, icon="redo")
        self._fit = Action(self, "Fit the story in view", self.canvas.fit, "Ctrl+0", icon="fit-to-screen-outline")
        self._edit = Action(self, "Edit the mission", self._edit_mission, icon="pencil-ruler")
        self._start = Action(self, "Start a campaign…", self._start_campaign, tip="Plays this design with a new team.")
        tip = "Puts a tile from the Library in the place of another, in every mission."
        self._swap = Action(self, "Swap a tile throughout…", self._swap_tile, icon="swap-horizontal", tip=tip)
        self._to_campaign = to_campaign
        self._ground = QStackedWidget()
        self._lay_out()
        self._flaws.found.connect(self._show_flaws)
        self.spare.failed.connect(self.show_status)
        for signal in (draft.changed, draft.history.indexChanged, draft.history.cleanChanged):
            signal.connect(self._follow)

    def new(self, ruleset: str) -> None:
        self._load(Design(ruleset=ruleset), None)

    def open(self, path: Path) -> None:
        """Raises `BreachplanError`, and keeps what was open, if the file cannot be read."""
        self._load(read_for_editing(path), unless_shipped(path))
        if self.draft.path:
            self.file_used.emit(path)
        else:
            self.show_status(f"This is your own copy of “{self.draft.title}”. Save it wherever you like.")
        self._take_up_missions()

    def restore(self, copy: Copy) -> None:
        self._load(read_for_editing(copy.work or copy.folder), copy.note.original)
        self.draft.fingerprint = copy.note.fingerprint
        self.draft.history.resetClean()
        self.spare.adopt(copy)

    def folder(self) -> Path:
        return self.draft.path.parent if self.draft.path else self.usual_folder()

    def menus(self) -> Menus:
        build = self._building
        making = build.add_mission, build.add_ending, build.link, self._edit
        return {
            "Edit": [self._undo, self._redo, None, build.remove],
            "View": [self._fit, self._to_campaign],
            "Design": [*making, None, build.tidy, self._swap, None, self._start],
        }

    @property
    def caption(self) -> str:
        return self.draft.title

    @property
    def is_modified(self) -> bool:
        return not self.draft.history.isClean()

    def save(self) -> bool:
        path = self.draft.path
        if path is None:
            return self.save_as()
        if fingerprint_of(path) not in ("", self.draft.fingerprint):
            headline, message = f"“{path.name}” has changed on disk", "Another program has written to it."
            answer = dialogs.Message(self, headline, message, "Save As…", "Cancel", "Replace").ask()
            if answer != "Replace":
                return answer == "Save As…" and self.save_as()
        return self._save_to(path)

    def save_as(self) -> bool:
        suffix = DESIGN_FORMAT.suffix
        suggestion = self.draft.path or self.usual_folder() / file_name(self.draft.design.title, suffix)
        path = dialogs.choose_file_to_save(self, "Save the design", suggestion, "Campaign designs", suffix)
        return path is not None and self._save_to(path)

    def release(self) -> None:
        self.draft.history.blockSignals(True)  # It empties itself as it is destroyed.
        self.spare.discard()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._take_up_missions()
        super().showEvent(event)

    def _lay_out(self) -> None:
        build, head, panel = self._building, QFrame(), QFrame()
        head.setProperty("role", "head")
        bar = QHBoxLayout(head)
        bar.setContentsMargins(12, 7, 14, 8)
        for part in (
            *map(action_button, (build.add_mission, build.add_ending)),
            *map(tool_button, (build.remove, build.tidy, self._fit, self._undo, self._redo)),
        ):
            bar.addWidget(part)
        bar.addStretch()
        self._back = action_button(self._to_campaign)
        bar.addWidget(self._back)
        bar.addWidget(action_button(self._start, primary=True))
        advice = "Add missions, then drag from a card’s trophy or skull to what a win or a loss unlocks."
        self._ground.addWidget(EmptyState("Design a campaign", advice, build.add_mission, icon="sitemap-outline"))
        self._ground.addWidget(self.canvas)
        panel.setProperty("role", "panel")
        panel.setFixedWidth(_PANEL_WIDTH)
        self.setCentralWidget(whole := QWidget())
        side, below, column = QVBoxLayout(panel), QHBoxLayout(), QVBoxLayout(whole)
        for layout in (side, below, column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        side.addWidget(Inspector(self.draft, build.link, self._edit), 1)
        middle = QVBoxLayout()
        middle.addWidget(self._ground, 1)
        middle.addWidget(self._flaws)
        below.addLayout(middle, 1)
        below.addWidget(panel)
        column.addWidget(head)
        column.addLayout(below, 1)

    def _load(self, design: Design, path: Path | None) -> None:
        self.has_design = True
        self.draft.load(design, path)

    def _save_to(self, path: Path) -> bool:
        of_packs = self.draft.save(path)
        self.file_used.emit(path)
        self.show_status(f"Saved {path}.{of_packs or ' It holds its missions.'}")
        self.state_changed.emit()
        return True

    def _follow(self) -> None:
        design, history = self.draft.design, self.draft.history
        self._ground.setCurrentIndex(bool(design.chapters or design.endings))
        for action, verb, step in ((self._undo, "Undo", history.undoText()), (self._redo, "Redo", history.redoText())):
            action.setText(f"&{verb} {literal(step)}".strip())
            action.disable_because("" if step else f"There is nothing to {verb.lower()}.")
        self._edit.disable_because("" if design.chapter(str(self.draft.selected)) else "Select a mission.")
        has_boxed_tiles = any(tile.source for each in design.chapters for tile in each.mission.board.tiles)
        self._swap.disable_because("" if has_boxed_tiles else "No mission has a tile from the Tiles palette.")
        self._back.setVisible(self._desk.has_campaign)
        self.state_changed.emit()

    def _show_flaws(self, flaws: list[Flaw]) -> None:
        self.canvas.show_flaws(flaws)
        self._start.disable_because(next((flaw.message for flaw in flaws if flaw.is_error), ""))

    def _take_up_missions(self) -> None:
        if newer := self.draft.take_up_missions():
            self.show_status(f"Took up the changes to {listed(newer)}.")
        self._follow()

    def _edit_mission(self) -> None:
        """One that has no file is given one, which it follows from then on."""
        chapter = self.draft.design.chapter(str(self.draft.selected))
        assert chapter
        path: Path | None = Path(chapter.source)
        with dialogs.reporting(self, "The mission could not be saved"):
            if not (path and path.is_file()):
                suffix = MISSION_FORMAT.suffix
                suggestion = self.folder() / file_name(chapter.title, suffix)
                if path := dialogs.choose_file_to_save(self, "Give the mission a file", suggestion, "Missions", suffix):
                    write_mission(chapter.mission, path)
                    self.show_status(f"Saved {path}.{take_packs_along(chapter.mission.packs, self.draft.path, path)}")
                    self.draft.edit("Give a mission a file", source=path.absolute().as_posix())
                    self.draft.note_sources()
            if path:
                self._desk.file_requested.emit(path)

    def _swap_tile(self) -> None:
        if news := swap_in_design(self, self.draft):
            self.show_status(news)

    def _start_campaign(self) -> None:
        """A design that has a file is saved first, since the campaign will follow that file."""
        if any(flaw.is_error for flaw in self._flaws.check_now()):
            return
        with dialogs.reporting(self, "The design could not be saved"):
            # Without a file it would forget where its missions, and so their packs, came from.
            needs_saving = self.is_modified if self.draft.path else self.draft.rules.custom_packs
            if not needs_saving or self.save():
                self.start_requested.emit(self.draft.portable(self.draft.path), self.draft.path)
