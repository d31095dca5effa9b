"""The fronts and backs of program cards. Like printed cards, they look the same in either theme."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QPolygonF, QRadialGradient

from app.table.special.human_interface.ink import CENTRE, LEFT, plate, width_of, wrap, wrapped_height, write
from core.content.cards import MARK, Fact
from core.content.catalogue import Catalogue
from core.rules.human_interface.cards import Program
from core.rules.human_interface.secrets import FACE_DOWN
from editor.drawing.colours import DARK, faded, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, font
from editor.drawing.icons import draw_glyph

CARD = QSizeF(200, 280)
"""What a card is drawn at, before it is scaled."""

_OFFENSIVE, _DEFENSIVE, _BOOSTING, _SNIFFING = DARK.danger, DARK.objective, DARK.teams[1], DARK.lamp
_LOOKS = {
    "Virus": (_OFFENSIVE, "virus"),
    "Worm": (_OFFENSIVE, "snake"),
    "ICE": (_DEFENSIVE, "snowflake"),
    "Bastion": (_DEFENSIVE, "chess-rook"),
    "IDS": (_DEFENSIVE, "cctv"),
    "Booster": (_BOOSTING, "rocket-launch"),
    "SR Booster": (_BOOSTING, "battery-charging-high"),
    "Sniffer": (_SNIFFING, "radar"),
    "Blank": (DARK.muted, "checkbox-blank-outline"),
}
_ART, _TEXT = QRectF(9, 42, 182, 104), QRectF(15, 176, 170, 56)
_BEARINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_MOST_KEPT = 200


class Faces:
    """One game's cards, each drawn once for each size."""

    def __init__(self, cards: Catalogue) -> None:
        self._cards = cards
        self._drawn: dict[tuple[str, int], QPixmap] = {}

    def program(self, card: str) -> Program | None:
        return None if card == FACE_DOWN else self._cards.get(card, Program)

    def paint(self, painter: QPainter, rect: QRectF, card: str) -> None:
        pixels = round(rect.width() * painter.deviceTransform().m11())
        if (card, pixels) not in self._drawn:
            if len(self._drawn) > _MOST_KEPT:
                self._drawn.clear()
            self._drawn[card, pixels] = self._draw(card, pixels)
        pixmap = self._drawn[card, pixels]
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))

    def paint_tucked(self, painter: QPainter, strip: QRectF, card: str) -> None:
        """The edge of a booster, where it shows from under its program."""
        program = self.program(card)
        tint = _LOOKS[program.type][0] if program else DARK.muted
        plate(painter, strip.adjusted(-8, 0, 0, 0), mixed(DARK.panel, tint, 0.3), tint, 4)
        words = f"{program.strength:+}{MARK * program.invented('strength')} {program.name}" if program else "Booster"
        painter.save()
        painter.translate(strip.topRight())
        painter.rotate(90)
        if strip.width() > 8:
            write(painter, QRectF(5, 0, strip.height() - 8, strip.width()), words, font(10, BOLD), DARK.text)
        painter.restore()

    def _draw(self, card: str, pixels: int) -> QPixmap:
        scale = pixels / CARD.width()
        pixmap = QPixmap(QSize(pixels, round(CARD.height() * scale)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            if program := self.program(card):
                _front(painter, program)
            else:
                _back(painter)
        return pixmap


def _front(painter: QPainter, program: Program) -> None:
    (tint, glyph), face = _LOOKS[program.type], program.face()
    stock = QLinearGradient(0, 0, 60, CARD.height())
    stock.setColorAt(0, mixed(DARK.panel, tint, 0.34))
    stock.setColorAt(1, mixed(DARK.ground, tint, 0.1))
    painter.setBrush(stock)
    painter.setPen(QPen(QColor(tint), 3))
    painter.drawRoundedRect(QRectF(QPointF(), CARD).adjusted(2, 2, -2, -2), 13, 13)

    name = program.name + MARK * program.invented("name")
    size = next((size for size in range(25, 17, -1) if width_of(name, font(size, BOLD)) <= 176), 17)
    write(painter, QRectF(12, 7, 176, 32), name, font(size, BOLD), DARK.text)
    stats = {stat.label: stat for stat in face.stats}
    strength = stats.pop("Strength", None)
    _art(painter, _ART, program.id, tint, glyph, _ART.center() + QPointF(26 if strength else 0, 0))
    if strength:
        _strength(painter, strength, tint)
    band = QRectF(_ART.left(), _ART.bottom(), _ART.width(), 24)
    painter.fillRect(band, QColor(tint))
    role = " · Offensive" if program.offensive else " · Defensive" if program.defensive else ""
    kind = f"{face.subtitle}{MARK * face.subtitle_is_placeholder}{role}".upper()
    write(painter, band.adjusted(6, 0, -2, 0), kind, font(15, BLACK), DARK.on_accent)

    text = " ".join(note.value + MARK * note.placeholder for note in face.notes)
    size = next((n for n in range(15, 8, -1) if wrapped_height(_TEXT.width(), text, font(n)) <= _TEXT.height()), 8)
    wrap(painter, _TEXT, text, font(size), DARK.text)
    price = Fact("Play", str(program.install_cost), program.invented("install_cost"))
    for place, cost in enumerate(stats.values() or [price]):
        box = QRectF(9 + place * 104, 237, 78 if place else 100, 34)
        plate(painter, box, faded(DARK.ground, 0.8), faded(tint, 0.45), 8, 1.5)
        write(painter, box.adjusted(7, 0, 0, 0), cost.label, font(17, MEDIUM), DARK.muted)
        _number(painter, QRectF(box.right() - 36, box.top(), 28, box.height()), cost, 25)


def _strength(painter: QPainter, strength: Fact, tint: str) -> None:
    box = QRectF(14, 56, 64, 76)
    plate(painter, box, faded(DARK.ground, 0.88), tint, 9, 2)
    _number(painter, box.adjusted(0, 2, 0, -18), strength, 48 if len(strength.value) == 1 else 38)
    write(painter, box.adjusted(0, 54, 0, -4), strength.label, font(13, BOLD), tint, CENTRE)


def _number(painter: QPainter, box: QRectF, fact: Fact, size: int) -> None:
    write(painter, box.adjusted(-20, 0, 20, 0), fact.value, font(size, BLACK), DARK.text, CENTRE)
    corner = QPointF(box.center().x() + width_of(fact.value, font(size, BLACK)) / 2, box.top() + 3)
    write(painter, QRectF(corner, QSizeF(14, 22)), MARK * fact.placeholder, font(20, BOLD), DARK.warning, LEFT)


def _back(painter: QPainter) -> None:
    whole = QRectF(QPointF(), CARD)
    plate(painter, whole.adjusted(2, 2, -2, -2), DARK.raised, DARK.door, 13, 3)
    _art(painter, whole.adjusted(12, 12, -12, -12), "back", DARK.door, "help", whole.center())


def _art(painter: QPainter, frame: QRectF, seed: str, tint: str, glyph: str, heart: QPointF) -> None:
    """A circuit that runs out from the card's emblem. It is the same each time for a card, and like no other's."""
    luck, glow = Random(seed), QRadialGradient(heart, max(frame.width(), frame.height()) * 0.6)
    glow.setColorAt(0, mixed(DARK.ground, tint, 0.5))
    glow.setColorAt(1, QColor(DARK.ground))
    painter.save()
    painter.setClipRect(frame)
    painter.fillRect(frame, glow)
    for _ in range(round(frame.height() / 4)):
        bearing, points = luck.randrange(8), [heart + QPointF(luck.randint(-4, 4), luck.randint(-4, 4)) * 7]
        for _ in range(3):
            points.append(points[-1] + QPointF(*_BEARINGS[bearing % 8]) * luck.randint(2, 6) * 7)
            bearing += luck.choice((-1, 1))
        painter.setPen(QPen(faded(tint, luck.uniform(0.2, 0.7)), luck.choice((1, 1, 2))))
        painter.setBrush(QColor(DARK.ground))
        painter.drawPolyline(QPolygonF(points))
        painter.drawEllipse(points[-1], 3, 3)
    painter.setBrush(faded(DARK.ground, 0.85))
    painter.setPen(QPen(QColor(tint), 2))
    painter.drawEllipse(heart, 38, 38)
    draw_glyph(painter, glyph, heart, 52, mixed(tint, DARK.text, 0.25))
    painter.restore()
