"""Opens another tool's map, and knows which tool's it is by what it holds."""

from pathlib import Path

from core.files.errors import UnreadableError
from core.files.reading import parse_json, read_text
from core.interchange.foreign import ForeignMap
from core.interchange.limits import MAX_MEGABYTES
from core.interchange.tiled.reading import TiledMap
from core.interchange.tiled.tmj import read_tmj
from core.interchange.tiled.tmx import read_tmx
from core.interchange.uvtt.reading import UniversalVtt, refuse_at_a_glance
from core.interchange.watabou import Watabou


def read_map(path: Path) -> ForeignMap:
    """Reads that one file, and none that it names."""
    text = read_text(path, max_megabytes=MAX_MEGABYTES)
    if (start := text[:4096].lstrip()[:1]) == "<":
        return TiledMap(read_tmx(text.lstrip(), str(path)), path)
    refuse_at_a_glance(text, str(path))
    data = parse_json(text, path) if start in "{[" else None
    if isinstance(data, dict):
        if str(data.get("format")).startswith("breachplan-"):
            raise UnreadableError(f"{path}: this is one of Breachplan's own files, so open it instead of importing it.")
        if "resolution" in data or "line_of_sight" in data:
            return UniversalVtt(data, path)
        if "rects" in data:
            return Watabou(data, path)
        if "orientation" in data or ("layers" in data and "tilewidth" in data):
            return TiledMap(read_tmj(data, str(path)), path)
        if data.get("type") == "tileset":
            raise UnreadableError(f"{path}: this is a Tiled tileset. Choose the map that uses it.")
    raise UnreadableError(
        f"{path}: this is not a map that Breachplan can import. "
        "It reads Universal VTT, Tiled, and the JSON of Watabou's One Page Dungeon."
    )
