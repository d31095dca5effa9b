"""How far each unfinished interlude has got. It is kept outside the campaign, which changes only once one is kept."""

from contextlib import suppress
from functools import reduce
from pathlib import Path

from campaign.interludes.interlude import Interlude, Terms
from core.files.errors import BreachplanError
from core.files.faults import explaining
from core.files.formats import FileFormat
from core.files.home import home_folder
from core.files.record import Record
from core.files.versions import fingerprint
from core.files.writing import make_folder

_FORMAT = FileFormat("breachplan-interlude", version=1, noun="interlude", suffix=".interlude.json", max_megabytes=1)


class _Bookmark(Record):
    terms: str
    """A fingerprint."""
    typed: bool
    replies: tuple[str, ...]


def mark_place(interlude: Interlude) -> None:
    """Raises `BreachplanError` if it cannot be written."""
    terms = interlude.terms
    make_folder(_path(terms).parent)
    bookmark = _Bookmark(terms=_fingerprint(terms), typed=interlude.typed, replies=interlude.replies)
    _FORMAT.write(_path(terms), bookmark.to_json())


def find_place(terms: Terms) -> Interlude | None:
    """None if it was never begun, or the team has changed since, or the answers no longer fit."""
    path = _path(terms)
    with suppress(BreachplanError):
        with explaining(str(path), contents := _FORMAT.read(path)):
            bookmark = _Bookmark.model_validate(contents)
        if bookmark.terms == _fingerprint(terms):
            return reduce(Interlude.after, bookmark.replies, Interlude(terms, bookmark.typed))
    return None


def forget_place(terms: Terms) -> None:
    with suppress(OSError):
        _path(terms).unlink()


def _path(terms: Terms) -> Path:
    """The seed is that game's and that team's alone."""
    return home_folder() / "interludes" / f"{terms.seed:012x}{_FORMAT.suffix}"


def _fingerprint(terms: Terms) -> str:
    return fingerprint(repr((terms.settings, terms.camp, terms.aftermath.own)).encode())
