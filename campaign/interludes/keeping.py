"""Beginning an interlude, and keeping or skipping it. Nothing is written until then."""

from collections import Counter

from sqlmodel import Session, select

from campaign.books import Books
from campaign.database import Database
from campaign.documents import read_charter
from campaign.history import mission_of, read_history
from campaign.interludes.interlude import Interlude, Terms
from campaign.interludes.outcome import Outcome
from campaign.interludes.posting import post_camp
from campaign.ledger import Kind, Posting
from campaign.tables import GameRow, SeatRow
from core.files.errors import RefusedError
from core.files.versions import fingerprint
from core.play.camp import Aftermath, Camp


class Interludes:
    """A team takes those that it has pending in the order of their games."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, team: int, *, typed: bool = False) -> Interlude:
        with self._database.reading() as session:
            return Interlude(_terms(Books(session, read_charter(session), team)), typed)

    def keep(self, interlude: Interlude) -> None:
        """One transaction, and one entry."""
        terms = interlude.terms
        if interlude.question:
            raise RefusedError(f"The {terms.steps.interlude_title} is not over yet.")
        with self._database.writing() as session:
            books, posting = _post(session, terms, "{title} after {game}")
            shifts = post_camp(books, posting, terms.camp, interlude.camp, terms.game)
            outcome = Outcome(
                typed=interlude.typed, happenings=interlude.happenings, changes=interlude.changes, shifts=shifts
            )
            posting.entry.details = outcome.to_json()
            for handle in shifts:
                posting.change(
                    books.members[handle], condition=outcome.shifted(handle, books.members[handle].condition)
                )

    def skip(self, interlude: Interlude) -> None:
        with self._database.writing() as session:
            _, posting = _post(session, interlude.terms, "Skipped the {title} after {game}")
            posting.entry.details = Outcome(skipped=True).to_json()


def _terms(books: Books) -> Terms:
    session, roster = books.session, books.roster
    if not roster.pending:
        raise RefusedError(f"{roster.name} has no {books.charter.steps.interlude_title or 'interlude'} to play.")
    row = session.get_one(GameRow, roster.pending[0].game)
    games = [game for game in read_history(session, books.charter.design).games if game.counts and game.id <= row.id]
    seats = [seat for game in games if (seat := game.seat_of(roster.id))]
    mission, fielded = mission_of(session, games[-1]), tuple(each.id for each in seats[-1].squad)
    aftermath = Aftermath(mission, games[-1].debrief, seats[-1].side, fielded, len(seats))
    members = {member.id: member.as_member() for member in roster.members}
    camp = Camp(roster.balance, members, Counter(roster.stores), [item.card for item in roster.armoury])
    seed = int(fingerprint(f"{row.ticket}/{roster.id}".encode())[:12], 16)
    return Terms(books.charter, roster.id, row.id, row.settings, camp, aftermath, seed)


def _post(session: Session, terms: Terms, text: str) -> tuple[Books, Posting]:
    books, title = Books(session, read_charter(session), terms.team), terms.steps.interlude_title
    roster = books.roster
    seat = session.exec(select(SeatRow).where(SeatRow.game_id == terms.game, SeatRow.team_id == terms.team)).first()
    if seat and seat.interlude_id:
        raise RefusedError(f"{roster.name} has already had that {title}.")
    if seat is None or not roster.pending or _terms(books) != terms:
        raise RefusedError(f"{roster.name} or its game has changed since the {title} began. Begin it again.")
    posting = books.ledger.post(
        Kind.INTERLUDE, text.format(title=title, game=roster.pending[0].title), game_id=terms.game
    )
    posting.change(seat, interlude_id=posting.entry.id)
    return books, posting
