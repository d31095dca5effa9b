"""The fields of one term: one for each slot that its word takes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.mission.glossary import NOUNS
from core.mission.model import Mission
from core.script.blanks import blanks, plural, said_instead, slots_in_play
from core.script.phrases import GROUPS, Word
from core.script.rule import Term
from core.script.vocabulary import Moment, default_who
from core.script.wording import sentence_case
from editor.edits.citable import MADE_BY_NAMING
from editor.edits.spots import Spot
from editor.edits.triggers import moment_at, soundest, values_for, with_slot, word_at
from editor.logic.bench import Bench
from editor.logic.reference_fields import add_memory, add_reference, add_square, add_unused
from editor.panels.binding import Binding
from editor.panels.form import Choices, Form, beside

_MOST = 999
_NAMES = {"area": "Room", "at": "Square", "card": "Model", "neutral": "Neutral", "count": "How many"}
_BOUNDS = {"At least": ("at_least",), "At most": ("at_most",), "Between": GROUPS["range"]}


def slots_shown(bench: Bench, spot: Spot) -> list[str]:
    filled = spot.read(bench.mission).slots()
    slots = slots_in_play(word_at(bench.mission, bench.scope, spot) or Word(""), filled)
    return [slot for slot in slots if slot in filled or bench.scope.has_use_for(bench.mission, spot, slot)]


def add_slots(form: Form, bench: Bench, spot: Spot) -> None:
    fields = _SlotFields(form, bench, spot)
    slots = slots_shown(bench, spot)
    for slot in slots:
        if slot != "at_most" or "at_least" not in slots or slot not in fields.word.takes:
            fields.add(slot)


class _SlotFields:
    def __init__(self, form: Form, bench: Bench, spot: Spot) -> None:
        self._form, self._bench, self._spot = form, bench, spot
        self.word = word_at(bench.mission, bench.scope, spot) or Word("")

    @property
    def _term(self) -> Term:
        term: Term = self._spot.read(self._bench.mission)
        return term

    def add(self, slot: str) -> None:
        bench, form, spot = self._bench, self._form, self._spot
        name = _NAMES.get(slot, (bench.rules.turn_word if slot == "turn" else slot).replace("_", " ").capitalize())
        binding = Binding(lambda: getattr(self._term, slot), lambda value: with_slot(bench.mission, spot, slot, value))
        if slot not in self.word.takes:
            add_unused(form, bench, name, binding)
        elif slot in GROUPS["range"]:
            self._add_range()
        elif slot in ("amount", "count", "turn"):
            self._add_number(slot, name, binding)
        elif slot == "text":
            self._add_text(binding)
        elif slot in MADE_BY_NAMING:
            add_memory(form, bench, slot, binding)
        elif slot == "at":
            add_square(form, bench, spot, name, binding, self._none(slot))
        elif slot in NOUNS:
            allowed = (
                partial(self._sound, slot) if slot == "deck" or (slot == "card" and "at" in self.word.takes) else None
            )
            add_reference(form, bench, spot, name, slot, binding, self._none(slot), allowed)
        else:
            form.add(form.choice(name, binding, partial(self._phrases, slot), "{} (not possible here)"))

    def _none(self, slot: str) -> str:
        """What leaving a slot empty means. Nothing, if it cannot be left."""
        if slot in self.word.needs:
            return ""
        if isinstance(self.word, Moment) or ("who" in self.word.takes and slot in GROUPS["whom"]):
            return "Any"
        return "Whichever set it off" if slot == "team" else sentence_case(said_instead(self.word, slot)) or "Default"

    def _sound(self, slot: str) -> list[str | None]:
        mission, scope = self._bench.mission, self._bench.scope
        return soundest(mission, scope, self._spot, slot, [*values_for(mission, scope.rules, self.word, slot)])

    def _phrases(self, slot: str) -> Choices:
        bench = self._bench
        values = self._sound(slot) if slot == "who" else values_for(bench.mission, bench.rules, self.word, slot)
        phrases = [(sentence_case(bench.narrator.value(self.word, slot, value)), value) for value in values if value]
        none = self._none(slot)
        if slot == "who" and not isinstance(self.word, Moment):
            moment = moment_at(bench.mission, bench.rules, self._spot)
            usual = default_who(self._term.but(who=None), "self" in moment.parties and not moment.standing)
            none = sentence_case(bench.narrator.value(self.word, slot, usual))
            if moment.standing and bench.scope.on_card:
                none = "Not said"
        # The default is offered once, unless the file spells it out.
        own = getattr(self._term, slot)
        others = [(label, value) for label, value in phrases if label != none or value == own]
        return [(none, None), *others] if none else others

    def _add_number(self, slot: str, name: str, binding: Binding) -> None:
        form = self._form
        if slot == "turn":
            form.add(form.number(name, binding, 1, _MOST, none="" if slot in self.word.needs else "Any"))
            return
        usual, least = (1, 1) if slot == "count" else (0, -_MOST)
        least = -_MOST if self.word.signed else min(least, binding.read() or least)
        unsaid = None if slot in self.word.needs else usual
        form.add(form.number(name, _defaulted(binding, usual, unsaid), least, _MOST))

    def _add_text(self, binding: Binding) -> None:
        needed = "text" in self.word.needs
        prompt = "What the players read" if needed else "What the players read, if anything"
        self._form.rows.addRow(self._form.paragraphs("Text", _defaulted(binding, "", None if needed else ""), prompt))

    def _add_range(self) -> None:
        form, term = self._form, self._bench.subject(self._spot)
        always_said = "range" in blanks(self.word, ())
        kinds: Choices = [*([] if always_said else [("Any", ())]), *_BOUNDS.items()]

        def bounds() -> tuple[str, ...]:
            filled = tuple(slot for slot in GROUPS["range"] if term[slot].read() is not None)
            return filled or (("at_least",) if always_said else ())

        def set_bounds(slots: tuple[str, ...]) -> Mission:
            number = next((n for slot in GROUPS["range"] if (n := term[slot].read()) is not None), 1)
            return term.change(**dict.fromkeys(GROUPS["range"]) | dict.fromkeys(slots, number))

        def number(inner: Form, slot: str) -> QWidget:
            lowest = -_MOST if "counter" in self.word.takes else 0
            return inner.number(slot.replace("_", " ").capitalize(), _defaulted(term[slot], 1, None), lowest, _MOST)

        def build(inner: Form) -> None:
            noun = blanks(self.word, self.word.takes)["range"]
            kind = inner.choice("Range", Binding(bounds, set_bounds), lambda: kinds)
            numbers = [number(inner, slot) for slot in bounds()]
            inner.add(beside(kind, *numbers[:1]), sentence_case(plural(noun)) if noun else "Number")
            for upper in numbers[1:]:
                inner.add(upper, "and")

        form.nest(bounds, build)


def _defaulted(binding: Binding, shown: object, unsaid: object) -> Binding:
    """An empty slot reads as `shown`, and writing `unsaid` empties it."""
    return Binding(
        lambda: shown if binding.read() is None else binding.read(),
        lambda value: binding.write(None if value == unsaid else value),
    )
