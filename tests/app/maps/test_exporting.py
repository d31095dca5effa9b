import base64
import json

import pytest
import pytiled_parser
from PySide6.QtGui import QImage

from app.maps.exporting import export_map
from core.board.layout import Layout, Marker, Tile
from core.files.errors import RefusedError, UnwritableError
from core.mission.model import Mission, Objective
from tests.core.interchange.maps import Imported, geometry

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def picture(ruleset, tmp_path):
    def of(mission, pixels=20):
        export_map(mission, ruleset, tmp_path / "map.dd2vtt", pixels=pixels)
        return QImage.fromData(base64.b64decode(json.loads((tmp_path / "map.dd2vtt").read_bytes())["image"]))

    return of


@pytest.mark.parametrize("name", ["map.dd2vtt", "map.TMX"])
def test_cold_storage_comes_back_from_a_file(cold_storage, ruleset, tmp_path, name):
    export_map(cold_storage, ruleset, tmp_path / name, pixels=10)
    assert geometry(Imported(tmp_path / name).board) == geometry(cold_storage.board)


def test_the_picture_has_no_margin_and_no_text_of_its_own(cold_storage, picture):
    image = picture(cold_storage)
    assert (image.width(), image.height(), image.textKeys()) == (30 * 20, 22 * 20, [])


def test_a_very_long_board_gets_fewer_pixels_and_the_file_says_so(picture, tmp_path):
    image = picture(Mission(title="Long", board=Layout(tiles=[Tile(id="a", at="A1", size=(256, 1))])), 100)
    assert json.loads((tmp_path / "map.dd2vtt").read_bytes())["resolution"]["pixels_per_grid"] == image.height() == 64


def test_the_picture_shows_neither_secrets_nor_what_moves(cold_storage, picture):
    board = cold_storage.board
    cache = board.but(markers=[*board.markers, Marker(id="cache", kind="objective", at="O11")])
    with_cache = cold_storage.but(board=cache, opposition=())

    def wanting(**how):
        return with_cache.but(objectives=[*cold_storage.objectives, Objective(id="more", target="cache", **how)])

    assert picture(wanting(kind="secure", hidden=True)) == picture(cold_storage)
    assert picture(wanting(kind="carry")) == picture(cold_storage)
    assert picture(wanting(kind="secure")) != picture(cold_storage)


def test_another_reader_opens_the_tiled_map_and_finds_its_tiles(cold_storage, ruleset, tmp_path):
    export_map(cold_storage, ruleset, tmp_path / "map.tmx")
    tiled = pytiled_parser.parse_map(tmp_path / "map.tmx")
    assert [layer.name for layer in tiled.layers][:6] == ["Floor", "Rooms", "Walls", "Doors", "Terminals", "Markers"]
    assert QImage(str(tmp_path / tiled.tilesets[1].image)).width() == tiled.tilesets[1].image_width


@pytest.mark.parametrize(("blocked", "other"), [("map.tmx", "map.tileset.png"), ("map.tileset.png", "map.tmx")])
def test_a_failed_export_changes_no_file(cold_storage, ruleset, tmp_path, blocked, other):
    (tmp_path / blocked).mkdir()
    (tmp_path / other).write_text("old", encoding="utf-8")
    with pytest.raises(UnwritableError, match="it is a folder"):
        export_map(cold_storage, ruleset, tmp_path / "map.tmx")
    assert ((tmp_path / other).read_text(encoding="utf-8"), len(list(tmp_path.iterdir()))) == ("old", 2)


def test_an_empty_board_and_an_unknown_extension_are_refused(cold_storage, ruleset, tmp_path):
    with pytest.raises(RefusedError, match="no floor"):
        export_map(Mission(title="Empty", board=Layout(tiles=())), ruleset, tmp_path / "map.tmx")
    with pytest.raises(UnwritableError, match=r"\.dd2vtt"):
        export_map(cold_storage, ruleset, tmp_path / "map.doc")
    assert not list(tmp_path.iterdir())
