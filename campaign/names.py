"""What people call things: names as they are stored, and as they are typed to find something."""

import unicodedata
from collections.abc import Container, Sequence
from itertools import count

from campaign.format import MAX_NAME_LENGTH, MAX_NOTES_LENGTH
from campaign.roster import Item, Recruit, Roster
from core.content.cards import Card, ItemCard, ModelCard
from core.files.errors import BreachplanError, RefusedError, did_you_mean


def tidy_name(name: str) -> str:
    """On one line, without what cannot be printed."""
    tidy = "".join(filter(str.isprintable, " ".join(name.split())))
    if not 0 < len(tidy) <= MAX_NAME_LENGTH:
        raise BreachplanError(f"A name needs from 1 to {MAX_NAME_LENGTH} characters.")
    return tidy


def tidy_notes(notes: str) -> str:
    if len(notes) > MAX_NOTES_LENGTH:
        raise BreachplanError(f"A note may have {MAX_NOTES_LENGTH:,} characters, and this has {len(notes):,}.")
    return "\n".join(notes.encode(errors="replace").decode().replace("\0", "").splitlines()).strip()


def same_name(one: str, other: str) -> bool:
    """Whatever their case and spacing, and however their accents were typed."""
    first, second = (unicodedata.normalize("NFKC", " ".join(name.split())).casefold() for name in (one, other))
    return first == second


def unused(base: str, joiner: str, taken: Container[str]) -> str:
    candidates = (base if number == 1 else f"{base}{joiner}{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def find_card(roster: Roster, wanted: str) -> Card:
    """By id, or else by an id or a name that only one character or item has."""
    if wanted in roster.cards:
        return roster.cards[wanted]
    known = [card for card in roster.cards if isinstance(card, ModelCard | ItemCard)]
    named = [card for card in known if same_name(wanted, card.id) or same_name(wanted, card.name)]
    if len(named) > 1:
        choice = ", ".join(card.id for card in named)
        raise BreachplanError(f"Several cards are called “{wanted}”. Choose from {choice}.")
    if not named:
        raise BreachplanError(f"There is no card “{wanted}”.{did_you_mean(wanted, (card.id for card in known))}")
    return named[0]


def find_member(members: Sequence[Recruit], wanted: str) -> Recruit:
    """By id, or else by a name that only one of them has."""
    named = [member for member in members if same_name(member.id, wanted)]
    named = named or [member for member in members if same_name(member.name, wanted)]
    if len(named) == 1:
        return named[0]
    fault = f"Several members are called “{wanted}”." if named else f"The team has no member “{wanted}”."
    choice = ", ".join(member.id for member in named or members)
    raise BreachplanError(f"{fault} Choose from {choice}." if choice else f"{fault} Nobody has been hired.")


def find_item(roster: Roster, item_id: int) -> Item:
    if item := next((item for item in roster.items if item.id == item_id), None):
        return item
    raise RefusedError("The team no longer has that item.")


def find_copy(roster: Roster, card: str, member: str | None) -> Item:
    """One to sell. With no `member`, from the armoury, or else from the one member who has any that can be sold."""
    wanted = find_card(roster, card)
    holders = [find_member(roster.members, member)] if member else list(roster.members)
    carried = {holder.id: [item for item in holder.equipment if item.card == wanted.id] for holder in holders}
    spare = [] if member else [item for item in roster.armoury if item.card == wanted.id]
    sellers = [holder for holder, items in carried.items() if any(item.came_with is None for item in items)]
    if len(sellers) > 1 and all(item.came_with for item in spare):
        raise BreachplanError(f"Several members have {wanted.name}. Choose from {', '.join(sellers)}.")
    if not (copies := [*spare, *(item for items in carried.values() for item in items)]):
        raise RefusedError(f"{holders[0].name if member else 'The team'} has no {wanted.name}.")
    return min(copies, key=lambda item: item.came_with is not None)
