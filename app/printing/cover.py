"""The first page of a booklet."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.cards.strokes import chamfered
from app.printing.blocks import Block, height_of, shrunk, spaced
from app.printing.edition import Edition
from app.printing.maps import FULL_DETAIL
from app.printing.masthead import rule
from app.printing.text import Style, paragraph
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, BOLD, MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import pen

_KICKER = Style(Lettering(11, BOLD, spacing=0.14), 18, PAPER.accent)
_BYLINE = Style(Lettering(14, MEDIUM), 22, PAPER.muted)
_SIZES = 68, 54, 44, 34, 26, 18
_TILT = -12


def cover(kicker: str, title: str, byline: str, first: Edition, width: float, height: float) -> Block:
    """Its picture is the first mission's floor plan, which gives nothing away."""
    words = title.upper().split()
    for size in _SIZES:
        style = Style(Lettering(size, BLACK), size * 1.06)
        lines = paragraph(title.upper(), width, style)
        if height_of(lines) <= 150 and all(style.lettering.width(word) <= width for word in words):
            break
    head = [*spaced(26, paragraph(kicker.upper(), width, _KICKER)), *spaced(4, lines), *spaced(10, [rule(width)])]
    head += spaced(8, paragraph(byline, width, _BYLINE))
    block = shrunk(head, min(1, height / 2 / height_of(head)))
    art = QRectF(0.6, 24, width - 1.2, height - block.height - 25)
    return shrunk([block, Block(art.bottom(), partial(_paint_art, first, art))])


def _paint_art(edition: Edition, frame: QRectF, painter: QPainter) -> None:
    board = BoardPainter(edition.board, edition.mission.team_ids, edition.rules)
    bounds, window = board.bounds(edition.scene), chamfered(frame, 34)
    painter.strokePath(window, pen(PAPER.text, 1.2))
    if not bounds.isEmpty():
        scale = min(frame.width() / bounds.width(), frame.height() / bounds.height()) * 1.22
        painter.setClipPath(window)
        painter.translate(frame.center())
        painter.rotate(_TILT)
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        board.paint(painter, edition.scene, PAPER, FULL_DETAIL)
