"""Keeps two people's secrets from each other on one screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from app.table.stage import Stage
from editor.drawing.colours import current_colours
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import Label, muted
from editor.widgets.symbols import Symbol


class Curtain(QWidget):
    """Enter does not lift it, or one press too many would give a hand away."""

    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__()
        self._host = host
        tip = "Shows what only your side may know, or hides it again."
        self.peek = Action(self, "&Show my secrets", self._peek, "S", icon="eye-outline", tip=tip)
        self.peek.setAutoRepeat(False)
        self.peek.disable_because(NO_GAME)
        self._title, self._advice = Label(role="title"), muted()
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addStretch()
        column.addWidget(Symbol("eye-off-outline", 56, "accent"), alignment=Qt.AlignmentFlag.AlignHCenter)
        for label in (self._title, self._advice):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(label)
        column.addWidget(action_button(self.peek, primary=True), alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        stage.lay_over(self)
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {"View": [self.peek]}

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(current_colours().ground))

    def _show_moment(self, moment: Moment) -> None:
        sitting = self._host.sitting
        if moment.phase is Phase.HANDING_OVER:
            rivals = " and ".join(moment.scenario.side_name(side) for side in sitting.people if side != moment.side)
            self._title.setText(f"Over to {moment.scenario.side_name(moment.side)}")
            self._advice.setText(f"What comes next is secret. Once {rivals} are looking away, press S.")
        self.setVisible(moment.phase is Phase.HANDING_OVER)
        self.peek.setText("&Show my secrets" if moment.veiled or not sitting.is_shared else "Hide my &secrets")
        if not sitting.is_shared:
            self.peek.disable_because("Nobody else is playing at this screen.")
        else:
            self.peek.disable_because("Wait until you are asked something." if moment.phase is Phase.PLAYING else "")

    def _peek(self) -> None:
        if moment := self._host.moment:
            self._host.take_the_screen(moment.side if moment.veiled else None)
