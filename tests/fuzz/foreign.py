"""Maps with what other tools write and Breachplan does not: groups, chunks, packed tiles and every shape."""

import json
import zlib
from base64 import b64encode

from tests.core.interchange.maps import dungeon, objects, point, tiles, tmj, tmx

_PACKED = b64encode(zlib.compress((1).to_bytes(4, "little") * 6)).decode()
_BOX = {"x": 0, "y": 0, "width": 20, "height": 20}

TMX = tmx(
    '<properties><property name="title" value="Dock"/></properties>',
    '<group name="All" offsetx="10" tintcolor="#ff8800">',
    tiles('<chunk x="-3" y="0" width="3" height="2">1,1,1,1,0,1</chunk>'),
    tiles(_PACKED, "Packed", how='encoding="base64" compression="zlib"'),
    tiles('<tile gid="1"/>' * 6, "Tags", how=""),
    objects(
        "Walls",
        '<object id="1" x="10" y="0" rotation="0"><polyline points="0,0 0,10"/></object>',
        '<object id="2" class="room" x="0" y="0"><polygon points="0,0 20,0 20,20"/></object>',
        '<object id="3" class="obstacle" x="0" y="0" width="10" height="10"><ellipse/></object>',
        '<object id="4" x="5" y="5" width="9" height="9"><text color="#000000" pixelsize="9">Hello</text></object>',
        '<object id="5" class="terminal" x="5" y="5"><properties><property name="number" type="int" value="1"/>'
        "</properties><point/></object>",
        '<object id="6" class="exit" gid="1" x="0" y="20" width="10" height="10"/><object id="7" template="a.tx"/>',
    ),
    '</group><imagelayer name="Sky"><image source="sky.png"/></imagelayer>',
    infinite=1,
).encode()

TILESET = b'<tileset name="Floors" tilewidth="10" tileheight="10"><image source="floors.png" width="20"/></tileset>'


def _having(**properties):
    return {"properties": [{"name": name, "value": value} for name, value in properties.items()]}


_THINGS = [
    {"id": 1, "type": "wall", "x": 10, "y": 0, "rotation": 0, "polyline": [point(0, 0), point(0, 10)]},
    {"id": 2, "type": "door", "name": "gate", **_BOX, "y": 9, "height": 2, **_having(locked=True, terminal=1)},
    {"id": 3, "type": "room", **_BOX, **_having(tac=1, area="hall", kind="hallway")},
    {
        "id": 4,
        "type": "height",
        "x": 0,
        "y": 0,
        "polygon": [point(0, 0), point(20, 0), point(0, 20)],
        **_having(inches=2),
    },
    {"id": 5, "type": "start", "x": 5, "y": 5, "point": True, **_having(team="red", tag="A")},
    {"id": 6, "type": "obstacle", **_BOX, "ellipse": True},
    {"id": 7, **_BOX, "text": {"text": "Hello", "color": "#000000"}},
]
_GRID = {"type": "tilelayer", "width": 3, "height": 2}
TMJ = tmj(
    {"name": "Ground", **_GRID, "data": _PACKED, "encoding": "base64", "compression": "zlib"},
    {"name": "Far", **_GRID, "chunks": [{"x": 3, "y": 0, "width": 2, "height": 1, "data": [1, 1]}]},
    {
        "name": "All",
        "type": "group",
        "offsetx": 0,
        "layers": [{"name": "Things", "type": "objectgroup", "objects": _THINGS}],
    },
    {"name": "Sky", "type": "imagelayer", "image": "sky.png"},
    **_having(title="Dock", ruleset="dice-tiers"),
).encode()

DUNGEON = dungeon(columns=[point(1, 1)], water=[point(2, 0)]).encode()


def furnished(uvtt):
    """With a pillar and a light."""
    pillar = [point(1, 1), point(2, 1), point(2, 2), point(1, 2), point(1, 1)]
    return json.dumps(json.loads(uvtt) | {"objects_line_of_sight": [pillar], "lights": [{"range": 2}]}).encode()
