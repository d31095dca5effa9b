"""What leads to what in a mission, as a graph. It is read from the slots that rules share, so it suits any game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import networkx as nx

from core.mission.glossary import NOUNS, Glossary
from core.mission.model import Mission, Objective
from core.mission.narration import Narrator, cut_short
from core.mission.rules import MissionRules
from core.script.blanks import blanks, opening_words, plural
from core.script.phrases import Word
from core.script.rule import Condition, Effect, Rule, Term
from core.script.wording import sentence_case, signed

_CHANGEABLE = ("flag", "counter", "door", "group", "card")
"""The slots that name what an effect changes. An area, say, only tells it where."""
_WATCHABLE = (*_CHANGEABLE, "area", "terminal", "marker", "neutral")
_LONGEST_QUOTE = 24


@dataclass(frozen=True)
class Node:
    kind: str
    """One of "start", "win", "loss", "objectives", "triggers", "clock" and "tally", or a slot, such as "door"."""
    key: int | str = ""
    """A rule's place in its list, or a thing's id."""
    title: str = field(default="", compare=False)
    text: str = field(default="", compare=False)
    small_print: str = field(default="", compare=False)
    missing: bool = field(default=False, compare=False)
    """Rules name it, but the mission has no such thing."""

    @property
    def is_rule(self) -> bool:
        return self.kind in ("objectives", "triggers")


Flow: TypeAlias = "nx.DiGraph[Node]"
"""An edge has `labels`, and `causes` unless its tail is only something that its head looks at."""

START = Node("start", title="Start")
WIN = Node("win", title="Win")
LOSS = Node("loss", title="Loss")
_ENDINGS = {"win": WIN, "lose": LOSS}


def flow_of(mission: Mission, glossary: Glossary, rules: MissionRules) -> Flow:
    """Empty if the mission has neither objectives nor triggers."""
    return _Chart(mission, glossary, rules).flow


class _Chart:
    def __init__(self, mission: Mission, glossary: Glossary, rules: MissionRules) -> None:
        self.flow: Flow = nx.DiGraph()
        self._mission, self._glossary, self._words = mission, glossary, rules.vocabulary
        self._turn_word = rules.turn_word
        self._narrator = tell = Narrator(glossary, rules, _LONGEST_QUOTE)
        self._goals = {
            Node("objectives", n, f"Objective {n + 1}", tell.goal(goal), tell.small_print(goal)): goal
            for n, goal in enumerate(mission.objectives)
        }
        triggers = {
            Node("triggers", n, trigger.name or f"Trigger {n + 1}", tell.rule(trigger)): trigger
            for n, trigger in enumerate(mission.triggers)
        }
        if not self._goals and not triggers:
            return
        self.flow.add_nodes_from((START, *self._goals, *triggers))
        for node, trigger in triggers.items():
            self._join_causes(node, trigger)
        for node, trigger in triggers.items():
            self._join_effects(node, trigger.do)
        for node, goal in self._goals.items():
            self._join_effects(node, goal.reward)
        for node, goal in self._goals.items():
            self._join_objective(node, goal)
        if (last := mission.turn_limit or rules.usual_turns) and mission.mode == "co-op":
            self._join(Node("clock", title=f"{rules.turn_word.capitalize()} {last} ends"), LOSS, "out of time")

    def _join(self, tail: Node, head: Node, label: str = "", *, causes: bool = True) -> None:
        if tail != head:
            known = self.flow.get_edge_data(tail, head, {"labels": (), "causes": False})
            labels = tuple(filter(None, dict.fromkeys((*known["labels"], label))))
            self.flow.add_edge(tail, head, labels=labels, causes=causes or known["causes"])

    def _join_objective(self, node: Node, goal: Objective) -> None:
        for earlier in goal.after:
            self._join(self._objective(earlier), node, "then")
        if not self.flow.in_degree(node) or not (goal.after or goal.hidden):
            self._join(START, node)
        if goal.optional:
            return
        if not any(goal.id in later.after and not later.optional for later in self._mission.objectives):
            self._join(node, WIN, "needed")
        if goal.by_turn:
            self._join(node, LOSS, f"not met by {self._turn_word} {goal.by_turn}")

    def _join_causes(self, node: Node, trigger: Rule) -> None:
        moment = self._words.moments.get(trigger.when, Word(""))
        causes = list(self._watched(trigger, moment))
        for cause in causes or [START]:
            self._join(cause, node, "when met" if cause.is_rule else "when" if causes else "")
        for condition in trigger.conditions:
            for cause in self._watched(condition, self._words.conditions.get(condition.test, Word(""))):
                self._join(cause, node, _proviso(condition, cause), causes=False)

    def _watched(self, term: Term, word: Word) -> Iterator[Node]:
        if term.objective:
            yield self._objective(term.objective)
        elif "objective" in word.takes:
            yield from self._goals
        if counted := blanks(word, word.takes).get("range"):
            yield _tally(counted)
        else:
            yield from self._things(term, _WATCHABLE)

    def _join_effects(self, node: Node, effects: Iterable[Effect], branch: str = "") -> None:
        """`branch` is the option or the result of a test that they depend on."""
        for effect in effects:
            word = self._words.verbs.get(effect.verb, Word(effect.verb))
            deed = f"{opening_words(word)} {signed(effect.amount) if effect.amount else ''}".strip()
            if effect.verb in _ENDINGS:
                self._join(node, _ENDINGS[effect.verb], branch)
            for outcome in self._changed(effect, word):
                shown = opening_words(word).partition(" ")[0] if effect.flag else deed
                self._join(node, outcome, f"{branch}: {shown}" if branch else shown)
            self._join_effects(node, effect.then, "pass")
            self._join_effects(node, effect.otherwise, "fail")
            for option in effect.options:
                self._join_effects(node, option.do, f"“{cut_short(option.text, _LONGEST_QUOTE)}”")

    def _changed(self, effect: Effect, word: Word) -> Iterator[Node]:
        if effect.objective:
            yield self._objective(effect.objective)
        named = list(self._things(effect, _CHANGEABLE))
        yield from named
        if "door" in word.takes and not named:
            yield from [node for node in self.flow if node.kind == "door"] or [Node("door", title="The doors")]
        if "group" in word.takes and not named:
            yield self._first_group()
        # What is merely counted, such as alarms or points, matters here only if a trigger looks at it.
        for noun in (effect.verb, blanks(word, word.takes).get("count")):
            if noun and _tally(noun) in self.flow:
                yield _tally(noun)

    def _first_group(self) -> Node:
        first = next((group.id for group in self._mission.opposition), None)
        return self._thing("group", first) if first else Node("group", title="The opposition")

    def _objective(self, name: str) -> Node:
        known = (node for node, goal in self._goals.items() if goal.id == name)
        return next(known, None) or self._thing("objective", name)

    def _things(self, term: Term, slots: Iterable[str]) -> Iterator[Node]:
        return (self._thing(slot, name) for slot in slots if (name := getattr(term, slot)))

    def _thing(self, slot: str, name: str) -> Node:
        if slot not in NOUNS:
            return Node(slot, name, f"{slot.capitalize()} “{name}”")
        title = sentence_case(self._narrator.name(slot, name))
        return Node(slot, name, title, missing=self._glossary.find(slot, name) is None)


def _tally(noun: str) -> Node:
    return Node("tally", plural(noun), sentence_case(plural(noun)))


def _proviso(condition: Condition, cause: Node) -> str:
    return ("unless" if condition.negated else "if") + " met" * cause.is_rule
