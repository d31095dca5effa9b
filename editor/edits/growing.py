"""The board has no frame. To make room above or to the left of A1, everything moves down or to the right."""

from collections.abc import Collection

from core.board.motion import Box, Motion
from core.board.squares import BOARD_LIMIT, Offset, Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.references import with_cited_squares
from editor.edits.relocating import all_relocated
from editor.edits.things import Change, Selection, everything_placed, footprint


def with_room_for(mission: Mission, squares: Collection[Square]) -> tuple[Mission, Offset]:
    """The mission, moved if it must be, and how far the squares must move to keep their place on it."""
    first, last = Box.round(squares).ends
    shift = max(0, -first.column), max(0, -first.row)
    ends = [last, *_corners(mission)] if any(shift) else [last]
    if not all(end.shifted(*shift).within_limit for end in ends):
        raise RefusedError(f"This is past {BOARD_LIMIT}.")
    return _shifted(mission, shift), shift


def trimmed(mission: Mission, selection: Selection) -> Change:
    """Without the empty rows above the board and the empty columns to its left."""
    corner = Box.round(_corners(mission) or [Square(0, 0)]).corner
    shift = -corner.column, -corner.row
    return Change(_shifted(mission, shift), selection, shift)


def with_backdrop_shifted(mission: Mission, shift: Offset) -> Mission:
    backdrop = mission.board.backdrop
    return mission.but(board=mission.board.but(backdrop=backdrop.shifted(*shift))) if backdrop else mission


def _shifted(mission: Mission, shift: Offset) -> Mission:
    if not any(shift):
        return mission
    motion, mission = Motion(shift), with_backdrop_shifted(mission, shift)
    return with_cited_squares(all_relocated(mission, motion), motion.square)


def _corners(mission: Mission) -> list[Square]:
    """Enough squares to span the board. A tile counts with any empty margin of its shape."""
    tiles = (end for tile in mission.board.tiles for end in Box(tile.at, *tile.extent).ends)
    others = footprint(mission, (thing for thing in everything_placed(mission) if thing.part != "tiles"))
    return [*tiles, *others]
