"""Missions that need more pieces than the box holds."""

from collections.abc import Iterator, Sequence

from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.problems import Problem
from core.rules.human_interface.cards import OpforCard

_MARKERS_IN_BOX = {"entry": 6, "exit": 4, "objective": 18, "lift": 2}


def box_problems(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    """Each is about the first piece that the box lacks."""
    for pieces, part, places, held in _pieces(mission, cards):
        if len(places) > held:
            message = f"The mission uses {len(places)} {pieces}; the box holds {held}."
            yield Problem("box-limit", message, about=(part, places[held]))


def _pieces(mission: Mission, cards: Catalogue) -> Iterator[tuple[str, str, Sequence[int], int]]:
    """Each kind of piece, the mission's list of them, the place there of each one used, and how many the box holds."""
    layout = mission.board
    yield "tiles", "tiles", range(len(layout.tiles)), 17
    yield "doors", "doors", range(len(layout.doors)), 16
    yield "Security Terminals", "terminals", [n for n, terminal in enumerate(layout.terminals) if terminal.number], 4
    yield "basic terminals", "terminals", [n for n, terminal in enumerate(layout.terminals) if not terminal.number], 5
    for kind, held in _MARKERS_IN_BOX.items():
        yield f"{kind} markers", "markers", [n for n, marker in enumerate(layout.markers) if marker.kind == kind], held
    models: dict[str, list[int]] = {}
    for index, group in enumerate(mission.opposition):
        models.setdefault(group.card, []).extend([index] * group.total)
    for card_id, places in models.items():
        if (card := cards.find(card_id, OpforCard)) and card.miniatures is not None:
            yield f"{card.name} models", "opposition", places, card.miniatures
