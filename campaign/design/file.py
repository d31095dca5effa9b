"""Reading and writing `*.design.json`. A design holds its missions, so the one file is all there is to share."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from campaign.design.model import Chapter, Design
from campaign.format import DESIGN_FORMAT
from campaign.sources import source_file
from core.files.errors import BreachplanError
from core.files.faults import explaining
from core.mission.file import read_mission
from core.mission.model import Mission


def read_design(path: Path) -> Design:
    return parse_design(DESIGN_FORMAT.read(path), str(path))


def read_refreshed(path: Path) -> Design:
    """With each mission as its own file now has it."""
    design = read_design(path)
    return design.but(chapters=[refreshed(chapter, path.parent) for chapter in design.chapters])


def parse_design(contents: dict[str, Any], source: str) -> Design:
    with explaining(source, contents):
        return Design.model_validate(contents)


def design_contents(design: Design) -> dict[str, Any]:
    return {"ruleset": design.ruleset, **design.to_json()}


def write_design(design: Design, path: Path) -> bytes:
    """Returns what was written."""
    return DESIGN_FORMAT.write(path, design_contents(design))


def refreshed(chapter: Chapter, folder: Path) -> Chapter:
    """With its mission as its file now has it. A shared design may lie beside a stranger's file of the same name."""
    mission, old = in_its_file(chapter, folder), chapter.mission
    if mission is None or mission == old.but(notes=()):
        return chapter
    common = {(tile.at, tile.extent) for tile in mission.board.tiles} & {(t.at, t.extent) for t in old.board.tiles}
    is_a_revision = mission.title == old.title or 2 * len(common) >= len(old.board.tiles)
    return chapter.but(mission=mission) if is_a_revision else chapter


def in_its_file(chapter: Chapter, folder: Path) -> Mission | None:
    """If that can be read, and is for the same game."""
    if path := source_file(chapter.source, folder):
        with suppress(BreachplanError):
            mission = read_mission(path).but(notes=())
            return mission if mission.ruleset == chapter.mission.ruleset else None
    return None
