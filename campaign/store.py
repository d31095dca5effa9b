"""A campaign: one file, one game, and its teams."""

from pathlib import Path
from typing import Self

from sqlmodel import Session, col, select

from campaign.database import Database
from campaign.format import DEFAULT_TEAM_NAME, MAX_BUDGET
from campaign.ledger import FUNDING, Ledger
from campaign.tables import CampaignRow, EntryRow, TeamRow
from campaign.team import Team, tidy_name
from core.files.errors import BreachplanError
from core.mission.rules import MissionRules
from core.rules.registry import find_ruleset


class Campaign:
    def __init__(self, database: Database) -> None:
        with database.reading() as session:
            row = session.exec(select(CampaignRow)).first()
            if row is None or session.exec(select(TeamRow)).first() is None:
                raise database.damaged("it has no game or no team")
            if set(session.exec(select(TeamRow.id))) - set(session.exec(select(EntryRow.team_id).distinct())):
                raise database.damaged("a team has lost its ledger")
            self.rules = find_ruleset(row.ruleset, str(database.path))
        self.path = database.path
        self.cards = self.rules.cards
        self._database = database

    @classmethod
    def create(cls, path: Path, rules: MissionRules, budget: int, team_name: str = DEFAULT_TEAM_NAME) -> Self:
        def fill(session: Session) -> None:
            session.add(CampaignRow(ruleset=rules.id))
            _found_team(session, team_name, budget)

        return cls(Database.create(path, fill))

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Database.open(path))

    def add_team(self, name: str, budget: int) -> Team:
        with self._database.writing() as session:
            return Team(self._database, _found_team(session, name, budget), self.rules, self.cards)

    def team(self, wanted: str | None = None) -> Team:
        """By name or by number. By default, the first."""
        with self._database.reading() as session:
            names = {row.id: row.name for row in session.exec(select(TeamRow).order_by(col(TeamRow.id)))}
        for team_id, name in names.items():
            if wanted is None or wanted.casefold() in (name.casefold(), str(team_id)):
                return Team(self._database, team_id, self.rules, self.cards)
        known = ", ".join(f"{team_id} ({name})" for team_id, name in names.items())
        raise BreachplanError(f"{self.path}: There is no team “{wanted}”. Choose from {known}.")


def _found_team(session: Session, name: str, budget: int) -> int:
    if not 0 <= budget <= MAX_BUDGET:
        raise BreachplanError(f"A budget is from 0 to {MAX_BUDGET:,}.")
    team = TeamRow(name=tidy_name(name))
    session.add(team)
    session.flush()
    Ledger(session, team.id).post(FUNDING, "Starting budget", budget)
    return team.id
