"""Works out the pay and the items that each game is due, and posts the difference from what a team has had."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlmodel import col, select

from campaign.books import Books
from campaign.design.model import Reward
from campaign.history import Award, History, PlayedGame, Seat
from campaign.ledger import Posting
from campaign.precedents import Precedents
from campaign.tables import ItemRow, SeatRow
from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.play.campaigning import Pay
from core.script.wording import signed


class Dues:
    """By one history's results."""

    def __init__(self, history: History, precedents: Precedents, cards: Catalogue) -> None:
        self._history, self._precedents, self._cards = history, precedents, cards
        self._rewards = _rewards_earned(history, precedents)

    def award(self, game: PlayedGame, seat: Seat) -> Award:
        if not game.counts:
            return Award()
        steps, rewards = self._precedents.steps_of(game), self._rewards.get(seat.id, [])
        items = (*steps.loot(seat.debrief), *(item for reward in rewards for item in reward.items))
        return Award(
            pay=(*steps.pay(seat.debrief), *(Pay("Reward", reward.money) for reward in rewards if reward.money)),
            items=tuple(item for item in items if self._cards.find(item, ItemCard)),
        )

    def award_for(self, game_id: int, team: int) -> Award | None:
        """None if this history lacks that game."""
        game = self._history.game(game_id)
        return self.award(game, seat) if game and (seat := game.seat_of(team)) else None


class Owing(NamedTuple):
    """A seat whose award is to become what is `due`."""

    game: PlayedGame
    seat: Seat
    due: Award


def post_pay(posting: Posting, owing: Sequence[Owing], settled: PlayedGame) -> Iterator[str]:
    """Yields it in words: line by line for the game that is being `settled`, if that has had none."""
    for game, seat, due in owing:
        had = seat.award
        if not had.pay and game is settled:
            yield from (f"{line.reason}: {signed(line.amount)}" for line in due.pay)
        elif difference := due.amount - had.amount:
            yield f"Pay for {game.title} is now {due.amount:,}, not {had.amount:,}: {signed(difference)}"
        posting.entry.amount += due.amount - had.amount


def post_items(books: Books, posting: Posting, owing: Sequence[Owing]) -> Iterator[str]:
    """Yields each change in words, and notes each seat's new award.

    An item that is now due from another game is the same item, wherever it has gone. One that is no longer due at
    all is taken back, or if it has been sold, what it fetched is. One that has been used up or lost stays in the
    award, so that restoring the result does not give it again.
    """
    name = books.charter.cards.name
    wanted = [(card, game.id) for game, seat, due in owing for card in _beyond(due, seat.award).elements()]
    for game, seat, due in owing:
        spent = []
        for item in _won_in(books, game, _beyond(seat.award, due)):
            if heir := next((each for card, each in wanted if card == item.card), None):
                wanted.remove((item.card, heir))
                posting.change(item, won_in=heir)
            elif item.owned or item.sold_for:
                sale = f"The sale of {name(item.card)}: {signed(-item.sold_for)}"
                yield f"{name(item.card)} is taken back" if item.owned else sale
                posting.entry.amount -= item.sold_for
                posting.change(item, owned=False, carrier_id=None, won_in=None)
            else:
                spent.append(item.card)
        posting.change(books.session.get_one(SeatRow, seat.id), award=due.but(items=(*due.items, *spent)).to_json())
    for card, game_id in wanted:
        books.acquire(posting, card, 0, won_in=game_id)
        yield f"{name(card)} goes to the armoury"


def _rewards_earned(history: History, precedents: Precedents) -> dict[int, list[Reward]]:
    """By seat. A team has each of a mission's rewards once, from the first game that earns it."""
    earned: dict[int, list[Reward]] = {}
    claimed: set[tuple[int, str, str]] = set()
    for leg in history.journey:
        game, flags = leg.game, leg.before.flags.union(leg.game.debrief.flags)
        for place, reward in enumerate(precedents.rewards_of(game), 1):
            for seat in game.seats:
                claim = seat.team, game.chapter, reward.id or str(place)
                if claim not in claimed and reward.when.holds(seat.debrief.result, seat.debrief.met, flags):
                    claimed.add(claim)
                    earned.setdefault(seat.id, []).append(reward)
    return earned


def _beyond(this: Award, that: Award) -> Counter[str]:
    return Counter(this.items) - Counter(that.items)


def _won_in(books: Books, game: PlayedGame, counts: Counter[str]) -> Iterator[ItemRow]:
    """So many of each card: first from the armoury, then those that are carried, then those that were sold."""
    won = select(ItemRow).where(ItemRow.team_id == books.team.id, ItemRow.won_in == game.id)
    won = won.order_by(col(ItemRow.owned).desc(), col(ItemRow.sold_for).desc(), col(ItemRow.carrier_id))
    for card, count in counts.items():
        yield from books.session.exec(won.where(ItemRow.card == card).limit(count)).all()
