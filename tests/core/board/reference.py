"""The geometry of docs/mission-file.md, written slowly and literally. It shares no code with the board."""

from fractions import Fraction
from itertools import pairwise
from math import floor

HALF = Fraction(1, 2)


class Reference:
    def __init__(self, layout, open_doors):
        self.layout, self.open_doors = layout, open_doors
        self.area = {tuple(square): tile.area_id for tile in layout.tiles for square in tile.squares()}

    def edge(self, one, other):
        def lists(edges):
            return any({tuple(a), tuple(b)} == {one, other} for a, b in edges)

        if one not in self.area or other not in self.area:
            return "wall"
        for door in self.layout.doors:
            if lists(door.edges):
                return "open door" if door.id in self.open_doors else "closed door"
        if lists(self.layout.walls) or (self.area[one] != self.area[other] and not lists(self.layout.openings)):
            return "wall"
        return "free"

    def ways_round(self, one, other):
        middles = ((one[0], other[1]), (other[0], one[1]))
        return [[self.edge(one, middle), self.edge(middle, other)] for middle in middles]

    def can_step(self, one, other):
        across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
        if (across, down) == (1, 1):
            return self.ways_round(one, other) == [["free", "free"]] * 2
        return across + down == 1 and self.edge(one, other) in ("free", "open door")

    def steps(self, origin):
        found, frontier = {origin: 0}, [origin]
        for square in frontier:
            for other in self.area:
                if other not in found and self.can_step(square, other):
                    found[other] = found[square] + 1
                    frontier.append(other)
        return found

    def visited(self, start, end):
        """The square under the middle of each piece into which the grid's lines cut the segment."""
        cuts = {Fraction(0), Fraction(1)}
        for a, b in zip(start, end, strict=True):
            cuts |= {(line - a - HALF) / (b - a) for line in range(min(a, b) + 1, max(a, b) + 1)}
        middles = [(low + high) / 2 for low, high in pairwise(sorted(cuts))]
        return [tuple(floor(a + HALF + t * (b - a)) for a, b in zip(start, end, strict=True)) for t in middles]

    def sees(self, start, end):
        for one, other in pairwise(self.visited(start, end)):
            diagonal = one[0] != other[0] and one[1] != other[1]
            ways = self.ways_round(one, other) if diagonal else [[self.edge(one, other)]]
            if all("wall" in way or "closed door" in way for way in ways):
                return False
        return True
