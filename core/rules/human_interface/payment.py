"""Paying with Adrenaline points (HI-ADR-6, HI-ADR-7, R-53)."""

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import Model


def points(position: Position, cards: tuple[str, ...]) -> int:
    return sum(map(position.setup.adrenaline_points.__getitem__, cards))


def pay(match: Match, model: Model, cost: int) -> Steps[None]:
    """Card by card, and with no change given."""
    spent: tuple[str, ...] = ()
    while (owed := cost - points(match, spent)) > 0:
        offers = [Offer("pay", Pick.CARD, tuple(dict.fromkeys(model.adrenaline)))]
        answer = yield from ask(Decision(model.side, "pay", offers, model.id, {"owed": owed}))
        discard(match, model, answer.target)
        spent += (answer.target,)
    if spent:
        match.record("pay", model=model.id, cards=spent, cost=cost)


def discard(match: Match, model: Model, card: str) -> None:
    kept = list(model.adrenaline)
    kept.remove(card)
    model.adrenaline = tuple(kept)
    match.world.decks["adrenaline"].discards.append(card)


def discard_all(match: Match, model: Model) -> None:
    match.world.decks["adrenaline"].discards += model.adrenaline
    model.adrenaline = ()
