"""A crew's Quest, which takes it up a Tier."""

from collections.abc import Iterator
from typing import NamedTuple

from core.play.decisions import Steps
from core.play.presentation.lines import Tone
from core.rules.fallout_factions import stores
from core.rules.fallout_factions.campaigning.story import Story
from core.script.wording import counted


class Goal(NamedTuple):
    store: str
    words: str
    needed: int
    done: int


def goals(held: stores.Stores) -> Iterator[Goal]:
    tier = stores.tier_of(held)
    wanted = ("wins", "Win {} games", tier + 1), ("victims", "Incapacitate {} enemies", 5 * tier)
    for name, words, needed in (*wanted, ("rummages", "Rummage {} times", 3 * tier)):
        yield Goal(f"quest-{name}", words.format(needed), needed, held.get(f"quest-{name}", 0))


def advance(story: Story) -> None:
    gains = int(story.aftermath.own.result == "win"), story.tally("victims"), story.tally("rummages")
    for goal, gain in zip(list(goals(story.camp.stores)), gains, strict=True):
        story.camp.stores[goal.store] = min(goal.needed, goal.done + gain)
        if goal.done < goal.needed <= goal.done + gain:
            story.earn(1, f"the Goal “{goal.words}”")


def complete(story: Story) -> Steps[None]:
    camp, last = story.camp, story.tier == stores.TOP_TIER
    price = 0 if last else story.rules.price_of_a_tier * story.tier
    if any(goal.done < goal.needed for goal in goals(camp.stores)):
        return
    if camp.money < price:
        story.say(f"Every Goal is met, but completing the Quest takes {counted(price, 'Cap')}.")
        return
    offer = "Retire the crew\nIt plays no more games." if last else f"Pay {price} Caps for Tier {story.tier + 1}"
    chosen = yield from story.choose_or_stop(
        "Complete the Quest?", {"complete": offer}, "Every Goal is met.", "Not yet"
    )
    if not chosen:
        return
    camp.money -= price
    for goal in list(goals(camp.stores)):
        camp.stores[goal.store] = 0
    if last:
        camp.stores[stores.RETIRED] = 1
    else:
        camp.stores[stores.TIER] = story.tier + 1
    story.say("The crew retires, a legend." if last else f"The crew reaches Tier {story.tier}.", tone=Tone.GOOD)
