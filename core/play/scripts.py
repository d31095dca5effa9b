"""Runs when / if / do rules. A ruleset adds what its own conditions and verbs mean."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from core.files.errors import BreachplanError
from core.mission.script_checks import trigger_title
from core.play.decisions import Decision, Offer, Steps
from core.play.teaching import Teaching
from core.script.rule import Condition, Effect, Rule
from core.script.wording import listed, sentence_case

MOST_FIRINGS = 1000

WHOLE_SIDE = ""
"""As a rule's subject: what happened was no one model's doing, but its side's."""

_TOLD = ("story", "choice")
_REMEMBERED = ("set-flag", "clear-flag", "count")

Triggers: TypeAlias = Mapping[str, Sequence[tuple[int, Rule]]]
"""A mission's triggers by their moment, each with its place in the list."""


class RunawayTriggersError(BreachplanError):
    """Triggers or cards keep setting each other off. The game cannot go on from here."""


@dataclass(slots=True)
class ScriptState:
    flags: tuple[str, ...] = ()
    counters: dict[str, int] = field(default_factory=dict)
    fired: tuple[int, ...] = ()
    """The triggers that have had their one firing."""
    teaching: Teaching = field(default_factory=Teaching)

    def copy(self) -> "ScriptState":
        return ScriptState(self.flags, self.counters.copy(), self.fired, self.teaching)

    def holds(self, condition: Condition) -> bool:
        """For a condition on a flag or a counter, leaving `not` aside."""
        if condition.test == "flag":
            return condition.flag in self.flags
        return condition.allows(self.counters.get(condition.counter or "", 0))


@dataclass(frozen=True, slots=True)
class Cue:
    """Whom and what a rule is about, on one occasion."""

    source: str = ""
    """The name of the card or trigger."""
    side: str | None = None
    subject: str | None = None
    target: str | None = None
    facts: tuple[str, ...] = ()
    by_mission: bool = False
    chooser: str | None = None
    """A side that is making a choice which it did not set off, and so is choosing for its own players only."""


def trigger_name(trigger: Rule, number: int) -> str:
    """As players know it. `number` is its place in the mission's list, from 0."""
    return trigger.name.strip() or f"Special rule {number + 1}"


def by_moment(triggers: Sequence[Rule]) -> Triggers:
    moments: dict[str, list[tuple[int, Rule]]] = {}
    for number, trigger in enumerate(triggers):
        moments.setdefault(trigger.when, []).append((number, trigger))
    return moments


class ScriptRunner(ABC):
    """What happens is signalled at once, and triggers fire when the rules next `settle`."""

    def __init__(self, triggers: Triggers, state: ScriptState) -> None:
        self._triggers = triggers
        self._state = state
        self._fired: list[str] = []
        self.waiting: list[tuple[int, Rule, Cue]] = []

    def begin_action(self) -> None:
        self._fired, self.waiting = [], []

    def signal(self, moment: str, side: str | None = None, subject: str | None = None, **details: Any) -> None:
        """`details` are matched against a trigger's slots, a set by any member, and a `level` against its range."""
        for number, trigger in self._triggers.get(moment, ()):
            if _matches(trigger, details):
                cue = Cue(trigger_name(trigger, number), side, subject, by_mission=True)
                self.waiting.append((number, trigger, cue))

    def settle(self) -> Steps[None]:
        """Fires the triggers that are waiting, in order, and then any that those set off."""
        while self.waiting:
            number, trigger, cue = self.waiting.pop(0)
            if number in self._state.fired or not self.all_hold(trigger.conditions, cue):
                continue
            if not trigger.repeat:
                self._state.fired += (number,)
            self._count_firing(trigger_title(trigger, number))
            self.tell(self._witnesses(trigger, cue), "trigger", number=number)
            yield from self.run(trigger.do, cue)

    def obey(self, rule: Rule, cue: Cue) -> Steps[None]:
        """For a card's ability, whose moment has come."""
        if self.all_hold(rule.conditions, cue):
            self._count_firing(f"the card “{cue.source}”")
            yield from self.run(rule.do, cue)

    def all_hold(self, conditions: Iterable[Condition], cue: Cue) -> bool:
        return all((c.test in cue.facts or self.holds(c, cue)) != c.negated for c in conditions)

    def run(self, effects: Iterable[Effect], cue: Cue) -> Steps[None]:
        for effect in effects:
            if effect.verb in _TOLD:
                yield from self._put_to_players(effect, cue)
            elif effect.verb in _REMEMBERED:
                self._remember(effect, cue)
            else:
                yield from self.perform(effect, cue)

    @abstractmethod
    def holds(self, condition: Condition, cue: Cue) -> bool:
        """Leaving `not` aside. `ScriptState.holds` answers for flags and counters."""

    @abstractmethod
    def perform(self, effect: Effect, cue: Cue) -> Steps[None]:
        """For one of the ruleset's own verbs."""

    @abstractmethod
    def readers(self, effect: Effect, cue: Cue) -> Sequence[str]:
        """The sides that read a story or make a choice, in order."""

    @abstractmethod
    def tell(self, sides: Collection[str], kind: str, /, **facts: Any) -> None:
        """Records an event for those sides alone, or with none for all."""

    def _witnesses(self, trigger: Rule, cue: Cue) -> Collection[str]:
        """A trigger that only speaks to someone is as private as what it says."""
        if any(effect.verb not in (*_TOLD, *_REMEMBERED) for effect in trigger.do):
            return ()
        return {side for effect in trigger.do if effect.verb in _TOLD for side in self.readers(effect, cue)}

    def _put_to_players(self, effect: Effect, cue: Cue) -> Steps[None]:
        options = [choice.text for choice in effect.options]
        about: dict[str, Any] = {"title": cue.source, "text": effect.text or "", "options": options}
        readers, numbers = self.readers(effect, cue), [str(number + 1) for number in range(len(effect.options))]
        about["private"] = len(readers) == 1
        if effect.text:
            self.tell(readers, "story", text=effect.text)
        for side in readers:
            if not effect.options:
                yield Decision(side, "story", [Offer("continue")], about=about)
                continue
            answer = yield Decision(side, "choice", [Offer("choose", targets=numbers)], about=about)
            chosen = effect.options[numbers.index(answer.target)]
            self.tell((side,), "chosen", side=side, text=chosen.text)
            brought_in = cue.side is None or (effect.team and side != cue.side)
            yield from self.run(chosen.do, replace(cue, side=side, chooser=side) if brought_in else cue)

    def _remember(self, effect: Effect, cue: Cue) -> None:
        state, flag, counter = self._state, effect.flag or "", effect.counter or ""
        if effect.verb == "count":
            level = state.counters[counter] = state.counters.get(counter, 0) + (effect.amount or 0)
            self.signal("counter-changed", cue.side, counter=counter, level=level)
        elif effect.verb == "clear-flag":
            state.flags = tuple(other for other in state.flags if other != flag)
        elif flag not in state.flags:
            state.flags += (flag,)
            self.signal("flag-set", cue.side, flag=flag)

    def _count_firing(self, title: str) -> None:
        self._fired.append(title)
        if len(self._fired) >= MOST_FIRINGS:
            culprits = [title for title, times in Counter(self._fired).items() if times > 1] or self._fired[-3:]
            raise RunawayTriggersError(
                f"{sentence_case(listed(culprits))} reached the limit of {MOST_FIRINGS:,} firings within one action, "
                "so the game was stopped."
            )


def _matches(trigger: Rule, details: Mapping[str, Any]) -> bool:
    slots = trigger.slots()
    ranged = slots.pop("at_least", None), slots.pop("at_most", None)
    if ranged != (None, None) and not trigger.allows(details["level"]):
        return False
    found = ((details.get(slot), wanted) for slot, wanted in slots.items())
    return all(wanted in detail if isinstance(detail, set) else wanted == detail for detail, wanted in found)
