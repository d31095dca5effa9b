"""Drawing a tile, and laying a photo on it."""

import base64
import struct

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QListWidget

from app.library.tiles.corners import CornerPicker
from app.library.tiles.photos import WHOLE_PICTURE, art_from, go_round, photo_of_tile
from app.library.tiles.sides import with_side
from core.board.squares import Square
from core.content.catalogue import Key
from core.files.errors import RefusedError
from editor.drawing.images import encoded
from tests.app.library.photographs import ASKEW, QUARTERS, corner_hues, hue, photograph, quartered_art
from tests.ui import LEFT, settle, words_in

BAY = "tile-loading-bay"


@pytest.fixture
def dock(user, librarian):
    """Gives the new tile of 4 by 3 squares that is being drawn, as it then is."""

    def describe(form):
        form.first.setText("Dock <b>& Łódź")
        user.find("Columns", within=form).setValue(4)
        user.find("Rows", within=form).setValue(3)
        user.press("Add", form)

    user.open_tab("Tiles")
    user.will(describe)
    user.press("New tile")
    settle()
    (key,) = librarian.library.pack(librarian.library.owners).keys
    return lambda: librarian.library[key]


def test_a_side_is_drawn_with_the_mouse_and_each_stroke_is_one_step(user, librarian, dock):
    user.press("Cut away")
    user.drag("A3", "B3")
    user.press("Wall")
    user.drag("B1|C1", "B2|C2")
    user.press("Opening")
    user.click("D2|E2")
    assert dock().sides[0].to_json() == {
        "name": "Dock <b>& Łódź",
        "shape": ["####", "####", "..##"],
        "walls": [["B1", "C1"], ["B2", "C2"]],
        "openings": [{"at": "D2", "edge": "right"}],
    }
    assert librarian.history.count() == 4
    user.click("D2|E2")
    assert not dock().sides[0].openings
    for _ in range(3):
        user.keys("Ctrl+Z")
    assert (dock().sides[0].shape, dock().sides[0].walls) == (("####", "####", "..##"), ())


def test_floor_to_the_left_of_a1_takes_the_walls_along_and_floor_that_goes_takes_them_away(user, dock):
    user.keys("W")
    user.click("A1|B1", "C3|D3")
    user.keys("F")
    user.click(Square(-1, 0))
    assert dock().sides[0].shape == ("#####", ".####", ".####")
    user.keys("E")
    user.click("E3")
    assert [str(wall) for wall in dock().sides[0].walls] == ["B1–C1"]


def test_a_side_is_drawn_by_keyboard(user, dock):
    strokes = ("O Up Return", "W Down Right Right Down Return", "E Down Down Return", "F Right Space Down Return")
    for keys in " ".join(strokes).split():
        user.keys(keys)
    side = dock().sides[0].to_json()
    assert side["shape"] == ["####", "####", "#.##", "..#."]
    assert (side["walls"], side["openings"]) == ([["B1", "B2"]], [{"at": "A1", "edge": "top"}])


def test_a_stroke_that_cannot_be_says_why(user, librarian, dock):
    for pen, places, reason in (
        ("E", ("A1", "D3"), "at least one square"),
        ("W", ("D1|E1", "D1|E1"), "between two of its squares"),
        ("O", ("A1|B1", "A1|B1"), "in its outer wall"),
    ):
        user.keys(pen)
        user.drag(*places)
        assert reason in user.status
    assert librarian.history.count() == 1


def test_the_back_has_values_of_its_own_and_takes_the_mirrored_shape_of_the_front(user, dock):
    user.keys("E")
    user.click("A1")
    user.press("Shape the other like this")
    assert "different shapes" not in user.sees
    user.keys("T")
    user.fill("Name of the side", "Pipes")
    user.select("Floor", "hallway")
    user.fill("TAC", 2)
    user.fill("Copies", 3)
    back = {"name": "Pipes", "kind": "hallway", "shape": ["###.", "####", "####"], "tac": 2}
    assert (dock().sides[1].to_json(), dock().sides[0].tac, dock().copies) == (back, 0, 3)


def test_a_placeholder_stays_one_until_both_sides_are_redrawn_and_can_be_reverted(user, librarian):
    librarian.show_requested.emit(Key("cards", BAY))
    shipped = librarian.library.cards[BAY]
    user.fill("Name of the side", "Quay")
    assert librarian.library.cards[BAY].name == "Quay / Server hall"
    user.press("Wall")
    for invented in (True, False):
        user.click("A1|B1")
        assert librarian.library.cards[BAY].invented("sides") == invented
        user.keys("T")
    user.press("Revert the tile")
    assert librarian.library.cards[BAY] == shipped
    user.press("It all matches my tile")
    assert user.find("Tiles", QListWidget).currentItem().text() == "Loading bay / Server hall"


def test_a_tile_is_duplicated_and_deleted(user, librarian, dock):
    shelf = user.find("Tiles", QListWidget)
    count = shelf.count()
    user.will_press("Duplicate")
    user.press("Duplicate")
    assert (shelf.count(), shelf.currentItem().text()) == (count + 1, "Dock <b>& Łódź 2")
    user.press("Delete")
    assert (shelf.count(), shelf.currentItem().text()) == (count, "Dock <b>& Łódź")


def mark(user, dialog, corners):
    picker = dialog.findChild(CornerPicker)
    for name, corner in zip(("Top left", "Top right", "Bottom right", "Bottom left"), corners, strict=True):
        handle, frame = user.find(f"{name} corner", within=dialog), picker.frame
        there = frame.topLeft() + QPointF(corner.x() * frame.width(), corner.y() * frame.height())
        QTest.mousePress(handle, LEFT)
        QTest.mouseMove(handle, handle.mapFromParent(there.toPoint()))
        QTest.mouseRelease(handle, LEFT)


def test_a_photo_taken_at_an_angle_is_straightened_turned_and_shown(user, dock, tmp_path):
    def lay(dialog):
        mark(user, dialog, [ASKEW[1], ASKEW[0], *ASKEW[2:]])
        assert "The corners cross" in words_in(dialog)
        assert not user.find("Lay it on", QAbstractButton, dialog).isEnabled()
        mark(user, dialog, ASKEW)
        user.press("Turn right", dialog)
        user.find("Rows", within=dialog).setValue(5)
        picker = dialog.findChild(CornerPicker)
        before = picker.corners[0]
        QTest.keyClick(user.find("Top left corner", within=dialog), Qt.Key_Right)
        assert (picker.corners[0] - before).x() * picker.frame.width() == pytest.approx(1)
        user.press("Lay it on", dialog)

    photograph().save(str(tmp_path / "tile.png"))
    user.will_pick(tmp_path / "tile.png")
    user.will(lay)
    user.press("Lay a photo")
    side = dock().sides[0]
    content = base64.b64decode(side.art)
    assert (content[:2], QImage.fromData(content).size().toTuple(), len(side.shape)) == (b"\xff\xd8", (512, 640), 5)
    assert corner_hues(side.art) == ["yellow", "red", "lime", "blue"]
    assert hue(user.colour_at("A1")) == "yellow"
    user.press("Remove the photo")
    assert hue(user.colour_at("A1")) is None


def test_the_middle_of_the_tile_is_the_middle_of_its_art_and_a_long_tile_has_fewer_pixels_a_square(qapp):
    art = art_from(photograph(), ASKEW, 20, 10)
    assert corner_hues(art, inset=0.48) == list(QUARTERS)
    assert QImage.fromData(base64.b64decode(art)).size().toTuple() == (1280, 640)


def test_corners_in_a_line_or_in_one_place_are_refused():
    assert not go_round([QPointF(n / 4, n / 4) for n in range(4)])
    assert not go_round([ASKEW[0], ASKEW[0], *ASKEW[2:]])
    assert not go_round(ASKEW[::-1])


def test_a_camera_held_on_its_side_gives_an_upright_photo(qapp, tmp_path):
    jpeg = encoded(photograph(WHOLE_PICTURE).transformed(QTransform().rotate(-90)), b"jpeg")
    turn_right = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    (path := tmp_path / "a.jpg").write_bytes(
        jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(turn_right) + 2) + turn_right + jpeg[2:]
    )
    assert corner_hues(art_from(photo_of_tile(path), WHOLE_PICTURE, 4, 3)) == list(QUARTERS)


def test_a_bad_picture_is_refused_with_its_cause(user, dock, tmp_path):
    png = encoded(photograph(), b"png")
    for cause, content in {
        "is not a picture": b"A shopping list",
        "is damaged": png[:200],
        "is only 4 by 4 pixels": encoded(photograph(width=4, height=4), b"png"),
        "9,000 by 9,000 pixels": b"P5 9000 9000 255\n",
    }.items():
        (tmp_path / "tile.png").write_bytes(content)
        user.will_pick(tmp_path / "tile.png")
        user.will_press("OK")
        user.press("Lay a photo")
        assert cause in user.read[-1]
    assert not dock().sides[0].art


def test_a_photo_that_would_overfill_the_pack_is_refused(librarian):
    side = librarian.library.cards[BAY].sides[0]
    assert (
        with_side(librarian.library, Key("cards", BAY), 0, side.but(art=quartered_art())).cards[BAY].invented("sides")
    )
    with pytest.raises(RefusedError, match="past the limit of 16 MB"):
        with_side(librarian.library, Key("cards", BAY), 0, side.but(art="A" * 17_000_000))
