"""How long a frame takes in a 1600×900 view. Run with `pytest tests/benchmarks/test_drawing.py`."""

from itertools import cycle

import pytest
from PySide6.QtCore import QPointF

from core.board.board import Board
from core.mission.scene import opening_scene
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import DARK
from tests.editor.drawing.boards import city_block


@pytest.fixture(params=["cold-storage", "100x100", "100x100-close-up"])
def canvas(request, qtbot, cold_storage, ruleset):
    mission = cold_storage if request.param == "cold-storage" else city_block()
    canvas = BoardCanvas()
    qtbot.addWidget(canvas)
    canvas.show_board(Board(mission.board), opening_scene(mission, ruleset.cards))
    canvas.resize(1600, 900)
    with qtbot.waitExposed(canvas):
        canvas.show()
    if request.param.endswith("close-up"):
        canvas.zoom_by(32 / canvas.zoom)
    return canvas


def test_a_frame_while_hovering(benchmark, canvas):
    squares = list(canvas.board.plan.tile_at)[:60]
    canvas.set_overlay(lambda painter: marks.wash(painter, squares, DARK.accent))
    benchmark(canvas.viewport().repaint)


def test_a_frame_while_panning(benchmark, canvas):
    steps = cycle([QPointF(9, 5), QPointF(-9, -5)])

    def frame():
        canvas.pan_by(next(steps))
        canvas.viewport().repaint()

    benchmark(frame)


def test_a_frame_after_an_edit(benchmark, canvas):
    def frame():
        canvas.show_board(Board(canvas.board.layout), canvas.shown_scene)
        canvas.viewport().repaint()

    benchmark(frame)
