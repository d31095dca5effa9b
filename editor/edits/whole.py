"""Changes to a mission as a whole."""

from collections.abc import Mapping

from pydantic import JsonValue

from core.mission.features import Feature
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.teams import FIRST_TEAM
from editor.edits.things import R, changed_at, numbered

_TURN_LIMIT = 12
_LISTS_WITH_IDS = ("teams", "opposition", "neutrals", "objectives", "triggers")


def new_mission(rules: MissionRules) -> Mission:
    """It lacks only a board and an objective."""
    blank = rules.blank_mission("New mission")
    if blank.teams:
        return blank
    return blank.but(teams=(FIRST_TEAM.but(members=rules.standard_team),), turn_limit=blank.turn_limit or _TURN_LIMIT)


def with_option(mission: Mission, rules: MissionRules, name: str, value: JsonValue) -> Mission:
    """An option at its default is left out of the file."""
    options = {key: old for key, old in mission.options.items() if key.replace("_", "-") != name}
    is_default = value == rules.options().model_dump(by_alias=True)[name]
    return mission.but(options=options if is_default else options | {name: value})


def without_option(mission: Mission, name: str) -> Mission:
    return mission.but(options={key: value for key, value in mission.options.items() if key != name})


def with_pack(mission: Mission, pack: str, needed: bool) -> Mission:
    others = tuple(other for other in mission.packs if other != pack)
    return mission.but(packs=(*others, pack) if needed else others)


def without_backdrop(mission: Mission) -> Mission:
    return mission.but(board=mission.board.but(backdrop=None))


def within_its_game(mission: Mission, rules: MissionRules) -> Mission:
    """Without the parts that the game has no rules for. Whatever names one is left for the checks to flag."""
    layout = mission.board

    def lacking(parts: Mapping[Feature, Mapping[str, object]]) -> dict[str, object]:
        return {name: blank for feature in parts.keys() - rules.features for name, blank in parts[feature].items()}

    on_the_board: dict[Feature, dict[str, object]] = {
        Feature.TAC: {"tiles": [tile.but(tac=0) for tile in layout.tiles]},
        Feature.DIAGONALS: {"diagonals": None},
        Feature.OBSTACLES: {"obstacles": ()},
        Feature.HEIGHTS: {"heights": ()},
    }
    forces = {Feature.OPPOSITION: {"opposition": ()}, Feature.NEUTRALS: {"neutrals": ()}}
    return mission.but(board=layout.but(**lacking(on_the_board)), **lacking(forces))


def with_distinct_ids(mission: Mission) -> Mission:
    """The first to have an id keeps it, so whatever refers to it still means the same thing."""
    layout = mission.board
    # Tiles that share an id also share an area, and must go on doing so.
    tiles = [
        new if new is old else new.but(area=old.area_id)
        for old, new in zip(layout.tiles, _distinct(layout.tiles), strict=True)
    ]
    parts = {part: _distinct(getattr(layout, part)) for part in ("doors", "terminals", "markers")}
    lists = {part: _distinct(getattr(mission, part)) for part in _LISTS_WITH_IDS}
    return mission.but(board=layout.but(tiles=tiles, **parts), **lists)


def _distinct(records: tuple[R, ...]) -> tuple[R, ...]:
    ids = [vars(record)["id"] for record in records]
    for index, own in enumerate(ids):
        if own is not None and own in ids[:index]:
            ids[index] = numbered(f"{own}-", ids)
            records = changed_at(records, index, id=ids[index])
    return records
