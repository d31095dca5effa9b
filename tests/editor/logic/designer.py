"""A designer at the Rules tab, and a mission that has something of every kind for rules to name."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QTabBar

from core.mission.file import parse_mission
from editor.logic.panel import RulesPanel
from editor.widgets.actions import label_of
from tests.core.mission.drafts import draft, marker
from tests.ui import LEFT, words_in


def workshop(**changes):
    """West is A1 to C3 and East is D1 to F3."""
    parts = {
        "tiles": [
            {"id": "west", "name": "West", "at": "A1", "size": [3, 3]},
            {"id": "east", "name": "East", "at": "D1", "size": [3, 3]},
        ],
        "doors": [{"id": "door", "edges": [["C2", "D2"]]}, {"id": "gate", "edges": [["C3", "D3"]], "terminal": 1}],
        "markers": [marker("start", "A1"), marker("objective", "F1"), marker("exit", "F3"), marker("entry", "E3")],
        "opposition": [{"card": "black-site-agent", "at": ["E2"]}],
        "neutrals": [{"id": "doctor", "card": "defecting-scientist", "name": "Dr Sato", "at": "D1"}],
        "objectives": [
            {"id": "steal", "kind": "carry", "target": "objective"},
            {"id": "secret", "kind": "hack", "target": "terminal", "hidden": True, "optional": True},
        ],
    }
    contents = draft(**parts | changes)
    del contents["format"], contents["version"]
    return parse_mission(contents, "the workshop")


class Designer:
    def __init__(self, user, ruleset):
        self.user, self._ruleset = user, ruleset
        self.document = user.window.editor.document
        self.panel = user.window.findChild(RulesPanel)

    def open(self, **changes):
        self.document.load(workshop(**changes), self._ruleset)
        self.tab("Rules")
        return self

    @property
    def mission(self):
        return self.document.mission

    @property
    def triggers(self):
        return [trigger.to_json() for trigger in self.mission.triggers]

    @property
    def steps(self):
        return self.document.history.index()

    @property
    def sees(self):
        QApplication.processEvents()
        return words_in(self.panel)

    @property
    def fields(self):
        """The names of the lists that are showing."""
        return [box.accessibleName() for box in self.panel.findChildren(QComboBox) if box.isVisible()]

    def tab(self, label):
        for bar in self.user.window.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.isVisible() and bar.tabText(index) == label:
                    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
                    self.user.return_to_window()
                    return
        raise AssertionError(f"no tab is called “{label}”")

    def press(self, name):
        self.user.press(name, self.panel)
        self.user.return_to_window()

    def pick(self, button, label):
        """From the button's menu, or any of its submenus."""

        def choose(menu):
            items = _items(menu)
            assert label in items, f"no “{label}” among {list(items)}"
            assert items[label].isEnabled()
            items[label].trigger()
            menu.close()

        self._with_menu(button, choose)

    def offered(self, button):
        """Each label in the button's menu, and whether it can be chosen."""
        found = {}

        def read(menu):
            found.update({label: item.isEnabled() for label, item in _items(menu).items()})
            menu.close()

        self._with_menu(button, read)
        return found

    def select(self, name, label):
        self.user.select(name, label, self.panel)

    def box(self, name):
        return self.user.find(name, QComboBox, self.panel)

    def choices(self, name):
        box = self.box(name)
        return [box.itemText(index) for index in range(box.count())]

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def _with_menu(self, button, answer):
        self.user.will(answer)
        QTest.mouseClick(self.user.find(button, QAbstractButton, self.panel), LEFT)
        self.user.until_answered()


def _items(menu):
    menus = [menu, *menu.findChildren(QMenu)]
    openers = {each.title() for each in menus}
    return {label_of(item): item for each in menus for item in each.actions() if item.text() not in openers}
