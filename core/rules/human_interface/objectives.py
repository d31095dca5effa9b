"""Objectives, and how a game ends (R-105)."""

from core.mission.model import Objective
from core.play.scenario import Result
from core.rules.human_interface.position import Match, Position

TURNS_WITHOUT_A_LIMIT = 200
"""A mission with no turn limit is called a draw after this many, so that a game between bots always ends."""


def is_met(position: Position, objective: Objective) -> bool:
    world = position.world
    if objective.kind == "control-terminal":
        return objective.target in world.control
    if objective.kind == "secure":
        return objective.target in world.secured
    return len(world.extracted) >= objective.count


def note_progress(match: Match) -> None:
    met = match.world.objectives_met
    for objective in match.setup.mission.objectives:
        if objective.id not in met and is_met(match, objective):
            met.append(objective.id)
            match.record("objective", objective=objective.id)


def check_for_the_end(match: Match) -> None:
    """Victory is checked first (HI-CLEAN-1)."""
    world, mission = match.world, match.setup.mission
    if len(world.objectives_met) == len(mission.objectives):
        _end(match, "win", "objectives")
    elif not match.team(match.setup.side):
        _end(match, "loss", "no-one-left")
    elif world.turn == mission.turn_limit:
        _end(match, "loss", "out-of-time")
    elif mission.turn_limit is None and world.turn >= TURNS_WITHOUT_A_LIMIT:
        _end(match, "draw", "stalemate")


def _end(match: Match, result: Result, reason: str) -> None:
    match.world.results[match.setup.side] = result
    match.record("end", side=match.setup.side, result=result, reason=reason)
