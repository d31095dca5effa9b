"""What every part of the rule builder works with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.narration import Narrator
from core.mission.rules import MissionRules
from editor.drawing.icons import icon
from editor.edits.scopes import Scope
from editor.edits.spots import Spot
from editor.edits.things import board_of
from editor.edits.triggers import add_term, deleted, duplicated, words_for
from editor.logic.menus import Offer, add_offers, drop, new_menu, word_offers
from editor.logic.picking import Picker
from editor.panels.binding import Subject

_NOUNS = {"objectives": "objective", "triggers": "trigger", "conditions": "condition", "options": "option"}


def noun_at(spot: Spot) -> str:
    return _NOUNS.get(spot.field, "effect")


class Bench(QObject):
    """Holds which part of a rule is open. A subclass says whose rules they are, and where their changes go."""

    changed = Signal()
    added = Signal()
    """What is open has just been made."""

    picker: Picker | None = None
    """None if there is no map."""

    def __init__(self) -> None:
        super().__init__()
        self.opened: Spot | None = None
        """The condition or effect whose fields show."""
        self._narration: tuple[Mission, Narrator] | None = None

    @property
    def mission(self) -> Mission:
        raise NotImplementedError

    @property
    def scope(self) -> Scope:
        raise NotImplementedError

    def change(self, name: str, mission: Mission, gesture: object = None) -> None:
        """One step of the history."""
        raise NotImplementedError

    def push(self, name: str, mission: Mission, then: Spot) -> None:
        """The same. `then` is the rule to select afterwards, or the part of one to open."""
        raise NotImplementedError

    @property
    def rules(self) -> MissionRules:
        return self.scope.rules

    @property
    def narrator(self) -> Narrator:
        mission = self.mission
        if self._narration is None or self._narration[0] is not mission:
            glossary = Glossary(mission, board_of(mission.board), self.rules.cards)
            self._narration = mission, Narrator(glossary, self.rules, on_card=self.scope.on_card)
        return self._narration[1]

    def noun_at(self, spot: Spot) -> str:
        return "ability" if self.scope.on_card and spot == spot.rule else noun_at(spot)

    def offers(self, spot: Spot) -> list[Offer]:
        """The words that a term at a spot may use."""
        return word_offers(words_for(self.mission, self.scope, spot), self.mission, self.scope)

    def subject(self, spot: Spot) -> Subject:
        return Subject(lambda: spot.read(self.mission), lambda **changes: spot.changed(self.mission, **changes))

    def toggle(self, spot: Spot) -> None:
        self.opened = None if spot == self.opened else spot
        self.changed.emit()

    def add(self, spot: Spot, mission: Mission) -> None:
        """`mission` has something new at the spot."""
        self.push(f"Add {self.noun_at(spot)}", mission, spot)
        self.added.emit()

    def offer_to_add(self, button: QWidget, owner: Spot, field: str) -> None:
        """A trigger, a condition or an effect, at the end of one of the owner's lists."""
        spot, menu = owner.end_of(self.mission, field), new_menu(button)

        def add(name: str) -> None:
            self.add(spot, add_term(self.mission, self.scope, spot, name))

        add_offers(menu, self.offers(spot), add)
        drop(menu, button)

    def offer_to_arrange(self, button: QWidget, spot: Spot) -> None:
        menu = new_menu(button)
        self.add_arranging(menu, spot)
        drop(menu, button)

    def add_arranging(self, menu: QMenu, spot: Spot) -> None:
        mission, noun = self.mission, self.noun_at(spot)

        def offer(label: str, glyph: str, step: str, edit: Callable[[], Mission], then: Spot) -> None:
            menu.addAction(icon(glyph), label).triggered.connect(lambda: self.push(step, edit(), then))

        offer("Duplicate", "content-duplicate", f"Duplicate {noun}", partial(duplicated, mission, spot), spot.beside(1))
        for way, places in (("up", -1), ("down", 1)):
            if spot.beside(places).exists(mission):
                move = partial(spot.moved, mission, places)
                offer(f"Move {way}", f"arrow-{way}", f"Move {noun} {way}", move, spot.beside(places))
        menu.addSeparator()
        menu.addAction(icon("delete-outline"), "Delete").triggered.connect(lambda: self._delete(spot))

    def _delete(self, spot: Spot) -> None:
        self.opened = None
        self.change(f"Delete {self.noun_at(spot)}", deleted(self.mission, spot))
