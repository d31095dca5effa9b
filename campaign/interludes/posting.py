"""Makes a team's rows agree with the camp that an interlude has left."""

from collections import Counter
from collections.abc import Iterator, Mapping

from campaign.books import Books
from campaign.interludes.changes import carried_by
from campaign.ledger import Posting
from campaign.names import tidy_name, unused
from campaign.tables import ItemRow, MemberRow
from core.content.cards import ItemCard, ModelCard
from core.files.errors import RefusedError
from core.mission.model import Member
from core.play.camp import Camp
from core.play.campaigning import Condition

_MOST_IN_STORE = 9999
"""What a mission allows."""


def post_camp(books: Books, posting: Posting, before: Camp, after: Camp, game: int) -> dict[str, dict[str, int]]:
    """All but the conditions, whose shifts it returns by handle."""
    for fault in _faults(books, after):
        raise RefusedError(f"The {books.charter.steps.interlude_title} cannot be kept: {fault}.")
    posting.entry.amount = after.money - before.money
    posting.change(books.team, stores={name: min(count, _MOST_IN_STORE) for name, count in (+after.stores).items()})
    members = dict(after.members)
    for handle, member in members.items():
        posting.change(books.members[handle], card=member.card, name=member.name or books.members[handle].name)
    for handle in (handle for handle in before.members if handle not in members):
        posting.change(books.members[handle], in_team=False, refund=0, gone=True)
    for recruit in after.recruits:
        members[_enlist(books, posting, recruit)] = recruit
    wanted: dict[int | None, Counter[str]] = {None: Counter(after.armoury)}
    wanted |= {books.members[handle].id: Counter(carried_by(m, books.charter.cards)) for handle, m in members.items()}
    _share_out(books, posting, wanted, game)
    shifts = {
        handle: _shift(before.members[handle].condition if handle in before.members else {}, member.condition)
        for handle, member in members.items()
    }
    return {handle: shift for handle, shift in shifts.items() if shift}


def _faults(books: Books, camp: Camp) -> Iterator[str]:
    """A ruleset may name a card that is newer than the campaign's own copies."""
    cards, members = books.charter.cards, (*camp.members.values(), *camp.recruits)
    items = (*camp.armoury, *(item for member in members for item in member.equipment or ()))
    lacking = [member.card for member in members if not cards.find(member.card, ModelCard)]
    lacking += [item for item in items if not cards.find(item, ItemCard)]
    yield from (f"the campaign has no card “{card}”" for card in lacking)
    yield from (f"it would leave {count} of “{name}”" for name, count in camp.stores.items() if count < 0)


def _enlist(books: Books, posting: Posting, recruit: Member) -> str:
    """Returns their handle. What they cost is the interlude's affair, so dismissing them returns nothing."""
    cards, taken = books.charter.cards, [member.name for member in books.members.values() if member.in_team]
    model = cards.get(recruit.card, ModelCard)
    name, handle = unused(tidy_name(cards.name_of(recruit)), " ", taken), unused(model.id, "-", books.members)
    row = MemberRow(team_id=books.team.id, handle=handle, card=model.id, name=name, paid=0, since=posting.entry.id)
    books.members[handle] = row
    posting.change(row, in_team=True)
    for card in (Counter(model.equipment) & Counter(carried_by(recruit, cards))).elements():
        item = books.acquire(posting, card, 0, row.id, came_with=row.id)
        books.items[item.id] = item
    return handle


def _share_out(books: Books, posting: Posting, wanted: Mapping[int | None, Counter[str]], game: int) -> None:
    """`wanted` is by carrier. An item that has only changed hands is the same item, with the same resale."""
    spare: list[ItemRow] = []
    for item in books.items.values():
        if item.came_with not in wanted:
            posting.change(item, came_with=None)
        if item.carrier_id in wanted and wanted[item.carrier_id][item.card] > 0:
            wanted[item.carrier_id][item.card] -= 1
        else:
            spare.append(item)
    for carrier, cards in wanted.items():
        for card in cards.elements():
            if moved := next((item for item in spare if item.card == card), None):
                spare.remove(moved)
                posting.change(moved, carrier_id=carrier)
            else:
                books.acquire(posting, card, 0, carrier, won_in=game)
    for item in spare:
        # Without an owner, it does not come back when a dismissed member does.
        posting.change(item, owned=False, carrier_id=None, came_with=None)


def _shift(before: Condition, after: Condition) -> dict[str, int]:
    shift = Counter(after)
    shift.subtract(before)
    return {part: amount for part, amount in shift.items() if amount}
