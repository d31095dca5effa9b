import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.board.board import Board
from core.board.layout import Door, Label, Layout, Tile
from core.interchange.survey import Survey
from core.interchange.tiled.writing import tmx_bytes
from core.interchange.uvtt.writing import uvtt_bytes
from core.mission.file import read_mission, shipped_missions
from tests.core.board.random_boards import layouts
from tests.core.interchange.maps import geometry

MISSIONS = pytest.mark.parametrize("path", shipped_missions("human-interface"), ids=lambda path: path.name)
RANDOM = settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])


def as_uvtt(layout):
    return uvtt_bytes(Survey(layout, "test"), b"", 100)


def as_tmx(layout, title="Test"):
    return tmx_bytes(Survey(layout, "test"), title, "tiles.png")


@st.composite
def boards(draw):
    layout = draw(layouts())
    return layout.but(doors=[door.but(open=draw(st.booleans())) for door in layout.doors])


@pytest.mark.parametrize("export", [as_uvtt, as_tmx])
def test_cold_storage_comes_back_with_the_same_sight_and_steps(imported, cold_storage, export):
    before, after = Board(cold_storage.board), Board(imported(export(cold_storage.board)).board)
    for square in sorted(before.plan.tile_at)[::7]:
        for ours, theirs in (((), ()), (before.all_doors, after.all_doors)):
            assert before.sight_from(square, ours) == after.sight_from(square, theirs)
            assert before.steps_from(square, ours) == after.steps_from(square, theirs)


@MISSIONS
@pytest.mark.parametrize("export", [as_uvtt, as_tmx])
def test_a_shipped_mission_comes_back_with_the_same_floor_walls_and_doors(imported, path, export):
    mission = read_mission(path)
    content = export(mission.board)
    assert geometry(imported(content).board) == geometry(mission.board)
    assert b"breachplan" not in content.lower()
    assert mission.briefing[:20].encode() not in content


@MISSIONS
def test_tiled_also_keeps_rooms_locks_terminals_and_markers(imported, path):
    def rooms(board):
        plan = Board(board).plan
        return {s: (t.area_id, t.name, t.kind, t.tac) for s, t in plan.tile_at.items()}

    def locks(board):
        return {door.id: (door.terminal, board.starts_locked(door)) for door in board.doors}

    before = read_mission(path).board
    after = imported(as_tmx(before)).board
    assert (rooms(after), locks(after)) == (rooms(before), locks(before))
    assert (after.terminals, after.markers, after.labels) == (before.terminals, before.markers, before.labels)


@RANDOM
@given(layout=boards())
def test_any_board_comes_back_from_tiled(imported, layout):
    result = imported(as_tmx(layout))
    assert geometry(result.board) == geometry(layout)
    assert result.plan.areas.keys() == Board(layout).plan.areas.keys()


@RANDOM
@given(layout=boards())
def test_any_board_comes_back_from_uvtt_once_its_doorless_regions_are_chosen(imported, layout):
    content, floor = as_uvtt(layout), geometry(layout)[0]
    regions = imported(content).foreign.regions
    floors = {number: region.squares[0] in floor for number, region in enumerate(regions)}
    assert geometry(imported(content, floors=floors).board) == geometry(layout)
    if layout.doors:
        assert all(floors[number] for number, region in enumerate(regions) if region.starts_as_floor)


def test_words_stay_words_in_xml(imported):
    words = 'Żółć <b>&amp; "Склад"'
    layout = Layout(
        tiles=[Tile(id="a", name=f"{words}\x07", at="A1", size=(2, 2))], labels=[Label(at="B2", text=words)]
    )
    result = imported(as_tmx(layout, words))
    assert (result.mission.title, result.board.tiles[0].name, result.board.labels) == (words, words, layout.labels)


@pytest.mark.parametrize("export", [as_uvtt, as_tmx])
def test_an_unfinished_board_is_exported_as_it_would_play_and_with_no_margin(imported, export):
    tiles = [Tile(id="a", at="E5", size=(2, 1)), Tile(id="b", at="F5", size=(2, 1))]
    doors = [Door(id="d", edges=edges) for edges in ([("F5", "G5"), ("A1", "C9")], [("F5", "G5")], [("E5", "E4")])]
    result = imported(export(Layout(tiles=tiles, doors=doors)))
    assert (result.floor, result.doors) == ({"A1", "B1", "C1"}, ["B1|C1"])
