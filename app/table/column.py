"""A stack of wrapping widgets that takes only the height it needs."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from editor.widgets.rows import refill


class Column(QScrollArea):
    """Scrolls once it is `tallest`, and hides while it is empty."""

    def __init__(self, tallest: int, spacing: int = 6) -> None:
        super().__init__()
        self._tallest = tallest
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        holder = QWidget()
        self._stack = QVBoxLayout(holder)
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.setSpacing(spacing)
        self._widgets: Sequence[QWidget] = ()
        self.setWidget(holder)
        self.hide()

    def fill(self, widgets: Sequence[QWidget]) -> None:
        """Put it in a widget first, or it will show as a window of its own."""
        refill(self._stack, self._widgets, widgets)
        self._widgets = widgets
        self.verticalScrollBar().setValue(0)
        self._fit()
        self.setVisible(bool(widgets))

    def set_tallest(self, tallest: int) -> None:
        self._tallest = tallest
        self._fit()

    def event(self, event: QEvent) -> bool:
        # Not in `resizeEvent`, during which a scroll area ignores any further change to its size.
        handled = super().event(event)
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self._fit()
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        stack = self._stack
        needed = stack.totalHeightForWidth(self.width()) if stack.hasHeightForWidth() else stack.sizeHint().height()
        # Left to itself, a scroll bar would narrow the text until it was needed.
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if needed > self._tallest else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(min(needed, self._tallest))
