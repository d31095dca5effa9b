"""Random gestures and keys, through the real window. For a long run, set MONKEY_RUNS."""

import os
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from core.content.tiles import TileCard
from core.mission.file import mission_bytes, read_mission, write_mission
from editor.edits.things import Thing, everything_placed, footprint, listed
from editor.tools.holding import HoldingTool
from editor.widgets.actions import label_of
from tests.editor.edits.boards import AT_THE_LIMIT, FAULTY, with_terrain
from tests.ui import LEFT

RUNS = int(os.environ.get("MONKEY_RUNS", "1"))
STEPS = 120
SWAP = "Swap for another tile"
KEYS = ["Return", "Return", "Esc", "Esc", "V", "V", "Left", "Right", "Up", "Down", "Ctrl+Z", "Ctrl+Y", "Ctrl+S"]
KEYS += ["C", "U"]


class Monkey:
    """The button goes down and comes up in steps of their own, so that anything may happen in the middle of a drag."""

    def __init__(self, user, seed):
        self.user, self.luck = user, Random(seed)
        self.editor = user.window.editor._editor
        self.document, self.canvas = self.editor.document, self.editor.board.canvas
        self.held, self.modifiers, self.point = Qt.NoButton, Qt.NoModifier, QPointF(200, 200)

    def step(self):
        habits = {
            self.drag: 6,
            self.click: 6,
            self.press_or_release: 3,
            self.move: 3,
            self.double_click: 1,
            self.take_tool: 4,
            self.command: 8,
            self.key: 6,
            self.right_click: 1,
            self.take_tile: 1,
            self.swap: 0.5,
            self.select_elsewhere: 2,
            self.switch_tab: 0.5,
        }
        self.luck.choices(list(habits), list(habits.values()))[0]()
        QApplication.processEvents()
        for thing in self.document.selection:
            assert 0 <= thing.index < len(listed(self.document.mission, thing.part))

    def send(self, kind, button=LEFT):
        on_screen = self.canvas.viewport().mapToGlobal(self.point)
        event = QMouseEvent(kind, self.point, on_screen, button, self.held, self.modifiers)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def move(self):
        """To somewhere near the last place, or else near some thing."""
        mission, luck = self.document.mission, self.luck
        reach, things = 4, everything_placed(mission)
        if things and luck.random() < 0.6:
            square = luck.choice(footprint(mission, [luck.choice(things)]))
            self.canvas.reveal(square)
            self.point, reach = QPointF(self.canvas.point_of(square)), 0.55
        self.point += QPointF(luck.uniform(-reach, reach), luck.uniform(-reach, reach)) * self.canvas.zoom
        self.send(QEvent.MouseMove, Qt.NoButton)

    def press_or_release(self, press=QEvent.MouseButtonPress):
        if not self.held:
            self.modifiers = self.luck.choice([Qt.NoModifier] * 5 + [Qt.ShiftModifier, Qt.ControlModifier])
        self.held = Qt.NoButton if self.held else LEFT
        self.send(press if self.held else QEvent.MouseButtonRelease)

    def click(self):
        self.move()
        self.press_or_release()
        self.press_or_release()

    def double_click(self):
        self.click()
        self.press_or_release(QEvent.MouseButtonDblClick)
        self.press_or_release()

    def drag(self):
        self.move()
        self.press_or_release()
        self.move()
        QApplication.processEvents()
        self.press_or_release()

    def right_click(self):
        def choose(menu):
            self.trigger_one(menu.actions())
            menu.close()

        if not isinstance(self.editor.toolbox.tool, HoldingTool):
            self.user.will(choose)
        point = self.point.toPoint()
        QApplication.sendEvent(self.canvas.viewport(), QContextMenuEvent(QContextMenuEvent.Mouse, point, point))
        self.user.until_answered()

    def trigger_one(self, actions):
        """Play would leave the editor, and a swap has a dialog to answer."""
        offered = [action for action in actions if action and action.isEnabled() and not action.isSeparator()]
        self.luck.choice([action for action in offered if label_of(action) not in ("Play from here", SWAP)]).trigger()

    def swap(self):
        def answer(dialog):
            for box in dialog.findChildren(QComboBox):
                box.setCurrentIndex(self.luck.randrange(box.count()))
                box.activated.emit(box.currentIndex())
            self.user.find("Swap", QAbstractButton, dialog).click()
            dialog.close()

        if self.document.mission.board.tiles and self.document.ruleset.cards.of(TileCard):
            self.user.will(answer)
            self.user.choose(f"Arrange > {SWAP}")

    def take_tool(self):
        self.trigger_one(self.editor.menus()["Tools"])

    def command(self):
        self.trigger_one(self.editor.menus()[self.luck.choice(["Edit", "Arrange"])])

    def key(self):
        self.user.keys(self.luck.choice(KEYS))

    def take_tile(self):
        if self.document.ruleset.cards.of(TileCard):
            self.user.open_tab("Tiles")
            self.luck.choice(self.editor.shelf.currentWidget().findChildren(QAbstractButton)).click()

    def select_elsewhere(self):
        """As the outline and Problems can: rules, teams, and things that cannot be seen."""
        mission, parts = self.document.mission, ("tiles", "tiles", "opposition", "teams", "objectives", "triggers")
        things = [Thing(part, index) for part in parts for index in range(len(listed(mission, part)))]
        things += everything_placed(mission)
        self.document.select(*dict.fromkeys(self.luck.sample(things, min(len(things), self.luck.randint(1, 4)))))

    def switch_tab(self):
        self.user.keys("Ctrl+PgDown")


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("front", ["sound", "faulty", "at the limit", "with terrain"])
def test_whatever_is_done_is_undone_and_redone_to_the_byte(
    user, document, cold_storage, tmp_path, snowballs, front, seed
):
    missions = {"sound": cold_storage, "faulty": FAULTY, "at the limit": AT_THE_LIMIT}
    missions["with terrain"] = with_terrain(cold_storage).but(ruleset=snowballs.id)
    originals = {}
    for name in sorted(missions, key=front.__eq__):
        write_mission(missions[name].but(later="kept"), path := tmp_path / f"{name}.mission.json")
        user.will_pick(path)
        user.keys("Ctrl+O")
        originals[document.draft] = path.read_bytes()
    monkey = Monkey(user, f"{front} {seed}")
    for _ in range(STEPS):
        monkey.step()

    assert sum(draft.history.count() for draft in originals) > 0
    for draft, original in originals.items():
        document.bring_to_front(draft)
        user.keys("Ctrl+S")
        edited, steps = draft.path.read_bytes(), draft.history.index()
        assert read_mission(draft.path) == draft.mission
        assert draft.mission.later == "kept"
        for _ in range(steps):
            draft.history.undo()
        assert mission_bytes(draft.mission) == original
        document.go_to(steps)
        assert mission_bytes(draft.mission) == edited
