"""A team's ledger: the only way that its money or property changes. Entries are added, and never altered."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from campaign.database import DamageError
from campaign.tables import ChangeRow, EntryRow, GameRow, ItemRow, MemberRow, Row, SeatRow, TeamRow

_TABLES = {str(table.__tablename__): table for table in (TeamRow, MemberRow, ItemRow, GameRow, SeatRow)}


class Kind(StrEnum):
    FUNDING = "funding"
    ADJUSTMENT = "adjustment"
    HIRE = "hire"
    DISMISSAL = "dismissal"
    PURCHASE = "purchase"
    SALE = "sale"
    MOVE = "move"
    NAMING = "naming"
    TREATMENT = "treatment"
    REST = "rest"
    GAME = "game"
    CORRECTION = "correction"
    INTERLUDE = "interlude"
    RETIREMENT = "retirement"
    REVERSAL = "reversal"


class Entry(NamedTuple):
    id: int
    time: datetime
    kind: str
    text: str
    amount: int
    balance: int
    """After this entry."""
    reverses: int | None
    override: str
    game: int | None


def undone(entries: Sequence[Entry]) -> set[int]:
    """The ids of those that have been reversed."""
    return {entry.reverses for entry in entries if entry.reverses}


class Totals(NamedTuple):
    """The first two, less the third, are the balance."""

    funded: int
    earned: int
    spent: int


def totals(entries: Sequence[Entry]) -> Totals:
    """What was undone never happened, and pay that a correction takes back was never earned."""
    gone, pay = undone(entries), (Kind.GAME, Kind.CORRECTION)
    funded = earned = spent = 0
    for entry in (entry for entry in entries if entry.amount and not entry.reverses and entry.id not in gone):
        if entry.kind == Kind.FUNDING:
            funded += entry.amount
        elif entry.amount > 0 or entry.kind in pay:
            earned += entry.amount
        else:
            spent -= entry.amount
    return Totals(funded, earned, spent)


def now() -> datetime:
    """As the tables hold it."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


def stands() -> ColumnElement[bool]:
    """Of an entry: it has not been undone."""
    return col(EntryRow.id).not_in(select(EntryRow.reverses).where(col(EntryRow.reverses).is_not(None)))


class Posting:
    """An entry being written."""

    def __init__(self, session: Session, entry: EntryRow) -> None:
        self._session, self.entry = session, entry
        session.add(entry)
        session.flush()

    def change(self, row: Row, **values: Any) -> None:
        """Sets values on a row, new or old, and records what they were."""
        self._session.add(row)
        self._session.flush()
        for column, value in values.items():
            if (before := getattr(row, column)) != value:
                place: dict[str, Any] = {"table_name": row.__tablename__, "row_id": row.id, "column_name": column}
                self._session.add(ChangeRow(entry_id=self.entry.id, before=before, after=value, **place))
                setattr(row, column, value)


class Ledger:
    def __init__(self, session: Session, team_id: int) -> None:
        self._session, self._team_id = session, team_id
        self._ours = col(EntryRow.team_id) == team_id

    def post(self, kind: Kind, text: str, amount: int = 0, **rest: Any) -> Posting:
        """`rest` are further columns of the entry."""
        entry = EntryRow(team_id=self._team_id, time=now(), kind=kind.value, text=text, amount=amount, **rest)
        return Posting(self._session, entry)

    def balance(self) -> int:
        return self._session.exec(select(func.sum(EntryRow.amount)).where(self._ours)).one() or 0

    def entries(self, after: Entry | None = None) -> list[Entry]:
        """Read without the ORM, which takes ten times as long over a year's entries."""
        balance, entries = after.balance if after else 0, []
        rows = self._session.connection().exec_driver_sql(
            "SELECT id, time, kind, text, amount, reverses, override, game_id FROM entry "
            "WHERE team_id = ? AND id > ? ORDER BY id",
            (self._team_id, after.id if after else 0),
        )
        for entry_id, time, kind, text, amount, *rest in rows.all():
            balance += amount
            entries.append(Entry(entry_id, datetime.fromisoformat(f"{time}Z"), kind, text, amount, balance, *rest))
        return entries

    def added_since(self, known: Sequence[Entry], balance: int) -> list[Entry] | None:
        """None if `known` is not how the ledger begins, as after a backup has been restored."""
        tail = self.entries(known[-2] if len(known) > 1 else None)
        return tail[1:] if known and tail[:1] == [known[-1]] and tail[-1].balance == balance else None

    def last_game(self) -> int:
        """The id of the entry of the latest that counts, or 0."""
        counting = select(func.max(SeatRow.entry_id)).join(GameRow, col(GameRow.id) == SeatRow.game_id)
        return self._session.exec(counting.where(SeatRow.team_id == self._team_id, GameRow.counts)).one() or 0

    def next_to_undo(self) -> EntryRow | None:
        """The newest entry that still stands. Undoing in this order only ever returns to a state that was legal."""
        return self._newest(self._ours & col(EntryRow.kind).not_in([Kind.FUNDING, Kind.REVERSAL]))

    def why_not_undo(self, entry: EntryRow | None) -> str:
        """A result concerns every team in it, and every game after it."""
        if entry is None:
            return "There is nothing to undo."
        if entry.game_id is None or entry.kind == Kind.INTERLUDE:
            return ""
        batch = self._batch(entry)
        newest = self._newest(col(EntryRow.kind).in_([Kind.GAME, Kind.CORRECTION]))
        if newest in batch and all(Ledger(self._session, each.team_id).next_to_undo() is each for each in batch):
            return ""
        return "Another team has moved on since that result. Correct it, or strike it out, in the history."

    def reverse(self, entry: EntryRow) -> None:
        """With those that go with it."""
        for each in reversed(self._batch(entry)):
            ledger = Ledger(self._session, each.team_id)
            posting = ledger.post(
                Kind.REVERSAL, f"Undid: {each.text}", -each.amount, reverses=each.id, game_id=each.game_id
            )
            changes = select(ChangeRow).where(ChangeRow.entry_id == each.id).order_by(col(ChangeRow.id).desc())
            for change in self._session.exec(changes).all():
                table = _TABLES.get(change.table_name)
                row = table and self._session.get(table, change.row_id)
                if row is None or change.column_name not in type(row).model_fields:
                    raise DamageError(f"the record of “{each.text}” cannot be undone")
                kind: Any = type(row).model_fields[change.column_name].annotation
                posting.change(row, **{change.column_name: TypeAdapter(kind).validate_python(change.before)})

    def _newest(self, among: ColumnElement[bool]) -> EntryRow | None:
        newest = select(EntryRow).where(among, stands()).order_by(col(EntryRow.id).desc()).limit(1)
        return self._session.exec(newest).first()

    def _batch(self, entry: EntryRow) -> Sequence[EntryRow]:
        first = entry.goes_with or entry.id
        together = (col(EntryRow.id) == first) | (col(EntryRow.goes_with) == first)
        batch = select(EntryRow).where(col(EntryRow.id) >= first, together).order_by(col(EntryRow.id))
        return self._session.exec(batch).all()
