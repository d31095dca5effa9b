"""Rows of numbered boxes on a dashboard, for a clip or a pencil."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.cards.strokes import chamfered, marked
from app.printing.blocks import Block, spaced
from app.printing.text import paragraph
from core.mission.model import Member
from core.play.paperwork import Track
from editor.drawing.colours import PAPER, mixed
from editor.drawing.fonts import BLACK, BOLD
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_BOX, _STEP, _LABELS = 21, 24, 66
_LABEL, _NUMBER = Lettering(7, BOLD, spacing=0.04), Lettering(10, BLACK)
_SHARER = Lettering(9.5, BOLD)


def track_blocks(tracks: Sequence[Track], sharers: Sequence[Member], width: float) -> list[Block]:
    """One under another; or with `sharers`, side by side on a line for each, if they fit."""
    names = [each.name or f"No. {n}" for n, each in enumerate(sharers, 1)] if len(sharers) > 1 else [""]
    indents = [_LABEL.width(marked(track.label.upper(), track.placeholder)) + 6 for track in tracks]
    lengths = [indent + len(track.values) * _STEP + 12 for track, indent in zip(tracks, indents, strict=True)]
    lefts = list(accumulate(lengths, initial=_LABELS if names[0] else 0))
    if not (sharers and tracks) or lefts[-1] > width + 12:
        stacked = [_track(track, width, _LABELS) for track in tracks]
        return [block for name in names for block in (*spaced(4, paragraph("", width, lead=name)), *stacked)]

    def paint(name: str, painter: QPainter) -> None:
        _SHARER.draw(painter, _SHARER.elided(name, _LABELS - 6), QPointF(0, _BOX / 2), PAPER.text, anchor=0)
        for track, indent, left in zip(tracks, indents, lefts, strict=False):
            _track(track, width, indent).paint_at(painter, left, 0)

    invented = any(track.placeholder for track in tracks)
    return [Block(_BOX, partial(paint, name), 4, has_placeholder=invented) for name in names]


def _track(track: Track, width: float, indent: float) -> Block:
    """One that is too long for a row of boxes has one for its start, to be written beside."""
    fits = len(track.values) * _STEP <= width - indent
    values = track.values if fits else [track.values[0] if track.start is None else track.start]

    def paint(painter: QPainter) -> None:
        label = marked(track.label.upper(), track.placeholder)
        _LABEL.draw(painter, label, QPointF(0, _BOX / 2), PAPER.muted, anchor=0)
        for place, value in enumerate(values):
            box, here = QRectF(indent + place * _STEP, 0, _BOX, _BOX), value == track.start
            painter.fillPath(
                chamfered(box, 4), mixed(PAPER.ground, PAPER.accent, 0.16) if here else QColor(PAPER.ground)
            )
            painter.strokePath(chamfered(box, 4), pen(PAPER.accent, 1.8) if here else pen(PAPER.muted, 0.5))
            _NUMBER.draw(painter, str(value), box.center(), PAPER.text if here else PAPER.muted)

    return Block(_BOX, paint, 4, has_placeholder=track.placeholder)
