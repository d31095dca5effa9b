"""Brings the teams' money, property and health into line with the results.

Recording, correcting and striking out a game are one thing here: work out what is due, and post the difference.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sqlmodel import Session

from campaign import mending
from campaign.awarding import Dues, Owing, post_items, post_pay
from campaign.books import Books
from campaign.charter import Charter
from campaign.history import History, PlayedGame
from campaign.ledger import Kind, Ledger, Posting
from campaign.precedents import Precedents


@dataclass(frozen=True)
class Account:
    """What a result did to one team."""

    team: int
    name: str
    amount: int
    balance: int
    lines: tuple[str, ...]
    """Each change of money, property or health, in words."""


class Settler:
    def __init__(self, session: Session, charter: Charter, before: History, history: History, game: PlayedGame) -> None:
        """`history` has `game` as it is to be."""
        self._session, self._charter, self._before, self._history, self._game = session, charter, before, history, game
        self._precedents = Precedents(session, charter)
        self._dues = Dues(history, self._precedents, charter.cards)
        self._since = [each for each in history.games if each.id >= game.id]

    def settle(self, postings: Mapping[int, Posting]) -> list[Account]:
        """`postings` are by team, for those in the game. Another is added for any whose later rewards change."""
        first, accounts = next(iter(postings.values())).entry, []
        for team in dict.fromkeys(seat.team for game in self._since for seat in game.seats):
            if (owing := self._owing(team)) or team in postings:
                posting = postings.get(team) or Ledger(self._session, team).post(
                    Kind.CORRECTION, first.text, game_id=self._game.id, goes_with=first.id
                )
                accounts.append(self._post(Books(self._session, self._charter, team), posting, owing))
        return accounts

    @cached_property
    def _dues_before(self) -> Dues:
        return Dues(self._before, self._precedents, self._charter.cards)

    def _owing(self, team: int) -> list[Owing]:
        """If the same was due before, any difference comes from a revised design, and games keep their terms."""
        return [
            Owing(game, seat, due)
            for game in self._since
            if (seat := game.seat_of(team))
            and (due := self._dues.award(game, seat)) != seat.award
            and due != self._dues_before.award_for(game.id, team)
        ]

    def _post(self, books: Books, posting: Posting, owing: list[Owing]) -> Account:
        if posting.entry.kind == Kind.GAME:
            conditions = mending.after_one_more(books, self._precedents, self._game)
        else:
            conditions = mending.from_the_start(books, self._precedents, self._history)
        lines = (
            *post_pay(posting, owing, self._game),
            *post_items(books, posting, owing),
            *mending.post_conditions(books, posting, conditions),
        )
        return Account(books.team.id, books.team.name, posting.entry.amount, books.ledger.balance(), lines)
