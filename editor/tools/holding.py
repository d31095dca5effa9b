"""Tools that hold something, which follows the pointer until a click puts it down."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from core.board.motion import STILL, Box, Motion
from core.board.plan import FloorPlan
from core.content.tiles import TileCard
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.drawing.tile_sides import paint_gaps
from editor.edits.boxed_tiles import left_in_box, tile_fragment
from editor.edits.fragments import copied, pasted, whole
from editor.edits.gaps import with_gaps_opened
from editor.edits.moving import Load, move
from editor.edits.placing import with_objectives_for_new_markers
from editor.edits.snapping import snapped
from editor.edits.things import newest
from editor.tools.ghost import Ghost
from editor.tools.strokes import with_ctrl
from editor.tools.tool import Tool
from editor.widgets.keys import naming_keys

_STEERING = naming_keys("Right-click or Ctrl+R turns it. Hold Ctrl not to snap.")


class HoldingTool(Tool):
    cursor = Qt.CursorShape.ClosedHandCursor
    glyph = key = ""
    _bearing = STILL
    """Which way round it is held."""

    def hold(self, fragment: Mission) -> None:
        load = whole(fragment)
        assert load.box
        self.fragment, self._box = fragment, load.box
        self._turned_floor = lru_cache(maxsize=1)(lambda bearing: set(map(bearing.square, load.floor)))
        self._ghost = Ghost(fragment, self.document.ruleset)
        self.hover(self.pointer)

    def ground(self) -> FloorPlan:
        """The floor that it must keep clear of."""
        return self.document.board.plan

    def land(self, motion: Motion) -> Edit:
        return Edit(self.label, *pasted(self.document.mission, self.fragment, motion, self.document.ruleset))

    def steer(self, motion: Motion) -> None:
        """Turns or nudges it, from the keyboard."""
        if not motion.only_shifts:
            self._bearing = self._bearing.then(motion)
            self.hover(self.pointer)
        elif self.pointer:
            self.hold_at(self._motion.shifted(*motion.offset))

    def hold_at(self, motion: Motion) -> None:
        """Exactly there, until the mouse moves."""
        self._bearing = motion
        self.hover(Pointer(_middle(motion.box(self._box)), modifiers=Qt.KeyboardModifier.ControlModifier))

    def hover(self, at: Pointer | None) -> None:
        # What has been picked up stays in sight while the mouse is at a menu.
        super().hover(self.pointer if at is None and self.once else at)

    def aim(self, start: Pointer, end: Pointer) -> object:
        travel = end.position - _middle(self._bearing.box(self._box))
        floor = set() if with_ctrl(end) else self._turned_floor(self._bearing)
        self._motion = self._bearing.shifted(*snapped(floor, self.ground(), (travel.x(), travel.y()), pull=True))
        return self._motion, self._ghost

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        return self.land(self._motion)

    def paint(self, painter: QPainter) -> None:
        if self.pointer:
            colour = current_colours().danger if self.refusal else current_colours().accent
            self.paint_held(painter, colour)
            box = self._motion.box(self._box)
            words = self.refusal or self.note(self.pointer, self.pointer)
            marks.callout(painter, QPointF(_middle(box).x(), box.corner.row + 0.3), words, colour)

    def paint_held(self, painter: QPainter, colour: str) -> None:
        self._ghost.paint(painter, self._motion, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        return self.losses()


class PasteTool(HoldingTool):
    hint = f"Click to put it down. {_STEERING}"
    once = True

    def __init__(self, document: Document, fragment: Mission, label: str) -> None:
        super().__init__(document)
        self.label = label
        self.hold(fragment)

    def land(self, motion: Motion) -> Edit:
        edit = super().land(motion)
        return replace(
            edit, mission=with_objectives_for_new_markers(self.document.mission, edit.mission, self.document.ruleset)
        )


class CarryTool(HoldingTool):
    """Lifts a selection that is turned while it is dragged, or that has no room to turn or move where it is."""

    label = "Move"
    hint = "Move it with the mouse or the arrows, then click or press Enter."
    once = True

    def __init__(self, document: Document, load: Load, motion: Motion) -> None:
        super().__init__(document)
        self._load = load
        self.hold(copied(load))
        self.hold_at(motion)

    def ground(self) -> FloorPlan:
        return self._load.other_floor

    def land(self, motion: Motion) -> Edit:
        return Edit(self.label, *move(self._load, motion))


class TileTool(HoldingTool):
    label = "Place tile"
    hint = f"Click to place it. F flips it over. {_STEERING}"

    def __init__(self, document: Document, card: TileCard) -> None:
        super().__init__(document)
        self.card, self.side = card, 0
        self.hold(tile_fragment(card, self.side))

    def flip(self) -> None:
        self.side = 1 - self.side
        self.hold(tile_fragment(self.card, self.side))

    def land(self, motion: Motion) -> Edit:
        edit = super().land(motion)
        placed = newest(edit.mission, "tiles").index
        return replace(edit, mission=with_gaps_opened(edit.mission, placed, self.document.ruleset.cards))

    def paint_held(self, painter: QPainter, colour: str) -> None:
        super().paint_held(painter, colour)
        gaps = self.card.sides[self.side].openings
        paint_gaps(painter, (self._motion.edge(gap.between) for gap in gaps), current_colours())

    def note(self, start: Pointer, end: Pointer) -> str:
        side = self.card.sides[self.side]
        left = left_in_box(self.document.mission, self.card, self.document.ruleset.cards)
        spent = "\nThe box has no more of these" * (left < 1)
        return f"{side.name}, TAC {side.tac}{spent}"


def _middle(box: Box) -> QPointF:
    return QPointF(box.corner.column + box.columns / 2, box.corner.row + box.rows / 2)
