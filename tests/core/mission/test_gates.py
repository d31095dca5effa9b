from hypothesis import example, given

from core.board.board import Board
from core.board.layout import Layout
from core.board.passages import find_passages
from core.board.work import finished
from core.mission.checks import check
from core.mission.gates import Goal, find_gates, goals
from core.mission.glossary import Glossary
from tests.core.board.random_boards import layouts_with_open_doors


def gates_of(mission, ruleset, team="crew"):
    layout = mission.board
    board, starts = Board(layout), [marker.at for marker in layout.markers_of("start", team)]
    wanted = list(goals(mission, team, Glossary(mission, board, ruleset.cards), ruleset.objective_kinds))
    locked = [door for door in layout.doors if layout.starts_locked(door)]
    return finished(find_gates(finished(find_passages(board)), starts, wanted, locked))


def test_only_the_drive_is_behind_locks_in_cold_storage(cold_storage, ruleset):
    found = [
        (gates.goal.number, [door.id for door in gates.doors], {door.id for door in gates.locks}, gates.terminals)
        for gates in gates_of(cold_storage, ruleset)
    ]
    assert found == [
        (1, ["dock-gate"], set(), ()),
        (2, ["dock-gate"], {"vault-north", "vault-west"}, (2,)),
        (3, ["dock-gate"], set(), ()),
    ]


def test_carrying_has_two_goals_and_surviving_has_none(cold_storage, ruleset):
    objectives = [{"id": "a", "kind": "survive"}, {"id": "b", "kind": "carry", "target": "drive", "area": "garage"}]
    found = gates_of(cold_storage.but(objectives=objectives), ruleset)
    assert [(gates.goal.number, gates.goal.title) for gates in found] == [
        (2, "the objective at AC10 (Vault)"),
        (2, "Garage"),
    ]


def test_a_rivals_objective_is_not_this_teams(cold_storage, ruleset):
    hack, *others = cold_storage.objectives
    mission = cold_storage.but(mode="skirmish", objectives=[hack.but(team="rivals"), *others])
    assert [gates.goal.number for gates in gates_of(mission, ruleset)] == [2, 3]


SPLIT_DOOR = Layout(
    tiles=[{"id": "west", "at": "A1", "size": [2, 2]}, {"id": "east", "at": "C1", "size": [1, 2]}],
    walls=[["B1", "B2"]],
    doors=[{"id": "wide", "edges": [["B1", "C1"], ["B2", "C2"]]}],
)
"""A wall meets the middle of the door, so neither half is on every route although the door is."""


@given(layouts_with_open_doors())
@example((SPLIT_DOOR, set()))
def test_shutting_what_gates_a_goal_cuts_it_off(drawn):
    layout, unlocked = drawn
    board = Board(layout)
    start, *squares = board.plan.tile_at
    locked = [door for door in layout.doors if door.id not in unlocked]

    def reached(*shut):
        return board.routes.distances([start], frozenset(door.id for door in shut))

    wanted = [Goal(1, "", (square,)) for square in squares[::-9]]
    for gates in finished(find_gates(finished(find_passages(board)), [start], wanted, locked)):
        (square,) = gates.goal.squares
        assert gates.reachable == (square in reached())
        if gates.reachable:
            assert set(gates.doors) == {door for door in layout.doors if square not in reached(door)}
            assert bool(gates.locks) == (square not in reached(*locked)) == (square not in reached(*gates.locks))


def test_a_room_that_an_objective_makes_no_use_of_need_not_be_reachable(cold_storage, ruleset):
    board = cold_storage.board.but(tiles=[*cold_storage.board.tiles, {"id": "isle", "at": "AZ40", "size": [1, 1]}])

    def errors(kind):
        objective = {"id": "a", "kind": kind, "target": "drive", "area": "isle"}
        found = check(cold_storage.but(board=board, objectives=[objective]), ruleset, ruleset.cards)
        return [problem.code for problem in found if problem.is_error]

    assert (errors("secure"), errors("carry")) == ([], ["unreachable"])
