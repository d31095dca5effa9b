import pytest

from tests.core.interchange.maps import dungeon, point


def test_rooms_stairs_story_and_notes_carry_over(imported):
    result = imported(dungeon())
    assert (result.mission.title, result.mission.briefing, len(result.floor)) == ("The <b>Sump</b>", "It drips.", 21)
    assert [(marker.kind, marker.at.name) for marker in result.board.markers] == [("start", "A2"), ("exit", "I2")]
    (note,) = result.mission.notes
    assert (note.text, note.at.name) == ("1. A key.", "G2")
    assert [area.name for area in result.plan.areas.values()] == ["Room 2", "Room 1"]


@pytest.mark.parametrize(
    ("kind", "edge", "locked"),
    [(1, "E2|F2", False), (4, "E2|F2", True), (5, "E2|F2", True), (6, "D2|E2", False), (7, "D2|E2", True)],
)
def test_a_door_stands_on_one_edge_of_its_square(imported, kind, edge, locked):
    result = imported(dungeon(kind))
    assert (result.doors, result.board.starts_locked(result.board.doors[0])) == ([edge], locked)
    assert {result.at("D2|E2"), result.at("E2|F2")} == {"door", "free"}


@pytest.mark.parametrize("kind", [0, 2])
def test_an_archway_is_open(imported, kind):
    result = imported(dungeon(kind))
    assert (result.doors, result.at("D2|E2"), result.at("E2|F2")) == ([], "free", "free")


def test_what_has_no_counterpart_is_reported(imported):
    report = imported(dungeon(42, columns=[point(0, 0)] * 2, water=[point(0, 0)])).report
    assert all(words in report for words in ("2 columns", "1 square of water", "1 door of an unknown type"))


@pytest.mark.parametrize(
    ("rects", "cause"),
    [
        ([], "rects: should list at least 1"),
        ([{"x": 0, "y": 0, "w": 0, "h": 1}], "rects[0].w: should be at least 1"),
        ([{"x": 0, "y": 0, "w": 10**400, "h": 1}], "limit of 256×256"),
        ([{"x": x, "y": 0, "w": 1, "h": 1} for x in (-200, 200)], "limit of 256×256"),
        ([{"x": 0, "y": 0, "w": 256, "h": 256}] * 99, "limit of 256×256"),
    ],
)
def test_a_faulty_dungeon_is_explained(refusal, rects, cause):
    assert cause in refusal(dungeon(rects=rects))
