"""`breachplan simulate`."""

from typing import Annotated

import typer

from app.cli.conventions import AsJson, MissionPath
from app.cli.studies import (
    Bot,
    Options,
    Report,
    RivalBot,
    Run,
    Scheduler,
    Seed,
    WorkerCount,
    subject_in,
)
from core.files.errors import BreachplanError
from core.lab.games import MOST_GAMES
from core.lab.simulation import Simulation
from core.play.bots import DEFAULT_BOT

_GAMES = 1000


def simulate(
    path: MissionPath,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_GAMES, help=f"How many to play. [default: {_GAMES}]")
    ] = None,
    precision: Annotated[
        float | None, typer.Option(metavar="POINTS", help="Stop once the win rate is known to within this either way.")
    ] = None,
    option: Options = None,
    seed: Seed = 0,
    bot: Bot = DEFAULT_BOT,
    rival_bot: RivalBot = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and say how hard the mission is and why."""
    if precision is not None and not 0.1 <= precision <= 50:
        raise BreachplanError("--precision: give from 0.1 to 50 points.")
    subject, run = subject_in(path, bot, rival_bot, option), Run(workers, scheduler, report, as_json)
    margin = precision and precision / 100
    run.carry_out(study := Simulation(subject, games or (MOST_GAMES if margin else _GAMES), seed, margin=margin))
    run.tell(
        study, f"{study.games_per_second:,.1f} games and {study.activations_per_second:,.0f} activations a second."
    )
