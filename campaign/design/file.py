"""Reading and writing `*.design.json`. A design holds its missions, so the one file is all there is to share."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from campaign.design.model import Chapter, Design
from campaign.format import DESIGN_FORMAT
from core.files.errors import BreachplanError
from core.files.formats import explaining
from core.mission.file import read_mission


def read_design(path: Path) -> Design:
    return parse_design(DESIGN_FORMAT.read(path), str(path))


def parse_design(contents: dict[str, Any], source: str) -> Design:
    with explaining(source, contents):
        return Design.model_validate(contents)


def design_contents(design: Design) -> dict[str, Any]:
    return {"ruleset": design.ruleset, **design.to_json()}


def write_design(design: Design, path: Path) -> bytes:
    """Returns what was written."""
    return DESIGN_FORMAT.write(path, design_contents(design))


def refreshed(chapter: Chapter, folder: Path) -> Chapter:
    """With its mission as its file now has it, if that can be read and is for the same game."""
    if chapter.source:
        with suppress(BreachplanError, ValueError):
            mission = read_mission(folder / chapter.source).but(notes=())
            if mission.ruleset == chapter.mission.ruleset and mission != chapter.mission.but(notes=()):
                return chapter.but(mission=mission)
    return chapter
