"""What is to be read in full: the briefing, and any story since a person last replied."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from app.table.column import Column
from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.presentation.lines import Line, Tone
from core.script.wording import paragraphs
from editor.widgets.buttons import icon_button
from editor.widgets.labels import Label, section

_TALLEST = 176
"""Room for a heading and seven lines."""


class Reading(QFrame):
    """A band above the board. It needs no answer, and goes with the next."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setAccessibleName("Story")
        self._host = host
        self._passages: dict[str, str] = {}
        """Each with its heading, which may be empty."""
        self._shown: dict[str, str] = {}
        self._read: set[str] = set()
        """Those that have been put away or played past, which an undo does not bring back."""
        self._column = Column(_TALLEST, spacing=5)
        self._column.setAccessibleName("The story’s text")
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 8, 8)
        row.addWidget(self._column, stretch=1)
        close = icon_button("Put the story away", "close", self._put_away, "Put it away. It stays in the log.")
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self.hide()
        host.seated.connect(self._read.clear)
        host.retold.connect(self._start_over)
        host.told.connect(self._collect)
        host.replied.connect(self._move_on)
        host.briefed.connect(self._put_away)
        host.shown.connect(self._show_moment)

    def _start_over(self, lines: list[Line]) -> None:
        """Stories that are still in the log stay to be read, so a change of reader loses none and leaks none."""
        timeline = self._host.sitting.timeline
        stories = _stories(lines)
        unplayed = timeline.place <= min(timeline.branch.stops, default=timeline.place) and timeline.game.state.turn < 2
        briefing = timeline.game.scenario.mission.briefing.strip()
        unread = (story for story in stories if story in self._passages or (unplayed and story not in self._read))
        self._passages = {story: "Briefing" if story == briefing else "" for story in unread}

    def _collect(self, lines: list[Line]) -> None:
        self._passages |= dict.fromkeys(_stories(lines), "")

    def _move_on(self, reply: object) -> None:
        """A card that is typed in is no sign that the story has been read."""
        if not isinstance(reply, str):
            self._mark_as_read()

    def _put_away(self) -> None:
        self._mark_as_read()
        self.hide()

    def _mark_as_read(self) -> None:
        self._read.update(self._passages)
        self._passages = {}

    def _show_moment(self, moment: Moment) -> None:
        passages = {} if moment.phase is Phase.OVER else dict(self._passages)
        if moment.question and (passage := moment.question.prompt.passage.strip()):
            passages[passage] = moment.question.prompt.title if passages.keys() - {passage} else ""
        if passages == self._shown:
            return
        self._shown = passages
        widgets: list[QWidget] = []
        for text, heading in passages.items():
            widgets += [section(heading)] if heading else []
            widgets += [Label(paragraph, "passage") for paragraph in paragraphs(text)]
        self._column.fill(widgets)
        self.setVisible(bool(passages))


def _stories(lines: list[Line]) -> list[str]:
    """An event card's name is followed by its text."""
    return [" ".join((line.sentence.strip(), *line.details)) for line in lines if line.tone is Tone.STORY]
