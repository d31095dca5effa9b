"""Reads Tiled's XML."""

from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pytiled_parser.parsers.tmx.layer import parse as parse_layer

from core.files.errors import UnreadableError
from core.files.reading import MAX_DEPTH
from core.interchange.tiled.document import Document, Header, explaining_layer, need_few_enough, need_tiles, unpacked

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_MOST_TAGS = 2_000_000


def read_tmx(text: str, source: str) -> Document:
    root = _Parser(source).parse(text)
    document = Document(Header.accepted(root.attrib, source))
    for tileset in root.findall("tileset"):
        root.remove(tileset)
    layers = [element for element in root.iter() if element.tag in _LAYERS]
    with explaining_layer(source):
        sizes = [_size(owner) for layer in layers for owner, _ in _blocks(layer, document.header)]
    need_few_enough(len(layers), sum(1 for _ in root.iter("object")), sizes, source)
    for layer in layers:
        with explaining_layer(source, layer.get("name")):
            _make_safe(layer, document)
    for layer in root:
        if layer.tag in _LAYERS:
            with explaining_layer(source, layer.get("name")):
                document.layers.append(parse_layer(layer, "utf-8"))
    for each in root.iterfind("properties/property"):
        document.properties.setdefault(each.get("name", ""), each.get("value") or each.text or "")
    return document


class _Parser:
    """Expands no entities, and gives up on the wrong kind of map before reading the rest of it."""

    def __init__(self, source: str) -> None:
        self._source, self._tree = source, TreeBuilder()
        self._depth = self._tags = 0

    def parse(self, text: str) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._tree.data, self._doctype
        self._tags = text.count("<")
        try:
            parser.Parse(text, True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            self._refuse(f"line {error.lineno}, column {error.offset + 1}: this is not valid XML ({cause})")
        return self._tree.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._depth:
            if tag == "tileset":
                self._refuse("this is a Tiled tileset. Choose the map that uses it")
            if tag != "map":
                self._refuse("this is XML, but not a Tiled map")
            Header.accepted(attributes, self._source)
            if self._tags > _MOST_TAGS:
                self._refuse(f"it has more than the limit of {_MOST_TAGS:,} tags. Save it with its tiles as CSV")
        self._depth += 1
        if self._depth > MAX_DEPTH:
            self._refuse(f"tags are nested past the limit of {MAX_DEPTH} deep")
        self._tree.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(tag)

    def _doctype(self, name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        if has_declarations:
            self._refuse("it declares XML entities of its own, which could expand past any limit. Tiled writes none")

    def _refuse(self, cause: str) -> NoReturn:
        raise UnreadableError(f"{self._source}: {cause}.") from None


def _blocks(layer: Element, header: Header) -> list[tuple[Element, Element]]:
    """For each run of tiles, what gives its size and what holds it."""
    data = layer.find("data") if layer.tag == "layer" else None
    if data is None:
        return []
    chunks = [(chunk, chunk) for chunk in data.findall("chunk")]
    return (
        chunks if chunks or (header.infinite and not len(data) and not (data.text or "").strip()) else [(layer, data)]
    )


def _size(element: Element) -> tuple[int, int]:
    return int(element.attrib["width"]), int(element.attrib["height"])


def _make_safe(layer: Element, document: Document) -> None:
    """Leaves nothing packed, nothing that names a file, and nothing that the library insists on missing."""
    if layer.tag == "imagelayer":
        layer[:] = [Element("image", source="")]
    if "offsetx" in layer.attrib or "offsety" in layer.attrib:
        layer.attrib = {"offsetx": "0", "offsety": "0", **layer.attrib}
    for unread in layer.findall("properties"):
        layer.remove(unread)
    if templated := sum("template" in each.attrib for each in layer):
        layer[:] = [each for each in layer if "template" not in each.attrib]
        document.templated += templated
    for each in layer.findall("object"):
        _complete(each)
    if (data := layer.find("data")) is not None:
        blocks = _blocks(layer, document.header)
        for owner, holder in blocks:
            _as_csv(holder, data.get("encoding"), data.get("compression", ""), _size(owner))
        data.attrib = {"encoding": "csv"}
        if not blocks:
            layer.remove(data)


def _complete(thing: Element) -> None:
    thing.attrib = {"id": "0", "x": "0", "y": "0", "width": "0", "height": "0", **thing.attrib}
    for colour in thing.findall("properties/property[@type='color']"):
        del colour.attrib["type"]
    for shape in (*thing.findall("polyline"), *thing.findall("polygon")):
        shape.set("points", " ".join(shape.get("points", "").split()) or "0,0")


def _as_csv(holder: Element, encoding: str | None, compression: str, size: tuple[int, int]) -> None:
    text, squares = holder.text or "", size[0] * size[1]
    if encoding == "base64":
        text = ",".join(map(str, unpacked(text, compression, squares)))
    elif encoding is None:
        text = ",".join(tile.get("gid", "0") for tile in holder.findall("tile"))
    elif encoding != "csv":
        raise ValueError(f"its tiles are written as “{encoding[:20]}”, which Tiled does not use")
    holder.text = text = text.strip().rstrip(",")
    need_tiles(text.count(",") + bool(text), squares)
