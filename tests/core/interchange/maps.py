"""Small files as other tools write them, and ways of comparing what comes of them."""

import json

from core.board.plan import FloorPlan
from core.board.squares import Edge, Square
from core.interchange.foreign import Choices
from core.interchange.reading import read_map


def point(x, y):
    return {"x": x, "y": y}


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def uvtt(size, walls=(), doors=(), origin=(0, 0), **more):
    """A door is its two ends, and then False if it is open."""
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": point(*origin), "map_size": point(*size), "pixels_per_grid": 70},
            "line_of_sight": [[point(*each) for each in wall] for wall in walls],
            "portals": [{"bounds": [point(*a), point(*b)], "closed": all(closed)} for a, b, *closed in doors],
            **more,
        }
    )


def two_rooms(**more):
    """B2:C3 and D2:E3 in a margin of one square, with a door between C2 and D2."""
    return uvtt((6, 4), [box(1, 1, 5, 3), [(3, 2), (3, 3)]], [((3, 1), (3, 2))], **more)


def tmx(*layers, size=(3, 2), **attributes):
    fields = {"orientation": "orthogonal", "width": size[0], "height": size[1], "tilewidth": 10, "tileheight": 10}
    written = " ".join(f'{name}="{value}"' for name, value in (fields | attributes).items())
    return f'<?xml version="1.0"?>\n<map {written}><tileset firstgid="1" source="gone.tsx"/>{"".join(layers)}</map>'


def tiles(data, name="Ground", size=(3, 2), how='encoding="csv"', more=""):
    return f'<layer name="{name}" width="{size[0]}" height="{size[1]}" {more}><data {how}>{data}</data></layer>'


def objects(name, *things):
    return f'<objectgroup name="{name}">{"".join(things)}</objectgroup>'


def tmj(*layers, **fields):
    header = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 10, "tileheight": 10}
    return json.dumps({**header, "tilesets": [{"firstgid": 1, "source": "gone.tsj"}], "layers": layers, **fields})


def dungeon(door_type=1, **more):
    """Rooms at B1:D3 and F1:H3, a door at E2 between them, the entrance at A2 and stairs at I2."""
    rects = [(-3, -1, 3, 3), (1, -1, 3, 3), (0, 0, 1, 1), (-4, 0, 1, 1), (4, 0, 1, 1)]
    return json.dumps(
        {
            "title": "The <b>Sump</b>",
            "story": "It drips.",
            "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
            "doors": [{"x": x, "y": 0, "dir": point(1, 0), "type": t} for x, t in ((0, door_type), (-4, 3), (4, 8))],
            "notes": [{"text": "A key.", "ref": "1", "pos": point(2.5, 0.5)}],
            **more,
        }
    )


def written(folder, text, name="map.txt"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


class Imported:
    def __init__(self, path, **choices):
        self.foreign = read_map(path)
        conversion = self.foreign.convert(Choices(**choices))
        self.mission, self.board = conversion.mission, conversion.mission.board
        self.plan = FloorPlan(self.board)
        self.report = "\n".join(remark.message for remark in conversion.report.remarks)
        self.floor = {square.name for square in self.plan.tile_at}
        self.doors = [" ".join(f"{one}|{other}" for one, other in door.edges) for door in self.board.doors]

    def at(self, edge):
        """Such as "A1|B1"."""
        return self.plan.kind(Edge.between(*map(Square.named, edge.split("|")))).value


def geometry(layout):
    """All that sight and steps depend on, measured from the top left of the floor."""
    plan = FloorPlan(layout)
    left, top = (min(values) for values in zip(*plan.tile_at, strict=True))

    def moved(squares):
        return tuple(square.shifted(-left, -top) for square in squares)

    doors = sorted((sorted(map(moved, door.edges)), door.open) for door in layout.doors)
    return set(moved(plan.tile_at)), set(map(moved, plan.walls)), doors
