"""Which mission a game came from. A game's copy may differ in members, options and starts."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from core.files.errors import BreachplanError
from core.mission.file import MISSION_FORMAT, read_mission
from core.mission.model import Mission
from editor.document import Document
from editor.draft import Draft
from editor.edits.notes import Notes, with_change_to_notes
from editor.notes.panel import name_of_change


class Courier:
    """Carries a game's notes to the draft that the game came from, each change once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._last: tuple[Mission, Draft, Notes] | None = None

    def deliver(self, played: Mission, notes: Notes) -> Draft | None:
        """Returns that draft, if it is open. The notes are one step of its history."""
        document, front = self._document, self._document.draft
        if self._last and self._last[0] is played and self._last[1] in document.drafts:
            _, draft, before = self._last
        elif found := draft_behind(document, played):
            draft, before = found, played.notes
        else:
            return None
        self._last = played, draft, notes
        if notes != before:
            noted = with_change_to_notes(draft.mission, played, before, notes)
            document.bring_to_front(draft)
            document.change(name_of_change(before, notes), noted)
            document.bring_to_front(front)
        return draft


def draft_behind(document: Document, played: Mission) -> Draft | None:
    drafts = sorted(document.drafts, key=lambda draft: draft is not document.draft)
    likeness = {draft: max(_likeness(version, played) for version in draft.versions()) for draft in drafts}
    closest = max(drafts, key=likeness.__getitem__)
    return closest if any(likeness[closest]) else None


def file_behind(paths: Iterable[Path], played: Mission) -> Path | None:
    likeness = {}
    for path in paths:
        if path.name.endswith(MISSION_FORMAT.suffix):
            with suppress(BreachplanError):
                likeness[path] = _likeness(read_mission(path), played)
    return max((path for path in likeness if any(likeness[path])), key=likeness.__getitem__, default=None)


def _likeness(version: Mission, played: Mission) -> tuple[bool, bool, int]:
    """It goes by title and tiles. Edits share the records that they leave alone, so the source has the very same."""
    if (version.ruleset, version.title) != (played.ruleset, played.title):
        return False, False, 0
    ours, theirs = version.board.tiles, played.board.tiles
    equal = ours == theirs
    outlines = {(tile.id, tile.extent) for tile in ours} & {(tile.id, tile.extent) for tile in theirs}
    return equal and all(one is other for one, other in zip(ours, theirs, strict=True)), equal, len(outlines)
