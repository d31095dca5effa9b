"""What a team can do. Each operation is one transaction and one step to undo, or raises and changes nothing.

A member is given by their id or their name, and a card by its id or its name.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlmodel import select

from campaign import documents
from campaign.books import Books
from campaign.database import Database
from campaign.documents import read_charter
from campaign.format import MAX_BUDGET
from campaign.ledger import Entry, Kind, Posting
from campaign.names import find_card, find_item, find_member, same_name, tidy_name, tidy_notes, unused
from campaign.quotes import Override
from campaign.roster import Recruit, Roster, place_of
from campaign.tables import ItemRow, MemberRow, TeamRow
from core.content.cards import ModelCard
from core.files.errors import BreachplanError, RefusedError
from core.play.campaigning import Treatment
from core.script.wording import listed

_BY_HAND = "Entered by hand."


class Team:
    """A handle on one team in the file. It remembers nothing, as another program may change the file at any time."""

    def __init__(self, database: Database, team_id: int) -> None:
        self.id, self._database = team_id, database

    def roster(self) -> Roster:
        with self._database.reading() as session:
            return Books(session, read_charter(session), self.id).roster

    def statement(self) -> tuple[Roster, list[Entry]]:
        """The roster, and the ledger that led to it."""
        with self._database.reading() as session:
            books = Books(session, read_charter(session), self.id)
            return books.roster, books.ledger.entries()

    def rename(self, name: str) -> None:
        with self._books() as books:
            if (name := tidy_name(name)) != books.team.name:
                refuse_namesake(name, [row for row in books.session.exec(select(TeamRow)) if row is not books.team])
                books.ledger.post(Kind.NAMING, f"Renamed the team {name}").change(books.team, name=name)

    def set_retired(self, retired: bool) -> None:
        """A retired team keeps all that it has, and is offered no more games."""
        with self._books() as books:
            if retired != books.team.retired:
                text = "Retired the team" if retired else "Brought the team out of retirement"
                books.ledger.post(Kind.RETIREMENT, text).change(books.team, retired=retired)

    def adjust(self, amount: int, reason: str) -> None:
        """Gives the team money, or takes some away."""
        if not 0 < abs(amount) <= MAX_BUDGET:
            raise BreachplanError(f"An amount is from 1 to {MAX_BUDGET:,}, either way.")
        with self._books() as books:
            text = " ".join(tidy_notes(reason).split()) or ("A gift" if amount > 0 else "A charge")
            books.ledger.post(Kind.ADJUSTMENT, text, amount, override=_BY_HAND)

    def correct_stores(self, counts: Mapping[str, int]) -> None:
        """Sets those that are given, which are among the roster's `store_kinds`."""
        with self._books() as books:
            kinds, stores, told = books.roster.store_kinds, Counter(books.roster.stores), []
            for name, count in counts.items():
                if (kind := kinds.get(name)) is None:
                    raise BreachplanError(f"The team has no store “{name}” that can be corrected.")
                if not kind.least <= count <= kind.most:
                    raise BreachplanError(f"{kind.label} is from {kind.least} to {kind.most:,}.")
                if count != (had := stores[name] or kind.least):
                    told.append(f"{kind.label} {had} → {count}")
                    stores[name] = count
            if told:
                text = f"Corrected the stores: {', '.join(told)}"
                books.ledger.post(Kind.ADJUSTMENT, text, override=_BY_HAND).change(books.team, stores=dict(+stores))

    def hire(self, card: str, name: str = "", override: Override | None = None, *, replacing: str | None = None) -> str:
        """Returns their id. From one whom they replace, they take the player and whatever equipment they can use."""
        with self._books() as books:
            roster, old = books.roster, _carrier(books, replacing)
            model = find_card(roster, card)
            name = (
                tidy_name(name) if name else unused(model.name, " ", [m.name for m in roster.members if m is not old])
            )
            text = f"Replaced {old.name} with {name}" if old else f"Hired {name}"
            posting, paid = books.accept(books.quotes.hire(model, old), override, Kind.HIRE, text)
            assert isinstance(model, ModelCard)
            row = MemberRow(
                team_id=self.id, handle=unused(model.id, "-", books.members), card=model.id, name=name, paid=paid
            )
            row.since, row.player = posting.entry.id, old.player if old else ""
            posting.change(row, in_team=True)
            for item in model.equipment:
                books.acquire(posting, item, 0, row.id, came_with=row.id)
            if old:
                _let_go(books, posting, old, old.value)
                _inherit(books, posting, row.handle, old)
            return row.handle

    def dismiss(self, member: str, override: Override | None = None) -> None:
        with self._books() as books:
            leaver = find_member(books.roster.members, member)
            posting, refund = books.accept(
                books.quotes.dismiss(leaver), override, Kind.DISMISSAL, f"Dismissed {leaver.name}"
            )
            _let_go(books, posting, leaver, refund)

    def recall(self, member: str, override: Override | None = None) -> None:
        """A former member comes back, with their kit and their record."""
        with self._books() as books:
            former = find_member(books.roster.former, member)
            posting, _ = books.accept(books.quotes.recall(former), override, Kind.HIRE, f"Brought back {former.name}")
            row = books.members[former.id]
            posting.change(row, in_team=True, refund=None)
            for item in books.session.exec(select(ItemRow).where(ItemRow.came_with == row.id)).all():
                posting.change(item, owned=True, carrier_id=row.id)

    def describe(
        self,
        member: str,
        *,
        name: str | None = None,
        player: str | None = None,
        notes: str | None = None,
        portrait: bytes | None = None,
    ) -> None:
        """Changes what is given. An empty `player`, `notes` or `portrait` takes it away."""
        with self._books() as books:
            row = books.members[find_member(books.roster.members, member).id]
            values: dict[str, Any] = {}
            if name is not None:
                values["name"] = tidy_name(name)
            if player is not None:
                values["player"] = tidy_name(player) if player.strip() else ""
            if notes is not None:
                values["notes"] = tidy_notes(notes)
            if portrait is not None:
                values["portrait_id"] = documents.keep(books.session, portrait) if portrait else None
            if changed := [column.removesuffix("_id") for column in values if values[column] != getattr(row, column)]:
                text = f"Renamed {row.name} to {values['name']}" if changed == ["name"] else ""
                books.ledger.post(Kind.NAMING, text or f"Changed {row.name}’s {listed(changed)}").change(row, **values)

    def buy(self, card: str, member: str | None = None, override: Override | None = None) -> int:
        """With no member, for the armoury. Returns the new item's id."""
        with self._books() as books:
            item, carrier = find_card(books.roster, card), _carrier(books, member)
            text, old = f"Bought {item.name} for {place_of(carrier)}", books.quotes.displaced(item, carrier)
            text += f", in place of {books.roster.cards.name(old.card)}" if old else ""
            posting, paid = books.accept(books.quotes.buy(item, carrier), override, Kind.PURCHASE, text)
            if old:
                posting.change(books.items[old.id], owned=bool(old.paid), carrier_id=None, came_with=None)
            return books.acquire(posting, item.id, paid, books.row_id(carrier)).id

    def move(self, item_id: int, member: str | None, override: Override | None = None) -> None:
        """With no member, to the armoury."""
        with self._books() as books:
            item, carrier = find_item(books.roster, item_id), _carrier(books, member)
            text = f"Moved {books.roster.cards.name(item.card)} to {place_of(carrier)}"
            posting, _ = books.accept(books.quotes.move(item, carrier), override, Kind.MOVE, text)
            posting.change(books.items[item.id], carrier_id=books.row_id(carrier))

    def sell(self, item_id: int, override: Override | None = None) -> None:
        with self._books() as books:
            item = find_item(books.roster, item_id)
            text = f"Sold {books.roster.cards.name(item.card)}"
            posting, price = books.accept(books.quotes.sell(item), override, Kind.SALE, text)
            posting.change(books.items[item.id], owned=False, carrier_id=None, sold_for=price)

    def refit(self, member: str, name: str, loadout: Sequence[str], *, break_rules: bool = False) -> None:
        """Gives them a saved loadout, at the usual prices."""
        with self._books() as books:
            carrier, cards = find_member(books.roster.members, member), books.roster.cards
            refit = books.quotes.refit(carrier, loadout)
            text = f"Gave {carrier.name} the loadout “{name}”"
            text += f", buying {listed([cards.name(card) for card in refit.buy])}" if refit.buy else ""
            kind = Kind.PURCHASE if refit.buy else Kind.MOVE
            posting, _ = books.accept(refit.quote, Override(break_rules=break_rules), kind, text)
            for item in (*refit.stow, *refit.take):
                posting.change(books.items[item.id], carrier_id=books.row_id(carrier if item in refit.take else None))
            for card in refit.buy:
                books.acquire(posting, card, cards[card].cost or 0, books.row_id(carrier))

    def treat(self, member: str, treatment_id: str, override: Override | None = None) -> None:
        with self._books() as books:
            patient, steps = find_member(books.roster.members, member), books.charter.steps
            treatment = next((each for each in steps.treatments(patient.condition) if each.id == treatment_id), None)
            if treatment is None:
                raise RefusedError(f"{patient.name} does not need that treatment.")
            text = f"{steps.clinic} for {patient.name}: {treatment.label}"
            posting, _ = books.accept(books.quotes.treat(treatment), override, Kind.TREATMENT, text)
            _give_treatment(books, posting, patient, treatment)

    def treat_everyone(self, override: Override | None = None) -> None:
        """A corrected result goes through treatments one by one, so each has an entry. They are undone together."""
        with self._books() as books:
            course, title = books.quotes.full_course(), f"{books.charter.steps.clinic} for everyone"
            first, owed = books.accept(books.quotes.treat_everyone(), override, Kind.TREATMENT, title)
            for number, (patient, treatment) in enumerate(course, 1):
                posting = books.ledger.post(Kind.TREATMENT, title, goes_with=first.entry.id) if number > 1 else first
                share = owed if number == len(course) else min(owed, treatment.price)
                posting.entry.text, posting.entry.amount = f"{title} ({patient.name}: {treatment.label})", -share
                owed -= share
                _give_treatment(books, posting, patient, treatment)

    def rest(self, override: Override | None = None) -> None:
        """Everyone recovers as if they had sat out a game."""
        with self._books() as books:
            details = {"settings": dict(books.charter.settings)}
            posting, _ = books.accept(books.quotes.rest(), override, Kind.REST, "Lay low", details=details)
            for row in books.members.values():
                posting.change(row, condition=books.charter.steps.after_resting(row.condition))

    def undo(self) -> None:
        with self._books() as books:
            entry = books.ledger.next_to_undo()
            if (why := books.ledger.why_not_undo(entry)) or entry is None:
                raise RefusedError(why)
            name = books.team.name
            books.ledger.reverse(entry)
            if books.team.name != name:
                refuse_namesake(books.team.name, books.session.exec(select(TeamRow).where(TeamRow.id != self.id)).all())

    @contextmanager
    def _books(self) -> Iterator[Books]:
        with self._database.writing() as session:
            yield Books(session, read_charter(session), self.id)


def refuse_namesake(name: str, teams: Sequence[TeamRow]) -> None:
    if any(same_name(name, team.name) for team in teams):
        raise RefusedError(f"There is already a team called “{name}”.")


def _give_treatment(books: Books, posting: Posting, patient: Recruit, treatment: Treatment) -> None:
    row = books.members[patient.id]
    posting.entry.details = {"member": patient.id, "treatment": treatment.id}
    posting.change(row, condition=books.charter.steps.after_treatment(row.condition, treatment.id))


def _let_go(books: Books, posting: Posting, member: Recruit, refund: int) -> None:
    """They take the kit that they came with, whoever has it. Anything else that they carry goes to the armoury."""
    row = books.members[member.id]
    posting.change(row, in_team=False, refund=refund)
    for item in books.items.values():
        if row.id in (item.came_with, item.carrier_id):
            posting.change(item, owned=item.came_with != row.id, carrier_id=None)


def _inherit(books: Books, posting: Posting, heir_id: str, old: Recruit) -> None:
    for item in (item for item in old.equipment if item.came_with != old.id):
        now = Books(books.session, books.charter, books.team.id)
        heir = now.roster.member(heir_id)
        if not now.quotes.move(find_item(now.roster, item.id), heir).refusal:
            posting.change(now.items[item.id], carrier_id=now.row_id(heir))


def _carrier(books: Books, wanted: str | None) -> Recruit | None:
    return None if wanted is None else find_member(books.roster.members, wanted)
