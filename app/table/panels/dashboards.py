"""Every model's state at a glance."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QVBoxLayout, QWidget

from app.cards.picture import CardPicture
from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Moment
from app.table.stage import Stage
from core.content.cards import LEGEND, MARK
from core.content.catalogue import Catalogue
from core.play.presentation.status import Dashboard
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.pieces import paint_piece
from editor.widgets.labels import muted, tooltip

_NAME, _SMALL = Lettering(13, BOLD), Lettering(11, REGULAR)
_PIECE, _LEFT, _RIGHT = 34, 58, 10


class DashboardList(QScrollArea):
    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self._rows: list[_DashboardRow] = []
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 2, 0, 6)
        self._column.setSpacing(0)
        self._footnote = muted("Start a game to see each model’s wounds and equipment.")
        self._footnote.setContentsMargins(12, 6, 12, 0)
        self._column.addWidget(self._footnote)
        self._column.addStretch()
        self.setWidget(page)
        self._host, self._board = host, board
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {}

    def _show_moment(self, moment: Moment) -> None:
        active = moment.question.decision.actor if moment.question else ""
        self.show_dashboards(moment.status.dashboards, moment.scenario.cards, active)

    def _pick(self, model: str) -> None:
        """A click on a dashboard finds the model, and chooses it if the question is only which model."""
        for piece in self._board.shown_scene.pieces:
            if piece.id == model:
                self._board.reveal(piece.at)
        if (question := self._host.question) and not question.decision.actor:
            for answer in question.decision.answers():
                if answer.target == model:
                    self._host.reply(answer)

    def show_dashboards(self, dashboards: Sequence[Dashboard], cards: Catalogue, active: str) -> None:
        self._footnote.setText(LEGEND)
        for _ in dashboards[len(self._rows) :]:
            row = _DashboardRow()
            row.clicked.connect(lambda _=False, row=row: self._pick(row.model))
            self._column.insertWidget(len(self._rows), row)
            self._rows.append(row)
        for number, row in enumerate(self._rows):
            row.setVisible(number < len(dashboards))
        for row, dashboard in zip(self._rows, dashboards, strict=False):
            row.show_dashboard(dashboard, cards, dashboard.piece.id == active)
            if row.model == active:
                self.ensureWidgetVisible(row, 0, 0)


class _DashboardRow(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.model = ""
        self._dashboard: Dashboard | None = None
        self._equipment = ""
        self._active = False

    def show_dashboard(self, dashboard: Dashboard, cards: Catalogue, active: bool) -> None:
        self.model, self._dashboard, self._active = dashboard.piece.id, dashboard, active
        self.setFixedHeight(69 if dashboard.gauges else 54)
        self._equipment = ", ".join(cards.name(card) for card in dashboard.cards[1:])
        self.setAccessibleName(f"{dashboard.piece.name}’s dashboard")
        self.setToolTip(tooltip(_words(dashboard, cards)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._dashboard is None:
            return
        colours, dashboard = current_colours(), self._dashboard
        room = self.width() - _LEFT - _RIGHT
        stats = "   ".join(f"{fact.label} {fact.value}{MARK * fact.placeholder}" for fact in dashboard.stats)
        name = _NAME.elided(dashboard.piece.name, room - _SMALL.width(dashboard.condition) - 8)
        with QPainter(self) as painter, marks.saved(painter):
            if self._active or self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), faded(colours.accent, 0.14 if self._active else 0.07))
            if self._active:
                painter.fillRect(QRectF(0, 0, 3, self.height()), QColor(colours.accent))
            _NAME.draw(painter, name, QPointF(_LEFT, 12), colours.text, anchor=0)
            condition = colours.danger if dashboard.piece.hurt else colours.muted
            _SMALL.draw(painter, dashboard.condition, QPointF(self.width() - _RIGHT, 12), condition, anchor=1)
            _SMALL.draw(painter, _SMALL.elided(stats, room), QPointF(_LEFT, 28), colours.text, anchor=0)
            _SMALL.draw(painter, _SMALL.elided(self._equipment, room), QPointF(_LEFT, 43), colours.muted, anchor=0)
            _SMALL.draw(painter, _SMALL.elided(dashboard.gauges, room), QPointF(_LEFT, 58), colours.warning, anchor=0)
            painter.translate(_LEFT / 2, self.height() / 2)
            painter.scale(_PIECE, _PIECE)
            paint_piece(Brushwork(painter, colours, _PIECE), dashboard.piece, QPointF())


def _words(dashboard: Dashboard, cards: Catalogue) -> str:
    """Every card's text, with the legend once at the end."""
    texts = [CardPicture(cards[card]).words.removesuffix(f"\n{LEGEND}") for card in dict.fromkeys(dashboard.cards)]
    return "\n\n".join(filter(None, (dashboard.gauges, *texts, LEGEND)))
