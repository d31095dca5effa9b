"""One crew's Story Phase, as each of its steps sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.content.catalogue import Catalogue
from core.play.camp import Aftermath, Camp
from core.play.decisions import Steps
from core.play.dice import roll
from core.play.presentation.dice import Throw
from core.play.presentation.lines import Line, Tone
from core.rules.fallout_factions import growth, pools, stores
from core.rules.fallout_factions.campaigning.settings import StoryRules
from core.rules.fallout_factions.pools import D10, Pool, Roll
from core.rules.fallout_factions.profile import Profile, profile_of
from core.rules.fallout_factions.showing.dice import arithmetic, pool_throw

DONE = "done"


@dataclass
class Story:
    camp: Camp
    aftermath: Aftermath
    cards: Catalogue
    rules: StoryRules
    fresh_injuries: set[tuple[str, str]] = field(default_factory=set)
    """By handle and statistic, the Serious Injuries from this game."""
    trained: set[str] = field(default_factory=set)
    modified: set[tuple[str, str]] = field(default_factory=set)
    """By handle and weapon."""

    @property
    def tier(self) -> int:
        return stores.tier_of(self.camp.stores)

    def tally(self, gauge: str) -> int:
        return self.aftermath.own.tallies.get(gauge, 0)

    def present(self) -> list[str]:
        return [handle for handle, member in self.camp.members.items() if not member.condition.get(growth.ABSENT)]

    def name(self, handle: str) -> str:
        member = self.camp.members[handle]
        return self.cards.name_of(member)

    def profile(self, handle: str) -> Profile:
        return profile_of(self.cards, self.camp.members[handle])

    def say(self, sentence: str, *throws: Throw, tone: Tone = Tone.PLAIN) -> None:
        self.camp.lines.append(Line(sentence, tone, throws=throws))

    def earn(self, experience: int, reason: str) -> None:
        self.camp.stores[stores.EXPERIENCE] += experience
        self.say(f"+{experience} Experience for {reason}.")

    def roll(self, count: int, purpose: str) -> Steps[list[int]]:
        return roll(D10, count, purpose)

    def test(self, handle: str, dice: int, stat: str, purpose: str) -> Steps[Roll]:
        stats, title = self.profile(handle).stats, f"{self.name(handle)}: {purpose}"
        first = yield from pools.first_roll(Pool.of(dice, stats[stat], stats["Luck"]), title)
        return (yield from pools.fortune_smiles(first, title))

    def report(self, handle: str, tested: Roll, sentence: str) -> None:
        self.camp.lines.append(
            Line(sentence, details=arithmetic(tested), throws=(pool_throw(self.name(handle), tested),))
        )

    def choose_or_stop(self, title: str, options: Mapping[str, str], text: str, stop: str = "Done") -> Steps[str]:
        """Nothing if the player stops, or if there is nothing to choose."""
        chosen = yield from self.camp.choose(title, {**options, DONE: stop}, text)
        return "" if chosen == DONE else chosen
