"""Selects what is on the board, and drags it about."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from core.board.motion import STILL, Box, Motion, between
from core.board.squares import Edge
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of, line_of
from editor.edits.areas import tiles_of
from editor.edits.floor import tile_at
from editor.edits.fragments import copied
from editor.edits.moving import Load, move
from editor.edits.snapping import snapped
from editor.edits.things import Selection, Thing, edges_of, everything_placed, squares_of
from editor.naming import selection_title
from editor.tools.ghost import Ghost
from editor.tools.highlight import Highlight, has_something_on, thing_under
from editor.tools.linking import paint_links
from editor.tools.strokes import is_click, with_ctrl, with_shift
from editor.tools.tool import Tool


class SelectTool(Tool):
    label, glyph, key = "Select", "cursor-default-outline", "V"
    hint = "Click to select, and drag to move. Shift adds more, or drags a box."
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, document: Document, rename: Callable[[object], object]) -> None:
        super().__init__(document)
        self._rename = rename
        self._grip: _Grip | None = None
        self._renaming = self._fresh = False

    @property
    def dragged(self) -> tuple[Load, Motion] | None:
        """What is being dragged, and how far it has come."""
        if self._grip and self.start and self.pointer:
            return self._grip.load, self._grip.motion(self.start, self.pointer)
        return None

    def stops_at(self, edge: Edge) -> bool:
        return self.start is None and has_something_on(self.document.mission, edge)

    def press(self, at: Pointer) -> None:
        document, thing = self.document, thing_under(self.document.mission, at)
        self._grip, self._renaming = None, False
        if thing and not _adds(at):
            if (floor := _floor_under(document.mission, thing, at)) and floor in document.selection:
                thing = floor
            self._fresh = thing not in document.selection
            if self._fresh:
                document.select(*_with_its_room(document.mission, thing))
            self._grip = _Grip(document, thing)
        super().press(at)

    def double_click(self, at: Pointer) -> None:
        self.press(at)
        self._renaming = self._grip is not None
        self._fresh = self._renaming

    def release(self, at: Pointer) -> str:
        start, moved = self.start, self._grip and self.start and self._grip.motion(self.start, at) != STILL
        if start is None or moved:
            return super().release(at)
        selection = self._chosen(start, at)
        self.cancel()
        self.document.select(*selection)
        if self._renaming:
            self._rename(None)
        return ""

    def cancel(self) -> None:
        self._grip = None
        super().cancel()

    def aim(self, start: Pointer, end: Pointer) -> object:
        return self._grip and self._grip.motion(start, end)

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        if self._grip is None or (motion := self._grip.motion(start, end)) == STILL:
            return None
        load = self._grip.load
        return Edit(f"Move {selection_title(load.mission, load.selection, self.document.ruleset)}", *move(load, motion))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        mission = self.document.mission
        if self._grip:
            self._grip.paint(painter, self._grip.motion(start, end), colour)
        elif not is_click(start, end):
            band = QRectF(start.position, end.position).normalized()
            marks.frame(painter, band, colour, dashed=True)
            Highlight(mission, _within(mission, band)).paint(painter, colour)
        elif (thing := thing_under(mission, end)) and thing.part != "tiles" and thing not in self.document.selection:
            paint_links(painter, mission, [thing])
            Highlight(mission, [thing]).paint(painter, current_colours().muted)

    def note(self, start: Pointer, end: Pointer) -> str:
        return self.losses()

    def _chosen(self, start: Pointer, end: Pointer) -> Selection:
        mission, selection = self.document.mission, self.document.selection
        kept = tuple(
            thing for thing in selection if _adds(start) and thing.part not in ("objectives", "triggers", "teams")
        )
        if self._grip and (self._fresh or not is_click(start, end)):
            return selection
        if is_click(start, end):
            thing = thing_under(mission, start)
            if thing and (thing,) == selection and not kept and (floor := _floor_under(mission, thing, start)):
                return _with_its_room(mission, floor)
            return tuple(each for each in kept if each != thing) if thing in kept else (*kept, *filter(None, [thing]))
        return tuple(dict.fromkeys((*kept, *_within(mission, QRectF(start.position, end.position).normalized()))))


class _Grip:
    """The selection, taken hold of by one of its things."""

    def __init__(self, document: Document, handle: Thing) -> None:
        self.load = Load(document.mission, document.selection)
        self._rules, self._handle = document.ruleset, handle
        self._ghost: Ghost | None = None

    def motion(self, start: Pointer, end: Pointer) -> Motion:
        if is_click(start, end):
            return STILL
        if self._handle.part not in ("tiles", "doors", "walls", "openings"):
            wish: tuple[float, float] = between(start.square, end.square)
        else:
            # These are often held on a grid line, where the least tremor would change the square.
            wish = end.position.x() - start.position.x(), end.position.y() - start.position.y()
        return Motion(snapped(set() if with_ctrl(end) else self.load.floor, self.load.other_floor, wish, pull=False))

    def paint(self, painter: QPainter, motion: Motion, colour: str) -> None:
        if motion != STILL:
            self._ghost = self._ghost or Ghost(copied(self.load), self._rules)
            self._ghost.paint(painter, motion, colour)


def _with_its_room(mission: Mission, thing: Thing) -> Selection:
    """A first click takes all the tiles of a merged room, and a second takes the one."""
    return tiles_of(mission, mission.board.tiles[thing.index].area_id) if thing.part == "tiles" else (thing,)


def _floor_under(mission: Mission, thing: Thing, at: Pointer) -> Thing | None:
    """A height may cover its whole room, so a second click takes the room, which can then be dragged by it."""
    return tile_at(mission, at.square) if thing.part == "heights" else None


def _adds(at: Pointer) -> bool:
    return with_shift(at) or with_ctrl(at)


def _within(mission: Mission, band: QRectF) -> Selection:
    def inside(thing: Thing) -> bool:
        if thing.part == "tiles":
            tile = mission.board.tiles[thing.index]
            return all(band.contains(centre_of(end)) for end in Box(tile.at, *tile.extent).ends)
        middles = [
            *map(centre_of, squares_of(mission, thing)),
            *(line_of(e).center() for e in edges_of(mission, thing)),
        ]
        return all(map(band.contains, middles))

    return tuple(filter(inside, everything_placed(mission)))
