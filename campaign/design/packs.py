"""The custom packs that a design's missions list. A campaign has one set of cards, so they are all in force at once."""

from collections.abc import Iterable
from pathlib import Path

from campaign.design.model import Chapter, Design
from core.mission.packs import Wanted, with_packs
from core.play.ruleset import Ruleset


def wanted_by_chapters(chapters: Iterable[Chapter], folder: Path | None) -> Wanted:
    """Each is sought beside its mission's own file, and then in `folder`, to which their sources are relative."""
    wanted: dict[str, list[Path]] = {}
    for chapter in chapters:
        source = (folder or Path()) / chapter.source
        beside = [source.parent] if chapter.source and (folder or source.is_absolute()) else []
        for pack in chapter.mission.packs:
            wanted.setdefault(pack, []).extend(beside)
    return {pack: [*places, folder] if folder else places for pack, places in wanted.items()}


def with_packs_of(design: Design, rules: Ruleset, path: Path | None) -> Ruleset:
    """`path` is the design's file, if it has one."""
    return with_packs(rules, wanted_by_chapters(design.chapters, path.parent if path else None))
