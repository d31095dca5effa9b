"""The part of a campaign's steps that every such game takes in the same way."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic

from core.play.campaigning import CampaignSteps, Condition, Treatment
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.game import AnyGame
from core.play.tabletop.position import Position
from core.play.tabletop.setup import Opt
from core.play.tabletop.showing.statistics import MEASURES, tallies
from core.play.tabletop.state import M, W


class TabletopSteps(CampaignSteps, Generic[W, M, Opt]):
    """By default there is no clinic, and a rest is free and changes nothing."""

    clinic = ""

    @abstractmethod
    def readings(self, position: Position[W, M, Opt], model: M) -> dict[str, int]:
        """By the id of each of its `gauges`, when the game is over."""

    def team_readings(self, position: Position[W, M, Opt], team: str) -> dict[str, int]:
        """By the id of each of its `tallies`. In co-op several teams are one side, and each has only its share."""
        return {}

    def finds(self, position: Position[W, M, Opt], team: str) -> Sequence[str]:
        """The items that a team has come by in the game."""
        return ()

    def debrief(self, game: AnyGame) -> Debrief:
        position: Position[W, M, Opt] = game.view("")
        setup, world, deeds = position.setup, position.world, tallies(game.events)

        def fate(member: str) -> Fate:
            figures = {measure.label: deeds[member][name] for name, measure in MEASURES.items()}
            return Fate(readings=self.readings(position, position.models[member]), figures=figures)

        teams = {
            team: TeamDebrief(
                result=world.results[side],
                met=world.progress[side].met,
                score=world.progress[side].score,
                loot=tuple(self.finds(position, team)),
                fates=tuple(fate(member) for member, recruit in setup.recruits.items() if recruit.team == team),
                tallies=self.team_readings(position, team),
            )
            for team, side in setup.side_of.items()
        }
        return Debrief(teams=teams, flags=world.script.flags, turns=world.turn)

    @property
    def rest_price(self) -> int:
        return 0

    def loot(self, debrief: TeamDebrief) -> Sequence[str]:
        return debrief.loot

    def after_resting(self, condition: Condition) -> Condition:
        return condition

    def in_force(self, condition: Condition) -> Condition:
        return condition

    def treatments(self, condition: Condition) -> Sequence[Treatment]:
        return ()

    def after_treatment(self, condition: Condition, treatment: str) -> Condition:
        return condition
