"""What the Lab's pages have in common."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from app.lab.crew import Watch
from app.roster.results.lines import Scroll, prose, stack
from core.lab.study import Study, Subject
from core.mission.model import Mission
from editor.document import Document
from editor.widgets.empty import EmptyState

APPLY_TIP = "As one edit, which Undo takes back."


class StudyPage(QWidget):
    lengths: ClassVar[Mapping[str, float]]
    """The choices of how long to go on: a number of games, or under 1 a margin. The first is the usual one."""
    verb: ClassVar[str]

    replay_requested = Signal(object, object)
    """Carries a subject and a seed."""
    asked = Signal()
    """Its question is another, or cannot be put."""
    applied = Signal(str)
    """It has changed the mission. Carries the news."""

    def __init__(self) -> None:
        super().__init__()
        self.watch = Watch(self)
        self.document: Document | None = None
        self.watch.changed.connect(self.refresh)

    @property
    def objection(self) -> str:
        """Why its question cannot be put yet."""
        return ""

    @property
    def has_an_answer(self) -> bool:
        """Or is working on one."""
        return self.watch.is_running or bool(self.watch.study and self.watch.study.games)

    def take(self, subject: Subject, document: Document | None) -> None:
        """What it would be run on. There is no `document` for a campaign's squad."""
        self.document = document

    def study(self, subject: Subject, length: float, seed: int) -> Study:
        raise NotImplementedError

    def is_about(self, subject: Subject) -> bool:
        """Whether its answer, if it has one, holds for the mission as it now is."""
        return self.watch.study is None or self.watch.study.subject.plays_like(subject)

    def refresh(self) -> None:
        raise NotImplementedError

    def why_not_apply(self, study: Study, changed: Mission) -> str:
        """`changed` is what the study's mission would become."""
        if self.document is None:
            return "A campaign’s mission is changed in its design."
        now = Subject(self.document.mission, self.document.ruleset)
        if now.plays_like(study.subject):
            return ""
        return "It has been applied." if now.plays_as(changed) else "The open mission has changed since this was run."

    def apply(self, step: str, change: Callable[[Mission], Mission], words: str) -> None:
        assert self.document
        self.document.change(step, change(self.document.mission))
        self.applied.emit(f"Applied. {words}.")

    def lay_out_question(self, setting: Sequence[QWidget], invitation: EmptyState, *answers: QWidget) -> None:
        """The question's settings, and beside them the invitation until there is an answer."""
        pages, kicker = QStackedWidget(), prose("", "section")

        def follow() -> None:
            study = self.watch.study
            pages.setCurrentIndex(self.has_an_answer)
            kicker.setText(study.subject.title.upper() if study else "")

        pages.addWidget(invitation)
        pages.addWidget(_ground(kicker, *answers))
        self.watch.changed.connect(follow)
        self.lay_out(pages, stack(*setting, spacing=12), 300, side_first=True)

    def lay_out(self, main: QWidget, side: QWidget, width: int, *, side_first: bool = False) -> None:
        """The side scrolls."""
        panel, scroller = QFrame(), Scroll("Question" if side_first else "Answers")
        panel.setProperty("role", "panel")
        panel.setFixedWidth(width)
        side.setContentsMargins(0, 0, 10, 10)
        scroller.hold(side)
        inside, row = QVBoxLayout(panel), QHBoxLayout(self)
        inside.setContentsMargins(18, 14, 4, 0)
        inside.addWidget(scroller)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for part in (panel, main) if side_first else (main, panel):
            row.addWidget(part, stretch=part is main)


def _ground(*parts: QWidget) -> QFrame:
    """A page's main part, which scrolls."""
    frame, scroller, inner = QFrame(), Scroll("Results"), QWidget()
    frame.setProperty("role", "ground")
    column = QVBoxLayout(inner)
    column.setContentsMargins(0, 0, 20, 16)
    column.setSpacing(14)
    for part in parts:
        column.addWidget(part)
    inner.setMaximumWidth(820)
    scroller.hold(inner)
    outer = QVBoxLayout(frame)
    outer.setContentsMargins(28, 20, 4, 0)
    outer.addWidget(scroller)
    return frame
