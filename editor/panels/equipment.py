"""One model's card and equipment, for a team's member or for a group of opposition."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QHBoxLayout

from core.content.cards import MARK, ItemCard, ModelCard
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.document import Document
from editor.edits.things import without
from editor.naming import glyph_of_card
from editor.panels.binding import MIXED, Binding, Subject, Subjects
from editor.panels.card_picker import CardPicker, Offer
from editor.panels.form import Choices, Form
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, muted, tooltip
from editor.widgets.symbols import Symbol

Kit = tuple[str, ...]


def card_binding(model: Subject | Subjects) -> Binding:
    """A new card comes with its own equipment."""
    return Binding(model["card"].read, lambda card: model.change(card=card, equipment=None))


def card_choices(cards: Sequence[ModelCard]) -> Choices:
    return [(card.name, card.id) for card in cards]


def price_of(card: ItemCard | ModelCard) -> str:
    return "not for sale" if card.cost is None else f"{card.cost}{MARK * card.invented('cost')}"


def loadout_faults(rules: MissionRules, card: str, kit: Kit | None, *, opposition: bool) -> list[str]:
    model = rules.cards.find(card, ModelCard)
    if model is None:
        return [f"There is no model card “{card}”. Choose another."]
    unknown = [f"There is no equipment “{item}”." for item in kit or () if not rules.cards.find(item, ItemCard)]
    return unknown + rules.loadout_faults(model, rules.cards.loadout(card, kit), opposition=opposition)


@dataclass(frozen=True)
class EquipmentList:
    document: Document
    model: Subject | Subjects
    balance: Callable[[Mission], str] | None = None
    """How its team's money would stand in a mission. Opposition pays for nothing, and has none."""

    def add_to(self, form: Form) -> None:
        form.nest(lambda: (self.model["card"].read(), self.model["equipment"].read()), self._build)

    @property
    def _standard(self) -> Kit:
        card = self.document.ruleset.cards.find(self.model["card"].read(), ModelCard)
        return card.equipment if card else ()

    @property
    def _kit(self) -> Kit:
        chosen: Kit | None = self.model["equipment"].read()
        return self._standard if chosen is None else chosen

    def _build(self, form: Form) -> None:
        chosen = self.model["equipment"].read()
        buttons = []
        if MIXED in (self.model["card"].read(), chosen):
            form.rows.addRow(muted("They carry different equipment."))
        elif self._kit or self.document.ruleset.cards.of(ItemCard):
            self._list(form)
            add = quiet_button("Add equipment", "plus", lambda: CardPicker(add, self._offers(), self._add))
            buttons.append(add)
        if chosen is not None:
            reset = quiet_button("Use standard equipment", "restore", self._reset, "Standard")
            reset.setToolTip(tooltip("Go back to the equipment on the card."))
            buttons.append(reset)
        form.add_buttons(*buttons)

    def _list(self, form: Form) -> None:
        cards, kit = self.document.ruleset.cards, self._kit
        form.rows.setVerticalSpacing(0)
        for index, item in enumerate(kit):
            name = Label(cards.name(item))
            name.setMinimumWidth(1)
            line = QHBoxLayout()
            line.setSpacing(6)
            line.addWidget(Symbol(glyph_of_card(item, cards), 16))
            line.addWidget(name, 1)
            if self.balance and (card := cards.find(item, ItemCard)):
                included = kit[: index + 1].count(item) <= self._standard.count(item)
                line.addWidget(Label("included" if included else price_of(card), "muted", wrap=False))
            remove = partial(self._carry, "Remove equipment", without(kit, index))
            line.addWidget(icon_button(f"Remove {cards.name(item)}", "close", remove))
            form.rows.addRow(line)
        if not kit:
            form.rows.addRow(muted("No equipment"))
        form.add_note(lambda: "\n".join(self._faults(kit)), "warning")

    def _faults(self, kit: Kit) -> list[str]:
        return loadout_faults(self.document.ruleset, self.model["card"].read(), kit, opposition=not self.balance)

    def _offers(self) -> list[Offer]:
        known, offers = self._faults(self._kit), []
        for item in self.document.ruleset.cards.of(ItemCard):
            kit = (*self._kit, item.id)
            faults = [fault for fault in self._faults(kit) if fault not in known]
            if self.balance is None:
                offers.append(Offer(item, faults=faults))
            else:
                included = kit.count(item.id) <= self._standard.count(item.id)
                price = "included" if included else price_of(item)
                offers.append(Offer(item, price, f"With it: {self.balance(self._carrying(kit))}", faults))
        return offers

    def _add(self, item: str) -> None:
        self._carry("Add equipment", (*self._kit, item))

    def _reset(self) -> None:
        self.document.change("Use standard equipment", self.model.change(equipment=None))

    def _carry(self, step: str, kit: Kit) -> None:
        self.document.change(step, self._carrying(kit))

    def _carrying(self, kit: Kit) -> Mission:
        return self.model.change(equipment=None if sorted(kit) == sorted(self._standard) else kit)
