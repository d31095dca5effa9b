"""Brings the teams' money, property and health into line with the results.

Recording, correcting and striking out a game are one thing here: work out what is due, and post the difference.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import Field, JsonValue, TypeAdapter
from sqlmodel import Session, col, select

from campaign import documents
from campaign.books import Books
from campaign.charter import Charter
from campaign.design.model import Reward
from campaign.figures import changes
from campaign.history import Award, History, PlayedGame, Seat
from campaign.interludes.outcome import Outcome
from campaign.ledger import Kind, Ledger, Posting, stands
from campaign.tables import EntryRow, GameRow, ItemRow, SeatRow
from core.content.cards import ItemCard
from core.files.record import Record
from core.mission.model import Member
from core.play.campaigning import CampaignSteps, Condition, Pay
from core.script.wording import listed, signed

REWARDS = TypeAdapter(tuple[Reward, ...])


@dataclass(frozen=True)
class Account:
    """What a result did to one team."""

    team: int
    name: str
    amount: int
    balance: int
    lines: tuple[str, ...]
    """Each change of money, property or health, in words."""


class _Care(Record):
    """The details of a treatment, or with no member of a rest."""

    member: str = ""
    treatment: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)


class Settler:
    def __init__(self, session: Session, charter: Charter, before: History, history: History, game: PlayedGame) -> None:
        """`history` has `game` as it is to be."""
        self._before = before
        self._session, self._charter, self._history, self._game = session, charter, history, game
        self._steps: dict[tuple[int | None, str], CampaignSteps] = {}

    def settle(self, postings: Mapping[int, Posting]) -> list[Account]:
        """`postings` are by team, for those in the game. Another is added for any whose later rewards change."""
        first, accounts = next(iter(postings.values())).entry, []
        later = [game for game in self._history.games if game.id >= self._game.id]
        for team in dict.fromkeys(seat.team for game in later for seat in game.seats):
            owing = [
                (game, seat, due)
                for game in later
                if (seat := game.seat_of(team))
                and (due := self._due(game, seat, self._rewards)) != seat.award
                and due != self._due_before(game, team)
            ]
            if team not in postings and not owing:
                continue
            posting = postings.get(team) or Ledger(self._session, team).post(
                Kind.CORRECTION, first.text, game_id=self._game.id, goes_with=first.id
            )
            books = Books(self._session, self._charter, team)
            lines = [line for game, seat, due in owing for line in self._award(books, posting, game, seat, due)]
            lines += self._mend(books, posting, from_the_start=first.kind != Kind.GAME)
            accounts.append(Account(team, books.team.name, posting.entry.amount, books.ledger.balance(), tuple(lines)))
        return accounts

    @cached_property
    def _terms(self) -> dict[int, tuple[int, Mapping[str, JsonValue], Sequence[JsonValue]]]:
        rows = self._session.exec(select(GameRow.id, GameRow.cards_id, GameRow.settings, GameRow.rewards))
        return {game_id: (cards, settings, rewards) for game_id, cards, settings, rewards in rows}

    @cached_property
    def _rewards(self) -> dict[int, list[Reward]]:
        return self._rewards_in(self._history)

    @cached_property
    def _rewards_before(self) -> dict[int, list[Reward]]:
        return self._rewards_in(self._before)

    def _due_before(self, game: PlayedGame, team: int) -> Award | None:
        """If that is still what is due, any difference comes from a revised design, and games keep their terms."""
        was = self._before.game(game.id)
        return self._due(was, seat, self._rewards_before) if was and (seat := was.seat_of(team)) else None

    def _rewards_in(self, history: History) -> dict[int, list[Reward]]:
        """By seat. A team has each of a mission's rewards once, from the first game that earns it."""
        earned: dict[int, list[Reward]] = {}
        claimed: set[tuple[int, str, str]] = set()
        for leg in history.journey:
            game, flags = leg.game, leg.before.flags.union(leg.game.debrief.flags)
            for place, reward in enumerate(REWARDS.validate_python(self._terms[game.id][2]), 1):
                for seat in game.seats:
                    claim = seat.team, game.chapter, reward.id or str(place)
                    if claim not in claimed and reward.when.holds(seat.debrief.result, seat.debrief.met, flags):
                        claimed.add(claim)
                        earned.setdefault(seat.id, []).append(reward)
        return earned

    def _steps_under(self, settings: Mapping[str, JsonValue], cards_id: int | None = None) -> CampaignSteps:
        key = cards_id, json.dumps(settings)
        if key not in self._steps:
            cards = documents.fetch_cards(self._session, cards_id) if cards_id else self._charter.cards
            self._steps[key] = self._charter.rules.campaign_steps(settings, cards)
        return self._steps[key]

    def _steps_of(self, game: PlayedGame) -> CampaignSteps:
        cards_id, settings, _ = self._terms[game.id]
        return self._steps_under(settings, cards_id)

    def _due(self, game: PlayedGame, seat: Seat, earned: Mapping[int, list[Reward]]) -> Award:
        if not game.counts:
            return Award()
        steps, rewards = self._steps_of(game), earned.get(seat.id, [])
        items = (*steps.loot(seat.debrief), *(item for reward in rewards for item in reward.items))
        return Award(
            pay=(*steps.pay(seat.debrief), *(Pay("Reward", reward.money) for reward in rewards if reward.money)),
            items=tuple(item for item in items if self._charter.cards.find(item, ItemCard)),
        )

    def _award(self, books: Books, posting: Posting, game: PlayedGame, seat: Seat, due: Award) -> Iterator[str]:
        """An item that is no longer due is taken back; if it has been sold, so is what it fetched.

        One that has been used up or lost stays in the award, so that restoring the result does not give it again.
        """
        name, had = self._charter.cards.name, seat.award
        if not had.pay and game is self._game:
            yield from (f"{line.reason}: {signed(line.amount)}" for line in due.pay)
        elif difference := due.amount - had.amount:
            yield f"Pay for {game.title} is now {due.amount:,}, not {had.amount:,}: {signed(difference)}"
        posting.entry.amount += due.amount - had.amount
        for card in (Counter(due.items) - Counter(had.items)).elements():
            books.acquire(posting, card, 0, won_in=game.id)
            yield f"{name(card)} goes to the armoury"
        for card, count in (Counter(had.items) - Counter(due.items)).items():
            won = select(ItemRow).where(ItemRow.team_id == seat.team, ItemRow.won_in == game.id, ItemRow.card == card)
            won = won.order_by(col(ItemRow.owned).desc(), col(ItemRow.sold_for).desc(), col(ItemRow.carrier_id))
            for item in self._session.exec(won.limit(count)).all():
                if not (item.owned or item.sold_for):
                    due = due.but(items=(*due.items, card))
                    continue
                posting.entry.amount -= item.sold_for
                yield (
                    f"{name(card)} is taken back"
                    if item.owned
                    else f"The sale of {name(card)}: {signed(-item.sold_for)}"
                )
                posting.change(item, owned=False, carrier_id=None, won_in=None)
        posting.change(self._session.get_one(SeatRow, seat.id), award=due.to_json())

    def _mend(self, books: Books, posting: Posting, *, from_the_start: bool) -> Iterator[str]:
        """After a correction, every game, interlude, treatment and rest is gone through again."""
        conditions: dict[str, Condition] = {
            handle: {} if from_the_start else row.condition for handle, row in books.members.items()
        }
        for event in self._events(books) if from_the_start else [self._game]:
            if isinstance(event, PlayedGame):
                conditions = self._after_game(conditions, event, books.team.id)
            elif isinstance(event, Outcome):
                conditions = {handle: event.shifted(handle, condition) for handle, condition in conditions.items()}
            elif event.member in conditions:
                conditions[event.member] = self._charter.steps.after_treatment(
                    conditions[event.member], event.treatment
                )
            else:
                steps = self._steps_under(event.settings)
                conditions = {handle: steps.after_resting(condition) for handle, condition in conditions.items()}
        steps = self._charter.steps
        for handle, row in books.members.items():
            if conditions[handle] != row.condition:
                was, now = (
                    Member(card=row.card, condition=dict(steps.in_force(each)))
                    for each in (row.condition, conditions[handle])
                )
                told = _tell_difference(was, now, steps)
                posting.change(row, condition=dict(conditions[handle]))
                if told and not row.gone:
                    yield f"{row.name}{'' if row.in_team else ', who has left'}: {told}"

    def _events(self, books: Books) -> Sequence[PlayedGame | Outcome | _Care]:
        team = books.team.id
        care = col(EntryRow.kind).in_([Kind.TREATMENT, Kind.REST, Kind.INTERLUDE])
        entries = select(EntryRow.id, EntryRow.kind, EntryRow.details).where(EntryRow.team_id == team, care, stands())
        events: dict[int, PlayedGame | Outcome | _Care] = {
            entry: Outcome.model_validate(details) if kind == Kind.INTERLUDE else _Care.model_validate(details)
            for entry, kind, details in self._session.exec(entries)
        }
        events |= {seat.entry: game for game in self._history.games if game.counts and (seat := game.seat_of(team))}
        return [events[entry] for entry in sorted(events)]

    def _after_game(self, conditions: Mapping[str, Condition], game: PlayedGame, team: int) -> dict[str, Condition]:
        steps, seat = self._steps_of(game), game.seat_of(team)
        played = {fielded.id: (fielded.member, fate) for fielded, fate in seat.fates()} if seat else {}
        return {
            handle: steps.after_playing(condition, *played[handle])
            if handle in played
            else condition and steps.after_resting(condition)
            for handle, condition in conditions.items()
        }


def _tell_difference(was: Member, now: Member, steps: CampaignSteps) -> str:
    """In their health, or if that is as it was, in their figures."""
    old, new = (listed(steps.fitness(each).ailments) for each in (was, now))
    if old == new:
        return ", ".join(changes(steps.figures(was), steps.figures(now)))
    return f"{f'{old} → ' * bool(old)}{new or 'fit'}"
