"""The page on which packs are made, ordered, switched on and off, and passed to others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.library.librarian import Librarian
from app.library.page import Page
from app.roster.dialogs import ask_name
from app.roster.listing import Cell, Column, Listing
from app.roster.results.lines import prose, stack
from app.shell.workspace import Menus
from core.content.catalogue import Key
from core.content.custom import CustomPack
from core.content.pack import PACK_FORMAT
from core.library import arranging
from core.library.library import Library
from core.mission.packs import read_custom_pack
from core.script.wording import counted, listed
from editor.widgets import dialogs
from editor.widgets.actions import Action, action_button

_COLUMNS = Column("Pack", 300), Column("For every mission", 170), Column("Holds"), Column("File", 280)
_ADVICE = (
    "A pack lies over those beneath it, value by value, and all lie over the cards that come with Breachplan. "
    "One that is off is still used by any mission that lists it, over all the others."
)
_FILTER = f"Card packs (*{PACK_FORMAT.suffix});;All files (*)"


class PacksPage(Page):
    title = "Packs"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._chosen = self.library.owners
        self.listing = Listing("Packs", _COLUMNS, self._worded)
        self._switch = Action(self, "Switch off", self._toggle, icon="power")
        self._up = Action(self, "Move up", partial(self._move, 1), "Ctrl+Up", icon="arrow-up")
        self._down = Action(self, "Move down", partial(self._move, -1), "Ctrl+Down", icon="arrow-down")
        self._delete = Action(self, "Delete", self._remove, icon="delete-outline")
        self._commands = [
            Action(self, "New pack…", self._add, "Ctrl+Shift+N", icon="plus"),
            Action(self, "Import…", self._choose_file, icon="import"),
            None,
            self._switch,
            self._up,
            self._down,
            Action(self, "Rename…", self._rename, "F2", icon="pencil-outline"),
            Action(self, "Duplicate…", self._duplicate, "Ctrl+D", icon="content-duplicate"),
            Action(self, "Export…", self._export, icon="export"),
            self._delete,
        ]
        buttons = stack(*(_button(each, each is self._commands[0]) if each else prose("") for each in self._commands))
        buttons.setFixedWidth(150)
        column, row, side = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        column.setContentsMargins(24, 18, 24, 14)
        column.setSpacing(10)
        column.addWidget(prose("The topmost has the last word", "heading"))
        column.addWidget(prose(_ADVICE, "muted"))
        column.addLayout(row, 1)
        row.addWidget(self.listing, 1)
        row.addLayout(side)
        side.addWidget(buttons)
        side.addStretch()
        self.listing.chosen.connect(self._follow_choice)
        self.listing.opened.connect(self._switch.trigger)

    def menus(self) -> Menus:
        return {"Pack": self._commands}

    def refresh(self) -> None:
        self.listing.show_rows(self.library.packs[::-1])
        if not self.listing.choose(lambda pack: pack.id == self._chosen):
            self.listing.choose(lambda pack: True)

    def import_file(self, path: Path) -> None:
        """Raises `BreachplanError`."""
        pack = read_custom_pack(path)
        before = self.library.packs
        self.librarian.do(f"Import {pack.title}", lambda library: arranging.with_imported(library, pack))
        self._chosen = next(each.id for each in self.library.packs if each not in before)
        replaced = ", in place of the copy that you had" if len(before) == len(self.library.packs) else ""
        hidden = [self.library[key].name for key in pack.keys if self._is_hidden(key)]
        clashes = f" A pack above it has its own {listed(hidden)}." if hidden else ""
        self.librarian.said.emit(f"Imported “{pack.title}”{replaced}.{clashes}")
        self.refresh()

    @property
    def _pack(self) -> CustomPack:
        return self.library.pack(self._chosen)

    def _is_hidden(self, key: Key) -> bool:
        entry = self._pack.entry(key)
        return bool(entry and entry.stands_alone) and self.library.maker(key) not in (None, self._pack)

    def _worded(self, pack: CustomPack) -> list[Cell]:
        library, is_on = self.library, pack.id not in self.library.off
        changed = sum(library.shipped.cards.record(key) is not None for key in pack.keys)
        holds = [counted(n, noun) for n, noun in ((len(pack.keys) - changed, "addition"), (changed, "correction")) if n]
        return [
            Cell(pack.title, "text" if is_on else "muted", "pencil" if pack.id == library.target else "cards-outline"),
            Cell("On", "good", "check") if is_on else Cell("Off", "muted", "minus"),
            Cell(listed(holds) or "Nothing yet", "muted"),
            Cell(Path(pack.source).name, "muted", tip=pack.source),
        ]

    def _follow_choice(self) -> None:
        assert self.listing.current
        self._chosen, library = self.listing.current.id, self.library
        self._switch.setText("Switch on" if self._chosen in library.off else "Switch off")
        self._switch.disable_because("Edits go to it, so it stays on." if self._chosen == library.target else "")
        self._up.disable_because("It is at the top." if self._pack is library.packs[-1] else "")
        self._down.disable_because("It is at the bottom." if self._pack is library.packs[0] else "")
        self._delete.disable_because("Your own pack cannot be deleted." if self._chosen == library.owners else "")

    def _do(self, step: str, edit: Callable[[Library], Library]) -> None:
        with dialogs.reporting(self, "The packs would not fit together"):
            self.librarian.do(step, edit)

    def _toggle(self) -> None:
        on = self._chosen in self.library.off
        self._do(
            f"Switch {'on' if on else 'off'} {self._pack.title}", lambda it: arranging.switched(it, self._chosen, on)
        )

    def _move(self, places: int) -> None:
        self._do(f"Move {self._pack.title}", lambda library: arranging.moved(library, self._chosen, places))

    def _add(self) -> None:
        if title := ask_name(self, "New pack", "Your edits will go to it, so that you can pass them on.", "Add"):
            self._chosen = new = arranging.new_pack_id(self.library, title)
            pack = arranging.empty_pack(new, title, self.library.shipped.id)
            self._do(f"Add {title}", lambda library: arranging.aimed_at(arranging.with_new(library, pack, new), new))

    def _rename(self) -> None:
        pack = self._pack
        if title := ask_name(self, "Rename the pack", "Its file keeps its name.", "Rename", pack.title):
            self._do(f"Rename {pack.title}", lambda library: library.with_pack(pack.but(title=title)))

    def _duplicate(self) -> None:
        pack = self._pack
        if title := ask_name(
            self, "Duplicate the pack", "The copy starts switched off.", "Duplicate", f"{pack.title} 2"
        ):
            self._chosen = new = arranging.new_pack_id(self.library, title)
            self._do(f"Duplicate {pack.title}", lambda it: arranging.with_new(it, pack.but(title=title), new, on=False))

    def _remove(self) -> None:
        pack = self._pack
        users = [f"•  {name}" for name, mission in self.librarian.missions() if pack.id in mission.packs]
        question = "\n".join([*users, "", "They will open, and say that it is missing."])
        if (
            not users
            or dialogs.Message(self, f"Missions need “{pack.title}”", question, "Cancel", "Delete").ask() == "Delete"
        ):
            self._do(f"Delete {pack.title}", lambda library: arranging.removed(library, pack.id))

    def _choose_file(self) -> None:
        if path := dialogs.choose_file_to_open(self, "Import a pack", _FILTER, self.librarian.usual_folder()):
            self.librarian.import_requested.emit(path)

    def _export(self) -> None:
        suggestion = self.librarian.usual_folder() / Path(self._pack.source).name
        if path := dialogs.choose_file_to_save(self, "Export the pack", suggestion, "Card packs", PACK_FORMAT.suffix):
            with dialogs.reporting(self, "The pack could not be exported"):
                PACK_FORMAT.write(path, self._pack.saved())
                self.librarian.said.emit(f"Exported the pack to {path}")


def _button(action: Action, primary: bool) -> QWidget:
    button = action_button(action, primary=primary)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
