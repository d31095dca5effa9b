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
    size = "×".join(str(side).removesuffix(".0")[:20] for side in (columns, rows))
    if columns > MAX_SIDE or rows > MAX_SIDE:
        raise UnreadableError(
            f"{source}: {what} is {size} squares, which is past {BOARD_LIMIT}. Crop it in the tool that made it."
        )
    if not (columns > 0 and rows > 0):
        raise UnreadableError(f"{source}: {what} is {size} squares, so it has none.")
