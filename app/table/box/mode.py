"""The table beside the real box."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.box.bar import DrawBar
from app.table.box.chores import Chores
from app.table.box.faces import Faces
from app.table.box.keyboard import CardKeys
from app.table.box.ledger import Ledger
from app.table.box.presses import Presses, WayBack
from app.table.box.sidebar import RECENT, Sidebar
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from app.table.stage import Stage
from app.table.wording import CARDS, Words, words_for
from core.play.decisions import Reply
from core.play.presentation.lines import Line
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_MOST_TO_CORRECT = 20


class BoxMode(QWidget):
    """Takes the place of the prompt bar while the players are to draw a card or roll a die."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self._host, self._board, self._stage = host, board, stage
        self._ledger, self._chores = Ledger(host, self), Chores()
        self._board_is_covered = False
        self._before_drawing, self._words = "", CARDS
        self._make_actions()
        self._bar, self._sidebar = DrawBar(self._draw_for_me), Sidebar(self._take_back, self._correct, self._cancel)
        self._keys = CardKeys(board, self._bar.finder)
        self._presses = Presses(host, self._bar, self._keys, self._way_back)
        self._faces = Faces(host, self._bar, self._keys)
        self._typing: Presses | Faces = self._presses
        self._hurry = QTimer(self, singleShot=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._bar)
        stage.lay_beside(self._sidebar)
        self.hide()

        self._hurry.timeout.connect(host.skip)
        self._keys.pressed.connect(lambda key: self._typing.press(key))
        self._bar.drawn.connect(self._give)
        self._sidebar.chosen.connect(self._ledger.correct)
        stage.covered.connect(self._make_way)
        host.seated.connect(self._start_over)
        host.replied.connect(self._move_on)
        host.told.connect(self._hear)
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {"Game": [self._draw_for_me, self._take_back, self._correct]}

    def _make_actions(self) -> None:
        self._draw_for_me = Action(self, "", self._draw, "Ctrl+R", tip="The app settles this by chance.")
        self._take_back = Action(self, "", self._undo, "Backspace", icon="backspace-outline")
        tip = "What came after it is kept, where it still applies."
        self._correct = Action(self, "", self._choose_card, "Shift+Backspace", icon="pencil-outline", tip=tip)
        tip = "Puts the game back as it was. So does Esc."
        self._cancel = Action(self, "Cancel the correction", self._ledger.cancel, tip=tip)
        self._name_actions()
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.setAutoRepeat(False)
            action.disable_because(NO_GAME)

    def _name_actions(self) -> None:
        self._draw_for_me.setText(_for_me(self._words))
        self._take_back.setText(f"Take &back the last {self._words.thing}")
        self._correct.setText(f"Correct an earlier {self._words.thing}…")

    def _start_over(self) -> None:
        self._chores, self._words = Chores(), words_for(self._host.rules)
        self._typing = self._faces if self._host.has_dice else self._presses
        self._presses.start_over()
        self._faces.forget()
        self._name_actions()
        self._sidebar.set_words(self._words)
        self._sidebar.hide()
        if self._host.sitting.typed:
            self._keys.listen()
        self.hide()
        verb, things = self._words.verb, self._words.things
        why = f"In this game the app {verb}s the {things}. Set up a game with your own {things} to type them in."
        for action in (self._draw_for_me, self._take_back, self._correct):
            action.disable_because(why)

    def _give(self, outcome: str) -> None:
        """A face that was half typed does not carry over to the next die."""
        self._faces.forget()
        self._host.reply(outcome)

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
            self._draw_for_me.setText(_for_me(self._words if draw.sides else CARDS))
            earlier = self._host.sitting.game.replies[-draw.rolled :] if draw.rolled else []
            self._bar.ask(moment.chance, draw, [reply for reply in earlier if isinstance(reply, str)])
        if not correcting:
            self._chores = self._chores.seeing(moment.scene, moment.scenario.mission, resting=not playing)
        self._sidebar.setVisible(moment.phase is not Phase.OVER)
        self._show_sidebar()
        self._enable_actions()
        if playing and (self._typing.is_ahead or correcting):
            self._hurry.start()
        elif not playing:
            self._hurry.stop()
        self._typing.follow(moment)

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
        thing, done = self._words.thing, self._words.done
        self._take_back.disable_because("" if was_a_card else f"The last answer was not a {thing}. Undo takes it back.")
        self._correct.disable_because("" if self._ledger.cards(1) else f"No {thing} has been typed yet.")
        self._draw_for_me.disable_because(f"No {thing} is to be {done} now." if self.isHidden() else "")

    def _draw(self) -> None:
        """A die is followed by the rest of its pool."""
        while (moment := self._host.moment) and moment.chance:
            self._give(self._host.sitting.game.outcome_of(moment.chance))
            following = self._host.moment
            if not (following and following.chance and following.presenter.draw(following.chance).rolled):
                break

    def _undo(self) -> None:
        self._typing.forget()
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


def _for_me(words: Words) -> str:
    return "&Draw it for me" if words is CARDS else "&Roll for me"
