"""A team's ledger: the only way that its money or property changes. Entries are added, and never altered."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import JsonValue
from sqlmodel import Session, col, func, select

from campaign.tables import ChangeRow, EntryRow, ItemRow, MemberRow, Row, TeamRow
from core.files.errors import UnreadableError

FUNDING, REVERSAL = "funding", "reversal"

_TABLES = {str(table.__tablename__): table for table in (TeamRow, MemberRow, ItemRow)}


@dataclass(frozen=True)
class Entry:
    id: int
    time: datetime
    kind: str
    text: str
    amount: int
    balance: int
    """After this entry."""
    reverses: int | None
    undone: bool


class Posting:
    """An entry being written."""

    def __init__(self, session: Session, entry: EntryRow) -> None:
        self._session, self._entry = session, entry
        session.add(entry)

    def change(self, row: Row, **values: JsonValue) -> None:
        """Sets values on a row, new or old, and records what they were."""
        self._session.add(row)
        self._session.flush()
        for column, value in values.items():
            change = ChangeRow(
                entry_id=self._entry.id,
                table_name=str(row.__tablename__),
                row_id=row.id,
                column_name=column,
                before=getattr(row, column),
                after=value,
            )
            self._session.add(change)
            setattr(row, column, value)


class Ledger:
    def __init__(self, session: Session, team_id: int) -> None:
        self._session, self._team_id = session, team_id
        self._ours = col(EntryRow.team_id) == team_id

    def post(self, kind: str, text: str, amount: int = 0, reverses: int | None = None) -> Posting:
        now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
        entry = EntryRow(team_id=self._team_id, time=now, kind=kind, text=text, amount=amount, reverses=reverses)
        return Posting(self._session, entry)

    def balance(self) -> int:
        return self._session.exec(select(func.sum(EntryRow.amount)).where(self._ours)).one() or 0

    def entries(self) -> list[Entry]:
        rows = self._session.exec(select(EntryRow).where(self._ours).order_by(col(EntryRow.id))).all()
        undone = {row.reverses for row in rows}
        entries, balance = [], 0
        for row in rows:
            balance += row.amount
            time = row.time.replace(tzinfo=UTC)
            entries.append(Entry(row.id, time, row.kind, row.text, row.amount, balance, row.reverses, row.id in undone))
        return entries

    def next_to_undo(self) -> EntryRow | None:
        """The newest entry that still stands. Undoing in this order only ever returns to a state that was legal."""
        undone = select(EntryRow.reverses).where(col(EntryRow.reverses).is_not(None))
        standing = col(EntryRow.kind).not_in([FUNDING, REVERSAL]) & col(EntryRow.id).not_in(undone)
        newest = select(EntryRow).where(self._ours, standing).order_by(col(EntryRow.id).desc()).limit(1)
        return self._session.exec(newest).first()

    def reverse(self, entry: EntryRow) -> None:
        changes = select(ChangeRow).where(ChangeRow.entry_id == entry.id).order_by(col(ChangeRow.id).desc())
        posting = self.post(REVERSAL, f"Undid: {entry.text}", -entry.amount, reverses=entry.id)
        for change in self._session.exec(changes).all():
            table = _TABLES.get(change.table_name)
            row = table and self._session.get(table, change.row_id)
            if row is None or change.column_name not in type(row).model_fields:
                raise UnreadableError(f"The record of “{entry.text}” is damaged, so it cannot be undone.")
            posting.change(row, **{change.column_name: change.before})
