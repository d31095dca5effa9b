"""Counts one game for the Lab, from its events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from core.play.game import AnyGame
from core.play.observation import Counts, Deed, Heat, Topic
from core.play.refereeing.terms import Terms, neutral_of, opponent_card

Counters: TypeAlias = Mapping[str, Callable[[Any, dict[str, Any]], None]]
"""By the kind of event, the method of a `Reading` that counts its facts."""


class Reading(ABC):
    """Traffic and wounds are the teams', and fights anyone's."""

    def __init__(self, terms: Terms, counts: Counts) -> None:
        self.terms, self.counts, self._turn = terms, counts, 0
        self._activations: set[tuple[int, str]] = set()
        self._trodden: set[str] = set()
        self._met: dict[str, int] = {}
        self._taken: set[str] = set()
        self._fallen: set[str] = set()
        self._first_mover = ""

    @classmethod
    def counters(cls) -> Counters:
        """For the events that every game records alike."""
        kinds = "turn", "deploy", "activate", "move", "hack", "terminal-taken", "objective"
        return {kind: getattr(cls, f"on_{kind.replace('-', '_')}") for kind in kinds}

    @abstractmethod
    def force(self, model: str) -> str:
        """For a model that the mission does not name."""

    def read(self, game: AnyGame, counters: Counters, activations: int | None = None) -> None:
        """By default a model has one activation in each turn in which it acts."""
        for event in game.events:
            if count := counters.get(event.kind):
                count(self, event.facts)
        counts, grid = self.counts, self.terms.grid
        counts[Topic.ACTIVATIONS,] += len(self._activations) if activations is None else activations
        counts.update((Topic.ENTERED, area) for area in {grid.area_of[grid.cell_named[at]] for at in self._trodden})
        counts.update((Topic.MET, objective, turn) for objective, turn in self._met.items())
        counts.update((Topic.HACK, self._terminal(each), "held") for each in self._taken)
        counts.update((Topic.MODEL, *self.label(model), Deed.FELL) for model in self._fallen)
        if self.terms.skirmish and self._first_mover:
            counts[Topic.FIRST_MOVER, game.result(self._first_mover)] += 1

    def label(self, model: str) -> tuple[str, str]:
        """Its force and its name. Those that come and go are taken by kind."""
        terms = self.terms
        if recruit := terms.recruits.get(model):
            return terms.side_name(recruit.side), recruit.name
        if neutral_of(model):
            return "Neutral", terms.name(model)
        return self.force(model), terms.cards.name(opponent_card(model))

    def on_turn(self, facts: dict[str, Any]) -> None:
        self._turn = facts["turn"]

    def on_deploy(self, facts: dict[str, Any]) -> None:
        self.counts[Topic.MODEL, *self.label(facts["model"]), Deed.FIELDED] += 1
        if facts["model"] in self.terms.recruits:
            self._trodden.add(facts["at"])

    def on_activate(self, facts: dict[str, Any]) -> None:
        self._activations.add((self._turn, facts["model"]))
        if not self._first_mover and (recruit := self.terms.recruits.get(facts["model"])):
            self._first_mover = recruit.side

    def on_move(self, facts: dict[str, Any]) -> None:
        if facts["model"] in self.terms.recruits:
            self._trodden.update(steps := facts["path"][1:])
            self._heat(Heat.TRAFFIC, steps)

    def on_fall(self, facts: dict[str, Any]) -> None:
        self._fallen.add(facts["model"])

    def on_hack(self, facts: dict[str, Any]) -> None:
        self.counts[Topic.HACK, self._terminal(facts["terminal"]), "tried"] += 1

    def on_terminal_taken(self, facts: dict[str, Any]) -> None:
        self.counts[Topic.HACK, self._terminal(facts["terminal"]), "taken"] += 1
        self._taken.add(facts["terminal"])

    def on_objective(self, facts: dict[str, Any]) -> None:
        if facts["side"] == self.terms.sides[0]:
            self._met.setdefault(facts["objective"], self._turn)

    def use_weapon(self, model: str, hit: bool, facts: dict[str, Any]) -> None:
        weapon = self.terms.cards.name(facts["weapon"]) if facts["weapon"] else "Bare hands"
        self.counts[Topic.WEAPON, self.label(model)[0], weapon, hit] += 1
        self._heat(Heat.FIGHTS, facts["line"])

    def wound(self, model: str, facts: dict[str, Any]) -> None:
        self.counts[Topic.MODEL, *self.label(model), Deed.TOOK] += facts["wounds"]
        if model in self.terms.recruits:
            self.counts[Topic.HEAT, Heat.WOUNDS, facts["at"]] += facts["wounds"]

    def _terminal(self, terminal: str) -> str:
        return self.terms.glossary.name("terminal", terminal)

    def _heat(self, heat: Heat, squares: Iterable[str]) -> None:
        for square in squares:
            self.counts[Topic.HEAT, heat, square] += 1
