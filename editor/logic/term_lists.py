"""Conditions and effects, a line to each. One at a time opens to show its fields."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QPushButton, QWidget

from core.mission.narration import cut_short
from core.script.rule import Effect
from editor.drawing.icons import icon
from editor.edits.spots import Spot
from editor.edits.triggers import add_option, moment_at, reworded, word_field
from editor.logic.bench import Bench, noun_at
from editor.logic.menus import add_offers, drop, new_menu
from editor.logic.rows import Branch, Line
from editor.logic.slot_fields import add_slots, slots_shown
from editor.panels.form import Form, row
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label, section

_BRANCHES = {"then": "If passed", "otherwise": "If failed"}


def add_terms(form: Form, bench: Bench, owner: Spot, field: str, heading: str = "") -> None:
    """One of the owner's lists. The button that adds to it is beside its heading, or with none, at its foot."""

    def length() -> int:
        return len(getattr(owner.read(bench.mission), field))

    def build(inner: Form) -> None:
        inner.rows.setSpacing(2)
        for index in range(length()):
            spot = owner.child(field, index)
            block = _inner_form(inner)
            block.setObjectName(repr(spot))
            (_add_option if field == "options" else _add_term)(block, bench, spot)
            inner.rows.addRow(block)

    adder = _adder(bench, owner, field)
    if heading:
        form.rows.addRow(row(section(heading), adder))
    form.nest(length, build, shown=lambda: length() > 0)
    if not heading:
        form.add_buttons(adder)


def term_name(spot: Spot) -> str:
    """Such as "Effect 2", or within it "Effect 2, option 1, effect 1"."""
    steps = [Spot(spot.steps[:end]) for end in range(2, len(spot.steps) + 1)]
    names = (f"{_BRANCHES.get(step.field, '')} {noun_at(step)} {step.index + 1}".strip() for step in steps)
    return ", ".join(names).capitalize()


def open_term(form: Form, bench: Bench) -> QWidget | None:
    """One that has been replaced is hidden, but lingers until Qt deletes it."""
    return next((term for term in form.findChildren(QWidget, repr(bench.opened)) if term.isVisible()), None)


def invite_typing(term: QWidget | None) -> None:
    """A new story or option has stand-in words, which the first key should replace."""
    for field in term.findChildren(QWidget) if term else ():
        if isinstance(field, QLineEdit | QPlainTextEdit) and field.accessibleName():
            field.setFocus()
            field.selectAll()
            return


def _adder(bench: Bench, owner: Spot, field: str) -> QPushButton:
    def add() -> None:
        if field == "options":
            spot = owner.end_of(bench.mission, field)
            bench.add(spot, add_option(bench.mission, spot))
        else:
            bench.offer_to_add(button, owner, field)

    label = f"Add {noun_at(owner.child(field, 0))}"
    within = ", ".join(filter(None, (term_name(owner), _BRANCHES.get(field)))).lower()
    button = quiet_button(f"{label} to {within}" if within else label, "plus", add, label)
    return button


def _add_line(form: Form, bench: Bench, spot: Spot, words: Label) -> None:
    line = Line(term_name(spot), words)

    def show_menu() -> None:
        menu = new_menu(line)
        if spot.field != "options":
            add_offers(menu.addMenu(icon("swap-horizontal"), "Change to"), bench.offers(spot), reword)
        bench.add_arranging(menu, spot)
        drop(menu, line.more)

    def reword(name: str) -> None:
        bench.push(f"Change {noun_at(spot)}", reworded(bench.mission, bench.scope, spot, name), spot)

    def update() -> None:
        line.show_glyph(*(("chevron-down", "accent") if bench.opened == spot else ("chevron-right", "muted")))

    line.clicked.connect(lambda: bench.toggle(spot))
    line.menu_wanted.connect(show_menu)
    form.rows.addRow(form.keep(line, update))


def _add_term(form: Form, bench: Bench, spot: Spot) -> None:
    term = bench.subject(spot)

    def clause() -> str:
        return bench.narrator.clause(spot.read(bench.mission), moment_at(bench.mission, bench.rules, spot))

    def fields() -> object:
        return term[word_field(spot)].read(), moment_at(bench.mission, bench.rules, spot), slots_shown(bench, spot)

    def build_fields(inner: Form) -> None:
        inner.setContentsMargins(4, 2, 0, 6)
        add_slots(inner, bench, spot)
        if spot.field == "conditions":
            inner.rows.addRow(inner.tick("Must not be so", term["negated"]))

    _add_line(form, bench, spot, form.words(clause))
    form.nest(fields, build_fields, shown=lambda: bench.opened == spot)
    if spot.field != "conditions":
        branches = partial(_branches, bench, spot)
        form.nest(branches, lambda inner: _add_branches(inner, bench, spot), shown=lambda: bool(branches()))


def _add_option(form: Form, bench: Bench, spot: Spot) -> None:
    text = bench.subject(spot)["text"]

    def build_fields(inner: Form) -> None:
        inner.setContentsMargins(4, 2, 0, 4)
        inner.rows.addRow(inner.line("Option", text))

    _add_line(form, bench, spot, form.words(lambda: f"“{cut_short(text.read(), 60)}”"))
    form.nest(tuple, build_fields, shown=lambda: bench.opened == spot)
    add_terms(_branch(form), bench, spot, "do")


def _branches(bench: Bench, spot: Spot) -> list[str]:
    """The lists that an effect leads on to, and any that it should not have but does."""
    effect: Effect = spot.read(bench.mission)
    owners = {"options": "choice", "then": "test", "otherwise": "test"}
    return [field for field, verb in owners.items() if effect.verb == verb or getattr(effect, field)]


def _add_branches(form: Form, bench: Bench, spot: Spot) -> None:
    inner = _branch(form)
    for field in _branches(bench, spot):
        add_terms(inner, bench, spot, field, _BRANCHES.get(field, ""))


def _branch(form: Form) -> Form:
    inner = _inner_form(form)
    form.rows.addRow(Branch(inner))
    return inner


def _inner_form(form: Form) -> Form:
    inner = Form(form.document)
    inner.rows.setSpacing(2)
    return form.keep(inner, inner.refresh)
