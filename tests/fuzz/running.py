"""Every reader by its name, and the running of one case."""

from app.qt import application
from tests.fuzz import arguments, readers, windows
from tests.fuzz.case import Case

READERS = {
    reader.__name__.replace("_", "-"): reader
    for reader in (
        *(readers.mission, readers.pack, readers.extreme_cards, readers.shelf, readers.bundle, readers.save),
        *(readers.design, readers.campaign, readers.campaign_export),
        *(readers.csv, readers.xlsx, readers.pasted_cells, readers.picture),
        *(readers.uvtt, readers.tmx, readers.tmj, readers.one_page_dungeon),
        arguments.command_line,
        *(windows.opened, windows.settings, windows.recovery, windows.clipboard),
    )
}


def run_case(reader, seed, folder):
    """Raises for any fault, and otherwise says whether the damaged input was accepted."""
    application(on_screen=False)
    case = Case(folder, seed)
    with case.watched():
        return bool(reader(case))
