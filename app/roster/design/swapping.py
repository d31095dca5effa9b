"""Swapping a tile in every mission of a design."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QWidget

import resources
from app.roster.design.draft import DesignDraft
from campaign.design.model import Chapter
from core.files.errors import BreachplanError
from core.files.reading import read_bytes
from core.files.writing import write_atomically
from core.mission.file import MISSION_FORMAT, read_mission, write_mission
from core.mission.model import Mission
from core.mission.packs import listing_its_packs
from core.script.wording import counted, listed
from editor.edits.swapping import swapped
from editor.swapping.dialog import SwapDialog
from editor.swapping.targets import targets

_FILES_TOO = "A mission’s own file is changed at once, and Undo changes it back."


def swap_in_design(parent: QWidget, draft: DesignDraft) -> str:
    """One step of its history. Returns what to tell the user, if anything was done.

    A design follows its missions' files, so it would lose a swap that they lacked. One that cannot have it is let go.
    """
    draft.take_up_missions()
    rules, chapters = draft.rules, list(draft.design.chapters)
    missions = [chapter.mission for chapter in chapters]
    note = _FILES_TOO if any(each.source for each in chapters) else ""
    dialog = SwapDialog(parent, missions, rules, list(targets(missions, rules.cards)), note)
    if not dialog.agreed():
        return ""
    target, swap = dialog.target, dialog.swap

    def swap_in(mission: Mission) -> Mission:
        return listing_its_packs(swapped(mission, target.places(mission), swap, rules).mission, rules)

    rewrites: dict[Path, _Rewrite] = {}
    loose = []
    for place, change, _ in dialog.outcomes:
        chapter = chapters[place]
        chapters[place] = chapter.but(mission=listing_its_packs(change.mission, rules))
        path = Path(chapter.source)
        if chapter.source and path not in rewrites:
            if rewrite := _rewritten(chapter, swap_in):
                rewrites[path] = rewrite
            else:
                chapters[place] = chapters[place].but(source="")
                loose.append(f"“{chapter.title}”")
    draft.history.beginMacro("Swap a tile")
    draft.history.push(_Rewriting(rewrites))
    draft.change("Swap a tile", draft.design.but(chapters=chapters), draft.selected)
    draft.history.endMacro()
    tiles = sum(len(outcome.change.selection) for outcome in dialog.outcomes)
    news = f"Swapped {counted(tiles, 'tile')} in {counted(len(dialog.outcomes), 'mission')}."
    return news + (f" The design keeps its own copy of {listed(loose)}, and no longer follows a file." if loose else "")


class _Rewrite(NamedTuple):
    before: bytes
    after: bytes


def _rewritten(chapter: Chapter, change: Callable[[Mission], Mission]) -> _Rewrite | None:
    """Its file keeps its playtest notes. None if that is shipped, holds something else, or cannot be written."""
    path = Path(chapter.source)
    with suppress(BreachplanError, ValueError):
        before, mission = _content(path), read_mission(path)
        if resources.MISSIONS not in path.parents and mission.but(notes=()) == chapter.mission:
            return _Rewrite(before, write_mission(change(mission), path))
    return None


def _content(path: Path) -> bytes:
    return read_bytes(path, MISSION_FORMAT.max_megabytes)


class _Rewriting(QUndoCommand):
    """A file that has been changed since is left alone, and the design takes it up as it would any other change."""

    def __init__(self, rewrites: Mapping[Path, _Rewrite]) -> None:
        super().__init__()
        self._rewrites = rewrites

    def redo(self) -> None:
        for path, (before, after) in self._rewrites.items():
            _replace(path, before, after)

    def undo(self) -> None:
        for path, (before, after) in self._rewrites.items():
            _replace(path, after, before)


def _replace(path: Path, expected: bytes, new: bytes) -> None:
    with suppress(BreachplanError):
        if _content(path) == expected:
            write_atomically(path, new)
