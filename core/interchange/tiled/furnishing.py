"""Makes a layout from a floor and the objects that were drawn on it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from core.board.layout import Label, Layout, Marker, Terminal
from core.board.regions import regions_of
from core.board.squares import MAX_SIDE, Edge, Square
from core.interchange.doorways import Doorway, Doorways
from core.interchange.report import Fate, Report
from core.interchange.rooms import Ids, Kind, Room, laid_out
from core.interchange.tiled.figures import Figure, claims
from core.interchange.tiled.terrain import heights_of, obstacles_of
from core.interchange.tracing import Frame, cracks_between, segments_of
from core.mission.kinds import MARKER_KINDS

_SORTS = {sort: sort for sort in ("wall", "door", "room", "terminal", "marker", "label", "obstacle", "height")}
_SORTS |= {"hallway": "room"} | dict.fromkeys(MARKER_KINDS, "marker")
_KINDS: dict[str, Kind] = {"room": "room", "hallway": "hallway"}


def sort_of(figure: Figure, layer: str) -> str:
    """What its class says that it is, or else its layer's name. Empty if neither says."""
    by_layer = _SORTS.get(layer.strip().lower().removesuffix("s"), "")
    return _SORTS.get(figure.sort) or ("label" if figure.text is not None else by_layer)


def furnished(floor: Set[Square], figures: Mapping[str, Sequence[Figure]], frame: Frame, report: Report) -> Layout:
    """`figures` are by their sort."""
    figures = defaultdict(list, figures)
    lines = [figure.wall for figure in figures["wall"]]
    drawn = [
        Doorway(each.spine, bool(each.flag("open")), each.flag("locked"), each.number("terminal", 1, 99), each.name)
        for each in figures["door"]
    ]
    walls = frame.walls(segments_of(lines), report)
    cracks = cracks_between([*lines, *(doorway.line for doorway in drawn)])
    walls.update(edge for crack in cracks for edge in frame.crossed(crack))
    doorways = Doorways(drawn, frame, walls, lambda edge: edge.first in floor and edge.second in floor)
    walls |= doorways.barriers
    layout = laid_out(_rooms(floor, figures["room"], walls, frame), walls, doorways.doors(floor, report))

    terminals, markers = ([f for f in figures[sort] if f.square in floor] for sort in ("terminal", "marker"))
    labels = [each for each in figures["label"] if each.square.within_limit and (each.text or each.name)]
    for noun, kept in (("terminal", terminals), ("marker", markers), ("label", labels)):
        del kept[MAX_SIDE**2 :]
        report.count(Fate.DROPPED, len(figures[noun]) - len(kept), noun, " off the board")
    report.count(Fate.DROPPED, len(figures[""]), "object", " with no class or layer name that Breachplan knows")
    return layout.but(
        terminals=tuple(_terminals(terminals)),
        markers=tuple(_markers(markers)),
        obstacles=obstacles_of(figures["obstacle"], floor, frame),
        heights=heights_of(figures["height"], floor, frame, report),
        labels=tuple(Label(at=each.square, text=each.text or each.name) for each in labels),
    )


def _rooms(floor: Set[Square], figures: Sequence[Figure], walls: Set[Edge], frame: Frame) -> list[Room]:
    """Where two overlap, the first counts. Floor that is in none is parted by its walls and doors."""
    parts: dict[tuple[int | None, Room], list[Square]] = {}
    for number, (figure, squares) in enumerate(zip(figures, claims(figures, floor, frame), strict=True)):
        kind = _KINDS.get(figure.word("kind").lower()) or _KINDS.get(figure.sort)
        room = Room((), figure.name, kind, figure.number("tac", -99, 99) or 0, figure.word("area"))
        if squares:
            parts.setdefault((None if room.area else number, room), []).extend(squares)
    taken = {square for squares in parts.values() for square in squares}
    rest = (square for square in floor if square not in taken)
    return [
        *(replace(room, squares=squares) for (_, room), squares in parts.items()),
        *map(Room, regions_of(rest, walls)),
    ]


def _terminals(figures: Sequence[Figure]) -> Iterator[Terminal]:
    ids = Ids(figure.name for figure in figures)
    for figure in figures:
        strength = figure.number("strength", 0, 99)
        yield Terminal(
            id=ids.take("terminal", figure.name),
            at=figure.square,
            number=figure.number("number", 1, 4),
            strength=1 if strength is None else strength,
        )


def _markers(figures: Sequence[Figure]) -> Iterator[Marker]:
    ids = Ids(figure.name for figure in figures)
    for figure in figures:
        hints = (word for word in (figure.sort, figure.name.lower()) if word in MARKER_KINDS)
        kind = figure.word("kind") or next(hints, "token")
        yield Marker(
            id=ids.take(kind, figure.name),
            kind=kind,
            at=figure.square,
            name=figure.word("title"),
            tag=figure.word("tag")[:3],
            team=figure.word("team") or None,
        )
