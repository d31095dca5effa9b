"""The Campaign view. It shows what the file holds, and reads it again after every change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from app.roster.dialogs import FILTER, ask_name, ask_new_campaign
from app.roster.items import ItemButton
from app.roster.market import Market
from app.roster.members import MemberTile
from app.roster.page import TeamPage
from app.shell.workspace import Menus, Workspace
from campaign.roster import Item, Recruit, Roster
from core.files.errors import BreachplanError
from core.mission.model import Mission
from core.mission.squads import squad_cost
from core.script.wording import counted
from editor.widgets.actions import Action
from editor.widgets.dialogs import choose_file_to_open, reporting
from editor.widgets.empty import EmptyState
from editor.widgets.labels import literal

if TYPE_CHECKING:  # The database layer is slow to import, so the window starts without it.
    from campaign.ledger import Entry
    from campaign.store import Campaign
    from campaign.team import Team

_NO_CAMPAIGN = "Start or open a campaign first."
_MARKET_WIDTH = 516


class CampaignView(Workspace):
    deploy_requested = Signal(object, str)
    """The squad, as a tuple of `Member`, and the team's name."""

    def __init__(self) -> None:
        super().__init__()
        self.path: Path | None = None
        self._team: Team | None = None
        self._roster: Roster | None = None
        self._entries: list[Entry] = []
        self._mission: Mission | None = None
        self._staying: set[str] = set()

        self._new = Action(self, "New campaign…", self.new, icon="plus")
        self._open = Action(self, "Open campaign…", self._choose_file, icon="folder-open-outline")
        self._rename = Action(self, "Rename team…", self._rename_team, icon="pencil-outline")
        self._undo = Action(self, "Undo", self._undo_last, QKeySequence.StandardKey.Undo, icon="undo")
        self._deploy = Action(self, "", self._take_into_mission, tip="Play the mission with this squad as its team.")

        self._page = TeamPage(self._rename, self._undo, self._deploy)
        self._pages = QStackedWidget()
        advice = "Hire characters and equip them within a budget, then take them into any mission."
        self._pages.addWidget(EmptyState("Build a team", advice, self._new, self._open, icon="account-group"))
        self._pages.addWidget(self._page)
        self.setCentralWidget(self._pages)
        self._market = Market()
        self._market.hire_requested.connect(lambda card: self._do(lambda team: team.hire(card)))
        self._market.buy_requested.connect(lambda card, member: self._do(lambda team: team.buy(card, member)))
        self._market_panel = self.add_panel("Market", self._market, _MARKET_WIDTH)
        self._update_controls()

    def open(self, path: Path) -> None:
        """Raises `BreachplanError`, and keeps what was open, if the file cannot be read."""
        from campaign.store import Campaign

        self._adopt(Campaign.open(path))

    def new(self) -> None:
        if wish := ask_new_campaign(self, self._mission.ruleset if self._mission else "", self._folder):
            from campaign.store import Campaign

            with reporting(self, "The campaign could not be made"):
                self._adopt(Campaign.create(wish.path, wish.rules, wish.budget, wish.team_name))

    def set_mission(self, mission: Mission | None) -> None:
        """The mission that is open in the editor."""
        self._mission = mission
        self._update_controls()

    def menus(self) -> Menus:
        return {"Edit": [self._undo], "Campaign": [self._new, self._open, None, self._rename, self._deploy]}

    @property
    def caption(self) -> str:
        return self._roster.name if self._roster else ""

    def showEvent(self, event: QShowEvent) -> None:
        self._update_controls()
        self._reread()
        super().showEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        # The file may have been changed from the command line while the user was away.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.isVisible():
            self._reread()
        super().changeEvent(event)

    @property
    def _folder(self) -> Path:
        return self.path.parent if self.path else self.usual_folder()

    def _choose_file(self) -> None:
        if path := choose_file_to_open(self, "Open a campaign", f"{FILTER};;All files (*)", self._folder):
            with reporting(self, "The campaign could not be opened"):
                self.open(path)

    def _adopt(self, campaign: "Campaign") -> None:
        team = campaign.team()
        statement = team.statement()
        self.path, self._team, self._staying = campaign.path, team, set()
        self._show(*statement)
        self._pages.setCurrentWidget(self._page)
        self.file_used.emit(campaign.path)

    def _do(self, operation: Callable[["Team"], object]) -> None:
        assert self._team
        with reporting(self, "That could not be done"):
            operation(self._team)
        self._reread()

    def _reread(self) -> None:
        if self._team is None:
            return
        try:
            roster, entries = self._team.statement()
        except BreachplanError as error:
            self.show_status(str(error))
            return
        if entries != self._entries:
            self._show(roster, entries)
            self.show_status(f"{entries[-1].text}.")

    def _show(self, roster: Roster, entries: "list[Entry]") -> None:
        self._roster, self._entries = roster, entries
        self._page.show_roster(roster)
        self._page.members.set_cards([self._member_tile(member, roster) for member in roster.members])
        self._page.armoury.set_cards([self._item_button(item, roster) for item in roster.armoury])
        self._page.ledger.show_entries(entries)
        self._market.show_roster(roster)
        self._update_controls()
        self.state_changed.emit()

    def _member_tile(self, member: Recruit, roster: Roster) -> MemberTile:
        tile = MemberTile(member, roster, [self._item_button(item, roster) for item in member.equipment])
        tile.going.setChecked(member.id not in self._staying)
        tile.going.toggled.connect(partial(self._set_going, member.id))
        tile.shop_requested.connect(partial(self._market.shop_for, member.id))
        tile.rename_requested.connect(partial(self._rename_member, member))
        tile.dismiss_requested.connect(lambda: self._do(lambda team: team.dismiss(member.id)))
        return tile

    def _item_button(self, item: Item, roster: Roster) -> ItemButton:
        button = ItemButton(item, roster)
        button.move_requested.connect(lambda member: self._do(lambda team: team.move(item.id, member)))
        button.sell_requested.connect(lambda: self._do(lambda team: team.sell(item.id)))
        return button

    def _rename_team(self) -> None:
        if name := ask_name(self, self.caption):
            self._do(lambda team: team.rename(name))

    def _rename_member(self, member: Recruit) -> None:
        if name := ask_name(self, member.name):
            self._do(lambda team: team.name_member(member.id, name))

    def _undo_last(self) -> None:
        self._do(lambda team: team.undo())

    def _set_going(self, member_id: str, going: bool) -> None:
        self._staying = self._staying - {member_id} if going else self._staying | {member_id}
        self._update_controls()

    def _take_into_mission(self) -> None:
        self._reread()
        if self._roster and self._deploy.isEnabled():
            self.deploy_requested.emit(self._roster.squad(self._staying), self._roster.name)

    def _update_controls(self) -> None:
        roster, mission = self._roster, self._mission
        title = mission.title.strip() if mission else ""
        short = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 200)
        self._deploy.setText(literal(f"Take into {short or 'a mission'}"))
        self._deploy.setIconText(self._deploy.text())
        self._market_panel.setVisible(roster is not None)
        if roster is None:
            for action in (self._rename, self._undo, self._deploy):
                action.disable_because(_NO_CAMPAIGN)
            return
        self._rename.disable_because("")
        self._undo.disable_because("" if roster.undoable else "There is nothing to undo.")
        refusal = roster.why_not_deploy(mission, self._staying) if mission else "Open a mission in the Editor first."
        self._deploy.disable_because(refusal)
        squad = roster.squad(self._staying)
        summary = f"{counted(len(squad), 'member')}, worth {roster.money(squad_cost(squad, roster.cards))}"
        self._page.show_squad(refusal or summary, ready=not refusal)
