"""Which doors stand between a team and each objective."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from core.board.layout import Door
from core.board.squares import Edge, Square
from core.board.work import Work
from core.mission.gates import Gates, find_gates, goals
from core.mission.glossary import Glossary
from core.script.wording import counted, listed, sentence_case
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.overlays.clearings import Clearings
from editor.overlays.figures import Figures, middle_of
from editor.overlays.inks import Badge, Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_NUMBER = Badge(lambda colours: colours.objective, cornered=True)
_CITED = Badge(lambda colours: colours.objective, hollow=True, cornered=True)
_EVERY = Stroke(lambda colours: colours.objective)
_ONE_OF = Stroke(lambda colours: colours.objective, dashes=(0.2, 0.12))
_PICKED = Tint(lambda colours: colours.objective, 0.3)
_LEGEND = ((_NUMBER, "Objective"), (_EVERY, "Door on every route"), (_ONE_OF, "One of these locks"))
_SHOULDER = QPointF(0.5, -0.5)


def _draw(question: Question) -> Work[Diagram]:
    mission, board = question.mission, question.board
    choices = {team.id: team.title for team in mission.teams} or {mission.first_team.id: "The team"}
    team = question.chosen(choices)
    starts = [marker.at for marker in board.layout.markers_of("start", team) if marker.at in board.plan]
    glossary = Glossary(mission, board, question.ruleset.cards)
    wanted = list(goals(mission, team, glossary, question.ruleset.objective_kinds))
    if not starts:
        return Diagram(
            f"{choices[team]} has no start. Place a start marker on the floor.", choices=choices, lacking=True
        )
    if not wanted:
        return Diagram("No objective has a place on the board. Add one first.", choices=choices, lacking=True)
    found = yield from find_gates((yield from question.passages()), starts, wanted, question.locked_doors)
    figures, readings = Figures(), {}
    for door in board.layout.doors:
        if gated := [gates for gates in found if door in gates.doors + gates.locks]:
            readings.update(dict.fromkeys(_doorway(question, door), _mark_door(figures, question, door, gated)))
    numbers: dict[Square, list[int]] = {}
    clearings = Clearings(question)
    for gates in reversed(found):
        yield 1
        if floor := [square for square in gates.goal.squares if square in board.plan]:
            numbers.setdefault(clearings.middle_of(floor), []).append(gates.goal.number)
            # A door or a marker in a room that is itself a goal has more to say than the room.
            reading = dict.fromkeys(floor, _about_goal(question, gates))
            readings = readings | reading if len(floor) == 1 else reading | readings
    for square, cited in numbers.items():
        figures.badge(_NUMBER, centre_of(square) + _SHOULDER * (not clearings.free(square)), _joined(cited))

    def read(at: Pointer) -> Reading | None:
        return readings.get(at.square)

    return Diagram(_summary(found), figures, _LEGEND, read, choices)


def _mark_door(figures: Figures, question: Question, door: Door, gated: Sequence[Gates]) -> Reading:
    edges = _edges(question, door)
    always = sorted({gates.goal.number for gates in gated if door in gates.doors})
    perhaps = sorted({gates.goal.number for gates in gated}.difference(always))
    figures.frame(_EVERY if always else _ONE_OF, edges)
    beside = QPointF(0, -len(edges) / 2 - 0.45) if edges[0].upright else QPointF(0, -0.75)
    figures.badge(_CITED, middle_of(edges) + beside, _joined(always + perhaps))
    parts = [
        f"{words} objective{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers])}"
        for words, numbers in (("is on every route to", always), ("is one of the locks before", perhaps))
        if numbers
    ]
    picked = Figures()
    picked.wash(_PICKED, {square for gates in gated for square in gates.goal.squares})
    return Reading(f"The door at {edges[0]} {', and '.join(parts)}.", picked)


def _about_goal(question: Question, gates: Gates) -> Reading:
    picked = Figures()
    picked.wash(_PICKED, {square for door in gates.doors + gates.locks for square in _doorway(question, door)})
    locks = [door for door in gates.locks if door not in gates.doors]
    parts = [counted(len(gates.doors), "door")] * bool(gates.doors) + [f"one of {len(locks)} locks"] * bool(locks)
    verdict = f"every route passes {listed(parts)}" if parts else "no one door is on every route"
    if not gates.reachable:
        verdict = "no route leads there"
    elif gates.terminals:
        verdict += f". It is behind {_terminals(gates)}"
    return Reading(f"{gates.goal.number}. {sentence_case(gates.goal.title)}: {verdict}.", picked)


def _summary(found: Sequence[Gates]) -> str:
    verdicts: dict[int, dict[str, None]] = {}
    for gates in found:
        locks = f"behind {_terminals(gates)}" if gates.terminals else "behind a lock" if gates.locks else ""
        verdicts.setdefault(gates.goal.number, {})[locks if gates.reachable else "out of reach"] = None
    parts = [f"{n} is {listed([each for each in said if each]) or 'behind no lock'}" for n, said in verdicts.items()]
    return f"Objective {'; '.join(parts)}."


def _terminals(gates: Gates) -> str:
    return f"Terminal{'s' * (len(gates.terminals) > 1)} {listed([str(number) for number in gates.terminals])}"


def _joined(numbers: Sequence[int]) -> str:
    return " ".join(map(str, sorted(set(numbers))))


def _edges(question: Question, door: Door) -> list[Edge]:
    return sorted(filter(question.board.plan.is_inner, door.edges))


def _doorway(question: Question, door: Door) -> list[Square]:
    return [square for edge in _edges(question, door) for square in edge]


GATES = Overlay(
    "Doors to objectives",
    "door-closed-lock",
    "Alt+8",
    "The doors that a team must pass, and the locks that it must open, on its way to each objective.",
    _draw,
    chooses="Team",
)
