"""Gaining Adrenaline, and having too much of it."""

from core.play.decisions import Steps
from core.rules.human_interface import cando, harm, payment
from core.rules.human_interface.match import Match
from core.rules.human_interface.state import Model

OVERDOSE_ABOVE = 8


def gain(match: Match, model: Model, cause: str) -> Steps[None]:
    """One card, for the character who earned it. The OPFOR get none (HI-ADR-5, HI-OPFOR-14)."""
    if model.role != "character" or not model.standing or not match.has(model, "adrenaline", usually=True):
        return
    about = {"for": "adrenaline", "model": model.id, "cause": cause}
    card = yield from match.world.decks["adrenaline"].draw("adrenaline", about)
    if card is None:
        return
    model.adrenaline += (card,)
    match.record("adrenaline", model=model.id, card=card, cause=cause)
    if payment.points(match, model.adrenaline) > OVERDOSE_ABOVE:
        yield from _overdose(match, model)


def _overdose(match: Match, model: Model) -> Steps[None]:
    """HI-ADR-8 to HI-ADR-10, R-54."""
    if not (yield from cando.standard_test(match, model, "physical", "Overdose")):
        payment.discard_all(match, model)
        yield from harm.suffer(match, model, 1, "an overdose")
