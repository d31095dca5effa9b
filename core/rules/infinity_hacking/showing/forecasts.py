"""The exact odds of a skill, against whatever has been declared so far."""

from collections.abc import Iterator, Sequence
from math import prod

from core.play.dice import at_least
from core.play.presentation.previews import Likelihood, Odds, Score
from core.play.tabletop.showing.chances import chance_of
from core.rules.infinity_hacking import d20, verbs
from core.rules.infinity_hacking.attempts import Attempt, Payload
from core.rules.infinity_hacking.efforts import Effort, effort, opposes, rivals, threats
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.showing.words import OUTCOMES, Words, dice, sum_of
from core.rules.infinity_hacking.state import Skill, Trooper, View
from core.script.wording import counted, numeral


def odds(view: View, skill: Skill) -> Odds:
    words, own = Words(view.setup), effort(view, skill)
    others = rivals(view, own)
    attempt, reply = own.attempt, others[0].attempt if others else None
    if attempt.payload:
        chances = [*_attack_chances(view, own, attempt.payload, reply)]
    else:
        chances = [chance_of("to win" if reply else "to succeed", _chance_of_beating(attempt, others))]
    if threats(view, trooper := view.models[skill.model]):
        chances.append(chance_of("to be unharmed", _chance_unharmed(view, trooper, own)))
    against = score(words.model(others[0].skill.model), reply.against(attempt)) if reply else None
    setting = (
        f"Face to Face with {words.skill(others[0].skill.verb, others[0].skill.using)}" if others else "Normal roll"
    )
    own_score = score(words.model(skill.model), attempt.against(reply))
    return Odds(tuple(chances), own_score, against, setting=setting, notes=tuple(_notes(view, own, others)))


def score(title: str, attempt: Attempt) -> Score:
    return Score(title, attempt.terms, f"{dice(attempt.dice)} at {numeral(attempt.value)}")


def save_in_words(payload: Payload) -> str:
    if not payload.saves:
        return "There is no save."
    terms = sum_of([(term.name, term.amount) for term in payload.protection])
    return f"{counted(payload.saves, 'save')} for each hit: d20 + {terms} must beat Damage {payload.damage}."


def _attack_chances(view: View, own: Effort, payload: Payload, reply: Attempt | None) -> Iterator[Likelihood]:
    failed, target = own.attempt.failed_saves(reply), view.models[own.target]
    yield chance_of(OUTCOMES[payload.effect], 1 - failed.get(0, 0))
    if payload.saves:
        yield chance_of("to hit", own.attempt.chance(reply))
    if payload.effect == "Wound" and (left := profile(view, target).card.wounds - target.lost) > 1:
        yield chance_of("to put down", at_least(failed, left))


def _chance_of_beating(attempt: Attempt, others: Sequence[Effort]) -> float:
    """With several rivals it has one die, which must survive them all."""
    if len(others) < 2:
        return attempt.chance(others[0].attempt if others else None)
    wins = (prod(_beats(face, attempt, other.attempt) for other in others) for face in range(1, d20.SIDES + 1))
    return sum(wins) / d20.SIDES


def _beats(face: int, attempt: Attempt, rival: Attempt) -> float:
    own, value = d20.score(face, attempt.against(rival).value), rival.against(attempt).value
    return (sum(d20.score(each, value) < own for each in range(1, d20.SIDES + 1)) / d20.SIDES) ** rival.dice


def _chance_unharmed(view: View, trooper: Trooper, own: Effort) -> float:
    """By any attack that has been declared on it. Those that its own dice face all depend on those same dice."""
    attacks = [(opposes(own.skill, each), effort(view, each, trooper.id).attempt) for each in threats(view, trooper)]
    free = prod(attack.failed_saves().get(0, 0) for opposed, attack in attacks if not opposed)
    faced = [attack for opposed, attack in attacks if opposed]
    if len(faced) < 2:
        return free * prod(attack.failed_saves(own.attempt).get(0, 0) for attack in faced)
    spared = (prod(_spares(face, own.attempt, attack) for attack in faced) for face in range(1, d20.SIDES + 1))
    return free * sum(spared) / d20.SIDES


def _spares(face: int, attempt: Attempt, attack: Attempt) -> float:
    """That an attack does nothing, given the one die that opposes it."""
    assert attack.payload
    best, load = d20.score(face, attempt.against(attack).value), attack.payload
    landed = d20.above(attack.against(attempt).value, attack.dice, best)
    return sum(p * d20.failed_saves(each, load.saves, load.armour, load.damage).get(0, 0) for each, p in landed.items())


def _notes(view: View, own: Effort, others: Sequence[Effort]) -> Iterator[str]:
    world, skill = view.world, own.skill
    if own.attempt.payload:
        yield save_in_words(own.attempt.payload)
    if len(others) > 1:
        yield f"The same die faces {len(others)} attackers."
    if skill.model != world.acting and len(world.declared) < 2 and world.declared[0].verb in verbs.SHORT_MOVEMENT:
        yield "The active trooper has a second skill to declare, which may change this."
    elif skill.model == world.acting and not world.declared:
        yield "AROs are declared after this, and may change it."
    elif skill.model == world.acting and skill.verb == verbs.HACK and not others:
        yield "A target that has declared no ARO may still Reset."
