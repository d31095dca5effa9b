"""A model in the Models panel: a dashboard for one of the side's own, and a line for any other."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from app.table.host import Host
from app.table.panels.gauges import (
    brief_state_line,
    gauge_colour,
    gauges_of,
    paint_dial,
    paint_pips,
    paint_portrait,
    pips_width,
    reading,
    stat_line,
    state_line,
)
from app.table.panels.orders import OrdersButton
from core.content.cards import MARK
from core.play.presentation.status import Dashboard, Gauge
from editor.drawing import marks
from editor.drawing.colours import Colours, current_colours, faded
from editor.drawing.fonts import BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering
from editor.widgets.buttons import RowButton, icon_button
from editor.widgets.labels import tooltip

SHEET_GLYPH = "card-account-details-outline"

_NAME, _LINE_NAME = Lettering(13, BOLD), Lettering(12, MEDIUM)
_SMALL, _CAPTION = Lettering(11, REGULAR), Lettering(9, MEDIUM)
_TALLY = Lettering(11, BOLD)
_LEFT, _RIGHT = 50, 6
_DIAL, _DIAL_PITCH, _MOST_PIPS = 30, 52, 5
_LONGEST_STAT_LINE, _ROOM_FOR_A_VALUE = 34, 4
"""In letters."""


class ModelRow(RowButton):
    sheet_requested = Signal()

    def __init__(self, host: Host, dashboard: Dashboard) -> None:
        super().__init__()
        self.dashboard = dashboard
        self._host = host
        self._marked = False
        self.setAccessibleName(f"{dashboard.piece.name}’s dashboard")
        self.setAccessibleDescription(self._summary())

    def show_dashboard(self, dashboard: Dashboard, *, marked: bool) -> None:
        if (dashboard, marked) != (self.dashboard, self._marked):
            self.dashboard, self._marked = dashboard, marked
            self.setAccessibleDescription(self._summary())
            self.update()
        self.show_orders()

    def show_orders(self) -> None:
        """If it has a place for them."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            gauge = self._gauge_at(QPointF(event.pos()))
            words = f"{reading(gauge)}\n{gauge.lesson}" if gauge else f"{self.dashboard.piece.name}\n{self._summary()}"
            QToolTip.showText(event.globalPos(), tooltip(words), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        with QPainter(self) as painter, marks.saved(painter):
            if self._marked or self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), faded(colours.accent, 0.14 if self._marked else 0.07))
            if self._marked:
                painter.fillRect(QRectF(0, 0, 3, self.height()), QColor(colours.accent))
            if self.hasFocus():
                painter.setPen(QColor(colours.accent))
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
            self._paint(painter, colours)

    def _paint(self, painter: QPainter, colours: Colours) -> None:
        raise NotImplementedError

    def _gauge_at(self, point: QPointF) -> Gauge | None:
        return None

    def _summary(self) -> str:
        dashboard, cards = self.dashboard, self._host.sitting.game.scenario.cards
        held = ", ".join(cards.name(holding.card) for holding in dashboard.holdings)
        lines = (state_line(dashboard), stat_line(dashboard), *map(reading, gauges_of(dashboard)), held)
        return "\n".join(filter(None, lines))


class ShortRow(ModelRow):
    def __init__(self, host: Host, dashboard: Dashboard) -> None:
        super().__init__(host, dashboard)
        self.setFixedHeight(24)

    def _paint(self, painter: QPainter, colours: Colours) -> None:
        dashboard, middle = self.dashboard, self.height() / 2
        piece = dashboard.piece
        paint_portrait(painter, replace(piece, tag="", full_health=0), QPointF(16, middle), 19)
        _CAPTION.draw(painter, piece.tag, QPointF(36, middle), colours.muted)
        right = self._paint_gauges(painter, colours)
        name = _LINE_NAME.elided(piece.name, right - _LEFT - 8)
        _LINE_NAME.draw(painter, name, QPointF(_LEFT, middle), colours.muted if piece.down else colours.text, anchor=0)
        state = _SMALL.elided(brief_state_line(dashboard), right - _LEFT - _LINE_NAME.width(name) - 16)
        _SMALL.draw(painter, state, QPointF(right - 8, middle), _state_colour(dashboard, colours), anchor=1)

    def _paint_gauges(self, painter: QPainter, colours: Colours) -> float:
        """Returns how far to the left they reach."""
        health = self.dashboard.dials[0]
        left = self.width() - _RIGHT - pips_width(health)
        paint_pips(painter, health, QPointF(left, self.height() / 2), gauge_colour(health, self.dashboard))
        return left


class TallyRow(ShortRow):
    """Stands in for a dashboard where there are too many to show, so it has the other gauges too."""

    def _paint_gauges(self, painter: QPainter, colours: Colours) -> float:
        dashboard, middle = self.dashboard, self.height() / 2
        health, *others = gauges_of(dashboard)
        tallies = [(f"{_initials(each)} {each.value}", each) for each in others if each.value]
        tallies = [] if dashboard.piece.down else tallies
        if health.most > _MOST_PIPS:
            left, tallies = self.width() - _RIGHT + 7.0, [*tallies, (f"{health.value}/{health.most}", health)]
        else:
            left = super()._paint_gauges(painter, colours)
        for words, gauge in reversed(tallies):
            _TALLY.draw(painter, words, QPointF(left - 7, middle), gauge_colour(gauge, dashboard), anchor=1)
            left -= _TALLY.width(words) + 7
        return left


class FullRow(ModelRow):
    def __init__(self, host: Host, dashboard: Dashboard) -> None:
        super().__init__(host, dashboard)
        self.setFixedHeight(full_height(dashboard))
        name, tip = f"{dashboard.piece.name}’s sheet", "Opens the full sheet, with every card."
        self._sheet = icon_button(name, SHEET_GLYPH, self.sheet_requested.emit, tip)
        self._sheet.setParent(self)
        self._sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sheet.setGeometry(12, 41, 28, 24)
        self._orders = OrdersButton(host)
        self._orders.setParent(self)
        self._orders.setVisible(host.sitting.game.scenario.has_reactions)

    def show_orders(self) -> None:
        self._orders.show_orders_of(self.dashboard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._orders.move(self.width() - _RIGHT - self._orders.width(), self.height() - 21)

    def _paint(self, painter: QPainter, colours: Colours) -> None:
        dashboard, piece = self.dashboard, self.dashboard.piece
        painter.fillRect(QRectF(0, self.height() - 1, self.width(), 1), faded(colours.line, 0.6))
        paint_portrait(painter, replace(piece, full_health=0), QPointF(26, 23), 34)
        for dial, box in self._dial_boxes():
            paint_dial(painter, dial, QPointF(box.center().x(), 19), _DIAL, gauge_colour(dial, dashboard))
            _CAPTION.draw(painter, dial.label + MARK * dial.placeholder, QPointF(box.center().x(), 37), colours.muted)
        right = self._text_right
        name_room = right - _LEFT
        if actions := dashboard.actions:
            left = right - pips_width(actions)
            paint_pips(painter, actions, QPointF(left, 11), gauge_colour(actions, dashboard))
            caption = _initials(actions) if " " in actions.label else actions.label
            _CAPTION.draw(painter, caption, QPointF(left - 2, 11), colours.muted, anchor=1)
            name_room = left - _LEFT - _CAPTION.width(caption) - 8
        _NAME.draw(painter, _NAME.elided(piece.name, name_room), QPointF(_LEFT, 11), colours.text, anchor=0)
        if _has_many_stats(dashboard):
            self._paint_stats(painter, colours)
        else:
            self._write(painter, stat_line(dashboard), 26, colours.text)
        left = float(_LEFT)
        for pool in dashboard.pools:
            _SMALL.draw(painter, pool.label, QPointF(left, self._pools_level), colours.muted, anchor=0)
            left += _SMALL.width(pool.label) + 4
            paint_pips(painter, pool, QPointF(left, self._pools_level), gauge_colour(pool, dashboard))
            left += pips_width(pool) + 8
        cards, state = self._host.sitting.game.scenario.cards, brief_state_line(dashboard)
        held = ", ".join(cards.name(holding.card) for holding in dashboard.holdings)
        if state and _has_many_stats(dashboard) and not dashboard.pools:
            self._write(painter, held, self._pools_level, colours.muted)
        ink = _state_colour(dashboard, colours) if state else colours.muted
        self._write(painter, state or held, self.height() - 12, ink, self.width() - _RIGHT - self._orders_width - 4)

    def _paint_stats(self, painter: QPainter, colours: Colours) -> None:
        """Each under its name, as on a card."""
        stats = [(fact.label, f"{fact.value}{MARK * fact.placeholder}") for fact in self.dashboard.stats]
        widths = [max(_CAPTION.width(label), _LINE_NAME.width(value)) + 4 for label, value in stats]
        left, stretch = _LEFT - 4.0, (self.width() - _LEFT) / sum(widths)
        for (label, value), width in zip(stats, (width * stretch for width in widths), strict=True):
            _CAPTION.draw(painter, _CAPTION.elided(label, width), QPointF(left + width / 2, 50), colours.muted)
            _LINE_NAME.draw(painter, _LINE_NAME.elided(value, width), QPointF(left + width / 2, 62), colours.text)
            left += width

    def _write(self, painter: QPainter, text: str, level: float, colour: str, right: float = 0) -> None:
        room = (right or self._text_right) - _LEFT
        _SMALL.draw(painter, _SMALL.elided(text, room), QPointF(_LEFT, level), colour, anchor=0)

    @property
    def _pools_level(self) -> int:
        return 28 if _has_many_stats(self.dashboard) else 40

    @property
    def _orders_width(self) -> int:
        return 0 if self._orders.isHidden() else self._orders.width()

    @property
    def _text_right(self) -> float:
        return self.width() - _RIGHT - _DIAL_PITCH * len(self.dashboard.dials) - 4

    def _dial_boxes(self) -> list[tuple[Gauge, QRectF]]:
        dials = self.dashboard.dials
        left = self.width() - _RIGHT - _DIAL_PITCH * len(dials)
        return [(dial, QRectF(left + n * _DIAL_PITCH, 0, _DIAL_PITCH, 44)) for n, dial in enumerate(dials)]

    def _gauge_at(self, point: QPointF) -> Gauge | None:
        dashboard, right = self.dashboard, self._text_right
        boxes = [
            *self._dial_boxes(),
            *((pool, QRectF(_LEFT, self._pools_level - 7, right - _LEFT, 14)) for pool in dashboard.pools),
            (dashboard.actions, QRectF(right - 42, 0, 42, 19)),
        ]
        return next((gauge for gauge, box in boxes if box.contains(point)), None)


def full_height(dashboard: Dashboard) -> int:
    return 92 if _has_many_stats(dashboard) else 66


def _has_many_stats(dashboard: Dashboard) -> bool:
    """By their names alone, so that a row keeps its height as they change."""
    return sum(len(fact.label) + _ROOM_FOR_A_VALUE for fact in dashboard.stats) > _LONGEST_STAT_LINE


def _initials(gauge: Gauge) -> str:
    return "".join(word[0] for word in gauge.label.upper().split())


def _state_colour(dashboard: Dashboard, colours: Colours) -> str:
    piece = dashboard.piece
    return colours.danger if piece.hurt or piece.stunned else colours.warning if dashboard.effects else colours.muted
