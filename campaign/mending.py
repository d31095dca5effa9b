"""Brings a team's health into line with its games, interludes, treatments and rests."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import Field, JsonValue
from sqlmodel import col, select

from campaign.books import Books
from campaign.figures import changes
from campaign.history import History, PlayedGame
from campaign.interludes.outcome import Outcome
from campaign.ledger import Kind, Posting, stands
from campaign.precedents import Precedents
from campaign.tables import EntryRow
from core.files.record import Record
from core.mission.model import Member
from core.play.campaigning import CampaignSteps, Condition
from core.script.wording import listed

Conditions = Mapping[str, Condition]
"""By handle."""


class _Care(Record):
    """The details of a treatment, or with no member of a rest."""

    member: str = ""
    treatment: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)


def after_one_more(books: Books, precedents: Precedents, game: PlayedGame) -> Conditions:
    return _after_game({handle: row.condition for handle, row in books.members.items()}, books, precedents, game)


def from_the_start(books: Books, precedents: Precedents, history: History) -> Conditions:
    """For a correction, after which everything is gone through again."""
    conditions: Conditions = {handle: {} for handle in books.members}
    for event in _events(books, history):
        if isinstance(event, PlayedGame):
            conditions = _after_game(conditions, books, precedents, event)
        elif isinstance(event, Outcome):
            conditions = {handle: event.shifted(handle, condition) for handle, condition in conditions.items()}
        elif event.member in conditions:
            treated = books.charter.steps.after_treatment(conditions[event.member], event.treatment)
            conditions = {**conditions, event.member: treated}
        else:
            steps = precedents.steps_under(event.settings)
            conditions = {handle: steps.after_resting(condition) for handle, condition in conditions.items()}
    return conditions


def post_conditions(books: Books, posting: Posting, conditions: Conditions) -> Iterator[str]:
    """Yields each change in words."""
    steps = books.charter.steps
    for handle, row in books.members.items():
        if conditions[handle] != row.condition:
            told = _tell_difference(row.card, row.condition, conditions[handle], steps)
            posting.change(row, condition=dict(conditions[handle]))
            if told and not row.gone:
                yield f"{row.name}{'' if row.in_team else ', who has left'}: {told}"


def _events(books: Books, history: History) -> Sequence[PlayedGame | Outcome | _Care]:
    team = books.team.id
    care = col(EntryRow.kind).in_([Kind.TREATMENT, Kind.REST, Kind.INTERLUDE])
    entries = select(EntryRow.id, EntryRow.kind, EntryRow.details).where(EntryRow.team_id == team, care, stands())
    events: dict[int, PlayedGame | Outcome | _Care] = {
        entry: Outcome.model_validate(details) if kind == Kind.INTERLUDE else _Care.model_validate(details)
        for entry, kind, details in books.session.exec(entries)
    }
    events |= {seat.entry: game for game in history.games if game.counts and (seat := game.seat_of(team))}
    return [events[entry] for entry in sorted(events)]


def _after_game(conditions: Conditions, books: Books, precedents: Precedents, game: PlayedGame) -> Conditions:
    steps, seat = precedents.steps_of(game), game.seat_of(books.team.id)
    played = {fielded.id: (fielded.member, fate) for fielded, fate in seat.fates()} if seat else {}
    return {
        handle: steps.after_playing(condition, *played[handle])
        if handle in played
        else condition and steps.after_resting(condition)
        for handle, condition in conditions.items()
    }


def _tell_difference(card: str, before: Condition, after: Condition, steps: CampaignSteps) -> str:
    """In their health, or if that is as it was, in their figures."""
    was, now = (Member(card=card, condition=dict(steps.in_force(each))) for each in (before, after))
    old, new = (listed(steps.fitness(each).ailments) for each in (was, now))
    if old == new:
        return ", ".join(changes(steps.figures(was), steps.figures(now)))
    return f"{old} → {new or 'fit'}" if old else new
