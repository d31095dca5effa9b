"""What cards, and things that look like them, are painted with."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from core.content.cards import MARK, Card, Fact, ItemCard, ModelCard
from editor.drawing.colours import Colour, Colours, current_colours, faded
from editor.drawing.fonts import BOLD, MEDIUM, font

STAT_HEIGHT = 38
_ALIGN = Qt.AlignmentFlag


def stat_widths(stats: Sequence[Fact]) -> list[float]:
    """Of each one's label, or of its value if that is wider."""
    small, large = QFontMetricsF(font(10, MEDIUM)), QFontMetricsF(font(15, BOLD))
    return [max(small.horizontalAdvance(stat.label), large.horizontalAdvance(stat.value)) for stat in stats]


def even_rows(stats: Sequence[Fact], fit: Callable[[Sequence[Fact]], bool]) -> list[Sequence[Fact]]:
    """As few rows of much the same length as all `fit`."""
    for count in range(1, len(stats) + 1):
        length = ceil(len(stats) / count)
        rows = [stats[start : start + length] for start in range(0, len(stats), length)]
        if length == 1 or all(map(fit, rows)):
            return rows
    return []


def paint_stats(painter: QPainter, row: QRectF, stats: Sequence[Fact]) -> None:
    """Each box is as wide as its words, with an equal share of what is left."""
    colours, widths = current_colours(), stat_widths(stats)
    share, left = (row.width() + 3 - sum(widths)) / max(1, len(widths)) - 3, row.left()
    faces = [font(size, BOLD) for size in (17, 15, 13)]
    face = next((face for face in faces if _all_fit(stats, face, [width + share for width in widths])), faces[-1])
    for stat, width in zip(stats, widths, strict=True):
        box = QRectF(left, row.top(), width + share, STAT_HEIGHT)
        painter.fillPath(chamfered(box, 4), faded(colours.ground, 0.55))
        write(painter, box.adjusted(0, 2, 0, -15), stat, face, colours.text, _ALIGN.AlignHCenter)
        caption = Fact("", stat.label, False)
        write(painter, box.adjusted(0, 21, 0, -3), caption, font(10, MEDIUM), colours.muted, _ALIGN.AlignHCenter)
        left = box.right() + 3


def _all_fit(stats: Sequence[Fact], face: QFont, widths: Sequence[float]) -> bool:
    needed = (QFontMetricsF(face).horizontalAdvance(marked(stat.value, stat.placeholder)) + 2 for stat in stats)
    return all(need <= width for need, width in zip(needed, widths, strict=True))


def write(
    painter: QPainter, rect: QRectF, fact: Fact, face: QFont, colour: Colour, align: _ALIGN = _ALIGN.AlignLeft
) -> float:
    """Writes a value on one line and returns its width. It shrinks and then shortens to fit, but keeps its mark."""
    face = QFont(face)
    mark = marked("", fact.placeholder)
    smallest = face.pixelSize() - 2
    while QFontMetricsF(face).horizontalAdvance(fact.value + mark) > rect.width() and face.pixelSize() > smallest:
        face.setPixelSize(face.pixelSize() - 1)
    metrics = QFontMetricsF(face)
    mark_width = metrics.horizontalAdvance(mark)
    text = metrics.elidedText(fact.value, Qt.TextElideMode.ElideRight, rect.width() - mark_width + 1)
    width = metrics.horizontalAdvance(text)
    furthest = rect.right() - width - mark_width
    lefts = {_ALIGN.AlignHCenter: min(rect.center().x() - width / 2, furthest), _ALIGN.AlignRight: furthest}
    start = QPointF(lefts.get(align, rect.left()), rect.center().y() + metrics.capHeight() / 2)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(start, text)
    painter.setPen(QColor(current_colours().warning))
    painter.drawText(start + QPointF(width, 0), mark)
    return width + mark_width


def chamfered(rect: QRectF, cut: float) -> QPainterPath:
    """A rectangle with its top right and bottom left corners cut off."""
    across, down = QPointF(cut, 0), QPointF(0, cut)
    right, left = rect.topRight(), rect.bottomLeft()
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([rect.topLeft(), right - across, right + down, rect.bottomRight(), left + across, left - down])
    )
    path.closeSubpath()
    return path


def paint_photo(painter: QPainter, rect: QRectF, photo: QImage, cut: float) -> None:
    """It fills a chamfered rectangle. Unlike a clip, a brush leaves the edges smooth."""
    brush = QBrush(photo)
    fitted = QTransform.fromScale(rect.width() / photo.width(), rect.height() / photo.height())
    brush.setTransform(fitted * QTransform.fromTranslate(rect.left(), rect.top()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(chamfered(rect, cut), brush)


def marked(value: object, placeholder: bool) -> str:
    return f"{value}{MARK if placeholder else ''}"


def tint_of(card: Card, colours: Colours) -> str:
    if isinstance(card, ModelCard):
        return colours.opposition if card.opposition else colours.accent
    return colours.teams[1] if isinstance(card, ItemCard) else colours.good
