"""`breachplan compare`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, MissionPath, split_pairs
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
    playable,
    subject_in,
)
from core.files.errors import BreachplanError, did_you_mean
from core.lab.comparison import Comparison
from core.lab.study import Subject
from core.mission.model import Mission
from core.mission.squads import staffed
from core.play.bots import DEFAULT_BOT


def compare(
    path: MissionPath,
    other: Annotated[
        Path | None, typer.Argument(metavar="OTHER", help="A second version. By default, the same.", readable=False)
    ] = None,
    equip: Annotated[
        list[str] | None, typer.Option(metavar="MEMBER=ITEM,ITEM", help="All that a member carries in the second.")
    ] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule in the second.")] = None,
    second_bot: Annotated[
        str | None, typer.Option(metavar="BOT", help="Who plays the second. [default: --bot]")
    ] = None,
    games: Games = 500,
    seed: Seed = 0,
    bot: Bot = DEFAULT_BOT,
    rival_bot: RivalBot = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    """Play two versions, loadouts or bots on the same seeds, and say whether the difference is real."""
    if not (other or equip or option or second_bot):
        raise BreachplanError("Say what to compare it with: another mission, --equip, --option or --second-bot.")
    first = replace(subject_in(path, bot, rival_bot), name=path.name)
    second = subject_in(other or path, second_bot or bot, rival_bot or bot, option)
    with naming(other or path):
        mission = _equipped(second, split_pairs(equip or []))
    changes = [*(equip or ()), *(option or ()), *[f"the {second_bot} bot"] * bool(second_bot)]
    name = ", ".join([str(other) if other.name == path.name else other.name, *changes] if other else changes)
    run = Run(workers, scheduler, report, as_json)
    run.carry_out(
        study := Comparison(first, playable(replace(second, mission=mission, name=name), other or path), games, seed)
    )
    run.tell(study)


def _equipped(subject: Subject, kits: dict[str, str]) -> Mission:
    """A member of the first team goes by their name or their card."""
    if not kits:
        return subject.mission
    mission = staffed(subject.mission, subject.rules, subject.rules.cards)
    members, cards = list(mission.first_team.members), subject.rules.cards
    names = {n.casefold(): place for place, m in enumerate(members) for n in (m.card, cards.name(m.card), m.name) if n}
    for who, items in kits.items():
        if (place := names.get(who.casefold())) is None:
            raise BreachplanError(f"--equip: the first team has no member “{who}”.{did_you_mean(who, names)}")
        members[place] = members[place].but(equipment=[item.strip() for item in items.split(",") if item.strip()])
    return mission.with_members(tuple(members))
