import base64
import json

import pytest
import pytiled_parser
from PySide6.QtGui import QImage

from app.maps.exporting import export_map
from app.printing.map_files import write_map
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


def test_a_repainted_tileset_is_kept_and_an_untouched_one_is_used_again(cold_storage, ruleset, tmp_path):
    (repainted := tmp_path / "map.tileset.png").write_bytes(b"my art")
    for _ in range(2):
        assert "in map.tileset-2.png" in write_map(cold_storage, ruleset, tmp_path / "map.tmx")
    assert pytiled_parser.parse_map(tmp_path / "map.tmx").tilesets[1].image.name == "map.tileset-2.png"
    assert (repainted.read_bytes(), len(list(tmp_path.iterdir()))) == (b"my art", 3)


def test_a_failed_export_leaves_no_picture(cold_storage, ruleset, tmp_path):
    (tmp_path / "map.tmx").mkdir()
    with pytest.raises(UnwritableError, match="it is a folder"):
        export_map(cold_storage, ruleset, tmp_path / "map.tmx")
    assert [path.name for path in tmp_path.iterdir()] == ["map.tmx"]


def test_an_empty_board_is_refused(ruleset, tmp_path):
    with pytest.raises(RefusedError, match="no floor"):
        export_map(Mission(title="Empty", board=Layout(tiles=())), ruleset, tmp_path / "map.tmx")
    assert not list(tmp_path.iterdir())
