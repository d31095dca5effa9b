"""The games that have been played, as plain values, and where they have brought the group."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from campaign import documents
from campaign.database import DamageError
from campaign.design.model import SIDE_JOB, Chapter, Design, Link
from campaign.design.progress import Progress
from campaign.interludes.outcome import Outcome
from campaign.tables import GameRow, SideJobRow
from core.files.record import Record
from core.mission.model import Member, Mission
from core.play.campaigning import Pay
from core.play.debrief import Debrief, Fate, TeamDebrief


class Award(Record):
    """What a team has been given for a game."""

    pay: tuple[Pay, ...] = ()
    items: tuple[str, ...] = ()

    @property
    def amount(self) -> int:
        return sum(line.amount for line in self.pay)


class Fielded(NamedTuple):
    id: str
    member: Member
    """As they went into the game."""


SQUAD = TypeAdapter(tuple[Fielded, ...])


@dataclass(frozen=True)
class Seat:
    id: int
    team: int
    entry: int
    side: str
    """The id of the mission's team that it played as."""
    squad: tuple[Fielded, ...]
    award: Award
    debrief: TeamDebrief
    interlude: Outcome | None
    """Once it has been kept or skipped."""

    def fates(self) -> Iterator[tuple[Fielded, Fate]]:
        return zip(self.squad, self.debrief.fates, strict=True)


@dataclass(frozen=True)
class PlayedGame:
    id: int
    ticket: str
    chapter: str
    title: str
    time: datetime
    debrief: Debrief
    seats: tuple[Seat, ...]
    """The story goes by how it went for the first."""
    has_replay: bool
    counts: bool
    """False once it has been struck out or undone."""
    corrected: bool

    def seat_of(self, team: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.team == team), None)


@dataclass(frozen=True)
class Leg:
    """What one game did to the story."""

    game: PlayedGame
    before: Progress
    after: Progress
    followed: tuple[Link, ...]

    @property
    def off_the_path(self) -> bool:
        """Its mission was not open, as happens when an earlier result is corrected. It counts all the same."""
        return self.game.chapter not in self.before.open and not self.game.chapter.startswith(SIDE_JOB)


@dataclass(frozen=True)
class Career:
    """One member's record, from the games that count."""

    games: list[tuple[PlayedGame, Seat, Fate]] = field(default_factory=list)
    results: Counter[str] = field(default_factory=Counter)
    figures: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class History:
    design: Design
    side_jobs: tuple[Chapter, ...]
    """They can be played at any time, and do not move the story."""
    games: tuple[PlayedGame, ...]
    """Oldest first."""

    @cached_property
    def journey(self) -> tuple[Leg, ...]:
        """One leg for each game that counts."""
        progress, legs = Progress.at_the_start(self.design), []
        for game in (game for game in self.games if game.counts):
            first = game.seats[0].debrief
            after, followed = progress.after(self.design, game.chapter, first.result, first.met, game.debrief.flags)
            legs.append(Leg(game, progress, after, followed))
            progress = after
        return tuple(legs)

    @property
    def progress(self) -> Progress:
        return self.journey[-1].after if self.journey else Progress.at_the_start(self.design)

    def chapter(self, chapter_id: str) -> Chapter | None:
        """Of the design, or a side job."""
        return self.design.chapter(chapter_id) or next((job for job in self.side_jobs if job.id == chapter_id), None)

    def is_open(self, chapter_id: str) -> bool:
        return chapter_id in self.progress.open or any(job.id == chapter_id for job in self.side_jobs)

    def game(self, game_id: int) -> PlayedGame | None:
        return next((game for game in self.games if game.id == game_id), None)

    def game_for(self, ticket: str) -> PlayedGame | None:
        return next((game for game in self.games if game.ticket == ticket), None)

    def leg(self, game_id: int) -> Leg | None:
        return next((leg for leg in self.journey if leg.game.id == game_id), None)

    def careers(self, team: int) -> dict[str, Career]:
        """By member's id, for those who have played."""
        careers: dict[str, Career] = {}
        for game in self.games:
            if game.counts and (seat := game.seat_of(team)):
                for fielded, fate in seat.fates():
                    career = careers.setdefault(fielded.id, Career())
                    career.games.append((game, seat, fate))
                    career.results[seat.debrief.result] += 1
                    career.figures.update(fate.figures)
        return careers


def read_history(session: Session, design: Design, known: History | None = None) -> History:
    """`known` has the games as they still are."""
    session.flush()
    history = History(design, read_side_jobs(session), known.games if known else _games(session))
    return known if known and known == history else history


def read_side_jobs(session: Session) -> tuple[Chapter, ...]:
    jobs = session.exec(select(SideJobRow).where(SideJobRow.listed).order_by(col(SideJobRow.id))).all()
    return tuple(
        Chapter(id=f"{SIDE_JOB}{job.id}", mission=documents.fetch_mission(session, job.mission_id), source=job.source)
        for job in jobs
    )


def mission_of(session: Session, game: PlayedGame) -> Mission:
    """As it was played, with the squads in their places."""
    mission = documents.fetch_mission(session, session.get_one(GameRow, game.id).mission_id)
    sizes = {team.id: len(team.members) for team in mission.teams}
    if any(sizes.get(seat.side) != len(seat.squad) for seat in game.seats):
        raise DamageError(f"the squads of game {game.id} are not those of its mission")
    return mission


def _games(session: Session) -> tuple[PlayedGame, ...]:
    ask = session.connection().exec_driver_sql
    seats: dict[int, list[tuple[object, ...]]] = {}
    details = "(SELECT details FROM entry WHERE entry.id = interlude_id)"
    query = f"SELECT game_id, id, team_id, entry_id, side, squad, award, {details} FROM seat ORDER BY id"
    for game_id, *seat in ask(query).all():
        seats.setdefault(game_id, []).append(tuple(seat))
    rows = ask("SELECT id, ticket, chapter, title, time, debrief, replay_id, counts, corrected FROM game ORDER BY id")
    return tuple(_game(tuple(row), tuple(seats.get(row[0], ()))) for row in rows.all())


@lru_cache(maxsize=4096)
def _game(row: tuple[Any, ...], seat_rows: tuple[tuple[Any, ...], ...]) -> PlayedGame:
    """The history is read again after every result, and nearly all of it is as it was."""
    game_id, ticket, chapter, title, time, text, replay, counts, corrected = row
    try:
        debrief, when = Debrief.model_validate_json(text), datetime.fromisoformat(f"{time}Z")
        seats = tuple(
            Seat(
                seat_id,
                team,
                entry,
                side,
                SQUAD.validate_json(squad),
                Award.model_validate_json(award),
                debrief.teams[side],
                Outcome.model_validate_json(interlude) if interlude else None,
            )
            for seat_id, team, entry, side, squad, award, interlude in seat_rows
        )
        if not seats or any(len(seat.squad) != len(seat.debrief.fates) for seat in seats):
            raise ValueError
    except (KeyError, ValueError) as error:
        raise DamageError(f"the record of game {game_id} is garbled") from error
    return PlayedGame(
        game_id, ticket, chapter, title, when, debrief, seats, bool(replay), bool(counts), bool(corrected)
    )
