"""Pinning notes to squares and turns."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import NO_GAME, Phase
from app.table.notes.composer import Composer
from app.table.stage import Stage
from core.board.squares import Square
from core.mission.model import Note
from editor.drawing.pins import paint_pins, spell_out
from editor.drawing.pointer import Pointer
from editor.edits.notes import Notes, reworded
from editor.notes.listing import place_of
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_QUOTED = 32
_LEFT = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight


class Pinboard(QObject):
    changed = Signal()
    said = Signal(str)
    """Something for the status bar."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self._host, self._board, self._stage = host, board, stage
        self._pointed: Square | None = None
        self._shown: Square | None = None
        """The square whose notes are spelt out."""
        tip = "To this moment, and to the square under the pointer. Notes appear in the Editor."
        self.pin = Action(
            self, "Pin a &note…", lambda: self._write(self._pointed), "Ctrl+M", icon="pin-outline", tip=tip
        )
        self.pin.disable_because(NO_GAME)
        self._composer = composer = Composer()
        stage.lay_over(composer, _RIGHT)
        composer.written.connect(self._put_up)
        composer.aimed.connect(board.refresh)
        composer.pinned.edited.connect(self._change)
        composer.pinned.visited.connect(self._visit)
        board.overlays.append(self._paint)
        board.menu_makers.append(self._add_to_menu)
        board.hovered.connect(self._point_at)
        board.left.connect(self._point_at)
        host.seated.connect(lambda: self.pin.disable_because(""))

    def menus(self) -> Menus:
        return {"Playtest": [self.pin]}

    def finish_writing(self) -> None:
        """Keeps what is being typed with this game, before another takes its place."""
        self._composer.finish()

    @property
    def _notes(self) -> Notes:
        return self._host.sitting.notes if self._host.has_game else ()

    def _write(self, square: Square | None, note: Note | None = None) -> None:
        """The game waits, so that the note is of what is on the screen."""
        if self._host.phase is Phase.PLAYING:
            self._host.pause()
        game, board = self._host.sitting.game, self._board
        if self._composer.isHidden():
            covered = square and board.point_of(square).x() > board.width() - self._composer.width() - board.zoom
            self._stage.lay_over(self._composer, _LEFT if covered else _RIGHT)
        self._composer.pinned.turn_word = game.scenario.turn_word
        self._composer.begin(game.scenario.board, note or Note(text="", at=square, turn=game.state.turn))
        self._composer.show_notes(self._notes)

    def _put_up(self, old: Note, new: Note) -> None:
        notes = self._notes
        if new not in notes:
            self._change(tuple(new if note == old else note for note in notes) if old in notes else (*notes, new))
        self.said.emit(f"Pinned to {place_of(new, self._host.rules.turn_word)}. F4 shows it in the Editor.")

    def _change(self, notes: Notes) -> None:
        self._host.set_notes(notes)
        self._composer.show_notes(notes)
        self._board.refresh()
        self.changed.emit()

    def _visit(self, square: Square) -> None:
        self._shown = square
        self._board.reveal(square)
        self._board.refresh()

    def _point_at(self, pointer: Pointer | None = None) -> None:
        square = pointer.square if pointer else None
        self._pointed = self._shown = square if square and square in self._board.board.plan else None

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        self._point_at(pointer)
        square = self._pointed
        text = f"Pin a note to {square.name if square else f'this {self._host.rules.turn_word}'}…"
        menu.addAction(Action(menu, text, partial(self._write, square), icon="pin-outline"))
        for index, note in enumerate(self._notes):
            if square and note.at == square:
                quoted = literal(f"“{_clipped(note.text)}”")
                remove = partial(self._change, reworded(self._notes, index, ""))
                menu.addAction(
                    Action(menu, f"Edit {quoted}", partial(self._write, square, note), icon="pencil-outline")
                )
                menu.addAction(Action(menu, f"Remove {quoted}", remove, icon="delete-outline"))

    def _paint(self, painter: QPainter) -> None:
        paint_pins(painter, self._notes, self._composer.square)
        if self._host.has_game:
            spell_out(painter, self._notes, self._shown, self._host.rules.turn_word)


def _clipped(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _QUOTED else f"{words[: _QUOTED - 1]}…"
