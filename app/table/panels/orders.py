"""Standing orders: the control on a model's dashboard, and the switch for the opposition."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QActionGroup, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu

from app.table.host import Host
from app.table.moment import NO_GAME
from core.play.orders import Order
from core.play.presentation.status import Dashboard
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import MEDIUM
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen
from editor.widgets.actions import Action
from editor.widgets.buttons import RowButton
from editor.widgets.labels import tooltip

_LETTERING = Lettering(11, MEDIUM)
_SHORT_NAMES = {Order.ASK: "Always ask", Order.WHEN_ATTACKED: "When attacked", Order.AUTOMATIC: "Automatic"}
_NAMES = _SHORT_NAMES | {Order.WHEN_ATTACKED: "Only when attacked"}
_MEANINGS = {
    Order.ASK: "You are asked whenever this model could react.",
    Order.WHEN_ATTACKED: "You are asked only when this model is attacked. It lets passing enemies go by.",
    Order.AUTOMATIC: "The bot chooses this model’s reactions, and you are not asked.",
}


class OrdersButton(RowButton):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setFixedSize(104, 18)
        self._host = host
        self._model = ""
        self._order = Order.ASK
        self._shown: object = None
        self.clicked.connect(self._offer)

    def show_orders_of(self, dashboard: Dashboard) -> None:
        sitting, piece = self._host.sitting, dashboard.piece
        order, for_the_bot = sitting.orders.of(piece.id), dashboard.commander in sitting.bots
        if (shown := (piece.id, piece.name, order, for_the_bot)) == self._shown:
            return
        self._shown, self._model, self._order = shown, piece.id, order
        self.setText(_SHORT_NAMES[order])
        self.setAccessibleName(f"{piece.name}’s standing orders")
        self.setEnabled(not for_the_bot)
        meaning = "The bot plays this team, and needs no orders." if for_the_bot else _MEANINGS[order]
        self.setToolTip(tooltip(f"Standing orders for reactions\n{meaning}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = current_colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        lit = self.isEnabled() and (self.underMouse() or self.hasFocus())
        ink = faded(colours.muted if self._order is Order.ASK else colours.accent, 1 if self.isEnabled() else 0.5)
        with QPainter(self) as painter, marks.saved(painter):
            painter.setBrush(QColor(colours.raised))
            painter.setPen(pen(colours.accent if lit else colours.line, 1))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            _LETTERING.draw(painter, self.text(), box.center() - QPointF(5, 0), ink)
            draw_glyph(painter, "chevron-down", QPointF(box.right() - 10, box.center().y()), 13, ink)

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        choices = QActionGroup(menu)
        for order, name in _NAMES.items():
            give = partial(self._give, order, [self._model])
            choice = Action(choices, name, give, tip=_MEANINGS[order], checkable=True)
            choice.setChecked(order is self._order)
            menu.addAction(choice)
        menu.addSeparator()
        team = QMenu("For the whole team", menu)
        team.addActions(
            [Action(team, name, partial(self._give, order, self._team())) for order, name in _NAMES.items()]
        )
        menu.addMenu(team)
        menu.exec(self.mapToGlobal(self.rect().bottomLeft()))
        menu.deleteLater()

    def _team(self) -> list[str]:
        dashboards = self._host.moment.status.dashboards if self._host.moment else ()
        commanders = {dashboard.piece.id: dashboard.commander for dashboard in dashboards}
        return [model for model, side in commanders.items() if side == commanders.get(self._model)]

    def _give(self, order: Order, models: list[str]) -> None:
        orders = self._host.sitting.orders
        self._host.give_orders(orders.but(reactions=orders.reactions | dict.fromkeys(models, order)))


def steering_switch(parent: QObject, host: Host) -> Action:
    def steer() -> None:
        host.give_orders(host.sitting.orders.but(steer_opposition=switch.isChecked()))

    def follow() -> None:
        switch.setChecked(host.sitting.orders.steer_opposition)
        switch.setVisible(host.sitting.game.scenario.can_be_steered)
        switch.disable_because("")

    tip = "Asks you which of the opposition acts next. Otherwise they go in the order of their arrival."
    switch = Action(parent, "Choose the oppos&ition’s order", steer, tip=tip, checkable=True)
    switch.disable_because(NO_GAME)
    host.seated.connect(follow)
    return switch
