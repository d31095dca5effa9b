"""Why a model cannot do something, and what lies on its way."""

from collections.abc import Iterator, Sequence

from core.board.bits import Cell
from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Hazard, Remark
from core.play.tabletop.showing.guide import TabletopGuide
from core.rules.fallout_factions import attacks, movement, space
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Wasteland


class FactionsGuide(TabletopGuide[Wasteland, Fighter, HouseRules]):
    def movers(self, decision: Decision) -> dict[str, tuple[Answer, ...]]:
        invited = (offer for verb in (movement.BRING, "scout") for offer in decision.offered(verb))
        return super().movers(decision) | {each.target: (each,) for offer in invited for each in offer.answers()}

    def handing_on(self, piece: str) -> Remark | None:
        if piece in self.view.world.active.followers:
            return Remark(f"It moves with {self.names.model(self.view.world.acting)}, for a Fatigue of its own.")
        return None

    def hazards(self, model: Fighter, route: Sequence[Cell]) -> Iterator[Hazard]:
        view, end, square = self.view, route[-1], self.view.grid.square
        for enemy in view.among(view.enemies(model.side), view.beside(end)):
            yield Hazard(square(end), square(enemy.cell), f"It engages {self.names.model(enemy.id)}.")
        for token in () if "Power Armor" in profile(view, model).perks else view.world.radiation:
            if view.terrain.distance(token, end) <= space.RADIATION_RANGE:
                yield Hazard(square(end), square(token), "Radiation lowers its Endurance by 1 there.")

    def band_label(self, verb: str) -> str:
        return "Aim here"

    def why_not_activate(self, model: Fighter) -> str:
        name = self.names.model(model.id)
        return f"{name} is Exhausted until the round ends." if model.exhausted else "Teamwork needs a different model."

    def why_not_attack(self, model: Fighter, target: Fighter) -> str:
        view, name = self.view, self.names.model(model.id)
        if model.id != view.world.acting or model.exhausted:
            return f"{name} is Exhausted." if model.exhausted else "Only the active model can attack."
        if space.is_engaged(view, model):
            beside = target in space.opponents(view, model)
            return f"{name} has made its attack this turn." if beside else f"{name} is Engaged: Brawl or Back Off."
        return self._why_not_shoot(model, target)

    def _why_not_shoot(self, model: Fighter, target: Fighter) -> str:
        view, name, own = self.view, self.names.model(model.id), profile(self.view, model)
        weapons = attacks.ready(view, model, attacks.SHOOT)
        if not own.ranged:
            return f"{name} has nothing to shoot with. Move beside an enemy to Brawl."
        if space.is_at_a_terminal(view, model.cell):
            return "Nobody beside a terminal can shoot in a Retrieval Run."
        if not weapons:
            slow = attacks.SHOOT not in view.world.active.done
            return (
                f"{own.ranged[0].name} is Slow, and has fired this round." if slow else f"{name} has fired this turn."
            )
        inches, longest = view.terrain.distance(model.cell, target.cell), max(weapons, key=lambda each: each.range)
        if longest.cqb and inches > longest.range + longest.area:
            return f"It is {inches}″ away, and {longest.name} cannot fire beyond {longest.range}″."
        return f"Take {longest.name} in hand, and click a square." if longest.area else "Finish this attack first."
