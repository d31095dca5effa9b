import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication, QDialog

from core.board.board import Board
from core.board.squares import Edge, Square
from core.mission.scene import Scene, opening_scene
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import DARK, LIGHT, current_colours, use_colours
from editor.drawing.navigation import MAX_ZOOM, MIN_ZOOM
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from tests.editor.drawing.boards import mission

LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton
NO_BUTTON, NO_KEYS = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
K7, K8, M9 = map(Square.named, ("K7", "K8", "M9"))


@pytest.fixture
def canvas(qtbot, cold_storage, ruleset):
    before = current_colours()
    use_colours(DARK)
    canvas = BoardCanvas()
    qtbot.addWidget(canvas)
    canvas.show_board(Board(cold_storage.board), opening_scene(cold_storage, ruleset.cards))
    canvas.resize(900, 700)
    with qtbot.waitExposed(canvas):
        canvas.show()
    yield canvas
    use_colours(before)


@pytest.fixture
def heard(canvas):
    log = []
    for name in ("hovered", "pressed", "dragged", "released", "double_clicked", "menu_requested"):
        getattr(canvas, name).connect(lambda pointer, name=name: log.append((name, pointer.square)))
    return log


def turn_wheel(canvas, at, notches):
    point, turn = QPointF(at), QPoint(0, 120 * notches)
    event = QWheelEvent(point, point, QPoint(), turn, NO_BUTTON, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(canvas.viewport(), event)


def point_at(canvas, square):
    """With no button held, `mouseMove` would go to whichever window is on top."""
    point = QPointF(canvas.point_of(square))
    QApplication.sendEvent(
        canvas.viewport(), QMouseEvent(QEvent.MouseMove, point, point, NO_BUTTON, NO_BUTTON, NO_KEYS)
    )


def shot(canvas):
    return canvas.viewport().grab().toImage()


def shows_the_whole_board(canvas):
    return all(canvas.viewport().rect().contains(canvas.point_of(square)) for square in canvas.board.plan.tile_at)


def test_a_drag_is_told_as_press_drag_and_release(qtbot, canvas, heard):
    qtbot.mousePress(canvas.viewport(), LEFT, pos=canvas.point_of(K7))
    qtbot.mouseMove(canvas.viewport(), canvas.point_of(K8))
    qtbot.mouseRelease(canvas.viewport(), LEFT, pos=canvas.point_of(K8))
    point_at(canvas, M9)
    assert heard[-4:] == [("pressed", K7), ("dragged", K8), ("released", K8), ("hovered", M9)]


def test_a_drag_whose_release_went_to_a_dialog_is_over(qtbot, canvas, heard):
    dialog = QDialog()
    qtbot.addWidget(dialog)
    qtbot.mousePress(canvas.viewport(), LEFT, pos=canvas.point_of(K7))
    qtbot.mouseRelease(dialog, LEFT)
    point_at(canvas, K8)
    assert heard[-1] == ("hovered", K8)


def test_double_clicks_and_menus_name_their_square(qtbot, canvas, heard):
    qtbot.mouseDClick(canvas.viewport(), LEFT, pos=canvas.point_of(K7))
    menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, canvas.point_of(M9), QPoint())
    QApplication.sendEvent(canvas.viewport(), menu)
    assert {("double_clicked", K7), ("menu_requested", M9)} <= set(heard)


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_the_pointer_knows_the_nearest_edge(canvas, way):
    edge = Edge.between(K7, K7.shifted(*way))
    pointer = Pointer(centre_of(K7) + QPointF(*way) * 0.4)
    assert (pointer.square, pointer.edge, pointer.edge_distance) == (K7, edge, pytest.approx(0.1))
    assert Pointer(canvas.to_board(QPointF(canvas.point_of(edge)))).edge == edge


@pytest.mark.parametrize(("notches", "zoom"), [(40, MAX_ZOOM), (-40, MIN_ZOOM)])
def test_the_wheel_zooms_about_the_pointer_as_far_as_a_limit(canvas, notches, zoom):
    at = QPointF(canvas.point_of(K7))
    under = canvas.to_board(at)
    turn_wheel(canvas, at, notches)
    assert canvas.zoom == zoom
    assert (canvas.viewportTransform().map(under) - at).manhattanLength() <= 1


def test_two_fingers_pan(canvas):
    start, shift = canvas.point_of(K7), QPoint(30, -20)
    at = QPointF(start)
    swipe = QWheelEvent(at, at, shift, shift, NO_BUTTON, NO_KEYS, Qt.ScrollPhase.ScrollUpdate, False)
    QApplication.sendEvent(canvas.viewport(), swipe)
    assert canvas.point_of(K7) == start + shift


def test_a_pinch_zooms_about_the_fingers(canvas):
    before, at = canvas.zoom, QPointF(canvas.point_of(K7))
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(canvas.viewport(), QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, QPointF()))
    assert canvas.zoom == pytest.approx(before * 1.5)
    assert (canvas.point_of(K7) - at.toPoint()).manhattanLength() <= 2


@pytest.mark.parametrize("button", [MIDDLE, LEFT])
def test_the_middle_button_or_space_pans_and_is_no_click(qtbot, canvas, heard, button):
    start, shift = canvas.point_of(K7), QPoint(70, -40)
    if button is LEFT:
        qtbot.keyPress(canvas, Qt.Key.Key_Space)
    qtbot.mousePress(canvas.viewport(), button, pos=start)
    qtbot.mouseMove(canvas.viewport(), start + shift)
    qtbot.mouseRelease(canvas.viewport(), button, pos=start + shift)
    assert canvas.point_of(K7) == start + shift
    assert {name for name, _ in heard} <= {"hovered"}


def test_it_stays_fitted_until_the_user_zooms(canvas):
    canvas.resize(500, 400)
    assert shows_the_whole_board(canvas)
    canvas.zoom_by(3)
    chosen = canvas.zoom
    canvas.resize(600, 500)
    assert canvas.zoom == chosen
    assert not shows_the_whole_board(canvas)
    canvas.fit()
    assert shows_the_whole_board(canvas)


def test_a_square_out_of_view_can_be_revealed(canvas):
    far = Square.named("AD12")
    canvas.zoom_by(4)
    assert not canvas.viewport().rect().contains(canvas.point_of(far))
    canvas.reveal(far)
    assert canvas.viewport().rect().contains(canvas.point_of(far))


def test_an_edit_is_drawn_without_moving_the_view(canvas):
    before, point = shot(canvas), canvas.point_of(K7)
    canvas.show_board(Board(mission([{"id": "a", "at": "J6", "size": [3, 3]}]).board), Scene({}))
    assert shot(canvas) != before
    assert canvas.point_of(K7) == point


def test_a_moving_piece_leaves_its_square(canvas):
    def on_a_guard(centre):
        return shot(canvas).pixelColor(canvas.mapFromScene(centre + QPointF(-0.32, 0))) == QColor(DARK.opposition)

    guard = next(piece for piece in canvas.shown_scene.pieces if piece.at == K7)
    between = centre_of(K8) + QPointF(0.5, 0.5)
    assert (on_a_guard(centre_of(K7)), on_a_guard(between)) == (True, False)
    canvas.show_moving({guard.id: between})
    assert (on_a_guard(centre_of(K7)), on_a_guard(between)) == (False, True)


@pytest.mark.parametrize(
    "mark",
    [
        lambda painter: marks.wash(painter, [K7, K8], DARK.accent),
        lambda painter: marks.path(painter, [K7, K8, M9], DARK.accent),
        lambda painter: marks.line(painter, K7, M9, DARK.danger, dashed=True),
        lambda painter: marks.ring(painter, K7, DARK.accent),
        lambda painter: marks.door_highlight(painter, [Edge(K7, K8)], DARK.accent),
        lambda painter: marks.callout(painter, K7, "<b>72%\nto hit"),
    ],
)
def test_an_overlay_comes_and_goes(canvas, mark):
    plain = shot(canvas)
    canvas.set_overlay(mark)
    assert shot(canvas) != plain
    canvas.set_overlay(None)
    assert shot(canvas) == plain


def test_it_follows_the_theme(canvas):
    corner = canvas.viewport().rect().bottomRight()
    assert shot(canvas).pixelColor(corner) == QColor(DARK.ground)
    use_colours(LIGHT)
    assert shot(canvas).pixelColor(corner) == QColor(LIGHT.ground)
