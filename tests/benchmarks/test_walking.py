"""Reach and path queries on Cold Storage with every door open, by bitsets and by networkx. No answer is kept."""

from random import Random
from time import process_time

import networkx as nx
import pytest

from core.board.board import Board
from core.board.grid import Grid
from core.board.walking import Field

QUERIES, ROUNDS = 200, 20
REACH = 7
"""A Speed of 5 and a second Move."""


@pytest.fixture(scope="module")
def grid(cold_storage):
    return Grid(Board(cold_storage.board))


@pytest.fixture(scope="module")
def journeys(grid):
    dice, squares = Random(0), grid.squares(grid.floor)
    return [dice.sample(squares, 2) for _ in range(QUERIES)]


def race(benchmark, publish, ours, theirs):
    seconds = {ours: 0.0, theirs: 0.0}

    def both():
        for queries in seconds:
            start = process_time()
            queries()
            seconds[queries] += process_time() - start

    benchmark.pedantic(both, rounds=ROUNDS)
    our_time, their_time = (1e6 * each / (ROUNDS * QUERIES) for each in seconds.values())
    publish(microseconds=our_time, networkx_microseconds=their_time, ratio=their_time / our_time)


def test_reach(benchmark, publish, grid, journeys):
    stepper, graph = grid.stepper(grid.all_doors), grid.board.steps
    cells = [grid.cell(start) for start, _ in journeys]

    def ours():
        return [Field(stepper, 1 << cell).within(REACH) for cell in cells]

    def theirs():
        return [nx.single_source_shortest_path_length(graph, start, REACH) for start, _ in journeys]

    assert ours() == [grid.cells(squares) for squares in theirs()]
    race(benchmark, publish, ours, theirs)


def test_path(benchmark, publish, grid, journeys):
    stepper, graph = grid.stepper(grid.all_doors), grid.board.steps
    cells = [(grid.cell(start), grid.cell(goal)) for start, goal in journeys]

    def ours():
        return [Field(stepper, 1 << start).route_to(goal) for start, goal in cells]

    def theirs():
        return [nx.shortest_path(graph, start, goal) for start, goal in journeys]

    assert list(map(len, ours())) == list(map(len, theirs()))
    race(benchmark, publish, ours, theirs)
