"""Each mission's last set-up, kept with the settings."""

from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from app.shell.settings import Settings
from app.table.setup.campaigns import Rosters, read_rosters, roster_of, squad_from
from core.files.errors import BreachplanError
from core.mission.model import Mission
from core.play.plan import Lineup, Plan
from core.play.ruleset import Ruleset
from editor.edits.things import board_of

_LONGEST_NAME = 200


class Recalled(NamedTuple):
    lineup: Lineup
    rosters: Rosters
    news: list[str]
    """A sentence for each choice that no longer holds."""


def remember(settings: Settings, lineup: Lineup) -> None:
    settings.remember_plan(_name(lineup.written), lineup.plan.to_json())


def recall(settings: Settings, mission: Mission, ruleset: Ruleset) -> Recalled:
    """A campaign's squad is as that campaign has it now."""
    board = board_of(mission.board)
    lineup = Lineup(mission, ruleset, _kept_plan(settings, mission), board)
    rosters, news = Rosters(), list(lineup.lapsed)
    for team, squad in lineup.plan.squads.items():
        if squad.campaign:
            try:
                rosters[squad.campaign] = read_rosters(Path(squad.campaign), ruleset)
                roster = roster_of(squad, rosters)
                plan = lineup.with_squad(team, squad_from(roster, Path(squad.campaign), squad.staying))
            except BreachplanError as error:
                news.append(f"The mission’s own team plays in place of {squad.name}. {error}")
                plan = lineup.with_squad(team, None)
            lineup = Lineup(mission, ruleset, plan, board)
    return Recalled(lineup, rosters, news)


def _kept_plan(settings: Settings, mission: Mission) -> Plan:
    try:
        return Plan.model_validate(settings.now.plans.get(_name(mission), {}))
    except ValidationError:
        return Plan()


def _name(mission: Mission) -> str:
    """A mission need have no file, so it is known by its title."""
    return f"{mission.ruleset}/{mission.title}"[:_LONGEST_NAME]
