from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from editor.widgets.boxes import narrow_box

LONG = "Terminal 1 at R2 (Control room <east>)"


def test_a_choice_that_does_not_fit_is_elided_and_is_whole_in_the_tooltip_and_the_list(qtbot):
    qtbot.addWidget(box := narrow_box("Terminal"))
    box.addItems(["Any", LONG])
    box.setFixedWidth(140)
    box.show()
    assert box.shown_text == "Any"
    box.setCurrentIndex(1)
    assert box.shown_text.endswith("…")
    assert LONG.startswith(box.shown_text[:-1])
    QApplication.sendEvent(box, QHelpEvent(QEvent.Type.ToolTip, QPoint(5, 5), box.mapToGlobal(QPoint(5, 5))))
    assert "Control room &lt;east&gt;)" in QToolTip.text()
    QToolTip.hideText()
    box.showPopup()
    assert box.view().viewport().width() > box.fontMetrics().horizontalAdvance(LONG)
    box.hidePopup()
