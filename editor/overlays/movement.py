"""How far one character can move in a turn."""

from core.board.work import Work
from core.script.wording import counted, listed
from editor.overlays.figures import Figures
from editor.overlays.inks import Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay
from editor.overlays.question import Question

NOBODY = "Nobody in the mission has a card that is known. Add a member to the team."

_TINTS = (
    Tint(lambda colours: colours.accent, 0.26),
    Tint(lambda colours: colours.teams[1], 0.2, dot=0.07),
    Tint(lambda colours: colours.teams[2], 0.12, "/"),
)
_ORIGIN = Stroke(lambda colours: colours.text, 0.06)


def _draw(question: Question) -> Work[Diagram]:
    survey = yield from question.survey()
    walkers = {walker.id: walker for walker in survey.walkers}
    if not walkers:
        return Diagram(NOBODY, lacking=True)
    choices = {walker.id: walker.name for walker in survey.walkers}
    walker = walkers[question.chosen(choices)]
    origin = question.square or walker.at
    if origin is None:
        return Diagram(f"Point at a square to see how far {walker.name} could move from it.", choices=choices)
    strides, figures = survey.strides(walker, origin), Figures()
    tints = [_TINTS[number % len(_TINTS)] for number in range(len(strides))]
    for tint, stride in zip(tints, strides, strict=True):
        figures.wash(tint, stride.squares)
    figures.ring(_ORIGIN, origin)
    counts = [
        f"{len(stride.squares)} more for {stride.price}"
        if number
        else f"{counted(len(stride.squares), 'square')} for {stride.price}"
        for number, stride in enumerate(strides)
    ]
    summary = f"From {origin}, {walker.name} can reach {listed(counts) or 'nowhere'}."
    legend = [(tint, stride.price) for tint, stride in zip(tints, strides, strict=True)]
    return Diagram(summary, figures, legend, choices=choices)


def movement_overlay(turn_word: str, member_word: str) -> Overlay:
    return Overlay(
        "Movement",
        "run-fast",
        "Alt+2",
        f"Where a {member_word} could move in one {turn_word}, from the square under the pointer or else its start.",
        _draw,
        washes=True,
        minds_doors=True,
        chooses=member_word.capitalize(),
        follows=lambda question: question.square,
    )
