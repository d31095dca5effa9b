"""`breachplan sweep`."""

import re
from typing import Annotated

import typer

from app.cli.conventions import AsJson, MissionPath
from app.cli.studies import (
    Bot,
    Games,
    Report,
    RivalBot,
    Run,
    Scheduler,
    Seed,
    WorkerCount,
    naming,
    subject_in,
)
from core.files.errors import BreachplanError
from core.lab.knobs import Knob, knob_called, knobs_of
from core.lab.sweep import Sweep
from core.play.bots import DEFAULT_BOT
from core.script.wording import listed

_STEPS = 3
_SWITCHES = {"false": "0", "true": "1"}
_VALUES = re.compile(r"([+-]?\d{1,6})(?:\.\.([+-]?\d{1,6}))?")


def sweep(
    path: MissionPath,
    knob: Annotated[
        str, typer.Option(metavar="NAME", help="opposition, terminal-strength, turn-limit, budget or a house rule.")
    ],
    values: Annotated[
        str | None,
        typer.Option(metavar="8,10..14", help=f"By default, {_STEPS} steps each way from the mission's own."),
    ] = None,
    games: Games = 200,
    seed: Seed = 0,
    bot: Bot = DEFAULT_BOT,
    rival_bot: RivalBot = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    """Show how the win rate changes as one number in the mission does."""
    subject, run = subject_in(path, bot, rival_bot), Run(workers, scheduler, report, as_json)
    with naming(path):
        chosen = knob_called(knob, knobs_of(subject.mission, subject.rules))
        study = Sweep(subject, chosen, _read(values, chosen) if values else chosen.around(_STEPS), games, seed)
    run.carry_out(study)
    run.tell(study)


def _read(typed: str, knob: Knob) -> list[int]:
    values: list[int] = []
    for part in (part.strip().lower().replace("−", "-") for part in typed.split(",")):
        if part in knob.choices:
            values.append(knob.choices.index(part))
            continue
        if (span := _VALUES.fullmatch(_SWITCHES.get(part, part))) is None:
            wanted = listed(knob.choices, "or") if knob.choices else "a whole number, or a span such as 10..14"
            raise BreachplanError(f"--values: “{part}” should be {wanted}.")
        low, high = sorted((int(span[1]), int(span[2] or span[1])))
        values += range(low, high + 1, knob.step)
    return values
