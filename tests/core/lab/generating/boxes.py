"""Boxes of other tiles and pieces than the shipped ones."""

from hashlib import sha256

from core.board.work import finished
from core.content.catalogue import Catalogue
from core.content.tiles import TileCard
from core.lab.generating.drafting import drafted
from core.mission.file import mission_bytes
from core.rules.registry import find_ruleset

RULES = find_ruleset("human-interface")


def side(shape, **more):
    return {"name": "Cell", "shape": shape.split() if isinstance(shape, str) else ["#" * shape[0]] * shape[1], **more}


def tile(name, front, back=None, copies=1):
    return TileCard(id=f"my-{name}", kind="tile", name=name, sides=(front, back or front), copies=copies)


def owning(tiles=None, miniatures=None, **pieces):
    """The shipped cards, with these tiles for theirs, so many of each OPFOR model, and these counts in the box."""

    def changed(card):
        if card.kind == "opfor" and card.miniatures and miniatures is not None:
            return card.but(miniatures=miniatures)
        return card.but(**pieces) if card.kind == "box" else card

    cards = [changed(card) for card in RULES.cards if tiles is None or card.kind != "tile"]
    return RULES.with_cards(Catalogue([*cards, *(tiles or ())], RULES.cards.decks.values(), RULES.cards.packs))


_GAPS = [{"at": "B1", "edge": "top"}, {"at": "D2", "edge": "right"}, {"at": "D3", "edge": "right"}]
_WIDE_GAP = [{"at": f"{column}4", "edge": "bottom"} for column in "ABC"]

ODD_TILES = [
    tile("closet", side((3, 3)), copies=6),
    tile("hangar", side((12, 11))),
    tile("gapped", side((4, 4), openings=_GAPS), side((4, 4), openings=_WIDE_GAP), copies=4),
    tile("horseshoe", side("##.## ##.## #####", name="{0} <b>. x"), copies=2),
    tile("thread", side((9, 1)), side((7, 1), kind="hallway"), copies=2),
    tile("two-faced", side((5, 4), tac=3), side("###### ###### ##.... ##....", kind="hallway"), copies=3),
    tile("stub", side((2, 2), kind="hallway", name=""), copies=3),
    tile("islands", side("###.### ###.### ###.###"), side((5, 3)), copies=2),
    tile("partitioned", side((6, 2), walls=[["C1", "D1"], ["C2", "D2"]]), side((1, 1)), copies=2),
]


def fingerprint():
    """Of a draft with several locks, and of one from odd tiles."""
    drafts = finished(drafted(RULES, 7, "large")), finished(drafted(owning(ODD_TILES), 8, "small"))
    return sha256(b"".join(mission_bytes(each.versions[-1]) for each in drafts)).hexdigest()
