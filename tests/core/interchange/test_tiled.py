import base64
import gzip
import struct
import zlib

import pytest
import zstandard

from core.interchange.foreign import Role
from tests.core.interchange.maps import objects, tiles, tmj, tmx

GIDS = [1, 0, 0x80000002, 0xF0000000, 3, 0x20000001]
"""The fourth is flipped every way, but is no tile."""
FLOOR = {"A1", "C1", "B2", "C2"}
FULL = tiles("1,1,1,1,1,1")
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def packed(compression, raw=None):
    return base64.b64encode(PACKERS[compression](raw or struct.pack("<6I", *GIDS))).decode()


def json_tiles(data, **more):
    return {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": data, **more}


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_is_read_however_it_is_packed(imported, compression):
    data = packed(compression)
    assert imported(tmx(tiles(data, how=f'encoding="base64" compression="{compression}"'))).floor == FLOOR
    assert imported(tmj(json_tiles(data, encoding="base64", compression=compression))).floor == FLOOR


def test_tiles_are_read_as_csv_as_tags_and_as_a_list(imported):
    tags = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
    texts = tmx(tiles(",\n".join(map(str, GIDS)))), tmx(tiles(tags, how="")), tmj(json_tiles(GIDS, encoding="csv"))
    assert [imported(text).floor for text in texts] == [FLOOR] * 3


def test_an_infinite_map_is_as_large_as_its_tiles_and_its_objects_keep_their_places(imported):
    chunks = (
        '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="-2" y="-1" width="1" height="1">1</chunk>'
    )
    door = objects("Doors", '<object x="-20" y="-10"><polyline points="0,0 0,10"/></object>')
    result = imported(tmx(tiles(chunks), tiles("", name="Empty"), door, size=(9000, 9000), infinite=1))
    assert (result.floor, result.doors) == ({"A1", "B1"}, ["A1|B1"])


def test_the_offsets_of_groups_and_layers_add_up(imported):
    layer = tiles("1,0,0,0,0,0", more='offsetx="11"')
    result = imported(tmx(f'<group offsetx="10"><group offsety="10">{layer}</group></group>'))
    assert (result.floor, "1 layer set off the grid" in result.report) == ({"C2"}, True)


def test_a_layer_is_floor_until_it_is_marked_as_wall_or_ignored(imported):
    text = tmx(tiles("1,1,1,1,1,0"), tiles("0,1,0,0,0,1", name="Walls"))
    assert (len(imported(text).floor), "mark it as wall" in imported(text).report) == (6, True)
    assert imported(text, roles={1: Role.WALL}).floor == {"A1", "C1", "A2", "B2"}
    assert imported(text, roles={0: Role.IGNORED}).floor == {"B1", "C2"}


@pytest.mark.parametrize(
    "shape",
    [
        '<object x="10" y="0"><polyline points="0,0 0,10"/></object>',
        '<object x="9" y="0" width="2" height="10"/>',
        '<object x="11" y="0" width="10" height="2" rotation="90"/>',
        '<object gid="1" x="9" y="10" width="2" height="10"/>',
    ],
)
def test_walls_and_doors_are_lines_or_thin_rectangles(imported, shape):
    walled = imported(tmx(FULL, objects("walls", shape)))
    assert [str(edge) for edge in walled.board.walls] == ["A1–B1"]
    assert imported(tmx(FULL, objects("Doors", shape))).doors == ["A1|B1"]


def test_a_door_that_fills_a_square_closes_its_passage(imported):
    door = '<object type="Door" x="10" y="0" width="10" height="10"/>'
    assert imported(tmx(tiles("1,1,1,0,0,0"), objects("Things", door))).doors == ["A1|B1"]


def test_unknown_objects_are_reported_and_their_layer_can_be_marked_as_wall(imported):
    text = tmx(FULL, objects("Collision", '<object x="0" y="0" width="10" height="20"/>'))
    assert "1 object with no class" in imported(text).report
    assert len(imported(text, roles={1: Role.WALL}).plan.areas) == 2


def test_rooms_terminals_markers_and_text_come_from_json_too(imported):
    def described(**values):
        return [{"name": name, "value": value} for name, value in values.items()]

    corners = [{"x": x, "y": y} for x, y in ((0, 0), (20, 0), (20, 10), (10, 10), (10, 20), (0, 20))]
    things = [
        {"class": "hallway", "name": "Hall", "polygon": corners, "properties": described(tac=-2)},
        {"type": "terminal", "x": 25, "y": 5, "point": True, "properties": described(number=2.0)},
        {"type": "start", "x": 5, "y": 15, "point": True, "properties": described(team="red")},
        {"type": "exit", "x": 500, "y": 15, "point": True},
        {"x": 10, "y": 10, "width": 10, "height": 10, "text": {"text": "<b>&"}},
    ]
    result = imported(tmj(json_tiles([1] * 6), {"type": "objectgroup", "objects": things}))
    board, hall = result.board, result.board.tiles[0]
    assert (hall.name, hall.kind, hall.tac, hall.shape, result.at("B1|C1")) == (
        "Hall",
        "hallway",
        -2,
        ("##", "#."),
        "free",
    )
    assert [(each.at.name, each.number) for each in board.terminals] == [("C1", 2)]
    assert ([(each.kind, each.at.name) for each in board.markers], result.mission.team_ids) == (
        [("start", "A2")],
        ["red"],
    )
    assert (board.labels[0].text, "1 marker off the board" in result.report) == ("<b>&", True)


def test_no_file_that_a_map_names_is_opened(imported, tmp_path):
    (tmp_path / "gone.tsx").write_text("not a tileset", encoding="utf-8")
    (tmp_path / "door.tx").write_text(
        '<template><object type="door"><polyline points="0,0 0,10"/></object></template>', encoding="utf-8"
    )
    text = tmx(FULL, objects("Things", '<object template="door.tx" x="10" y="0"/>'), "<imagelayer/>")
    as_json = tmj(json_tiles([1] * 6), {"type": "objectgroup", "objects": [{"template": "door.tx"}]})
    for result in (imported(text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')), imported(as_json)):
        assert (len(result.floor), result.doors, "1 object from templates" in result.report) == (6, [], True)


@pytest.mark.parametrize("grid", ["hexagonal", "isometric", "staggered"])
def test_other_grids_are_refused_by_name(refusal, grid):
    assert grid in refusal(tmx(FULL, orientation=grid))
    assert grid in refusal(tmj(orientation=grid))


@pytest.mark.parametrize("compression", ["gzip", "zlib", "zstd"])
def test_tiles_may_not_unpack_to_more_than_their_layer_holds(refusal, compression):
    layer = tiles(packed(compression, bytes(5_000_000)), how=f'encoding="base64" compression="{compression}"')
    assert "256 MB unpacked" in refusal(tmx(layer))


CHUNK = '<chunk x="{}" y="0" width="1" height="1">1</chunk>'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx(size=(300, 2)), "limit of 256×256"),
        (tmx(tiles("1", size=(99999, 99999))), "limit of 256×256"),
        (tmx(tiles(CHUNK.format(0) + CHUNK.format(256)), infinite=1), "limit of 256×256"),
        (tmx(tiles(CHUNK.format(10**30)), infinite=1), "limit of 1,000,000"),
        (tmx(*[tiles("", size=(256, 256))] * 65), "64 layers"),
        (tmx("<group>" * 70 + "</group>" * 70), "limit of 64 deep"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        (tmx(FULL, objects("Walls", '<object x="nan" y="0"/>')), "layer “Walls” is damaged: object"),
        (tmx(FULL, tilewidth=0), "tilewidth: should be at least 1"),
        (tmx(FULL, width="nan"), "so it has none"),
        (tmx(tiles("1,1")), "layer “Ground” is damaged: it has 2 tiles for its 6 squares"),
        (tmx(tiles("1,1,1,1,1,x")), "“x” should be a number"),
        (tmx(tiles("AAAA", how='encoding="base64" compression="zlib"')), "cannot be unpacked"),
        (tmx(tiles("AAAA", how='encoding="base64" compression="rar"')), "“rar”"),
        (tmx(FULL)[:-3], "line 2, column"),
        (tmj(json_tiles([None] * 6)), "layer “Ground” is damaged"),
        (tmj({"name": "Odd"}), "“type” is missing"),
        (tmj(json_tiles([], height=10**400)), "limit of 256×256"),
        (tmj(7), "a layer is damaged"),
        ("<tileset/>", "tileset. Choose the map"),
    ],
    ids=range(20),
)
def test_a_faulty_map_is_explained(refusal, text, cause):
    assert cause in refusal(text)
