"""Goes to every screen of the app, with something real on it."""

from functools import partial

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QTabBar, QWidget

from app.printing.dialogs.runner import Runner
from editor.widgets.actions import label_of
from tests.ui import settle


class Walk:
    """`look` is given each screen's name, and its window or dialog."""

    def __init__(self, user, folder, look):
        self.user, self.window, self.folder, self._look = user, user.window, folder, look
        self.kinds_seen = set()

    def see(self, name, root=None):
        root = root or self.window
        settle()
        # A preview that came in the middle of the audit would not have been laid out.
        while any(runner.is_busy for runner in root.findChildren(Runner)):
            settle()
        settle()
        self.kinds_seen |= {type(each) for each in (root, *root.findChildren(QWidget)) if each.isVisible()}
        self._look(name, root)

    def see_tabs(self, name, *labels):
        for label in labels:
            self.user.open_tab(label)
            self.see(f"{name} {label}")

    def tabs(self, name):
        """The labels on the bar of that name."""
        bar = self.user.find(name, QTabBar)
        return [bar.tabText(place) for place in range(bar.count()) if bar.isTabVisible(place)]

    def see_dialog(self, name, opening, further=None):
        """`opening` is a command's path, a button's name, or a function. `further` is given the dialog afterwards."""
        if isinstance(opening, str):
            opening = partial(self.user.choose if " > " in opening else self.click, opening)

        def answer(dialog):
            if not dialog.inherits("QMenu") and dialog.isModal():
                dialog.activateWindow()
                assert QTest.qWaitForWindowActive(dialog)
            self.see(name, dialog)
            if further:
                further(dialog)
            dialog.close()

        self.user.will(answer)
        opening()
        self.user.until_answered()

    def click(self, name):
        """Even if it is scrolled out of sight."""
        buttons = (each for each in self.window.findChildren(QAbstractButton) if each.isVisible())
        next(each for each in buttons if name in (each.accessibleName(), label_of(each))).click()
        settle()
