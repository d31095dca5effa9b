"""The designer's hand on one moment of a game.

A change is allowed only if an inspection offers it, so what is shown and what is accepted cannot disagree.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from core.board.squares import Square
from core.play.decisions import NEXT_CARD, Chance, Decision, Intervention, Pick, Steps
from core.play.designer import UNDER_WAY, DrawPile, Inspection
from core.play.events import Event
from core.play.refereeing.endings import GameOver
from core.rules.human_interface import turn
from core.rules.human_interface.designing import fixtures, models, piles, squares
from core.rules.human_interface.designing.controls import Deed
from core.rules.human_interface.logic.effects import Script
from core.rules.human_interface.match import Match
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import State


class _Subject(NamedTuple):
    inspect: Callable[[Match, str], Inspection | None]
    deeds: Mapping[str, Deed]


_SUBJECTS = {
    Pick.MODEL: _Subject(models.inspect, models.DEEDS),
    Pick.SQUARE: _Subject(squares.inspect, squares.DEEDS),
    Pick.DOOR: _Subject(fixtures.inspect_door, fixtures.DOOR_DEEDS),
    Pick.TERMINAL: _Subject(fixtures.inspect_terminal, fixtures.TERMINAL_DEEDS),
}
_KIND_OF = {verb: kind for kind, subject in _SUBJECTS.items() for verb in subject.deeds}

_OPENINGS = ("refill", "cyberwarfare", "activate", "act", "doors", "opfor-order")
"""The decisions that open an action. Their rules, begun again, lose nothing."""


class HumanInterfaceDesigner:
    def __init__(self, setup: Setup, state: State) -> None:
        self._setup, self._state = setup, state
        self._match = Match(setup, state, [])

    def hindrance(self, pending: Decision | Chance) -> str:
        if isinstance(pending, Decision) and (pending.kind in _OPENINGS or self._is_first_bid(pending)):
            return ""
        return UNDER_WAY

    def objection(self, pending: Decision | Chance, intervention: Intervention) -> str:
        verb, target, value = intervention.verb, intervention.target, intervention.value
        if verb == NEXT_CARD:
            return self._objection_to_card(pending, target, value)
        if verb != squares.MOVE and verb not in _KIND_OF:
            return f"There is no such change as “{verb}”."
        if hindrance := self.hindrance(pending):
            return hindrance
        if verb == squares.MOVE:
            return squares.objection_to_moving(self._match, target, value)
        inspection = self.inspect(_KIND_OF[verb], target)
        if inspection is None:
            return f"That {_KIND_OF[verb].value} is not on the board."
        return "" if inspection.offers(intervention) else f"{inspection.title} cannot be changed in that way now."

    def carry_out(self, intervention: Intervention, events: list[Event]) -> Steps[None]:
        verb, match = intervention.verb, Match(self._setup, self._state, events)
        match.script = Script(match)
        deed = squares.move if verb == squares.MOVE else _SUBJECTS[_KIND_OF[verb]].deeds[verb]
        with suppress(GameOver):
            yield from deed(match, intervention.target, intervention.value) or ()
            yield from turn.catch_up(match)
            _tie_up_loose_ends(match)

    def inspect(self, kind: Pick, target: str) -> Inspection | None:
        return _SUBJECTS[kind].inspect(self._match, target) if kind in _SUBJECTS else None

    def moving(self, model: str, square: Square) -> Intervention:
        return Intervention(squares.MOVE, model, square.name)

    def piles(self) -> list[DrawPile]:
        return list(piles.piles(self._setup, self._state))

    def _is_first_bid(self, decision: Decision) -> bool:
        bidders = (side for side, network in self._state.secrets.networks.items() if network.resources)
        return decision.kind == "bid" and decision.side == next(bidders)

    def _objection_to_card(self, pending: Decision | Chance, stream: str, card: str) -> str:
        pile = next((pile for pile in self.piles() if pile.stream == stream), None)
        if pile is None:
            return "There is no such deck to draw from."
        drawable = pending.outcomes if isinstance(pending, Chance) and pending.stream == stream else pile.cards
        return "" if not card or card in drawable else f"That card cannot be drawn next from {pile.name}."


def _tie_up_loose_ends(match: Match) -> None:
    """What the rules take for granted between two actions, since only a designer could upset it."""
    world, activation = match.world, match.world.activation
    if world.step == "refill":
        world.queue = tuple(side for side in world.queue if match.secrets.networks[side].hacker)
    if activation and activation.dragging and (model := world.models.get(activation.model)):
        helpless = [friend.id for friend in match.friends_at_hand(model) if not friend.can_act]
        activation.dragging = activation.dragging if activation.dragging in helpless else ""
