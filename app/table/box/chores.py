"""What the players must do to the real board to keep it like the app's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.mission.model import Mission
from core.mission.scene import Piece, Scene


@dataclass(frozen=True)
class Chore:
    thing: tuple[str, str]
    """Its kind and id."""
    name: str
    deed: str
    where: str
    piece: Piece | None = None
    fresh: bool = True
    """It has come up since the players last answered."""

    def __str__(self) -> str:
        return f"{self.name}: {self.deed} {self.where}"


class Chores:
    """Compares one scene with the next, so that it misses nothing, and an undo says how to put the board back."""

    def __init__(self) -> None:
        self._scene = Scene({})
        self._due: dict[tuple[str, str], Chore] = {}

    @property
    def due(self) -> list[Chore]:
        """Oldest first, with one for each thing."""
        return list(self._due.values())

    def look_at(self, scene: Scene, mission: Mission) -> None:
        before, self._scene = self._scene, scene
        for chore in (*_pieces(before, scene), *_doors(before, scene, mission), *_litter(before, scene)):
            self._due.pop(chore.thing, None)
            self._due[chore.thing] = chore

    def grow_old(self) -> None:
        self._due = {thing: replace(chore, fresh=False) for thing, chore in self._due.items()}

    def tick_off(self) -> None:
        """Forgets those that have been on show over more than one question."""
        self._due = {thing: chore for thing, chore in self._due.items() if chore.fresh}


def _pieces(before: Scene, after: Scene) -> Iterator[Chore]:
    earlier = {piece.id: piece for piece in before.pieces}
    for piece in after.pieces:
        if deed := _deed(earlier.pop(piece.id, None), piece):
            yield Chore(("piece", piece.id), piece.name, deed, piece.at.name, piece)
    for piece in earlier.values():
        yield Chore(("piece", piece.id), piece.name, "remove from", piece.at.name, replace(piece, down=True))


def _deed(was: Piece | None, now: Piece) -> str:
    if was is None:
        return "lay down at" if now.down else "place at"
    if was.down != now.down:
        return "lay down at" if now.down else "stand up at"
    return f"move from {was.at.name} to" if was.at != now.at else ""


def _doors(before: Scene, after: Scene, mission: Mission) -> Iterator[Chore]:
    for door in mission.board.doors:
        was_open, now = door.id in before.doors and before.doors[door.id].open, after.doors.get(door.id)
        if now and now.open != was_open:
            where = "–".join(square.name for square in door.edges[0])
            yield Chore(("door", door.id), "Open" if now.open else "Shut", "the door at", where)


def _litter(before: Scene, after: Scene) -> Iterator[Chore]:
    for deed, one, other in (("remove from", before, after), ("place at", after, before)):
        kept = {(litter.icon, litter.at) for litter in other.litter}
        for litter in one.litter:
            if (litter.icon, litter.at) not in kept:
                yield Chore((litter.icon, litter.at.name), litter.name, deed, litter.at.name)
