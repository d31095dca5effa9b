"""Reads a map on another thread, since one with a large picture takes seconds."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from app.maps.pictures import backdrop_of
from app.shell.waiting import wait_for
from core.interchange.foreign import Choices, Conversion, ForeignMap
from core.interchange.reading import read_map


class Loaded(NamedTuple):
    foreign: ForeignMap
    choices: Choices
    """Those that it starts with."""
    conversion: Conversion


def load(parent: QWidget, path: Path) -> Loaded | None:
    """None if the user gives up waiting. Raises whatever reading it does."""

    def read() -> Loaded:
        foreign = read_map(path)
        choices = Choices(backdrop=backdrop_of(foreign))
        return Loaded(foreign, choices, foreign.convert(choices))

    return wait_for(parent, "Reading the map…", path.name, read)
