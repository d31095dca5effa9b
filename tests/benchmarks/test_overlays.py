"""What overlays cost, in a 1600×900 view. Run with `pytest tests/benchmarks/test_overlays.py`."""

import gc
from itertools import count, cycle
from time import process_time

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from core.board.board import Board
from core.board.squares import Edge, Square
from core.mission.scene import opening_scene
from core.rules.registry import find_ruleset
from editor.document import Document, Edit
from editor.drawing.canvas import BoardCanvas
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.overlays.layer import Layer
from editor.overlays.question import Question
from editor.overlays.repertoire import overlays_for
from tests.editor.drawing.boards import city_block

OVERLAYS = overlays_for(find_ruleset("human-interface"))
every_overlay = pytest.mark.parametrize("overlay", OVERLAYS, ids=lambda overlay: overlay.title)
_edits = count()


def city():
    """The 100×100 board, with a way to every room and something for each overlay to show."""
    mission = city_block()
    layout = mission.board
    stairs = [{"id": f"stair-{row}", "edges": [[Square(4, row - 1), Square(4, row)]]} for row in range(10, 100, 10)]
    markers = [{"id": "start", "kind": "start", "at": "C3"}, {"id": "prize", "kind": "objective", "at": "CP95"}]
    board = layout.but(
        doors=[*(door.but(locked=False) for door in layout.doors), *stairs],
        markers=[*layout.markers, *markers],
        terminals=[{"id": str(n), "number": n, "at": Square(15 * n + 3, 15 * n + 3)} for n in range(1, 5)],
    )
    return mission.but(board=board, objectives=[{"id": "steal", "kind": "secure", "target": "prize"}])


def with_a_new_wall(mission):
    """A layout that no cache has met."""
    tiles = (mission.board.tiles[0].but(name=f"Room {next(_edits)}"), *mission.board.tiles[1:])
    wall = Edge.between(Square(1, 9), Square(2, 9))
    return mission.but(board=mission.board.but(tiles=tiles, walls=(*mission.board.walls, wall)))


def settle(layer):
    while layer.progress is not None:
        QApplication.processEvents()


def showing(overlay, mission, ruleset):
    document = Document(ruleset)
    document.load(mission, ruleset)
    layer = Layer(overlay, document)
    layer.hover(Pointer(centre_of(Square(13, 11))))
    layer.show(True)
    settle(layer)
    return document, layer


@pytest.fixture(params=["cold-storage", "100x100", "100x100-close-up"])
def view(request, qtbot, overlay, cold_storage, ruleset):
    mission = cold_storage if request.param == "cold-storage" else city()
    document, layer = showing(overlay, mission, ruleset)
    canvas = BoardCanvas()
    qtbot.addWidget(canvas)
    canvas.show_board(document.board, opening_scene(mission, ruleset.cards))
    canvas.set_underlay(layer.paint_under)
    canvas.set_overlay(layer.paint_over)
    canvas.resize(1600, 900)
    with qtbot.waitExposed(canvas):
        canvas.show()
    if request.param.endswith("close-up"):
        canvas.zoom_by(32 / canvas.zoom)
    assert layer.diagram.figures.shapes
    return canvas, layer


@every_overlay
def test_a_frame_as_the_pointer_moves_to_another_square(benchmark, view):
    canvas, layer = view
    squares = cycle(Square(column, row) for column in range(12, 19) for row in range(10, 15))

    def frame():
        layer.hover(Pointer(centre_of(next(squares))))
        canvas.viewport().repaint()

    benchmark.pedantic(frame, rounds=20, warmup_rounds=1)


@every_overlay
def test_a_frame_while_panning(benchmark, view):
    canvas, _ = view
    steps = cycle([QPointF(9, 5), QPointF(-9, -5)])

    def frame():
        canvas.pan_by(next(steps))
        canvas.viewport().repaint()

    benchmark.pedantic(frame, rounds=10, warmup_rounds=1)


@every_overlay
def test_catching_up_with_an_edit_to_cold_storage(benchmark, qapp, overlay, cold_storage, ruleset):
    document, layer = showing(overlay, cold_storage, ruleset)

    def edit(mission):
        document.push(Edit("Wall", mission))
        settle(layer)

    benchmark.pedantic(edit, setup=lambda: ((with_a_new_wall(cold_storage),), {}), rounds=10)


@every_overlay
def test_a_large_board_from_nothing(benchmark, qapp, overlay, ruleset):
    """The window waits for no more than one step of the work, and the longest is in `extra_info`."""
    mission, steps = with_a_new_wall(city()), []

    def draw():
        started = process_time()
        for _ in overlay.draw(Question(mission, ruleset, Board(mission.board), Square(13, 11))):
            steps.append(process_time() - started)
            started = process_time()
        steps.append(process_time() - started)

    # As the app does once it has started.
    gc.collect()
    gc.freeze()
    benchmark.pedantic(draw, rounds=1)
    gc.unfreeze()
    benchmark.extra_info["longest step, ms"] = round(1000 * max(steps))
