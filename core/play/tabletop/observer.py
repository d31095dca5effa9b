"""Counts a game from its events, and says why the first side did not win."""

from typing import Any

from core.play.game import AnyGame
from core.play.observation import Cause, Counts, Deed, Observer, Topic
from core.play.refereeing.counting import Reading
from core.play.refereeing.names import Names
from core.play.scenario import AnyScenario
from core.play.tabletop.objectives import aims
from core.play.tabletop.scenario import TabletopScenario


class TabletopObserver(Observer):
    def __init__(self, scenario: AnyScenario) -> None:
        assert isinstance(scenario, TabletopScenario)
        super().__init__(scenario)
        self._setup = scenario.setup

    def count(self, game: AnyGame, counts: Counts) -> None:
        reading = _Reading(self._setup, counts)
        reading.sides = {name: model.side for name, model in game.state.models.items()}
        reading.read(game, _COUNTERS, activations=game.state.activations)

    def cause(self, game: AnyGame) -> Cause:
        setup, end, side = self._setup, game.events[-1].facts, self._setup.sides[0]
        if end["text"]:
            return Cause("come from a special rule", f"that says “{end['text'].rstrip('.')}”")
        if end["reason"] == "no-one-left" and not setup.rulebook.fighters(game.view(side), side):
            return Cause("end with the whole team down or gone")
        if end["reason"] == "objectives":
            return Cause("end with the rival meeting its objectives")
        left = next((aim for aim in aims(game.view(side), side) if not aim.objective.optional), None)
        if setup.skirmish or end["reason"] != "out-of-time":
            return Cause(_CAUSES.get(end["reason"], "are decided on points"))
        if left is None:
            return Cause("run out of rounds")
        sentence = Names(setup).objective(left.objective.id).removesuffix(".")
        return Cause("run out of rounds", f"with “{sentence}” still to do", setup.grid.squares(left.cells)[0].name)


class _Reading(Reading):
    sides: dict[str, str]

    def force(self, model: str) -> str:
        """A model that the mission does not name may yet be a team's."""
        return self.terms.side_name(side) if (side := self.sides[model]) in self.terms.sides else "Opposition"

    def on_attack(self, facts: dict[str, Any]) -> None:
        self.use_weapon(facts["model"], facts["hit"], facts)

    def on_harm(self, facts: dict[str, Any]) -> None:
        if facts["by"]:
            self.counts[Topic.MODEL, *self.label(facts["by"]), Deed.DEALT] += facts["wounds"]
        self.wound(facts["model"], facts)


_CAUSES = {"special-rule": "come from a special rule", "objective-failed": "fail an objective"}
_COUNTERS = {
    **Reading.counters(),
    "arrive": _Reading.on_deploy,
    "attack": _Reading.on_attack,
    "harm": _Reading.on_harm,
    "down": _Reading.on_fall,
}
