"""`breachplan inspect`."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.conventions import AsJson, MissionPath, print_json
from core.board.board import Board
from core.board.layout import Terminal
from core.board.squares import Square
from core.files.errors import UnreadableError
from core.mission.features import Feature
from core.mission.file import read_mission
from core.mission.model import DEFAULT_RULESET, Mission
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset
from core.script.wording import counted, listed


class Doors(StrEnum):
    CLOSED = "closed"
    OPEN = "open"


def inspect(
    path: MissionPath,
    origins: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="SQUARE", help="Add sight and steps from here. May be repeated."),
    ] = None,
    doors: Annotated[Doors, typer.Option(case_sensitive=False, help="The state of every door.")] = Doors.CLOSED,
    as_json: AsJson = False,
) -> None:
    """Show a board's areas, zones, sight and steps, ignoring models."""
    mission = read_mission(path)
    board, rules = Board(mission.board), _measuring_rules(mission, path)
    squares = [_floor_square(name, board, path) for name in origins or ()]
    facts = _facts(board, rules, squares, board.all_doors if doors is Doors.OPEN else ())
    if as_json:
        print_json(facts)
    else:
        typer.echo("\n".join(_lines(facts, board, rules)))


def _measuring_rules(mission: Mission, path: Path) -> Ruleset:
    """A board can be measured even if its game is unknown."""
    try:
        return find_ruleset(mission.ruleset, str(path))
    except UnreadableError as error:
        rules = find_ruleset(DEFAULT_RULESET)
        typer.echo(f"{error} The board is measured as in {rules.title}.", err=True)
        return rules


def _floor_square(name: str, board: Board, path: Path) -> Square:
    try:
        square = Square.named(name)
    except ValueError as error:
        raise UnreadableError(f"--from: {error}.") from None
    if square not in board.plan:
        raise UnreadableError(f"{path}: --from: there is no floor at {square}.")
    return square


def _facts(board: Board, rules: Ruleset, origins: list[Square], open_doors: Collection[str]) -> dict[str, Any]:
    return {
        "squares": len(board.plan.tile_at),
        "doors": len(board.layout.doors),
        "areas": {
            area.id: {
                "squares": len(area.squares),
                "touches": board.touching(area.id),
                "connects": board.connected(area.id),
            }
            for area in board.plan.areas.values()
        },
        "zones": {terminal.id: board.zone(terminal) for terminal in _with_zones(board, rules)},
        **_terrain(board, rules),
        "from": {
            origin.name: {
                "sight": [square.name for square in board.sight_from(origin, open_doors)],
                "steps": {square.name: steps for square, steps in rules.steps_from(board, origin, open_doors).items()},
            }
            for origin in origins
        },
    }


def _with_zones(board: Board, rules: Ruleset) -> list[Terminal]:
    return [each for each in board.layout.terminals if each.number and Feature.TERMINAL_ZONES in rules.features]


def _terrain(board: Board, rules: Ruleset) -> dict[str, Any]:
    """Only of the kinds that the game has."""
    plan, facts = board.plan, dict[str, Any]()
    if Feature.OBSTACLES in rules.features:
        facts["obstacles"] = [square.name for square in sorted(plan.obstacles)]
    if Feature.HEIGHTS in rules.features:
        facts["heights"] = {square.name: plan.height_at[square].inches for square in sorted(plan.height_at)}
    return facts


def _by_number(numbers: Mapping[str, int]) -> list[tuple[int, str]]:
    """Each number but 0, in order, with the names of its squares."""
    squares: dict[int, list[str]] = {}
    for square, number in numbers.items():
        squares.setdefault(number, []).append(square)
    return [(number, " ".join(squares[number])) for number in sorted(squares) if number]


def _lines(facts: dict[str, Any], board: Board, rules: Ruleset) -> Iterator[str]:
    def names(areas: list[str]) -> str:
        return listed([board.plan.areas[area].name for area in areas]) or "nothing"

    totals = {"square": facts["squares"], "area": len(facts["areas"]), "door": facts["doors"]}
    yield ", ".join(counted(total, noun) for noun, total in totals.items())
    for area, about in facts["areas"].items():
        yield f"\n{names([area])}: {counted(about['squares'], 'square')}"
        yield f"  connects to {names(about['connects'])}"
        yield f"  touches {names(about['touches'])}"
    for terminal in _with_zones(board, rules):
        yield f"\n{terminal.title} at {terminal.at} covers {names(board.zone(terminal))}"
    if obstacles := facts.get("obstacles"):
        yield f"\n{counted(len(obstacles), 'low obstacle')}: {' '.join(obstacles)}"
    for inches, squares in _by_number(facts.get("heights", {})):
        yield f"\n{counted(inches, 'inch', 'inches')} high: {squares}"
    for origin, view in facts["from"].items():
        yield f"\nFrom {origin}"
        yield f"  sees {counted(len(view['sight']), 'square')}: {' '.join(view['sight'])}"
        yield from (f"  {counted(steps, *rules.step_words)}: {each}" for steps, each in _by_number(view["steps"]))
