"""Reads Tiled's JSON."""

from collections.abc import Iterator
from typing import Any

from pytiled_parser.parsers.json.layer import parse as parse_layer

from core.files.reading import with_whole_numbers
from core.interchange.tiled.document import Document, Header, explaining_layer, need_few_enough, need_tiles, unpacked

_Json = dict[str, Any]
_LAYER = {"name": "", "opacity": 1, "visible": True, "offsetx": 0, "offsety": 0, "draworder": "topdown", "image": ""}
_OBJECT = {"id": 0, "name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True}


def read_tmj(data: _Json, source: str) -> Document:
    document = Document(Header.accepted(data, source))
    with explaining_layer(source):
        layers = list(_nested(data))
        sizes = [_size(block) for layer in layers for block in _blocks(layer)]
        objects = sum(len(layer.get("objects", ())) for layer in layers)
        document.properties = {name: str(value) for name, value in _properties(data).items()}
    need_few_enough(len(layers), objects, sizes, source)
    for layer in layers:
        with explaining_layer(source, layer.get("name")):
            _make_safe(layer, document)
    for layer in data.get("layers") or ():
        with explaining_layer(source, layer["name"]):
            document.layers.append(parse_layer(layer, "utf-8"))
    return document


def _nested(group: _Json) -> Iterator[_Json]:
    for layer in group.get("layers") or ():
        yield layer
        yield from _nested(layer)


def _blocks(layer: _Json) -> list[_Json]:
    """Each run of tiles."""
    return [block for block in (layer, *(layer.get("chunks") or ())) if block.get("data") is not None]


def _size(block: _Json) -> tuple[int, int]:
    return int(block["width"]), int(block["height"])


def _properties(owner: _Json) -> _Json:
    """Tiled once wrote them as an object, and now as a list."""
    found = owner.get("properties") or {}
    return found if isinstance(found, dict) else {each["name"]: each.get("value") for each in found}


def _make_safe(layer: _Json, document: Document) -> None:
    """Leaves nothing packed, nothing that names a file, and nothing that the library insists on missing."""
    layer.update(_LAYER | layer, properties=None)
    compression = layer.get("compression") or ""
    for block in _blocks(layer):
        block["width"], block["height"] = columns, rows = _size(block)
        if isinstance(block["data"], str):
            block["data"] = unpacked(block["data"], compression, columns * rows)
        need_tiles(len(block["data"]), columns * rows)
    layer["encoding"] = None
    objects = layer.get("objects") or ()
    plain = [each for each in objects if not each.get("template")]
    layer["objects"] = [_OBJECT | each | {"properties": with_whole_numbers(_properties(each))} for each in plain]
    document.templated += len(objects) - len(plain)
