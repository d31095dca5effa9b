"""A team's rows within one transaction, and the roster that they make."""

from functools import cached_property
from typing import Any

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from campaign.charter import Charter
from campaign.database import DamageError
from campaign.format import MAX_BUDGET
from campaign.history import SQUAD
from campaign.ledger import Kind, Ledger, Posting
from campaign.names import tidy_notes
from campaign.quotes import Override, Quote, Quotes
from campaign.roster import Item, Pending, Recruit, Roster
from campaign.tables import ChangeRow, GameRow, ItemRow, MemberRow, SeatRow, TeamRow
from core.content.cards import Count, ItemCard, ModelCard
from core.files.errors import BreachplanError, RefusedError
from core.mission.model import Member

_COUNTS = TypeAdapter(dict[str, Count])


class Books:
    def __init__(self, session: Session, charter: Charter, team_id: int) -> None:
        if (team := session.get(TeamRow, team_id)) is None:
            raise RefusedError("The campaign no longer has that team.")
        members = select(MemberRow).where(MemberRow.team_id == team_id).order_by(col(MemberRow.id))
        items = select(ItemRow).where(ItemRow.team_id == team_id, ItemRow.owned).order_by(col(ItemRow.id))
        self.session, self.charter, self.team = session, charter, team
        self.members = {row.handle: row for row in session.exec(members)}
        """Past members too."""
        self.items = {row.id: row for row in session.exec(items)}
        self.ledger = Ledger(session, team_id)

    @cached_property
    def roster(self) -> Roster:
        """As it was when it was first asked for."""
        rows, last = self.members.values(), self.ledger.next_to_undo()
        carriers = {None, *(row.id for row in rows if row.in_team)}
        if any(item.carrier_id not in carriers for item in self.items.values()):
            raise DamageError("an item is with someone who is not in its team")
        return Roster(
            self.charter,
            self.team.id,
            self.team.name,
            self.team.retired,
            self.ledger.balance(),
            tuple(self._recruit(row) for row in rows if row.in_team),
            tuple(self._recruit(row) for row in rows if not row.in_team and row.refund is not None),
            self._carried_by(None),
            _COUNTS.validate_python(self.team.stores),
            self._pending(),
            last.text if last else "",
            self.ledger.why_not_undo(last),
        )

    @property
    def quotes(self) -> Quotes:
        return Quotes(self.roster)

    def accept(
        self, quote: Quote, override: Override | None, kind: Kind, text: str, **rest: Any
    ) -> tuple[Posting, int]:
        """Posts its entry, or raises RefusedError. Returns the price too."""
        quote = quote.under(override)
        if not 0 <= quote.price <= MAX_BUDGET:
            raise BreachplanError(f"A price is from 0 to {MAX_BUDGET:,}.")
        if quote.refusal:
            raise RefusedError(quote.refusal)
        return self.ledger.post(kind, text, quote.amount, override=tidy_notes(quote.record), **rest), quote.price

    def row_id(self, member: Recruit | None) -> int | None:
        return self.members[member.id].id if member else None

    def has_been(self, handle: str, card: str) -> bool:
        """Whether there is such a member, with that card now or before an interlude gave them another."""
        if (row := self.members.get(handle)) is None or row.card == card:
            return row is not None
        theirs = ChangeRow.table_name == MemberRow.__tablename__, ChangeRow.row_id == row.id
        return any(
            old.before == card
            for old in self.session.exec(select(ChangeRow).filter_by(column_name="card").where(*theirs))
        )

    def acquire(self, posting: Posting, card: str, paid: int, carrier_id: int | None = None, **rest: int) -> ItemRow:
        item = ItemRow(team_id=self.team.id, card=card, paid=paid, since=posting.entry.id)
        posting.change(item, owned=True, carrier_id=carrier_id, **rest)
        return item

    @cached_property
    def _last_game(self) -> int:
        return self.ledger.last_game()

    def _pending(self) -> tuple[Pending, ...]:
        if not self.charter.steps.interlude_title:
            return ()
        games = select(GameRow.id, GameRow.title, SeatRow.squad).join(SeatRow).where(GameRow.counts)
        waiting = games.where(SeatRow.team_id == self.team.id, col(SeatRow.interlude_id).is_(None))
        return tuple(
            Pending(game, title, tuple(each.id for each in SQUAD.validate_python(squad)))
            for game, title, squad in self.session.exec(waiting.order_by(col(GameRow.id)))
        )

    def _resold(self, price: int, since: int) -> int:
        fresh = since > self._last_game or not self._last_game
        return price if fresh else price * self.charter.steps.resale // 100

    def _recruit(self, row: MemberRow) -> Recruit:
        if self.charter.cards.find(row.card, ModelCard) is None:
            raise DamageError(f"it lacks the card “{row.card}”")
        steps = self.charter.steps
        condition = steps.in_force(_COUNTS.validate_python(row.condition))
        fitness = steps.fitness(Member(card=row.card, name=row.name, condition=dict(condition)))
        value = (row.refund or 0) if not row.in_team else 0 if fitness.lost else self._resold(row.paid, row.since)
        personal = row.player, row.notes, row.portrait_id, condition, fitness, row.gone
        return Recruit(row.handle, row.card, row.name, row.paid, value, self._carried_by(row.id), *personal)

    def _carried_by(self, carrier_id: int | None) -> tuple[Item, ...]:
        return tuple(self._item(row) for row in self.items.values() if row.carrier_id == carrier_id)

    def _item(self, row: ItemRow) -> Item:
        if (card := self.charter.cards.find(row.card, ItemCard)) is None:
            raise DamageError(f"it lacks the card “{row.card}”")
        owner = next((member.handle for member in self.members.values() if member.id == row.came_with), None)
        found = (card.cost or 0) * self.charter.steps.resale // 100
        return Item(row.id, row.card, row.paid, found if row.won_in else self._resold(row.paid, row.since), owner)
