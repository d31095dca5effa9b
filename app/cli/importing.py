"""`breachplan import`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.conventions import AsJson, print_json
from core.board.plan import FloorPlan
from core.board.squares import Square
from core.files.errors import BreachplanError, RefusedError, UnwritableError
from core.files.places import same_file
from core.interchange.foreign import Choices, Conversion, ForeignMap, Role
from core.interchange.games import for_game
from core.interchange.reading import read_map
from core.interchange.report import summary
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.model import DEFAULT_RULESET
from core.rules.registry import RULESETS, find_ruleset
from core.script.wording import listed

_Names = list[str] | None


def import_map(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A Universal VTT, Tiled or One Page Dungeon map.", readable=False)
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT.mission.json", help="The file to write.", readable=False)
    ],
    ruleset_id: Annotated[
        str | None,
        typer.Option("--ruleset", metavar="GAME", help=f"Its game. [default: the map’s own, or {DEFAULT_RULESET}]"),
    ] = None,
    floor: Annotated[_Names, typer.Option(metavar="SQUARE", help="Universal VTT: make its region floor.")] = None,
    void: Annotated[_Names, typer.Option(metavar="SQUARE", help="Universal VTT: make its region void.")] = None,
    all_floor: Annotated[bool, typer.Option("--all-floor", help="Universal VTT: start every region as floor.")] = False,
    backdrop: Annotated[bool, typer.Option(help="Universal VTT: keep the picture.")] = True,
    wall_layer: Annotated[_Names, typer.Option(metavar="NAME", help="Tiled: this layer is wall.")] = None,
    ignore_layer: Annotated[_Names, typer.Option(metavar="NAME", help="Tiled: leave this layer out.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a mission from another tool's map, and report what had to be approximated."""
    foreign = read_map(path)
    rules = find_ruleset(ruleset_id or (foreign.ruleset if foreign.ruleset in RULESETS else DEFAULT_RULESET))
    if same_file(output, path):
        raise UnwritableError(f"{output}: that is the map itself. Give the mission another name.")
    MISSION_FORMAT.check_replaceable(output)
    if all_floor and not foreign.regions:
        raise BreachplanError(f"{path}: --all-floor is for Universal VTT maps.")
    floors = dict.fromkeys(range(len(foreign.regions) if all_floor else 0), True)
    floors |= _floors(foreign, path, {True: floor or [], False: void or []})
    roles = _roles(foreign, path, {Role.WALL: wall_layer or [], Role.IGNORED: ignore_layer or []})
    choices = Choices(floors, roles, _backdrop(foreign) if backdrop and foreign.picture else None)
    conversion = for_game(foreign.convert(choices), rules)
    plan = FloorPlan(conversion.mission.board)
    if not plan.tile_at:
        raise RefusedError(f"{path}: no square of the map is floor, so there is nothing to import.")
    write_mission(conversion.mission, output)
    if as_json:
        print_json(_facts(foreign, choices, conversion, plan))
        return
    typer.echo(f"Wrote {output}, from {foreign.tool}: {summary(plan)}.")
    for fate, messages in conversion.report.sections().items():
        typer.echo("\n  ".join([f"{fate.heading}:", *messages]))


def _floors(foreign: ForeignMap, path: Path, named: Mapping[bool, Sequence[str]]) -> dict[int, bool]:
    floors: dict[int, bool] = {}
    for is_floor, names in named.items():
        for name in names:
            if not foreign.regions:
                raise BreachplanError(f"{path}: --floor and --void are for Universal VTT, and this is {foreign.tool}.")
            try:
                region = foreign.region_at(Square.named(name))
            except ValueError as error:
                raise BreachplanError(f"{path}: {error}.") from None
            if region is None:
                raise BreachplanError(f"{path}: {name} is outside the map's {foreign.columns}×{foreign.rows} squares.")
            if floors.setdefault(region, is_floor) != is_floor:
                raise BreachplanError(f"{path}: the region that holds {name} cannot be both floor and void.")
    return floors


def _roles(foreign: ForeignMap, path: Path, named: Mapping[Role, Sequence[str]]) -> dict[int, Role]:
    """A name stands for every layer that has it, in any case if none has it exactly."""
    roles: dict[int, Role] = {}
    known = [layer.name for layer in foreign.layers]
    for role, names in named.items():
        for name in names:
            found = [n for n, each in enumerate(known) if each == name]
            found = found or [n for n, each in enumerate(known) if each.casefold() == name.casefold()]
            if not found:
                has = listed([f"“{each}”" for each in dict.fromkeys(known)]) or "none"
                raise BreachplanError(f"{path}: the map has no layer called “{name}”. It has {has}.")
            if any(roles.setdefault(number, role) is not role for number in found):
                raise BreachplanError(f"{path}: “{name}” cannot be both wall and ignored.")
    return roles


def _backdrop(foreign: ForeignMap) -> str | None:
    from app.maps.pictures import backdrop_of
    from app.qt import application

    application(on_screen=False)
    return backdrop_of(foreign)


def _facts(foreign: ForeignMap, choices: Choices, conversion: Conversion, plan: FloorPlan) -> dict[str, Any]:
    return {
        "format": foreign.format,
        "title": conversion.mission.title,
        "ruleset": conversion.mission.ruleset,
        "size": [foreign.columns, foreign.rows],
        "squares": len(plan.tile_at),
        "rooms": len(plan.areas),
        "doors": len(plan.layout.doors),
        "backdrop": plan.layout.backdrop is not None,
        "regions": [
            {"at": region.squares[0].name, "squares": len(region.squares), "floor": foreign.is_floor(number, choices)}
            for number, region in enumerate(foreign.regions)
        ],
        "layers": [{"name": layer.name, "role": foreign.role(n, choices)} for n, layer in enumerate(foreign.layers)],
        "report": [{"kind": remark.fate, "message": remark.message} for remark in conversion.report.remarks],
    }
