"""What there is to ask about a game of one mission."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign.design.outcomes import RESULTS
from campaign.games import Sortie
from core.board.board import Board
from core.mission.glossary import Glossary
from core.mission.kinds import objective_sentence
from core.mission.rules import MissionRules
from core.play.scenario import Result


class Goal(NamedTuple):
    id: str
    sentence: str
    optional: bool
    points: int


class Outcome(NamedTuple):
    label: str
    results: Mapping[str, Result]
    """By the id of the mission's team."""


def goals(sortie: Sortie, rules: MissionRules) -> dict[str, list[Goal]]:
    """Each squad's objectives, by the id of the mission's team."""
    mission = sortie.mission
    glossary = Glossary(mission, Board(mission.board), sortie.cards)
    return {
        squad.id: [
            Goal(
                objective.id,
                objective_sentence(objective, glossary, rules.objective_kinds),
                objective.optional,
                objective.points,
            )
            for objective in mission.objectives
            if objective.team in (None, squad.id)
        ]
        for squad in sortie.squads()
    }


def outcomes(sortie: Sortie) -> list[Outcome]:
    squads = sortie.squads()
    sides = [squad.id for squad in squads]
    if len(squads) == 1 or sortie.mission.mode != "skirmish":
        return [Outcome(result.capitalize(), dict.fromkeys(sides, result)) for result in RESULTS]
    wins = (
        Outcome(f"{squad.title} won", {side: "win" if side == squad.id else "loss" for side in sides})
        for squad in squads
    )
    nobody = Outcome("Both lost" if len(sides) == 2 else "All lost", dict.fromkeys(sides, "loss"))
    return [*wins, Outcome("Draw", dict.fromkeys(sides, "draw")), nobody]
