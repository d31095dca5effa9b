"""An interlude being played. It touches no file, and is gone through anew from its replies at every step."""

from collections import Counter
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic import JsonValue

from campaign.charter import Charter
from campaign.interludes.changes import changes_between
from campaign.interludes.outcome import Change, Happening
from core.files.errors import BreachplanError
from core.play.camp import CHOOSE, Aftermath, Camp
from core.play.campaigning import CampaignSteps
from core.play.decisions import Answer, Chance, Decision
from core.play.presentation.lines import Tone
from core.play.streams import Streams


@dataclass(frozen=True)
class Terms:
    """All that an interlude starts from. It can be kept only while the campaign would still give the same."""

    charter: Charter
    team: int
    game: int
    settings: Mapping[str, JsonValue]
    """The house rules that the game was played under."""
    camp: Camp
    aftermath: Aftermath
    seed: int

    @cached_property
    def steps(self) -> CampaignSteps:
        return self.charter.rules.campaign_steps(self.settings, self.charter.cards)


class _Place(NamedTuple):
    camp: Camp
    question: Decision | Chance | None
    fated: str
    """What the seed has for the question, if that is a chance."""


@dataclass(frozen=True)
class Interlude:
    """Each die has its own run of rolls from the seed, so going back or beginning again meets the same ones."""

    terms: Terms
    typed: bool = False
    """The players roll their own dice, so each is a question."""
    replies: tuple[str, ...] = ()
    """The id of each option that was taken, and each face that was typed."""

    @property
    def camp(self) -> Camp:
        """As it stands so far."""
        return self._place.camp

    @property
    def question(self) -> Decision | Chance | None:
        """None once it is over."""
        return self._place.question

    @property
    def options(self) -> Mapping[str, str]:
        """The label of each reply that the question allows."""
        if isinstance(self.question, Decision):
            labels: Mapping[str, str] = self.question.about["labels"]
            return labels
        return {face: face for face in self.question.outcomes} if self.question else {}

    @property
    def happenings(self) -> tuple[Happening, ...]:
        """With a heading where each step begins."""
        return tuple(_with_headings(self.camp))

    @property
    def changes(self) -> tuple[Change, ...]:
        """So far, and but for the money."""
        return changes_between(self.terms.camp, self.camp, self.terms.steps)

    def after(self, reply: str) -> "Interlude":
        if reply not in self.options:
            allowed = f"Choose from {', '.join(self.options)}." if self.question else "Nothing is being asked."
            raise BreachplanError(f"“{reply}” is not an answer. {allowed}")
        return Interlude(self.terms, self.typed, (*self.replies, reply))

    def rolled(self) -> "Interlude":
        """With the die that is asked for left to the seed."""
        return self.after(self._place.fated)

    def back(self) -> "Interlude":
        return Interlude(self.terms, self.typed, self.replies[:-1])

    @cached_property
    def _place(self) -> _Place:
        camp, streams, rolls = deepcopy(self.terms.camp), Streams(self.terms.seed), Counter[str]()
        rule, replies = self.terms.steps.interlude(camp, self.terms.aftermath), iter(self.replies)
        try:
            question = next(rule)
            while True:
                fated = ""
                if isinstance(question, Chance):
                    fated = streams.pick(question.stream, rolls[question.stream], question.outcomes)
                    rolls[question.stream] += 1
                if (reply := fated if fated and not self.typed else next(replies, None)) is None:
                    return _Place(camp, question, fated)
                question = rule.send(reply if fated else Answer(CHOOSE, reply))
        except StopIteration:
            return _Place(camp, None, "")


def _with_headings(camp: Camp) -> Iterator[Happening]:
    for place, line in enumerate(camp.lines):
        if (step := camp.headings.get(place)) and line.tone is not Tone.HEADING:
            yield Happening(sentence=step, tone=Tone.HEADING)
        yield Happening.of(line)
