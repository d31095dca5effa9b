"""What each tab is called."""

from collections.abc import Sequence
from pathlib import Path

from core.mission.file import MISSION_FORMAT
from editor.draft import Draft


def tab_names(drafts: Sequence[Draft]) -> list[str]:
    """No two are alike: files of one name are told apart by their folders, and the rest by a number."""
    paths = [draft.path for draft in drafts if draft.path]
    names: list[str] = []
    for draft in drafts:
        name = stem = _file_name(draft.path, paths) if draft.path else draft.title
        number = 1
        while name in names:
            number += 1
            name = f"{stem} ({number})"
        names.append(name)
    return names


def _file_name(path: Path, paths: Sequence[Path]) -> str:
    name = path.name.removesuffix(MISSION_FORMAT.suffix) or path.name
    folders = path.parent.parts
    others = [other.parent.parts for other in paths if other.name == path.name and other != path]
    if not others:
        return name
    depth = 1
    while any(other[-depth:] == folders[-depth:] for other in others):
        depth += 1
    return f"{name} — {Path(*folders[-depth:])}"
