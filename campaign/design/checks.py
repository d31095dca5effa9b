"""Finds what is wrong with a design. Any design that can be read can be checked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from campaign.design.memo import by_identity
from campaign.design.model import SIDE_JOB, Chapter, Design, Part, Requirement
from campaign.design.outcomes import Outcome, flags_set_by, requirements
from campaign.design.survey import Survey, survey
from campaign.design.wording import flag_words, requirement_words
from core.content.cards import ItemCard
from core.files.errors import RefusedError, did_you_mean
from core.mission import checks
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from core.script.wording import counted

_ERRORS = frozenset({"no-missions", "bad-id", "bad-link", "bad-mission", "bad-reward", "unknown-objective"})
"""These stop a campaign from being started. Every other code is a warning."""


@dataclass(frozen=True)
class Flaw:
    code: str
    message: str
    about: Part = None

    @property
    def is_error(self) -> bool:
        return self.code in _ERRORS

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.is_error else "warning"


def check(design: Design, rules: Ruleset) -> list[Flaw]:
    """Errors first, then warnings."""
    flaws = [
        *_id_flaws(design),
        *(flaw for chapter in design.chapters for flaw in _chapter_flaws(design, chapter, rules)),
        *_link_flaws(design),
        *(Flaw("house-rule", fault) for fault in rules.campaign_steps.options.faults(design.house_rules)),
        *_unknown_fields(design),
    ]
    if design.chapters:
        flaws += _path_flaws(design, survey(design), rules, spared={flaw.about for flaw in flaws})
    else:
        flaws.append(Flaw("no-missions", "The design has no missions yet."))
    return sorted(dict.fromkeys(flaws), key=lambda flaw: not flaw.is_error)


def refuse_unplayable(design: Design, rules: Ruleset, source: object) -> None:
    if errors := [flaw.message for flaw in check(design, rules) if flaw.is_error]:
        more = f" It has {counted(len(errors) - 1, 'more error')}." if errors[1:] else ""
        raise RefusedError(f"{source}: cannot be played yet. {errors[0]}{more}")


def _id_flaws(design: Design) -> Iterator[Flaw]:
    for name, count in Counter(stop.id for stop in design.stops).items():
        if count > 1:
            yield Flaw("bad-id", f"{count} missions or endings share the id “{name}”.", name)
        if name.startswith(SIDE_JOB):
            yield Flaw("bad-id", f"The id “{name}” begins with “{SIDE_JOB}”, which is kept for side jobs.", name)


def _chapter_flaws(design: Design, chapter: Chapter, rules: Ruleset) -> Iterator[Flaw]:
    name = f"“{chapter.title}”"
    if chapter.mission.ruleset != rules.id:
        yield Flaw("bad-mission", f"{name} is for another game than {rules.title}.", chapter.id)
    elif error := _first_error(chapter.mission, rules):
        yield Flaw("bad-mission", f"{name} cannot be played: {error}", chapter.id)
    for pack in (pack for pack in chapter.mission.packs if pack not in rules.cards.packs):
        yield Flaw("missing-pack", f"{name} asks for a card pack, “{pack}”, that cannot be found or read.", chapter.id)
    for reward in chapter.rewards:
        yield from _requirement_flaws(design, chapter, reward.when, f"A reward of {name}", chapter.id)
        for item in (item for item in reward.items if not rules.cards.find(item, ItemCard)):
            known = did_you_mean(item, (card.id for card in rules.cards.of(ItemCard)))
            yield Flaw("bad-reward", f"{name} gives “{item}”, and there is no such equipment.{known}", chapter.id)


@by_identity
def _first_error(mission: Mission, rules: Ruleset) -> str:
    return next((problem.message for problem in checks.check(mission, rules, rules.cards) if problem.is_error), "")


def _link_flaws(design: Design) -> Iterator[Flaw]:
    for index, link in enumerate(design.links):
        if (chapter := design.chapter(link.after)) is None:
            yield Flaw("bad-link", f"A link comes after “{link.after}”, which is not one of the missions.", index)
        elif design.stop(link.unlocks) is None:
            yield Flaw("bad-link", f"“{chapter.title}” unlocks “{link.unlocks}”, which is not in the design.", index)
        else:
            yield from _requirement_flaws(design, chapter, link.when, f"A link from “{chapter.title}”", index)


def _requirement_flaws(design: Design, chapter: Chapter, when: Requirement, whose: str, about: Part) -> Iterator[Flaw]:
    for objective in (*when.met, *when.missed):
        if all(goal.id != objective for goal in chapter.mission.objectives):
            yield Flaw("unknown-objective", f"{whose} asks for an objective, “{objective}”, that it lacks.", about)
    for flag in (*when.flags, *when.without):
        if not any(flag in flags_set_by(each.mission) for each in design.chapters):
            yield Flaw("unset-flag", f"{whose} asks for the flag “{flag_words(flag)}”, which no mission sets.", about)


def _path_flaws(design: Design, found: Survey, rules: Ruleset, spared: set[Part]) -> Iterator[Flaw]:
    """A link that is `spared` has a flaw already, which says why it is never followed."""
    for stop in design.stops:
        if stop.id not in found.reached:
            linked = any(link.unlocks == stop.id != link.after for link in design.links)
            why = "no run of results leads to it" if linked else "nothing links to it"
            yield Flaw("unreachable", f"“{stop.title}” can never be reached: {why}.", stop.id)
    for chapter in design.chapters:
        if outcome := found.dead_ends.get(chapter.id):
            how = requirement_words(_told(design, chapter, outcome), chapter.mission, rules, rules.cards)
            message = f"“{chapter.title}” is a dead end ({how}): nothing is left open, and no ending is reached."
            yield Flaw("dead-end", message, chapter.id)
        if chapter.id in found.traps:
            yield Flaw("endless", f"From “{chapter.title}” the story can go round for ever and not end.", chapter.id)
    for index, link in enumerate(design.links):
        chapter_before = design.chapter(link.after)
        if chapter_before and link.after in found.reached and link not in found.followed and index not in spared:
            message = f"A link from “{chapter_before.title}” is never followed: its terms cannot be met, or an ending "
            yield Flaw("idle-link", message + "always comes first.", index)
    if not found.complete:
        yield Flaw("unsurveyed", "There are too many ways through to try them all, so a dead end may be missed.")


def _told(design: Design, chapter: Chapter, outcome: Outcome) -> Requirement:
    """With what it fell short of, since that is most often the cause."""
    leaving = [link.when for link in design.links if link.after == chapter.id]
    missed = dict.fromkeys(goal for when in leaving for goal in when.met if goal not in outcome.met)
    unset = dict.fromkeys(flag for when in leaving for flag in when.flags if flag not in outcome.flags)
    flags = [flag for flag in outcome.flags if any(flag in when.without for when in leaving)]
    terms = {"met": outcome.met, "missed": [*missed], "flags": flags, "without": [*unset]}
    return Requirement(results=(outcome.result,)).but(**terms)


def _unknown_fields(design: Design) -> Iterator[Flaw]:
    """A mission's own are for its own check."""
    rewards = [reward for chapter in design.chapters for reward in chapter.rewards]
    for part in (design, *design.chapters, *design.endings, *design.links, *rewards, *requirements(design)):
        for name in part.model_extra or ():
            known = did_you_mean(name, type(part).model_fields)
            yield Flaw("unknown-field", f"“{name}” is not a field that Breachplan knows, so it does nothing.{known}")
