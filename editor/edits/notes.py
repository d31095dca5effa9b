"""Notes come from a game's copy of a mission, to one that may have been edited since."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from core.board.motion import between
from core.board.squares import Square
from core.mission.model import Mission, Note
from editor.edits.things import board_of

Notes = tuple[Note, ...]


def reworded(notes: Notes, index: int, text: str) -> Notes:
    """With no text, the note goes."""
    return (*notes[:index], *([notes[index].but(text=text)] if text else []), *notes[index + 1 :])


def moved(notes: Notes, landing: Callable[[Square], Square]) -> Notes:
    def follow(note: Note) -> Note:
        square = note.at and landing(note.at)
        return note.but(at=square) if square and square != note.at and square.within_limit else note

    return tuple(map(follow, notes))


def with_change_to_notes(mission: Mission, played: Mission, before: Notes, after: Notes) -> Mission:
    """Does to the mission's notes what was done to a game's. The rest are left as the editor has them."""

    def landing(square: Square) -> Square:
        return _square_now(square, played, mission)

    before, after, notes = moved(before, landing), moved(after, landing), list(mission.notes)
    changes = SequenceMatcher(None, list(map(_facts, before)), list(map(_facts, after)), autojunk=False)
    for kind, start, end, new_start, new_end in changes.get_opcodes():
        for old, new in zip_longest(before[start:end], after[new_start:new_end]) if kind != "equal" else ():
            index = _place_of(old, notes) if old else None
            if index is None:
                notes += [new] if new and new not in notes else []
            elif new is None:
                del notes[index]
            else:
                notes[index] = new.but(at=notes[index].at) if old and new.at == old.at else new
    return mission.but(notes=notes)


def _facts(note: Note) -> tuple[object, ...]:
    return note.text, note.turn, note.at


def _place_of(note: Note, notes: Sequence[Note]) -> int | None:
    """Its square may have moved in a way that cannot be traced."""
    alike = [index for index, each in enumerate(notes) if (each.text, each.turn) == (note.text, note.turn)]
    return max(alike, key=lambda index: (notes[index].at == note.at, index), default=None)


def _square_now(square: Square, played: Mission, mission: Mission) -> Square:
    """It goes with its tile, if that has only been shifted."""
    then = board_of(played.board).plan.tile_at.get(square)
    now = then and next((tile for tile in mission.board.tiles if tile.but(at=then.at) == then), None)
    return square.shifted(*between(then.at, now.at)) if then and now else square
