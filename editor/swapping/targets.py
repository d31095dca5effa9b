"""Which placed tiles a swap may be about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from core.content.cards import MARK
from core.content.catalogue import Catalogue
from core.content.tiles import TileCard
from core.mission.model import Mission
from core.script.wording import counted
from editor.edits.swapping import out_of_date, placed_from


@dataclass(frozen=True)
class Target:
    title: str
    places: Callable[[Mission], list[int]]
    """In a mission's list of tiles."""
    card: str | None = None
    """The one that they were all placed from."""
    is_update: bool = False
    """Each is to be laid afresh from its own card."""


def tile_title(card: TileCard) -> str:
    return card.name + MARK * card.invented("sides")


def targets(missions: Sequence[Mission], cards: Catalogue) -> Iterator[Target]:
    """Each tile from the Library that is in use, placeholders first, and then all that are out of date."""
    used = [tile.source.tile for mission in missions for tile in mission.board.tiles if tile.source]
    real = {card.id for card in cards.of(TileCard) if not card.invented("sides")}
    for card_id in sorted(dict.fromkeys(used), key=real.__contains__):
        card = cards.find(card_id, TileCard)
        title = f"Every “{tile_title(card) if card else card_id}” ({used.count(card_id)} placed)"
        yield Target(title, partial(placed_from, card_id=card_id), card_id)
    if stale := sum(len(out_of_date(mission, cards)) for mission in missions):
        title = f"Whatever differs from the Library ({counted(stale, 'tile')})"
        yield Target(title, partial(out_of_date, cards=cards), is_update=True)


def single_tiles(mission: Mission, selected: Sequence[int]) -> Iterator[Target]:
    """The selection, and then each tile that was drawn by hand."""
    tiles = mission.board.tiles
    if selected:
        first = tiles[selected[0]]
        what = f"“{first.name or first.id}”" if len(selected) == 1 else counted(len(selected), "tile")
        yield Target(f"Only the selection: {what}", partial(_those, selected))
    for place, tile in enumerate(tiles):
        if not tile.source and [place] != list(selected):
            title = "“{}”, drawn by hand ({}×{})".format(tile.name or tile.id, *tile.extent)
            yield Target(title, partial(_those, [place]))


def _those(places: Sequence[int], _: Mission) -> list[int]:
    return list(places)
