"""Every model's state at a glance."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QScrollArea, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import NO_GAME, Moment
from app.table.panels.orders import steering_switch
from app.table.panels.rows import SHEET_GLYPH, FullRow, ModelRow, ShortRow, TallyRow, full_height
from app.table.panels.sheet import Sheet
from app.table.stage import Stage
from core.content.cards import LEGEND
from core.play.decisions import Pick
from core.play.presentation.status import Dashboard
from editor.drawing.pointer import Pointer
from editor.widgets.actions import Action
from editor.widgets.labels import Label, literal

_TWO_DASHBOARDS, _MOST_IN_FULL = 134, 400
"""In pixels."""


class DashboardList(QScrollArea):
    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self._host, self._board = host, board
        self._sheet = Sheet(host, stage)
        self._steer = steering_switch(self, host)
        tip = "The acting model’s card, and all that it holds."
        self._inspect = Action(self, "Model’s s&heet", self._toggle_sheet, "I", icon=SHEET_GLYPH, tip=tip)
        self._inspect.disable_because(NO_GAME)
        self._rows: dict[tuple[str, type[ModelRow]], ModelRow] = {}
        """By model and kind. Models take turns to be shown in full, so every kind is kept."""
        self._listed: list[ModelRow] = []
        self._marked = self._opened = ""
        self._lay_out()
        board.menu_makers.append(self._offer_sheet)
        host.seated.connect(self._start_over)
        host.shown.connect(self._refresh)
        host.changed.connect(self._show_orders)

    def menus(self) -> Menus:
        return {"View": [self._inspect], "Game": [self._steer]}

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _lay_out(self) -> None:
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(300, _TWO_DASHBOARDS)
        page, footnote = QWidget(), Label(LEGEND, "footnote")
        footnote.setContentsMargins(12, 6, 12, 0)
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 0, 6)
        self._column.setSpacing(0)
        self._column.addWidget(footnote)
        self._column.addStretch()
        self.setWidget(page)

    def _start_over(self) -> None:
        self._list([])
        self._inspect.disable_because("")

    def _refresh(self) -> None:
        moment = self._host.moment
        if moment is None or not self.isVisible():
            return
        marked, rows = _acting(moment), []
        for dashboard, kind in zip(moment.status.dashboards, self._kinds(moment, marked), strict=True):
            row = self._row(dashboard, kind)
            row.show_dashboard(dashboard, marked=dashboard.piece.id == marked)
            rows.append(row)
        if rows != self._listed or marked != self._marked:
            self._marked = marked
            self._list(rows)
            QTimer.singleShot(0, self, self._scroll_to_marked)

    def _show_orders(self) -> None:
        """Orders can be given while the bots play, when no new moment is shown."""
        for row in self._listed:
            row.show_orders()

    def _kinds(self, moment: Moment, marked: str) -> list[type[ModelRow]]:
        """The side's own are in full. If they are too many for that, only the one that was last marked is."""
        everyone = moment.status.dashboards
        own = {each.piece.id: full_height(each) for each in everyone if each.commander == moment.side}
        if sum(own.values()) <= _MOST_IN_FULL:
            return [FullRow if each.piece.id in own else ShortRow for each in everyone]
        self._opened = next(model for model in (marked, self._opened, *own) if model in own)
        return [FullRow if each.piece.id == self._opened else TallyRow for each in everyone]

    def _row(self, dashboard: Dashboard, kind: type[ModelRow]) -> ModelRow:
        model = dashboard.piece.id
        if (model, kind) not in self._rows:
            row = self._rows[model, kind] = kind(self._host, dashboard)
            row.clicked.connect(lambda: self._pick(model))
            row.sheet_requested.connect(partial(self._sheet.open, model))
        return self._rows[model, kind]

    def _list(self, rows: list[ModelRow]) -> None:
        for row in set(self._listed) - set(rows):
            self._column.removeWidget(row)
            row.hide()
        for place, row in enumerate(rows):
            if self._column.indexOf(row) != place:
                self._column.insertWidget(place, row)
                row.show()
        self._listed, present = rows, {row.dashboard.piece.id for row in rows}
        for model, kind in list(self._rows):
            if model not in present:
                self._rows.pop((model, kind)).deleteLater()

    def _scroll_to_marked(self) -> None:
        for row in self._listed:
            if row.dashboard.piece.id == self._marked:
                self.ensureWidgetVisible(row, 0, 0)

    def _pick(self, model: str) -> None:
        """A click finds the model. It chooses it if the question is only which model, and else opens its sheet."""
        for piece in self._board.shown_scene.pieces:
            if piece.id == model:
                self._board.reveal(piece.at)
        decision = self._host.question and self._host.question.decision
        offers = decision.offers if decision and not decision.actor else ()
        answers = [a for offer in offers if offer.pick is Pick.MODEL for a in offer.answers() if a.target == model]
        if len(answers) == 1:
            self._host.reply(answers[0])
        else:
            self._sheet.open(model)

    def _toggle_sheet(self) -> None:
        moment = self._host.moment
        if self._sheet.isVisible():
            self._sheet.put_away()
        elif moment and moment.status.dashboards:
            self._sheet.open(_acting(moment) or moment.status.dashboards[0].piece.id)
        else:
            self._host.refused.emit("No model is on the board yet.")

    def _offer_sheet(self, menu: QMenu, pointer: Pointer) -> None:
        if piece := self._board.piece_at(pointer.square):
            show = partial(self._sheet.open, piece.id)
            menu.addAction(Action(menu, literal(f"{piece.name}’s sheet"), show, icon=SHEET_GLYPH))


def _acting(moment: Moment) -> str:
    """The model that is being asked about, or else the one whose activation it is."""
    asked = moment.question.decision.actor if moment.question else ""
    dashboards = moment.status.dashboards
    chosen = [each for each in dashboards if each.piece.id == asked] or [each for each in dashboards if each.acting]
    return chosen[0].piece.id if chosen else ""
