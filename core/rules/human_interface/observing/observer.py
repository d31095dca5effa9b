"""Counts a game from its events."""

from typing import Any

from core.play.game import AnyGame
from core.play.observation import Cause, Counts, Deed, Observer, Topic
from core.play.refereeing.counting import Reading
from core.play.scenario import AnyScenario
from core.rules.human_interface.observing.causes import Inquest
from core.rules.human_interface.real_world.strikes import UNARMED
from core.rules.human_interface.scenario import HumanInterfaceScenario


class HumanInterfaceObserver(Observer):
    def __init__(self, scenario: AnyScenario) -> None:
        assert isinstance(scenario, HumanInterfaceScenario)
        super().__init__(scenario)
        self._setup, self._inquest = scenario.setup, Inquest(scenario.setup, scenario.board)

    def count(self, game: AnyGame, counts: Counts) -> None:
        _Reading(self._setup, counts).read(game, _COUNTERS)

    def cause(self, game: AnyGame) -> Cause:
        return self._inquest.cause(game.state.world, game.events)


class _Reading(Reading):
    def force(self, model: str) -> str:
        return "OPFOR"

    def on_attack(self, facts: dict[str, Any]) -> None:
        weapon = None if facts["weapon"] == UNARMED else facts["weapon"]
        self.use_weapon(facts["attacker"], facts["hit"], facts | {"weapon": weapon})

    def on_throw(self, facts: dict[str, Any]) -> None:
        self.use_weapon(facts["model"], facts["scatter"] is None, facts)

    def on_hit(self, facts: dict[str, Any]) -> None:
        self.counts[Topic.MODEL, *self.label(facts["attacker"]), Deed.DEALT] += facts["wounds"]
        self.wound(facts["target"], facts)

    def on_suffer(self, facts: dict[str, Any]) -> None:
        self.wound(facts["model"], facts)

    def on_alarm(self, facts: dict[str, Any]) -> None:
        self.counts[Topic.ALARM, facts["area"]] += max(0, facts["change"])


_COUNTERS = {
    **Reading.counters(),
    "reinforce": _Reading.on_deploy,
    "opfor": _Reading.on_activate,
    "cover": _Reading.on_move,
    "ride": _Reading.on_move,
    "attack": _Reading.on_attack,
    "throw": _Reading.on_throw,
    "hit": _Reading.on_hit,
    "suffer": _Reading.on_suffer,
    "removed": _Reading.on_fall,
    "unconscious": _Reading.on_fall,
    "alarm": _Reading.on_alarm,
}
