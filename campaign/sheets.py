"""The roster and the ledger as CSV, for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from campaign.format import refuse_to_overwrite_a_campaign
from campaign.ledger import undone
from campaign.roster import Item, Roster
from campaign.store import Overview
from core.files.spreadsheets import csv_bytes
from core.files.writing import write_atomically

Row = Sequence[str | int]


def export_ledger(overview: Overview, path: Path, team: int | None = None) -> None:
    """By default, every team's."""
    rows: list[Row] = [("team", "entry", "time", "kind", "text", "amount", "balance", "override", "reverses", "undone")]
    for roster in _rosters(overview, team):
        reversed_ids = undone(overview.ledgers[roster.id])
        for e in overview.ledgers[roster.id]:
            what = e.id, f"{e.time.astimezone():%Y-%m-%d %H:%M:%S}", e.kind, e.text, e.amount, e.balance, e.override
            rows.append((roster.name, *what, e.reverses or "", "yes" if e.id in reversed_ids else ""))
    _write(path, rows)


def export_roster(overview: Overview, path: Path, team: int | None = None) -> None:
    """A row for each member, each item and each of the stores."""
    rows: list[Row] = [("team", "kind", "name", "card", "carried by", "paid", "sells for", "player", "health", "notes")]
    for roster in _rosters(overview, team):
        for member in roster.members:
            card = roster.cards[member.card]
            personal = member.player, ", ".join(member.fitness.ailments), member.notes
            rows.append((roster.name, card.kind, member.name, card.name, "", member.paid, member.value, *personal))
            rows += _items(roster, member.equipment, member.name)
        rows += _items(roster, roster.armoury, "")
        rows += ((roster.name, "stores", fact.label, *[""] * 6, fact.value) for fact in roster.standing)
    _write(path, rows)


def _rosters(overview: Overview, team: int | None) -> list[Roster]:
    return [roster for roster in overview.rosters.values() if team in (None, roster.id)]


def _items(roster: Roster, items: Iterable[Item], carrier: str) -> Iterator[Row]:
    for item in items:
        card = roster.cards[item.card]
        yield roster.name, card.kind, card.name, card.name, carrier, item.paid, item.value, "", "", ""


def _write(path: Path, rows: Iterable[Row]) -> None:
    refuse_to_overwrite_a_campaign(path)
    write_atomically(path, csv_bytes(rows))
