"""Tells of newer cards, missions and designs, and lets the group take them up or keep its own."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from app.roster.desk import Desk
from app.shell.notice import Notice
from campaign.updates import Update
from core.script.wording import listed
from editor.widgets.dialogs import Message
from editor.widgets.labels import literal

_TAKE = "Take them up"
_MOST_LINES = 7


class OfferNotice(Notice):
    def __init__(self, desk: Desk) -> None:
        super().__init__("update")
        self._desk = desk
        desk.offers_changed.connect(self._follow)

    @property
    def _fresh(self) -> list[Update]:
        return [offer for offer in self._desk.offers if not offer.declined]

    def _follow(self) -> None:
        if fresh := self._fresh:
            subjects = listed([offer.title[0].lower() + offer.title[1:] for offer in fresh])
            choices = {"Review…": lambda: review(self._desk, self._fresh), "Keep ours": self._decline}
            self.tell(f"The campaign’s copy now differs from {subjects}.", choices)
        else:
            self.hide()

    def _decline(self) -> None:
        desk = self._desk
        if desk.do(lambda: _for_each(desk.campaign.updates.decline, self._fresh)):
            desk.look_for_offers()
            desk.said.emit("The newer values can still be taken up on the House rules page.")


def review(desk: Desk, offers: Sequence[Update]) -> None:
    advice = "Games that have been played, and prices that have been paid, stay as they are. A backup is made first."
    dialog = Message(desk.view, "Take up the newer values?", advice, _TAKE, "Cancel")
    dialog.setMinimumWidth(620)
    ticks = [QCheckBox(literal(offer.title)) for offer in offers]
    for offer, tick in zip(offers, ticks, strict=True):
        tick.setChecked(True)
        changes = QPlainTextEdit("\n".join(offer.changes), readOnly=True, tabChangesFocus=True)
        changes.setAccessibleName(f"Changes: {offer.title}")
        changes.setFixedHeight(changes.fontMetrics().lineSpacing() * min(len(offer.changes) + 1, _MOST_LINES) + 20)
        dialog.content.addWidget(tick)
        dialog.content.addWidget(changes)
    if dialog.ask() == _TAKE:
        chosen = [offer for offer, tick in zip(offers, ticks, strict=True) if tick.isChecked()]
        desk.do(lambda: _for_each(desk.campaign.updates.take, chosen), "They could not be taken up")
        desk.look_for_offers()


def _for_each(step: Callable[[Update], None], offers: Sequence[Update]) -> None:
    for offer in offers:
        step(offer)
