"""The outcome and the statistics, over the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.ending.report import report
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from app.table.panels.cover import Cover
from app.table.stage import Stage
from app.table.wording import words_for
from core.play.events import Event
from editor.widgets.actions import Action, action_button


class EndScreen(Cover):
    """It comes out whenever the table arrives at the end of a game. Once put aside, it leaves a button behind."""

    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__(stage)
        self.setAccessibleName("End screen")
        self._host = host
        self._reported: Event | None = None
        """The last event of the game that it tells of."""
        tip = "The outcome and the statistics."
        self._toggle = Action(self, "&End screen", self._switch, "E", icon="trophy-outline", tip=tip)
        self._toggle.disable_because(NO_GAME)
        tip = "Puts the end screen aside. E brings it back."
        self._aside = Action(self, "See the board", self.put_away, icon="map-outline", tip=tip)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.body)
        self._tab = QWidget()
        QHBoxLayout(self._tab).addWidget(action_button(self._toggle))
        stage.lay_over(self._tab, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {"View": [self._toggle]}

    def bring_out(self) -> None:
        super().bring_out()
        self._tab.hide()

    def put_away(self) -> None:
        super().put_away()
        self._tab.setVisible(self._reported is not None)

    def _switch(self) -> None:
        if self.isVisible():
            self.put_away()
        else:
            self.bring_out()

    def _show_moment(self, moment: Moment) -> None:
        """Another branch or another game can take the table straight from one ending to the next."""
        sitting = self._host.sitting
        ending = sitting.game.events[-1] if moment.phase is Phase.OVER else None
        if ending is not self._reported:
            self._reported = ending
            if ending:
                self.body.setWidget(report(sitting, words_for(self._host.rules), action_button(self._aside)))
                self.bring_out()
            else:
                self.put_away()
        self._toggle.disable_because("" if ending else "The game is not over yet.")
