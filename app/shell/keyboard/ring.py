"""Shows where Tab has gone, whether or not the widget there can show it."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from editor.drawing.colours import current_colours
from editor.drawing.shapes import grown, pen

_WIDTH = 2
_CORNER = 5


class FocusRing(QWidget):
    """Lies just inside a widget's edge, until that loses the keyboard or is clicked."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._widget = widget
        for clickable in (widget, widget.viewport()) if isinstance(widget, QAbstractScrollArea) else (widget,):
            clickable.installEventFilter(self)
        self._fit()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit()
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress):
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """A second line within it sets it off from a button that is of the accent too."""
        colours = current_colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, inset in ((colours.panel, _WIDTH), (colours.accent, _WIDTH / 2)):
                painter.setPen(pen(colour, _WIDTH))
                painter.drawRoundedRect(grown(QRectF(self.rect()), -inset), _CORNER - inset, _CORNER - inset)

    def _fit(self) -> None:
        """With a hole, it is not painted again for all that changes within it."""
        self.setGeometry(self._widget.rect())
        self.setMask(QRegion(self.rect()) - QRegion(self.rect().adjusted(_CORNER, _CORNER, -_CORNER, -_CORNER)))
