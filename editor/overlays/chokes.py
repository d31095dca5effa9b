"""The doors, openings and necks that are the only way to somewhere."""

from core.board.passages import ChokePoint, Passage
from core.board.work import Work
from core.script.wording import counted, listed
from editor.drawing.pointer import Pointer
from editor.overlays.figures import Figures
from editor.overlays.inks import Ink, Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_PASSAGE = Stroke(lambda colours: colours.danger)
_NECK = Tint(lambda colours: colours.danger, 0.3, dot=0.1)
_CUT_OFF = Tint(lambda colours: colours.danger, 0.08, "\\", edged=False)
_NAMED_ROOMS = 3


def _draw(question: Question) -> Work[Diagram]:
    passages = yield from question.passages()
    starts = [marker.at for marker in question.board.layout.markers_of("start")]
    chokes = yield from passages.choke_points({door.id for door in question.locked_doors}, starts)
    figures = Figures()
    legend: dict[Ink, str] = {_PASSAGE: "The only way"}
    for choke in chokes:
        if isinstance(choke.place, Passage):
            figures.frame(_PASSAGE, choke.place.edges)
        else:
            figures.wash(_NECK, choke.place.squares)
            legend[_NECK] = "Neck"
    choke_at = {square: choke for choke in chokes for square in choke.place.squares}

    def read(at: Pointer) -> Reading | None:
        return _reading(question, choke_at[at.square]) if at.square in choke_at else None

    if not chokes:
        return Diagram("There are no choke points: nothing hangs on a single door, opening or neck.")
    summary = f"{counted(len(chokes), 'choke point')}{' while the locks hold' if question.locked_doors else ''}."
    return Diagram(
        f"{summary} Point at one to see what hangs on it.", figures, [*legend.items(), (_CUT_OFF, "Past it")], read
    )


def _reading(question: Question, choke: ChokePoint) -> Reading:
    place, figures = choke.place, Figures()
    figures.wash(_CUT_OFF, choke.cut_off)
    if isinstance(place, Passage):
        name = f"The {'door' if place.door else 'opening'} at {place.edges[0]}"
    else:
        name = f"The neck at {min(place.squares)}"
    rooms = sorted(question.board.plan.areas[area].name for area in {chamber.area for chamber in choke.beyond})
    where = listed(rooms) if len(rooms) <= _NAMED_ROOMS else counted(len(rooms), "room")
    return Reading(f"{name} is the only way to {counted(len(choke.cut_off), 'square')}, in {where}.", figures)


CHOKES = Overlay(
    "Choke points",
    "filter-outline",
    "Alt+7",
    "Each door, opening or one-square neck that is the only way between two parts of the board.",
    _draw,
    minds_doors=True,
    reads=lambda mission: mission.board,
)
