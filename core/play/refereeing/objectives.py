"""When objectives come to light, are met, are lost again and fail. A game says what it takes to achieve each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.mission.model import Objective
from core.play.decisions import Steps
from core.play.refereeing.progress import Contest, Progress
from core.play.refereeing.terms import Terms

C = TypeVar("C", bound=Contest)

TAKE_TIME = ("hold", "survive")


@dataclass(frozen=True)
class Judge(Generic[C]):
    """Each of its functions is given a game, a side and one of that side's objectives."""

    is_achieved: Callable[[C, str, Objective], bool]
    is_hopeless: Callable[[C, str, Objective], bool]
    is_kept: Callable[[C, str, Objective], bool]
    """For one that takes time: whether this turn counts."""
    reward: Callable[[C, str, Objective], Steps[None]]
    """The first time that it is met."""

    def review(self, game: C) -> Steps[bool]:
        """Brings every side's objectives up to date after an action. Returns whether any was met or failed."""
        settled = False
        for side, progress in game.world.progress.items():
            for objective in game.setup.objectives[side]:
                if objective.hidden and comes_to_light(game.setup, progress, objective):
                    uncover(game, side, objective.id)
                if objective.id in progress.met:
                    if objective.kind == "control-terminal" and not self.is_achieved(game, side, objective):
                        _lose_hold(game, side, objective)
                elif progress.is_open(objective) and self.is_achieved(game, side, objective):
                    yield from self._meet(game, side, objective)
                    settled = True
                elif objective.id not in progress.failed and self.is_hopeless(game, side, objective):
                    _fail(game, side, objective)
                    settled = True
        return settled

    def count_the_turn(self, game: C) -> None:
        """As it ends. A hold that is broken starts again."""
        for side, progress in game.world.progress.items():
            for objective in game.setup.objectives[side]:
                if objective.kind in TAKE_TIME and progress.is_open(objective):
                    kept = progress.turns_kept.get(objective.id, 0)
                    if self.is_kept(game, side, objective):
                        kept += 1
                    elif objective.kind == "hold":
                        kept = 0
                    progress.turns_kept[objective.id] = kept

    def _meet(self, game: C, side: str, objective: Objective) -> Steps[None]:
        progress = game.world.progress[side]
        progress.met += (objective.id,)
        if objective.hidden and objective.id not in progress.uncovered:
            progress.uncovered += (objective.id,)
        game.record("objective", side=side, objective=objective.id)
        add_score(game, side, objective.points, "an objective")
        if objective.id not in progress.rewarded:
            progress.rewarded += (objective.id,)
            yield from self.reward(game, side, objective)


def comes_to_light(terms: Terms, progress: Progress, objective: Objective) -> bool:
    """Unless the mission reveals it: once those before it are met, or else on entering the room of its target."""
    if objective.id in terms.revealed_by_script or objective.id in progress.uncovered:
        return False
    if objective.after:
        return all(earlier in progress.met for earlier in objective.after)
    target = terms.glossary.find(terms.objective_kinds[objective.kind].target, objective.target)
    return bool(target and target.squares and terms.grid.board.plan.area_at[target.squares[0]] in progress.visited)


def uncover(game: Contest, side: str, objective_id: str) -> None:
    progress = game.world.progress[side]
    objective = next((goal for goal in game.setup.objectives[side] if goal.id == objective_id), None)
    if objective and not progress.knows(game.setup, side, objective):
        progress.uncovered += (objective_id,)
        game.confide(side, "objective-uncovered", objective=objective_id)


def pass_deadlines(game: Contest) -> None:
    for side, progress in game.world.progress.items():
        for objective in game.setup.objectives[side]:
            if objective.by_turn == game.world.turn and objective.id not in progress.met + progress.failed:
                _fail(game, side, objective)


def add_score(game: Contest, side: str, points: int, cause: str) -> None:
    """`cause` follows "score 2 for"."""
    if points:
        progress = game.world.progress[side]
        progress.score += points
        game.record("score", side=side, points=points, total=progress.score, cause=cause)


def _lose_hold(game: Contest, side: str, objective: Objective) -> None:
    progress = game.world.progress[side]
    progress.met = tuple(other for other in progress.met if other != objective.id)
    game.record("objective-lost", side=side, objective=objective.id)
    add_score(game, side, -objective.points, "an objective")


def _fail(game: Contest, side: str, objective: Objective) -> None:
    progress = game.world.progress[side]
    progress.failed += (objective.id,)
    if progress.knows(game.setup, side, objective):
        game.confide(side, "objective-failed", objective=objective.id)
