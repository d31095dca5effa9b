"""The game loop: the one interface for the table, bots, replays and tests."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from core.play.decisions import NEXT_CARD, Answer, Chance, Decision, Intervention, Reply, Steps
from core.play.designer import Designer
from core.play.events import Event
from core.play.scenario import Result, S, Scenario, V
from core.play.streams import Streams


class IllegalAnswerError(ValueError):
    """The answer is not one of those on offer. The game is as it was."""


@dataclass(frozen=True, slots=True)
class Checkpoint(Generic[S]):
    """A game between two actions, when no rule is running and the state is all that there is."""

    state: S
    actions: int
    replies: int
    events: int
    """How many of each there had been."""
    positions: dict[str, int]
    """How far each stream of chance had been read."""
    next_cards: dict[str, str] = field(default_factory=dict)
    """By stream, the outcome that a designer had chosen for its next draw."""


@dataclass(frozen=True, slots=True)
class History(Generic[S]):
    """Enough to rebuild a game at any point."""

    seed: int
    checkpoints: Sequence[Checkpoint[S]]
    replies: Sequence[Reply]
    events: Sequence[Event]

    def until_end_of(self, turn: int) -> "History[S]":
        """Without anything later."""
        for number, point in enumerate(self.checkpoints):
            if point.state.turn > turn:
                return History(
                    self.seed,
                    self.checkpoints[: number + 1],
                    self.replies[: point.replies],
                    self.events[: point.events],
                )
        return self


class Game(Generic[S, V]):
    """Runs a scenario's rules, one action at a time, until one of them needs an answer.

    A running rule cannot be copied, so a copy of a game is made by replaying the answers given since a checkpoint.
    One is kept for each turn. The current action's is made only when it is wanted, so a batch does not pay for it.
    """

    def __init__(
        self, scenario: Scenario[S, V], history: History[S], *, draws_itself: bool = True, keeps_history: bool = True
    ) -> None:
        """Replays `history` from its last checkpoint. Unless the game `draws_itself`, chance waits for answers too.

        Unless it `keeps_history`, it makes no checkpoint as a turn begins. It still has all its replies and events,
        but no later `turn_starts`, and its first clone is replayed from the beginning.
        """
        start = history.checkpoints[-1]
        self.scenario = scenario
        self.seed = history.seed
        self.state = start.state.copy()
        self.replies = list(history.replies[: start.replies])
        self.events = list(history.events[: start.events])
        self.pending: Decision | Chance | None = None
        self._streams = Streams(history.seed)
        self._positions = dict(start.positions)
        self.next_cards = dict(start.next_cards)
        self._actions = start.actions
        self._rules = scenario.actions(self.state, self.events)
        self._rule: Steps[None] | None = None
        self._turns = _first_of_each_turn(history.checkpoints)
        self._latest = start
        self._keeps_history = keeps_history

        self.draws_itself, self._replaying = False, True
        self._run(None)
        for reply in history.replies[start.replies :]:
            self.answer(reply)
        self.draws_itself, self._replaying = draws_itself, False
        if draws_itself and isinstance(self.pending, Chance):
            self.answer(self.outcome_of(self.pending))

    @classmethod
    def new(
        cls, scenario: Scenario[S, V], seed: int, *, draws_itself: bool = True, keeps_history: bool = True
    ) -> "Game[S, V]":
        start = Checkpoint(scenario.new_state(), actions=0, replies=0, events=0, positions={})
        return cls(scenario, History(seed, [start], [], []), draws_itself=draws_itself, keeps_history=keeps_history)

    @property
    def over(self) -> bool:
        return bool(self.state.results)

    @property
    def turn_starts(self) -> dict[int, int]:
        """By turn, how many replies there had been when it began."""
        return {point.state.turn: point.replies for point in self._turns}

    @property
    def designer(self) -> Designer:
        return self.scenario.designer(self.state)

    def result(self, side: str) -> Result | None:
        return self.state.results.get(side)

    def view(self, side: str) -> V:
        return self.scenario.view(self.state, side)

    def accepts(self, reply: Reply) -> bool:
        pending = self.pending
        if isinstance(reply, Intervention):
            return pending is not None and not self.designer.objection(pending, reply)
        if isinstance(reply, Answer):
            return isinstance(pending, Decision) and pending.offer_of(reply) is not None
        return isinstance(pending, Chance) and pending.allows(reply)

    def answer(self, reply: Reply) -> None:
        pending = self.pending
        if isinstance(pending, Decision) and isinstance(reply, Answer) and pending.offer_of(reply):
            self.replies.append(reply)
        elif isinstance(pending, Chance) and isinstance(reply, str) and pending.allows(reply):
            self._note_outcome(pending, reply)
        elif pending and isinstance(reply, Intervention):
            self._intervene(pending, reply)
            return
        else:
            raise IllegalAnswerError(f"{reply!r} does not answer {pending!r}")
        self._run(reply)

    def outcome_of(self, chance: Chance) -> str:
        """What the game would draw for itself."""
        if self.next_cards and (chosen := self.next_cards.get(chance.stream, "")) in chance.outcomes:
            return chosen
        return self._streams.pick(chance.stream, self._positions.get(chance.stream, 0), chance.outcomes)

    def clone(self) -> "Game[S, V]":
        """A game that asks the same question and, given the same answers, carries on in the same way."""
        twin = self._replayed(self._checkpoints(), len(self.replies))
        self._latest = twin._latest
        return twin

    def rewound(self, replies: int) -> "Game[S, V]":
        """The game as it was after that many replies. The same answers will draw the same cards again."""
        return self._replayed([point for point in self._checkpoints() if point.replies <= replies], replies)

    def history(self) -> History[S]:
        """With a checkpoint for each turn and one for the current action."""
        if self._latest.actions != self._actions:
            self.clone()
        return History(self.seed, self._checkpoints(), list(self.replies), list(self.events))

    def _checkpoints(self) -> list[Checkpoint[S]]:
        return [*self._turns] if self._latest is self._turns[-1] else [*self._turns, self._latest]

    def _replayed(self, checkpoints: list[Checkpoint[S]], replies: int) -> "Game[S, V]":
        history = History(self.seed, checkpoints, self.replies[:replies], self.events)
        return Game(self.scenario, history, draws_itself=self.draws_itself, keeps_history=self._keeps_history)

    def _run(self, reply: Reply | None) -> None:
        while rule := self._rule or self._begin_action():
            try:
                request = rule.send(reply)
            except StopIteration:
                self._rule = reply = None
                self._actions += 1
                continue
            if not (self.draws_itself and isinstance(request, Chance)):
                self.pending = request
                return
            reply = self.outcome_of(request)
            self._note_outcome(request, reply)
        self.pending = None

    def _begin_action(self) -> Steps[None] | None:
        state = self.state
        new_turn = self._keeps_history and state.turn != self._turns[-1].state.turn
        if (new_turn or self._replaying) and self._latest.actions != self._actions:
            counts = (self._actions, len(self.replies), len(self.events))
            self._latest = Checkpoint(state.copy(), *counts, dict(self._positions), dict(self.next_cards))
            if new_turn:
                self._turns.append(self._latest)
        if not state.results:
            self._rule = next(self._rules)
        return self._rule

    def _intervene(self, pending: Decision | Chance, intervention: Intervention) -> None:
        designer = self.designer
        if objection := designer.objection(pending, intervention):
            raise IllegalAnswerError(objection)
        self.replies.append(intervention)
        if intervention.verb == NEXT_CARD:
            self.next_cards[intervention.target] = intervention.value
            self.events.append(Event(NEXT_CARD, {"stream": intervention.target, "card": intervention.value}))
        else:
            self._rule = designer.carry_out(intervention, self.events)
            self._run(None)

    def _note_outcome(self, chance: Chance, outcome: str) -> None:
        self._positions[chance.stream] = self._positions.get(chance.stream, 0) + 1
        if self.next_cards:
            self.next_cards.pop(chance.stream, None)
        self.replies.append(outcome)


AnyGame: TypeAlias = Game[Any, Any]


def _first_of_each_turn(checkpoints: Sequence[Checkpoint[S]]) -> list[Checkpoint[S]]:
    firsts: dict[int, Checkpoint[S]] = {}
    for point in checkpoints:
        firsts.setdefault(point.state.turn, point)
    return list(firsts.values())
