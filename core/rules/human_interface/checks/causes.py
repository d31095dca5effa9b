"""Which of a mission's triggers could ever fire. Whatever cannot be ruled out is taken to be possible."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from math import inf

from core.board.squares import Square
from core.mission.glossary import Glossary
from core.mission.kinds import OBJECTIVE_KINDS
from core.mission.model import Mission, Objective
from core.rules.human_interface.checks.means import card_effects, has_hacker
from core.rules.human_interface.checks.repeats import mission_repeats, repeats
from core.script.rule import Condition, Effect, Rule, Term
from core.script.wording import signed

Memory = tuple[str, str]
"""“flag” or “counter”, and its name."""

_PLACES = {"area-entered": "area", "door-opened": "door", "marker-secured": "marker", "marker-reached": "marker"}
"""The moments that need someone to be there, each with the slot that says where."""


class Causes:
    def __init__(self, mission: Mission, glossary: Glossary, reached: Collection[Square]) -> None:
        """`reached` is every square that a team could get to."""
        self._mission, self._glossary, self._reached = mission, glossary, reached
        self._by_cards = [effect for _, effect in card_effects(glossary.cards)]
        self._goals = {goal.id: goal for goal in mission.objectives}
        self.effects: list[Effect] = []
        """Those of the triggers and rewards that could come about."""
        self.changed = set(_memories(self._by_cards))
        """The flags and counters that those, or cards, could change."""
        self._follow_the_chains()

    def why_never(self, term: Rule | Condition) -> str:
        """Why a moment cannot come, or why what a condition asks after cannot be. Empty if for all we know it can."""
        word = term.when if isinstance(term, Rule) else term.test
        reasons = (
            self._about_time,
            self._about_places,
            self._about_terminals,
            self._about_models,
            self._about_counters,
        )
        return next((reason for about in reasons if (reason := about(word, term))), "")

    @cached_property
    def written(self) -> set[Memory]:
        """The flags and counters that any effect changes, whether or not it can come about."""
        return set(_memories(self._every_effect))

    def _follow_the_chains(self) -> None:
        """A trigger that waits for a flag or a counter is put aside until something is found that changes it."""
        rewarded = (goal for goal in self._mission.objectives if not self._out_of_reach(goal))
        self._allow(each for goal in rewarded for effect in goal.reward for each in effect.and_nested())
        pending = [trigger for trigger in self._mission.triggers if not any(map(self.why_never, needs(trigger)))]
        aside: defaultdict[Memory, list[Rule]] = defaultdict(list)
        while pending:
            trigger = pending.pop()
            if lacking := next((each for each in memories_needed(trigger) if each not in self.changed), None):
                aside[lacking].append(trigger)
            else:
                pending += [woken for memory in self._allow(trigger.effects()) for woken in aside.pop(memory, ())]

    def _allow(self, effects: Iterable[Effect]) -> set[Memory]:
        allowed = list(effects)
        memories = set(_memories(allowed))
        self.effects += allowed
        self.changed |= memories
        return memories

    def _about_time(self, word: str, term: Term) -> str:
        turn, limit = term.at_least if word == "turn" else term.turn, self._mission.turn_limit
        return f"turn {turn} is never played" if term.turn == 0 or (turn and limit and turn > limit) else ""

    def _about_places(self, word: str, term: Term) -> str:
        noun, layout = _PLACES.get(word), self._mission.board
        if noun and (place := self._glossary.find(noun, getattr(term, noun))) and not self._can_reach(place.squares):
            return f"nobody can get to {place.title}"
        if (
            word == "objective-met"
            and term.objective in self._goals
            and self._out_of_reach(self._goals[term.objective])
        ):
            return f"nobody can get to {self._glossary.name('objective', term.objective)}"
        if word == "area-entered" and len(self._glossary.board.plan.areas) == 1:
            return "there is only one room, so nobody can come in from another"
        if word == "door-opened" and not layout.doors:
            return "there is no door to open"
        if word == "door-locked" and term.door in self._never_locked:
            return f"nothing locks {self._glossary.name('door', term.door)}"
        if word == "extracted" and not self._has_exit:
            return "nobody can be extracted, as there is no exit"
        if word == "carrying" and term.marker not in self._targets["carry"]:
            return f"nobody can carry “{term.marker}”, as no objective is to carry it"
        if word == "marker-secured" and not self._securable:
            return "no marker can be secured, as no objective or trigger names one"
        return ""

    def _about_terminals(self, word: str, term: Term) -> str:
        if word not in ("terminal-taken", "terminal-held", "terminals-held"):
            return ""
        if word == "terminal-held" and term.terminal not in self._hackable:
            return f"nobody can take “{term.terminal}”, as no objective or “terminal-taken” trigger names it"
        if not self._hackable:
            return "there is no terminal that can be taken"
        return "" if self._anyone_hacks else "nobody can take a terminal, as no team has a Hacker"

    def _about_models(self, word: str, term: Term) -> str:
        if word != "model-down":
            return ""
        implied = {"opfor": term.group, "players": term.team, "neutrals": term.neutral}
        if len({who for who, named in implied.items() if named or who == term.who}) > 1:
            return "no one model fits everything that it says of who goes down"
        if term.who == "neutrals" and not self._mission.neutrals:
            return "there is no neutral model"
        if term.card and term.card not in self._models and (card := self._glossary.find("card", term.card)):
            return f"no {card.title} is ever on the board"
        return ""

    def _about_counters(self, word: str, term: Term) -> str:
        if word not in ("counter", "counter-changed") or term.counter not in self._extremes:
            return ""
        least, most = self._extremes[term.counter]
        if term.at_least is not None and term.at_least > most:
            return f"the counter “{term.counter}” never reaches {term.at_least}, as its rises add up to {most}"
        if term.at_most is not None and term.at_most < least:
            return (
                f"the counter “{term.counter}” never falls to {signed(term.at_most)}, as its falls add up to {-least}"
            )
        return ""

    def _can_reach(self, squares: Iterable[Square]) -> bool:
        return any(square in self._reached for square in squares)

    def _out_of_reach(self, goal: Objective) -> bool:
        """A terminal can be hacked from anywhere."""
        kind = OBJECTIVE_KINDS.get(goal.kind)
        place = self._glossary.find(kind.target, goal.target) if kind and kind.target != "terminal" else None
        return bool(place and place.squares and not self._can_reach(place.squares))

    @cached_property
    def _every_effect(self) -> list[Effect]:
        return [*self._mission.effects(), *self._by_cards]

    @cached_property
    def _targets(self) -> defaultdict[str, set[str | None]]:
        """By kind of objective."""
        targets = defaultdict(set)
        for goal in self._mission.objectives:
            targets[goal.kind].add(goal.target)
        return targets

    @cached_property
    def _has_exit(self) -> bool:
        return bool(self._mission.board.markers_of("exit"))

    @cached_property
    def _anyone_hacks(self) -> bool:
        return not self._mission.teams or has_hacker(self._mission.teams, self._glossary.cards)

    @cached_property
    def _securable(self) -> bool:
        watched = any(trigger.marker for trigger in self._mission.triggers if trigger.when == "marker-secured")
        return watched or bool(self._targets["secure"] or self._targets["carry"])

    @cached_property
    def _hackable(self) -> set[str | None]:
        """R-75."""
        named = {trigger.terminal for trigger in self._mission.triggers if trigger.when == "terminal-taken"}
        named |= {terminal.id for terminal in self._mission.board.terminals if terminal.number}
        return (named | self._targets["hack"] | self._targets["control-terminal"]) - {None}

    @cached_property
    def _never_locked(self) -> set[str]:
        named = {effect.door for effect in self._every_effect if effect.verb == "lock"}
        return {door.id for door in self._mission.board.doors if not (door.locked or door.terminal or door.id in named)}

    @cached_property
    def _models(self) -> set[str | None]:
        """The card of each model that could be on the board."""
        mission = self._mission
        placed = [member.card for team in mission.teams for member in team.members]
        placed += [group.card for group in mission.opposition] + [neutral.card for neutral in mission.neutrals]
        return {*placed, *(effect.card for effect in self._every_effect)}

    @cached_property
    def _extremes(self) -> dict[str | None, tuple[float, float]]:
        """The least and the most that each counter could come to."""
        extremes: dict[str | None, tuple[float, float]] = {}
        for effect, times in (*mission_repeats(self._mission, lambda _: inf), *repeats(self._by_cards, inf)):
            if effect.verb == "count" and effect.amount:
                least, most = extremes.get(effect.counter, (0, 0))
                change = effect.amount * times
                extremes[effect.counter] = least + min(0, change), most + max(0, change)
        return extremes


def needs(trigger: Rule) -> list[Rule | Condition]:
    """Its moment, and those of its conditions that do not hold while nothing happens."""
    return [trigger, *(each for each in trigger.conditions if not each.negated and not each.allows(0))]


def memories_needed(trigger: Rule) -> Iterator[Memory]:
    for term in needs(trigger):
        yield from memories_named(term)


def memories_named(term: Term) -> Iterator[Memory]:
    yield from ((slot, name) for slot, name in (("flag", term.flag), ("counter", term.counter)) if name)


def _memories(effects: Iterable[Effect]) -> Iterator[Memory]:
    return (memory for effect in effects if effect.verb in ("set-flag", "count") for memory in memories_named(effect))
