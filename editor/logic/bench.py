"""What every part of the rule builder works with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from core.mission.model import Mission
from core.mission.narration import Narrator
from core.mission.rules import MissionRules
from editor.document import Document, Edit
from editor.drawing.icons import icon
from editor.edits.spots import Spot
from editor.edits.things import Thing
from editor.edits.triggers import add_term, deleted, duplicated, words_for
from editor.logic.menus import add_offers, drop, new_menu, word_offers
from editor.panels.binding import Binding, Subject
from editor.toolbox import Toolbox
from editor.tools.choosing import ChoosingTool

_NOUNS = {"objectives": "objective", "triggers": "trigger", "conditions": "condition", "options": "option"}


def noun_at(spot: Spot) -> str:
    return _NOUNS.get(spot.field, "effect")


class Bench(QObject):
    """Holds what the document does not: which part of the selected rule is open, and any pick that is under way."""

    changed = Signal()
    added = Signal()
    """What is open has just been made."""

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self.document, self._toolbox = document, toolbox
        self.opened: Spot | None = None
        """The condition or effect whose fields show."""
        self._pick: tuple[ChoosingTool, object] | None = None
        self._narration: tuple[Mission, Narrator] | None = None
        # The place that a pick would fill may be gone after any change.
        document.changed.connect(self.stop_picking)
        toolbox.tool_changed.connect(self._notice_tool)

    @property
    def mission(self) -> Mission:
        return self.document.mission

    @property
    def rules(self) -> MissionRules:
        return self.document.ruleset

    @property
    def narrator(self) -> Narrator:
        if self._narration is None or self._narration[0] is not self.mission:
            self._narration = self.mission, Narrator(self.document.glossary, self.rules)
        return self._narration[1]

    def subject(self, spot: Spot) -> Subject:
        return Subject(lambda: spot.read(self.mission), lambda **changes: spot.changed(self.mission, **changes))

    def toggle(self, spot: Spot) -> None:
        self.opened = None if spot == self.opened else spot
        self.changed.emit()

    def push(self, name: str, mission: Mission, then: Spot) -> None:
        """`then` is the rule to select afterwards, or the part of one to open."""
        self.opened = then
        rule = Thing("triggers" if then.rule.field == "triggers" else "objectives", then.rule.index)
        self.document.push(Edit(name, mission, (rule,)))

    def add(self, spot: Spot, mission: Mission) -> None:
        """`mission` has something new at the spot."""
        self.push(f"Add {noun_at(spot)}", mission, spot)
        self.added.emit()

    def offer_to_add(self, button: QWidget, owner: Spot, field: str) -> None:
        """A trigger, a condition or an effect, at the end of one of the owner's lists."""
        spot, menu = owner.end_of(self.mission, field), new_menu(button)

        def add(name: str) -> None:
            self.add(spot, add_term(self.mission, self.rules, spot, name))

        add_offers(menu, word_offers(words_for(self.mission, self.rules, spot), self.mission, self.rules), add)
        drop(menu, button)

    def offer_to_arrange(self, button: QWidget, spot: Spot) -> None:
        menu = new_menu(button)
        self.add_arranging(menu, spot)
        drop(menu, button)

    def add_arranging(self, menu: QMenu, spot: Spot) -> None:
        mission, noun = self.mission, noun_at(spot)

        def offer(label: str, glyph: str, step: str, edit: Callable[[], Mission], then: Spot) -> None:
            menu.addAction(icon(glyph), label).triggered.connect(lambda: self.push(step, edit(), then))

        offer("Duplicate", "content-duplicate", f"Duplicate {noun}", partial(duplicated, mission, spot), spot.beside(1))
        for way, places in (("up", -1), ("down", 1)):
            if spot.beside(places).exists(mission):
                move = partial(spot.moved, mission, places)
                offer(f"Move {way}", f"arrow-{way}", f"Move {noun} {way}", move, spot.beside(places))
        menu.addSeparator()
        menu.addAction(icon("delete-outline"), "Delete").triggered.connect(lambda: self._delete(spot))

    def is_picking(self, field: object) -> bool:
        return self._pick is not None and self._pick[1] == field

    def pick(self, field: object, noun: str, name: str, binding: Binding) -> None:
        """Has the next click on the map fill a field. Asked again for the same field, it gives up."""
        if self.is_picking(field):
            self.stop_picking()
            return

        def fill(value: str) -> Edit:
            return Edit(f"Change {name.lower()}", binding.write(value), self.document.selection)

        self._pick = ChoosingTool(self.document, noun, fill, self.stop_picking), field
        self._toolbox.take(self._pick[0])
        self.changed.emit()

    def stop_picking(self) -> None:
        if self._pick is not None:
            self._toolbox.put_down()

    def _notice_tool(self) -> None:
        if self._pick is not None and self._toolbox.tool is not self._pick[0]:
            self._pick = None
            self.changed.emit()

    def _delete(self, spot: Spot) -> None:
        self.opened = None
        self.document.change(f"Delete {noun_at(spot)}", deleted(self.mission, spot))
