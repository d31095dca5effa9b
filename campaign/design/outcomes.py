"""The ways in which a chapter's game can end, so far as its design can tell them apart."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from campaign.design.memo import by_identity
from campaign.design.model import Chapter, Design, Requirement
from core.mission.model import Mission
from core.play.scenario import Result

RESULTS: tuple[Result, ...] = ("win", "loss", "draw")


class Outcome(NamedTuple):
    result: Result
    met: tuple[str, ...]
    flags: tuple[str, ...]


def requirements(design: Design) -> Iterator[Requirement]:
    yield from (link.when for link in design.links)
    yield from (reward.when for chapter in design.chapters for reward in chapter.rewards)


@by_identity
def flags_set_by(mission: Mission) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.flag for each in mission.effects() if each.verb == "set-flag" and each.flag))


def flags_that_follow(mission: Mission, met: Collection[str]) -> set[str]:
    """Those that meeting these objectives is sure to set."""
    rewards = [goal.reward for goal in mission.objectives if goal.id in met]
    sure = (each for each in mission.triggers if each.when == "objective-met" and not (each.conditions or each.team))
    deeds = [*rewards, *(trigger.do for trigger in sure if trigger.objective in met)]
    return {effect.flag for effects in deeds for effect in effects if effect.verb == "set-flag" and effect.flag}


def flags_that_matter(mission: Mission, design: Design) -> list[str]:
    """Those that the mission can set and the design looks at, after this mission or any other."""
    watched = {flag for when in requirements(design) for flag in (*when.flags, *when.without)}
    return [flag for flag in flags_set_by(mission) if flag in watched]


def outcomes(design: Design, chapter: Chapter) -> Iterator[Outcome]:
    """Those with fewer objectives and flags come first. Where only objectives can win it, a win has met them."""
    mission, leaving = chapter.mission, [link.when for link in design.links if link.after == chapter.id]
    watched = [goal for goal in mission.objectives if any(goal.id in (*when.met, *when.missed) for when in leaving)]
    by_objectives = mission.mode != "skirmish" and not _can_be_won_by_a_rule(mission)
    needed = {goal.id for goal in watched if by_objectives and not goal.optional}
    for met in _subsets(goal.id for goal in watched):
        for flags in _subsets(flags_that_matter(mission, design)):
            for result in RESULTS:
                if result != "win" or needed.issubset(met):
                    yield Outcome(result, met, flags)


@by_identity
def _can_be_won_by_a_rule(mission: Mission) -> bool:
    return any(effect.verb == "win" for effect in mission.effects())


def _subsets(names: Iterable[str]) -> Iterator[tuple[str, ...]]:
    names = list(names)
    return (subset for size in range(len(names) + 1) for subset in combinations(names, size))
