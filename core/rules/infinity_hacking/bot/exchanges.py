"""What a skill is worth against those that have been declared."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from core.play.decisions import Answer, Offer
from core.rules.infinity_hacking import skills, turns, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.bot.travel import IDLE, Plan
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.efforts import burst, effort, efforts, opposition, skill_of, threats
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import TARGETED, Skill, Trooper, View

_SPOTTING = 12
"""How much more it is worth to mark a target, for a side that has a Guided weapon and an Order to fire it with."""


class Exchange:
    def __init__(self, view: View, trooper: Trooper) -> None:
        self.view, self.trooper, self.own = view, trooper, Quarry.of(view, trooper)
        self.incoming = threats(view, trooper)
        self._attempts: dict[Skill, Attempt] = {}
        """Those of other troopers, against this one."""

    def best(self, offers: Sequence[Offer]) -> Plan:
        """The skill that does the most harm and wards off the most."""
        worthwhile = set(verbs.ATTACKS)
        for threat in self.incoming:
            worthwhile |= {verbs.RESET, verbs.DEFEND} if threat.verb == verbs.HACK else {verbs.DODGE}
        answers = [answer for offer in offers if offer.verb in worthwhile for answer in offer.answers()]
        plans = [Plan(self.worth(skill_of(self.view, self.trooper, *answer)), answer) for answer in answers]
        plans += [Plan(self.worth(skill), Answer(verbs.SPLIT)) for skill in self._divisions(offers)]
        return max([IDLE, *plans])

    def next_die(self, offers: Sequence[Offer], aimed: int) -> Answer:
        """Of the best division of a Burst. It may have to finish one that a person began."""
        skill = max(self._divisions(offers), key=self.worth, default=None)
        return Answer(skill.verb, skill.targets[aimed], skill.using) if skill else offers[0].answers()[0]

    def worth(self, skill: Skill) -> float:
        view, own, gain = self.view, self.own, 0.0
        for part in efforts(view, skill):
            replies = [self._attempt(other) for other in opposition(view, part)]
            for reply in replies:
                gain += own.loss(reply) - own.loss(reply, part.attempt)
            if payload := part.attempt.payload:
                harm = Quarry.of(view, view.models[part.target]).loss(part.attempt, replies[0] if replies else None)
                gain += harm * _SPOTTING if payload.effect == TARGETED and self._can_fire_guided() else harm
        return gain

    def _divisions(self, offers: Sequence[Offer]) -> Iterator[Skill]:
        """Between two of those who are attacking it."""
        view, trooper = self.view, self.trooper
        for offer in skills.divisible(view, trooper, offers) if len(self.incoming) > 1 else ():
            attackers = [threat.model for threat in self.incoming if threat.model in offer.targets]
            dice = burst(view, trooper, offer.verb, offer.using)
            for one, other in combinations(attackers, 2):
                for share in range(1, dice):
                    yield Skill(trooper.id, offer.verb, offer.using, (one,) * share + (other,) * (dice - share))

    def _attempt(self, other: Skill) -> Attempt:
        if other not in self._attempts:
            self._attempts[other] = effort(self.view, other, self.trooper.id).attempt
        return self._attempts[other]

    def _can_fire_guided(self) -> bool:
        return any(weapon.guided for friend in turns.ready(self.view) for weapon in profile(self.view, friend).weapons)
