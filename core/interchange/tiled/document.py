"""What the XML and the JSON forms have in common.

pytiled_parser reads the layers. Left to read a whole map it would open every file that the map names, fail if one
were missing, and unpack without limit, so it is handed only layers that have been made safe.
"""

import base64
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any

import numpy as np
import zstandard
from pydantic import BaseModel, Field
from pytiled_parser.layer import Layer

from core.board.squares import BOARD_LIMIT, MAX_SIDE
from core.files.errors import UnreadableError
from core.files.faults import explaining
from core.interchange.limits import MAX_MEGABYTES, need_board_size

MOST_OBJECTS = 4 * MAX_SIDE**2
_MOST_FULL_LAYERS = 64
_MOST_LAYERS = 999
_GRIDS = {"hexagonal": "a hexagonal", "isometric": "an isometric", "staggered": "a staggered isometric"}


class Header(BaseModel):
    orientation: str = "orthogonal"
    infinite: bool = False
    width: float = 0
    height: float = 0
    tilewidth: Annotated[int, Field(ge=1, le=65536)]
    tileheight: Annotated[int, Field(ge=1, le=65536)]

    @classmethod
    def accepted(cls, fields: Mapping[str, Any], source: str) -> "Header":
        if (grid := str(fields.get("orientation", "orthogonal"))[:40]) != "orthogonal":
            raise UnreadableError(
                f"{source}: this is {_GRIDS.get(grid, f'a “{grid}”')} map. "
                "Breachplan's boards have square grids, so it imports only orthogonal ones."
            )
        with explaining(source, fields):
            header = cls.model_validate(fields)
        if not header.infinite:
            need_board_size(header.width, header.height, source)
            if header.width % 1 or header.height % 1:
                raise UnreadableError(f"{source}: the map's width and height should be whole numbers.")
        return header


@dataclass
class Document:
    header: Header
    layers: list[Layer] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)
    """The map's own."""
    templated: int = 0
    """How many objects were left out because their shapes are in other files."""


def need_few_enough(layers: int, objects: int, sizes: Iterable[tuple[int, int]], source: str) -> None:
    """`sizes` are of all the layers and chunks that hold tiles."""
    for count, most, things in ((layers, _MOST_LAYERS, "layers"), (objects, MOST_OBJECTS, "objects")):
        if count > most:
            raise UnreadableError(f"{source}: the map has more than the limit of {most:,} {things}.")
    squares = 0
    for columns, rows in sizes:
        need_board_size(columns, rows, source, "a layer")
        squares += columns * rows
    if squares > _MOST_FULL_LAYERS * MAX_SIDE**2:
        raise UnreadableError(f"{source}: its tiles would fill more than {_MOST_FULL_LAYERS} layers at {BOARD_LIMIT}.")


def unpacked(text: str, compression: str, squares: int) -> list[int]:
    """Tiles from base64. It unpacks no more than there is room for."""
    raw, size = base64.b64decode(text), 4 * squares
    if compression in ("zlib", "gzip"):
        raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, size + 1)
    elif compression == "zstd":
        raw = zstandard.ZstdDecompressor().stream_reader(raw).read(size + 1)
    elif compression:
        raise ValueError(f"its tiles are packed with “{compression[:20]}”, which Tiled does not use")
    if len(raw) > size:
        limits = f"{BOARD_LIMIT} and {MAX_MEGABYTES} MB unpacked"
        raise ValueError(f"it unpacks to more tiles than its {squares:,} squares; a map must keep to {limits}")
    need_tiles(len(raw) // 4, squares)
    tiles: list[int] = np.frombuffer(raw, "<u4").tolist()
    return tiles


def need_tiles(found: int, squares: int) -> None:
    if found != squares:
        raise ValueError(f"it has {found:,} tiles for its {squares:,} squares")


@contextmanager
def explaining_layer(source: str, name: object = None) -> Iterator[None]:
    """The library checks nothing, so what is wrong in a layer shows as one of Python's own errors."""
    place = f"{source}: layer “{str(name)[:40]}”" if name else f"{source}: a layer"
    try:
        yield
    except KeyError as error:
        raise UnreadableError(f"{place} is damaged: “{error.args[0]}” is missing.") from None
    except (zlib.error, zstandard.ZstdError):
        raise UnreadableError(f"{place} is damaged: its tiles cannot be unpacked.") from None
    except ValueError as error:
        raise UnreadableError(f"{place} is damaged: {_plain(str(error))}.") from None
    except (TypeError, AttributeError, IndexError, OverflowError, RuntimeError):
        raise UnreadableError(f"{place} is damaged: it is not laid out as Tiled writes one.") from None


def _plain(cause: str) -> str:
    if cause.startswith(("invalid literal", "could not convert")):
        return f"“{cause.partition(': ')[2][1:-1][:20]}” should be a number"
    if "base64" in cause or "padding" in cause:
        return "its tiles are not valid base64"
    if "parse_color" in cause:
        return "a colour should be written like #ff8800"
    if cause.startswith(("setting an array", "cannot convert")):
        return "something that should be a number is not one"
    return cause[:1].lower() + cause[1:200]
