"""One card: its picture, which follows every keystroke, over its form."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from app.cards.widget import CardWidget
from app.library.cards.abilities import AbilitiesEditor
from app.library.cards.portrait import PictureEditor
from app.library.form import ValuesForm
from app.library.librarian import Librarian
from app.library.records import RecordCommands, quiet_column
from app.roster.results.lines import Scroll, prose, stack
from core.content.cards import Card
from core.content.catalogue import Key
from core.library.fields import Sort, fields_of
from core.library.placeholders import credit, placeholders
from core.script.wording import counted
from editor.widgets.empty import EmptyState
from editor.widgets.rows import refill

_CARD_WIDTH, _FORM_WIDTH = 240, 420
_ADVICE = "Type what your card says. Enter confirms a value that is already right, and goes to the next."


class CardEditor(QFrame):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._librarian = librarian
        self.key: Key | None = None
        self._forms: dict[type[Card], ValuesForm] = {}
        self._abilities, self._picture = AbilitiesEditor(librarian), PictureEditor(librarian)
        self._record = record = RecordCommands(self, librarian, "card")
        self.commands = [record.confirm, record.revert, None, record.duplicate, record.delete]
        self._face, self._faces, self._values = QVBoxLayout(), list[QWidget](), QVBoxLayout()
        self._state, self._credit, self._pages = prose("", "muted"), prose("", "footnote"), QStackedWidget()
        self._lay_out()
        self._picture.take_drops_on(self)

    def show_record(self, key: Key | None) -> None:
        self.key, library = key, self._librarian.library
        self._pages.setCurrentIndex(key is not None)
        self._record.show_record(key)
        if key is None:
            return
        card, left = library.cards[key.id], len(placeholders(library[key]))
        old, self._faces = self._faces, [CardWidget(card, price=True)]
        refill(self._face, old, self._faces)
        self._state.setText(f"* {counted(left, 'placeholder')} left. {_ADVICE}" if left else "It has no placeholder.")
        self._credit.setText(credit([card]))
        self._credit.setVisible(bool(self._credit.text()))
        self._show_form(card)

    def start_typing(self) -> None:
        """At the first placeholder, or else the name."""
        if self.key:
            card = self._librarian.library.cards[self.key.id]
            plain = (each.name for each in placeholders(card) if each.sort is not Sort.ABILITIES)
            self._forms[type(card)].start_at(next(plain, "name"))

    def _show_form(self, card: Card) -> None:
        key, kind = Key.of(card), type(card)
        if kind not in self._forms:
            self._forms[kind] = ValuesForm(self._librarian, fields_of(kind))
            self._values.addWidget(self._forms[kind])
        for each, form in self._forms.items():
            form.setVisible(each is kind)
        self._forms[kind].show_record(key)
        self._picture.show_record(key)
        has_abilities = any(field.sort is Sort.ABILITIES for field in fields_of(kind))
        self._abilities.setVisible(has_abilities)
        if has_abilities:
            self._abilities.show_record(key)

    def _lay_out(self) -> None:
        face, values = QWidget(), QWidget()
        for holder, layout in ((face, self._face), (values, self._values)):
            holder.setLayout(layout)
            layout.setContentsMargins(0, 0, 0, 0)
        left, right, row = Scroll("The card"), Scroll("Its values"), QHBoxLayout(both := QWidget())
        commands = quiet_column(self._record.all)
        left.hold(stack(face, self._state, self._credit, self._picture, commands, spacing=8))
        right.hold(form := stack(values, self._abilities, spacing=14))
        form.setContentsMargins(0, 0, 6, 12)
        row.setContentsMargins(14, 14, 2, 0)
        row.setSpacing(14)
        for part, width in ((left, _CARD_WIDTH), (right, _FORM_WIDTH)):
            part.setFixedWidth(width)
            row.addWidget(part)
        self._pages.addWidget(EmptyState("No card is chosen", "Choose one to correct it, or make a new one."))
        self._pages.addWidget(both)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._pages)
        self.setFixedWidth(_CARD_WIDTH + _FORM_WIDTH + 30)
