"""What can be seen from the square under the pointer."""

from core.board.work import Work
from core.script.wording import counted
from editor.overlays.figures import Figures
from editor.overlays.inks import Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay
from editor.overlays.question import Question

_SEEN = Tint(lambda colours: colours.accent)
_SCREENED = Tint(lambda colours: colours.warning, 0.08, "/", edged=False)
_EYE = Stroke(lambda colours: colours.accent, 0.06)
_LEGEND = ((_SEEN, "In sight"), (_SCREENED, "Behind a model"))


def _draw(question: Question) -> Work[Diagram]:
    origin, figures = question.square, Figures()
    if origin is None:
        return Diagram("Point at a square to see what a model there could see.", legend=_LEGEND)
    survey = yield from question.survey()
    sight = yield from survey.sight(origin)
    yield 1
    figures.wash(_SCREENED, sight.screened)
    figures.wash(_SEEN, {origin, *sight.seen})
    figures.ring(_EYE, origin)
    more = f"; models hide {len(sight.screened)} more" if sight.screened else ""
    return Diagram(f"{origin} sees {counted(len(sight.seen), 'square')}{more}", figures, _LEGEND)


SIGHT = Overlay(
    "Sight",
    "eye-outline",
    "Alt+1",
    "What a model on the square under the pointer could see, whichever tool is in hand.",
    _draw,
    washes=True,
    minds_doors=True,
    follows=lambda question: question.square,
)
