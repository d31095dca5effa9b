"""How long a frame takes in the real window: from the mouse's event until all that it changed is painted."""

from itertools import cycle

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt

from core.board.squares import Square
from editor.drawing.navigation import Viewpoint
from editor.drawing.shapes import centre_of
from tests.benchmarks.studio import Site, Studio, every_edit
from tests.editor.drawing.boards import city_block
from tests.ui import user, window

__all__ = ["user", "window"]

LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton
CLOSE_UP = 16
"""The zoom that costs most on a large board: nearly all the detail shows, on as many squares as it ever does."""


@pytest.fixture(params=["cold-storage", "100x100", "100x100-close-up"])
def studio(request, user, cold_storage, ruleset):
    if request.param == "cold-storage":
        return Studio(user, Site(cold_storage, Square.named("K18")), ruleset)
    studio = Studio(user, Site(city_block(), Square(54, 90)), ruleset)
    if request.param.endswith("close-up"):
        studio.canvas.look_from(Viewpoint(centre_of(studio.site.square) - QPointF(0, 8), CLOSE_UP))
        studio.settle()
    return studio


def there_and_back(start, step, steps):
    return cycle([start + step * n for n in (*range(1, steps), *range(steps, -1, -1))])


def test_hovering(benchmark, studio):
    points = there_and_back(QPoint(200, 150), QPoint(23, 13), 20)
    benchmark.pedantic(lambda: studio.move_to(next(points)), rounds=80)


def test_panning(benchmark, studio):
    """Briskly, and far enough that what comes back into view has to be painted again."""
    start = QPoint(700, 500)
    points = there_and_back(start, QPoint(-30, -20), 20)
    studio.mouse(QEvent.Type.MouseButtonPress, start, MIDDLE, MIDDLE)
    benchmark.pedantic(lambda: studio.move_to(next(points), MIDDLE), rounds=80)
    assert studio.canvas.viewpoint


def test_zooming(benchmark, studio):
    """A notch of the wheel in every frame, and then the frames in which the picture sharpens."""

    def frames():
        for way in cycle((1, -1, -1, 1)):
            for _ in range(3):
                studio.turn_wheel(way)
                yield studio.frame()
            while not studio.canvas.sharp:
                yield studio.frame()

    benchmark.pedantic(next, (frames(),), rounds=120)


def test_dragging_a_room(benchmark, studio):
    """A square further in every frame."""
    start, square = studio.canvas.point_of(studio.site.square), round(studio.canvas.zoom)
    points = there_and_back(start + QPoint(0, square), QPoint(-square, 0), 6)
    studio.mouse(QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    studio.settle()
    benchmark.pedantic(lambda: studio.move_to(next(points), LEFT), rounds=30)
    assert studio.document.selection


def test_a_jump_after_which_nothing_can_be_reused(benchmark, studio):
    """As when the board is fitted, or the window changes size."""
    middle, zoom = studio.canvas.visible_squares().center(), studio.canvas.zoom
    viewpoints = cycle(Viewpoint(middle, zoom * share) for share in (0.99, 1))

    def jump():
        studio.canvas.look_from(next(viewpoints))
        studio.frame()

    benchmark.pedantic(jump, rounds=6)


@every_edit
def test_the_first_frame_after_an_edit(benchmark, studio, edit):
    """The edit and its checks come before the frame, and are timed in `test_edits.py`."""
    benchmark.pedantic(studio.frame, setup=lambda: studio.document.push(studio.fresh_edit(edit)), rounds=5)
