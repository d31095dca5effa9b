"""A player's questions about the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.board.bits import Cell
from core.board.squares import Square
from core.play.decisions import Decision
from core.play.presentation.previews import Hazard, Refusal
from core.play.tabletop.position import Position
from core.play.tabletop.showing.guide import TabletopGuide
from core.rules.infinity_hacking import network, reactions, sight, skills, verbs
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.showing.words import Words
from core.rules.infinity_hacking.state import IMMOBILIZED, ISOLATED, MASKED, Firefight, Skill, Trooper, View
from core.script.wording import listed

_NOT_THERE = {
    "place": "It cannot go there. Choose one of the lit squares.",
    "sidestep": "A Dodge moves 2 inches. Choose one of the lit squares.",
    "burst": "That is not among this attack’s targets.",
    "aro": "An ARO can be aimed only at the active trooper.",
}


class HackingGuide(TabletopGuide[Firefight, Trooper, HackingOptions]):
    def band_label(self, verb: str) -> str:
        return "Combat Jump" if verb == verbs.JUMP else "Place"

    def hazards(self, model: Trooper, route: Sequence[Cell]) -> Iterator[Hazard]:
        """Each enemy that could attack it in ARO, where it first could."""
        square, words, met = self.view.grid.square, Words(self.view.setup), set[str]()
        for cell in route:
            view = self._passing(model, cell)
            mover = view.models[model.id]
            for enemy in (each for each in reactions.reactors(view, mover) if each.id not in met):
                offers = [offer for offer in reactions.offers(view, enemy, mover) if offer.verb in verbs.ATTACKS]
                if means := list(dict.fromkeys("hack" if o.verb == verbs.HACK else o.verb for o in offers)):
                    met.add(enemy.id)
                    yield Hazard(square(cell), square(enemy.cell), f"{words.model(enemy.id)} can {listed(means, 'or')}")

    def why_not(self, decision: Decision, square: Square) -> Refusal | None:
        view, actor = self.view, self.view.models.get(decision.actor)
        other = view.model_at(view.grid.cell(square)) if square in view.grid.board.plan else None
        if decision.kind in _NOT_THERE and not (decision.kind == "aro" and other and other.id == view.world.acting):
            return Refusal(_NOT_THERE[decision.kind], obvious=True)
        refusal = super().why_not(decision, square)
        if refusal and refusal.edges and actor and other and network.can_hack(view, actor):
            return replace(refusal, text=f"{refusal.text} {self._why_not_hack(actor, other)}")
        return refusal

    def why_not_activate(self, model: Trooper) -> str:
        name = self.names.model(model.id)
        if model.is_equipment or model.empty:
            return f"{name} takes no Orders{' until its Pilot remounts' if model.empty else ''}."
        if not model.standing:
            return f"{name} is Unconscious."
        return f"{name} is Isolated, and cannot take pool Orders." if model.has(ISOLATED) else "The pool is empty."

    def why_not_attack(self, model: Trooper, target: Trooper) -> str:
        view, name, other = self.view, self.names.model(model.id), self.names.model(target.id)
        if reason := self._bar_to_attacks(model, target):
            return reason
        if not sight.sightlines(view, model, target):
            screened = view.world.noise and profile(view, model).visor
            reason = "A model or White Noise is in the way." if screened else "A model is in the way."
        elif not sight.firing_lines(view, model, target):
            reason = "Nobody may shoot into or out of close combat."
        else:
            reason = f"{other} is beyond the range of anything that {name} carries."
        return f"{reason} {self._why_not_hack(model, target)}" if network.can_hack(view, model) else reason

    def _bar_to_attacks(self, model: Trooper, target: Trooper) -> str:
        if not target.is_intact:
            return f"{self.names.model(target.id)} is Unconscious."
        if target.has(MASKED):
            return f"{self.names.model(target.id)} is a Marker, and must be Discovered first."
        if model.has(IMMOBILIZED):
            return f"{self.names.model(model.id)} is Immobilized-1."
        used = model.id == self.view.world.acting and not skills.has_short_skill(self.view)
        return "This Order’s Short Skill has been used." if used else ""

    def _why_not_hack(self, hacker: Trooper, target: Trooper) -> str:
        if reason := self._bar_to_attacks(hacker, target):
            return reason
        reached = network.coverage(self.view, hacker).reaches(self.view, target)
        return "None of its programs can take that target." if reached else "It is outside the Hacking Area."

    def _passing(self, model: Trooper, cell: Cell) -> View:
        """The game as it would be with the model moving over that cell."""
        world = self.view.world
        models, declared = world.models | {model.id: replace(model, cell=cell)}, (Skill(model.id, verbs.MOVE),)
        moving = replace(world, models=models, active=model.side, acting=model.id, path=(cell,), declared=declared)
        return Position(self.view.setup, moving)
