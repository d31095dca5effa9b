"""Where a value came from, shown beside it, with the ways to confirm or revert it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from app.library.librarian import Librarian
from app.roster.team.popups import popup
from core.content.cards import Origin
from core.content.catalogue import Key
from core.library.cells import to_text
from core.library.fields import CardField, Sort
from core.library.library import Library
from core.library.placeholders import printed_values
from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.widgets.actions import Action
from editor.widgets.dialogs import reporting
from editor.widgets.labels import literal, tooltip

LOOKS = {
    Origin.PLACEHOLDER: ("Placeholder", "asterisk", "warning"),
    Origin.RULEBOOK: ("Rulebook", "book-open-variant", "muted"),
    Origin.PUBLIC: ("Public", "earth", "muted"),
    Origin.OWNER: ("Yours", "check", "good"),
}
"""Its word, its glyph and the name of its colour."""
_WORDLESS = Sort.ABILITIES, Sort.OTHER, Sort.PICTURE
_WIDTH, _LONGEST_VALUE = 110, 40


def origin_of(library: Library, key: Key, field: CardField) -> Origin | None:
    """None for a value that the card has no use for, or that is only a matter of taste, until it is changed."""
    record = library[key]
    has_one = field in printed_values(record) or library.beneath(key, field.name) is not None
    return record.origin(field.name) if has_one else None


def provenance(library: Library, key: Key, field: CardField) -> str:
    record, giver = library[key], library.giver(key, field.name)
    stories = {
        Origin.PLACEHOLDER: "Invented so that the game plays. It is not an official value.",
        Origin.RULEBOOK: "From the rulebook.",
        Origin.PUBLIC: f"From a public source: {record.sources.get(field.name, '').removesuffix('.')}.",
        Origin.OWNER: "Typed in by an owner.",
    }
    return stories[record.origin(field.name)] + (f" It is in the pack “{giver.title}”." if giver else "")


class OriginButton(QToolButton):
    def __init__(self, librarian: Librarian, field: CardField) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._librarian, self._field = librarian, field
        self._key: Key | None = None
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName(f"Origin of {field.label.lower()}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.clicked.connect(self.open)

    def show_for(self, key: Key) -> None:
        self._key, library = key, self._librarian.library
        origin = origin_of(library, key, self._field)
        self.setHidden(origin is None)
        if origin:
            word, glyph, colour = LOOKS[origin]
            giver = library.giver(key, self._field.name)
            self.setText("Pack" if origin is Origin.OWNER and giver and giver.id != library.owners else word)
            self.setIcon(icon(glyph, getattr(current_colours(), colour)))
            self.setToolTip(tooltip(provenance(library, key, self._field)))

    def open(self) -> None:
        if self.isHidden():
            return
        key, field, library = self._key, self._field, self._librarian.library
        assert key
        with popup(self) as menu:
            confirm = Action(menu, "This matches my card", lambda: self._do("Confirm", key), icon="check")
            confirm.disable_because("" if library[key].invented(field.name) else "It is no placeholder.")
            revert = Action(menu, "Revert", lambda: self._do("Revert", key), icon="restore")
            if (under := library.beneath(key, field.name)) and field.sort not in _WORDLESS:
                words = to_text(field, field.of(under), library.cards)[:_LONGEST_VALUE] or "nothing"
                revert.setText(literal(f"Revert to {words} ({LOOKS[under.origin(field.name)][0].lower()})"))
            revert.disable_because("" if under else "There is no other value beneath it.")
            menu.addActions([confirm, revert])

    def _do(self, verb: str, key: Key) -> None:
        name = self._field.name

        def edit(library: Library) -> Library:
            return library.confirmed(key, [name]) if verb == "Confirm" else library.reverted([(key, name)])

        with reporting(self, "That cannot be done"):
            self._librarian.do(f"{verb} {self._field.label.lower()}", edit)
