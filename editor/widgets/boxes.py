"""A box to choose from, whose longest choice does not widen its panel."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter, QToolTip

from editor.widgets.labels import tooltip

_LIST_MARGINS = 32
"""With room for a scroll bar."""
_WIDEST_LIST = 560


class NarrowBox(QComboBox):
    """A choice that does not fit ends in an ellipsis, and is whole in the tooltip and in the list."""

    def __init__(self) -> None:
        super().__init__(minimumContentsLength=6)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    @property
    def shown_text(self) -> str:
        option = self._option()
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        room = field.width() if option.currentIcon.isNull() else field.width() - option.iconSize.width() - 4
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (shown := self.shown_text) == self.currentText():
            super().paintEvent(event)
            return
        option = self._option()
        option.currentText = shown
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def event(self, event: QEvent) -> bool:
        is_tip = event.type() is QEvent.Type.ToolTip
        if is_tip and isinstance(event, QHelpEvent) and self.shown_text != self.currentText():
            QToolTip.showText(event.globalPos(), tooltip(self.currentText()) + self.toolTip(), self)
            return True
        return super().event(event)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(_WIDEST_LIST, self.view().sizeHintForColumn(0) + _LIST_MARGINS))
        super().showPopup()

    def _option(self) -> QStyleOptionComboBox:
        self.initStyleOption(option := QStyleOptionComboBox())
        return option


def narrow_box(name: str) -> QComboBox:
    box = NarrowBox()
    box.setAccessibleName(name)
    return box
