"""How long checking takes after an edit to the board. Run with `pytest tests/benchmarks/test_checks.py`."""

import pytest

from core.board.squares import Edge
from core.mission.checks import check


def floors(mission, count):
    """So many copies of its board, one below another, with a lift on each."""
    layout, parts = mission.board, {part: [] for part in ("tiles", "walls", "openings", "doors", "markers")}
    for floor in range(count):
        offset = 40 * (floor % 2), 25 * (floor // 2)

        def moved(edges, offset=offset):
            return [Edge(*(square.shifted(*offset) for square in edge)) for edge in edges]

        parts["tiles"] += [
            tile.but(id=tile.id + "+" * floor, area=tile.area_id + "+" * floor, at=tile.at.shifted(*offset))
            for tile in layout.tiles
        ]
        parts["doors"] += [door.but(id=door.id + "+" * floor, edges=moved(door.edges)) for door in layout.doors]
        parts["walls"] += moved(layout.walls)
        parts["openings"] += moved(layout.openings)
        parts["markers"].append({"id": f"lift-{floor}", "kind": "lift", "at": layout.tiles[0].at.shifted(*offset)})
    return mission.but(board=layout.but(**parts | {"markers": (*layout.markers, *parts["markers"])}))


@pytest.mark.parametrize("times", [1, 10])
def test_checking_cold_storage(benchmark, ruleset, cold_storage, times):
    mission = floors(cold_storage, times)
    assert {problem.code for problem in benchmark(check, mission, ruleset, ruleset.cards)} <= {"box-limit"}
