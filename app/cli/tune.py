"""`breachplan tune`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, MissionPath
from app.cli.studies import (
    Bot,
    Report,
    RivalBot,
    Run,
    Scheduler,
    Seed,
    WorkerCount,
    naming,
    subject_in,
)
from core.files.errors import BreachplanError, RefusedError
from core.lab.knobs import knobs_called, knobs_of
from core.lab.tuning import MOST_TO_CONFIRM, USUAL_GAMES, Tuning, usual_families
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.packs import take_packs_along
from core.play.bots import DEFAULT_BOT


def tune(
    path: MissionPath,
    target: Annotated[str, typer.Option(metavar="PERCENT", help="The win rate to aim for, such as 50.")],
    knob: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="What it may turn. By default, what the Lab ticks.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="OUT.mission.json", help="Write the tuned mission.", readable=False),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=8, max=MOST_TO_CONFIRM, help="How many games confirm a proposal.")
    ] = USUAL_GAMES,
    seed: Seed = 0,
    bot: Bot = DEFAULT_BOT,
    rival_bot: RivalBot = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    """Propose the smallest changes that give a win rate, and confirm them on fresh seeds. Exits with 1 if none does."""
    share = _share(target)
    subject, run = subject_in(path, bot, rival_bot), Run(workers, scheduler, report, as_json)
    with naming(path):
        knobs = knobs_called(knob or usual_families(subject), knobs_of(subject.mission, subject.rules))
        study = Tuning(subject, share, knobs, games, seed)
    if output:
        MISSION_FORMAT.check_replaceable(output)
    run.carry_out(study)
    best = study.best if study.proposals else None
    if best and output:
        write_mission(best.mission, output)
        run.tell(study, f"Wrote {output}.{take_packs_along(best.mission.packs, path, output)}")
    else:
        run.tell(study)
    if best is None:
        why = "it was stopped before any" if study.doing else "no"
        raise RefusedError(f"{path}: {why} change reached {share:.0%}{', so nothing was written' * bool(output)}.")


def _share(typed: str) -> float:
    """50, 50% and 0.5 are the same."""
    with suppress(ValueError):
        number = float(typed.strip().removesuffix("%"))
        if 0 < (share := number if number < 1 and "%" not in typed else number / 100) < 1:
            return share
    raise BreachplanError("--target: give a percentage between 0 and 100.")
