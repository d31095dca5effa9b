"""The rooms that each Security Terminal covers."""

from functools import cache

from core.board.work import Work
from core.script.wording import counted, listed
from editor.drawing.pointer import Pointer
from editor.overlays.clearings import Clearings
from editor.overlays.figures import Figures
from editor.overlays.inks import HATCHES, Badge, Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question


def _draw(question: Question) -> Work[Diagram]:
    board, areas = question.board, question.board.plan.areas
    zones: dict[int, set[str]] = {}
    for terminal in board.layout.terminals:
        if terminal.number and (covers := board.zone(terminal)):
            zones.setdefault(terminal.number, set()).update(covers)
    if not zones:
        return Diagram("There is no Security Terminal. Place a terminal, and give it a number.", lacking=True)
    figures, clearings = Figures(), Clearings(question)
    for number, zone in sorted(zones.items()):
        yield 0
        figures.wash(_tint(number), (square for area in zone for square in areas[area].squares), 0.04 + 0.07 * number)
    covering = {area: sorted(number for number, zone in zones.items() if area in zone) for area in areas}
    for done, (area, numbers) in enumerate(covering.items()):
        yield done / len(covering)
        for number, square in zip(numbers, filter(clearings.free, areas[area].squares), strict=False):
            figures.badge(_badge(number), square, number)

    def read(at: Pointer) -> Reading | None:
        if (area := board.plan.area_at.get(at.square)) is None:
            return None
        numbers = [str(number) for number in covering[area]]
        owners = "the zones of Terminals" if len(numbers) > 1 else "the zone of Terminal"
        return Reading(f"{areas[area].name} is in {f'{owners} {listed(numbers)}' if numbers else 'no zone'}.")

    covered, shared = (sum(len(numbers) > least for numbers in covering.values()) for least in (0, 1))
    summary = f"Zones cover {covered} of {counted(len(areas), 'room')}, and overlap in {shared or 'none'}."
    return Diagram(summary, figures, [(_tint(number), f"Terminal {number}") for number in sorted(zones)], read)


@cache
def _tint(number: int) -> Tint:
    return Tint(lambda colours: colours.terminal(number), 0.1, HATCHES[(number - 1) % len(HATCHES)])


@cache
def _badge(number: int) -> Badge:
    return Badge(lambda colours: colours.terminal(number))


ZONES = Overlay(
    "Terminal zones",
    "radar",
    "Z",
    "Each Security Terminal's own room and every room that touches it.",
    _draw,
    washes=True,
    reads=lambda mission: (mission.board, mission.opposition, mission.neutrals),
)
