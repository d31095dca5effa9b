"""These live in `core.board.motion`."""

from core.board.motion import ANTICLOCKWISE, CLOCKWISE, LEFT_TO_RIGHT, STILL, TOP_TO_BOTTOM, Box, Motion, between

__all__ = ["ANTICLOCKWISE", "CLOCKWISE", "LEFT_TO_RIGHT", "STILL", "TOP_TO_BOTTOM", "Box", "Motion", "between"]
