"""Inches, cover, blasts and forced moves, and the bitset flood held to a slow search over squares."""

import heapq
import tracemalloc
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.board.board import Board
from core.board.flood import Flood
from core.board.gaits import Gait, footing
from core.board.layout import Layout
from core.board.squares import Square
from core.board.terrain import COMPASS, Terrain
from tests.core.board.random_boards import layouts_with_open_doors
from tests.core.board.reference import Reference

GAITS = Gait(), Gait(0, 1, step=1, climb=1, descent=1, drop=3), Gait(2, 1, climb=2, drop=3, jump=2)


class Yard:
    def __init__(self, size=(12, 12), **layout):
        self.terrain = Terrain(Board(Layout(tiles=[{"id": "yard", "at": "A1", "size": size}], **layout)))
        self.grid = self.terrain.grid

    def __getitem__(self, name):
        return self.grid.cell_named[name]

    def names(self, cells):
        return [self.grid.name_of[cell] for cell in cells]

    def flood(self, gait, origin):
        return Flood(footing(self.terrain, gait, 0, self.grid.all_doors), 1 << self[origin])


def raised(inches, *squares, sheer=False):
    return {"inches": inches, "squares": squares, "sheer": sheer}


@pytest.mark.parametrize(("diagonals", "inches"), [(None, [1, 3, 4, 6, 5]), ("equal", [1, 2, 3, 4, 4])])
def test_diagonals_alternate_unless_the_board_says_otherwise(diagonals, inches):
    yard, targets = Yard(diagonals=diagonals), ("B2", "C3", "D4", "E5", "E3")
    assert [yard.terrain.distance(yard["A1"], yard[at]) for at in targets] == inches
    assert [yard.flood(Gait(), "A1").cost(1 << yard[at]) for at in targets] == inches


@given(layouts_with_open_doors(), st.sampled_from([None, "equal"]), st.integers(0, 9))
def test_within_is_every_square_at_that_distance_or_less(drawn, diagonals, inches):
    terrain = Terrain(Board(drawn[0].but(diagonals=diagonals)))
    for cell in terrain.grid.area_of:
        near = [other for other in terrain.grid.area_of if terrain.distance(cell, other) <= inches]
        assert terrain.within(cell, inches) == sum(1 << other for other in near)


def test_an_obstacle_covers_only_a_target_next_to_it_and_behind_it():
    yard = Yard(obstacles=["D1"])
    covered = [at for at in ("C1", "E1", "F1", "E2", "E3") if yard.terrain.has_cover(yard["A1"], yard[at])]
    assert covered == ["E1"]
    assert not yard.terrain.has_cover(yard["E1"], yard["A1"])


def test_a_line_clips_a_corner_only_if_it_passes_through_the_end_of_a_wall_or_a_shut_door():
    walled, doored = Yard(walls=[["B1", "C1"]]), Yard(doors=[{"id": "door", "edges": [["B1", "C1"]]}])
    assert [walled.terrain.clips_corner(walled["B2"], walled[at], 0) for at in ("C1", "C3", "D2")] == [1, 0, 0]
    assert [doored.terrain.clips_corner(doored["B2"], doored["C1"], doors) for doors in (0, 1)] == [True, False]


def test_a_blast_does_not_pass_walls():
    yard = Yard((6, 1), walls=[["B1", "C1"]])
    assert [square.name for square in yard.grid.squares(yard.terrain.blast(yard["C1"], 2, 0))] == ["C1", "D1", "E1"]


def test_a_bearing_is_the_nearest_of_eight():
    yard = Yard()
    bearings = [yard.terrain.bearing(yard["E5"], yard[at]) for at in ("E1", "J4", "H3", "D6", "A4", "F12")]
    assert bearings == [COMPASS[way] for way in ("north", "east", "north-east", "south-west", "west", "south")]


@pytest.mark.parametrize(
    ("layout", "path"),
    [
        ({}, "B1 C1 D1 E1"),
        ({"walls": [["C1", "D1"]]}, "B1 C1"),
        ({"heights": [raised(2, "D1")]}, "B1 C1"),
        ({"heights": [raised(5, "B1", "C1")]}, "B1 C1 D1"),
    ],
)
def test_a_push_stops_at_a_wall_or_a_rise_and_after_a_drop(layout, path):
    yard = Yard(**layout)
    assert yard.names(yard.terrain.push(yard["B1"], COMPASS["east"], 3, 0, 0)) == path.split()


def test_a_push_stops_at_a_model_and_at_the_edge_and_counts_diagonals():
    yard = Yard()
    assert yard.names(yard.terrain.push(yard["B1"], COMPASS["east"], 3, 0, 1 << yard["D1"])) == ["B1", "C1"]
    assert yard.names(yard.terrain.push(yard["B2"], COMPASS["north-west"], 6, 0, 0)) == ["B2", "A1"]
    assert yard.names(yard.terrain.push(yard["B2"], COMPASS["south-east"], 3, 0, 0)) == ["B2", "C3", "D4"]


def test_a_scatter_flies_over_walls_and_stops_at_the_edge():
    yard = Yard((6, 6), walls=[["B1", "C1"]])
    landings = [yard.terrain.scatter(yard["A1"], COMPASS[way], 4) for way in ("east", "south-east", "north")]
    assert yard.names(landings) == ["E1", "D4", "A1"]
    assert yard.terrain.scatter(yard["A1"], COMPASS["east"], 9) == yard["F1"]


def test_a_jump_crosses_a_gap_of_up_to_its_width():
    yard = Yard((9, 1), heights=[raised(6, "A1", "D1", "H1", sheer=True)])
    flood = yard.flood(GAITS[2], "A1")
    assert (flood.cost(1 << yard["D1"]), flood.cost(1 << yard["H1"])) == (3, None)
    assert yard.names(flood.route_to(yard["D1"], 3)) == ["A1", "D1"]


def test_a_long_drop_is_a_fall_unless_there_is_time_to_climb_down():
    yard = Yard((4, 1), heights=[raised(4, "A1")])
    flood = yard.flood(GAITS[2], "A1")
    assert (flood.within(8), flood.falls(8)) == (1 << yard["A1"], 1 << yard["B1"])
    assert (flood.cost(1 << yard["B1"]), flood.falls(9)) == (9, 0)


class SlowWalk:
    """The moves of docs/mission-file.md, square by square, with the count of diagonals kept beside the cost."""

    def __init__(self, layout, open_doors, gait):
        self.layout, self.gait = layout, gait
        self.now, self.opened = Reference(layout, open_doors), Reference(layout, {door.id for door in layout.doors})
        self.raised = {square: height for height in reversed(layout.heights) for square in height.squares}

    def height(self, square):
        return self.raised[square].inches if square in self.raised else 0

    def moves(self, start):
        """Each as its end, its cost with a diagonal as 1, and whether it is a fall."""
        gait, rough = self.gait, lambda square: self.gait.obstacle * (square in self.layout.obstacles)
        for across, down in product((-1, 0, 1), repeat=2):
            end = Square(*start).shifted(across, down)
            if not (self.now if gait.door is None else self.opened).can_step(start, end):
                continue
            cost, rise = 1 + rough(end), self.height(end) - self.height(start)
            cost += 0 if self.now.can_step(start, end) else gait.door
            if abs(rise) <= gait.step or not self.raised[end if rise > 0 else start].sheer:
                yield end, cost + gait.climb * abs(rise) * (abs(rise) > gait.step), False
            if rise < -gait.step:
                yield end, cost - gait.descent * rise, -rise > gait.drop
        for (across, down), width in product(((1, 0), (-1, 0), (0, 1), (0, -1)), range(1, gait.jump + 1)):
            line = [Square(*start).shifted(across * n, down * n) for n in range(width + 2)]
            sides = self.height(start), self.height(line[-1])
            deep = all(self.height(square) < min(sides) - 1 for square in line[1:-1])
            if deep and all(self.now.can_step(*step) for step in pairwise(line)):
                yield from [(line[-1], width + 1 + rough(line[-1]), False)] * (
                    -gait.drop <= sides[1] - sides[0] <= gait.step
                )

    def costs(self, origin, blocked, stops):
        """The least for each square without a fall, and with one."""
        queue, seen, best = [(0, False, origin, False)], set(), ({}, {})
        while queue:
            cost, odd, square, fell = heapq.heappop(queue)
            if (odd, square, fell) in seen:
                continue
            seen.add((odd, square, fell))
            best[fell].setdefault(square, cost)
            for end, more, falls in () if fell or square in stops else self.moves(square):
                slant = end[0] != square[0] and end[1] != square[1] and self.layout.diagonals != "equal"
                if end not in blocked:
                    heapq.heappush(queue, (cost + more + (slant and odd), odd != slant, end, falls))
        return best


@st.composite
def terrains(draw):
    layout, open_doors = draw(layouts_with_open_doors())
    dice, squares = draw(st.randoms(use_true_random=True)), [tile.at for tile in layout.tiles]
    heights = [
        raised(n, *(at for at in squares if dice.random() < 0.15), sheer=dice.random() < 0.4) for n in (1, 3, 4, 7)
    ]
    obstacles = [at for at in squares if dice.random() < 0.15]
    layout = layout.but(heights=heights, obstacles=obstacles, diagonals=dice.choice([None, None, "equal"]))
    origin = dice.choice(squares)
    blocked, stops = ({at for at in squares if at != origin and dice.random() < 0.07} for _ in range(2))
    return layout, open_doors, origin, blocked, stops


@given(terrains(), st.sampled_from(GAITS))
def test_a_flood_agrees_with_a_slow_search(drawn, gait):
    layout, open_doors, origin, blocked, stops = drawn
    terrain, slow = Terrain(Board(layout)), SlowWalk(layout, open_doors, gait)
    grid, (safe, fallen) = terrain.grid, slow.costs(origin, blocked, stops)
    ways = footing(terrain, gait, grid.doors(open_doors), grid.all_doors)
    flood = Flood(ways, grid.cells([origin]), grid.cells(blocked), grid.cells(stops))
    for inches in (3, 0, 9, 5):
        walked = {square for square, cost in safe.items() if cost <= inches}
        landed = {square for square, cost in fallen.items() if cost <= inches} - walked
        assert (flood.within(inches), flood.falls(inches)) == (grid.cells(walked), grid.cells(landed))
        for square in walked | landed:
            route = [grid.square(cell) for cell in flood.route_to(grid.cell(square), inches)]
            assert (route[0], route[-1]) == (origin, square)
            assert all(end in (move[0] for move in slow.moves(start)) for start, end in pairwise(route))
            assert blocked.isdisjoint(route)
            assert stops.isdisjoint(route[:-1])
    assert {square: flood.cost(grid.cells([square])) for square in safe} == safe


@given(terrains(), st.sampled_from(GAITS))
def test_the_way_to_a_square_is_as_long_as_the_way_from_the_other_end(drawn, gait):
    layout, open_doors, goal, *_ = drawn
    terrain = Terrain(Board(layout))
    grid, ways = terrain.grid, footing(terrain, gait, terrain.grid.doors(open_doors), 0)
    toward = Flood(ways.reversed(), grid.cells([goal]))
    for cell in grid.area_of:
        assert toward.cost(1 << cell) == Flood(ways, 1 << cell).cost(grid.cells([goal]))


@pytest.mark.slow
def test_a_flood_over_a_long_way_keeps_little():
    yard = Yard((256, 64), heights=[raised(24, *(Square(x, y).name for x in range(1, 256, 2) for y in range(64)))])
    flood = yard.flood(Gait(climb=2, descent=2, drop=24), "A1")
    tracemalloc.start()
    cost = flood.cost(1 << yard["IV1"])
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cost == 255 * 49
    assert kept < 500_000


def test_sight_in_play_keeps_no_line_to_each_square():
    yard = Yard((40, 40))
    assert yard.grid.sight(yard["C3"], 0) == yard.grid.floor ^ 1 << yard["C3"]
    assert not yard.grid.sight_graph.graph
