"""Sending squads out, and taking their results back. Each operation is one transaction."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session

from campaign import documents
from campaign.books import Books
from campaign.charter import Charter
from campaign.database import Database
from campaign.documents import read_charter
from campaign.history import SQUAD, Fielded, History, PlayedGame, mission_of, read_history
from campaign.ledger import Kind, Ledger, Posting, now
from campaign.names import find_member, tidy_notes
from campaign.roster import Roster, squad_objections
from campaign.settling import Account, Settler
from campaign.tables import GameRow, SeatRow
from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.files.errors import BreachplanError, RefusedError
from core.mission.model import Mission, Team
from core.play.debrief import Debrief
from core.play.ticket import Entrants, Ticket
from core.script.wording import listed, shown_title

_VERBS = {"win": "Won", "loss": "Lost", "draw": "Drew"}


class AlreadyRecordedError(RefusedError):
    """The campaign has a result for that ticket."""


class NotOpenError(RefusedError):
    """The story has moved on, or has not got there. The result can still be recorded `anyway`."""


@dataclass(frozen=True)
class Sortie:
    """A game's terms. Nothing is written until it has a result, so one that is abandoned leaves no trace."""

    ticket: Ticket
    mission: Mission
    """With the squads in their places."""
    cards: Catalogue

    def squads(self) -> list[Team]:
        """The mission's teams that the campaign's squads play as, in the mission's order."""
        return [team for team in self.mission.teams if team.id in self.ticket.squads]


@dataclass(frozen=True)
class Settlement:
    """What came of a result."""

    game: PlayedGame
    accounts: tuple[Account, ...]
    before: History
    after: History


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def history(self) -> History:
        with self._database.reading() as session:
            return read_history(session, read_charter(session).design)

    def dispatch(self, chapter_id: str, squads: Mapping[str, Entrants]) -> Sortie:
        """`squads` are by the id of the mission's team. `Roster.why_not_deploy` says whether they ought to go."""
        with self._database.reading() as session:
            charter = read_charter(session)
            if (chapter := read_history(session, charter.design).chapter(chapter_id)) is None:
                raise RefusedError("The campaign no longer has that mission.")
            if len({entrants.team for entrants in squads.values()}) < len(squads):
                raise RefusedError("A team cannot play against itself.")
            teams = {team.id: team for team in chapter.mission.teams or (chapter.mission.first_team,)}
            if not squads or not squads.keys() <= teams.keys() or not all(each.members for each in squads.values()):
                raise RefusedError("Choose a squad for one of the mission’s teams.")
            for side, entrants in squads.items():
                roster = Books(session, charter, entrants.team).roster
                teams[side] = roster.playing_as(teams[side], (find_member(roster.members, m) for m in entrants.members))
        ticket = self._ticket(charter, secrets.token_hex(8), chapter_id, squads)
        return Sortie(ticket, chapter.mission.but(teams=tuple(teams.values()), notes=()), charter.cards)

    def record(
        self, sortie: Sortie, debrief: Debrief, replay: bytes = b"", *, anyway: bool = False, rehearsal: bool = False
    ) -> Settlement:
        """A ticket is taken once. A `rehearsal` gives the same answer, and keeps nothing."""
        with self._changing(rehearsal) as (session, charter, before):
            ticket = sortie.ticket
            _check_ticket(session, charter, before, sortie, anyway=anyway)
            chapter = before.chapter(ticket.chapter)
            row = GameRow(
                ticket=ticket.id,
                chapter=ticket.chapter,
                title=shown_title(sortie.mission.title),
                time=now(),
                mission_id=documents.keep_mission(session, sortie.mission),
                cards_id=documents.keep_cards(session, charter.rules.id, sortie.cards),
                settings=dict(charter.settings),
                rewards=[reward.to_json() for reward in chapter.rewards] if chapter else [],
                debrief=_checked(debrief, sortie),
                replay_id=documents.keep(session, replay) if replay else None,
            )
            session.add(row)
            session.flush()
            postings: dict[int, Posting] = {}
            for squad in sortie.squads():
                entrants, faults = ticket.squads[squad.id], squad_objections(squad, charter)
                faults += _gone_since(Books(session, charter, entrants.team).roster, entrants, squad)
                faults += [] if before.is_open(ticket.chapter) else ["The mission was not open."]
                text = f"{_VERBS[debrief.teams[squad.id].result]} {row.title}"
                override = f"Against the rules: {' '.join(faults)}" if faults else ""
                entry = _post(session, postings, entrants.team, Kind.GAME, text, game_id=row.id, override=override)
                fielded = SQUAD.dump_python(
                    tuple(map(Fielded, entrants.members, squad.members)), mode="json", exclude_defaults=True
                )
                session.add(
                    SeatRow(game_id=row.id, team_id=entrants.team, entry_id=entry, side=squad.id, squad=fielded)
                )
            return _settle(session, charter, before, postings, row, counts=True)

    def correct(
        self, game_id: int, debrief: Debrief | None, replay: bytes = b"", *, rehearsal: bool = False
    ) -> Settlement:
        """With no `debrief`, strikes the game out; with one, it counts again. Later games stand either way."""
        with self._changing(rehearsal) as (session, charter, before):
            game = _game(before, game_id)
            row = session.get_one(GameRow, game.id)
            changes: dict[str, Any] = {"counts": debrief is not None}
            if debrief:
                changes["debrief"] = _checked(debrief, self._sortie(session, charter, game))
                changes["corrected"] = row.corrected or changes["debrief"] != row.debrief
            if replay:
                changes["replay_id"] = documents.keep(session, replay)
            if all(getattr(row, column) == value for column, value in changes.items()):
                raise RefusedError("That changes nothing.")
            verb = "Struck out" if debrief is None else "Corrected" if game.counts else "Restored"
            postings: dict[int, Posting] = {}
            for seat in game.seats:
                _post(
                    session, postings, seat.team, Kind.CORRECTION, f"{verb} the game of {game.title}", game_id=game.id
                )
            return _settle(session, charter, before, postings, row, **changes)

    def sortie_of(self, game_id: int) -> Sortie:
        """A recorded game's terms, for correcting it."""
        with self._database.reading() as session:
            charter = read_charter(session)
            return self._sortie(session, charter, _game(read_history(session, charter.design), game_id))

    def replay(self, game_id: int) -> bytes:
        """The contents of a saved game."""
        with self._database.reading() as session:
            row = session.get(GameRow, game_id)
            if row is None or row.replay_id is None:
                raise RefusedError("That game has no replay.")
            return documents.fetch(session, row.replay_id)

    @contextmanager
    def _changing(self, rehearsal: bool) -> Iterator[tuple[Session, Charter, History]]:
        with self._database.rehearsing() if rehearsal else self._database.writing() as session:
            charter = read_charter(session)
            yield session, charter, read_history(session, charter.design)

    def _ticket(self, charter: Charter, ticket_id: str, chapter: str, squads: Mapping[str, Entrants]) -> Ticket:
        place = {"campaign": charter.uid, "path": str(self._database.path.absolute()), "title": charter.title}
        return Ticket(id=ticket_id, chapter=chapter, squads=dict(squads), **place)

    def _sortie(self, session: Session, charter: Charter, game: PlayedGame) -> Sortie:
        row = session.get_one(GameRow, game.id)
        squads = {
            seat.side: Entrants(team=seat.team, members=tuple(each.id for each in seat.squad)) for seat in game.seats
        }
        ticket = self._ticket(charter, game.ticket, game.chapter, squads)
        return Sortie(ticket, mission_of(session, game), documents.fetch_cards(session, row.cards_id))


def _game(history: History, game_id: int) -> PlayedGame:
    if (game := history.game(game_id)) is None:
        raise RefusedError("The campaign no longer has that game.")
    return game


def _check_ticket(session: Session, charter: Charter, history: History, sortie: Sortie, *, anyway: bool) -> None:
    """A ticket may come from any saved game, and the campaign may have been restored since it was issued."""
    ticket, squads = sortie.ticket, sortie.squads()
    if ticket.campaign != charter.uid:
        raise RefusedError(f"That game was played for another campaign, “{ticket.title}”.")
    if history.game_for(ticket.id):
        raise AlreadyRecordedError("The campaign already has the result of that game.")
    if not squads or len({ticket.squads[squad.id].team for squad in squads}) < len(ticket.squads):
        raise RefusedError("The game’s teams are not those that it was begun with.")
    for squad in squads:
        entrants = ticket.squads[squad.id]
        books, played = Books(session, charter, entrants.team), dict(zip(entrants.members, squad.members, strict=False))
        whole = len(played) == len(entrants.members) == len(squad.members)
        if not (whole and all(books.has_been(handle, member.card) for handle, member in played.items())):
            raise RefusedError(f"The campaign does not have everyone who played for {squad.title}.")
    if not (anyway or history.is_open(ticket.chapter)):
        raise NotOpenError(f"“{sortie.mission.title}” is not open in the campaign at present.")


def _gone_since(roster: Roster, entrants: Entrants, squad: Team) -> list[str]:
    """What has left the team while its game was under way, which may have been refunded as if it were unused."""
    members = [(roster.member(handle), member) for handle, member in zip(entrants.members, squad.members, strict=True)]
    fielded = Counter(item for still, member in members if still for item in member.equipment or ())
    gone = [member.name for still, member in members if not still]
    gone += map(roster.cards.name, fielded - Counter(item.card for item in roster.items))
    return [f"The team parted with {listed(gone)} while the game was under way."] if gone else []


def _checked(debrief: Debrief, sortie: Sortie) -> dict[str, Any]:
    """As it is stored."""
    objectives = {objective.id for objective in sortie.mission.objectives}
    for squad in sortie.squads():
        told = debrief.teams.get(squad.id)
        if told is None or len(told.fates) != len(squad.members):
            raise BreachplanError(f"The result does not say how each member of {squad.title} fared.")
        for objective in (objective for objective in told.met if objective not in objectives):
            raise BreachplanError(f"The mission has no objective “{objective}”.")
        for item in (item for item in told.loot if not sortie.cards.find(item, ItemCard)):
            raise BreachplanError(f"There is no item “{item}” to have been looted.")
    return debrief.but(note=tidy_notes(debrief.note)).to_json()


def _post(session: Session, postings: dict[int, Posting], team: int, kind: Kind, text: str, **rest: Any) -> int:
    """Adds a team's entry to those that go together, and returns its id."""
    first = next((posting.entry.id for posting in postings.values()), None)
    postings[team] = Ledger(session, team).post(kind, text, goes_with=first, **rest)
    return postings[team].entry.id


def _settle(
    session: Session, charter: Charter, before: History, postings: dict[int, Posting], row: GameRow, **changes: Any
) -> Settlement:
    next(iter(postings.values())).change(row, **changes)
    history = read_history(session, charter.design)
    accounts = Settler(session, charter, before, history, _game(history, row.id)).settle(postings)
    after = read_history(session, charter.design)
    return Settlement(_game(after, row.id), tuple(accounts), before, after)
