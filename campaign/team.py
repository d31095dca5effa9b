"""What a team can do. Each operation is one transaction and one ledger entry, or raises and changes nothing.

Whatever leaves the team returns exactly what was paid for it, and the kit that came with a member was paid for in
their hire. So the balance plus the price paid for all that the team owns is always its budget.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from itertools import count

from sqlmodel import Session, col, select

from campaign.database import Database
from campaign.format import MAX_NAME_LENGTH
from campaign.ledger import Entry, Ledger
from campaign.roster import Item, Recruit, Roster
from campaign.tables import ItemRow, MemberRow, TeamRow
from core.content.cards import Card, ModelCard
from core.content.catalogue import Catalogue
from core.files.errors import BreachplanError, RefusedError, did_you_mean
from core.mission.model import Member
from core.mission.rules import MissionRules


class Team:
    """A handle on one team in the file. It remembers nothing, as another program may change the file at any time."""

    def __init__(self, database: Database, team_id: int, rules: MissionRules, cards: Catalogue) -> None:
        self.id, self.rules, self.cards = team_id, rules, cards
        self._database = database

    def roster(self) -> Roster:
        with self._database.reading() as session:
            return _Books(session, self).roster

    def statement(self) -> tuple[Roster, list[Entry]]:
        """The roster, and the ledger that led to it."""
        with self._database.reading() as session:
            books = _Books(session, self)
            return books.roster, books.ledger.entries()

    def squad(self) -> tuple[Member, ...]:
        return self.roster().squad()

    def rename(self, name: str) -> None:
        with self._books() as books:
            if (name := tidy_name(name)) != books.team.name:
                books.ledger.post("naming", f"Renamed the team {name}").change(books.team, name=name)

    def hire(self, card_id: str, name: str = "") -> str:
        """Returns the new member's id."""
        with self._books() as books:
            card = books.card(card_id)
            _refuse(books.roster.why_not_hire(card))
            assert isinstance(card, ModelCard)
            assert card.cost is not None
            handle = _unused(card.id, "-", books.members)
            name = tidy_name(name) if name else _unused(card.name, " ", [m.name for m in books.roster.members])
            member = MemberRow(team_id=self.id, handle=handle, card=card.id, name=name, paid=card.cost)
            posting = books.ledger.post("hire", f"Hired {name}", -card.cost)
            posting.change(member, in_team=True)
            for item in card.equipment:
                kit = ItemRow(team_id=self.id, card=item, paid=0, came_with=member.id)
                posting.change(kit, owned=True, carrier_id=member.id)
            return handle

    def name_member(self, member: str, name: str) -> None:
        with self._books() as books:
            row = books.members[books.recruit(member).id]
            if (name := tidy_name(name)) != row.name:
                books.ledger.post("naming", f"Renamed {row.name} to {name}").change(row, name=name)

    def dismiss(self, member: str) -> None:
        """They take the kit that they came with, whoever has it. Anything else that they carry goes to the armoury."""
        with self._books() as books:
            row = books.members[books.recruit(member).id]
            posting = books.ledger.post("dismissal", f"Dismissed {row.name}", row.paid)
            posting.change(row, in_team=False)
            for item in books.items.values():
                if row.id in (item.came_with, item.carrier_id):
                    posting.change(item, owned=item.came_with != row.id, carrier_id=None)

    def buy(self, card_id: str, member: str | None = None) -> int:
        """With no member, for the armoury. Returns the new item's id."""
        with self._books() as books:
            card, carrier = books.card(card_id), books.carrier(member)
            _refuse(books.roster.why_not_buy(card, carrier))
            assert card.cost is not None
            item = ItemRow(team_id=self.id, card=card.id, paid=card.cost)
            posting = books.ledger.post("purchase", f"Bought {card.name} for {_place(carrier)}", -card.cost)
            posting.change(item, owned=True, carrier_id=books.members[carrier.id].id if carrier else None)
            return item.id

    def move(self, item_id: int, member: str | None) -> None:
        """With no member, to the armoury."""
        with self._books() as books:
            item, carrier = books.item(item_id), books.carrier(member)
            _refuse(books.roster.why_not_move(item, carrier))
            posting = books.ledger.post("move", f"Moved {self.cards.name(item.card)} to {_place(carrier)}")
            posting.change(books.items[item.id], carrier_id=books.members[carrier.id].id if carrier else None)

    def sell(self, item_id: int) -> None:
        with self._books() as books:
            item = books.item(item_id)
            _refuse(books.roster.why_not_sell(item))
            posting = books.ledger.post("sale", f"Sold {self.cards.name(item.card)}", item.paid)
            posting.change(books.items[item.id], owned=False, carrier_id=None)

    def undo(self) -> None:
        with self._books() as books:
            if (entry := books.ledger.next_to_undo()) is None:
                raise RefusedError("There is nothing to undo.")
            books.ledger.reverse(entry)

    @contextmanager
    def _books(self) -> Iterator["_Books"]:
        with self._database.writing() as session:
            try:
                yield _Books(session, self)
            except BreachplanError as error:
                raise type(error)(f"{self._database.path}: {error}") from None


class _Books:
    """A team's rows within one transaction, and the roster that they make."""

    def __init__(self, session: Session, team: Team) -> None:
        members = select(MemberRow).where(MemberRow.team_id == team.id).order_by(col(MemberRow.id))
        items = select(ItemRow).where(ItemRow.team_id == team.id, ItemRow.owned).order_by(col(ItemRow.id))
        self.team = session.get_one(TeamRow, team.id)
        self.members = {row.handle: row for row in session.exec(members)}
        """Past members too."""
        self.items = {row.id: row for row in session.exec(items)}
        self.ledger = Ledger(session, team.id)
        self.roster = self._roster(team.rules, team.cards)

    def card(self, wanted: str) -> Card:
        """By id, or else, in any case, by an id or a name that only one card on sale has."""
        if wanted in self.roster.cards:
            return self.roster.cards[wanted]
        on_sale = self.roster.for_sale()
        named = [card for card in on_sale if wanted.strip().casefold() in (card.id, card.name.casefold())]
        if len(named) > 1:
            choice = ", ".join(card.id for card in named)
            raise BreachplanError(f"Several cards are called “{wanted}”. Choose from {choice}.")
        if not named:
            raise BreachplanError(f"There is no card “{wanted}”.{did_you_mean(wanted, (card.id for card in on_sale))}")
        return named[0]

    def recruit(self, wanted: str) -> Recruit:
        """By id, or else by a name that only one member has."""
        members = self.roster.members
        named = [member for member in members if member.name.casefold() == wanted.casefold()]
        if found := self.roster.member(wanted) or (named[0] if len(named) == 1 else None):
            return found
        fault = f"Several members are called “{wanted}”." if named else f"The team has no member “{wanted}”."
        choice = ", ".join(member.id for member in named or members)
        raise BreachplanError(f"{fault} Choose from {choice}." if choice else f"{fault} Nobody has been hired.")

    def carrier(self, wanted: str | None) -> Recruit | None:
        return None if wanted is None else self.recruit(wanted)

    def item(self, item_id: int) -> Item:
        if item_id not in self.items:
            raise RefusedError("The team no longer has that item.")
        return next(item for item in self.roster.items if item.id == item_id)

    def _roster(self, rules: MissionRules, cards: Catalogue) -> Roster:
        handles: dict[int | None, str] = {row.id: row.handle for row in self.members.values()}

        def carried_by(carrier_id: int | None) -> tuple[Item, ...]:
            rows = (row for row in self.items.values() if row.carrier_id == carrier_id)
            return tuple(Item(row.id, row.card, row.paid, handles.get(row.came_with)) for row in rows)

        serving = (row for row in self.members.values() if row.in_team)
        members = tuple(Recruit(row.handle, row.card, row.name, row.paid, carried_by(row.id)) for row in serving)
        last = self.ledger.next_to_undo()
        balance = self.ledger.balance()
        return Roster(rules, cards, self.team.name, balance, members, carried_by(None), last.text if last else "")


def tidy_name(name: str) -> str:
    """On one line, without what cannot be printed."""
    tidy = "".join(filter(str.isprintable, " ".join(name.split())))
    if not 0 < len(tidy) <= MAX_NAME_LENGTH:
        raise BreachplanError(f"A name needs from 1 to {MAX_NAME_LENGTH} characters.")
    return tidy


def _unused(base: str, joiner: str, taken: Container[str]) -> str:
    candidates = (base if number == 1 else f"{base}{joiner}{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def _place(carrier: Recruit | None) -> str:
    return carrier.name if carrier else "the armoury"


def _refuse(reason: str) -> None:
    if reason:
        raise RefusedError(reason)
