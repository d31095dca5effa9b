"""How many squares have each square in sight."""

from math import ceil

from core.board.squares import Square
from core.board.work import Work
from core.mission.model import Mission
from core.script.wording import counted
from editor.drawing.colours import mixed
from editor.drawing.pointer import Pointer
from editor.overlays.figures import Figures
from editor.overlays.inks import Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_HEAT = (
    Tint(lambda colours: colours.terminals[2], 0.1, edged=False),
    Tint(lambda colours: colours.good, 0.14, dot=0.04, edged=False),
    Tint(lambda colours: colours.warning, 0.22, dot=0.075, edged=False),
    Tint(lambda colours: mixed(colours.warning, colours.danger, 0.55), 0.32, dot=0.115, edged=False),
    Tint(lambda colours: colours.danger, 0.45, dot=0.16, edged=False),
)


def _draw(question: Question) -> Work[Diagram]:
    survey = yield from question.survey()
    counts = yield from survey.exposure()
    least, worst = min(counts.values()), max(counts, key=counts.__getitem__)
    span = ceil((counts[worst] - least + 1) / len(_HEAT))
    bands: dict[int, list[Square]] = {}
    for square, count in counts.items():
        bands.setdefault((count - least) // span, []).append(square)
    figures, legend = Figures(), []
    for band, squares in sorted(bands.items()):
        yield 1
        figures.wash(_HEAT[band], squares)
        low = least + band * span
        high = min(low + span - 1, counts[worst])
        legend.append((_HEAT[band], f"{low}–{high}" if high > low else str(low)))

    def read(at: Pointer) -> Reading | None:
        if at.square not in counts:
            return None
        return Reading(f"{question.board.place_name(at.square)} is seen from {counted(counts[at.square], 'square')}.")

    most = counted(counts[worst], "square")
    return Diagram(f"The most exposed is {question.board.place_name(worst)}, seen from {most}.", figures, legend, read)


def _building(mission: Mission) -> object:
    layout = mission.board
    return layout.tiles, layout.walls, layout.openings, layout.doors, mission.options


EXPOSURE = Overlay(
    "Exposure",
    "target",
    "Alt+4",
    "How many other squares have a line of sight to each square.",
    _draw,
    washes=True,
    minds_doors=True,
    reads=_building,
)
