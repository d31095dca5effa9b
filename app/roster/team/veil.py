"""What a target says while something is being dragged."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.cards.strokes import chamfered
from app.roster.team.deals import Deal
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.fonts import BOLD, font
from editor.widgets.labels import Label

_SIDE = 12


class Veil(QWidget):
    """It covers its target, but for the `head`, which says whose it is. Long words cover that too."""

    def __init__(self, target: QWidget, head: int) -> None:
        super().__init__(target)
        self.target, self._head, self._uncovered = target, head, head
        self._colour, self._lit = "good", False
        self._verdict, self._details = Label(), Label()
        self._verdict.setFont(font(14, BOLD))
        self._details.setFont(font(12))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addStretch()
        for label in (self._verdict, self._details):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            column.addWidget(label)
        column.addStretch()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tell(self, verdict: str, details: Sequence[str], colour: str) -> None:
        """`colour` is good, warning or danger."""
        self._colour, self._lit = colour, False
        self._verdict.setText(verdict)
        self._verdict.set_role(colour)
        self._details.setText("\n".join(details))
        self._details.setVisible(bool(details))
        needed = sum(label.heightForWidth(self.target.width() - 2 * _SIDE) for label in (self._verdict, self._details))
        self._uncovered = self._head if self._head + needed <= self.target.height() else 0
        self.setContentsMargins(_SIDE, self._uncovered, _SIDE, 0)
        self.setGeometry(self.target.rect())
        self.raise_()
        self.show()

    def preview(self, deal: Deal) -> None:
        if deal.quote.impossible:
            self.tell("Not possible", deal.preview, "danger")
        elif deal.quote.refusal:
            self.tell("Against the rules. Drop to override", deal.preview, "danger")
        else:
            self.tell(deal.title, deal.preview, "warning" if deal.quote.advice else "good")

    def light(self, lit: bool) -> None:
        """Whether the pointer is over it."""
        if lit != self._lit:
            self._lit = lit
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole = current_colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        tint, outline = getattr(colours, self._colour), chamfered(whole, 13)
        edge = QPen(QColor(tint), 2) if self._lit else QPen(faded(tint, 0.7), 1, Qt.PenStyle.DashLine)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(whole.adjusted(0, self._uncovered, 0, 0))
            painter.fillPath(outline, mixed(colours.panel, tint, 0.16 if self._lit else 0.05))
            painter.setClipping(False)
            painter.strokePath(outline, edge)
