"""`breachplan play`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json
from core.files.errors import RefusedError, UnreadableError
from core.files.reading import read_json
from core.mission.file import read_mission
from core.play.bots import BOTS, DEFAULT_BOT, play_on
from core.play.game import AnyGame, Game
from core.play.presentation import Tone
from core.play.saves import SAVE_FORMAT, SavedGame, parse_save, write_save
from core.rules.registry import find_ruleset

BotName = StrEnum("BotName", list(BOTS))  # type: ignore[misc]


def play(
    path: Annotated[Path, typer.Argument(metavar="MISSION-OR-SAVE", help="A *.mission.json or *.game.json file.")],
    seed: Annotated[int | None, typer.Option(help="Decides every card drawn. [default: 0]")] = None,
    bot: Annotated[
        BotName | None, typer.Option(help="Who plays the team. [default: scripted, or a save's own]")
    ] = None,
    stop_after_turn: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop once turn N is over.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="OUT.game.json", help="Save the game where it stops.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have a bot play one game, or carry on a saved one."""
    saved, resumed = _open(path, seed)
    if save is not None and not resumed and save.resolve() == path.resolve():
        raise UnreadableError(f"{save}: saving the game here would overwrite the mission. Choose another file.")
    game = saved.game
    seats = {side: bot or saved.bots.get(side, DEFAULT_BOT) for side in game.scenario.sides}
    if unknown := [name for name in seats.values() if name not in BOTS]:
        raise UnreadableError(f"{path}: bots: there is no “{unknown[0]}” bot. Choose one with --bot.")
    game.pause_after_turn = stop_after_turn
    if stop_after_turn is None or game.state.turn <= stop_after_turn:
        play_on(game, seats)
    if save is not None:
        write_save(save, game, seats)
    _report(game, as_json)


def _open(path: Path, seed: int | None) -> tuple[SavedGame, bool]:
    """The game, and whether it came from a save. A file is known by what it holds, whatever its name."""
    is_mission = path.name.endswith(".mission.json")
    data = None if is_mission else read_json(path, max_megabytes=SAVE_FORMAT.max_megabytes)
    if not (isinstance(data, dict) and data.get("format") == SAVE_FORMAT.name):
        mission = read_mission(path)
        try:
            scenario = find_ruleset(mission.ruleset, str(path)).prepare(mission)
        except RefusedError as refusal:
            raise RefusedError(f"{path}: {refusal}") from None
        return SavedGame(Game.new(scenario, seed or 0)), False
    saved = parse_save(SAVE_FORMAT.contents(data, str(path)), str(path), find_ruleset)
    if saved.notice:
        typer.echo(f"{path}: {saved.notice}", err=True)
    if seed not in (None, saved.game.seed):
        typer.echo(f"{path}: --seed is ignored, because a saved game keeps its own ({saved.game.seed}).", err=True)
    return saved, True


def _report(game: AnyGame, as_json: bool) -> None:
    side = game.scenario.sides[0]
    events = game.events_seen_by(side)
    turns = game.state.turn if game.over else game.state.turn - 1
    if as_json:
        history = [{"kind": event.kind, **event.facts} for event in events]
        print_json({"result": game.result(side), "turns": turns, "seed": game.seed, "events": history})
        return
    for line in map(game.scenario.tell, events):
        typer.echo(f"\n{line.sentence}" if line.tone is Tone.HEADING else f"  {line.sentence}")
    typer.echo(f"\n{'A ' + str(game.result(side)) + ' in' if game.over else 'Stopped after'} turn {turns}.")
