"""Sets of equipment that are saved under a name, for any member of any team."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QListWidget, QVBoxLayout

from app.cards.strokes import marked
from app.roster.desk import Desk
from app.roster.dialogs import Form
from campaign.figures import changes
from campaign.names import same_name
from campaign.quotes import Override, Quotes
from campaign.roster import Recruit
from core.script.wording import listed
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label, muted


def save_loadout(desk: Desk, member: Recruit) -> None:
    message = f"{_names(desk, member.carried)}. It can then be given to any member of any team."
    form = Form(desk.view, f"Save what {member.name} carries", message, "Save")
    name, clash = form.add_name("Name", ""), Label("", "warning")
    form.content.addWidget(clash)

    def warn(text: str) -> None:
        old = next((each for each in desk.overview.loadouts if same_name(each, text)), None)
        clash.setText(f"This replaces “{old}”: {_names(desk, desk.overview.loadouts[old])}." if old else "")

    name.textChanged.connect(warn)
    if form.ask() == "Save":
        chosen = name.text().strip()
        if desk.do(lambda: desk.campaign.save_loadout(chosen, member.carried)):
            desk.said.emit(f"Saved the loadout “{chosen}”.")


def choose_loadout(desk: Desk, member: Recruit) -> None:
    _Chooser(desk, member).run()


class _Chooser(Form):
    def __init__(self, desk: Desk, member: Recruit) -> None:
        message = "It takes what it can from the armoury, and buys the rest."
        super().__init__(desk.view, f"A loadout for {member.name}", message, "Apply")
        self._desk, self._member = desk, member
        self._loadouts = dict(desk.overview.loadouts)
        self._deleted: list[tuple[str, tuple[str, ...]]] = []
        self.first = self._list = QListWidget()
        self._list.setAccessibleName("Saved loadouts")
        self._list.setFixedWidth(200)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._plan, self._effects, self._terms, self._faults = Label(), muted(), Label(), Label("", "warning")
        self._breaking = QCheckBox("Break the rules")
        self._delete = quiet_button("Delete", "trash-can-outline", self._delete_chosen)
        self._restore = quiet_button("Undo delete", "undo", self._restore_deleted)
        preview, row = QVBoxLayout(), QHBoxLayout()
        for part in (self._plan, self._effects, self._terms, self._faults, self._breaking):
            preview.addWidget(part)
        preview.addStretch()
        row.setSpacing(16)
        row.addWidget(self._list)
        row.addLayout(preview, 1)
        self.content.addLayout(row, 1)
        for place, button in enumerate((self._delete, self._restore)):
            button.setAutoDefault(False)
            self.buttons.insertWidget(place, button)
        self.setMinimumSize(660, 400)
        self._list.currentRowChanged.connect(self._preview)
        self._breaking.toggled.connect(self._preview)
        self._fill()

    def run(self) -> None:
        if self.ask() == "Apply":
            team, name, breaking = self._desk.team, self._chosen_name, self._breaking.isChecked()
            self._desk.do(lambda: team.refit(self._member.id, name, self._loadouts[name], break_rules=breaking))

    @property
    def _chosen_name(self) -> str:
        return self._list.currentItem().text() if self._list.currentRow() >= 0 else ""

    def _fill(self) -> None:
        self._list.setCurrentRow(-1)
        self._list.clear()
        self._loadouts = dict(self._desk.overview.loadouts)
        self._list.addItems(list(self._loadouts))
        self._list.setCurrentRow(0)
        self._restore.setVisible(bool(self._deleted))
        self._delete.setVisible(bool(self._loadouts))
        self._preview()

    def _preview(self) -> None:
        desk, roster, name = self._desk, self._desk.roster, self._chosen_name
        member = roster.member(self._member.id)
        for part in (self._effects, self._terms, self._faults, self._breaking):
            part.hide()
        if not name or member is None:
            self._plan.setText("To make a loadout, choose “Save as a loadout” in a member’s menu.")
            self.refuse_because("Choose a loadout." if member else f"{self._member.name} has left the team.")
            return
        cards = self._loadouts[name]
        refit = Quotes(roster).refit(member, cards)
        quote = refit.quote.under(Override(break_rules=self._breaking.isChecked()))
        steps = {
            "Loadout": cards,
            "From the armoury": [item.card for item in refit.take],
            "To buy": refit.buy,
            "To the armoury": [item.card for item in refit.stow],
        }
        self._plan.setText("\n".join(f"{step}: {_names(desk, each)}" for step, each in steps.items() if each))
        invented = any(roster.cards[card].invented("cost") for card in refit.buy if card in roster.cards)
        terms = f"Costs {marked(roster.money(quote.price), invented)}, and leaves {roster.money(quote.leaves)}."
        lines = {
            self._effects: "\n".join(changes(roster.figures(member), roster.figures(member, cards))),
            self._terms: "" if quote.impossible else terms,
            self._faults: quote.impossible or "\n".join(quote.objections),
        }
        for label, text in lines.items():
            label.setText(text)
            label.setVisible(bool(text))
        self._breaking.setVisible(bool(quote.objections))
        self.refuse_because(quote.refusal)

    def _delete_chosen(self) -> None:
        if (name := self._chosen_name) and self._desk.do(lambda: self._desk.campaign.remove_loadout(name)):
            self._deleted.append((name, self._loadouts[name]))
            self._fill()

    def _restore_deleted(self) -> None:
        if self._desk.do(lambda: self._desk.campaign.save_loadout(*self._deleted[-1])):
            self._deleted.pop()
            self._fill()


def _names(desk: Desk, cards: Iterable[str]) -> str:
    return listed([desk.charter.cards.name(card) for card in cards])
