"""What the Cards page asks of spreadsheets."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from app.library.librarian import Librarian
from app.library.sheets.preview import Preview
from app.shell.waiting import wait_for
from core.files.errors import RefusedError, UnreadableError
from core.files.spreadsheets import Sheet
from core.library.sheets.exporting import export_cards
from core.library.sheets.tables import Table, read_tables, table_in
from core.play.ruleset import Ruleset
from core.rules.registry import RULESETS
from core.script.wording import counted
from editor.widgets.dialogs import choose_file_to_open, if_replaceable, reporting

_FORMATS = {"Excel or LibreOffice (*.xlsx)": ".xlsx", "CSV (*.csv)": ".csv"}
_READABLE = "Spreadsheets (*.xlsx *.csv *.tsv *.txt);;All files (*)"


def export_sheet(parent: QWidget, librarian: Librarian, kind: str) -> None:
    """Asks where."""
    rules = librarian.library.rules
    if path := _ask_where(parent, librarian.usual_folder() / f"{kind}-cards"):
        with reporting(parent, "The cards could not be exported"):
            count = wait_for(parent, "Writing the sheet…", path.name, lambda: export_cards(rules, kind, path))
            if count is not None:
                librarian.said.emit(f"Exported {counted(count, 'card')} to {path}")


def import_sheet(parent: QWidget, librarian: Librarian, kind: str | None, path: Path | None = None) -> None:
    """Asks which, unless it is told, and shows what would change."""
    rules = librarian.library.rules
    if path := path or choose_file_to_open(parent, "Import a spreadsheet", _READABLE, librarian.usual_folder()):
        with reporting(parent, f"“{path.name}” could not be imported"):
            _offer(parent, librarian, kind, path.name, partial(_read, path, rules))


def import_pasted(parent: QWidget, librarian: Librarian, kind: str, rows: Sequence[Sequence[str]]) -> bool:
    """The same for cells from the clipboard. Returns False, having done nothing, if they have no header."""
    kinds, table = librarian.library.rules.card_kinds, None
    with suppress(UnreadableError):
        table = table_in(Sheet.of(rows, "The clipboard"), kinds)
    if table is None or not table.rows or len(table.columns(kinds[kind])) < 2:
        return False
    with reporting(parent, "The cells could not be pasted"):
        _offer(parent, librarian, kind, "", lambda _: [table])
    return True


def _read(path: Path, rules: Ruleset, encoding: str) -> list[Table]:
    tables = read_tables(path, rules.card_kinds, encoding)
    if game := tables[0].other_game(rules, RULESETS.values()):
        raise RefusedError(f"These cards are for {game.title}, not {rules.title}. Choose that game, and try again.")
    return tables


def _offer(
    parent: QWidget, librarian: Librarian, kind: str | None, name: str, read: Callable[[str], list[Table]]
) -> None:
    librarian.catch_up()
    preview = Preview(parent, before := librarian.library, name, read)
    try:
        outcome = preview.outcome if preview.start(kind) and preview.ask() else None
    finally:
        preview.deleteLater()
    if outcome:
        librarian.catch_up()
        if librarian.library is not before:
            raise RefusedError("Another program changed your packs meanwhile, so nothing was done. Try again.")
        librarian.do(f"Import {name}" if name else "Paste", lambda _: outcome.library)
        librarian.said.emit(f"{outcome.summary}.")


def _ask_where(parent: QWidget, suggestion: Path) -> Path | None:
    name, chosen = QFileDialog.getSaveFileName(parent, "Export as a spreadsheet", str(suggestion), ";;".join(_FORMATS))
    if not name or Path(name).suffix.lower() in _FORMATS.values():
        return Path(name) if name else None
    return if_replaceable(parent, Path(name + _FORMATS.get(chosen, ".xlsx")))
