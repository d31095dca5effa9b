"""Who gets an ARO, and what it may be."""

from core.play.decisions import Offer
from core.rules.infinity_hacking import network, sight, skills, verbs
from core.rules.infinity_hacking.efforts import threats
from core.rules.infinity_hacking.state import ENDED_BY_RESET, IMMOBILIZED, MASKED, Trooper, View

_COUNTERS = {verbs.JUMP: verbs.INTERCEPT, verbs.GUIDED: verbs.DEFLECT}
"""By what is declared, the program that answers it from anywhere on the table."""


def reactors(view: View, active: Trooper) -> list[Trooper]:
    """The enemies that have not declared an ARO."""
    done = [skill.model for skill in view.world.reactions]
    return [enemy for enemy in view.enemies(active.side) if not enemy.empty and enemy.id not in done]


def offers(view: View, trooper: Trooper, active: Trooper) -> list[Offer]:
    """None if it has no ARO. One that has let a chance go by keeps only the answers to what was declared since."""
    world, usable = view.world, skills.programs(view, trooper)
    latest = world.declared[-1]
    counter = _COUNTERS.get(latest.verb) if latest.verb != verbs.JUMP or active.place == "reserve" else None
    found = [Offer(counter, using=program.id) for program in usable if program.verb == counter] if counter else []
    if hacked := latest.verb == verbs.HACK and trooper.id in latest.targets:
        found += [Offer(verbs.RESET), *skills.defences(view, trooper, usable)]
    if trooper.id in world.passed or active.place != "board":
        return found

    near = view.terrain.within(trooper.cell, sight.ZONE_OF_CONTROL) & (path := world.trail(active))
    aware = bool(near or (view.sight(trooper.cell) & path and sight.sightlines(view, trooper, active)))
    if not (aware or found or (usable and network.coverage(view, trooper).reaches(view, active))):
        return []
    if not active.has(MASKED):
        found += [offer for offer in skills.attacks(view, trooper, [active], usable) if offer.targets]
        found += skills.remounts(view, trooper) if aware or hacked else []
        found += [Offer(verbs.NOISE, using=program.id) for program in usable if program.verb == verbs.NOISE]
    if aware:
        found += skills.searches(view, trooper, [active])
        if not trooper.has(IMMOBILIZED):
            found.append(Offer(verbs.DODGE))
        if trooper.has(*ENDED_BY_RESET) and not hacked:
            found.append(Offer(verbs.RESET))
    return found


def is_in_danger(view: View, trooper: Trooper, active: Trooper) -> bool:
    """It has been attacked, or the active trooper's second skill could be a shot or a blow at it."""
    if threats(view, trooper):
        return True
    if len(view.world.declared) > 1 or not skills.has_short_skill(view):
        return False
    return any(offer.targets for offer in skills.attacks(view, active, [trooper], ()))
