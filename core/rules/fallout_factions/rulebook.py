"""The rules, as the shared kit asks for them."""

from collections.abc import Iterator, Sequence

from core.board.bits import Cell
from core.mission.model import Objective
from core.mission.scene import Zone
from core.play.decisions import Steps
from core.play.dice import roll
from core.play.refereeing.objectives import add_score
from core.play.tabletop.position import Range
from core.play.tabletop.rulebook import Pace, Rulebook
from core.rules.fallout_factions import casualties, hacking, movement, muster, rummaging, simultaneous, space, turns
from core.rules.fallout_factions.confusion import TEST_NEXT, spread_confusion
from core.rules.fallout_factions.invariants import faults
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.pools import D10
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match, Position, Setup, Wasteland
from core.rules.fallout_factions.wounds import body

POINTS_FOR_A_RETREAT, POINTS_FOR_THE_CHAMPIONS = 5, 3


class FactionsRulebook(Rulebook[Wasteland, Fighter, HouseRules]):
    state_type, model_type = Wasteland, Fighter
    gait = movement.GAIT
    contact = 2
    usual_rounds = 4
    openings = ("activate", "act")
    reactions = ("lucky-break", "boost", "block", "brace", "confused", TEST_NEXT, turns.TEAMWORK)

    def furnish(self, setup: Setup, world: Wasteland) -> None:
        muster.furnish(setup, world)

    def next_action(self, match: Match) -> Steps[None]:
        return turns.next_action(match)

    def order_effects(self, match: Match) -> Steps[None]:
        return simultaneous.put_in_order(match)

    def wound(self, match: Match, model: Fighter, count: int, cause: str) -> Steps[None]:
        casualties.suffer(match, model, body(match, model).injured(count))
        yield from spread_confusion(match, [model])

    def heal(self, match: Match, model: Fighter, count: int) -> None:
        if healed := min(count, model.injuries):
            model.injuries -= healed
            match.record("heal", model=model.id, at=match.at(model), healed=healed)

    def paces(self, position: Position, model: Fighter) -> Sequence[Pace]:
        return movement.paces(position, model)

    def moves_in_a_round(self, position: Position, model: Fighter) -> Sequence[int]:
        """Two turns of one move each go further than one Hurry."""
        return [movement.stride(position, model)] * 2

    def range(self, position: Position, model: Fighter, inches: int) -> Range:
        return movement.reach(position, model, inches)

    def cover(self, position: Position, origin: Cell, target: Cell) -> str:
        return space.shelter(position, origin, target) or "Wide Open"

    def zones(self, position: Position) -> Iterator[Zone]:
        """The active model's Control Area, or everybody's while the crews have yet to settle the Initiative."""
        grid, world = position.grid, position.world
        for token in world.radiation:
            squares = grid.squares(position.terrain.within(token, space.RADIATION_RANGE))
            yield Zone("Radiation", frozenset(squares), source=grid.square(token))
        for model in (each for each in position.on_board() if each.id == world.acting or not world.initiative):
            area = frozenset(grid.squares(space.control_area(position, model)))
            yield Zone("Control Area", area, position.setup.team_number(model.side), grid.square(model.cell))

    def fighters(self, position: Position, side: str) -> Sequence[Fighter]:
        """Where points decide, a crew that has lost every model is beaten at once only if it is behind.

        A defender never is, so that the attacker may go on to the terminals.
        """
        options, rival = position.options, position.setup.rival(side)
        if (left := super().fighters(position, side)) or not (rival and (options.body_count or options.retrieval_run)):
            return left
        own = [model for model in position.models.values() if model.side == side]
        in_the_running = hacking.defends(position, side) or self.rank(position, side) >= self.rank(position, rival)
        return own if in_the_running and all(model.fate for model in own) else []

    def tally(self, position: Position, side: str, objective: Objective) -> int:
        return position.world.crews[side].rummages

    def close(self, match: Match) -> Steps[None]:
        crews = match.world.crews
        for side, crew in crews.items():
            if any(other.retreated for other in crews.values()) and not crew.retreated:
                for _ in match.world.searches:
                    rummaging.salvage(match, side, (yield from roll(D10, 2, "A Search token that was left")))
        attacker = match.setup.sides[0]
        if match.options.retrieval_run and (defender := match.setup.rival(attacker)):
            left = (m for m in match.models.values() if m.side == attacker and m.place != "gone")
            if crews[attacker].retreated:
                add_score(match, defender, POINTS_FOR_A_RETREAT, "the attacker’s Retreat")
            elif not any(profile(match, model).card.is_champion for model in left):
                add_score(match, defender, POINTS_FOR_THE_CHAMPIONS, "leaving no attacking Champion")

    def rank(self, position: Position, side: str) -> tuple[int, ...]:
        """Equal scores go against a crew that Retreated, and then to a defender."""
        world = position.world
        return world.progress[side].score, not world.crews[side].retreated, hacking.defends(position, side)

    def faults(self, position: Position) -> Iterator[str]:
        return faults(position)
