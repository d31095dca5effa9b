"""The board as the game will begin, on which the teams are put on their start squares."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter

from app.table.setup.planner import Planner
from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.scene import Piece, opening_scene
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.widgets.speech import describe

ADVICE = "To change who begins where, drag a model, or click it and then a start square."
_BY_KEYS = "Left and Right pick a model, and Up and Down move it."
_PICKING = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_MOVING = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Starter(NamedTuple):
    team: str
    member: int


class StartBoard(BoardCanvas):
    advised = Signal(str, bool)
    """Carries what to do next, and whether that is because something was refused."""

    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.setAccessibleName("Start squares")
        self._planner = planner
        self.caret.is_wanted = lambda: False
        self.advised.connect(lambda advice, _: describe(self, advice))
        self._pieces: dict[_Starter, Piece] = {}
        self._picked: _Starter | None = None
        self._under_mouse: Square | None = None
        self._grabbed: _Starter | None = None
        """Who was under the button when it went down."""
        self.set_underlay(self._paint_open_squares)
        self.set_overlay(self._paint_the_picked)
        for pressing in (self.pressed, self.double_clicked):
            pressing.connect(self._press)
        self.dragged.connect(self._drag)
        self.released.connect(self._release)
        self.hovered.connect(lambda pointer: self._hover(pointer.square))
        self.left.connect(lambda: self._hover(None))
        planner.changed.connect(self._follow)
        self._follow()

    def put_down(self) -> bool:
        """Returns whether anyone had been picked."""
        picked = self._picked is not None
        self._pick(None)
        return picked

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, starters = Qt.Key(event.key()), list(self._pieces)
        if key in _MOVING and self._picked:
            squares = self._planner.lineup.open_squares(self._picked.team)
            place = squares.index(self._pieces[self._picked].at) + _MOVING[key]
            self._move(self._picked, squares[place % len(squares)])
        elif key in _PICKING | _MOVING and starters:
            place = starters.index(self._picked) + _PICKING[key] if self._picked else 0
            starter = starters[place % len(starters)]
            self._pick(starter)
            self.advised.emit(f"{self._pieces[starter].name}: {_BY_KEYS}", False)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.advised.emit(_BY_KEYS, False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._pick(None)

    def _follow(self) -> None:
        lineup, self._pieces = self._planner.lineup, {}
        cards = lineup.ruleset.cards
        for team in lineup.teams:
            side = lineup.sides.index(team.id) if team.id in lineup.sides else 0
            for number, (member, square) in enumerate(zip(team.members, lineup.squares[team.id], strict=False)):
                name = cards.name_of(member)
                icon = cards[member.card].icon if member.card in cards else ""
                piece = Piece(f"start/{team.id}/{number}", name, square, icon, side)
                self._pieces[_Starter(team.id, number)] = piece
        if self._picked not in self._pieces:
            self._picked = None
        self._grabbed = None
        scene = opening_scene(lineup.written, cards)
        scene = replace(scene, pieces=(*scene.pieces, *self._pieces.values()))
        self.show_board(lineup.board, scene, lineup.written.team_ids, lineup.ruleset)

    def _starter_at(self, square: Square) -> _Starter | None:
        return next((starter for starter, piece in self._pieces.items() if piece.at == square), None)

    def _press(self, pointer: Pointer) -> None:
        self._grabbed = self._starter_at(pointer.square)

    def _drag(self, pointer: Pointer) -> None:
        grabbed = self._grabbed
        if grabbed and (grabbed == self._picked or pointer.square != self._pieces[grabbed].at):
            self._picked = grabbed
            self.show_moving({self._pieces[grabbed].id: pointer.position})
        self._hover(pointer.square)

    def _release(self, pointer: Pointer) -> None:
        picked, there = self._picked, self._starter_at(pointer.square)
        clicked_on = there if there == self._grabbed else None
        if clicked_on and (picked is None or picked.team != clicked_on.team):
            self._pick(clicked_on)
        elif picked:
            self._pick(None)
            self._move(picked, pointer.square)

    def _hover(self, square: Square | None) -> None:
        if square != self._under_mouse:
            self._under_mouse = square
            grabbable = square is not None and self._starter_at(square)
            self.setCursor(Qt.CursorShape.OpenHandCursor if grabbable else Qt.CursorShape.ArrowCursor)
            self._advise()

    def _pick(self, starter: _Starter | None) -> None:
        self._picked, self._grabbed = starter, None
        self.show_moving({})
        self._advise()

    def _advise(self) -> None:
        """In words under the board, since a callout would cover the very squares that are to be chosen from."""
        pointed = next((piece for piece in self.shown_scene.pieces if piece.at == self._under_mouse), None)
        advice = f"{pointed.name} begins at {pointed.at}." if pointed else ADVICE
        if self._picked:
            piece, teammates = self._pieces[self._picked], self._planner.lineup.squares[self._picked.team]
            advice = f"Choose a lit square for {piece.name}."
            if pointed and pointed != piece and pointed.at in teammates:
                advice = f"{piece.name} will change places with {pointed.name}."
        self.advised.emit(advice, False)

    def _move(self, starter: _Starter, square: Square) -> None:
        try:
            self._planner.choose(self._planner.lineup.with_start(*starter, square))
        except RefusedError as refusal:
            self.advised.emit(f"{refusal} The mission decides where a team may begin.", True)
        else:
            self.advised.emit(f"{self._pieces[starter].name} begins at {square}.", False)

    def _paint_open_squares(self, painter: QPainter) -> None:
        lineup = self._planner.lineup
        sides = {starter.team: piece.team for starter, piece in self._pieces.items()}
        for team in [self._picked.team] if self._picked else sides:
            colour = current_colours().side(sides[team])
            marks.wash(painter, lineup.open_squares(team), colour, opacity=0.45 if self._picked else 0.18)

    def _paint_the_picked(self, painter: QPainter) -> None:
        if self._picked:
            marks.ring(painter, self._pieces[self._picked].at, current_colours().text)
