"""Pages that have been laid out, and can be painted anywhere: as a PDF, on a printer or in a preview."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageSize

from app.printing.blocks import Paint
from app.printing.paper import Order, Paper
from core.mission.rules import MissionRules

POINTS_PER_INCH = 72
MM = POINTS_PER_INCH / 25.4
"""In points."""
PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


class Bookmark(NamedTuple):
    title: str
    page: int
    """From 0."""
    nested: bool = False
    """It goes under the last one that is not."""


class Shortcut(NamedTuple):
    """A place on one page that leads to another."""

    page: int
    rect: QRectF
    target: int


@dataclass(frozen=True)
class Printout:
    title: str
    order: Order
    pages: Sequence[Paint]
    """Each paints in points, from the paper's top left corner."""
    bookmarks: Sequence[Bookmark] = ()
    shortcuts: Sequence[Shortcut] = ()


def size_of(paper: Paper) -> QSizeF:
    """In whole points, as Qt gives it to a PDF."""
    return QPageSize(PAGE_SIZES[paper]).sizePoints().toSizeF()


def notice(rules: MissionRules) -> str:
    return (
        f"Made with Breachplan, an unofficial tool, not endorsed by the makers of {rules.published_as or rules.title}."
    )


def one_line(title: str, otherwise: str) -> str:
    return " ".join(title.split()) or otherwise
