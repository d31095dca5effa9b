"""The rule builder at work on a card in the Library."""

from PySide6.QtWidgets import QMenu, QWidget

from app.library.librarian import Librarian
from core.content.catalogue import Key
from core.library.abilities import abilities_in_hand, with_abilities
from core.library.library import Library
from core.mission.model import Mission
from core.script.rule import Rule
from editor.edits.abilities import add_ability
from editor.edits.scopes import CardScope
from editor.edits.spots import Spot
from editor.edits.triggers import words_for
from editor.logic.ability_forms import AbilityBench
from editor.logic.menus import add_offers, drop, new_menu, word_offers
from editor.widgets.labels import literal


class CardBench(AbilityBench):
    def __init__(self, librarian: Librarian, key: Key) -> None:
        super().__init__()
        self._librarian, self.key = librarian, key
        self.selection: Spot | None = None
        """The ability whose fields show."""
        self._held: tuple[Library, Mission] | None = None

    @property
    def scope(self) -> CardScope:
        library = self._librarian.library
        return CardScope(library.rules, library.cards[self.key.id])

    @property
    def mission(self) -> Mission:
        library = self._librarian.library
        if self._held is None or self._held[0] is not library:
            self._held = library, self.scope.holding(abilities_in_hand(library, self.key))
        return self._held[1]

    def change(self, name: str, mission: Mission, gesture: object = None) -> None:
        if len(mission.triggers) < len(self.mission.triggers):
            self.selection = None
        if mission.triggers != self.mission.triggers:
            step = f"{name} on {self.scope.card.name}"
            self._librarian.do(step, lambda library: with_abilities(library, self.key, mission.triggers), gesture)

    def push(self, name: str, mission: Mission, then: Spot) -> None:
        self.opened, self.selection = then, then.rule
        self.change(name, mission)
        self.changed.emit()

    def select(self, ability: Spot) -> None:
        """Or shuts it, if it is open."""
        self.selection = None if ability == self.selection else ability
        self.changed.emit()

    def offer_abilities(self, button: QWidget) -> None:
        """A menu of moments, and under each what can be done then."""
        menu, moments = new_menu(button), self.offers(Spot().end_of(self.mission, "triggers"))
        for moment in moments:
            self._offer_effects(menu.addMenu(literal(moment.label)) if len(moments) > 1 else menu, moment.value)
        drop(menu, button)

    def _offer_effects(self, menu: QMenu, when: str) -> None:
        def add(verb: str) -> None:
            ability = Spot().end_of(self.mission, "triggers")
            self.push("Add ability", add_ability(self.mission, self.scope, when, verb), ability.child("do", 0))
            self.added.emit()

        sample, effect = self.scope.holding((Rule(when=when),)), Spot().child("triggers", 0).child("do", 0)
        add_offers(menu, word_offers(words_for(sample, self.scope, effect), sample, self.scope), add)
