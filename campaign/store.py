"""A campaign: one file, one game, and its teams."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from pydantic import JsonValue, TypeAdapter
from sqlmodel import Session, col, select

from campaign import documents
from campaign.books import Books
from campaign.charter import Charter
from campaign.database import DamageError, Database
from campaign.design.model import SIDE_JOB, Design, Mode
from campaign.design.packs import with_packs_of
from campaign.documents import campaign_row, read_charter
from campaign.enlisting import enlist
from campaign.format import DEFAULT_TEAM_NAME, MAX_BUDGET, MAX_NAME_LENGTH
from campaign.games import Games
from campaign.history import History, read_history
from campaign.interludes.keeping import Interludes
from campaign.ledger import Entry, Kind, Ledger
from campaign.names import same_name, tidy_name
from campaign.roster import Roster
from campaign.sources import relative_source
from campaign.stocking import stock
from campaign.tables import CampaignRow, EntryRow, LoadoutRow, SideJobRow, TeamRow
from campaign.team import Team, refuse_namesake
from campaign.updates import Updates
from core.files.errors import BreachplanError, RefusedError, UnwritableError
from core.mission.model import Member, Mission
from core.mission.options import overlaid
from core.mission.packs import wanted_by
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset

_LOADOUT = TypeAdapter(tuple[str, ...])


@dataclass(frozen=True)
class Overview:
    """A whole campaign at one moment, so that no two screens can disagree."""

    charter: Charter
    rosters: dict[int, Roster]
    ledgers: dict[int, list[Entry]]
    """Each by team, in the order of their founding."""
    history: History
    loadouts: dict[str, tuple[str, ...]]
    """By name."""


class Campaign:
    """It remembers nothing but the file's place, as another program may change the file at any time."""

    def __init__(self, database: Database) -> None:
        self.path, self.database, self.backups = database.path, database, database.backups
        self.games, self.interludes, self.updates = Games(database), Interludes(database), Updates(database)
        with database.reading() as session:
            self.rules, keeps_cards = _rules(session, self.path), campaign_row(session).cards_id is not None
        if not keeps_cards:  # The first version of the file had no place for them.
            with suppress(UnwritableError), database.writing() as session:
                campaign_row(session).cards_id = documents.keep_cards(session, self.rules.id, self.rules.cards)

    @classmethod
    def create(
        cls,
        path: Path,
        rules: Ruleset,
        budget: int,
        team_name: str = DEFAULT_TEAM_NAME,
        *,
        title: str = "",
        mode: Mode | None = None,
        design: Design | None = None,
        design_path: Path | None = None,
        members: Sequence[Member] = (),
    ) -> Self:
        """The title, the mode and the house rules are the design's, if there is one and none is given.

        `members` are hired out of the budget. If one cannot be, no campaign is made.
        """
        design = design or Design(ruleset=rules.id)
        if design.ruleset != rules.id:
            raise RefusedError(f"The design is for another game than {rules.title}.")
        rules = with_packs_of(design, rules, design_path)

        def fill(session: Session) -> None:
            row = CampaignRow(
                ruleset=rules.id,
                uid=secrets.token_hex(16),
                title=tidy_name(title or design.title.strip()[:MAX_NAME_LENGTH] or team_name),
                mode=mode or design.mode,
                settings=_settings(rules, design.house_rules),
                cards_id=documents.keep_cards(session, rules.id, rules.cards),
                design_id=documents.keep_design(session, design),
                design_source=relative_source(design_path, path.parent),
            )
            session.add(row)
            _found_team(session, team_name, budget)

        campaign = cls(Database.create(path, fill))
        try:
            enlist(campaign.team(), members)
        except BreachplanError as error:
            path.unlink()
            raise type(error)(f"The ready-made team could not be hired. {error}") from None
        return campaign

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Database.open(path, partial(vet, path)))

    def charter(self) -> Charter:
        with self.database.reading() as session:
            return read_charter(session)

    def overview(self, earlier: Overview | None = None) -> Overview:
        """Given an `earlier` one, it reads only what is new, and what has not changed is the same object."""
        with self.database.reading() as session:
            return _overview(session, earlier)

    def team(self, wanted: str | int | None = None) -> Team:
        """By name or by number. By default, the first."""
        with self.database.reading() as session:
            names = {row.id: row.name for row in session.exec(select(TeamRow).order_by(col(TeamRow.id)))}
        named = [team for team, name in names.items() if isinstance(wanted, str) and same_name(wanted, name)]
        for team in named or (team for team in names if wanted is None or str(wanted).strip() == str(team)):
            return Team(self.database, team)
        known = ", ".join(f"{team} ({name})" for team, name in names.items())
        raise BreachplanError(f"There is no team “{wanted}”. Choose from {known}.")

    def portrait(self, portrait: int) -> bytes:
        with self.database.reading() as session:
            return documents.fetch(session, portrait)

    def add_team(self, name: str, budget: int) -> Team:
        with self.database.writing() as session:
            return Team(self.database, _found_team(session, name, budget))

    def configure(
        self, *, title: str | None = None, mode: Mode | None = None, settings: Mapping[str, JsonValue] | None = None
    ) -> None:
        """Changes what is given. `settings` are laid over the house rules; games already played keep their own."""
        with self.database.writing() as session:
            row = campaign_row(session)
            row.title, row.mode = row.title if title is None else tidy_name(title), mode or row.mode
            for fault in self.rules.campaign_steps.options.faults(settings or {}):
                raise BreachplanError(fault)
            row.settings = _settings(self.rules, overlaid(row.settings, settings or {}))

    def add_side_job(self, mission: Mission, source: Path | None = None) -> str:
        """Keeps a copy, and returns the id of its chapter. The same mission is listed once."""
        if mission.ruleset != self.rules.id:
            raise RefusedError(f"The campaign plays {self.rules.title}, and “{mission.title}” is for another game.")
        with self.database.writing() as session:
            stock(session, wanted_by(mission, source))
            kept = documents.keep_mission(session, mission.but(notes=()))
            place = relative_source(source, self.path.parent)
            same = (col(SideJobRow.mission_id) == kept) | ((col(SideJobRow.source) == place) & bool(place))
            job = session.exec(select(SideJobRow).where(same)).first() or SideJobRow(mission_id=kept, source=place)
            job.mission_id, job.source, job.listed = kept, place or job.source, True
            session.add(job)
            session.flush()
            return f"{SIDE_JOB}{job.id}"

    def remove_side_job(self, chapter_id: str) -> None:
        """Its games stay in the history."""
        with self.database.writing() as session:
            for job in session.exec(select(SideJobRow)):
                job.listed = job.listed and f"{SIDE_JOB}{job.id}" != chapter_id

    def save_loadout(self, name: str, cards: Sequence[str]) -> None:
        """In place of any of that name. All the teams share them."""
        with self.database.writing() as session:
            name = tidy_name(name)
            row = next((row for row in session.exec(select(LoadoutRow)) if same_name(row.name, name)), None)
            row = row or LoadoutRow(name=name, cards=[])
            row.name, row.cards, row.listed = name, list(cards), True
            session.add(row)

    def remove_loadout(self, name: str) -> None:
        with self.database.writing() as session:
            for row in session.exec(select(LoadoutRow).where(LoadoutRow.name == name)):
                row.listed = False


def vet(path: Path, session: Session) -> None:
    """Raises unless the campaign can be read whole."""
    _rules(session, path)
    _overview(session, None)


def _rules(session: Session, path: Path) -> Ruleset:
    """Raises if there is no campaign to play by them."""
    row = campaign_row(session)
    teams, funded = set(session.exec(select(TeamRow.id))), set(session.exec(select(EntryRow.team_id).distinct()))
    if not teams or teams - funded:
        raise DamageError("a team has lost its ledger" if teams else "it has no team")
    return find_ruleset(row.ruleset, str(path))


def _overview(session: Session, earlier: Overview | None) -> Overview:
    charter, rosters, ledgers = read_charter(session), {}, {}
    history = earlier.history if earlier and earlier.charter.uid == charter.uid else None
    for team in session.exec(select(TeamRow.id).order_by(col(TeamRow.id))).all():
        books, known = Books(session, charter, team), earlier.ledgers.get(team, []) if earlier else []
        rosters[team] = books.roster
        added = books.ledger.added_since(known, books.roster.balance) if known else None
        ledgers[team] = books.ledger.entries() if added is None else known + added if added else known
        if added is None or any(entry.game for entry in added):
            history = None
    if earlier and earlier.ledgers.keys() != ledgers.keys():
        history = None
    listed = session.exec(select(LoadoutRow).where(LoadoutRow.listed).order_by(col(LoadoutRow.name)))
    loadouts = {row.name: _LOADOUT.validate_python(row.cards) for row in listed}
    return Overview(charter, rosters, ledgers, read_history(session, charter.design, history), loadouts)


def _settings(rules: Ruleset, given: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """Every one of them, so that a later release's defaults cannot change a campaign under way."""
    return rules.campaign_steps.options.of(given).model_dump(by_alias=True)


def _found_team(session: Session, name: str, budget: int) -> int:
    if not 0 <= budget <= MAX_BUDGET:
        raise BreachplanError(f"A budget is from 0 to {MAX_BUDGET:,}.")
    team = TeamRow(name=tidy_name(name))
    refuse_namesake(team.name, session.exec(select(TeamRow)).all())
    session.add(team)
    session.flush()
    Ledger(session, team.id).post(Kind.FUNDING, "Starting budget", budget)
    return team.id
