"""Counts a game from its events."""

from collections.abc import Iterable
from typing import Any

from core.play.game import AnyGame
from core.play.observation import Cause, Counts, Deed, Heat, Observer, Topic
from core.play.scenario import AnyScenario
from core.rules.human_interface.observing.causes import Inquest
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.setup import Setup


class HumanInterfaceObserver(Observer):
    def __init__(self, scenario: AnyScenario) -> None:
        assert isinstance(scenario, HumanInterfaceScenario)
        super().__init__(scenario)
        self._setup, self._inquest = scenario.setup, Inquest(scenario.setup, scenario.board)
        self._area_of = {square.name: area for square, area in scenario.board.plan.area_at.items()}

    def count(self, game: AnyGame, counts: Counts) -> None:
        reading = _Reading(self._setup, counts)
        for event in game.events:
            if count := _COUNTERS.get(event.kind):
                count(reading, event.facts)
        counts[Topic.ACTIVATIONS,] += len(reading.activations)
        counts.update((Topic.ENTERED, area) for area in {self._area_of[square] for square in reading.trodden})
        counts.update((Topic.MET, objective, turn) for objective, turn in reading.met.items())
        counts.update((Topic.HACK, reading.terminal(each), "held") for each in reading.taken)
        counts.update((Topic.MODEL, *reading.label(model), Deed.FELL) for model in reading.fallen)
        if self._setup.skirmish and reading.first_mover:
            counts[Topic.FIRST_MOVER, game.result(reading.first_mover)] += 1

    def cause(self, game: AnyGame) -> Cause:
        return self._inquest.cause(game.state.world, game.events)


class _Reading:
    """Of one game. Traffic and wounds are the teams', and fights and alarms anyone's."""

    def __init__(self, setup: Setup, counts: Counts) -> None:
        self._setup, self._counts, self._turn = setup, counts, 0
        self.activations: set[tuple[int, str]] = set()
        self.trodden: set[str] = set()
        self.met: dict[str, int] = {}
        self.taken: set[str] = set()
        self.fallen: set[str] = set()
        self.first_mover = ""

    def label(self, model: str) -> tuple[str, str]:
        """Its force and its name. The OPFOR come and go, so they are taken by kind."""
        setup = self._setup
        if recruit := setup.recruits.get(model):
            return setup.side_name(recruit.side), recruit.name
        return (
            ("Neutral", setup.name(model)) if model[0] == "@" else ("OPFOR", setup.cards.name(model.partition("#")[0]))
        )

    def terminal(self, terminal: str) -> str:
        return self._setup.glossary.name("terminal", terminal)

    def on_turn(self, facts: dict[str, Any]) -> None:
        self._turn = facts["turn"]

    def on_deploy(self, facts: dict[str, Any]) -> None:
        self._counts[Topic.MODEL, *self.label(facts["model"]), Deed.FIELDED] += 1
        if facts["model"] in self._setup.recruits:
            self.trodden.add(facts["at"])

    def on_activate(self, facts: dict[str, Any]) -> None:
        self.activations.add((self._turn, facts["model"]))
        if not self.first_mover and (recruit := self._setup.recruits.get(facts["model"])):
            self.first_mover = recruit.side

    def on_move(self, facts: dict[str, Any]) -> None:
        if facts["model"] in self._setup.recruits:
            self.trodden.update(steps := facts["path"][1:])
            self._heat(Heat.TRAFFIC, steps)

    def on_attack(self, facts: dict[str, Any]) -> None:
        self._use_weapon(facts["attacker"], facts["hit"], facts)

    def on_throw(self, facts: dict[str, Any]) -> None:
        self._use_weapon(facts["model"], facts["scatter"] is None, facts)

    def on_hit(self, facts: dict[str, Any]) -> None:
        self._counts[Topic.MODEL, *self.label(facts["attacker"]), Deed.DEALT] += facts["wounds"]
        self._wound(facts["target"], facts)

    def on_suffer(self, facts: dict[str, Any]) -> None:
        self._wound(facts["model"], facts)

    def on_fall(self, facts: dict[str, Any]) -> None:
        self.fallen.add(facts["model"])

    def on_alarm(self, facts: dict[str, Any]) -> None:
        self._counts[Topic.ALARM, facts["area"]] += max(0, facts["change"])

    def on_hack(self, facts: dict[str, Any]) -> None:
        self._counts[Topic.HACK, self.terminal(facts["terminal"]), "tried"] += 1

    def on_terminal_taken(self, facts: dict[str, Any]) -> None:
        self._counts[Topic.HACK, self.terminal(facts["terminal"]), "taken"] += 1
        self.taken.add(facts["terminal"])

    def on_objective(self, facts: dict[str, Any]) -> None:
        if facts["side"] == self._setup.sides[0]:
            self.met.setdefault(facts["objective"], self._turn)

    def _use_weapon(self, model: str, hit: bool, facts: dict[str, Any]) -> None:
        weapon = self._setup.cards.name(facts["weapon"]) if facts["weapon"] else "Bare hands"
        self._counts[Topic.WEAPON, self.label(model)[0], weapon, hit] += 1
        self._heat(Heat.FIGHTS, facts["line"])

    def _wound(self, model: str, facts: dict[str, Any]) -> None:
        self._counts[Topic.MODEL, *self.label(model), Deed.TOOK] += facts["wounds"]
        if model in self._setup.recruits:
            self._counts[Topic.HEAT, Heat.WOUNDS, facts["at"]] += facts["wounds"]

    def _heat(self, heat: Heat, squares: Iterable[str]) -> None:
        for square in squares:
            self._counts[Topic.HEAT, heat, square] += 1


_COUNTERS = {
    "turn": _Reading.on_turn,
    "deploy": _Reading.on_deploy,
    "reinforce": _Reading.on_deploy,
    "activate": _Reading.on_activate,
    "opfor": _Reading.on_activate,
    "move": _Reading.on_move,
    "cover": _Reading.on_move,
    "ride": _Reading.on_move,
    "attack": _Reading.on_attack,
    "throw": _Reading.on_throw,
    "hit": _Reading.on_hit,
    "suffer": _Reading.on_suffer,
    "removed": _Reading.on_fall,
    "unconscious": _Reading.on_fall,
    "alarm": _Reading.on_alarm,
    "hack": _Reading.on_hack,
    "terminal-taken": _Reading.on_terminal_taken,
    "objective": _Reading.on_objective,
}
