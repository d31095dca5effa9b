"""Changes to a mission as a whole."""

from core.board.layout import Layout
from core.mission.model import Mission, Team
from core.mission.rules import MissionRules
from editor.edits.things import R, changed_at, numbered

_TURN_LIMIT = 12
_FIRST_TEAM = Team(id="crew", name="The crew")


def new_mission(rules: MissionRules) -> Mission:
    """It lacks only a board and an objective."""
    team = _FIRST_TEAM.but(members=rules.standard_team)
    return Mission(ruleset=rules.id, title="New mission", turn_limit=_TURN_LIMIT, board=Layout(tiles=()), teams=(team,))


def teams_of(mission: Mission) -> tuple[Team, ...]:
    """A mission that names no team is edited as if it had an empty one."""
    return mission.teams or (_FIRST_TEAM,)


def change_team(mission: Mission, index: int, **changes: object) -> Mission:
    return mission.but(teams=changed_at(teams_of(mission), index, **changes))


def with_distinct_ids(mission: Mission) -> Mission:
    """The first to have an id keeps it, so whatever refers to it still means the same thing."""
    layout = mission.board
    # Tiles that share an id also share an area, and must go on doing so.
    tiles = [
        new if new is old else new.but(area=old.area_id)
        for old, new in zip(layout.tiles, _distinct(layout.tiles), strict=True)
    ]
    parts = {part: _distinct(getattr(layout, part)) for part in ("doors", "terminals", "markers")}
    lists = {part: _distinct(getattr(mission, part)) for part in ("teams", "opposition", "objectives")}
    return mission.but(board=layout.but(tiles=tiles, **parts), **lists)


def _distinct(records: tuple[R, ...]) -> tuple[R, ...]:
    ids = [vars(record)["id"] for record in records]
    for index, own in enumerate(ids):
        if own is not None and own in ids[:index]:
            ids[index] = numbered(f"{own}-", ids)
            records = changed_at(records, index, id=ids[index])
    return records
