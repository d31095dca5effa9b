"""Boards made from a seed: a grid of rooms, joined by doors, openings and lifts."""

from itertools import product

from core.board.squares import Square


class Floor:
    """A layout as JSON. Every room can be reached, and no square is handed out twice."""

    def __init__(self, dice, scale=1, *, lifts=True):
        self.dice, self._lifts = dice, lifts
        self.layout = {part: [] for part in ("tiles", "walls", "openings", "doors", "terminals", "markers")}
        widths = [scale * dice.randint(2, 6) for _ in range(dice.choice((2, 2, 3, 3, 4)))]
        heights = [scale * dice.randint(3, 5) for _ in range(dice.choice((1, 2, 2)))]
        self._rooms = {
            (x, y): self._add_room(Square(sum(widths[:x]), sum(heights[:y])), widths[x], heights[y])
            for x, y in product(range(len(widths)), range(len(heights)))
        }
        self._free = [square for squares in self._rooms.values() for square in squares]
        dice.shuffle(self._free)
        self._numbers = dice.sample((1, 2, 3, 4), dice.choice((0, 1, 1, 2, 2, 3)))
        for number in [*self._numbers, *[None] * dice.randint(not self._numbers, 1)]:
            terminal = {"id": f"terminal-{number or 'basic'}", "number": number, "at": self.take_square()}
            self.layout["terminals"].append(terminal | {"strength": dice.choice((0, 1, 1, 1, 2, 3))})
        self._join_rooms()

    def ids(self, part):
        return [thing["id"] for thing in self.layout[part]]

    def any_square(self):
        return self.dice.choice(self.dice.choice(list(self._rooms.values()))).name

    def take_square(self, near=None):
        """On a full board, squares are shared after all."""
        if not self._free:
            return self.any_square()
        square = self._free[-1] if near is None else min(self._free, key=lambda free: _apart(free, Square.named(near)))
        self._free.remove(square)
        return square.name

    def mark(self, kind, near=None, **more):
        marker = {"id": f"{kind}-{len(self.layout['markers'])}", "kind": kind, "at": self.take_square(near), **more}
        self.layout["markers"].append(marker)
        return marker["id"]

    def _add_room(self, corner, width, height):
        tile = {"id": f"room-{corner}".lower(), "at": corner.name, "size": [width, height]}
        kind = "hallway" if width == 2 else "room"
        self.layout["tiles"].append(tile | {"kind": kind, "tac": self.dice.randint(0, 3)})
        if width > 3 and self.dice.random() < 0.5:
            self.layout["walls"].append([corner.shifted(1, 1).name, corner.shifted(2, 1).name])
        return [corner.shifted(x, y) for x, y in product(range(width), range(height))]

    def _join_rooms(self):
        """Along every row and down the first column, and now and then down another. A lift may replace one link."""
        links = [((x, y), (1, 0)) for x, y in self._rooms if (x + 1, y) in self._rooms]
        links += [((x, y), (0, 1)) for x, y in self._rooms if (x, y + 1) in self._rooms and (not x or self._coin())]
        if self.dice.random() < 0.3 and self._lifts:
            (x, y), (east, south) = links.pop(self.dice.randrange(len(links))) if self._coin() else links[0]
            for room in ((x, y), (x + east, y + south)):
                at = self.dice.choice(self._rooms[room]).name
                self.layout["markers"].append({"id": f"lift-{at}".lower(), "kind": "lift", "at": at})
        for room, step in links:
            inside = self._rooms[room]
            edges = [[s.name, s.shifted(*step).name] for s in inside if s.shifted(*step) not in inside]
            start = self.dice.randrange(len(edges) - 1)
            self._add_way(edges[start : start + self.dice.choice((1, 2))])

    def _add_way(self, edges):
        if self.dice.random() < 0.25:
            self.layout["openings"] += edges
            return
        door = {"id": f"door-{len(self.layout['doors'])}", "edges": edges, "open": self.dice.random() < 0.15}
        if self._numbers and self._coin():
            door |= {"terminal": self.dice.choice(self._numbers), "locked": self.dice.choice((None, None, False))}
        self.layout["doors"].append(door)

    def _coin(self):
        return self.dice.random() < 0.5


def _apart(one, other):
    return max(abs(one.column - other.column), abs(one.row - other.row))
