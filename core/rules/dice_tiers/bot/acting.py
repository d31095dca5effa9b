"""The bot's next move or action in an activation."""

from core.board.bits import Cells
from core.play.decisions import Answer, Decision, SquareSet
from core.play.tabletop import errands
from core.play.tabletop.objectives import ON_A_TERMINAL, in_hand
from core.rules.dice_tiers import actions, interactions, routes, sides
from core.rules.dice_tiers.blessings import BLESS, Blessing
from core.rules.dice_tiers.bot import goals, worth
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.routes import MOVE, VERBS
from core.rules.dice_tiers.state import Fighter, View

_WORTH_STOPPING_FOR, _WORTH_DOING = 1.7, 0.25
"""An action's least worth, when there is somewhere urgent to be and when there is not."""


class Turn:
    """One decision's worth of thought."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision, self.model = view, decision, view.models[decision.actor]
        self.left, self.offers = view.world.activation, {offer.verb: offer for offer in decision.offers}
        self.goal, self.foes = goals.goal_of(view, self.model), sides.foes(view, self.model)
        self.contact = view.contact_with(self.foes)
        self.engaged = bool(self.contact >> self.model.cell & 1)
        self.arrived = bool(self.goal.cells >> self.model.cell & 1)

    def answer(self) -> Answer:
        found = self._at_once() or (self._with_the_action() if self.left.actions else self._after_the_action())
        return found or Answer(actions.END)

    def _at_once(self) -> Answer | None:
        """Whatever furthers an objective from where it stands."""
        offers, model = self.offers, self.model
        if self.goal.exit and errands.LEAVE in offers:
            return Answer(errands.LEAVE)
        for verb in (errands.PICK_UP, errands.SECURE, interactions.DOWNLOAD):
            if verb in offers:
                return offers[verb].answers()[0]
        for answer in offers[interactions.TAKE].answers() if interactions.TAKE in offers else ():
            sought = (goal.target for goal in in_hand(self.view, model.side) if goal.kind in ON_A_TERMINAL)
            if answer.target in sought or self.view.would_unlock(answer.target):
                return answer
        return self._blessing(Blessing.HEAL) if model.full_health - model.health > 2 else None

    def _with_the_action(self) -> Answer | None:
        goal, can_move = self.goal, bool(self.left.moves)
        if goal.errand and can_move and (spots := self._ends(MOVE) & goal.cells & ~self.contact):
            return self._move_to(spots)
        if goal.exit and (spots := self._ends(*VERBS) & goal.cells & ~self.contact):
            return self._move_to(spots)
        laden = routes.is_laden(self.view, self.model)
        if laden and not self.engaged and (onward := self._advance()):
            return onward
        value, action = worth.best_action(self.view, self.model, self.decision.offers)
        hurried = goal.urgent and not self.arrived
        least = _WORTH_STOPPING_FOR if hurried and not self.engaged else _WORTH_DOING
        free = can_move and not self.engaged and not laden
        if free and (charge := self._charge(max(value, least))):
            return charge
        if hurried and value < 0.7 and actions.DISENGAGE in self.offers:
            return Answer(actions.DISENGAGE)
        if action and value >= least:
            return self._helped(action)
        if free and not goal.urgent and (spots := self._searching_spots() or self._firing_spots()):
            return self._move_to(spots)
        return self._advance() or self._force() or action

    def _after_the_action(self) -> Answer | None:
        """A second action is worth its Blessing to one that is in a fight or in a hurry."""
        busy = self.engaged or routes.is_laden(self.view, self.model) or self.goal.errand or not self.left.moved
        return (self._blessing(Blessing.ACTION) if busy else None) or self._advance()

    def _helped(self, action: Answer) -> Answer:
        if action.verb != actions.ATTACK:
            return action
        if actions.LEAD in self.offers and not self.view.world.blessings[self.model.side]:
            return Answer(actions.LEAD)
        return self._blessing(Blessing.ACTION) or self._blessing(Blessing.TIER) or action

    def _blessing(self, blessing: Blessing) -> Answer | None:
        held = BLESS in self.offers and str(blessing) in self.offers[BLESS].targets
        return Answer(BLESS, str(blessing)) if held else None

    def _charge(self, to_beat: float) -> Answer | None:
        view, model, ends = self.view, self.model, self._ends(MOVE) & self.contact
        blades, best = profile(view, model).blades, 0
        for foe in self.foes if blades and ends else ():
            spots = ends & view.beside(foe.cell)
            if spots and (value := worth.of_attack(view, Attack(model, foe, blades[0]))) > to_beat:
                to_beat, best = value, spots
        return self._move_to(best) if best else None

    def _firing_spots(self) -> Cells:
        view, guns, covered = self.view, profile(self.view, self.model).guns, 0
        for foe in self.foes if guns else ():
            covered |= view.sight(foe.cell) & sides.near(view, foe, guns[0].range)
        return 0 if covered >> self.model.cell & 1 else covered & self._ends(MOVE) & ~self.contact

    def _searching_spots(self) -> Cells:
        """One that holds a place stays there."""
        return 0 if self.arrived else goals.loot(self.view) & self._ends(MOVE) & ~self.contact

    def _advance(self) -> Answer | None:
        """It leaves a melee only in safety, or with something to deliver."""
        view, model, goal = self.view, self.model, self.goal
        pinned = self.engaged and not (goal.urgent and (self.left.disengaged or routes.slips_away(view, model)))
        if self.arrived or not goal.cells or (pinned and not routes.is_laden(view, model)):
            return None
        shy = goal.urgent or not profile(view, model).blades
        ends = self._ends(*VERBS)
        for choice in (ends & ~self.contact, ends) if shy else (ends,):
            best = goals.way(view, model, goal.cells).nearest(choice | 1 << model.cell) if choice else 0
            if best and not best >> model.cell & 1:
                return self._move_to(best)
        return None

    def _force(self) -> Answer | None:
        stuck = interactions.FORCE in self.offers and not self.arrived
        return self.offers[interactions.FORCE].answers()[0] if stuck else None

    def _ends(self, *verbs: str) -> Cells:
        """Never by a fall."""
        cells = 0
        for verb in verbs:
            if (offer := self.offers.get(verb)) and isinstance(offer.targets, SquareSet):
                cells |= offer.targets.cells
                if self.view.terrain.heights:
                    cells &= _without_falls(self.view, self.model, verb) | ~offer.targets.cells
        return cells

    def _move_to(self, cells: Cells) -> Answer:
        """The nearest of them to its goal, by the least move that will do."""
        cells = (self.goal.cells and self.view.way_to(self.goal.cells).nearest(cells)) or cells
        verb, spots = next((verb, spots) for verb in VERBS if (spots := cells & self._ends(verb)))
        return Answer(verb, goals.handiest(self.view, self.model, spots))


def _without_falls(view: View, model: Fighter, verb: str) -> Cells:
    if max(view.terrain.levels) <= routes.GAIT.drop:
        return -1
    return routes.safe_ends(actions.going_for(view, model, verb))
