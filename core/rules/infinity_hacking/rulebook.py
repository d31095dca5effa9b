"""The game's answers to the questions that every tabletop game is asked."""

from collections.abc import Iterator, Sequence

from core.board.bits import Cells
from core.mission.scene import Zone
from core.play.decisions import Steps
from core.play.refereeing.objectives import add_score
from core.play.tabletop.position import Range
from core.play.tabletop.rulebook import Pace, Rulebook
from core.play.tabletop.setup import Setup
from core.play.tabletop.state import Model
from core.rules.infinity_hacking import harm, network, sight, skills, turns, verbs
from core.rules.infinity_hacking.invariants import faults
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import MOST_TRAINING, TRAINING, Firefight, Play, Trooper, View
from core.script.wording import counted


class HackingRules(Rulebook[Firefight, Trooper, HackingOptions]):
    state_type, model_type = Firefight, Trooper
    gait = sight.GAIT
    usual_rounds = 3
    openings = ("order", "first-skill")
    reactions = ("aro", "sidestep")

    def new_model(self, setup: Setup[HackingOptions], plain: Model) -> Trooper:
        trooper, recruit = super().new_model(setup, plain), setup.recruits.get(plain.id)
        trooper.owner = trooper.side
        trooper.training = min(recruit.condition.get(TRAINING, 0), MOST_TRAINING) if recruit else 0
        return trooper

    def starts_in_reserve(self, position: View, model: Trooper) -> bool:
        return "Combat Jump" in profile(position, model).card.skills

    def next_action(self, match: Play) -> Steps[None]:
        return turns.next_action(match)

    def wound(self, match: Play, model: Trooper, count: int, cause: str) -> Steps[None]:
        harm.wound(match, model, count)
        yield from ()

    def heal(self, match: Play, model: Trooper, count: int) -> None:
        if healed := min(count, model.lost):
            model.lost -= healed
            match.record("heal", model=model.id, at=match.at(model), wounds=healed)

    def paces(self, position: View, model: Trooper) -> Sequence[Pace]:
        inches = skills.next_move(position, model)
        return [Pace("Move", verbs.MOVE, inches)] if inches else []

    def moves_in_a_round(self, position: View, model: Trooper) -> Sequence[int]:
        """With every Order that its side could give it."""
        team = turns.fighters(position, model.side)
        orders = sum(other.id == model.id or not turns.is_irregular(position, other) for other in team)
        return profile(position, model).moves * max(1, orders)

    def range(self, position: View, model: Trooper, inches: int) -> Range:
        return sight.move_range(position, model, inches)

    def blockers(self, position: View) -> Cells:
        return sight.blockers(position)

    def zones(self, position: View) -> Iterator[Zone]:
        grid, setup = position.grid, position.setup
        for number, side in enumerate(setup.sides):
            name = f"Hacking area of {setup.side_name(side)}"
            for source, area in network.hacking_area(position, side).items():
                yield Zone(name, frozenset(grid.squares(area)), number, grid.square(source))
        for running in position.world.noise.values():
            circle = frozenset(grid.squares(sight.noise_circle(position, running.target)))
            yield Zone(position.cards.name(running.program), circle, None, grid.square(grid.cell_named[running.target]))

    def fighters(self, position: View, side: str) -> Sequence[Trooper]:
        return turns.fighters(position, side)

    def scores(self, position: View, model: Trooper) -> bool:
        return not (model.is_possessed or model.empty)

    def close(self, match: Play) -> Steps[None]:
        hackers = [match.models[name] for name in match.setup.recruits if profile(match, match.models[name]).is_hacker]
        null = [each for each in hackers if each.is_possessed or each.lost >= profile(match, each).card.wounds]
        for side in match.setup.sides:
            count = sum(hacker.owner != side for hacker in null)
            add_score(match, side, count * match.options.hacker_points, f"{counted(count, 'enemy Hacker')} put out")
        yield from ()

    def faults(self, position: View) -> Iterator[str]:
        return faults(position)
