"""Reading and writing `*.game.json`.

A save holds its own mission and cards, so it outlives both files. It holds states and not only a seed and the answers,
so a change to the rules costs at most the action that was under way.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, Field, NonNegativeInt

from core.board.board import Board
from core.content.pack import pack_contents, parse_pack
from core.files.errors import UnreadableError
from core.files.formats import explaining
from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, mission_contents, parse_mission
from core.play.decisions import Answer, Decision, Intervention
from core.play.events import Event
from core.play.game import AnyGame, Checkpoint, Game, History, IllegalAnswerError
from core.play.ruleset import Ruleset
from core.play.save_format import SAVE_FORMAT
from core.play.scenario import AnyScenario

S = TypeVar("S")

_SIGNS_OF_DAMAGE = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class SavedGame:
    game: AnyGame
    bots: Mapping[str, str] = field(default_factory=dict)
    """Which bot was playing each side that had one."""
    notice: str = ""
    """What the player should be told about how the game was reopened."""


class _Setting(BaseModel):
    mission: dict[str, Any]
    cards: dict[str, Any]
    bots: dict[str, str]


class _Checkpoint(BaseModel, Generic[S]):
    actions: NonNegativeInt
    replies: NonNegativeInt
    events: NonNegativeInt
    positions: dict[str, NonNegativeInt]
    next_cards: dict[str, str] = {}
    state: S


def _whole(value: Any) -> Any:
    """Some JSON tools write 1 as 1.0. An event's facts have no declared types that would put that right."""
    if isinstance(value, dict):
        return {key: _whole(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_whole(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class _History(BaseModel, Generic[S]):
    seed: int
    checkpoints: Annotated[list[_Checkpoint[S]], Field(min_length=1)]
    replies: list[str | Answer | Intervention]
    events: list[Event]


def write_save(
    path: Path, game: AnyGame, bots: Mapping[str, str] | None = None, history: History[Any] | None = None
) -> None:
    """`history` is for saving less than all of the game."""
    scenario = game.scenario
    saved = _history_model(scenario).model_validate(history or game.history(), from_attributes=True)
    contents = {
        "mission": MISSION_FORMAT.stamped(mission_contents(scenario.mission)),
        "cards": pack_contents("in-play", scenario.mission.ruleset, scenario.cards),
        "bots": dict(bots or {}),
        **saved.model_dump(mode="json"),
    }
    SAVE_FORMAT.write(path, contents)


def read_save(path: Path, find_ruleset: Callable[[str, str], Ruleset]) -> SavedGame:
    return parse_save(SAVE_FORMAT.read(path), str(path), find_ruleset)


def parse_save(contents: dict[str, Any], source: str, find_ruleset: Callable[[str, str], Ruleset]) -> SavedGame:
    with explaining(source, contents):
        setting = _Setting.model_validate(contents)
    mission = parse_mission(MISSION_FORMAT.contents(setting.mission, f"{source}: mission"), f"{source}: mission")
    ruleset = find_ruleset(mission.ruleset, source)
    cards = parse_pack(setting.cards, ruleset.card_kinds, f"{source}: cards")
    board = Board(mission.board)
    # Not every error: a check that a later release adds must not lock anyone out of a game already begun.
    for problem in check(mission, ruleset, cards, board):
        if problem.code in ("off-board", "unknown-card", "unknown-reference"):
            raise UnreadableError(f"{source}: mission: the saved game is damaged: {problem.message}")
    try:
        scenario = ruleset.scenario(mission, cards, board)
        with explaining(source, contents):
            saved = _history_model(scenario).model_validate(contents)
        points = [Checkpoint(**dict(point)) for point in saved.checkpoints]
        events = [replace(event, facts=_whole(event.facts)) for event in saved.events]
        game, notice = _resume(scenario, History(saved.seed, points, saved.replies, events), source)
    except _SIGNS_OF_DAMAGE as error:
        raise UnreadableError(f"{source}: the saved game is damaged: its parts do not fit together.") from error
    return SavedGame(game, setting.bots, notice)


def _history_model(scenario: AnyScenario) -> type[_History[Any]]:
    return _History[scenario.state_type]  # type: ignore[name-defined]


def _resume(scenario: AnyScenario, history: History[Any], source: str) -> tuple[AnyGame, str]:
    for number, point in enumerate(history.checkpoints):
        faults = list(scenario.faults(point.state))
        if point.replies < history.checkpoints[number - 1].replies if number else point.replies:
            faults.append("the checkpoints do not run in order from the start")
        if not sum(point.positions.values()) <= point.replies <= len(history.replies):
            faults.append("it counts more answers than the file holds")
        if point.events > len(history.events):
            faults.append("it counts more events than the file holds")
        if faults:
            raise UnreadableError(f"{source}: checkpoints[{number}]: the saved game is damaged: {faults[0]}.")
    for number, event in enumerate(history.events):
        try:
            scenario.tell(event)
        except _SIGNS_OF_DAMAGE as error:
            fault = f"its “{event.kind}” event does not fit the game"
            raise UnreadableError(f"{source}: events[{number}]: the saved game is damaged: {fault}.") from error
    try:
        game, notice = Game(scenario, history), ""
    except IllegalAnswerError:
        game = Game(scenario, replace(history, replies=history.replies[: history.checkpoints[-1].replies]))
        notice = "The rules no longer allow the action that was under way, so the game resumes at its start."
    if isinstance(game.pending, Decision):
        scenario.presenter(game.view(game.pending.side)).status()
    return game, notice
