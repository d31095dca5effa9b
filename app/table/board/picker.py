"""Choosing on the board, by pointing, clicking and dragging, or with the keys."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu

from app.shell.workspace import Menus
from app.table.board.answer_chain import AnswerChain
from app.table.board.canvas import PlayBoard
from app.table.board.display import Display
from app.table.board.focus import Focus, Outlook, Spot
from app.table.board.keys import EscapeKey
from app.table.board.legend import Legend
from app.table.host import Host
from app.table.moment import NO_GAME, Phase
from core.board.motion import between
from core.board.squares import Square
from core.mission.scene import Piece
from core.play.decisions import Answer
from core.play.presentation.previews import Preview
from editor.drawing.pointer import Pointer
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_NEAR_AN_EDGE = 0.2
_STILL = (Phase.ASKING, Phase.PAUSED, Phase.OVER)


class Picker(QObject):
    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        self._display, self._chain, self._caret = Display(board), AnswerChain(host), board.caret
        self._legend: Legend | None = None
        self._outlook: Outlook | None = None
        self._spot: Spot | None = None
        self._pressed: Spot | None = None
        self._carried: Piece | None = None
        self._hint: Focus | None = None
        tip = "The arrow keys then move the cursor, and Enter chooses."
        self._next = Action(self, "Point at the next &target", self._point_at_next, "T", tip=tip)
        self._reach = Action(self, "Show where the model can &go", self._inspect_the_pointed, "R")
        for action in (self._next, self._reach):
            action.disable_because(NO_GAME)
        board.hovered.connect(self._hover)
        board.left.connect(self._leave)
        board.pressed.connect(self._press)
        board.dragged.connect(self._drag)
        board.released.connect(self._release)
        board.menu_makers.append(self._add_to_menu)
        self._caret.home, self._caret.remark = self._home, lambda: self._display.words
        self._caret.stops_at = lambda edge: edge in board.board.plan.door_at and not self._caret.is_dragging
        EscapeKey(board, self._can_cancel, self._cancel)
        host.seated.connect(self._read_the_mission)
        host.shown.connect(self._start_over)
        host.mode_changed.connect(self._start_over)
        host.hinted.connect(self._show_hint)

    def menus(self) -> Menus:
        return {"View": [self._next, self._reach]}

    def _read_the_mission(self) -> None:
        scenario = self._host.sitting.game.scenario
        self._legend = Legend(scenario.mission, self._host.rules.with_cards(scenario.cards))

    def _start_over(self) -> None:
        moment = self._host.moment
        self._outlook = None
        if moment and self._legend and moment.phase in _STILL and not self._host.designing:
            self._outlook = Outlook(moment, self._host.sitting.game, self._legend)
        self._display.begin(self._outlook)
        self._hint = None
        self._cancel()

    def _can_cancel(self) -> bool:
        return self._caret.is_shown or bool(self._display.inspected or self._carried)

    def _cancel(self) -> None:
        self._put_down()
        self._caret.put_away()
        self._display.inspected = None
        self._point_at(None)

    def _point_at(self, spot: Spot | None, focus: Focus | None = None) -> None:
        """A hint stays up until something that can be chosen is pointed at."""
        outlook, display = self._outlook, self._display
        if focus is None and spot and outlook:
            focus = outlook.at(spot, display.inspected).without_the_obvious()
            focus = self._hint if self._hint and not focus.answers and not focus.title else focus
        self._spot = spot
        display.show(focus or self._hint)
        self._next.disable_because("" if outlook and outlook.targets else "Nothing on the board can be targeted now.")
        self._reach.disable_because("" if outlook and spot and outlook.piece_at(spot.square) else "Point at a model.")

    def _spot_of(self, pointer: Pointer) -> Spot:
        near = pointer.edge_distance < _NEAR_AN_EDGE
        return Spot(pointer.square, self._board.board.plan.door_at.get(pointer.edge) if near else None)

    def _hover(self, pointer: Pointer) -> None:
        if self._outlook and (spot := self._spot_of(pointer)) != self._spot:
            self._put_down()
            self._point_at(spot)

    def _leave(self) -> None:
        if QApplication.activePopupWidget() is None:
            self._point_at(None)

    def _press(self, pointer: Pointer) -> None:
        self._pressed = self._spot_of(pointer) if self._outlook else None

    def _drag(self, pointer: Pointer) -> None:
        outlook, pressed = self._outlook, self._pressed
        piece = outlook.piece_at(pressed.square) if outlook and pressed else None
        if outlook is None or piece is None or (pointer.square == piece.at and not self._carried):
            return
        self._carried = piece
        if piece.id in outlook.movers:
            self._board.show_moving({piece.id: pointer.position})
        if (spot := Spot(pointer.square)) != self._spot:
            self._point_at(
                spot, outlook.about(piece) if spot.square == piece.at else outlook.dropping(piece, spot.square)
            )

    def _release(self, pointer: Pointer) -> None:
        outlook, pressed, piece = self._outlook, self._pressed, self._carried
        self._put_down()
        if outlook and piece and pointer.square != piece.at:
            focus = outlook.dropping(piece, pointer.square)
            if focus.answers:
                self._chain.run(piece.id, focus.answers)
            else:
                self._refuse(replace(focus, reach_of=None))
        elif piece:
            self._point_at(None)
        elif pressed and pressed.square == pointer.square:
            self._choose(pressed, pointer.on_screen)

    def _put_down(self) -> None:
        if self._carried:
            self._board.show_moving({})
        self._pressed = self._carried = None

    def _home(self) -> Square | None:
        if self._outlook is None:
            return None
        actor = self._outlook.actor
        spots = [self._spot, Spot(actor.at) if actor else None, *self._outlook.targets]
        return next((spot.square for spot in spots if spot), None)

    def _point_at_next(self) -> None:
        if self._outlook and (targets := self._outlook.targets):
            following = targets.index(self._spot) + 1 if self._spot in targets else 0
            square, door = targets[following % len(targets)]
            self._board.setFocus(Qt.FocusReason.ShortcutFocusReason)
            self._caret.let_go()
            self._caret.put(square, between(*door.edges[0]) if door else None)

    def _choose(self, spot: Spot, on_screen: QPoint | None) -> None:
        outlook, inspected = self._outlook, self._display.inspected
        if outlook is None:
            return
        focus = outlook.at(spot, inspected)
        piece = None if focus.spot.door else outlook.piece_at(spot.square)
        if len(focus.answers) == 1:
            self._host.reply(focus.answers[0])
        elif focus.answers and on_screen:
            self._ask_which(focus, on_screen)
        elif swap := outlook.swap_for(piece):
            self._host.reply_instead(swap)
        elif piece and piece != inspected and piece != outlook.actor:
            self._inspect(piece, focus)
        elif inspected:
            self._display.inspected = None
            self._point_at(spot)
        elif piece and piece.id not in outlook.movers:
            self._inspect(piece, focus)
        else:
            self._refuse(focus)

    def _ask_which(self, focus: Focus, on_screen: QPoint) -> None:
        menu, outlook = QMenu(self._board), self._outlook
        items = [menu.addAction(literal(_caption(preview))) for preview in focus.previews]
        menu.hovered.connect(lambda item: self._display.show(replace(focus, foremost=items.index(item)), menu))
        QTimer.singleShot(0, menu, partial(self._display.show, focus, menu))
        picked = menu.exec(on_screen)
        menu.deleteLater()
        self._point_at(focus.spot if self._caret.is_shown else None)
        if picked in items and outlook is self._outlook:
            self._host.reply(focus.answers[items.index(picked)])

    def _refuse(self, focus: Focus) -> None:
        self._point_at(focus.spot, focus)
        if focus.refusal:
            self._host.refused.emit(focus.refusal.text)

    def _inspect(self, piece: Piece, focus: Focus | None = None) -> None:
        """Whatever kept it from being chosen is still said."""
        if self._outlook:
            self._display.inspected = piece
            refusal = focus.without_the_obvious().refusal if focus else None
            self._refuse(replace(self._outlook.about(piece), refusal=refusal))

    def _inspect_the_pointed(self) -> None:
        if self._outlook and self._spot and (piece := self._outlook.piece_at(self._spot.square)):
            self._board.setFocus(Qt.FocusReason.ShortcutFocusReason)
            self._inspect(piece)

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        if self._outlook and (piece := self._outlook.piece_at(pointer.square)):
            menu.addAction(Action(menu, literal(f"Show where {piece.name} can go"), partial(self._inspect, piece)))

    def _show_hint(self, answer: Answer) -> None:
        self._hint = self._outlook.hinting(answer) if self._outlook else None
        self._cancel()
        if self._hint:
            self._board.reveal(self._hint.spot.square)


def _caption(preview: Preview) -> str:
    cost = f"{preview.odds.cost}, " if preview.odds and preview.odds.cost else ""
    return f"{preview.label}\t{cost}{preview.summary}"
