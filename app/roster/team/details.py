"""All about one member, and the place to change their name, player, notes and portrait."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCompleter,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from app.cards.photos import PICTURE_FILTER, portrait_in
from app.cards.strokes import marked
from app.cards.widget import CardWidget, placeholder_legend
from app.roster.desk import Desk
from app.roster.dialogs import Form, name_fault
from app.roster.team.plate import tint_for
from app.roster.team.portraits import paint_portrait, read_portrait
from app.roster.team.record import record_of
from campaign.format import MAX_NAME_LENGTH, MAX_NOTES_LENGTH
from campaign.roster import Recruit
from core.content.cards import ModelCard
from editor.drawing.colours import current_colours
from editor.widgets.buttons import quiet_button
from editor.widgets.dialogs import choose_file_to_open, reporting
from editor.widgets.labels import Label, section


def edit_details(desk: Desk, member: Recruit) -> None:
    _Details(desk, member).ask()


class _Details(Form):
    def __init__(self, desk: Desk, member: Recruit) -> None:
        career = desk.history.careers(desk.roster.id).get(member.id)
        deeds = [f"{label}: {count:,}" for label, count in career.figures.items() if count] if career else []
        summary = [f"Hired for {desk.roster.money(member.paid)}", record_of(career), *member.fitness.ailments, *deeds]
        super().__init__(desk.view, member.name, " · ".join(summary), "Save")
        self._desk, self._team, self._member = desk, desk.team, member
        self._chosen_picture: bytes | None = None
        self._portrait = _Portrait(desk, member)
        self._pick = quiet_button("Choose a picture", "image-outline", self._choose_picture, "Choose a picture…")
        self._clear = quiet_button("Remove the picture", "image-off-outline", lambda: self._show_picture(b""))
        self._name = self.add_name("Name", member.name)
        self._player = QLineEdit(member.player, maxLength=MAX_NAME_LENGTH, placeholderText="Anyone")
        self._player.setCompleter(self._known_players())
        self._notes = QPlainTextEdit(tabChangesFocus=True, placeholderText="Their story, debts and grudges")
        self._notes.setPlainText(member.notes)
        self.add("Player", self._player)
        self.add("Notes", self._notes)
        self._lay_out()
        self._clear.setVisible(member.portrait is not None)
        self._name.textChanged.connect(self._check)
        self._notes.textChanged.connect(self._check)

    def accept(self) -> None:
        """If saving fails, the form stays open with all that was typed."""
        if self._chosen != "Save" or self._desk.do(self._save):
            super().accept()

    def _save(self) -> None:
        name, player, notes = self._name.text(), self._player.text(), self._notes.toPlainText()
        self._team.describe(self._member.id, name=name, player=player, notes=notes, portrait=self._chosen_picture)

    def _lay_out(self) -> None:
        pictures, top, left, row = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        pictures.addStretch()
        for button in (self._pick, self._clear):
            button.setAutoDefault(False)
            pictures.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeft)
        top.addWidget(self._portrait)
        top.addLayout(pictures, 1)
        self.content.removeItem(self.fields)
        left.setSpacing(10)
        left.addLayout(top)
        left.addLayout(self.fields, 1)
        row.setSpacing(18)
        row.addLayout(left, 2)
        row.addWidget(self._facts(), 3)
        self.content.addLayout(row, 1)
        self.buttons.insertWidget(0, placeholder_legend(), 1)
        self.setMinimumSize(940, 540)

    def _facts(self) -> QScrollArea:
        roster, member, page = self._desk.roster, self._member, QWidget()
        figures = QFormLayout()
        figures.setVerticalSpacing(4)
        figures.addRow(section("With their equipment"))
        for fact in roster.figures(member):
            figures.addRow(Label(fact.label, "muted", wrap=False), Label(marked(fact.value, fact.placeholder)))
        kit = roster.cards.loadout(member.card, member.carried)
        card = CardWidget(roster.cards.get(member.card, ModelCard).built_with(kit), art=False)
        card.setFixedSize(240, card.heightForWidth(240))
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(18)
        row.addWidget(card, alignment=Qt.AlignmentFlag.AlignTop)
        row.addLayout(figures, 1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setAccessibleName("Card and figures")
        scroller.setWidget(page)
        return scroller

    def _known_players(self) -> QCompleter:
        rosters = self._desk.overview.rosters.values()
        players = {member.player for roster in rosters for member in (*roster.members, *roster.former)}
        completer = QCompleter(sorted(players - {""}), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        return completer

    def _check(self) -> None:
        extra = len(self._notes.toPlainText()) - MAX_NOTES_LENGTH
        too_long = f"Notes may have {MAX_NOTES_LENGTH:,} characters, and these have {extra:,} more."
        self.refuse_because(name_fault(self._name.text()) or (too_long if extra > 0 else ""))

    def _choose_picture(self) -> None:
        if path := choose_file_to_open(self, "Choose a portrait", PICTURE_FILTER):
            with reporting(self, "That cannot be a portrait"):
                self._show_picture(read_portrait(path))

    def _show_picture(self, picture: bytes) -> None:
        self._chosen_picture, self._portrait.picture = picture, portrait_in(picture)
        self._portrait.update()
        self._clear.setVisible(bool(picture))


class _Portrait(QWidget):
    def __init__(self, desk: Desk, member: Recruit) -> None:
        super().__init__()
        self.picture, self._member, self._card = desk.portrait(member), member, desk.charter.cards[member.card]
        self.setFixedSize(132, 132)

    def paintEvent(self, event: QPaintEvent) -> None:
        square, tint = QRectF(self.rect()).adjusted(1, 1, -1, -1), tint_for(self._member, current_colours())
        with QPainter(self) as painter:
            paint_portrait(painter, square, self._card, self.picture, tint)
