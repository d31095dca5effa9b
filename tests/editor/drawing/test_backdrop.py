"""The canvas keeps pictures from frame to frame. None of that may show."""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.board.board import Board
from core.board.motion import Motion
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.scene import DoorState, Litter, opening_scene
from editor.drawing import backdrop
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import DARK, LIGHT, current_colours, use_colours
from editor.drawing.navigation import RULER, Viewpoint
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import centre_of
from editor.edits.edges import add_door, add_openings, add_walls
from editor.edits.moving import Load, move
from editor.edits.placing import add_label, add_marker, add_opposition, add_terminal
from editor.edits.things import Thing, changed, with_list, without
from tests.editor.drawing.boards import shambles


@pytest.fixture(autouse=True)
def dark(qapp):
    before = current_colours()
    use_colours(DARK)
    yield
    use_colours(before)


def canvas_of(board, scene, *, grid=True, gradual=False):
    canvas = BoardCanvas(grid=grid, gradual=gradual)
    canvas.show_board(board, scene)
    canvas.resize(640, 480)
    canvas.show()
    return canvas


def shot(canvas):
    return canvas.viewport().grab().toImage()


def at_rest(canvas):
    picture = shot(canvas)
    return picture if canvas.sharp else at_rest(canvas)


def afresh(canvas):
    """What a new canvas shows of the same board from the same place."""
    other = canvas_of(Board(canvas.board.layout), canvas.shown_scene)
    other.setSceneRect(canvas.sceneRect())
    other.setTransform(canvas.transform())
    other.horizontalScrollBar().setValue(canvas.horizontalScrollBar().value())
    other.verticalScrollBar().setValue(canvas.verticalScrollBar().value())
    return shot(other)


def edited(mission, square, luck):
    edges = [Edge.between(square, square.shifted(*luck.choice([(1, 0), (0, 1)])))]
    room = Thing("tiles", luck.randrange(len(mission.board.tiles)))
    edits = [
        lambda: add_walls(mission, edges),
        lambda: add_openings(mission, edges),
        lambda: add_door(mission, edges),
        lambda: add_marker(mission, luck.choice(["start", "objective", "token"]), square),
        lambda: add_terminal(mission, square),
        lambda: add_opposition(mission, "black-site-agent", square),
        lambda: add_label(mission, "Mind the gap", square)[0],
        lambda: changed(mission, room, name=f"Bay {luck.random():.3}", tac=luck.randrange(4)),
        lambda: changed(mission, room, kind=luck.choice(["room", "hallway"])),
        lambda: with_list(mission, "tiles", without(mission.board.tiles, room.index) or mission.board.tiles),
        lambda: move(Load(mission, (room,)), Motion((luck.randint(0, 2), luck.randint(0, 2))))[0],
    ]
    with suppress(RefusedError):
        return luck.choice(edits)()
    return mission


def in_play(scene, board, square, luck):
    def some(things):
        return frozenset(thing.id for thing in things if luck.random() < 0.3)

    layout = board.layout
    return replace(
        scene,
        doors={door: DoorState(luck.random() < 0.5, luck.random() < 0.5) for door in sorted(some(layout.doors))},
        pieces=tuple(replace(piece, spent=luck.random() < 0.5) for piece in scene.pieces),
        taken_terminals=some(layout.terminals),
        secured_markers=some(layout.markers),
        lifted_markers=some(layout.markers),
        alarms=dict.fromkeys(some(board.plan.areas.values()), luck.randint(1, 3)),
        litter=(Litter(square, "item", "A mine"),),
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_pans_and_zooms_the_picture_is_that_of_a_new_canvas(cold_storage, ruleset, seed):
    luck, mission = Random(seed), cold_storage if seed else shambles()
    canvas = canvas_of(Board(mission.board), opening_scene(mission, ruleset.cards))
    for step in range(25):
        for _ in range(luck.randint(1, 3)):
            square, deed = luck.choice(sorted(canvas.board.plan.tile_at)), luck.random()
            if deed < 0.55:
                mission = edited(mission, square, luck)
                canvas.show_board(Board(mission.board), opening_scene(mission, ruleset.cards))
            elif deed < 0.7:
                canvas.show_scene(in_play(canvas.shown_scene, canvas.board, square, luck))
            elif deed < 0.85:
                canvas.pan_by(QPointF(canvas.viewport().rect().center() - canvas.point_of(square)))
            elif deed < 0.97:
                canvas.zoom_by(luck.uniform(5, 50) / canvas.zoom, QPointF(canvas.point_of(square)))
            else:
                use_colours(LIGHT if current_colours() is DARK else DARK)
            shot(canvas)
        assert at_rest(canvas) == afresh(canvas), f"at step {step}"


@pytest.mark.parametrize("zoom", [7.3, 23.7, 41.9])
def test_the_patches_make_the_same_picture_as_one_painting(cold_storage, ruleset, zoom):
    """But for a few dots of lines that are under a dot wide, which Qt begins afresh at each patch's edge."""
    board, scene = Board(cold_storage.board), replace(opening_scene(cold_storage, ruleset.cards), alarms={"atrium": 2})
    canvas = canvas_of(board, scene, grid=False)
    canvas.look_from(Viewpoint(centre_of(Square.named("N11")), zoom))
    patched = shot(canvas).convertToFormat(QImage.Format.Format_RGB32)
    whole = QImage(patched)
    whole.fill(QColor(DARK.ground))
    with QPainter(whole) as painter:
        painter.setTransform(canvas.viewportTransform())
        BoardPainter(board).paint(painter, scene, DARK, zoom, QRectF(0, 0, 40, 40))
    inside = whole.rect().adjusted(*[round(RULER * whole.devicePixelRatio())] * 2, 0, 0)
    one, other = (picture.copy(inside).convertToFormat(QImage.Format.Format_Grayscale8) for picture in (patched, whole))
    differing = sum(abs(a - b) > 8 for a, b in zip(one.constBits(), other.constBits(), strict=True))
    assert differing < 0.001 * inside.width() * inside.height()


@pytest.mark.slow
def test_all_this_holds_on_a_screen_at_200_percent():
    tests = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "new_canvas and 1 or one_painting and 23"]
    done = subprocess.run(
        tests,
        env={**os.environ, "QT_SCALE_FACTOR": "2"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        encoding="utf-8",
    )
    assert "2 passed" in done.stdout, done.stdout


@pytest.fixture
def painted(monkeypatch):
    """The squares of each patch, as it is painted."""
    rects, paint = [], backdrop.paint_elements
    monkeypatch.setattr(backdrop, "paint_elements", lambda *given: (rects.append(given[-1]), paint(*given)))
    return rects


@pytest.fixture
def canvas(cold_storage, ruleset):
    canvas = canvas_of(Board(cold_storage.board), opening_scene(cold_storage, ruleset.cards))
    shot(canvas)
    return canvas


def test_an_edit_paints_only_the_patches_near_it(canvas, cold_storage, painted):
    corner = Square.named("A14")
    canvas.show_board(Board(add_marker(cold_storage, "exit", corner).board), canvas.shown_scene)
    shot(canvas)
    assert painted
    assert all(rect.adjusted(-2, -2, 2, 2).contains(centre_of(corner)) for rect in painted)


def test_a_pan_paints_only_what_comes_into_view(canvas, painted):
    seen = canvas.visible_squares()
    canvas.pan_by(QPointF(-250, 0))
    shot(canvas)
    assert painted
    assert all(rect.left() >= seen.right() for rect in painted)


def test_a_zoom_shows_the_old_picture_stretched_and_sharpens_by_itself(qtbot, canvas, painted, monkeypatch):
    monkeypatch.setattr(backdrop, "_SHARPENING", 0)
    canvas.zoom_by(1.25)
    rough = shot(canvas)
    assert (len(painted), canvas.sharp) == (1, False)
    in_the_lab = canvas.point_of(Square.named("Y14")) * rough.devicePixelRatio()
    qtbot.waitUntil(lambda: canvas.sharp)
    assert shot(canvas) == afresh(canvas) != rough
    before, after = (picture.pixelColor(in_the_lab).lightness() for picture in (rough, shot(canvas)))
    assert before == pytest.approx(after, abs=4)


def test_an_edit_during_a_zoom_is_never_shown_with_the_old_picture(canvas, cold_storage, monkeypatch):
    monkeypatch.setattr(backdrop, "_SHARPENING", 0)
    canvas.zoom_by(1.25)
    shot(canvas)
    canvas.show_board(Board(with_list(cold_storage, "doors", []).board), canvas.shown_scene)
    assert shot(canvas) == afresh(canvas)


def test_a_gradual_canvas_catches_up_with_changes_that_overtake_each_other(ruleset, cold_storage, monkeypatch):
    monkeypatch.setattr(backdrop, "_SHARPENING", 0)
    board, scene = Board(cold_storage.board), opening_scene(cold_storage, ruleset.cards)
    canvas = canvas_of(board, scene, gradual=True)
    shot(canvas)
    for change in ({"alarms": dict.fromkeys(board.plan.areas, 2)}, {"taken_terminals": frozenset({"nothing"})}):
        scene = replace(scene, **change)
        canvas.show_scene(scene)
        shot(canvas)
        assert not canvas.sharp
    assert at_rest(canvas) == shot(canvas_of(board, scene))
