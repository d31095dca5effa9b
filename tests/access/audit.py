"""What is wrong with one screen, for someone with no mouse, no sight of it or a small display."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMainWindow,
    QMenu,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QToolButton,
    QWidget,
)
from shiboken6 import isValid

from app.shell.keyboard.reading_order import stops_in
from editor.widgets.actions import label_of

ROOM = QSize(1366, 700)
"""What a 1366x768 display leaves, after a title bar and a task bar."""
_CONTROLS = QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar
_AN_ID = re.compile(r"[a-z0-9]+([-_/][a-z0-9]+)+")
_MOST_STOPS = 600
_PADDING = 4
"""What a button can lose of its margins."""


class Audit:
    def __init__(self):
        self._seen_with_focus = set()

    def faults(self, root):
        """`root` is the window, a dialog, or something that takes the whole window over."""
        showing = [each for each in root.findChildren(QWidget) if each.isVisible() and each.window() is root.window()]
        controls = [each for each in showing if _is_a_control(each)]
        if root.window().isModal() or isinstance(root, QMainWindow):
            yield from ["another window has taken the keyboard"] * (not root.isActiveWindow())
        yield from _too_large(root)
        yield from filter(None, map(_clipping, showing))
        yield from (f"{_called(each)} has no name" for each in controls if not _is_a_name(name_of(each)))
        commands = list(_commands(root))
        yield from _clashes(root, commands, controls)
        stops = yield from self._tab_round(root)
        yield from _backward_steps(stops)
        for control in controls:
            if _is_usable(control) and control not in stops and not _has_another_way(control, stops, commands):
                yield f"{_called(control)} is out of the keyboard’s reach"

    def _tab_round(self, root):
        began, stops = root.focusWidget(), []
        for _ in range(_MOST_STOPS):
            QTest.keyClick(root.focusWidget() or root, Qt.Key_Tab)
            if (stop := root.focusWidget()) is None or stop in stops:
                break
            stops.append(stop)
            if (kind := (type(stop), stop.property("role"))) not in self._seen_with_focus:
                self._seen_with_focus.add(kind)
                if not _shows_focus(stop):
                    yield f"{_called(stop)} does not show that it has the keyboard"
        stops = [each for each in stops if _is_usable(each)]
        # Whether there is anything to scroll may have changed on the way round.
        if stops and stop is not stops[0] and not isinstance(stops[0], QScrollArea):
            yield f"Tab is trapped at {_called(stop)}, and never comes back to {_called(stops[0])}"
        if began and _is_usable(began):
            began.setFocus()
        root.setAttribute(Qt.WA_KeyboardFocusChange, False)
        return stops


def name_of(widget):
    if isinstance(widget, QComboBox):
        # On Linux, Qt gives a list's choice for its name, and leaves the name to a label that is its buddy.
        labels = widget.window().findChildren(QLabel) if not widget.accessibleName() else ()
        return widget.accessibleName() or next((each.text() for each in labels if each.buddy() is widget), "")
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Name)


def _is_a_name(name):
    return any(map(str.isalnum, name)) and not _AN_ID.fullmatch(name) and "<p " not in name


def _called(widget):
    owners, owner = [], widget
    while (owner := owner.parentWidget()) and not owners:
        owners += [type(owner).__name__] * (not type(owner).__module__.startswith("PySide6"))
    return f"{type(widget).__name__} “{name_of(widget)[:50]}” in {''.join(owners) or 'a dialog'}"


def _is_a_control(widget):
    parent = widget.parentWidget()
    is_a_part = isinstance(parent, QAbstractSpinBox | QComboBox | QLineEdit | QTabBar | QAbstractItemView)
    if isinstance(widget, QScrollArea):
        return next(stops_in(widget), None) is widget
    if is_a_part or isinstance(widget, QScrollBar | QHeaderView) or widget.focusProxy():
        return False
    return isinstance(widget, _CONTROLS) or bool(widget.focusPolicy() & Qt.TabFocus)


def _is_usable(widget):
    """Tab may have closed it, as it does a note that is being written."""
    return isValid(widget) and widget.isVisible() and widget.isEnabled()


def _too_large(root):
    size = root.minimumSizeHint() if isinstance(root, QMainWindow) else root.size()
    if size.width() > ROOM.width() or size.height() > ROOM.height():
        yield f"it needs {size.width()} by {size.height()} pixels"


def _clipping(widget):
    parent = widget.parentWidget()
    if isinstance(widget, QLabel) and widget.text() and widget.wordWrap():
        short = widget.heightForWidth(widget.width()) - widget.height()
    elif isinstance(widget, QLabel) and widget.text() and _is_painted_by_qt(widget):
        short = max((widget.sizeHint() - widget.size()).toTuple())
    elif isinstance(widget, QAbstractButton) and _shows_words(widget) and _is_painted_by_qt(widget):
        short = max((widget.sizeHint() - widget.size()).toTuple()) - _PADDING
    elif isinstance(widget, QTabBar):
        short = widget.sizeHint().width() - widget.width()
    elif isinstance(area := parent.parentWidget(), QScrollArea) and area.widget() is widget:
        short = 0 if area.horizontalScrollBar().isVisible() else widget.width() - parent.width()
    else:
        return None
    if not isinstance(parent.parentWidget(), QAbstractScrollArea):
        short = max(short, widget.geometry().right() - parent.width(), widget.geometry().bottom() - parent.height())
    return f"{_called(widget)} is clipped by {short} pixels" if short > 2 else None


def _shows_words(button):
    is_a_glyph = isinstance(button, QToolButton) and button.toolButtonStyle() is Qt.ToolButtonIconOnly
    return button.text() and not (is_a_glyph and not button.icon().isNull())


def _is_painted_by_qt(widget):
    return not any("paintEvent" in vars(kind) for kind in type(widget).__mro__ if "PySide6" not in kind.__module__)


def _menus(root):
    """Those of the menu bar, at any depth."""
    menus = {menu.menuAction(): menu for menu in root.findChildren(QMenu)}
    holders = [root.menuBar()] if isinstance(root, QMainWindow) else []
    for holder in holders:
        holders += [menus[action] for action in holder.actions() if action in menus]
    return holders


def _commands(root):
    return (action for holder in _menus(root) for action in holder.actions() if action.isVisible() and action.text())


def _clashes(root, commands, controls):
    owners = defaultdict(set)
    for action in (*commands, *root.actions()):
        for keys in action.shortcuts():
            owners[keys.toString()].add(action)
    for each in root.findChildren(QShortcut):
        if each.isEnabled() and each.context() is Qt.WindowShortcut and each.parent().isVisible():
            owners[each.key().toString()].add(each)
    for button in controls:
        if isinstance(button, QAbstractButton) and not button.shortcut().isEmpty():
            owners[button.shortcut().toString()].add(button)
    for holder in _menus(root):
        letters = [QKeySequence.mnemonic(action.text()).toString() for action in holder.actions()]
        if not isinstance(holder, QMenu):
            for keys in filter(None, letters):
                owners[keys].add(holder)
        title = label_of(holder.menuAction()) if isinstance(holder, QMenu) else "the menu bar"
        yield from (f"{keys} is underlined twice in {title}" for keys, n in Counter(letters).items() if keys and n > 1)
    yield from (f"{keys} has two meanings" for keys, each in owners.items() if _are_rivals(each))


def _are_rivals(owners):
    """A passing shortcut may stand in for a command that is disabled."""
    return sum(isinstance(each, QAction) for each in owners) > 1 or sum(each.isEnabled() for each in owners) > 1


def _shows_focus(widget):
    if not _is_in_sight(widget):
        return False
    corner = QRect(0, 0, 200, 60)
    focused = widget.grab(corner).toImage()
    widget.clearFocus()
    plain = widget.grab(corner).toImage()
    widget.setFocus(Qt.TabFocusReason)
    return focused != plain


def _is_in_sight(widget):
    rect = widget.rect()
    while not widget.isWindow():
        rect, widget = rect.translated(widget.pos()) & widget.parentWidget().rect(), widget.parentWidget()
    return not rect.isEmpty()


def _backward_steps(stops):
    """Tab should go down or to the right, but for once in each round."""
    steps = [(one, other) for one, other in pairwise([*stops, *stops[:1]]) if _is_backward(one, other)]
    if len(steps) > 1:
        yield "Tab goes back " + " and ".join(f"from {_called(one)} to {_called(other)}" for one, other in steps)


def _is_backward(one, other):
    """By the largest parts of the screen that hold the one but not the other."""
    if one.isAncestorOf(other) or other.isAncestorOf(one):
        return False
    while not one.parentWidget().isAncestorOf(other):
        one = one.parentWidget()
    while other.parentWidget() is not one.parentWidget():
        other = other.parentWidget()
    here, there = one.geometry(), other.geometry()
    return not here.intersects(there) and there.top() <= here.bottom() and there.left() <= here.right()


def _has_another_way(control, stops, commands):
    """A button that Tab passes by must be a command too, or in a set or a list that the arrows go through."""
    if not isinstance(control, QAbstractButton):
        return False
    action = control.defaultAction() if isinstance(control, QToolButton) else None
    if action in commands or (action and action.shortcuts()) or not control.shortcut().isEmpty():
        return True
    if any(isinstance(each, QAbstractItemView) and each.isAncestorOf(control) for each in stops):
        return True
    if keys := control.property("keys"):
        offered = [each.key() for each in control.parent().findChildren(QShortcut)]
        return keys in offered or any(keys in action.shortcuts() for action in commands)
    if group := control.group():
        return any(each in stops for each in group.buttons())
    return control.autoExclusive() and any(each.parent() is control.parent() for each in stops)
