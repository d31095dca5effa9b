"""The game, as the kit for games measured in inches plays it."""

from collections.abc import Iterator, Sequence

from core.board.bits import Cell
from core.mission.model import Objective
from core.play.decisions import Steps
from core.play.refereeing.terms import NEUTRAL, OPPOSITION
from core.play.tabletop.position import Range
from core.play.tabletop.rulebook import Pace, Rulebook
from core.play.tabletop.setup import Setup
from core.play.tabletop.state import Model
from core.rules.dice_tiers import activations, bag, harm, interactions, pools, routes, schedule
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.cards import PowerCard, WeaponCard
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.profile import new_fighter
from core.rules.dice_tiers.state import STATS, Fight, Fighter, Floor, Haul, State, View


class TierRulebook(Rulebook[Floor, Fighter, TierOptions]):
    state_type, model_type = Floor, Fighter
    gait = routes.GAIT
    usual_rounds = schedule.LAST_ROUND
    openings = ("activate", "act", "infiltrate")
    reactions = ("defence", "blessing", "knockback", "chain")

    def furnish(self, setup: Setup[TierOptions], world: Floor) -> None:
        world.hauls = {side: Haul() for side in setup.sides}
        world.blessings = {side: [] for side in setup.sides}

    def new_model(self, setup: Setup[TierOptions], plain: Model) -> Fighter:
        recruit = setup.recruits.get(plain.id)
        return new_fighter(setup.cards, plain, recruit.condition if recruit else {})

    def next_action(self, match: Fight) -> Steps[None]:
        world = match.world
        if world.acting:
            return activations.carry_on(match, match.models[world.acting])
        if world.drawn:
            return activations.choose_model(match)
        if world.queue:
            return activations.next_of_group(match)
        if world.bag:
            return activations.draw_token(match)
        return schedule.turn_the_round(match) if world.turn else schedule.prepare(match)

    def wound(self, match: Fight, model: Fighter, count: int, cause: str) -> Steps[None]:
        return harm.hurt(match, model, count, cause)

    def heal(self, match: Fight, model: Fighter, count: int) -> None:
        harm.heal(match, model, count)

    def paces(self, position: View, model: Fighter) -> Sequence[Pace]:
        return routes.paces(position, model)

    def moves_in_a_round(self, position: View, model: Fighter) -> Sequence[int]:
        return [routes.move_of(position, model)] * 2

    def range(self, position: View, model: Fighter, inches: int) -> Range:
        return routes.range_of(position, model, inches)

    def cover(self, position: View, origin: Cell, target: Cell) -> str:
        return "Cover: −1 DT" if pools.has_cover(position, origin, target) else "No cover"

    def tally(self, position: View, side: str, objective: Objective) -> int:
        return interactions.downloads(position, side, objective.target)

    def close(self, match: Fight) -> Steps[None]:
        for side in match.setup.sides if match.setup.skirmish else ():
            held, downloads, models = _tie_breaks(match, side)
            match.record("standing", side=side, held=held, downloads=downloads, models=models)
        yield from ()

    def rank(self, position: View, side: str) -> tuple[int, ...]:
        """By points, then objectives in hand, then downloads, then models."""
        return position.world.progress[side].score, *_tie_breaks(position, side)

    def faults(self, position: View) -> Iterator[str]:
        world, sides, cards = position.world, set(position.setup.sides), position.cards
        tokens = {token for m in position.models.values() for token in (bag.token_of(m), bag.FOCUS + m.id)}
        if not {*world.bag, *filter(None, [world.drawn])} <= tokens or not set(world.queue) <= world.models.keys():
            yield "a token is nobody's"
        if not world.hauls.keys() == world.blessings.keys() == sides:
            yield "its hauls or its Blessings are not its sides'"
        if not {face for held in world.blessings.values() for face in held} <= set(Blessing):
            yield "it has a Blessing that the game lacks"
        if not all(cards.find(weapon, WeaponCard) and cell in position.grid.area_of for weapon, cell in world.weapons):
            yield "a weapon lies where none can"
        if min(world.activation.moves, world.activation.actions) < 0 or not 0 <= world.behaviour <= 6:
            yield "its activation is impossible"
        if world.activation.side not in (*sides, OPPOSITION, NEUTRAL):
            yield "its activation is no side's"
        for model in position.models.values():
            if not model.standing <= model.health <= model.full_health:
                yield f"{model.id} has impossible Health"
            known = {state.name for state in model.states} <= set(State) and model.shifts.keys() <= set(STATS)
            if not known or not all(cards.find(power, PowerCard) for power in model.powers):
                yield f"{model.id} has a state, an injury or a power that the game lacks"


def _tie_breaks(position: View, side: str) -> tuple[int, int, int]:
    held = sum(position.models[carrier].side == side for carrier in position.world.carriers.values())
    return held, interactions.downloads(position, side), len(position.standing(side))
