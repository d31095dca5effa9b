"""Takes the cards and items that are dropped on a team."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from app.roster.desk import Desk
from app.roster.team.deals import Deal, buying, hiring, moving
from app.roster.team.dragging import card_in, item_in
from app.roster.team.veil import Veil
from campaign.roster import Recruit
from core.content.cards import ItemCard, ModelCard

Carriers: TypeAlias = Mapping[Veil, Recruit | None]
"""Where equipment may go. None is the armoury."""
_EDGE = 36


class Drops(QObject):
    """From the moment that a drag comes over the `panel`, every target says what dropping there would do."""

    def __init__(self, desk: Desk, panel: QWidget, members: QScrollArea, carriers: Callable[[], Carriers]) -> None:
        super().__init__(panel)
        self._desk, self._panel, self._members, self._carriers = desk, panel, members, carriers
        self._team = Veil(members, 0)
        self._deals: dict[Veil, Deal] = {}
        panel.setAcceptDrops(True)
        panel.installEventFilter(self)
        desk.changed.connect(self._withdraw)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._withdraw()
        if not isinstance(event, QDropEvent):
            return False
        entering = event.type() == QEvent.Type.DragEnter
        if entering or not self._deals:
            self._offer(event.mimeData())
        target = self._target_at(event.position().toPoint())
        if event.type() == QEvent.Type.DragMove:
            self._scroll_towards(event.position().toPoint())
        for veil in self._deals:
            veil.light(veil is target)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(bool(self._deals) if entering else target is not None)
        if event.type() == QEvent.Type.Drop:
            if target:  # It may ask a question, which has to wait until the drag is over.
                QTimer.singleShot(0, self, self._deals[target].make)
            self._withdraw()
        return True

    def _offer(self, cargo: QMimeData) -> None:
        self._withdraw()
        self._deals = self._deals_for(cargo)
        for veil, deal in self._deals.items():
            veil.preview(deal)

    def _withdraw(self) -> None:
        while self._deals:
            self._deals.popitem()[0].hide()

    def _deals_for(self, cargo: QMimeData) -> dict[Veil, Deal]:
        desk, roster, carriers = self._desk, self._desk.roster, self._carriers().items()
        if model := roster.cards.find(card_in(cargo), ModelCard):
            return {self._team: hiring(desk, model)}
        if card := roster.cards.find(card_in(cargo), ItemCard):
            return {veil: buying(desk, card, carrier) for veil, carrier in carriers}
        wanted = item_in(cargo)
        if item := next((item for item in roster.items if item.id == wanted), None):
            moves = {veil: moving(desk, item, carrier) for veil, carrier in carriers}
            return {veil: deal for veil, deal in moves.items() if not deal.quote.impossible}
        return {}

    def _scroll_towards(self, point: QPoint) -> None:
        """The wheel does nothing during a drag, and a large team has members out of sight."""
        at, bar = self._members.mapFrom(self._panel, point), self._members.verticalScrollBar()
        if self._members.rect().contains(at):
            direction = (at.y() > self._members.height() - _EDGE) - (at.y() < _EDGE)
            bar.setValue(bar.value() + direction * bar.singleStep())

    def _target_at(self, point: QPoint) -> Veil | None:
        under = self._panel.childAt(point)
        return next(
            (veil for veil in self._deals if under and (under is veil.target or veil.target.isAncestorOf(under))), None
        )
