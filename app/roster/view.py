"""The Campaign view: a group's campaign, or a design being drawn."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from app.roster.binder import Binder
from app.roster.desk import Desk
from app.roster.dialogs import FILTER
from app.roster.founding import DESIGN_FILTER, found_campaign, found_from_a_file
from app.roster.safe.keeper import SafeKeeper
from app.shell.recovery.copies import Copy
from app.shell.settings import Settings
from app.shell.views import is_design
from app.shell.workspace import Menus, Workspace
from campaign.design.model import Design
from campaign.format import DESIGN_FORMAT, STARTER
from campaign.store import Campaign
from core.mission.model import DEFAULT_RULESET
from editor.widgets.actions import Action
from editor.widgets.dialogs import choose_file_to_open, file_base, reporting
from editor.widgets.empty import EmptyState

if TYPE_CHECKING:
    from app.printing.jobs import Jobs
    from app.roster.design.studio import Studio

_WATCH_MILLISECONDS = 1500


class CampaignView(Workspace):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.desk = desk = Desk(self)
        self.keeper = SafeKeeper(desk, self)
        tip = "Six linked missions, with a team that is ready to go."
        self._starter = Action(
            self, "Play the starter campaign…", partial(self.start_design, STARTER), icon="play", tip=tip
        )
        tip = "Opens a copy in the designer, which gives the whole story away."
        self._edit_starter = Action(self, "Edit a copy of the starter campaign", partial(self.open, STARTER), tip=tip)
        self._new = Action(self, "New campaign…", self._start_freely, icon="plus")
        self._from_design = Action(self, "Start from a design…", self._start_from_a_file, icon="source-branch")
        self._open = Action(self, "Open campaign…", self._choose_campaign, icon="folder-open-outline")
        self._new_design = Action(self, "Design a campaign", self.new_design, icon="sitemap-outline")
        self._open_design = Action(self, "Open a design…", self._choose_design)
        self._to_design = Action(self, "Back to the design", lambda: self._turn_to(self.studio), icon="sitemap-outline")
        self._to_campaign = Action(
            self, "Back to the campaign", lambda: self._turn_to(self.binder), icon="account-group"
        )
        self.binder = Binder(desk, settings, self._to_design)
        advice = "Hire and equip a team, and take it from mission to mission. Or link missions into a story for others."
        offers = self._starter, self._new, self._from_design, self._open, self._new_design
        self._empty = EmptyState("Start a campaign", advice, *offers, icon="account-group")
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self.binder)
        self.setCentralWidget(self._pages)
        # The Table, the command line or another window may write to the file.
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(desk.catch_up)
        desk.said.connect(self.show_status)
        desk.opened.connect(self._show_campaign)
        desk.settled.connect(lambda: self._turn_to(self.binder))
        desk.changed.connect(self.state_changed)
        self.binder.turned.connect(self.menus_changed)
        self._turn_to(self._empty)

    @cached_property
    def studio(self) -> "Studio":
        from app.roster.design.studio import Studio

        studio = Studio(self._settings, self.desk, self._to_campaign)
        studio.usual_folder = self.folder
        studio.status_requested.connect(self.status_requested)
        studio.state_changed.connect(self.state_changed)
        studio.menus_changed.connect(self.menus_changed)
        studio.file_used.connect(self.file_used)
        studio.start_requested.connect(self._start)
        self._pages.addWidget(studio)
        return studio

    def folder(self) -> Path:
        return self.desk.campaign.path.parent if self.desk.has_campaign else self.usual_folder()

    def open(self, path: Path) -> None:
        """Raises `BreachplanError`, and keeps what was open, if the file cannot be read."""
        if not is_design(path):
            self.keeper.open(path)
        elif self.may_close():
            self.studio.open(path)
            self._turn_to(self.studio)

    def start_design(self, path: Path) -> None:
        """Asks what it takes to begin a campaign that follows the design in that file."""
        self._adopt(found_from_a_file(self, self.folder(), path))

    def new_design(self) -> None:
        if self.may_close():
            self.studio.new(self._ruleset)
            self._turn_to(self.studio)

    @property
    def has_subject(self) -> bool:
        return self.is_designing or self.desk.has_campaign

    @property
    def file_base(self) -> Path:
        if self.is_designing:
            draft = self.studio.draft
            return file_base(draft.path, draft.title, DESIGN_FORMAT.suffix, self.usual_folder())
        return self.desk.campaign.path.with_suffix("")

    def print_jobs(self) -> "Jobs":
        from app.printing.jobs import for_a_design, for_a_team, for_setting_up

        if self.is_designing:
            return for_a_design(self.studio.draft.design, self.studio.draft.rules)
        ahead = self.binder.missions.mission_in_view()
        mission = for_setting_up(ahead.mission, ahead.rules) if ahead else {}
        return {**mission, **for_a_team(self.desk.roster, self.desk.history)}

    def restore(self, copy: Copy) -> bool:
        """Takes up a design's unsaved work, unless the user keeps what is open."""
        if restoring := self.may_close():
            self.studio.restore(copy)
            self._turn_to(self.studio)
        return restoring

    def menus(self) -> Menus:
        part = self._pages.currentWidget()
        playing = self._new, self._starter, self._from_design, self._open
        designing = self._new_design, self._open_design, self._edit_starter
        menus: dict[str, list[QAction | None]] = {"Campaign": [*playing, None, *designing]}
        extras = [self.studio.menus()] if self.is_designing else [self.binder.menus()] if part is self.binder else []
        for each in (*extras, *(() if self.is_designing else [self.keeper.menus()])):
            for title, actions in each.items():
                menus.setdefault(title, []).extend([None, *actions] if menus.get(title) else actions)
        return menus

    @property
    def caption(self) -> str:
        return self.studio.caption if self.is_designing else self.desk.charter.title if self.desk.has_campaign else ""

    @property
    def is_modified(self) -> bool:
        return self._has_studio and self.studio.is_modified

    @property
    def caption_is_modified(self) -> bool:
        return self.is_designing and self.is_modified

    @property
    def can_save(self) -> bool:
        return self.is_designing

    def save(self) -> bool:
        return self.studio.save()

    def save_as(self) -> bool:
        return self.studio.save_as()

    def may_close(self) -> bool:
        if self.is_modified:
            self._turn_to(self.studio)
        return super().may_close()

    def release(self) -> None:
        self._watch.stop()
        self.keeper.release()
        if self._has_studio:
            self.studio.release()

    def showEvent(self, event: QShowEvent) -> None:
        self.desk.catch_up()
        self.desk.look_for_offers()
        self._watch.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._watch.stop()
        super().hideEvent(event)

    @property
    def _has_studio(self) -> bool:
        return "studio" in vars(self)

    @property
    def is_designing(self) -> bool:
        return self._has_studio and self._pages.currentWidget() is self.studio

    @property
    def _ruleset(self) -> str:
        """The game to suggest for a new campaign or design."""
        if self.desk.editors_mission:
            return self.desk.editors_mission[0].ruleset
        return self.desk.charter.rules.id if self.desk.has_campaign else DEFAULT_RULESET

    def _turn_to(self, page: "EmptyState | Binder | Studio") -> None:
        if self.is_designing:
            self.desk.look_for_offers()
        self._pages.setCurrentWidget(page)
        self.binder.banner.design_button.setVisible(self._has_studio and self.studio.has_design)
        self._to_campaign.disable_because("" if self.desk.has_campaign else "No campaign is open.")
        self.menus_changed.emit()
        self.state_changed.emit()

    def _show_campaign(self) -> None:
        self._turn_to(self.binder)
        self.file_used.emit(self.desk.campaign.path)

    def _start_freely(self) -> None:
        self._start(Design(ruleset=self._ruleset), None)

    def _start(self, design: Design, path: Path | None) -> None:
        self._adopt(found_campaign(self, path.parent if path else self.folder(), design, path))

    def _start_from_a_file(self) -> None:
        if path := choose_file_to_open(self, "Start a campaign from a design", DESIGN_FILTER, self.folder()):
            self.start_design(path)

    def _adopt(self, campaign: Campaign | None) -> None:
        if campaign:
            with reporting(self, "The campaign could not be opened"):
                self.desk.adopt(campaign)

    def _choose_campaign(self) -> None:
        self._choose("Open a campaign", f"{FILTER};;All files (*)")

    def _choose_design(self) -> None:
        self._choose("Open a campaign design", DESIGN_FILTER)

    def _choose(self, title: str, filters: str) -> None:
        if path := choose_file_to_open(self, title, filters, self.folder()):
            with reporting(self, f"“{path.name}” could not be opened"):
                self.open(path)
