"""Writes a Tiled map: a layer of floor tiles, and a layer of objects for each kind of thing that stands on it."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from core.board.squares import Square
from core.files.markup import xml_bytes
from core.interchange.survey import Survey
from core.interchange.tracing import Segment

TILE_PIXELS = 64
TILESET = ("room", "hallway")
"""The tiles in the picture, from left to right."""

_LAYERS = {
    "Rooms": "#5c9dff",
    "Heights": "#b58cff",
    "Obstacles": "#c9a66b",
    "Walls": "#ffffff",
    "Doors": "#ffa033",
    "Terminals": "#3ddc84",
    "Markers": "#2fd9f2",
    "Labels": "#e3ecf7",
}

_Value = str | int | bool | None


def tmx_bytes(survey: Survey, title: str, picture: str, ruleset: str = "") -> bytes:
    """`picture` is the name of the tileset's, which lies beside the map."""
    size = {"width": survey.columns, "height": survey.rows}
    tile = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    grid = {"orientation": "orthogonal", "renderorder": "right-down", **size, **tile, "infinite": 0}
    root = _add(None, "map", version="1.8", tiledversion="1.8.2", **grid, backgroundcolor="#090d16")
    _describe(root, {"title": title, "ruleset": ruleset, "diagonals": survey.plan.layout.diagonals})
    tileset = _add(root, "tileset", firstgid=1, name="Floors", **tile, tilecount=len(TILESET), columns=len(TILESET))
    _add(tileset, "image", source=picture, width=TILE_PIXELS * len(TILESET), height=TILE_PIXELS)
    _add(_add(root, "layer", id=1, name="Floor", **size), "data", encoding="csv").text = _floor(survey)
    terrain = {"Heights": survey.plan.height_at, "Obstacles": survey.plan.obstacles}
    layers = {
        name: _add(root, "objectgroup", id=number, name=name, color=colour)
        for number, (name, colour) in enumerate((pair for pair in _LAYERS.items() if terrain.get(pair[0], True)), 2)
    }
    _add_building(survey, layers)
    _add_terrain(survey, layers)
    _add_fixtures(survey, layers)
    things = list(root.iter("object"))
    for number, thing in enumerate(things, 1):
        thing.attrib = {"id": str(number), **thing.attrib}
    root.attrib |= {"nextlayerid": str(len(layers) + 2), "nextobjectid": str(len(things) + 1)}
    indent(root, " ")
    text = tostring(root, encoding="unicode")
    return xml_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def _floor(survey: Survey) -> str:
    rows = [[0] * survey.columns for _ in range(survey.rows)]
    for square, tile in survey.plan.tile_at.items():
        column, row = survey.place(square)
        rows[row][column] = TILESET.index(tile.kind) + 1
    return "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"


def _add_building(survey: Survey, layers: Mapping[str, Element]) -> None:
    plan = survey.plan
    for tile in plan.layout.tiles:
        for block in survey.blocks(square for square in tile.squares() if plan.tile_at[square] is tile):
            room = _box(layers["Rooms"], tile.kind, tile.name, *block)
            _describe(room, {"area": tile.area_id, "tac": tile.tac})
    for wall in survey.walls():
        _line(layers["Walls"], "wall", "", wall, {})
    for door, line in survey.doors():
        _line(
            layers["Doors"],
            "door",
            door.id,
            line,
            {"open": door.open, "locked": door.locked, "terminal": door.terminal},
        )


def _add_terrain(survey: Survey, layers: Mapping[str, Element]) -> None:
    plan = survey.plan
    for height in plan.layout.heights:
        for block in survey.blocks(square for square in height.squares if plan.height_at.get(square) is height):
            _describe(_box(layers["Heights"], "height", "", *block), {"inches": height.inches, "sheer": height.sheer})
    for block in survey.blocks(plan.obstacles):
        _box(layers["Obstacles"], "obstacle", "", *block)


def _add_fixtures(survey: Survey, layers: Mapping[str, Element]) -> None:
    layout = survey.plan.layout

    def on_square(layer: str, sort: str, name: str, square: Square) -> Element:
        return _box(layers[layer], sort, name, *survey.place(square), 1, 1)

    for terminal in layout.terminals:
        thing = on_square("Terminals", "terminal", terminal.id, terminal.at)
        _describe(thing, {"number": terminal.number, "strength": terminal.strength})
    for marker in layout.markers:
        thing = on_square("Markers", "marker", marker.id, marker.at)
        _describe(thing, {"kind": marker.kind, "title": marker.name, "tag": marker.tag, "team": marker.team})
    for label in layout.labels:
        thing = _box(layers["Labels"], "label", "", *survey.place(label.at).shifted(-3, -1), 7, 3)
        style = {"pixelsize": 24, "wrap": 1, "color": _LAYERS["Labels"], "halign": "center", "valign": "center"}
        _add(thing, "text", **style).text = label.text


def _box(layer: Element, sort: str, name: str, *block: float) -> Element:
    pixels = {key: round(n * TILE_PIXELS) for key, n in zip(("x", "y", "width", "height"), block, strict=False)}
    return _add(layer, "object", **({"name": name} if name else {}), type=sort, **pixels)


def _line(layer: Element, sort: str, name: str, line: Segment, properties: Mapping[str, _Value]) -> None:
    thing = _box(layer, sort, name, *line.start)
    _describe(thing, properties)
    across, down = (round(span * TILE_PIXELS) for span in line.spans)
    _add(thing, "polyline", points=f"0,0 {across},{down}")


def _describe(owner: Element, properties: Mapping[str, _Value]) -> None:
    if given := {name: value for name, value in properties.items() if value not in (None, "")}:
        listing = _add(owner, "properties")
        for name, value in given.items():
            typed = {} if isinstance(value, str) else {"type": type(value).__name__}
            _add(listing, "property", name=name, **typed, value=str(value).lower() if typed else value)


def _add(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    written = {name: str(value) for name, value in attributes.items()}
    return Element(tag, written) if parent is None else SubElement(parent, tag, written)
