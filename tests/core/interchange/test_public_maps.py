"""Real files from other people's tools, held to figures that were worked out without any importer."""

import json

import pytest

from core.board.board import Board
from core.board.squares import Square
from core.files.errors import UnreadableError
from core.interchange.recognition import is_foreign_map
from core.mission.checks import check
from tests.core.interchange.maps import Imported
from tests.samples import PROJECT

FOLDER = PROJECT.parent / "shared" / "public-maps"
if not FOLDER.is_dir():
    pytest.skip("other people's maps are not part of the project: ../shared/public-maps", allow_module_level=True)
FACTS = json.loads((FOLDER / "facts.json").read_bytes())


def files(prefix="", **wanted):
    names = [n for n, facts in FACTS.items() if n.startswith(prefix) and wanted.items() <= facts.items()]
    return pytest.mark.parametrize("name", names)


@pytest.fixture
def sound(ruleset):
    def imported(name):
        result = Imported(FOLDER / name)
        errors = {problem.code for problem in check(result.mission, ruleset, ruleset.cards) if problem.is_error}
        assert errors <= {"no-start", "no-objective"}
        assert [result.foreign.columns, result.foreign.rows] == FACTS[name]["grid"]
        return result

    return imported


@files()
def test_every_map_is_recognised_and_no_tileset_is(name):
    assert is_foreign_map(FOLDER / name) == ("role" not in FACTS[name])


@files("uvtt/")
def test_universal_vtt_keeps_every_door_inside_the_map(sound, name):
    result, facts = sound(name), FACTS[name]
    assert len(result.doors) == facts["portals_inside_map"]
    assert sum(door.open for door in result.board.doors) == facts["portals_open"]
    assert (f"{facts['lights']} lights" in result.report) == bool(facts["lights"])
    assert facts["portals"] or len(result.floor) == facts["grid"][0] * facts["grid"][1]


@files("watabou/")
def test_a_dungeon_keeps_its_floor_doors_and_notes(sound, name):
    result, facts = sound(name), FACTS[name]
    board = Board(result.board)

    def doors(types):
        return sum(facts["doors_by_type"].get(each, 0) for each in types)

    assert (result.mission.title, len(result.floor)) == (facts["title"], facts["floor_squares"])
    assert len(result.plan.walls) == facts["boundary_edges"]
    assert len(board.steps_from(result.board.markers_of("start")[0].at, board.all_doors)) == facts["floor_squares"]
    assert (len(result.doors), sum(bool(d.locked) for d in result.board.doors)) == (doors("145679"), doors("457"))
    assert [len(result.board.markers_of(kind)) for kind in ("start", "exit")] == [doors("3"), doors("8")]
    assert len(result.mission.notes) == facts["notes"] + doors("6")


@files("tiled/", expect="import")
def test_an_orthogonal_map_has_floor_wherever_it_has_tiles(sound, name):
    floor = sound(name).plan.tile_at
    assert len(floor) == FACTS[name]["non_empty_cells_union"]
    assert max(floor) == Square(*FACTS[name]["tile_layers"][0]["bbox"][2:])


@files("tiled/", expect="refuse")
def test_other_grids_are_refused_by_name(name):
    with pytest.raises(UnreadableError, match=f"this is an? {FACTS[name]['orientation']} map"):
        Imported(FOLDER / name)
