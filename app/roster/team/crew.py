"""The team's members, over its armoury and its rules."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSplitter, QToolButton, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.grid import CardGrid
from app.roster.team.armoury import Armoury
from app.roster.team.checklist import Checklist
from app.roster.team.clinic import lie_low, patients, visit_clinic
from app.roster.team.deals import recalling
from app.roster.team.drops import Carriers, Drops
from app.roster.team.popups import popup
from app.roster.team.record import record_of
from app.roster.team.stores import Stores
from app.roster.team.tile import TILE_WIDTH, MemberTile
from app.shell.notice import Notice
from campaign.history import Career
from campaign.quotes import Quotes
from core.script.wording import counted
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import literal, section


class Crew(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._tiles: dict[str, MemberTile] = {}
        self._careers: dict[str, Career] = {}
        self._games: object = None
        self._hire = Action(
            self,
            "Hire",
            lambda: desk.shop_requested.emit(None),
            icon="account-plus-outline",
            tip="Shows the market’s characters.",
        )
        self._clinic = Action(
            self, "", lambda: visit_clinic(desk), icon="medical-bag", tip="Treatment and rest, by house rules."
        )
        self._rest = Action(
            self, "Lie low…", lambda: lie_low(desk), icon="sleep", tip="Everyone recovers a little, by a house rule."
        )
        self._former = Action(self, "Former members", self._show_former, icon="account-clock-outline")
        self._armoury, self._stores, self._checklist = Armoury(desk), Stores(desk), Checklist()
        self._buttons = {action: _bar_button(action) for action in (self._hire, self._clinic, self._rest, self._former)}
        self.offers = *self._buttons, self._stores.correct
        self._count, self._retired = section(), Notice("account-off-outline")
        advice = "Hire a character in the market, or drag one here."
        self._grid = CardGrid(TILE_WIDTH, EmptyState("Nobody has been hired", advice, icon="account-group"), "ground")
        self._grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        Drops(desk, self, self._grid, self._carriers)

    def refresh(self) -> None:
        desk, roster = self._desk, self._desk.roster
        if (games := (roster.id, desk.history.games)) != self._games:
            self._games, self._careers = games, desk.history.careers(roster.id)
        self._tiles = {member.id: self._tiles.get(member.id) or MemberTile(desk, member) for member in roster.members}
        for member in roster.members:
            self._tiles[member.id].show_member(member, record_of(self._careers.get(member.id)))
        self._grid.set_cards(list(self._tiles.values()))
        self._armoury.refresh()
        self._stores.show_facts(roster.standing)
        self._checklist.show_roster(roster)
        self._count.setText(counted(len(roster.members), "member").upper())
        self._update_actions()
        self._retired.hide()
        if roster.retired:
            back = {"Bring the team back": lambda: desk.do(lambda: desk.team.set_retired(False))}
            self._retired.tell(f"{roster.name} has retired. It keeps all that it has, and plays no more games.", back)

    def _lay_out(self) -> None:
        bar = QFrame()
        bar.setProperty("role", "head")
        row = QHBoxLayout(bar)
        row.setContentsMargins(12, 2, 10, 3)
        row.setSpacing(2)
        row.addWidget(self._count, 1)
        for button in self._buttons.values():
            row.addWidget(button)
        foot, whole = (
            QSplitter(childrenCollapsible=False),
            QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False),
        )
        for splitter, parts, sizes in (
            (foot, (self._armoury, self._stores, self._checklist), [430, 340, 360]),
            (whole, (self._grid, foot), [410, 195]),
        ):
            for part in parts:
                splitter.addWidget(part)
                splitter.setStretchFactor(splitter.indexOf(part), 1)
            splitter.setSizes(sizes)
            splitter.setHandleWidth(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._retired)
        column.addWidget(bar)
        column.addWidget(whole, 1)

    def _update_actions(self) -> None:
        desk = self._desk
        self._clinic.setText(f"{literal(desk.charter.steps.clinic)}…")
        self._clinic.disable_because("" if patients(desk) else "Nobody needs treatment.")
        self._rest.disable_because(Quotes(desk.roster).rest().impossible)
        for action in (self._clinic, self._rest):
            offered = bool(desk.charter.steps.clinic) or action.isEnabled()
            action.setVisible(offered)
            self._buttons[action].setVisible(offered)
        self._stores.correct.setVisible(bool(desk.roster.store_kinds))
        nobody = "Those who have left are gone for good." if desk.roster.former else "Nobody has left the team."
        self._former.disable_because(nobody if all(member.gone for member in desk.roster.former) else "")

    def _carriers(self) -> Carriers:
        serving = {tile.veil: tile.member for tile in self._tiles.values() if not tile.member.fitness.lost}
        return {**serving, self._armoury.veil: None}

    def _show_former(self) -> None:
        with popup(self._buttons[self._former]) as menu:
            for member in (member for member in reversed(self._desk.roster.former) if not member.gone):
                deal = recalling(self._desk, member)
                deal.offer(menu, f"{deal.title} for {deal.price}{' (lost)' if member.fitness.lost else ''}")


def _bar_button(action: Action) -> QToolButton:
    button = action_button(action)
    button.setProperty("role", "")
    return button
