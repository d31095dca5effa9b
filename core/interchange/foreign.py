"""What every importer is: a map that has been read, the choices that a user has, and what comes of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import ClassVar

from core.board.squares import Square
from core.interchange.report import Report
from core.mission.model import Mission


class Role(StrEnum):
    FLOOR = "floor"
    WALL = "wall"
    OBJECTS = "objects"
    """Each is what its class, or its layer's name, says."""
    IGNORED = "ignored"


@dataclass(frozen=True)
class Layer:
    name: str
    roles: tuple[Role, ...]
    """What it can be. It starts as the first."""


@dataclass(frozen=True)
class Region:
    """Squares that walls and doors enclose."""

    squares: tuple[Square, ...]
    starts_as_floor: bool


@dataclass(frozen=True)
class Choices:
    floors: Mapping[int, bool] = field(default_factory=dict)
    """Whether a region is floor, by its place in `regions`."""
    roles: Mapping[int, Role] = field(default_factory=dict)
    """By a layer's place in `layers`."""
    backdrop: str | None = None
    """The map's picture as a mission holds it. Empty if it could not be read, and None if it is not wanted."""


@dataclass(frozen=True)
class Conversion:
    mission: Mission
    report: Report


class ForeignMap(ABC):
    """Once read, it converts with any choices and cannot fail, though it may be left with no floor."""

    format: ClassVar[str]
    tool: ClassVar[str]
    """What people call the format."""

    columns: int
    rows: int
    ruleset: str = ""
    """The id of the game that it says it is for, which may be none that we know."""
    regions: Sequence[Region] = ()
    layers: Sequence[Layer] = ()
    picture: bytes = b""
    """As the file holds it, unchecked."""

    @abstractmethod
    def convert(self, choices: Choices) -> Conversion: ...

    def region_at(self, square: Square) -> int | None:
        return None

    def is_floor(self, region: int, choices: Choices) -> bool:
        return choices.floors.get(region, self.regions[region].starts_as_floor)

    def role(self, layer: int, choices: Choices) -> Role:
        return choices.roles.get(layer, self.layers[layer].roles[0])


def title_from(path: Path) -> str:
    """For a map that has none of its own."""
    name = "".join(filter(str.isprintable, path.stem))
    words = " ".join(name.replace("_", " ").replace("-", " ").split())
    return words[:1].upper() + words[1:] or "Imported map"
