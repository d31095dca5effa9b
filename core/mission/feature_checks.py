"""Parts of a mission that its game has no rules for."""

from collections.abc import Iterator

from core.mission.features import Feature
from core.mission.model import Mission
from core.mission.problems import Problem


def unused_features(mission: Mission, features: frozenset[Feature], game: str) -> Iterator[Problem]:
    layout = mission.board
    uses = (
        (Feature.OPPOSITION, mission.opposition, "opposition that runs itself"),
        (Feature.NEUTRALS, mission.neutrals, "neutral models"),
        (Feature.TAC, any(tile.tac for tile in layout.tiles), "TAC"),
        (Feature.DIAGONALS, layout.diagonals == "alternating", "alternating diagonals"),
        (Feature.OBSTACLES, layout.obstacles, "low obstacles"),
        (Feature.HEIGHTS, layout.heights, "heights"),
    )
    for feature, used, noun in uses:
        if used and feature not in features:
            yield Problem("other-game", f"{game} has no {noun}, so that part of the mission makes no difference.")
