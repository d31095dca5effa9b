"""Making, copying and deleting a card or a deck, as every page does it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian
from app.roster.dialogs import ask_name
from core.content.catalogue import Key, Part
from core.files.errors import first_few
from core.library.library import Values
from core.library.uses import uses
from editor.widgets.dialogs import Message, reporting

_USES_SHOWN = 12


def add_record(
    parent: QWidget, librarian: Librarian, part: Part, values: Values, invented: Sequence[str] = ()
) -> Key | None:
    key = librarian.library.new_key(values["name"], part)
    with reporting(parent, "It could not be added"):
        librarian.do(f"Add {values['name']}", lambda library: library.changed({key: values}, {key: invented}))
        librarian.show_requested.emit(key)
        return key
    return None


def duplicate_record(parent: QWidget, librarian: Librarian, key: Key) -> None:
    old = librarian.library[key].name
    if name := ask_name(parent, f"Duplicate “{old}”", "Its placeholders stay placeholders.", "Duplicate", f"{old} 2"):
        new = librarian.library.new_key(name, key.part)
        with reporting(parent, "It could not be duplicated"):
            librarian.do(f"Duplicate {old}", lambda library: library.copied(key, new, name))
            librarian.show_requested.emit(new)


def why_not_delete(librarian: Librarian, key: Key | None) -> str:
    if key is None:
        return "Nothing is chosen."
    return "" if librarian.library.maker(key) else "It comes with Breachplan. Only your own can be deleted."


def delete_record(parent: QWidget, librarian: Librarian, key: Key) -> None:
    """It asks only if something uses it."""
    name, places = librarian.library[key].name, uses(key, librarian.library.cards, librarian.missions())
    lines = first_few([f"•  {place}" for place in places], _USES_SHOWN)
    after = "Decks and default kits will lose it, and a mission will show an error. Campaigns and saved games keep it."
    if (
        not places
        or Message(parent, f"“{name}” is in use", "\n".join([*lines, "", after]), "Cancel", "Delete").ask() == "Delete"
    ):
        with reporting(parent, "It cannot be deleted yet"):
            librarian.do(f"Delete {name}", lambda library: library.deleted(key))
