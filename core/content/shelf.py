"""Which of the user's own packs are in force for every mission, and in what order."""

from pathlib import Path

from pydantic import Field

from core.files.faults import explaining
from core.files.formats import FileFormat
from core.files.home import home_folder
from core.files.record import Id, Record

SHELF_FORMAT = FileFormat("breachplan-shelf", version=1, noun="list of packs", suffix=".shelf.json", max_megabytes=1)


class Shelf(Record):
    """One game's."""

    order: tuple[Id, ...] = Field(default=(), max_length=999)
    """Lowest first. A pack that is not listed is off, except the owner's, which is then on top."""
    off: tuple[Id, ...] = ()
    target: Id | None = None
    """The pack that edits go to. By default, the owner's."""

    def in_force(self, ruleset: str) -> list[str]:
        return [pack for pack in dict.fromkeys((*self.order, owners_pack(ruleset))) if pack not in self.off]


def owners_pack(ruleset: str) -> str:
    return f"my-{ruleset}"


def packs_folder() -> Path:
    return home_folder() / "packs"


def shelf_path(ruleset: str) -> Path:
    return packs_folder() / f"{ruleset}{SHELF_FORMAT.suffix}"


def read_shelf(ruleset: str) -> Shelf:
    if not (path := shelf_path(ruleset)).is_file():
        return Shelf()
    contents = SHELF_FORMAT.read(path)
    with explaining(str(path), contents):
        return Shelf.model_validate(contents)
