"""A player's questions about the board."""

from core.board.bits import Cell
from core.board.squares import Square
from core.play.decisions import Answer, Decision, Offer, Pick
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Band, Journey, Reach, Refusal, Remark
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.telling import journeys
from core.rules.human_interface.telling.refusals import Refusals
from core.rules.human_interface.view import SideView

_NO_FLOOR = Refusal("There is no floor there.", obvious=True)
_BAND_LABELS = {"ride": "Lift", "throw": "In range", "take-cover": "Cover", "step": "Cover"}


class SideGuide:
    def __init__(self, view: SideView) -> None:
        self._view, self._models = view, view.world.models
        self._refusals = Refusals(view)

    def bands(self, decision: Decision) -> tuple[Band, ...]:
        return tuple(_band(offer) for offer in decision.offers if offer.pick is Pick.SQUARE)

    def movers(self, decision: Decision) -> dict[str, tuple[Answer, ...]]:
        if decision.kind == "activate":
            return {answer.target: (answer,) for offer in decision.offered("activate") for answer in offer.answers()}
        if decision.kind != "act":
            return {}
        waiting = (model.id for model in self._view.waiting(decision.side))
        return {model: (Answer("end"), Answer("activate", model)) for model in waiting} | {decision.actor: ()}

    def handing_on(self, piece: str) -> Remark | None:
        current = self._view.world.activation
        if current is None or current.model == piece:
            return None
        unspent = f", with {current.action_points} AP unspent" * bool(current.action_points)
        return Remark(f"Ends {self._view.setup.name(current.model)}’s activation{unspent}.", Tone.BAD)

    def reach(self, piece: str) -> Reach:
        return journeys.reach(self._view, self._models[piece])

    def journey(self, piece: str, goal: Square) -> Journey | Refusal:
        view, model = self._view, self._models[piece]
        if goal not in view.grid.board.plan:
            return _NO_FLOOR
        cell, legs = view.grid.cell(goal), journeys.legs_of(view, model)
        if any(leg.ends >> cell & 1 for leg in legs):
            return journeys.journey(view, model, legs, cell)
        return self._refusals.moving(model, cell)

    def why_not(self, decision: Decision, square: Square) -> Refusal | None:
        if square not in self._view.grid.board.plan:
            return _NO_FLOOR
        kind, cell, refusals = decision.kind, self._view.grid.cell(square), self._refusals
        here = (model for model in self._models.values() if model.cell == cell)
        other = max(here, key=lambda model: model.standing, default=None)
        if kind == "act":
            return self._why_not_act(self._models[decision.actor], cell, other)
        if kind == "throw":
            weapon = self._view.setup.cards.get(decision.about["weapon"], Weapon)
            return refusals.throwing(self._models[decision.actor], weapon, cell)
        if kind in ("watch", "cover"):
            return refusals.taking_cover(self._models[decision.actor], cell)
        if other and kind in ("activate", "opfor-order"):
            return refusals.activating(other, decision.side if kind == "activate" else OPFOR)
        if kind == "activate":
            return Refusal("Click a character first, or drag one to where it should go.", obvious=True)
        return None

    def why_not_door(self, decision: Decision, door: str) -> Refusal | None:
        if decision.kind == "act":
            return self._refusals.working_by_hand(self._models[decision.actor], door)
        if decision.kind in ("activate", "doors"):
            return self._refusals.working_from_terminal(decision.side, door)
        return None

    def _why_not_act(self, model: Model, cell: Cell, other: Model | None) -> Refusal:
        if other is None or other is model or (other.side == model.side and not other.standing):
            return self._refusals.moving(model, cell)
        if other.side == model.side:
            return self._refusals.activating(other, model.side)
        return self._refusals.attacking(model, other)


def _band(offer: Offer) -> Band:
    label = _BAND_LABELS.get(offer.verb) or journeys.cost_label(offer.cost)
    return Band(label, offer.cost, frozenset(map(Square.named, offer.targets)))
