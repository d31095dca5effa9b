"""Why something cannot be done, and what a move risks."""

from collections.abc import Iterator, Sequence

from core.board.bits import Cell
from core.play.presentation.previews import Hazard
from core.play.tabletop.showing.guide import TabletopGuide, inches
from core.rules.dice_tiers import routes, shoves, sides
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fighter, Floor, State

_BANDS = {"infiltrate": "Slip ahead", "throw": "Throw here", "push": "Push to here"}


class TierGuide(TabletopGuide[Floor, Fighter, TierOptions]):
    def hazards(self, model: Fighter, route: Sequence[Cell]) -> Iterator[Hazard]:
        view, square = self.view, self.view.grid.square
        start, end = square(route[0]), square(route[-1])
        for enemy in routes.left_behind(view, model, route):
            yield Hazard(start, square(enemy.cell), f"{self.names.model(enemy.id)} gets a free attack at −1 DT.")
        if model.state(State.TRAPPED):
            yield Hazard(end, end, "The Neural Trap does d6 damage.")
        going = next(going for _, going in self._ranges(model) if going.ends >> route[-1] & 1)
        if going.ends_in_a_fall(route[-1]):
            yield Hazard(end, end, f"The fall does {routes.fall_dice(shoves.last_drop(view, route))}d6 damage.")

    def why_not_attack(self, model: Fighter, target: Fighter) -> str:
        view, name = self.view, self.names.model(model.id)
        guns, far = profile(view, model).guns, view.terrain.distance(model.cell, target.cell)
        if model.id != view.world.acting or not view.world.activation.actions:
            return f"{name} has no action to attack with."
        if not guns:
            return f"{name} has no gun, so must be within an inch."
        if sides.engaged_with(view, model):
            return f"{name} is Engaged, and cannot shoot."
        reach = max(gun.range for gun in guns)
        if far > reach:
            return f"It is {inches(far)} away, and {name} can shoot {reach}."
        return super().why_not_attack(model, target)

    def why_not_activate(self, model: Fighter) -> str:
        return f"{self.names.model(model.id)} has acted in this round."

    def band_label(self, verb: str) -> str:
        return _BANDS.get(verb) or super().band_label(verb)
