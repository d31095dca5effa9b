"""Reading and writing `*.game.json`.

A save holds its own mission and cards, so it outlives both files. It holds states and not only a seed and the answers,
so a change to the rules costs at most the action that was under way.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, Field, NonNegativeInt, StrictBool

from core.board.board import Board
from core.content.pack import parse_pack
from core.files.errors import UnreadableError
from core.files.faults import explaining
from core.files.reading import with_whole_numbers
from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission
from core.mission.model import Note
from core.play.bots import BOTS
from core.play.decisions import Answer, Decision, Intervention
from core.play.events import Event
from core.play.game import AnyGame, Checkpoint, Game, History, IllegalAnswerError
from core.play.orders import Orders
from core.play.ruleset import Ruleset
from core.play.save_format import SAVE_FORMAT
from core.play.scenario import AnyScenario
from core.play.scripts import RunawayTriggersError
from core.play.sitting import Sitting
from core.play.snapshots import PARTS, SaveWriter, Snapshot
from core.play.ticket import Ticket
from core.play.timeline import MOST_BRANCHES, Branch, Timeline

S = TypeVar("S")

_SIGNS_OF_DAMAGE = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError),
    *(RunawayTriggersError, RuntimeError, StopIteration),
)
_ACTION_LOST = "The rules no longer allow the action that was under way, so the game resumes at its start."
_PAST_IN_DOUBT = (
    "Part of this game is damaged, or was played under earlier rules. You can play on, but a replay may differ."
)
_PLACE_LOST = "The rules no longer allow the part of the game where it was left, so it resumes at its latest point."


@dataclass(frozen=True)
class SavedGame:
    sitting: Sitting
    notice: str = ""
    """What the player should be told, if the game could not be reopened just as it was left."""

    @cached_property
    def game(self) -> AnyGame:
        """A copy that draws its own cards, for bots to play on from where it was left."""
        return Game(self.sitting.game.scenario, self.sitting.game.history())


class _Setting(BaseModel):
    mission: dict[str, Any]
    cards: dict[str, Any]


class _Checkpoint(BaseModel, Generic[S]):
    actions: NonNegativeInt
    replies: NonNegativeInt
    events: NonNegativeInt
    positions: dict[str, NonNegativeInt]
    next_cards: dict[str, str]
    state: S


class _Course(BaseModel, Generic[S]):
    checkpoints: list[_Checkpoint[S]]
    replies: list[str | Answer | Intervention]
    events: list[Event]
    stops: list[NonNegativeInt]


class _Shared(BaseModel):
    checkpoints: NonNegativeInt
    replies: NonNegativeInt
    events: NonNegativeInt


class _Branch(_Course[S], Generic[S]):
    shared: _Shared


class _Sitting(_Course[S], Generic[S]):
    checkpoints: Annotated[list[_Checkpoint[S]], Field(min_length=1)]
    seed: int
    bots: dict[str, str]
    typed: StrictBool
    orders: Orders
    notes: tuple[Note, ...]
    place: NonNegativeInt | None = None
    ticket: Ticket | None = None
    branches: Annotated[list[_Branch[S]], Field(max_length=MOST_BRANCHES)]


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    SaveWriter(snapshot.scenario).write(path, snapshot)


def read_save(path: Path, find_ruleset: Callable[[str, str], Ruleset]) -> SavedGame:
    return parse_save(SAVE_FORMAT.read(path), str(path), find_ruleset)


def parse_save(contents: dict[str, Any], source: str, find_ruleset: Callable[[str, str], Ruleset]) -> SavedGame:
    with explaining(source, contents):
        setting = _Setting.model_validate(contents)
    mission = parse_mission(MISSION_FORMAT.contents(setting.mission, f"{source}: mission"), f"{source}: mission")
    ruleset = find_ruleset(mission.ruleset, source)
    cards = parse_pack(setting.cards, ruleset.card_kinds, f"{source}: cards")
    try:
        board = Board(mission.board)
        # Not every error: a check that a later release adds must not lock anyone out of a game already begun.
        for problem in check(mission, ruleset, cards, board):
            if problem.code in ("off-board", "unknown-card", "unknown-reference"):
                raise _damaged(f"{source}: mission", problem.message)
        scenario = ruleset.scenario(mission, cards, board)
        with explaining(source, contents):
            saved = _Sitting[scenario.state_type].model_validate(contents)  # type: ignore[name-defined]
        return _seat(scenario, saved, source)
    except _SIGNS_OF_DAMAGE as error:
        raise _damaged(source, "its parts do not fit together") from error


def _seat(scenario: AnyScenario, saved: _Sitting[Any], source: str) -> SavedGame:
    for side, bot in saved.bots.items():
        if side not in scenario.sides or bot not in BOTS:
            raise _damaged(f"{source}: bots", f"there is no “{bot}” bot for a team “{side}”")
    if (saved.place or 0) > len(saved.replies):
        raise _damaged(f"{source}: place", "it counts more answers than the file holds")
    main = _history(scenario, saved.seed, saved, f"{source}: ")
    lines = [(main, saved.stops)]
    for number, other in enumerate(saved.branches):
        where = f"{source}: branches[{number}]."
        if any(getattr(other.shared, part) > len(getattr(main, part)) for part in PARTS):
            raise _damaged(f"{where}shared", "it counts more than the file holds")
        start = History(saved.seed, *(getattr(main, part)[: getattr(other.shared, part)] for part in PARTS))
        lines.append((_history(scenario, saved.seed, other, where, start), other.stops))
    branches = [_resume(scenario, history, stops) for history, stops in lines]
    timeline = Timeline(branches[0], branches[1:])
    cut = any(len(branch.game.replies) < len(line[0].replies) for branch, line in zip(branches, lines, strict=True))
    notice = _ACTION_LOST if cut else "" if _replays(timeline.game, main.checkpoints[0]) else _PAST_IN_DOUBT
    try:
        timeline.go_to(timeline.end if saved.place is None else saved.place)
    except IllegalAnswerError:
        notice = _PLACE_LOST
    for branch in (Branch(timeline.game), *branches):
        _try_showing(branch.game)
    return SavedGame(Sitting(timeline, saved.bots, saved.typed, saved.orders, saved.notes, saved.ticket), notice)


def _history(
    scenario: AnyScenario, seed: int, saved: _Course[Any], where: str, start: History[Any] | None = None
) -> History[Any]:
    """A branch follows on from a `start` that has been checked already."""
    start = start or History(seed, [], [], [])
    points = [*start.checkpoints, *(Checkpoint(**dict(point)) for point in saved.checkpoints)]
    events = [replace(event, facts=with_whole_numbers(event.facts)) for event in saved.events]
    history = History(seed, points, [*start.replies, *saved.replies], [*start.events, *events])
    for number, point in enumerate(points):
        own = number - len(start.checkpoints)
        faults = list(scenario.faults(point.state)) if own >= 0 else []
        if point.replies < points[number - 1].replies if number else point.replies:
            faults.append("the checkpoints do not run in order from the start")
        if not sum(point.positions.values()) <= point.replies <= len(history.replies):
            faults.append("it counts more answers than the file holds")
        if point.events > len(history.events):
            faults.append("it counts more events than the file holds")
        if faults:
            raise _damaged(f"{where}checkpoints[{own}]" if own >= 0 else f"{where}shared", faults[0])
    for number, event in enumerate(events):
        try:
            scenario.tell(event)
        except _SIGNS_OF_DAMAGE as error:
            raise _damaged(f"{where}events[{number}]", f"its “{event.kind}” event does not fit the game") from error
    if max(saved.stops, default=0) > len(history.replies):
        raise _damaged(f"{where}stops", "it counts more answers than the file holds")
    return history


def _resume(scenario: AnyScenario, history: History[Any], stops: list[int]) -> Branch:
    try:
        game = Game(scenario, history, draws_itself=False)
    except IllegalAnswerError:
        history = replace(history, replies=history.replies[: history.checkpoints[-1].replies])
        game = Game(scenario, history, draws_itself=False)
    return Branch(game, sorted({stop for stop in stops if stop <= len(game.replies)}))


def _replays(game: AnyGame, start: Checkpoint[Any]) -> bool:
    """Whether its replies lead from its start to where it stands."""
    try:
        again = Game(game.scenario, History(game.seed, [start], game.replies, []), draws_itself=False)
    except _SIGNS_OF_DAMAGE:
        return False
    return bool(again.state == game.state)


def _try_showing(game: AnyGame) -> None:
    """What would fail on the table must fail here, while the game that is there can still be kept."""
    scenario, pending = game.scenario, game.pending
    for side in scenario.sides:
        presenter = scenario.presenter(game.view(side))
        presenter.scene()
        presenter.status()
        if isinstance(pending, Decision) and pending.side == side:
            presenter.prompt(pending)


def _damaged(place: str, fault: str) -> UnreadableError:
    return UnreadableError(f"{place}: the saved game is damaged: {fault.removesuffix('.')}.")
