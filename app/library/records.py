"""What can be done with a whole card, deck or tile, as every page does it."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian
from app.roster.dialogs import ask_name
from app.roster.results.lines import stack
from core.content.catalogue import Key, Part
from core.files.errors import first_few
from core.library.fields import fields_of
from core.library.library import Values
from core.library.placeholders import placeholders
from core.library.uses import uses
from editor.widgets.actions import Action, action_button
from editor.widgets.dialogs import Message, reporting
from editor.widgets.rows import side_by_side

_USES_SHOWN = 12
_ONCE_DELETED = (
    "Decks and default kits will lose it, and a mission will show an error. Campaigns and saved games keep it."
)


def add_record(parent: QWidget, librarian: Librarian, part: Part, values: Values, invented: Sequence[str] = ()) -> None:
    key = librarian.library.new_key(values["name"], part)
    with reporting(parent, "It could not be added"):
        librarian.do(f"Add {values['name']}", lambda library: library.changed({key: values}, {key: invented}))
        librarian.show_requested.emit(key)


def confirm_record(parent: QWidget, librarian: Librarian, key: Key) -> None:
    with reporting(parent, "It could not be confirmed"):
        librarian.do(f"Confirm {librarian.library[key].name}", lambda library: library.confirmed(key))


def quiet_column(actions: Iterable[Action]) -> QWidget:
    buttons = [action_button(action) for action in actions]
    for button in buttons:
        button.setProperty("role", "quiet")
    return stack(*(side_by_side(button, flush_left=True) for button in buttons), spacing=0)


class RecordCommands:
    """They act on whichever record they were last shown."""

    def __init__(self, parent: QWidget, librarian: Librarian, noun: str) -> None:
        self._parent, self._librarian, self._noun = parent, librarian, noun
        self._key = Key("cards", "")
        self.confirm = Action(parent, f"It all matches my {noun}", self._confirm, "Ctrl+Return", icon="check-all")
        self.revert = Action(parent, f"Revert the {noun}", self._revert, icon="restore")
        self.duplicate = Action(parent, "Duplicate…", self._duplicate, "Ctrl+D", icon="content-duplicate")
        self.delete = Action(parent, "Delete", self._delete, icon="delete-outline")
        self.all = [self.confirm, self.revert, self.duplicate, self.delete]

    def show_record(self, key: Key | None) -> None:
        if key is None:
            for action in self.all:
                action.disable_because(f"No {self._noun} is chosen.")
            return
        self._key, library = key, self._librarian.library
        self.confirm.disable_because("" if placeholders(library[key]) else "It has no placeholder.")
        self.revert.disable_because("" if self._changes() else "It has no value of yours over another.")
        self.duplicate.disable_because("")
        is_own = library.maker(key) is not None
        self.delete.disable_because("" if is_own else "It comes with Breachplan. Only your own can be deleted.")

    @property
    def _name(self) -> str:
        return self._librarian.library[self._key].name

    def _changes(self) -> list[tuple[Key, str]]:
        library, key = self._librarian.library, self._key
        return [(key, each.name) for each in fields_of(type(library[key])) if library.beneath(key, each.name)]

    def _confirm(self) -> None:
        confirm_record(self._parent, self._librarian, self._key)

    def _revert(self) -> None:
        with reporting(self._parent, "It could not be reverted"):
            self._librarian.do(f"Revert {self._name}", lambda library: library.reverted(self._changes()))

    def _duplicate(self) -> None:
        key, old, advice = self._key, self._name, "Its placeholders stay placeholders."
        if name := ask_name(self._parent, f"Duplicate “{old}”", advice, "Duplicate", f"{old} 2"):
            new = self._librarian.library.new_key(name, key.part)
            with reporting(self._parent, "It could not be duplicated"):
                self._librarian.do(f"Duplicate {old}", lambda library: library.copied(key, new, name))
                self._librarian.show_requested.emit(new)

    def _delete(self) -> None:
        """It asks only if something uses it."""
        librarian, key, name = self._librarian, self._key, self._name
        if places := uses(key, librarian.library.cards, librarian.missions()):
            message = "\n".join([*first_few([f"•  {place}" for place in places], _USES_SHOWN), "", _ONCE_DELETED])
            if Message(self._parent, f"“{name}” is in use", message, "Cancel", "Delete").ask() != "Delete":
                return
        with reporting(self._parent, "It cannot be deleted yet"):
            librarian.do(f"Delete {name}", lambda library: library.deleted(key))
