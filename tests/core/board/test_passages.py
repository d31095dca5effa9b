import networkx as nx
from hypothesis import given

from core.board.board import Board
from core.board.layout import Layout
from core.board.passages import Passage, find_passages, room_graph
from core.board.squares import Square
from core.board.work import finished
from tests.core.board.random_boards import layouts, layouts_with_open_doors


def passages_of(layout):
    return finished(find_passages(Board(layout)))


def choked_doors(layout, shut=()):
    chokes = finished(passages_of(layout).choke_points(shut))
    return {choke.place.door.id for choke in chokes if isinstance(choke.place, Passage) and choke.place.door}


def test_cold_storage_hangs_on_one_door_until_locks_break_its_loops(cold_storage):
    assert choked_doors(cold_storage.board) == {"dock-gate"}
    shut = {"atrium-west", "barracks-south"}
    assert choked_doors(cold_storage.board, shut) == {
        *("dock-gate", "security-south", "lockers-north", "garage-north", "garage-east", "barracks-east"),
    }


def test_what_is_cut_off_is_the_side_away_from_home_or_else_the_smaller(cold_storage):
    passages = passages_of(cold_storage.board)
    (from_nowhere,), (from_the_dock,) = (finished(passages.choke_points((), home)) for home in ([], [Square(1, 10)]))
    assert (len(from_nowhere.cut_off), len(from_the_dock.cut_off)) == (36, 437 - 36)


def test_a_neck_in_one_room_is_a_choke_point_but_a_nook_is_not():
    shape = ["###..##.", "#######.", "###..##.", "#.......", "#......."]
    (neck,) = finished(passages_of(Layout(tiles=[{"id": "cave", "at": "A1", "shape": shape}])).choke_points())
    assert {square.name for square in neck.place.squares} == {"C2", "D2", "E2", "F2"}
    assert len(neck.cut_off) == 5


def test_lifts_are_a_way_round():
    rooms = [{"id": "a", "at": "A1", "size": [2, 2]}, {"id": "b", "at": "C1", "size": [2, 2]}]
    layout = Layout(tiles=rooms, doors=[{"id": "door", "edges": [["B1", "C1"]]}])
    with_lifts = layout.but(markers=[{"id": at, "kind": "lift", "at": at} for at in ("A2", "D2")])
    assert (choked_doors(layout), choked_doors(with_lifts)) == ({"door"}, set())
    assert room_graph(passages_of(with_lifts)).number_of_edges("a", "b") == 2


def test_two_openings_that_cross_are_four_passages():
    rooms = [{"id": at, "at": at, "size": [1, 1]} for at in ("A1", "B1", "A2", "B2")]
    layout = Layout(tiles=rooms, openings=[["A1", "B1"], ["A2", "B2"], ["A1", "A2"], ["B1", "B2"]])
    assert [len(passage.edges) for passage in passages_of(layout).passages] == [1] * 4


@given(layouts_with_open_doors())
def test_a_passage_is_a_choke_point_exactly_if_walling_it_up_parts_its_sides(drawn):
    layout, open_doors = drawn
    board, passages = Board(layout), passages_of(layout)
    shut = board.all_doors - open_doors
    chokes = {choke.place for choke in finished(passages.choke_points(shut))}
    closed = [edge for edge, door in board.plan.door_at.items() if door.id in shut]
    straight = nx.Graph([step for step in board.steps.edges if step[0][0] == step[1][0] or step[0][1] == step[1][1]])
    for passage in passages.passages:
        if not (passage.door and passage.door.id in shut):
            walled = nx.restricted_view(straight, [], [*closed, *passage.edges])
            assert (passage in chokes) == (not nx.has_path(walled, *passage.edges[0]))


@given(layouts())
def test_the_room_graph_joins_the_areas_that_connect(layout):
    board, graph = Board(layout), room_graph(passages_of(layout))
    assert {area: sorted(graph[area]) for area in graph} == {area: board.connected(area) for area in board.areas}


def test_rooms_that_meet_only_at_the_corner_of_an_opening_are_not_joined():
    rooms = [{"id": at, "at": at, "size": [1, 1]} for at in ("A1", "B1", "A2", "B2")]
    openings = [["A1", "A2"], ["A1", "B1"], ["A2", "B2"], ["B1", "B2"]]
    graph = room_graph(passages_of(Layout(tiles=rooms, openings=openings)))
    assert sorted(map(sorted, graph.edges())) == openings
