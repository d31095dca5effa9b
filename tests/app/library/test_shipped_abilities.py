"""Every ability of every shipped card can be built in the builder, and survives being opened in it."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QSpinBox

from app.library.cards.abilities import AbilitiesEditor
from app.library.librarian import Librarian
from core.content.catalogue import Key
from core.script.phrases import Word
from core.script.sentences import Sentences
from core.script.wording import sentence_case
from editor.logic.menus import word_label
from editor.logic.rows import Line
from editor.widgets.actions import label_of
from tests.ui import User, settle, words_in

NUMBERS = {"amount": "Amount", "count": "How many", "at_least": "At least", "at_most": "At most"}
LISTS = {"who": "Who", "what": "What", "lasts": "Lasts", "card": "Model"}


class Owner(User):
    """With the builder alone, since the page around it would only slow so many edits down."""

    def __init__(self, ruleset):
        self.librarian, self.words = Librarian(ruleset), ruleset.vocabulary
        super().__init__(AbilitiesEditor(self.librarian))
        self._watch.stop()
        self.librarian.changed.connect(lambda: self.window.show_record(self.key))

    def open(self, card):
        self.key = Key.of(card)
        self.window.show_record(self.key)

    def click(self, name):
        self.find(name, QAbstractButton).click()

    def pick(self, button, word, moment=None):
        self.click(button)
        (menu,) = (each for each in self.window.findChildren(QMenu) if each.isVisible())
        under = next((each for each in menu.findChildren(QMenu) if moment and each.title() == self.label(moment)), menu)
        items = {label_of(item): item for each in (under, *under.findChildren(QMenu)) for item in each.actions()}
        menu.close()
        items[self.label(word).removesuffix("…")].trigger()

    def label(self, word):
        return word_label(word, self.window.bench.scope.out_of_reach)

    def build(self, rule):
        moment = self.words.moments[rule.when]
        verbs = self.words.modifiers if moment.standing else self.words.verbs
        self.pick("Add ability", verbs[rule.do[0].verb], moment)
        if rule.on:
            self.select("Used on", sentence_case(self.words.targets[rule.on]))
        for cost, amount in rule.cost.items():
            self.find(f"Cost in {self.words.costs[cost]}").setValue(amount)
        if rule.uses:
            self.find("Uses a game").setValue(rule.uses)
        self.add_effects(rule.do, verbs, "", first_is_there=True)
        for condition in rule.conditions:
            word = self.words.conditions.get(condition.test) or Word(self.words.facts[condition.test])
            self.pick("Add condition", word)
            self.fill_slots(condition, word)
            if condition.negated:
                self.click("Must not be so")

    def add_effects(self, effects, verbs, within, first_is_there=False):
        for number, effect in enumerate(effects, 1):
            if number > 1 or not first_is_there:
                self.pick(f"Add effect to {within}" if within else "Add effect", verbs[effect.verb])
            self.fill_slots(effect, verbs[effect.verb])
            self.add_effects(effect.then, verbs, f"effect {number}, if passed")
            self.add_effects(effect.otherwise, verbs, f"effect {number}, if failed")
            for place, option in enumerate(effect.options, 1):
                self.click(f"Effect {number}, option {place}")
                self.fill("Option", option.text)
                self.add_effects(option.do, verbs, f"effect {number}, option {place}")

    def fill_slots(self, term, word):
        if term.at_least or term.at_most:
            self.select("Range", "At least" if term.at_least else "At most")
        for slot, value in term.slots().items():
            if slot in NUMBERS:
                self.find(NUMBERS[slot], QSpinBox).setValue(value)
            elif slot in LISTS:
                self.select(LISTS[slot], sentence_case(self.window.bench.narrator.value(word, slot, value)))
            else:
                self.find("Text").setPlainText(value)

    def select(self, name, label):
        box = self.find(name, QComboBox)
        assert box.findText(label) >= 0, f"“{label}” is not offered as {name}"
        box.activated.emit(box.findText(label))


@pytest.fixture
def owner(qtbot, ruleset):
    owner = Owner(ruleset)
    qtbot.addWidget(owner.window)
    yield owner
    owner.librarian.save()


def shipped(ruleset):
    return [(card, place, rule) for card in ruleset.cards for place, rule in enumerate(getattr(card, "abilities", ()))]


def choices_in(card, rule):
    """Each thing that has to be picked or filled in to build it, with all that decides whether that is on offer."""
    kind = card.moments if rule.when == "always" else rule.when
    found = {(card.moments, rule.when, rule.on, *rule.cost, bool(rule.uses))}
    for term in (*rule.conditions, *rule.effects()):
        word = getattr(term, "test", None) or term.verb
        found |= {(kind, word, part) for part in term.to_json()}
        found |= {(kind, term.who), (rule.when == "always", word, term.what), (word, term.lasts)}
    return found


def test_none_is_faulty(ruleset):
    assert len(shipped(ruleset)) > 150
    assert [
        (card.id, fault) for card, _, rule in shipped(ruleset) for fault in ruleset.ability_faults(card, rule)
    ] == []


@pytest.mark.slow
def test_each_opens_and_shuts_unchanged(owner, ruleset):
    for card, place, _ in shipped(ruleset):
        owner.open(card)
        owner.click(f"Ability {place + 1}")
        lines = [line for line in owner.window.findChildren(Line) if line.isVisible()]
        for line in (line for line in lines if not line.accessibleName().startswith("Ability")):
            line.click()
        assert not any(word in words_in(owner.window) for word in ("not used", "unfinished")), card.id
        owner.click(f"Ability {place + 1}")
        assert owner.librarian.history.count() == 0, card.id
        settle()


@pytest.mark.slow
def test_each_can_be_built(owner, ruleset):
    """One that needs no choice which those before it did not is passed over."""
    sentence, untouched, made = Sentences(ruleset.vocabulary).rule, owner.librarian.library, set()
    for card, _, rule in sorted(shipped(ruleset), key=lambda each: -len(choices_in(each[0], each[2]))):
        if not choices_in(card, rule) <= made:
            made |= choices_in(card, rule)
            owner.librarian.library = untouched
            owner.open(card)
            owner.build(rule)
            *others, built = owner.librarian.library[owner.key].abilities
            assert (tuple(others), owner.librarian.library.unfinished) == (card.abilities, {})
            assert sentence(built) == sentence(rule)
            settle()
