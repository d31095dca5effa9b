"""What a user does in the panels, beyond `tests.ui`."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from tests.ui import LEFT, words_in

AWKWARD = "<b>Zażółć & Привет"


def open_tab(user, label):
    (tabs, index), *_ = (
        (tabs, index)
        for tabs in user.window.findChildren(QTabBar)
        for index in range(tabs.count())
        if tabs.isVisible() and tabs.tabText(index) == label
    )
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
    QApplication.processEvents()


def pick_card(user, button, search):
    """Returns what the list said of the card before it was taken."""
    said = []

    def pick(picker):
        field = user.find("Search the cards", within=picker)
        QTest.keyClicks(field, search)
        said.append(words_in(picker))
        QTest.keyClick(field, Qt.Key.Key_Return)

    user.will(pick)
    user.press(button)
    user.until_answered()
    return said[0]


def caption(user, name):
    """What a section's heading says."""
    return user.find(name).accessibleDescription()
