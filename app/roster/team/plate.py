"""The painted top of a member's tile: portrait, name, record and numbers."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from app.cards.strokes import STAT_HEIGHT, chamfered, marked, paint_stats, write
from app.roster.team.portraits import paint_portrait
from campaign.roster import Recruit, Roster
from core.content.cards import Card, Fact
from editor.drawing.colours import Colours, current_colours, faded, mixed
from editor.drawing.fonts import BOLD, MEDIUM, font
from editor.drawing.icons import draw_glyph
from editor.widgets.buttons import RowButton
from editor.widgets.labels import tooltip

HEAD, PAD, CUT = 70, 8, 13
_ROOM_FOR_BUTTONS = 66


def tint_for(member: Recruit, colours: Colours) -> str:
    return colours.danger if member.fitness.lost else colours.warning if member.fitness.bar else colours.accent


class Plate(RowButton):
    _member: Recruit
    _card: Card

    def __init__(self) -> None:
        super().__init__()
        self._picture: QPixmap | None = None
        self._stats: list[Fact] = []
        self._subtitle = self._record = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_member(self, member: Recruit, roster: Roster, picture: QPixmap | None, record: str) -> None:
        self._member, self._card, self._picture, self._record = member, roster.cards[member.card], picture, record
        self._stats = [] if member.fitness.lost else [fact for fact in roster.figures(member) if not fact.aside]
        face = self._card.face()
        self._subtitle = marked(face.subtitle, face.subtitle_is_placeholder)
        if member.name != self._card.name:
            self._subtitle = f"{self._card.name} · {self._subtitle}"
        lines = [member.name, self._subtitle, member.player and f"Played by {member.player}", record]
        numbers = [f"{fact.label} {marked(fact.value, fact.placeholder)}" for fact in self._stats]
        self.setAccessibleName(f"Details of {member.name}")
        self.setAccessibleDescription("\n".join(filter(None, [*lines, *numbers])))
        self.setToolTip(tooltip("\n".join(filter(None, [*lines, "Click for their card, notes and portrait."]))))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, HEAD + (6 + STAT_HEIGHT if self._stats else 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        tint, head = tint_for(self._member, colours), QRectF(1, 1, self.width() - 2, HEAD - 1)
        lit = 0.1 if self.underMouse() or self.hasFocus() else 0
        glow, band = QLinearGradient(head.topLeft(), head.topRight()), QPainterPath()
        glow.setColorAt(0, mixed(colours.raised, tint, (0.3 if colours.dark else 0.2) + lit))
        glow.setColorAt(1, mixed(colours.raised, tint, 0.05 + lit))
        band.addRect(head)
        square = QRectF(PAD, PAD, HEAD - 2 * PAD, HEAD - 2 * PAD)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(chamfered(head.adjusted(0, 0, 0, CUT), CUT) & band, glow)
            rule = 3 if self.hasFocus() else 1
            painter.fillRect(QRectF(1, HEAD - rule, head.width(), rule), faded(tint, 0.7))
            paint_portrait(painter, square, self._card, self._picture, tint)
            self._paint_words(painter, QRectF(square.right() + 10, PAD, self.width() - HEAD - PAD - 2, 21), colours)
            paint_stats(painter, QRectF(PAD, HEAD + 6, self.width() - 2 * PAD, STAT_HEIGHT), self._stats)

    def _paint_words(self, painter: QPainter, line: QRectF, colours: Colours) -> None:
        member, soft, face = self._member, mixed(colours.muted, colours.text, 0.35), font(16, BOLD)
        face.setStrikeOut(member.fitness.lost)
        name = Fact("", member.name, member.name == self._card.name and self._card.invented("name"))
        write(painter, line.adjusted(0, 0, -_ROOM_FOR_BUTTONS, 0), name, face, colours.text)
        write(painter, line.translated(0, 18), Fact("", self._subtitle, False), font(11), soft)
        last = line.translated(0, 35)
        side = Qt.AlignmentFlag.AlignRight if member.player else Qt.AlignmentFlag.AlignLeft
        taken = write(painter, last, Fact("", self._record, False), font(11), soft, side)
        if member.player:
            draw_glyph(painter, "account", QPointF(last.left() + 5, last.center().y()), 13, soft)
            room = last.adjusted(15, 0, -taken - PAD, 0)
            write(painter, room, Fact("", member.player, False), font(12, MEDIUM), colours.text)
