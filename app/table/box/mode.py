"""The table beside the real box."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.box.bar import DrawBar
from app.table.box.chores import Chores
from app.table.box.keyboard import CardKeys
from app.table.box.ledger import Ledger
from app.table.box.presses import Presses, WayBack
from app.table.box.sidebar import RECENT, Sidebar
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from app.table.stage import Stage
from core.play.decisions import Reply
from core.play.presentation.lines import Line
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_NOT_TYPED = "In this game the app draws the cards. Set up a game with your own cards to type them in."
_MOST_TO_CORRECT = 20


class BoxMode(QWidget):
    """Takes the place of the prompt bar while the players are to draw a card."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self._host, self._board, self._stage = host, board, stage
        self._ledger, self._chores = Ledger(host, self), Chores()
        self._board_is_covered = False
        self._before_drawing = ""
        self._make_actions()
        self._bar, self._sidebar = DrawBar(self._draw_for_me), Sidebar(self._take_back, self._correct, self._cancel)
        self._keys = CardKeys(board, self._bar.finder)
        self._presses = Presses(host, self._bar, self._keys, self._way_back)
        self._hurry = QTimer(self, singleShot=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._bar)
        stage.lay_beside(self._sidebar)
        self.hide()

        self._hurry.timeout.connect(host.skip)
        self._bar.drawn.connect(host.reply)
        self._sidebar.chosen.connect(self._ledger.correct)
        stage.covered.connect(self._make_way)
        host.seated.connect(self._start_over)
        host.replied.connect(self._move_on)
        host.told.connect(self._hear)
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
        tip = "Puts the game back as it was. So does Esc."
        self._cancel = Action(self, "Cancel the correction", self._ledger.cancel, tip=tip)
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.setAutoRepeat(False)
            action.disable_because(NO_GAME)

    def _start_over(self) -> None:
        self._chores = Chores()
        self._presses.start_over()
        self._sidebar.hide()
        if self._host.sitting.typed:
            self._keys.listen()
        self.hide()
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.disable_because(_NOT_TYPED)

    def _move_on(self, reply: Reply) -> None:
        """A card is typed in haste, so it is no sign that the pieces have been moved."""
        if not (isinstance(reply, str) or self._ledger.is_correcting):
            self._chores = self._chores.older()
            self._presses.let_the_one_stand()

    def _way_back(self) -> WayBack:
        mark, correction, chores = self._host.sitting.timeline.mark(), self._ledger.correction, self._chores

        def go_back() -> None:
            self._ledger.correction, self._chores = correction, chores
            self._host.return_to(mark)

        return go_back

    def _show_moment(self, moment: Moment) -> None:
        if not self._host.sitting.typed or self._ledger.follow(moment):
            return
        playing, correcting = moment.phase is Phase.PLAYING, self._ledger.is_correcting
        if self._bar.isAncestorOf(self.window().focusWidget()):
            self._board.setFocus()
        self.setVisible(moment.chance is not None)
        self._before_drawing = ""
        if moment.chance:
            draw = moment.presenter.draw(moment.chance)
            self._before_drawing = "" if correcting else draw.first
            self._bar.ask(moment.chance, draw)
        if not correcting:
            self._chores = self._chores.seeing(moment.scene, moment.scenario.mission, resting=not playing)
        self._sidebar.setVisible(moment.phase is not Phase.OVER)
        self._show_sidebar()
        self._enable_actions()
        if playing and (self._presses.early or correcting):
            self._hurry.start()
        elif not playing:
            self._hurry.stop()
        self._presses.follow(moment)

    def _hear(self, lines: list[Line]) -> None:
        sitting = self._host.sitting
        if sitting.typed and not self._ledger.is_correcting:
            for line in lines:
                self._chores = self._chores.hearing(line, sitting.game.scenario.mission)
            self._show_chores()

    def _make_way(self, covered: bool) -> None:
        self._board_is_covered = covered
        if not self._sidebar.isHidden():
            self._show_sidebar()

    def _show_chores(self) -> None:
        """What a correction changes is known only when it is finished."""
        if self._ledger.is_correcting:
            self._sidebar.show_chores([], "Leave it as it is for now.")
        else:
            playing = self._host.phase is Phase.PLAYING
            self._sidebar.show_chores(list(self._chores.due), "Watching for moves…" if playing else "Nothing to move.")

    def _show_sidebar(self) -> None:
        ledger, sidebar = self._ledger, self._sidebar
        needed = ledger.is_correcting or ledger.notice or any(chore.fresh for chore in self._chores.due)
        sidebar.set_slim(self._board_is_covered and not needed)
        notice = f"{self._before_drawing}\n{ledger.notice}".strip()
        sidebar.announce(notice, ledger.dropped, can_cancel=ledger.is_correcting)
        sidebar.show_cards(ledger.cards(RECENT))
        self._show_chores()

    def _enable_actions(self) -> None:
        timeline = self._host.sitting.timeline
        last = timeline.previous_stop
        was_a_card = last is not None and isinstance(timeline.game.replies[last], str)
        self._take_back.disable_because("" if was_a_card else "The last answer was not a card. Undo takes it back.")
        self._correct.disable_because("" if self._ledger.cards(1) else "No card has been typed yet.")
        self._draw_for_me.disable_because("No card is to be drawn now." if self.isHidden() else "")

    def _draw(self) -> None:
        if self._host.moment and self._host.moment.chance:
            self._host.reply(self._host.sitting.game.outcome_of(self._host.moment.chance))

    def _undo(self) -> None:
        self._presses.early.clear()
        self._presses.let_the_one_stand()
        if (place := self._host.sitting.timeline.previous_stop) is not None:
            self._host.go_to(place)

    def _choose_card(self) -> None:
        menu = QMenu(self)
        entries = {menu.addAction(literal(str(entry))): entry for entry in self._ledger.cards(_MOST_TO_CORRECT)}
        menu.setActiveAction(menu.actions()[0])
        corner = self._stage.rect().bottomRight() - QPoint(*menu.sizeHint().toTuple())
        chosen = menu.exec(self._stage.mapToGlobal(corner))
        if chosen:
            self._ledger.correct(entries[chosen])
        menu.deleteLater()
