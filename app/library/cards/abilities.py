"""A card's abilities, in the builder that mission triggers use."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from app.library.cards.card_bench import CardBench
from app.library.librarian import Librarian
from app.library.origins import OriginButton
from app.roster.results.lines import prose
from app.shell.notice import Notice
from core.content.catalogue import Key
from core.files.errors import RefusedError
from core.library.abilities import FIELD, finished
from core.library.fields import field_of
from core.script.wording import listed
from editor.edits.spots import Spot
from editor.logic.ability_forms import add_ability_fields, faults_in_words
from editor.logic.looks import LOOKS
from editor.logic.rows import Card, bring_into_view
from editor.logic.term_lists import invite_typing, open_term
from editor.panels.form import Form, row
from editor.widgets.buttons import quiet_button
from editor.widgets.dialogs import Message
from editor.widgets.labels import section

_ADVICE = "If your card has text, add an ability: choose when it applies, and what it does."
_MIXED = "They keep their * while an invented one is left. If all now match your card, click Placeholder to say so."
_KEPT = "The card keeps the abilities that it had."


def may_lose_unfinished(parent: QWidget, librarian: Librarian) -> bool:
    """Asks, if any ability is unfinished. Going back shows the first."""
    library = librarian.library
    keys = [key for key in library.unfinished if library.cards.record(key)]
    if not keys:
        return True
    names = listed([f"“{library[key].name}”" for key in keys])
    message = f"Your last changes to the abilities of {names} are unfinished, so they cannot be saved."
    if Message(parent, "An ability is unfinished", message, "Go back", "Discard them").ask() == "Discard them":
        return True
    librarian.show_requested.emit(keys[0])
    return False


class AbilitiesEditor(QWidget):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self._librarian = librarian
        self._bench: CardBench | None = None
        self._origin: OriginButton | None = None
        self._cards: list[Card] = []
        self._open: tuple[Spot, Form] | None = None
        self._adder = quiet_button("Add ability", "plus", lambda: self.bench.offer_abilities(self._adder))
        self._heading, self._list = row(section("Abilities"), self._adder), QVBoxLayout()
        self._advice, self._notice = prose("", "muted"), Notice("progress-pencil")
        # What has just opened has a size only once it is laid out.
        self._scroll_soon = QTimer(self, singleShot=True, interval=20)
        self._scroll_soon.timeout.connect(self._scroll_to_open)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addLayout(self._heading)
        column.addWidget(self._advice)
        column.addLayout(self._list)
        column.addWidget(self._notice)

    @property
    def bench(self) -> CardBench:
        assert self._bench
        return self._bench

    def show_record(self, key: Key) -> None:
        if self._bench is None or self._bench.key != key:
            self._open_ability(None)
            self._bench = CardBench(self._librarian, key)
            self._bench.changed.connect(self._follow)
            self._bench.changed.connect(self._scroll_soon.start)
            self._bench.added.connect(self._invite_typing)
        if self._origin is None:
            self._origin = OriginButton(self._librarian, field_of(self._librarian.library[key], FIELD))
            self._heading.addWidget(self._origin)
        self._origin.show_for(key)
        self._follow()

    def _follow(self) -> None:
        bench = self.bench
        selected = bench.selection if bench.selection and bench.selection.exists(bench.mission) else None
        if selected != (self._open and self._open[0]):
            self._open_ability(None)
        self._stock(len(bench.mission.triggers))
        for place, card in enumerate(self._cards):
            self._describe(card, _ability(place))
        if self._open:
            self._open[1].refresh()
        else:
            self._open_ability(selected)
        self._advise()
        self._tell_if_unfinished()

    def _stock(self, wanted: int) -> None:
        """Cards are known by their place, so there need only be the right number of them."""
        while len(self._cards) < wanted:
            spot = _ability(len(self._cards))
            card = Card(f"Ability {spot.index + 1}")
            card.head.clicked.connect(partial(self._select, spot))
            card.head.menu_wanted.connect(partial(self._offer_to_arrange, card, spot))
            self._cards.append(card)
            self._list.addWidget(card)
            card.show()
        while len(self._cards) > wanted:
            self._list.removeWidget(card := self._cards.pop())
            card.hide()
            card.deleteLater()

    def _describe(self, card: Card, spot: Spot) -> None:
        bench = self.bench
        ability, faults = spot.read(bench.mission), faults_in_words(bench.mission, bench.scope, spot)
        card.say(ability.name or card.head.accessibleName(), bench.narrator.rule(ability), "", "\n".join(faults), "")
        card.head.show_glyph(*LOOKS["error" if faults else "triggers"])

    def _open_ability(self, spot: Spot | None) -> None:
        if self._open:
            self._cards[self._open[0].index].hold(None)
        self._open = None
        if spot:
            form = Form(self.bench)
            add_ability_fields(form, self.bench, spot)
            form.refresh()
            self._open = spot, form
            self._cards[spot.index].hold(form)

    def _advise(self) -> None:
        library, key = self._librarian.library, self.bench.key
        is_mixed = library[key].invented(FIELD) and library.beneath(key, FIELD) is not None
        self._advice.setText((_MIXED if is_mixed else "") if self._cards else _ADVICE)
        self._advice.setVisible(bool(self._advice.text()))

    def _tell_if_unfinished(self) -> None:
        library, key = self._librarian.library, self.bench.key
        if key not in library.unfinished:
            self._notice.hide()
            return
        try:
            finished(library, key, library.unfinished[key])
        except RefusedError as refusal:
            self._notice.tell(f"{refusal} {_KEPT}", {"Discard changes": self._discard})
        else:
            self._notice.tell(
                "These are not on the card yet.", {"Apply": self._apply, "Discard changes": self._discard}
            )

    def _apply(self) -> None:
        key, abilities = self.bench.key, self.bench.mission.triggers
        self._librarian.attempt("Apply abilities", lambda library: finished(library, key, abilities))

    def _discard(self) -> None:
        self._librarian.do("Discard unfinished abilities", lambda library: library.without_unfinished(self.bench.key))

    def _select(self, spot: Spot) -> None:
        self.bench.select(spot)

    def _offer_to_arrange(self, card: Card, spot: Spot) -> None:
        self.bench.offer_to_arrange(card.head.more, spot)

    def _invite_typing(self) -> None:
        invite_typing(self._open and open_term(self._open[1], self.bench))

    def _scroll_to_open(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and self._open:
            bring_into_view(area, self._cards[self._open[0].index])
            if term := open_term(self._open[1], self.bench):
                bring_into_view(area, term)


def _ability(place: int) -> Spot:
    return Spot().child("triggers", place)
