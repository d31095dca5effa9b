"""Lays tiles one by one, each where it fits best. A corner always meets a corner, so that walls line up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.board.motion import Box
from core.board.squares import Square
from core.board.work import Work
from core.lab.generating.pieces import Face, Piece, Stretch
from core.play.plotting.whim import Whim

FEWEST_ROOMS = 4
_SIDE = 128
"""Of the ground that is built on. A set of squares is an integer, with this many bits to a row."""
_RIVALS = 2
"""How many pieces are tried for each place in the order."""


@dataclass(frozen=True)
class Size:
    rooms: int
    hallways: int
    squares: int
    """It stops here, if the tiles are large ones."""
    loops: int
    gates: int
    shortcuts: int


class Laid(NamedTuple):
    face: Face
    at: Square

    def moved(self, square: Square) -> Square:
        return square.shifted(*self.at)

    def placed(self, stretches: Iterable[Stretch]) -> list[Stretch]:
        return [tuple((self.moved(inside), self.moved(outside)) for inside, outside in each) for each in stretches]


class _Stencil(NamedTuple):
    """A face as bits, one square in from the top left so that what lies round it fits too."""

    floor: int
    rim: int
    mouths: tuple[int, ...]
    """The squares in front of each."""


def packed(pieces: Sequence[Piece], size: Size, whim: Whim) -> Work[list[Laid]]:
    """Every tile shares some wall with an earlier one. The whole lies against A1."""
    ground, box = _Ground(), whim.shuffled(pieces)
    for hallway in _order(size, whim):
        yield 0
        rooms = sum(not laid.face.is_hallway for laid in ground.laid)
        if rooms >= FEWEST_ROOMS and ground.floor.bit_count() >= size.squares:
            break
        offers = [(place, [face for face in piece if face.is_hallway == hallway]) for place, piece in enumerate(box)]
        if hallway and rooms + sum(not all(face.is_hallway for face in piece) for piece in box) <= size.rooms:
            offers = [(place, faces) for place, faces in offers if len(faces) == len(box[place])]  # Rooms are scarce.
        offers = [(place, faces) for place, faces in offers if faces][:_RIVALS]
        fits = [(fit, place) for place, faces in offers for fit in ground.fits(_distinct(whim.shuffled(faces)))]
        if fits:
            (_, laid), place = whim.best(fits, lambda each: each[0][0], leeway=12)
            ground.lay(laid)
            del box[place]
    left, top = ground.bounds.corner
    return [Laid(face, at.shifted(-left, -top)) for face, at in ground.laid]


def _order(size: Size, whim: Whim) -> list[bool]:
    """Whether each is a hallway. They come early, so that there are rooms left to line them."""
    early = whim.shuffled([True] * (size.hallways - 1) + [False] * (size.rooms // 2))
    return [True, *early, *[False] * (size.rooms - size.rooms // 2)]


def _distinct(faces: Iterable[Face]) -> Iterable[Face]:
    return {_stencil(face): face for face in faces}.values()


@lru_cache(maxsize=1024)
def _stencil(face: Face) -> _Stencil:
    def bits(squares: Iterable[Square]) -> int:
        return sum({1 << (row + 1) * _SIDE + column + 1 for column, row in squares})

    rim = bits(outside for stretch in face.outline for _, outside in stretch)
    return _Stencil(bits(face.floor), rim, tuple(bits(outside for _, outside in mouth) for mouth in face.mouths))


class _Ground:
    def __init__(self) -> None:
        self.laid: list[Laid] = []
        self.floor = self._hallways = 0
        self.bounds = Box(Square(_SIDE // 2, _SIDE // 2), 0, 0)
        self._corners: set[Square] = set()
        self._mouths: list[int] = []
        """The squares in front of each that is still clear."""

    def lay(self, laid: Laid) -> None:
        stencil, shift = _stencil(laid.face), _shift(*laid.at)
        self.laid.append(laid)
        self.floor |= stencil.floor << shift
        if laid.face.is_hallway:
            self._hallways |= stencil.floor << shift
        self.bounds = Box.round(each.moved(end) for each in self.laid for end in each.face.box.ends)
        self._corners.update(map(laid.moved, laid.face.corners))
        mouths = *self._mouths, *(mouth << shift for mouth in stencil.mouths)
        self._mouths = [mouth for mouth in mouths if not mouth & self.floor]

    def fits(self, faces: Iterable[Face]) -> Iterator[tuple[int, Laid]]:
        """Each place where one could go, and how well it would."""
        for face in faces:
            if not self.laid:
                yield 0, Laid(face, self.bounds.corner)
            floor, (_, columns, rows) = _stencil(face).floor, face.box
            for left, top in sorted({(x - dx, y - dy) for x, y in self._corners for dx, dy in face.corners}):
                is_within, shift = 0 < left < _SIDE - columns and 0 < top < _SIDE - rows, _shift(left, top)
                if is_within and not floor << shift & self.floor and (joins := self._joins(face, shift)) is not None:
                    yield 4 * joins - self._sprawl(face, left, top), Laid(face, Square(left, top))

    def _joins(self, face: Face, shift: int) -> int | None:
        """Rooms should line hallways and close their ends, and hallways should meet end on. None if it stands apart."""
        stencil = _stencil(face)
        floor, rim = stencil.floor << shift, stencil.rim << shift
        if (shared := (rim & self.floor).bit_count()) < 2:
            return None
        along_hallways = (rim & self._hallways).bit_count()
        fronts = [(mouth, floor) for mouth in self._mouths] + [(mouth << shift, self.floor) for mouth in stencil.mouths]
        covered = [mouth & cover == mouth for mouth, cover in fronts if mouth & cover]
        met, fouled = sum(covered), covered.count(False)
        whole = self.floor | floor
        slivers = rim & ~whole & (whole << 1 & whole >> 1 | whole << _SIDE & whole >> _SIDE)
        merit = 7 * met - 6 * fouled - 2 * slivers.bit_count()
        if face.is_hallway:
            return merit + min(shared, 6) - 3 * max(0, along_hallways - 2 * met) - 12 * (not met)
        return merit + shared + 2 * min(along_hallways, 4)

    def _sprawl(self, face: Face, left: int, top: int) -> int:
        """The bare ground in the rectangle round it all, and more if that is long and thin."""
        (west, north), columns, rows = self.bounds
        columns = max(west + columns, left + face.box.columns) - min(west, left)
        rows = max(north + rows, top + face.box.rows) - min(north, top)
        return (columns * rows - len(face.floor)) // 3 + 3 * max(0, rows - columns, columns - rows * 3 // 2)


def _shift(left: int, top: int) -> int:
    return (top - 1) * _SIDE + left - 1
