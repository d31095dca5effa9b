"""`breachplan generate`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json
from app.cli.studies import Run, WorkerCount
from app.missions import rules_in_force
from core.board.work import finished
from core.files.errors import RefusedError
from core.lab.generating.building import SIZES
from core.lab.generating.drafting import ANY_STYLE, USUAL_SIZE, drafted, need_one_of
from core.lab.generating.generation import DIFFICULTIES, FEWEST_GAMES, USUAL_DIFFICULTY, Generation
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.model import DEFAULT_RULESET
from core.rules.registry import find_ruleset
from core.script.wording import listed

_MOST_GAMES = 100_000
_PLOTTER = find_ruleset(DEFAULT_RULESET).plotter
_STYLES = listed([*(_PLOTTER.styles if _PLOTTER else ()), ANY_STYLE], "or")


def generate(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT.mission.json", help="The file to write.", readable=False)
    ],
    seed: Annotated[int, typer.Option(metavar="N", help="Decides everything. Change it for another mission.")] = 0,
    size: Annotated[str, typer.Option(metavar="|".join(SIZES), help="Of the building.")] = USUAL_SIZE,
    style: Annotated[str, typer.Option(metavar="NAME", help=f"The kind of objective: {_STYLES}.")] = ANY_STYLE,
    difficulty: Annotated[
        str, typer.Option(metavar="|".join(DIFFICULTIES), help="For the scripted bot.")
    ] = USUAL_DIFFICULTY,
    ruleset_id: Annotated[str, typer.Option("--ruleset", metavar="GAME", help="Its game.")] = DEFAULT_RULESET,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=FEWEST_GAMES, max=_MOST_GAMES, help="How many to tune it by. [default: by size]"),
    ] = None,
    workers: WorkerCount = None,
    as_json: AsJson = False,
) -> None:
    """Make a mission from the tiles that you own, and tune it to a difficulty."""
    need_one_of("difficulty", difficulty, DIFFICULTIES)
    MISSION_FORMAT.check_replaceable(output)
    study = Generation(finished(drafted(rules_in_force(ruleset_id), seed, size, style)), difficulty, games)
    run = Run(workers, scheduler=None, report=None, as_json=as_json)
    run.carry_out(study)
    if study.mission is None:
        raise RefusedError(f"{output}: it was stopped before the mission was tuned, so nothing was written.")
    write_mission(study.mission, output)
    if as_json:
        print_json({"file": str(output)} | study.as_json())
    else:
        typer.echo(f"“{study.mission.title}” ({study.draft.size}, {study.draft.style}, {difficulty}, seed {seed})")
        run.tell(study, f"Wrote {output}.")
