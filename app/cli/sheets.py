"""The parts of `breachplan cards import`: which table, where it goes, and what is said of it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.content.cards import LEGEND, MARK
from core.content.custom import CustomPack
from core.content.pack import PACK_FORMAT
from core.files.errors import BreachplanError, RefusedError, UnreadableError, first_few
from core.files.places import same_file
from core.library.cells import folded
from core.library.library import Library
from core.library.sheets.importing import Outcome, imported
from core.library.sheets.tables import Table, read_tables, table_for
from core.library.sheets.telling import glance, one_line, remarks, worded
from core.library.storage import Storage, path_of
from core.mission.packs import read_custom_pack
from core.play.ruleset import Ruleset
from core.rules.registry import RULESETS
from core.script.wording import listed

_FAULTS_SHOWN = 20


class Destination:
    """The user's library, or one pack's file laid over the cards in force."""

    def __init__(self, rules: Ruleset, out: Path | None) -> None:
        self._out, self._storage = out, Storage(rules.shipped)
        self.library = _aimed_at(out, rules) if out else self._storage.read()
        self.path = out or path_of(self.library.target)

    def check(self, after: Library) -> None:
        """A value that a higher pack gives could not be changed from this one."""
        for old, new in zip(self.library.packs, after.packs, strict=True):
            if self._out and new is not old and new.id != after.target:
                raise RefusedError(f"{self._out}: the pack “{new.title}” lies over it, and would hide the changes.")

    def write(self, after: Library) -> None:
        if self._out is None and after is not self.library:
            self._storage.write(after)
        elif self._out and (after is not self.library or not self._out.exists()):
            PACK_FORMAT.write(self._out, after.pack(after.target).saved())


def chosen_table(path: Path, rules: Ruleset, kind: str, tab: str, encoding: str) -> Table:
    tables = read_tables(path, rules.card_kinds, encoding)
    if not (named := [table for table in tables if folded(tab) in ("", folded(table.sheet.tab))]):
        tabs = listed([f"“{table.sheet.tab}”" for table in tables if table.sheet.tab], "or")
        raise BreachplanError(f"{path}: no tab “{tab}” has cards on it.{f' Choose {tabs}.' * bool(tabs)}")
    table = table_for(named, kind, rules, path)
    if game := table.other_game(rules, RULESETS.values()):
        raise BreachplanError(f"{path}: these cards are for {game.title}, not {rules.title}. Give --ruleset {game.id}.")
    return table


def without_faults(library: Library, kind: str, table: Table, path: Path) -> Outcome:
    outcome = imported(library, kind, table)
    if faults := outcome.faults:
        lines = first_few([f"{path}: {one_line(str(fault))}" for fault in faults], _FAULTS_SHOWN)
        raise UnreadableError("\n".join([*lines, "Nothing was changed."]))
    return outcome


def report(table: Table, outcome: Outcome, destination: Destination, *, dry_run: bool) -> Iterator[str]:
    before, after, lines = destination.library.cards, outcome.library.cards, []
    for change in outcome.changes:
        field, old, new = change
        told = f"{worded(field, old, before)} → {worded(field, new, after)}"
        lines.append(f"{one_line(old.name)}, {field.label.lower()}: {told}{' (confirmed)' * change.only_confirms}")
    lines += [f"New: {one_line(card.name)} ({card.id}): {glance(card)}" for card in outcome.added]
    yield from lines
    yield from [LEGEND] * any(MARK in line for line in lines)
    yield from map(one_line, remarks(table, outcome))
    yield from ["If that is wrong, give --encoding."] * bool(table.sheet.guessed_encoding)
    if not outcome.summary:
        yield "Nothing differs from the cards in force."
    elif dry_run:
        yield f"{outcome.summary}, were it not a dry run."
    else:
        yield f"{outcome.summary}, in {destination.path}."


def as_json(table: Table, outcome: Outcome, path: Path) -> dict[str, Any]:
    changed = [
        {"id": each.old.id, "field": each.field.name, "old": each.values[0], "new": each.values[1]}
        for each in outcome.changes
    ]
    added = [{"id": card.id, "name": card.name} for card in outcome.added]
    return {"file": str(path), "changed": changed, "added": added, "notes": list(remarks(table, outcome))}


def _aimed_at(out: Path, rules: Ruleset) -> Library:
    if not out.name.endswith(PACK_FORMAT.suffix):
        raise BreachplanError(f"{out}: a pack’s name should end in {PACK_FORMAT.suffix}.")
    packs = rules.custom_packs
    if own := next((pack for pack in packs if same_file(Path(pack.source), out)), None):
        return Library(rules.shipped, packs, frozenset(), own.id)
    pack = read_custom_pack(out) if os.path.exists(out) else CustomPack.parse(out.name, {"ruleset": rules.id}, str(out))
    library = Library(rules, (pack,), frozenset(), pack.id)
    _ = library.rules  # One that does not fit the cards in force is refused now, by its file's name.
    return library
