"""A whole mission from a seed, before any game of it has been played."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from core.board.board import Board
from core.board.work import Work
from core.files.errors import BreachplanError, RefusedError
from core.lab.generating.building import SIZES, built
from core.lab.generating.packing import FEWEST_ROOMS
from core.lab.generating.pieces import LARGEST_TILE, Piece, pieces_in
from core.mission.checks import check
from core.mission.model import Mission, Note
from core.mission.packs import listing_its_packs
from core.mission.problems import Problem
from core.play.plotting.plotter import SMALLEST_ROOM, Fittings, Plotter
from core.play.plotting.site import Building, Site
from core.play.plotting.whim import Whim
from core.play.ruleset import Ruleset
from core.script.wording import alternatives, counted

ANY_STYLE, USUAL_SIZE = "any", "medium"
UNTUNED = "No bot has played it, so it may be very easy or very hard. The Lab can measure and tune it."
_BUILDINGS = 3
"""How many are tried, if no plot in one passes the checks."""


@dataclass(frozen=True)
class Draft:
    rules: Ruleset
    seed: int
    size: str
    style: str
    """Never "any", but the one that was picked."""
    building: Building
    board: Board
    versions: Sequence[Mission]
    """From the easiest. `check` finds nothing in the first, and the rest have yet to be asked about."""

    @property
    def typical(self) -> Mission:
        """A version to show until it has been tuned."""
        return self.versions[len(self.versions) // 3]

    def untuned(self) -> Mission:
        """The typical version, or the next easier that has no problems."""
        easier = reversed(self.versions[: self.versions.index(self.typical) + 1])
        return self.signed(next(each for each in easier if not self.problems(each)), "untuned", UNTUNED)

    def signed(self, version: Mission, difficulty: str, finding: str) -> Mission:
        """With a note of how it was made, and the packs that it needs."""
        note = Note(text=f"Generated from seed {self.seed}: {self.size}, {self.style}, {difficulty}. {finding}")
        return listing_its_packs(version.but(notes=(note,)), self.rules)

    def problems(self, version: Mission) -> list[Problem]:
        return check(version, self.rules, self.rules.cards)

    @property
    def facts(self) -> dict[str, int]:
        layout = self.building.layout
        rooms = sum(tile.kind == "room" for tile in layout.tiles)
        counts = {"rooms": rooms, "hallways": len(layout.tiles) - rooms}
        return counts | {"loops": self.building.loops, "locks": len(self.building.locks)}

    @property
    def summary(self) -> str:
        """Such as "7 rooms, 3 hallways, 2 loops, 1 lock". It owns up if that is less than was asked for."""
        words = ", ".join(counted(count, noun.removesuffix("s")) for noun, count in self.facts.items()) + "."
        size = SIZES[self.size]
        if self.facts["rooms"] < size.rooms and len(self.board.plan.tile_at) < size.squares:
            return f"{words} You own too few tiles for a {self.size} building, so this is a smaller one."
        return words


def plotter_of(rules: Ruleset) -> Plotter:
    if rules.plotter is None:
        raise RefusedError(f"Breachplan cannot generate missions for {rules.title}. Draw one in the Editor instead.")
    return rules.plotter(rules)


def need_one_of(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BreachplanError(f"There is no {kind} “{name}”.{alternatives(name, known)}")


def drafted(rules: Ruleset, seed: int, size: str = USUAL_SIZE, style: str = ANY_STYLE) -> Work[Draft]:
    """The building follows from the seed, the size and the box, so another style is another job in the same place."""
    plotter = plotter_of(rules)
    need_one_of("size", size, SIZES)
    need_one_of("style", style, [ANY_STYLE, *plotter.styles])
    pieces, fittings = pieces_in(rules.cards), plotter.fittings()
    if lacks := list(_lacks(pieces, fittings, rules)):
        raise RefusedError(f"{' '.join(lacks)} Say what you own under My boxes, in the Library.")
    styles = Whim(seed, "style").shuffled(plotter.styles) if style == ANY_STYLE else [style]
    obstacle = "Your tiles do not fit together into a building with a room that can be locked."
    for attempt in range(_BUILDINGS):
        if (building := (yield from built(pieces, fittings, SIZES[size], Whim(seed, size, attempt)))) is None:
            break
        board = Board(building.layout)
        for each in styles:
            yield 0
            whim = Whim(seed, size, each)
            try:
                versions = plotter.versions(Site(building, board, whim), each, whim)
            except RefusedError as refusal:
                obstacle = str(refusal)
                continue
            yield 0
            draft = Draft(rules, seed, size, each, building, board, versions)
            if not (problems := draft.problems(draft.versions[0])):
                yield 1  # So that showing it has a slice of time to itself.
                return draft
            obstacle = f"No such mission can be made with your cards and pieces. {problems[0].message}"
    raise RefusedError(obstacle)


def _lacks(pieces: Sequence[Piece], fittings: Fittings, rules: Ruleset) -> Iterator[str]:
    if (rooms := sum(not all(face.is_hallway for face in piece) for piece in pieces)) < FEWEST_ROOMS:
        yield (
            f"A building takes at least {FEWEST_ROOMS} tiles with a room on them, and you own {rooms}. A room counts "
            f"if it has from {SMALLEST_ROOM} to {LARGEST_TILE} squares, and no part of it is walled off."
        )
    if not fittings.doors:
        yield "A lock takes a door, and you own none."
    if not fittings.terminals:
        yield f"A lock takes a {rules.terminal_title}, and you own none."
