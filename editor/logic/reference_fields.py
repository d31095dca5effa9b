"""Fields that name something else: a thing in the mission, a square, a flag or a counter."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QComboBox, QToolButton

from core.mission.glossary import NOUNS
from core.script.wording import sentence_case
from editor.drawing.colours import current_colours
from editor.edits.citable import ON_THE_MAP, citable, square_named
from editor.edits.spots import Spot
from editor.edits.things import board_of
from editor.edits.triggers import fresh_name, need_unused_name, renamed_everywhere
from editor.logic.bench import Bench
from editor.logic.name_question import NameQuestion
from editor.panels.binding import Binding
from editor.panels.form import Choices, Form, beside
from editor.tools.choosing import ChoosingTool, map_noun
from editor.widgets.buttons import icon_button
from editor.widgets.labels import tooltip

_ADVICE = {
    "flag": "A flag remembers that something has happened. It starts clear.",
    "counter": "A counter keeps a number. It starts at 0.",
}


def add_reference(
    form: Form,
    bench: Bench,
    spot: Spot,
    name: str,
    noun: str,
    binding: Binding,
    none: str = "",
    allowed: Callable[[], Collection[str | None]] | None = None,
) -> None:
    """`none` is what naming nothing means, if that is possible. `allowed` narrows the ids on offer."""

    def known() -> dict[str, str]:
        if noun == "objective":
            numbered = enumerate(bench.mission.objectives, 1)
            return {goal.id: f"{number}. {bench.narrator.goal(goal)}" for number, goal in numbered}
        # The field is narrow, and its label already says what kind of thing it is.
        entries = citable(bench.mission, bench.rules, noun)
        return {e.id: sentence_case(e.title.removeprefix(f"the {noun} at ").removeprefix("the ")) for e in entries}

    def choices() -> Choices:
        own, titles = binding.read(), known()
        ids = {own, *allowed()} if allowed else titles
        empty = [(none, None)] if none else []
        return [*empty, *((title, name) for name, title in titles.items() if name in ids)]

    box = listing(form, name, binding, choices, f"Missing {NOUNS[noun]} “{{}}”")
    form.keep(box, lambda: _mark(box, missing=binding.read() not in (*known(), *([None] if none else []))))
    pick = _pick_buttons(form, bench, spot, name, noun, binding) if noun in ON_THE_MAP else []
    form.add(beside(box, *pick), name)


def add_square(form: Form, bench: Bench, spot: Spot, name: str, binding: Binding, none: str) -> None:
    def floor() -> Choices:
        """Only the one that it names. Any other is picked on the map."""
        board, own = board_of(bench.mission.board), binding.read()
        return [(board.place_name(at), own) for at in square_named(own) if at in board.plan]

    def choices() -> Choices:
        empty = [(none or "Pick one", None)] if none or binding.read() is None else []
        return [*empty, *floor()]

    box = listing(form, name, binding, choices, "No floor at {}")
    form.keep(box, lambda: _mark(box, missing=binding.read() is not None and not floor()))
    form.add(beside(box, *_pick_buttons(form, bench, spot, name, "at", binding)), name)


def add_memory(form: Form, bench: Bench, noun: str, binding: Binding) -> None:
    """For a flag or a counter, which is made by naming it."""

    def choices() -> Choices:
        return [(entry.id, entry.id) for entry in citable(bench.mission, bench.rules, noun)]

    def make() -> None:
        mission, rules = bench.mission, bench.rules
        vet = partial(need_unused_name, mission, rules, noun)
        if name := NameQuestion(
            form.window(), f"New {noun}", _ADVICE[noun], fresh_name(mission, rules, noun), vet
        ).answer():
            bench.change(f"New {noun}", binding.write(name))

    def rename() -> None:
        edit = partial(renamed_everywhere, bench.mission, bench.rules, noun, binding.read())
        advice = "Every rule that uses it will follow."
        if name := NameQuestion(form.window(), f"Rename the {noun}", advice, binding.read(), edit).answer():
            bench.change(f"Rename {noun}", edit(name))

    renamer = icon_button(f"Rename the {noun} everywhere", "pencil-outline", rename)
    form.keep(renamer, lambda: renamer.setHidden(binding.read() is None))
    box = listing(form, noun.capitalize(), binding, choices, "{}")
    form.add(beside(box, renamer, icon_button(f"New {noun}", "plus", make)), noun.capitalize())


def add_unused(form: Form, bench: Bench, name: str, binding: Binding, empty: object = None) -> None:
    """For a value that makes no difference: one from a newer version, or a slip in the file."""

    def words() -> str:
        value = binding.read()
        said = ", ".join(f"{amount} {cost}" for cost, amount in value.items()) if isinstance(value, dict) else value
        return f"{said} (not used)"

    step = f"Clear {name.lower()}"
    clear = icon_button(step, "close", lambda: bench.change(step, binding.write(empty)))
    form.add(beside(form.words(words, "warning"), clear), name)


def listing(form: Form, name: str, binding: Binding, choices: Callable[[], Choices], other: str) -> QComboBox:
    """The panel is narrow, so the list is as wide as its longest entry and the tooltip spells out the chosen one."""
    box = form.choice(name, binding, choices, other)
    box.setMinimumContentsLength(3)

    def update() -> None:
        box.setToolTip(tooltip(box.currentText()))
        widest = max(box.fontMetrics().horizontalAdvance(box.itemText(row)) for row in range(box.count()))
        box.view().setMinimumWidth(min(widest + 36, 520))

    return form.keep(box, update)


def _mark(box: QComboBox, *, missing: bool) -> None:
    sheet = f"QComboBox {{ color: {current_colours().danger}; border-color: {current_colours().danger}; }}" * missing
    if sheet != box.styleSheet():
        box.setStyleSheet(sheet)


def _pick_buttons(form: Form, bench: Bench, spot: Spot, name: str, noun: str, binding: Binding) -> list[QToolButton]:
    """One, if there is a map."""
    if (picker := bench.picker) is None:
        return []
    field, wanted = (spot, name), map_noun(noun)
    label = f"Pick the {name.lower()} on the map"
    button = icon_button(label, ChoosingTool.glyph, partial(picker.pick, field, noun, name, binding))
    button.setCheckable(True)

    def update() -> None:
        entries = citable(bench.mission, bench.rules, "area" if noun == "at" else noun)
        button.setEnabled(any(entry.squares for entry in entries))
        button.setToolTip(tooltip(label if button.isEnabled() else f"There is no {wanted} on the map."))
        button.setChecked(picker.is_picking(field))

    return [form.keep(button, update)]
