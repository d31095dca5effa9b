"""The table beside the real box."""

from collections import deque
from string import digits

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.box.bar import DrawBar
from app.table.box.chores import Chores
from app.table.box.keyboard import CardKeys
from app.table.box.ledger import Ledger
from app.table.box.sidebar import RECENT, Sidebar, card_name
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from app.table.stage import Stage
from core.play.decisions import Reply
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_NOT_TYPED = "In this game the app draws the cards. Set up a game with your own cards to type them in."
_MOST_TO_CORRECT = 20


class BoxMode(QWidget):
    """Takes the place of the prompt bar while the players are to draw a card."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self._host, self._board = host, board
        self._ledger, self._chores = Ledger(host, self), Chores()
        self._early_keys: deque[str] = deque()
        """Pressed while the last card was still being acted out."""
        self._make_actions()
        self._bar, self._sidebar = DrawBar(self._draw_for_me), Sidebar(self._take_back, self._correct)
        self._keys = CardKeys(stage)
        self._hurry = QTimer(self, singleShot=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._bar)
        stage.lay_beside(self._sidebar)
        self.hide()

        self._hurry.timeout.connect(host.skip)
        self._keys.pressed.connect(self._press)
        self._bar.drawn.connect(host.reply)
        self._sidebar.chosen.connect(self._ledger.correct)
        host.seated.connect(self._start_over)
        host.replied.connect(self._move_on)
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {"Game": [self._draw_for_me, self._take_back, self._correct]}

    def _make_actions(self) -> None:
        tip = "The app picks one of the cards that are left."
        self._draw_for_me = Action(self, "&Draw it for me", self._draw, "Ctrl+R", tip=tip)
        self._take_back = Action(self, "Take back the last &card", self._undo, "Backspace", icon="backspace-outline")
        tip = "What came after it is kept, where it still applies."
        self._correct = Action(
            self, "Correct an earlier card…", self._choose_card, "Shift+Backspace", icon="pencil-outline", tip=tip
        )
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.setAutoRepeat(False)
            action.disable_because(NO_GAME)

    def _start_over(self) -> None:
        self._chores = Chores()
        self._early_keys.clear()
        self._sidebar.setVisible(self._host.sitting.typed)
        self._keys.wanted = frozenset()
        self.window().installEventFilter(self._keys)
        self.hide()
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.disable_because(_NOT_TYPED)

    def _move_on(self, reply: Reply) -> None:
        """A card is typed in haste, so it is no sign that the pieces have been moved."""
        if not (isinstance(reply, str) or self._ledger.is_correcting):
            self._chores.tick_off()
        self._chores.grow_old()

    def _show_moment(self, moment: Moment) -> None:
        if not self._host.sitting.typed or self._ledger.follow(moment):
            return
        playing, notice = moment.phase is Phase.PLAYING, self._ledger.notice
        if self._bar.isAncestorOf(self.window().focusWidget()):
            self._board.setFocus()
        self.setVisible(moment.chance is not None)
        if moment.chance:
            draw = moment.presenter.draw(moment.chance)
            notice = notice if self._ledger.is_correcting else f"{notice}\n{draw.first}".strip()
            self._bar.ask(moment.chance, draw)
        self._keys.wanted = frozenset(self._bar.keys if moment.chance else digits * playing)
        if not playing:
            self._chores.look_at(moment.scene, moment.scenario.mission)
        self._show_sidebar(notice)
        if playing and (self._early_keys or self._ledger.is_correcting):
            self._hurry.start()
        elif not playing:
            self._hurry.stop()
            self._use_early_key()

    def _show_sidebar(self, notice: str) -> None:
        recent, timeline = self._ledger.cards(RECENT), self._host.sitting.timeline
        self._sidebar.placard.show_chores(self._chores.due)
        self._sidebar.announce(notice)
        self._sidebar.show_cards(recent)
        last = timeline.previous_stop
        was_a_card = last is not None and isinstance(timeline.game.replies[last], str)
        self._take_back.disable_because("" if was_a_card else "The last answer was not a card. Undo takes it back.")
        self._correct.disable_because("" if recent else "No card has been typed yet.")
        self._draw_for_me.disable_because("No card is to be drawn now." if self.isHidden() else "")

    def _press(self, key: str) -> None:
        if self._host.phase is Phase.PLAYING:
            self._early_keys.append(key)
            self._host.skip()
        else:
            self._bar.pick(self._bar.keys[key])

    def _use_early_key(self) -> None:
        """Such keys count only if cards are the very next thing to be asked for."""
        if self._early_keys and self._early_keys[0] in self._keys.wanted:
            card = self._bar.keys[self._early_keys.popleft()]
            if card.doubt:
                self._early_keys.clear()
            self._bar.pick(card)
        else:
            self._early_keys.clear()

    def _draw(self) -> None:
        if self._host.moment and self._host.moment.chance:
            self._host.reply(self._host.sitting.game.outcome_of(self._host.moment.chance))

    def _undo(self) -> None:
        self._early_keys.clear()
        if (place := self._host.sitting.timeline.previous_stop) is not None:
            self._host.go_to(place)

    def _choose_card(self) -> None:
        menu = QMenu(self._sidebar)
        entries = {
            menu.addAction(literal(f"{card_name(entry)}: {entry.purpose}")): entry
            for entry in self._ledger.cards(_MOST_TO_CORRECT)
        }
        menu.setActiveAction(menu.actions()[0])
        corner = self._sidebar.rect().bottomRight() - QPoint(*menu.sizeHint().toTuple())
        chosen = menu.exec(self._sidebar.mapToGlobal(corner))
        if chosen:
            self._ledger.correct(entries[chosen])
        menu.deleteLater()
