from hypothesis import given

from core.board.board import Board
from core.board.passages import find_passages
from core.board.work import finished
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


@given(layouts_with_open_doors())
def test_shutting_what_gates_a_goal_cuts_it_off(drawn):
    layout, unlocked = drawn
    board = Board(layout)
    start, *squares = board.plan.tile_at
    locked = [door for door in layout.doors if door.id not in unlocked]
    wanted = [Goal(1, "", (square,)) for square in squares[::9]]
    for gates in finished(find_gates(finished(find_passages(board)), [start], wanted, locked)):
        (square,) = gates.goal.squares
        assert gates.reachable == (square in board.reachable([start]))
        if gates.reachable:
            assert bool(gates.locks) == (square not in board.reachable([start], unlocked))
            for doors in (*([door] for door in gates.doors), *filter(None, [gates.locks])):
                assert square not in board.reachable([start], board.all_doors - {door.id for door in doors})
            for door in set(layout.doors).difference(gates.doors):
                assert square in board.reachable([start], board.all_doors - {door.id})
