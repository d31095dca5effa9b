"""Saves, and what follows from failing them."""

from typing import NamedTuple

from core.play.decisions import Steps
from core.play.dice import roll
from core.play.tabletop.state import Timed
from core.rules.infinity_hacking import d20, states
from core.rules.infinity_hacking.attempts import Payload
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import POSSESSED, Play, Trooper


class Hit(NamedTuple):
    by: Trooper
    target: Trooper
    using: str
    """The weapon or the program. A blow has none."""
    payload: Payload
    successes: d20.Successes


def suffer(match: Play, hit: Hit) -> Steps[None]:
    """One that the same Order has already knocked out can still be killed."""
    by, target, _, payload, _ = hit
    if not (target.is_intact or (target.place == "board" and payload.effect == "Wound")):
        return
    if not (failed := (yield from _save(match, hit))):
        return
    if payload.effect == "Wound":
        wound(match, target, failed, by)
    elif payload.effect == "Expel":
        expel(match, target)
    elif payload.effect == "Exorcise":
        states.end(match, target, POSSESSED)
    elif payload.effect != POSSESSED or not target.empty:
        states.enter(match, target, Timed(payload.effect, match.world.after(payload.turns)))


def wound(match: Play, trooper: Trooper, count: int, by: Trooper | None = None) -> None:
    most = profile(match, trooper).card.wounds
    trooper.lost += count
    match.record("harm", model=trooper.id, at=match.at(trooper), by=by and by.id, wounds=count)
    if trooper.lost < most:
        return
    trooper.side, trooper.states, trooper.own_order = trooper.owner, (), False
    if trooper.is_equipment:
        match.take_down(trooper, "is destroyed", by)
    elif trooper.lost > most:
        match.take_down(trooper, "is Dead", by)
    else:
        match.take_down(trooper, "falls Unconscious", by, stays=True)
    states.hang_up(match, trooper)


def expel(match: Play, tag: Trooper) -> None:
    """The same Pilot comes out each time, with any Wounds that it had."""
    card = profile(match, tag).pilot
    if card is None or tag.empty or tag.is_possessed or match.nearest_free(tag.cell) is None:
        return
    pilot = match.models[tag.partner] if tag.partner else match.enlist(card, tag.side)
    tag.partner, pilot.partner = pilot.id, tag.id
    tag.empty, tag.own_order, pilot.own_order = True, False, tag.own_order
    match.record("expel", model=tag.id, at=match.at(tag))
    states.hang_up(match, tag)
    match.bring_on(pilot, tag.cell)
    match.world.carriers.update(dict.fromkeys(match.carried_by(tag), pilot.id))


def _save(match: Play, hit: Hit) -> Steps[int]:
    """How many fail."""
    _, target, using, payload, successes = hit
    if not payload.saves:
        return successes.total
    purpose = f"Save against Damage {payload.damage}"
    faces = yield from roll(d20.SIDES, successes.saves_forced(payload.saves), purpose, target.id)
    terms = [[term.name, term.amount] for term in payload.protection]
    facts = {"damage": payload.damage, "terms": terms, "faces": faces, "criticals": successes.criticals}
    match.record("save", model=target.id, at=match.at(target), using=using, **facts)
    return successes.criticals + sum(d20.fails_save(face, payload.armour, payload.damage) for face in faces)
