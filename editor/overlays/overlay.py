"""An overlay is a function from a question about the mission to a diagram. `Layer` keeps asking it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from core.board.work import Work
from core.mission.model import Mission
from editor.drawing.pointer import Pointer
from editor.overlays.figures import Figures
from editor.overlays.inks import Ink
from editor.overlays.question import Question, without_story


@dataclass(frozen=True)
class Reading:
    """What there is to say, and to pick out, about the place under the pointer."""

    text: str
    figures: Figures = field(default_factory=Figures)


@dataclass(frozen=True)
class Diagram:
    summary: str
    """A sentence on the whole. With `lacking`, it says what the mission needs before there is anything to show."""
    figures: Figures = field(default_factory=Figures)
    legend: Sequence[tuple[Ink, str]] = ()
    read: Callable[[Pointer], Reading | None] = lambda at: None
    choices: Mapping[str, str] = field(default_factory=dict)
    """Whom it could be about, as names by id. It is about the first, unless the question names another."""
    lacking: bool = False


@dataclass(frozen=True)
class Overlay:
    title: str
    glyph: str
    shortcut: str
    tip: str
    draw: Callable[[Question], Work[Diagram]]
    """Is only asked about a board that has floor."""
    washes: bool = False
    """It colours the floor, which only one overlay can do at a time."""
    minds_doors: bool = False
    """It can be asked for with every door open."""
    chooses: str = ""
    """What its diagram's choices are, such as "Character"."""
    follows: Callable[[Question], object] = lambda question: None
    """As much of the pointer's place as changes the diagram."""
    reads: Callable[[Mission], object] = without_story
    """As much of the mission as does."""
