"""Asking the bot for help, and hurrying or stopping whatever runs by itself."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QToolButton

from app.shell.workspace import Menus
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from core.play.sitting import Span
from editor.widgets.actions import Action
from editor.widgets.buttons import menu_button

_KEYS = {Span.ACTIVATION: "Shift+A", Span.TURN: "Shift+T", Span.GAME: "Shift+G"}


class Controls(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        tip = "Shows what the bot would do, knowing only what you know."
        self.hint = Action(self, "&Hint", host.hint, "H", icon="lightbulb-on-outline", tip=tip)
        self.skip = Action(self, "S&kip", host.skip, "Esc", icon="skip-next", tip="Jumps to the next question.")
        self.pause = Action(self, "&Pause", host.pause, "P", icon="pause", tip="Stops, and takes a lent seat back.")
        self._lending = [Action(self, "", partial(host.lend_seat, span), key) for span, key in _KEYS.items()]
        self._name_spans("turn")
        self._lending_menu = QMenu()
        self._lending_menu.addActions(self._lending)
        for action in (self.hint, self.skip, self.pause, *self._lending):
            action.setAutoRepeat(False)
            action.disable_because(NO_GAME)
        host.seated.connect(lambda: self._name_spans(host.rules.turn_word))
        host.shown.connect(self._follow)

    def menus(self) -> Menus:
        return {"Game": [self.skip, self.pause, None, self.hint, *self._lending]}

    def lending_button(self) -> QToolButton:
        tip = "Let the bot play for a while, or to the end."
        return menu_button("Let the bot play", "robot-outline", self._lending_menu, tip)

    def _name_spans(self, turn_word: str) -> None:
        for span, action in zip(_KEYS, self._lending, strict=True):
            action.setText(f"Let the bot play {f'this {turn_word}' if span is Span.TURN else span.value}")

    def _follow(self, moment: Moment) -> None:
        idle = "" if moment.phase is Phase.PLAYING else "Nothing is being played by itself."
        self.skip.disable_because(idle)
        self.pause.disable_because("" if self._host.sitting.is_lent and moment.phase is Phase.ASKING else idle)
        for action in (self.hint, *self._lending):
            action.disable_because("" if moment.question else "You have nothing to decide at present.")
