"""House rules, optional decks and card packs. Their fields are made from what the ruleset says of its options."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.files.errors import BreachplanError
from core.mission.packs import find_pack, installed_packs, read_custom_pack
from core.mission.rules import MissionRules
from core.script.wording import sentence_case
from editor.document import Document
from editor.edits.whole import with_option, with_pack, without_option
from editor.panels.binding import Binding
from editor.panels.folds import Caption
from editor.panels.form import Form, row
from editor.widgets.buttons import icon_button
from editor.widgets.labels import Label, muted


@dataclass(frozen=True)
class _Option:
    name: str
    title: str
    meaning: str
    schema: Mapping[str, Any]
    is_deck: bool
    """Whether it brings into play the deck that it is named after."""


class OptionsSections:
    def __init__(self, document: Document) -> None:
        self._document = document

    def rules_caption(self) -> Caption:
        changed = self._changed(decks=False)
        return Caption("tune", "House rules", f"{changed} changed" if changed else "By the book", bool(self.faulty()))

    @property
    def decks_title(self) -> str:
        return "Decks and packs" if any(option.is_deck for option in _options(self._document.ruleset)) else "Card packs"

    def decks_caption(self) -> Caption:
        mission = self._document.mission
        chosen = self._changed(decks=True) + len(mission.packs)
        missing = bool(self.missing_packs())
        return Caption("cards-outline", self.decks_title, f"{chosen} chosen" if chosen else "None", missing)

    def faulty(self) -> list[tuple[str, str]]:
        """Each option in the file that the ruleset cannot use, and why."""
        given, options = self._document.mission.options, self._document.ruleset.options
        return [(name, fault) for name, value in given.items() for fault in options.faults({name: value})]

    def missing_packs(self) -> list[str]:
        return [pack for pack in self._document.mission.packs if pack not in self._document.ruleset.cards.packs]

    def build_rules(self, form: Form) -> None:
        form.nest(self.faulty, self._build_faults, shown=lambda: bool(self.faulty()))
        self.add_options(form, decks=False)

    def build_decks(self, form: Form) -> None:
        document = self._document
        self.add_options(form, decks=True)
        form.add_section("Card packs that it needs")
        folders = [document.path.parent] if document.path else []
        installed = [pack for pack in installed_packs(folders) if self._may_suit(find_pack(pack, folders))]
        for pack in dict.fromkeys((*document.ruleset.shipped.cards.packs, *installed, *document.mission.packs)):
            fault = " (cannot be read)" if pack in installed else " (not installed)"
            title = sentence_case(pack.replace("-", " ")) + fault * (pack in self.missing_packs())
            form.rows.addRow(form.tick(title, self._pack(pack)))

    def _may_suit(self, pack: Path | None) -> bool:
        """Unless it is known to be for another game."""
        with suppress(BreachplanError):
            return pack is None or read_custom_pack(pack).contents.ruleset in (None, self._document.ruleset.id)
        return True

    def _build_faults(self, form: Form) -> None:
        for name, fault in self.faulty():
            words = Label(fault, "warning")
            words.setMinimumWidth(1)
            form.rows.addRow(row(words, icon_button(f"Remove “{name}”", "close", partial(self._remove, name))))

    def add_options(self, form: Form, *, decks: bool) -> None:
        form.rows.setVerticalSpacing(9)
        for option in _options(self._document.ruleset):
            if option.is_deck == decks:
                meaning = muted(option.meaning)
                meaning.setIndent(24)
                pair = QVBoxLayout()
                pair.setSpacing(1)
                if option.schema.get("type") == "boolean":
                    pair.addWidget(form.tick(option.title, self._option(option.name)))
                else:
                    title = Label(option.title)
                    title.setIndent(24)
                    pair.addLayout(row(title, self._field(form, option)))
                pair.addWidget(meaning)
                form.rows.addRow(pair)

    def _field(self, form: Form, option: _Option) -> QWidget:
        binding, schema = self._option(option.name), option.schema
        if "enum" in schema:
            choices = [(sentence_case(str(value).replace("-", " ")), value) for value in schema["enum"]]
            return form.choice(option.title, binding, lambda: choices)
        if schema.get("type") == "integer":
            return form.number(option.title, binding, schema.get("minimum", -999), schema.get("maximum", 999))
        return form.line(option.title, binding)

    def _option(self, name: str) -> Binding:
        document = self._document

        def read() -> object:
            given = {key: value for key, value in document.mission.options.items() if key.replace("_", "-") == name}
            return document.ruleset.options.of(given).model_dump(by_alias=True)[name]

        return Binding(read, lambda value: with_option(document.mission, document.ruleset, name, value))

    def _pack(self, pack: str) -> Binding:
        document = self._document
        return Binding(lambda: pack in document.mission.packs, lambda on: with_pack(document.mission, pack, on))

    def _changed(self, *, decks: bool) -> int:
        rules, given = self._document.ruleset, self._document.mission.options
        if not given:
            return 0
        changed = rules.options.of(given).model_dump(by_alias=True, exclude_defaults=True)
        return sum(option.name in changed for option in _options(rules) if option.is_deck == decks)

    def _remove(self, name: str) -> None:
        self._document.change("Remove house rule", without_option(self._document.mission, name))


@lru_cache(maxsize=4)
def _options(rules: MissionRules) -> list[_Option]:
    meanings, schemas = rules.options.plain_meanings(), rules.options.model_json_schema()["properties"]
    options, titles = [], rules.options.titles()
    for name, meaning in meanings.items():
        deck = rules.cards.decks.get(name) or rules.cards.decks.get(name.removesuffix("s"))
        title = deck.name if deck else titles[name]
        options.append(_Option(name, title, meaning, schemas[name], deck is not None))
    return options
