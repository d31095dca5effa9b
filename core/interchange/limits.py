"""How much a map may hold."""

from typing import Annotated

from pydantic import Field

from core.board.squares import BOARD_LIMIT, MAX_SIDE
from core.files.errors import UnreadableError

MAX_MEGABYTES = 256
FARTHEST = 1_000_000
"""In squares, from the origin."""

Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Whole = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]


def need_board_size(columns: float, rows: float, source: str, what: str = "the map") -> None:
    if max(columns, rows) > MAX_SIDE:
        raise UnreadableError(
            f"{source}: {what} is {columns:.12g}×{rows:.12g} squares, which is past {BOARD_LIMIT}. "
            "Crop it in the tool that made it."
        )
    if min(columns, rows) <= 0:
        raise UnreadableError(f"{source}: {what} is {columns:.12g}×{rows:.12g} squares, so it has none.")
