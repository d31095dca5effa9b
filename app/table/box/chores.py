"""What the players must do to the real board to keep it like the app's."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from app.table.acting import scene_after
from core.mission.model import Mission
from core.mission.scene import Piece, Scene
from core.play.presentation.lines import Line


@dataclass(frozen=True)
class Chore:
    thing: tuple[str, str]
    """Its kind and id."""
    name: str
    deed: str
    where: str
    piece: Piece | None = None
    fresh: bool = True
    """It has come up since the players last decided something."""

    def __str__(self) -> str:
        return f"{self.name}: {self.deed} {self.where}"


@dataclass(frozen=True)
class Chores:
    """Compares one scene with the next, so that it misses nothing, and an undo says how to put the board back."""

    due: tuple[Chore, ...] = ()
    """Oldest first, with one for each thing."""
    scene: Scene = field(default_factory=lambda: Scene({}))
    at_rest: Scene = field(default_factory=lambda: Scene({}))
    """As the table last waited for a person. A walk in several stages is one move from there."""

    def seeing(self, scene: Scene, mission: Mission, *, resting: bool) -> "Chores":
        before = self.scene
        new = (*_pieces(before, scene, self.at_rest), *_doors(before, scene, mission), *_litter(before, scene))
        things = {chore.thing for chore in new}
        due = (*(chore for chore in self.due if chore.thing not in things), *new)
        return Chores(due, scene, scene if resting else self.at_rest)

    def hearing(self, line: Line, mission: Mission) -> "Chores":
        """Keeps up with what is being acted out, ahead of the next scene."""
        if not (line.walk or line.door):
            return self
        return self.seeing(scene_after(self.scene, line), mission, resting=False)

    def older(self) -> "Chores":
        """After a decision. Those that were already old are forgotten."""
        return replace(self, due=tuple(replace(chore, fresh=False) for chore in self.due if chore.fresh))


def _pieces(before: Scene, after: Scene, at_rest: Scene) -> Iterator[Chore]:
    earlier, first = ({piece.id: piece for piece in scene.pieces} for scene in (before, at_rest))
    for piece in after.pieces:
        if deed := _deed(earlier.pop(piece.id, None), piece):
            yield Chore(
                ("piece", piece.id), piece.name, _deed(first.get(piece.id), piece) or deed, piece.at.name, piece
            )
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
