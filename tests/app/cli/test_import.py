import pytest

from core.mission.file import read_mission
from tests.app.maps.pictures import halves
from tests.core.interchange.maps import dungeon, tiles, tmx, two_rooms, written

LAYERED = tmx(tiles("1,1,1,1,1,1"), tiles("1,1,0,0,0,0", name="Rock"))


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.mission.json"


@pytest.fixture
def importing(breachplan, tmp_path, output, qapp):
    return lambda text, *options: breachplan("import", written(tmp_path, text), "-o", output, *options)


def test_it_writes_a_mission_and_reports_what_it_changed(importing, output):
    outcome = importing(dungeon(6))
    assert (outcome.status, read_mission(output).briefing) == (0, "It drips.")
    assert "21 squares of floor, 2 rooms, 1 door and 2 markers" in outcome.out
    assert "Approximated:\n  1 door, moved" in outcome.out


def test_regions_are_listed_for_scripts_and_can_be_chosen(importing):
    facts = importing(two_rooms(), "--json").json
    assert (facts["format"], facts["size"], facts["squares"], facts["doors"]) == ("uvtt", [6, 4], 8, 1)
    assert facts["regions"][0] == {"at": "A1", "squares": 16, "floor": False}
    assert facts["report"][0]["kind"] == "noted"
    assert importing(two_rooms(), "--json", "--floor", "a1", "--void", "E3").json["squares"] == 20
    assert importing(two_rooms(), "--json", "--all-floor").json["squares"] == 24


def test_layers_are_marked_by_name(importing):
    facts = importing(LAYERED, "--json", "--wall-layer", "rock").json
    assert (facts["squares"], facts["layers"][1]) == (4, {"name": "Rock", "role": "wall"})
    assert importing(LAYERED, "--json", "--ignore-layer", "Ground").json["squares"] == 2


def test_the_picture_is_kept_unless_it_is_unwanted_or_damaged(importing, output):
    importing(two_rooms(image=halves()))
    assert read_mission(output).board.backdrop.size == (6, 4)
    assert not importing(two_rooms(image=halves()), "--no-backdrop", "--json").json["backdrop"]
    assert "The picture, which is damaged" in importing(two_rooms(image="AAAA")).out


@pytest.mark.parametrize(
    ("text", "options", "status", "cause"),
    [
        (LAYERED, ["--wall-layer", "Ground"], 1, "no square of the map is floor"),
        (LAYERED, ["--wall-layer", "Walls"], 2, "It has “Ground” and “Rock”"),
        (LAYERED, ["--wall-layer", "Rock", "--ignore-layer", "Rock"], 2, "cannot be both"),
        (LAYERED, ["--void", "A1"], 2, "are for Universal VTT"),
        (two_rooms(), ["--void", "Z9"], 2, "outside the map"),
        (two_rooms(), ["--void", "9"], 2, "is not a square"),
        (two_rooms(), ["--void", "B2", "--floor", "C3"], 2, "cannot be both"),
        (tmx(orientation="isometric"), [], 2, "isometric"),
    ],
    ids=range(8),
)
def test_a_failure_is_explained_and_changes_no_file(importing, output, text, options, status, cause):
    output.write_text("old", encoding="utf-8")
    outcome = importing(text, "--json", *options)
    assert (outcome.status, outcome.out, output.read_text(encoding="utf-8")) == (status, "", "old")
    assert "map.txt" in outcome.err
    assert cause in outcome.err


def test_the_map_itself_is_never_written_over(breachplan, tmp_path):
    path = written(tmp_path, dungeon())
    assert (breachplan("import", path, "-o", path).status, path.read_text(encoding="utf-8")) == (2, dungeon())
