"""Missions that need more pieces than the user owns."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.content.catalogue import Catalogue
from core.content.tiles import TileCard
from core.mission.board_checks import beyond_the_box
from core.mission.model import Mission
from core.mission.problems import Problem
from core.rules.human_interface.cards import Box, OpforCard
from core.script.wording import counted

_MARKERS = "entry", "exit", "objective", "lift"


def box_problems(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    """Each is about the first piece that is lacking."""
    for piece, part, places, held in _pieces(mission, cards) if cards.of(Box) else ():
        if len(places) > held:
            yield Problem(
                "box-limit", beyond_the_box(counted(len(places), piece), held, cards), about=(part, places[held])
            )


def pieces_owned(piece: str, cards: Catalogue) -> int:
    """`piece` is a field of a `Box`."""
    return sum(box.owned * getattr(box, piece) for box in cards.of(Box))


def _pieces(mission: Mission, cards: Catalogue) -> Iterator[tuple[str, str, Sequence[int], int]]:
    """Each kind of piece, the mission's list of them, the place there of each one used, and how many are owned."""
    owned = partial(pieces_owned, cards=cards)
    layout, terminals = mission.board, list(enumerate(mission.board.terminals))
    yield "tile", "tiles", range(len(layout.tiles)), sum(cards.owned(t.copies, t.box) for t in cards.of(TileCard))
    yield "door", "doors", range(len(layout.doors)), owned("doors")
    yield "Security Terminal", "terminals", [n for n, each in terminals if each.number], owned("security_terminals")
    yield "basic terminal", "terminals", [n for n, each in terminals if not each.number], owned("basic_terminals")
    for kind in _MARKERS:
        places = [n for n, marker in enumerate(layout.markers) if marker.kind == kind]
        yield f"{kind} marker", "markers", places, owned(f"{kind}_markers")
    models: dict[str, list[int]] = {}
    for index, group in enumerate(mission.opposition):
        models.setdefault(group.card, []).extend([index] * group.total)
    for card_id, places in models.items():
        if (card := cards.find(card_id, OpforCard)) and card.miniatures is not None:
            yield f"{card.name} model", "opposition", places, cards.owned(card.miniatures, card.box)
