"""Tab, and the keys that stand in for a right click and for pointing."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from app.shell.keyboard.reading_order import stop_after, stop_before
from app.shell.keyboard.ring import FocusRing

_BY_KEYS = Qt.WidgetAttribute.WA_KeyboardFocusChange
_FOR_A_POPUP = Qt.FocusReason.PopupFocusReason
"""A menu borrows the keyboard without any `focusChanged`."""


class CommonKeys(QObject):
    """It listens to whichever widget has the keyboard."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_the_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() is not _FOR_A_POPUP:
            watched.removeEventFilter(self)
        if not (event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and isinstance(watched, QWidget)):
            return False
        key, shifted = event.key(), event.modifiers() == Qt.KeyboardModifier.ShiftModifier
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            return _lead_on(watched, backward=shifted or key == Qt.Key.Key_Backtab)
        if shifted and key in (Qt.Key.Key_F1, Qt.Key.Key_F10):
            (_show_tip if key == Qt.Key.Key_F1 else _show_menu)(watched)
            return True
        return False

    def _follow_the_focus(self) -> None:
        if focus := QApplication.focusWidget():
            window = focus.window()
            focus.installEventFilter(self)
            if QApplication.mouseButtons():
                # Qt sets this at the first Tab, and never clears it.
                window.setAttribute(_BY_KEYS, False)
            elif window.testAttribute(_BY_KEYS):
                _point_out(focus)


def _point_out(focus: QWidget) -> None:
    # These have no margin to draw in, and the style sheet marks them.
    if not isinstance(focus, QCheckBox | QRadioButton):
        FocusRing(focus)
    # Qt scrolls to it only if Tab was pressed within the same area.
    holder = focus
    while not holder.isWindow() and (parent := holder.parentWidget()):
        if isinstance(holder := parent, QScrollArea):
            holder.ensureWidgetVisible(focus)


def _lead_on(focus: QWidget, *, backward: bool) -> bool:
    """Puts the next link of the chain right, just before Qt follows it. Returns whether it has followed it instead."""
    goal = stop_before(focus) if backward else stop_after(focus)
    if goal is None or goal is focus:
        return False
    if focus.focusPolicy() is Qt.FocusPolicy.NoFocus:
        # A view that has just been shown has the keyboard itself, but Qt will not link it.
        goal.setFocus(Qt.FocusReason.TabFocusReason)
        return True
    QWidget.setTabOrder(*((goal, focus) if backward else (focus, goal)))
    return False


def _show_tip(focus: QWidget) -> None:
    target, point = _heart_of(focus)
    QApplication.sendEvent(target, QHelpEvent(QEvent.Type.ToolTip, point, target.mapToGlobal(point)))


def _show_menu(focus: QWidget) -> None:
    target, point = _heart_of(focus)
    on_screen = target.mapToGlobal(point)
    QApplication.sendEvent(target, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, point, on_screen))


def _heart_of(focus: QWidget) -> tuple[QWidget, QPoint]:
    """Where a mouse would be, to point at what has the keyboard."""
    target = focus.viewport() if isinstance(focus, QAbstractScrollArea) else focus
    if isinstance(focus, QAbstractItemView):
        return target, focus.visualRect(focus.currentIndex()).center()
    return target, target.rect().center()
