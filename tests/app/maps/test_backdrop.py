import base64
import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.maps import pictures
from core.board.board import Board
from core.board.layout import Backdrop, Layout, Tile
from core.board.motion import Motion
from core.board.squares import Square
from core.interchange.reading import read_map
from core.mission.file import read_mission, write_mission
from core.mission.model import Mission
from core.mission.scene import Scene
from editor.drawing.colours import DARK, LIGHT, PAPER
from editor.drawing.painter import BoardPainter
from editor.drawing.scenery import scenery_of
from editor.edits.growing import trimmed, with_room_for
from editor.edits.moving import Load, move
from editor.edits.things import Thing
from tests.app.maps.pictures import halves
from tests.core.interchange.maps import two_rooms, written

pytestmark = pytest.mark.usefixtures("qapp")


def mission(picture):
    tiles = [Tile(id="a", at="B2", size=(4, 4)), Tile(id="b", at="F2", size=(4, 4))]
    backdrop = None if picture is None else Backdrop(picture=picture, size=(8, 6))
    return Mission(title="Pictured", board=Layout(tiles=tiles, backdrop=backdrop))


def painted(mission, colours):
    image = QImage(400, 240, QImage.Format.Format_RGB32)
    image.fill(QColor(colours.ground))
    with QPainter(image) as painter:
        painter.scale(40, 40)
        BoardPainter(Board(mission.board)).paint(painter, Scene({}), colours, 40, QRectF(0, 0, 10, 6))
    return image


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
def test_it_lies_under_the_walls_is_dim_off_the_floor_and_ends_where_it_says(colours):
    image, plain = painted(mission(halves()), colours), painted(mission(None), colours)
    assert [image.pixelColor(x, 60).name() for x in (60, 260)] == ["#ff0000", "#00ff00"]
    assert image.pixelColor(8, 8).name() not in ("#ff0000", colours.ground)
    assert all(image.pixel(x, 60) == plain.pixel(x, 60) for x in (200, 335))


def test_paper_does_without_it():
    assert painted(mission(halves()), PAPER) == painted(mission(None), PAPER)


@pytest.mark.parametrize("picture", ["", "żółć", "AAAA", halves()[:60], base64.b64encode(b"<svg/>").decode()])
def test_a_damaged_picture_is_ignored(picture):
    assert painted(mission(picture), DARK) == painted(mission(None), DARK)


def test_it_moves_with_the_whole_board_and_is_not_decoded_again():
    before = mission(halves())
    first, both = (Thing("tiles", 0),), (Thing("tiles", 0), Thing("tiles", 1))
    after = [
        trimmed(before, ()).mission,
        with_room_for(before, [Square(-2, 0)])[0],
        move(Load(before, both), Motion((-3, 4))).mission,
        move(Load(before, first), Motion((0, 1))).mission,
    ]
    assert [each.board.backdrop.offset for each in after] == [(-1, -1), (2, 0), (-1, 4), (0, 0)]
    assert scenery_of(after[0].board.backdrop).pyramid is scenery_of(before.board.backdrop).pyramid


def test_the_editor_shows_it_and_removes_it(user, tmp_path):
    path = tmp_path / "pictured.mission.json"
    write_mission(mission(halves()), path)
    assert read_mission(path) == mission(halves())
    user.will_pick(path)
    user.keys("Ctrl+O")
    assert user.colour_at("B2") == "#ff0000"
    user.choose("Arrange > Remove the backdrop")
    assert user.colour_at("B2") != "#ff0000"
    assert not user.menu_item("Arrange > Remove the backdrop").isEnabled()
    user.keys("Ctrl+Z")
    assert user.colour_at("B2") == "#ff0000"


def test_a_large_picture_is_shrunk_until_it_fits(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_LETTERS", 20_000)
    noise = random.Random(1).randbytes(600 * 400 * 4)
    png = pictures.encoded(QImage(noise, 600, 400, QImage.Format.Format_RGB32), b"png")
    text = pictures.backdrop_of(read_map(written(tmp_path, two_rooms(image=base64.b64encode(png).decode()))))
    image = QImage.fromData(base64.b64decode(text))
    assert 5_000 < len(text) <= 20_000
    assert image.width() / image.height() == pytest.approx(1.5, abs=0.02)
