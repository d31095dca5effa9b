"""Normal and Face to Face rolls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.play.decisions import Steps
from core.play.dice import roll
from core.rules.infinity_hacking import d20, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.d20 import Successes
from core.rules.infinity_hacking.efforts import Effort
from core.rules.infinity_hacking.state import Play


class Result(NamedTuple):
    effort: Effort
    successes: Successes
    passed: bool
    """A die succeeded, whether or not it survived."""
    against: Effort | None = None


class _Cast(NamedTuple):
    """One side's dice, as they are read against one rival."""

    effort: Effort
    attempt: Attempt
    faces: list[int]

    @property
    def scores(self) -> list[int]:
        value = self.attempt.value
        return [d20.score(face, value) for face in self.faces]

    def facts(self, match: Play) -> dict[str, Any]:
        skill, terms = self.effort.skill, [[term.name, term.amount] for term in self.attempt.terms]
        who = {"model": skill.model, "side": match.models[skill.model].side}
        return {**who, "verb": skill.verb, "using": skill.using, "terms": terms, "faces": self.faces}


def contest(match: Play, own: Effort, rivals: Sequence[Effort] = ()) -> Steps[list[Result]]:
    """Its own result is first. The same dice face every rival, and it keeps only what survives them all."""
    faces = yield from _throw(match, own)
    if not rivals:
        cast = _Cast(own, own.attempt, faces)
        match.record("roll", casts=[cast.facts(match)])
        return [Result(own, d20.survivors(scores := cast.scores), any(scores))]
    kept, theirs = [], []
    for rival in rivals:
        one = _Cast(own, own.attempt.against(rival.attempt), faces)
        other = _Cast(rival, rival.attempt.against(own.attempt), (yield from _throw(match, rival)))
        match.record("roll", casts=[one.facts(match), other.facts(match)])
        scores, opposing = one.scores, other.scores
        kept.append(Result(own, d20.survivors(scores, opposing), any(scores), rival))
        theirs.append(Result(rival, d20.survivors(opposing, scores), any(opposing), own))
    return [min(kept, key=lambda result: result.successes.total), *theirs]


def _throw(match: Play, effort: Effort) -> Steps[list[int]]:
    skill, attempt = effort.skill, effort.attempt
    name = match.cards.name(skill.using) if skill.using else verbs.TITLES[skill.verb]
    purpose = f"{attempt.terms[0].name} roll for {name}"
    return roll(d20.SIDES, attempt.dice, purpose, skill.model)
