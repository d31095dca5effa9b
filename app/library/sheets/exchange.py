"""What the Cards page asks of spreadsheets."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian


def export_sheet(parent: QWidget, librarian: Librarian, kind: str) -> None:
    """Asks where."""


def import_sheet(parent: QWidget, librarian: Librarian, kind: str | None, path: Path | None = None) -> None:
    """Asks which, unless it is told, and shows what would change."""


def import_pasted(parent: QWidget, librarian: Librarian, kind: str, rows: Sequence[Sequence[str]]) -> bool:
    """The same for cells from the clipboard. Returns False, having done nothing, if they have no header."""
    return False
