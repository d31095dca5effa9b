"""Brings a mission's file, or a recovery copy of it, into the editor."""

from contextlib import suppress
from pathlib import Path

from app.missions import open_mission
from app.shell.drafts.disk import fingerprint_of
from app.shell.recovery.copies import Copy
from core.files.errors import BreachplanError
from editor.document import Document, Edit


def open_draft(document: Document, path: Path) -> None:
    """One that is open already comes to the front."""
    if draft := document.draft_of(path):
        document.bring_to_front(draft)
        return
    # Taken first, so that a change in between is noticed.
    fingerprint = fingerprint_of(path)
    document.load(*open_mission(path), path.absolute(), fingerprint)


def open_copy(document: Document, path: Path) -> None:
    """With no file, so that saving asks for one. A copy that has not been touched serves again."""
    mission, ruleset = open_mission(path)
    if draft := next((each for each in document.drafts if each.is_untouched and each.mission == mission), None):
        document.bring_to_front(draft)
    else:
        document.load(mission, ruleset)


def restore_draft(document: Document, copy: Copy) -> None:
    """Where its file can be read, the work is one step on from that, so that Undo shows what was last saved."""
    mission, ruleset = open_mission(copy.work or copy.folder)
    note = copy.note
    path = note.original
    if path and (rival := document.draft_of(path)) and rival.is_modified:
        path = None
    if path:
        with suppress(BreachplanError):
            open_draft(document, path)
    if not path or document.draft is not document.draft_of(path):
        document.load(mission, ruleset, path)
        document.mark_differing(note.fingerprint)
    elif mission != document.mission:
        document.push(Edit("Restore unsaved work", mission))
        if note.fingerprint != document.draft.fingerprint:
            document.mark_differing(note.fingerprint)
