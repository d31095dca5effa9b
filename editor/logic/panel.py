"""The mission's objectives and special rules, as cards that open for editing."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from core.board.squares import Square
from core.mission.script_checks import trigger_title
from core.script.wording import sentence_case
from editor.document import Document
from editor.edits.citable import cited_squares
from editor.edits.goals import add_objective, likely_target, place_for_objective
from editor.edits.spots import Spot
from editor.edits.things import Part, Thing, listed
from editor.logic.bench import noun_at
from editor.logic.looks import LOOKS, problems_by_rule
from editor.logic.menus import add_offers, drop, new_menu, objective_offers
from editor.logic.mission_bench import MissionBench
from editor.logic.rows import Card, bring_into_view
from editor.logic.rule_forms import add_objective_fields, add_trigger_fields
from editor.logic.term_lists import invite_typing, open_term
from editor.panels.following import Follower
from editor.panels.form import Form
from editor.panels.scrolling import ScrollingPanel
from editor.toolbox import Toolbox
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import muted, section

_ADVICE: dict[Part, str] = {
    "objectives": "What must the team do to win? Add an objective, or place an Objective or an Exit marker.",
    "triggers": "A trigger is a special rule: when something happens, tell a story, lock a door or score points.",
}


class RulesPanel(ScrollingPanel):
    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._bench = document, MissionBench(document, toolbox)
        self._cards: dict[Thing, Card] = {}
        self._lists: dict[Part, tuple[QVBoxLayout, QWidget]] = {}
        self._open: tuple[Thing, Form] | None = None
        self._hovered: Thing | None = None
        self._lit: tuple[Square, ...] = ()
        self._in_view: tuple[Thing | None, Spot | None] = None, None
        # What has just opened has a size only once it is laid out.
        self._scroll_soon = QTimer(self, singleShot=True, interval=20)
        self._scroll_soon.timeout.connect(self._scroll_to_open)
        self._follower = Follower(self, document, self._follow)
        self._bench.changed.connect(self._follower.notice)
        self._bench.added.connect(self._invite_typing)
        document.loaded.connect(self._start_afresh)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._hovered = None
        self._bench.picker.stop()
        self._light(None)
        self._follower.notice()  # So that the map is lit again when it comes back.

    @property
    def _selected(self) -> Thing | None:
        rules = [thing for thing in self._document.selection if thing.part in _ADVICE]
        return rules[0] if len(rules) == 1 and Spot.of(rules[0]).exists(self._document.mission) else None

    def _start_afresh(self) -> None:
        self._bench.opened, self._in_view = None, (None, None)
        self.verticalScrollBar().setValue(0)
        self._open_card(None)

    def _follow(self) -> None:
        if not self._lists:
            self._lay_out()
        selected = self._selected
        if selected != (self._open and self._open[0]):
            self._open_card(None)
        for part in _ADVICE:
            self._stock(part)
        self._describe_cards()
        if self._open:
            self._open[1].refresh()
        else:
            self._open_card(selected)
        self._light(self._hovered if self._hovered in self._cards else selected)
        if self._in_view != (selected, self._bench.opened):
            self._in_view = selected, self._bench.opened
            self._scroll_soon.start()

    def _lay_out(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(10, 8, 8, 12)
        column.setSpacing(6)
        for part, advice in _ADVICE.items():
            button = self._adder(part)
            heading, cards, empty = QHBoxLayout(), QVBoxLayout(), muted(advice)
            heading.addWidget(section(part), 1)
            heading.addWidget(button)
            column.addLayout(heading)
            column.addWidget(empty)
            column.addLayout(cards)
            column.addSpacing(6)
            self._lists[part] = cards, empty
        column.addStretch()
        self.setWidget(page)

    def _stock(self, part: Part) -> None:
        """Cards are known by their place, so there need only be the right number of them."""
        (cards, empty), wanted = self._lists[part], len(listed(self._document.mission, part))
        empty.setVisible(not wanted)
        for index in range(cards.count(), wanted):
            thing = Thing(part, index)
            spot = Spot.of(thing)
            card = self._cards[thing] = Card(f"{noun_at(spot).capitalize()} {index + 1}")
            card.head.clicked.connect(partial(self._toggle, thing))
            card.head.menu_wanted.connect(partial(self._bench.offer_to_arrange, card.head.more, spot))
            card.hovered.connect(partial(self._hover, thing))
            cards.addWidget(card)
            card.show()
        for index in range(wanted, cards.count()):
            card = self._cards.pop(Thing(part, index))
            cards.removeWidget(card)
            card.hide()
            card.deleteLater()

    def _describe_cards(self) -> None:
        narrator, problems = self._bench.narrator, problems_by_rule(self._document.problems)
        for thing, card in self._cards.items():
            rule, prefix = listed(self._document.mission, thing.part)[thing.index], ""
            if thing.part == "objectives":
                words = card.head.accessibleName(), narrator.goal(rule), narrator.small_print(rule)
            else:
                words = rule.name or card.head.accessibleName(), narrator.rule(rule), ""
                prefix = f"In {trigger_title(rule, thing.index)}, "
            own = problems.get((thing.part, thing.index), [])
            errors, warnings = (
                "\n".join(sentence_case(p.message.removeprefix(prefix)) for p in own if p.is_error == serious)
                for serious in (True, False)
            )
            card.say(*words, errors, warnings)
            card.head.show_glyph(*LOOKS["error" if errors else "warning" if warnings else thing.part])

    def _open_card(self, thing: Thing | None) -> None:
        if self._open:
            self._cards[self._open[0]].hold(None)
        self._open = None
        if thing:
            form = Form(self._document)
            add_fields = add_objective_fields if thing.part == "objectives" else add_trigger_fields
            add_fields(form, self._bench, Spot.of(thing))
            form.refresh()
            self._open = thing, form
            self._cards[thing].hold(form)

    def _open_term(self) -> QWidget | None:
        return open_term(self._open[1], self._bench) if self._open else None

    def _invite_typing(self) -> None:
        invite_typing(self._open_term())

    def _scroll_to_open(self) -> None:
        if self._open:
            bring_into_view(self, self._open_term() or self._cards[self._open[0]])

    def _adder(self, part: Part) -> QPushButton:
        def offer() -> None:
            if part == "objectives":
                self._offer_objectives(button)
            else:
                self._bench.offer_to_add(button, Spot(), part)

        button = quiet_button(f"Add {noun_at(Spot().child(part, 0))}", "plus", offer)
        return button

    def _offer_objectives(self, button: QWidget) -> None:
        bench = self._bench

        def add(kind: str) -> None:
            added = add_objective(bench.mission, kind, likely_target(bench.mission, bench.rules, kind))
            bench.add(Spot().child("objectives", place_for_objective(bench.mission)), added)

        menu = new_menu(button)
        add_offers(menu, objective_offers(bench.mission, bench.rules), add)
        drop(menu, button)

    def _toggle(self, thing: Thing) -> None:
        self._document.select(*([] if thing == self._selected else [thing]))

    def _hover(self, thing: Thing, inside: bool) -> None:
        self._hovered = thing if inside else None
        if self.isVisible():
            self._light(self._hovered if self._hovered in self._cards else self._selected)

    def _light(self, thing: Thing | None) -> None:
        squares = cited_squares(self._document.mission, self._document.ruleset, thing) if thing else ()
        if squares != self._lit:
            self._lit = squares
            self._document.spotlit.emit(squares)
