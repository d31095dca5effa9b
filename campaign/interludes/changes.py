"""How one camp differs from another, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from campaign.figures import changes, tell_facts, times
from campaign.interludes.outcome import Change
from core.content.cards import Fact
from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.camp import Camp
from core.play.campaigning import CampaignSteps
from core.script.wording import listed


def changes_between(before: Camp, after: Camp, steps: CampaignSteps) -> tuple[Change, ...]:
    cards = steps.cards
    team = (
        *_facts(steps.standing(+before.stores), steps.standing(+after.stores)),
        *(f"The armoury gains {items}" for items in _beyond(after.armoury, before.armoury, cards)),
        *(f"The armoury loses {items}" for items in _beyond(before.armoury, after.armoury, cards)),
    )
    members = (
        Change(subject=was.name, words=tuple(_member(was, now, steps)) if now else ("Gone for good",))
        for handle, was in before.members.items()
        if (now := after.members.get(handle)) != was
    )
    recruits = (Change(subject=cards.name_of(each), words=("Joins the team",)) for each in after.recruits)
    return tuple(change for change in (Change(words=team), *members, *recruits) if change.words)


def carried_by(member: Member, cards: Catalogue) -> list[str]:
    return [item.id for item in cards.loadout(member.card, member.equipment)]


def _member(was: Member, now: Member, steps: CampaignSteps) -> Iterator[str]:
    cards = steps.cards
    if now.name != was.name:
        yield f"Now called {now.name}"
    if now.card != was.card:
        yield f"{cards.name(was.card)} → {cards.name(now.card)}"
    yield from _facts(steps.figures(was), steps.figures(now))
    old, new = steps.fitness(was).ailments, steps.fitness(now).ailments
    yield from (ailment for ailment in new if ailment not in old)
    yield from (f"No longer: {ailment}" for ailment in old if ailment not in new)
    had, has = carried_by(was, cards), carried_by(now, cards)
    yield from (f"Gains {items}" for items in _beyond(has, had, cards))
    yield from (f"Loses {items}" for items in _beyond(had, has, cards))


def _facts(before: Sequence[Fact], after: Sequence[Fact]) -> Iterator[str]:
    """One that is new, or was a phrase, is given only as it now stands."""
    old, labels = {fact.label: fact for fact in before}, {fact.label for fact in after}
    for fact in after:
        if (was := old.get(fact.label)) and " " not in was.value:
            yield from changes([was], [fact])
        elif was is None or was.value != fact.value:
            yield tell_facts([fact])
    yield from (f"{label}: none" for label in old if label not in labels)


def _beyond(these: Iterable[str], those: Iterable[str], cards: Catalogue) -> list[str]:
    """One phrase for the items that only `these` have, if there are any."""
    extra = Counter(these) - Counter(those)
    names = [times(cards.name(item), count) for item, count in extra.items()]
    return [listed(names)] if names else []
