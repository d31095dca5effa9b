"""`breachplan play`."""

import math
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import typer

from app.cli.conventions import AsJson, print_json, problem_line, split_pairs
from app.missions import rules_for
from core.files.errors import BreachplanError, RefusedError
from core.files.formats import read_one_of
from core.lab.games import bots_of
from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission
from core.play.bots import BOTS, DEFAULT_BOT, play_on
from core.play.decisions import Answer
from core.play.game import AnyGame, History
from core.play.presentation.dice import in_words
from core.play.presentation.lines import Tone
from core.play.save_format import SAVE_FORMAT
from core.play.saves import SavedGame, parse_save, write_snapshot
from core.play.scripts import RunawayTriggersError
from core.play.sitting import Sitting
from core.play.snapshots import Course, Snapshot
from core.play.timeline import MOST_BRANCHES
from core.rules.registry import find_ruleset
from core.script.wording import listed

_BOTS = "|".join(BOTS)


def play(
    path: Annotated[Path, typer.Argument(metavar="MISSION-OR-SAVE", help="A *.mission.json or *.game.json file.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Decides every card and die. [default: 0]")] = None,
    bot: Annotated[str | None, typer.Option(metavar=_BOTS, help="Who plays. [default: scripted, or a save's]")] = None,
    rival_bot: Annotated[
        str | None, typer.Option(metavar=_BOTS, help="Who plays any other team. [default: --bot]")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set a house rule for this game.")
    ] = None,
    stop_after_turn: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop once turn N is over.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="OUT.game.json", help="Save the game where it stops.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the sums behind each line.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play one game, or carry on a saved one."""
    if save is not None:
        SAVE_FORMAT.check_replaceable(save)
    try:
        saved = _open(path, seed, split_pairs(option or []))
        game, seats = saved.game, _seats(saved, bot, rival_bot)
        history = _play(game, seats, stop_after_turn)
    except (RefusedError, RunawayTriggersError) as error:
        raise type(error)(f"{path}: {error}") from None
    if save is not None:
        write_snapshot(save, _carried_on(saved.sitting, history, seats))
    _report(game, history, as_json=as_json, explain=explain)


def _open(path: Path, seed: int | None, options: dict[str, str]) -> SavedGame:
    found, contents = read_one_of([MISSION_FORMAT, SAVE_FORMAT], path)
    if found is MISSION_FORMAT:
        mission = parse_mission(contents, str(path))
        ruleset = rules_for(mission, path)
        mission = mission.but(options=ruleset.options.with_typed(mission.options, options))
        for problem in check(mission, ruleset, ruleset.cards):
            if not problem.is_error:
                typer.echo(f"{path}: {problem_line(problem)}", err=True)
        return SavedGame(Sitting.new(ruleset.prepare(mission), seed or 0))
    if options:
        raise BreachplanError(f"{path}: --option cannot change a game that has begun.")
    saved = parse_save(contents, str(path), find_ruleset)
    if saved.notice:
        typer.echo(f"{path}: {saved.notice}", err=True)
    if seed not in (None, saved.game.seed):
        typer.echo(f"{path}: --seed is ignored, because a saved game keeps its own ({saved.game.seed}).", err=True)
    return saved


def _seats(saved: SavedGame, bot: str | None, rival_bot: str | None) -> dict[str, str]:
    first, *others = saved.game.scenario.sides
    chosen = {first: bot} | dict.fromkeys(others, rival_bot or bot)
    seats = {side: name or saved.sitting.bots.get(side, DEFAULT_BOT) for side, name in chosen.items()}
    for name in (*seats.values(), rival_bot or DEFAULT_BOT):
        if name not in (known := bots_of(rules := find_ruleset(saved.game.scenario.mission.ruleset))):
            missing = f"There is no “{name}” bot" + f" for {rules.title}" * (name in BOTS)
            raise BreachplanError(f"{missing}. With --bot or --rival-bot, choose {listed(known, 'or')}.")
    return seats


def _play(game: AnyGame, seats: dict[str, str], last_turn: int | None) -> History[Any]:
    """The game runs on to its next question, so it is cut back to the turn's end, unless that would lose an answer."""
    play_on(game, seats, math.inf if last_turn is None else last_turn)
    whole = game.history()
    cut = whole.until_end_of(last_turn) if last_turn else whole
    return whole if any(isinstance(reply, Answer) for reply in whole.replies[len(cut.replies) :]) else cut


def _carried_on(sitting: Sitting, history: History[Any], seats: dict[str, str]) -> Snapshot:
    """All else that the Table saved is kept. What had been taken back there becomes a branch."""
    before = Snapshot.of(sitting)
    others = before.others if before.place is None else (before.main, *before.others)[:MOST_BRANCHES]
    reach = min(sitting.timeline.place, len(history.replies))
    stops = tuple(stop for stop in before.main.stops if stop < reach)
    return replace(before, main=Course(history, stops), others=others, place=None, bots=seats)


def _report(game: AnyGame, history: History[Any], *, as_json: bool, explain: bool) -> None:
    side, state = game.scenario.sides[0], history.checkpoints[-1].state
    events = [event for event in history.events if event.visible_to(side)]
    result = state.results.get(side)
    turns = state.turn if result else state.turn - 1
    if as_json:
        told = [{"kind": event.kind, **event.facts} for event in events]
        if explain:
            for entry, line in zip(told, map(game.scenario.tell, events), strict=True):
                entry["explanation"] = [line.sentence, *line.workings]
        print_json({"result": result, "turns": turns, "seed": game.seed, "events": told})
        return
    for line in map(game.scenario.tell, events):
        typer.echo(f"\n{line.sentence}" if line.tone is Tone.HEADING else indent(line.sentence, "  "))
        for detail in line.workings if explain else map(in_words, line.throws):
            typer.echo(indent(detail, "      "))
    when = f"{game.scenario.turn_word} {turns}"
    typer.echo(f"\nA {result} in {when}." if result else f"\nStopped after {when}.")
