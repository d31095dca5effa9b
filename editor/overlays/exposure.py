"""How many squares have each square in sight."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from math import ceil

from core.board.squares import Square
from core.board.work import Work
from core.script.wording import counted
from editor.drawing.colours import mixed
from editor.drawing.pointer import Pointer
from editor.overlays.clearings import Clearings
from editor.overlays.figures import Figures
from editor.overlays.inks import Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_HEAT = (
    Tint(lambda colours: colours.shadow, 0.25, edged=False),
    Tint(lambda colours: colours.accent, 0.12, dot=0.04, edged=False),
    Tint(lambda colours: colours.warning, 0.2, dot=0.075, edged=False),
    Tint(lambda colours: mixed(colours.warning, colours.danger, 0.55), 0.32, dot=0.115, edged=False),
    Tint(lambda colours: colours.danger, 0.45, dot=0.16, edged=False),
)

_latest: deque[tuple[object, bool, Mapping[Square, int]]] = deque(maxlen=4)


def _draw(question: Question) -> Work[Diagram]:
    counts = yield from _counts(question)
    least, worst = min(counts.values()), max(counts, key=counts.__getitem__)
    span = ceil((counts[worst] - least + 1) / len(_HEAT))
    bands: dict[int, tuple[list[Square], list[Square]]] = {}
    clearings = Clearings(question)
    for area in question.board.plan.areas.values():
        yield 1
        for square in area.squares:
            dotted, plain = bands.setdefault((counts[square] - least) // span, ([], []))
            (dotted if clearings.free(square) else plain).append(square)
    figures, legend = Figures(), []
    for band, (dotted, plain) in sorted(bands.items()):
        yield 1
        figures.wash(_HEAT[band], dotted)
        figures.wash(replace(_HEAT[band], dot=0), plain)
        low = least + band * span
        high = min(low + span - 1, counts[worst])
        legend.append((_HEAT[band], f"{low}–{high}" if high > low else str(low)))

    def read(at: Pointer) -> Reading | None:
        if at.square not in counts:
            return None
        return Reading(f"{question.board.place_name(at.square)} is seen from {counted(counts[at.square], 'square')}.")

    most = counted(counts[worst], "square")
    return Diagram(f"The most exposed is {question.board.place_name(worst)}, seen from {most}.", figures, legend, read)


def _counts(question: Question) -> Work[Mapping[Square, int]]:
    """Kept for as long as the building stays the same, whatever is moved about in it."""
    layout, mission = question.board.layout, question.mission
    building = layout.tiles, layout.walls, layout.openings, layout.doors, mission.options, mission.ruleset
    for known, doors_open, counts in _latest:
        if (known, doors_open) == (building, question.doors_open):
            return counts
    counts = yield from (yield from question.survey()).exposure()
    _latest.append((building, question.doors_open, counts))
    return counts


EXPOSURE = Overlay(
    "Exposure",
    "target",
    "Alt+4",
    "How many other squares have a line of sight to each square.",
    _draw,
    washes=True,
    minds_doors=True,
    reads=lambda mission: (mission.board, mission.options, mission.opposition, mission.neutrals),
)
