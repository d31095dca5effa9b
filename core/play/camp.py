"""A team between two games, as a ruleset's interlude sees and changes it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from core.mission.model import Member, Mission
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.decisions import Answer, Decision, Offer, Steps
from core.play.presentation.lines import Line

CHOOSE = "choose"


@dataclass(frozen=True)
class Aftermath:
    """The game that a team has just played."""

    mission: Mission
    """With every squad as it went in."""
    debrief: Debrief
    side: str
    """The id of the mission's team that it played as."""
    fielded: tuple[str, ...]
    """The handles of those who played, in the order of their fates. Some may have left the team since."""
    number: int
    """How many games the team has now played."""

    @property
    def own(self) -> TeamDebrief:
        return self.debrief.teams[self.side]

    @property
    def fates(self) -> dict[str, Fate]:
        """By handle."""
        return dict(zip(self.fielded, self.own.fates, strict=True))


@dataclass
class Camp:
    """A working copy. The campaign posts the difference that an interlude has made, once that is over."""

    money: int
    members: dict[str, Member]
    """By handle, each with its name and equipment. One that is taken out is gone for good, with all that it carries."""
    stores: Counter[str] = field(default_factory=Counter)
    """None may be left below 0."""
    armoury: list[str] = field(default_factory=list)
    recruits: list[Member] = field(default_factory=list)
    """Those who join when it is over. The interlude takes their price from `money`, if they have one."""
    lines: list[Line] = field(default_factory=list)
    """What has happened so far."""
    headings: dict[int, str] = field(default_factory=dict)
    """Each `step` so far, by how many lines there were when it began."""

    @property
    def step(self) -> str:
        """The heading of the part that is being played."""
        return next(reversed(self.headings.values()), "")

    @step.setter
    def step(self, heading: str) -> None:
        if heading != self.step:
            self.headings[len(self.lines)] = heading

    def change(self, handle: str, **amounts: int) -> None:
        """Adds to parts of a member's condition. None goes below 0, and one at 0 is left out."""
        member = self.members[handle]
        condition = Counter(member.condition)
        condition.update(amounts)
        self.members[handle] = member.but(condition=dict(+condition))

    def choose(self, title: str, options: Mapping[str, str], text: str = "") -> Steps[str]:
        """`options` are labels by id, and a label's further lines explain it. A single one is taken unasked."""
        if len(options) == 1:
            return next(iter(options))
        about = {"title": title, "text": text, "labels": dict(options)}
        answer: Answer = yield Decision("", CHOOSE, [Offer(CHOOSE, targets=list(options))], about=about)
        return answer.target
