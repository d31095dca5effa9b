"""The groups of opposition: the list of them all, and the fields of one or several."""

from functools import partial

from core.content.cards import ModelCard
from core.mission.features import Feature
from core.mission.model import Opposition
from core.script.wording import counted
from editor.citations import loose_ends
from editor.document import Document
from editor.edits.opposition import add_group, remove_group
from editor.edits.things import Thing, changed
from editor.naming import glyph_of_card
from editor.panels.binding import Binding, Subjects
from editor.panels.card_picker import CardPicker, Offer
from editor.panels.equipment import EquipmentList, card_binding, card_choices, loadout_faults
from editor.panels.folds import Caption, Folds
from editor.panels.form import Form
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import muted, tooltip


class OppositionSection:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._folds = Folds()

    def caption(self) -> Caption:
        groups = self._document.mission.opposition
        summary = counted(sum(group.total for group in groups), "model") if groups else "None"
        title = self._document.ruleset.opposition_title
        return Caption("shield-alert-outline", title, summary, any(map(self._is_faulty, groups)))

    def shape(self) -> object:
        return len(self._document.mission.opposition)

    def build(self, form: Form) -> None:
        document = self._document
        form.rows.setVerticalSpacing(0)
        for index in range(len(document.mission.opposition)):
            remove = icon_button(f"Remove group {index + 1}", "close", partial(self._remove, index))
            caption, build = partial(self._group_caption, index), partial(self._build_group, index)
            self._folds.add(form, f"Group {index + 1}", caption, build, remove=remove)
        if not document.mission.opposition:
            form.rows.addRow(muted("The enemies that guard the place. Add them here, or put them on the board."))
        if Feature.OPPOSITION not in document.ruleset.features:
            form.rows.addRow(muted(f"{document.ruleset.title} has no opposition, so these make no difference."))
            return
        offers = [Offer(card) for card in _enemies(document)]
        add = quiet_button("Add opposition", "plus", lambda: CardPicker(add, offers, self._add))
        form.add_buttons(add)

    def _build_group(self, index: int, form: Form) -> None:
        document = self._document
        group = Subjects(
            lambda: [document.mission.opposition[index]],
            lambda **changes: changed(document.mission, Thing("opposition", index), **changes),
        )
        add_group_fields(form, document, group)

    def _group_caption(self, index: int) -> Caption:
        group, cards = self._document.mission.opposition[index], self._document.ruleset.cards
        title, summary = f"{group.total} × {cards.name(group.card)}", "reinforced" if group.reinforce else ""
        return Caption(glyph_of_card(group.card, cards), title, summary, self._is_faulty(group))

    def _is_faulty(self, group: Opposition) -> bool:
        return bool(loadout_faults(self._document.ruleset, group.card, group.equipment, opposition=True))

    def _add(self, card: str) -> None:
        mission = add_group(self._document.mission, card)
        self._folds.open.clear()
        self._folds.reveal(f"Group {len(mission.opposition)}")
        self._document.change("Add opposition", mission)

    def _remove(self, index: int) -> None:
        document = self._document
        news = f"Removed {self._group_caption(index).title}."
        left = loose_ends(document.mission, Thing("opposition", index), document.ruleset)
        self._folds.open.clear()
        document.change("Remove opposition", remove_group(document.mission, index))
        document.said.emit(f"{news} {left}".strip())


def add_group_fields(form: Form, document: Document, groups: Subjects) -> None:
    def arrivals() -> str:
        placed = sum(min(len(group.at), group.total) for group in groups.records())
        waiting = sum(group.total for group in groups.records()) - placed
        return f"{placed} on the board, {waiting} from entry markers."

    cards = card_choices(_enemies(document))
    form.add(form.choice("Card", card_binding(groups), lambda: cards, "{} (unknown)"))
    form.add(form.number("Count", Binding(groups["total"].read, groups["count"].write), 0, 999))
    form.add_note(arrivals)
    reinforce = form.tick("Losses are replaced", groups["reinforce"])
    tip = f"Each {document.ruleset.turn_word}, reinforcements arrive at the entry markers to make up the count."
    reinforce.setToolTip(tooltip(tip))
    form.rows.addRow(reinforce)
    EquipmentList(document, groups).add_to(form)


def _enemies(document: Document) -> list[ModelCard]:
    return [card for card in document.ruleset.cards.of(ModelCard) if card.opposition]
