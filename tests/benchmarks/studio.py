"""The real window at 1600×900, with a mission open, and edits to make in it."""

from dataclasses import dataclass
from itertools import count

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from core.board.motion import Motion
from core.board.squares import Edge, Square
from core.mission.model import Mission
from editor.document import Edit
from editor.edits.edges import add_door
from editor.edits.moving import Load, move
from editor.edits.placing import add_marker
from editor.edits.things import Thing, changed, thing_at

NO_BUTTON, NO_KEYS = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
every_edit = pytest.mark.parametrize("edit", ["marker", "door", "room"])

_names = count()


@dataclass(frozen=True)
class Site:
    """A mission, and a room in it that is free to move downward, with a wall to its north."""

    mission: Mission
    square: Square
    """In the room's top row."""

    def edited(self, mission, edit):
        if edit == "marker":
            return Edit("Add marker", add_marker(mission, "entry", self.square.shifted(0, 1)))
        if edit == "door":
            return Edit("Add door", add_door(mission, [Edge(self.square.shifted(0, -1), self.square)]))
        return Edit("Move", *move(Load(mission, (thing_at(mission, self.square),)), Motion((0, 1))))


class Studio:
    def __init__(self, user, site, ruleset):
        self.user, self.site = user, site
        user.window.resize(1600, 900)
        user.new_mission()
        self.document = user.window.editor.document
        self.document.load(site.mission, ruleset)
        self.canvas = user.canvas
        self.settle()

    def frame(self):
        """Whatever is waiting to be laid out and painted, anywhere in the window."""
        QApplication.processEvents()
        QApplication.sendPostedEvents()

    def settle(self):
        for _ in range(3):
            self.frame()
        while not self.canvas.sharp:
            self.frame()

    def mouse(self, kind, point, button=NO_BUTTON, held=NO_BUTTON):
        event = QMouseEvent(kind, QPointF(point), QPointF(point), button, held, NO_KEYS)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def move_to(self, point, held=NO_BUTTON):
        self.mouse(QEvent.Type.MouseMove, point, held=held)
        self.frame()

    def turn_wheel(self, notches):
        at, turn = QPointF(self.canvas.viewport().rect().center()), QPoint(0, 120 * notches)
        event = QWheelEvent(at, at, QPoint(), turn, NO_BUTTON, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def fresh_edit(self, edit):
        """Goes back to the mission with one room renamed, so that no cache has met the edit's result."""
        mission = changed(self.site.mission, Thing("tiles", 0), name=f"Room {next(_names)}")
        self.document.push(Edit("Rename", mission))
        self.settle()
        return self.site.edited(mission, edit)
