"""What the monkey does next. It prefers what it has not tried, so that it goes deep."""

from collections import Counter, defaultdict
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from app.shell.commands import Commands
from app.shell.rail import Rail
from app.shell.views import View
from editor.widgets.actions import label_of
from tests.monkey.cage import files_in
from tests.monkey.hands import PLAIN
from tests.monkey.targets import Target, items_of, targets_in

_LEFT, _MIDDLE, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
_MODIFIERS = [PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
_KEYS = "Return Return Space Space Tab Tab Shift+Tab Esc Up Down Down Left Right Shift+Down Home End PgUp PgDown"
_KEYS = f"{_KEYS} Del Backspace F2 Ctrl+A Ctrl+C Ctrl+X Ctrl+V 1 2 3 6 0 A R".split()
_TEXTS = (
    *("", " ", "0", "1", "2", "3", "7", "12", "-1", "2.5", "1,5", "999999999999999999999", "1e9", "nan", "²", "٣"),
    *("a", "e", "Morgan", "B2", "ZZ999", "A0", "my-card", "Two words", "  padded  ", "W" * 300, "one\ntwo", "a\tb"),
    *("<b>bold", "<img src=x>", "&amp; R&D", "%s %1 {0} {x", "[*]", "(", "\\", "'\"", "=1+1", "a/b", "..", "CON"),
    *("Ünï ßİ", "日本語", "שלום", "🎲", "e\u0301\u200b"),
)
_SIZES = (1366, 768), (1366, 768), (1600, 900), (1024, 640), (640, 480)
_STEPS_AWAY, _STEPS_IN_A_DIALOG = 6, 40


class Habits:
    """A habit yields words for the record, and events as functions: sending one may last until a dialog closes."""

    def __init__(self, window, view, hands, folder, luck):
        self._window, self._view, self._hands, self._folder, self._luck = window, view, hands, folder, luck
        self.tried = Counter()
        """How often, by the name of the control or command."""
        self._shared = set(window.findChild(Commands).findChildren(QAction))
        self._front, self._away, self._in_a_dialog = window, 0, 0

    def choose(self):
        # Kept for the step, because PySide forgets a popup's children as soon as it forgets the popup.
        self._front = front = self._hands.front
        self._in_a_dialog = 0 if front is self._window else self._in_a_dialog + 1
        self._away = 0 if self._window.view is self._view else self._away + 1
        if self._in_a_dialog > _STEPS_IN_A_DIALOG:
            return self._key("Esc")
        if QApplication.activePopupWidget():
            habits = {self._click: 10, self._key: 2, self._wheel: 0.3, self._type: 0 if isinstance(front, QMenu) else 2}
        elif front is not self._window:
            habits = self._anywhere()
        elif self._away > _STEPS_AWAY:
            return self._key(f"Ctrl+{list(View).index(self._view) + 1}")
        else:
            habits = self._anywhere() | {self._command: 10, self._shortcut: 5, self._undo: 4, self._drop_a_file: 0.4}
        return self._luck.choices(list(habits), list(habits.values()))[0]()

    def _anywhere(self):
        mouse = {self._click: 50, self._drag: 9, self._double_click: 4, self._right_click: 4, self._wheel: 3}
        return mouse | {self._hover: 3, self._key: 10, self._type: 2, self._resize: 0.5}

    def _target(self):
        """First a family of controls, and then one of them."""
        front, families = self._front, defaultdict(list)
        for target in targets_in(front):
            if not isinstance(target.widget.parentWidget(), Rail):
                families[target.family].append(target)

        def promise(target):
            return target.appeal / (1 if target.is_a_surface else 1 + self.tried[str(target)]) ** 1.5

        if not families:
            return Target(front, "")
        promises = [[promise(target) for target in family] for family in families.values()]
        weights = [sum(each) / len(each) ** 0.5 for each in promises]
        ((family, within),) = self._luck.choices(list(zip(families.values(), promises, strict=True)), weights)
        (target,) = self._luck.choices(family, within)
        self.tried[str(target)] += 1
        return target

    def _reach(self, verb, target):
        point = target.point(self._luck)
        place = target.widget.mapFromGlobal(point)
        yield f"{verb} {target} at {place.x()}, {place.y()}"
        yield partial(self._hands.move, point)

    def _tap(self, button=_LEFT, modifiers=PLAIN):
        yield partial(self._hands.press, button, modifiers)
        yield partial(self._hands.release, button, modifiers)

    def _click(self):
        target, modifiers = self._target(), self._luck.choice(_MODIFIERS)
        takes_text = target.takes_text
        yield from self._reach("Click" if modifiers is PLAIN else f"With {modifiers.name}, click", target)
        yield from self._tap(_LEFT, modifiers)
        if takes_text:
            if self._luck.random() < 0.7:
                yield from self._key("Ctrl+A")
            yield from self._type()

    def _double_click(self):
        yield from self._reach("Double-click", self._target())
        yield self._hands.double_click

    def _right_click(self):
        yield from self._reach("Right-click", self._target())
        yield from self._tap(_RIGHT)

    def _hover(self):
        yield from self._reach("Point at", self._target())
        yield self._hands.ask_for_a_tip

    def _wheel(self):
        notches = self._luck.choice([-9, -2, -1, 1, 2, 9])
        yield from self._reach(f"Turn the wheel by {notches} over", self._target())
        yield partial(self._hands.turn_the_wheel, notches, self._luck.choice(_MODIFIERS))

    def _drag(self):
        """Anything may happen on the way."""
        hands, luck, target = self._hands, self._luck, self._target()
        button, modifiers = luck.choice([_LEFT] * 9 + [_MIDDLE]), luck.choice(_MODIFIERS)
        goal = target if luck.random() < (0.9 if target.is_a_surface else 0.3) else self._target()
        end = goal.point(luck)
        yield from self._reach(f"With {button.name} and {modifiers.name}, drag to {goal} from", target)
        yield partial(hands.press, button, modifiers)
        yield partial(hands.move, end + QPoint(12, 12))
        if luck.random() < 0.25:
            yield from luck.choice([self._key, self._undo, self._shortcut])()
        yield partial(hands.move, end)
        if hands.cargo:
            yield hands.drop
        yield partial(hands.release, button, modifiers)

    def _drop_a_file(self):
        path, cargo = self._luck.choice(files_in(self._folder)), QMimeData()
        cargo.setUrls([QUrl.fromLocalFile(path)])
        self._hands.pick_up(cargo)
        yield from self._reach(f"Drop {path.name} on", self._target())
        yield self._hands.drop

    def _key(self, keys=None):
        keys = keys or self._luck.choice(_KEYS)
        yield f"Press {keys}"
        yield partial(self._hands.keys, keys)

    def _type(self):
        text = self._luck.choice(_TEXTS)
        yield f"Type {text[:30]!r}"
        if text.isprintable() and 0 < len(text) < 4:
            yield from (partial(self._hands.type, letter) for letter in text)
        else:
            QApplication.clipboard().setText(text)
            yield partial(self._hands.keys, "Ctrl+V" if text else "Del")
        if ending := self._luck.choice(["Return", "Tab", "Tab", None]):
            yield from self._key(ending)

    def _undo(self):
        for keys in self._luck.choice([["Ctrl+Z"], ["Ctrl+Z"] * 3, ["Ctrl+Z", "Ctrl+Y"], ["Ctrl+Y"]]):
            yield from self._key(keys)

    def _next_command(self, *, with_keys):
        """One of the menu bar's, with its menu. The window's own are the same in every view, so they appeal less."""
        window, weights = self._window, {}
        for menu in window.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            for action in items_of(menu) if menu.menuAction() in window.menuBar().actions() else ():
                if not (with_keys and action.shortcut().isEmpty()):
                    shared = action in self._shared and self._view is not View.HOME
                    weights[menu, action] = (0.15 if shared else 1) / (1 + self.tried[label_of(action)])
        ((menu, action),) = self._luck.choices(list(weights), list(weights.values()))
        self.tried[label_of(action)] += 1
        return menu, action

    def _shortcut(self):
        _, action = self._next_command(with_keys=True)
        keys = action.shortcut().toString()
        yield f"Press {keys}, for {label_of(action)}"
        yield partial(self._hands.keys, keys)

    def _command(self):
        (menu, action), bar = self._next_command(with_keys=False), self._window.menuBar()
        yield f"Choose {label_of(menu.menuAction())} > {label_of(action)}"
        yield partial(self._hands.move, bar.mapToGlobal(bar.actionGeometry(menu.menuAction()).center()))
        yield from self._tap()
        if self._hands.front is menu and action in menu.actions():
            yield partial(self._hands.move, menu.mapToGlobal(menu.actionGeometry(action).center()))
            yield from self._tap()

    def _resize(self):
        size = self._luck.choice(_SIZES)
        yield f"Resize to {size}"
        yield partial(self._hands.front.resize, *size)
