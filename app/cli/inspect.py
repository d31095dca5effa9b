"""`breachplan inspect`."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.conventions import AsJson, MissionPath, print_json
from core.board.board import Board
from core.board.squares import Square
from core.files.errors import UnreadableError
from core.mission.file import read_mission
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
    board = Board(read_mission(path).board)
    squares = [_floor_square(name, board, path) for name in origins or ()]
    facts = _facts(board, squares, board.all_doors if doors is Doors.OPEN else ())
    if as_json:
        print_json(facts)
    else:
        typer.echo("\n".join(_lines(facts, board)))


def _floor_square(name: str, board: Board, path: Path) -> Square:
    try:
        square = Square.named(name)
    except ValueError as error:
        raise UnreadableError(f"--from: {error}.") from None
    if square not in board.plan:
        raise UnreadableError(f"{path}: --from: there is no floor at {square}.")
    return square


def _facts(board: Board, origins: list[Square], open_doors: Collection[str]) -> dict[str, Any]:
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
        "zones": {terminal.id: board.zone(terminal) for terminal in board.layout.terminals if terminal.number},
        "from": {
            origin.name: {
                "sight": [square.name for square in board.sight_from(origin, open_doors)],
                "steps": {square.name: steps for square, steps in board.steps_from(origin, open_doors).items()},
            }
            for origin in origins
        },
    }


def _lines(facts: dict[str, Any], board: Board) -> Iterator[str]:
    def names(areas: list[str]) -> str:
        return listed([board.plan.areas[area].name for area in areas]) or "nothing"

    totals = {"square": facts["squares"], "area": len(facts["areas"]), "door": facts["doors"]}
    yield ", ".join(counted(total, noun) for noun, total in totals.items())
    for area, about in facts["areas"].items():
        yield f"\n{names([area])}: {counted(about['squares'], 'square')}"
        yield f"  connects to {names(about['connects'])}"
        yield f"  touches {names(about['touches'])}"
    for terminal in board.layout.terminals:
        if terminal.number:
            yield f"\n{terminal.title} at {terminal.at} covers {names(board.zone(terminal))}"
    for origin, view in facts["from"].items():
        yield f"\nFrom {origin}"
        yield f"  sees {counted(len(view['sight']), 'square')}: {' '.join(view['sight'])}"
        by_steps: dict[int, list[str]] = {}
        for square, steps in view["steps"].items():
            by_steps.setdefault(steps, []).append(square)
        yield from (f"  {counted(steps, 'step')}: {' '.join(squares)}" for steps, squares in by_steps.items() if steps)
