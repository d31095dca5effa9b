"""Shows what the generator would make of some choices, and has the Lab tune the one that is wanted."""

from collections.abc import Mapping
from random import randrange
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from app.lab.crew import Watch
from app.printing.dialogs.runner import Runner
from app.roster.results.lines import Scroll, prose, stack
from core.board.board import Board
from core.lab.generating.building import SIZES
from core.lab.generating.drafting import ANY_STYLE, UNTUNED, USUAL_SIZE, Draft, drafted, plotter_of
from core.lab.generating.generation import DIFFICULTIES, USUAL_DIFFICULTY, Generation
from core.mission.model import Mission
from core.mission.scene import opening_scene
from core.play.ruleset import Ruleset
from editor.drawing.canvas import BoardCanvas
from editor.drawing.icons import icon
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import quiet_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label

_SIZE, _SIDE = QSize(1180, 680), 380
_LAST_SEED, _STEPS = 999_999, 1000
_INVITATION = "Bots will play it some hundreds of times, to set its guards and its turn limit."


class Made(NamedTuple):
    mission: Mission
    finding: str
    """What is known of how hard it is."""


class Generator(QDialog):
    def __init__(self, parent: QWidget, rules: Ruleset) -> None:
        """`rules` has the user's cards in force, and can generate."""
        super().__init__(parent)
        self.setWindowTitle("Generate a mission")
        self._rules, self._styles = rules, plotter_of(rules).styles
        self._draft: Draft | None = None
        self._made: Made | None = None
        self._drafter, self._watch = Runner(self), Watch(self)
        sizes = {name: f"{name.capitalize()}: about {size.rooms} rooms" for name, size in SIZES.items()}
        styles = {ANY_STYLE: "Any"} | {name: style.title for name, style in self._styles.items()}
        levels = {name: f"{name.capitalize()}: the bot wins {rate}%" for name, rate in DIFFICULTIES.items()}
        self._size, self._style = _choice("Size", sizes, USUAL_SIZE), _choice("Objective", styles, ANY_STYLE)
        self._difficulty = _choice("Difficulty", levels, USUAL_DIFFICULTY)
        self._seed = QSpinBox(maximum=_LAST_SEED)
        self._roller = QPushButton(icon("dice-5-outline"), "&Roll another", autoDefault=False)
        self._title, self._facts, self._briefing = prose("", "heading"), prose("", "muted"), prose("")
        self._canvas, self._refusal = BoardCanvas(gradual=True), EmptyState("It cannot be made", "", icon="floor-plan")
        self._stage, self._choices, self._status = QStackedWidget(), QWidget(), Label()
        self._progress = QProgressBar(textVisible=False, maximum=_STEPS)
        self._go = QPushButton(default=True)
        self._go.setMinimumWidth(140)
        self._untuned = quiet_button("Open untuned", "pencil-outline", self._open_untuned)
        self._untuned.setAutoDefault(False)
        self._untuned.setToolTip("Open it now, as it is shown. The difficulty is not used.")
        self._lay_out()
        self._size.currentIndexChanged.connect(self._redraft)
        self._style.currentIndexChanged.connect(self._redraft)
        self._seed.valueChanged.connect(self._redraft)
        self._difficulty.currentIndexChanged.connect(lambda: self._draft and self._offer(self._draft))
        self._roller.clicked.connect(self._roll)
        self._go.clicked.connect(self._carry_on)
        self._drafter.failed.connect(self._refuse)
        self._watch.changed.connect(self._follow_tuning)
        self._roll()
        self._roller.setFocus()
        self.resize(_SIZE.boundedTo(self.screen().availableSize().expandedTo(QSize(900, 560)) * 0.95))

    def ask(self) -> Made | None:
        """None if the user thinks better of it."""
        accepted = self.exec()
        self._drafter.cancel()
        self._watch.stop()
        self.deleteLater()
        return self._made if accepted else None

    def _lay_out(self) -> None:
        self._seed.setAccessibleName("Seed")
        self._progress.setAccessibleName("Progress")
        seeds = QHBoxLayout()
        seeds.addWidget(self._seed, 1)
        seeds.addWidget(self._roller)
        form = QFormLayout(self._choices)
        form.setContentsMargins(0, 0, 14, 8)
        for box in (self._size, self._style, self._difficulty):
            form.addRow(box.accessibleName(), box)
        form.addRow("Seed", seeds)
        words, story = stack(self._title, self._facts, self._briefing, spacing=8), Scroll("Briefing")
        words.setContentsMargins(0, 0, 14, 12)
        story.hold(words)
        side, foot = QFrame(), QFrame()
        side.setProperty("role", "panel")
        side.setFixedWidth(_SIDE)
        column = QVBoxLayout(side)
        column.setContentsMargins(18, 18, 4, 0)
        column.addWidget(self._choices)
        column.addWidget(story, 1)
        self._canvas.setAccessibleName("The building")
        self._stage.addWidget(self._canvas)
        self._stage.addWidget(self._refusal)
        middle = QHBoxLayout()
        middle.addWidget(side)
        middle.addWidget(self._stage, 1)
        cancel = QPushButton("Cancel", autoDefault=False)
        cancel.clicked.connect(self.reject)
        self._go.setProperty("role", "primary")
        foot.setProperty("role", "bar")
        row = QHBoxLayout(foot)
        row.setContentsMargins(20, 12, 18, 12)
        row.setSpacing(8)
        for part, stretch in ((self._status, 1), (self._untuned, 0), (cancel, 0), (self._go, 0)):
            row.addWidget(part, stretch, Qt.AlignmentFlag.AlignVCenter)
        self._progress.setFixedHeight(3)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(middle, 1)
        whole.addWidget(self._progress)
        whole.addWidget(foot)

    def _roll(self) -> None:
        self._seed.setValue((self._seed.value() + randrange(1, _LAST_SEED)) % _LAST_SEED)

    def _redraft(self) -> None:
        self._draft = self._made = None
        self._say("Laying out your tiles…")
        choices = self._seed.value(), self._size.currentData(), self._style.currentData()
        self._drafter.begin(drafted(self._rules, *choices), self._offer)

    def _offer(self, draft: Draft) -> None:
        self._draft, self._made = draft, None
        self._show(draft, draft.typical)
        self._say(_INVITATION)

    def _refuse(self, reason: str) -> None:
        for label in (self._title, self._facts, self._briefing):
            label.clear()
        self._refusal.advice.setText(reason)
        self._stage.setCurrentWidget(self._refusal)
        self._say("There is no mission to tune.")

    def _show(self, draft: Draft, mission: Mission) -> None:
        style = self._styles[draft.style]
        self._title.setText(mission.title)
        self._facts.setText(f"{style.title}. {style.pitch}\n{draft.summary}")
        self._briefing.setText(mission.briefing)
        self._stage.setCurrentWidget(self._canvas)
        scene = opening_scene(mission, self._rules.cards)
        self._canvas.show_board(Board(mission.board), scene, mission.team_ids, self._rules)
        self._canvas.fit()

    def _carry_on(self) -> None:
        if self._watch.is_running:
            self._watch.stop()
        elif self._made:
            self.accept()
        elif self._draft:
            self._go.setFocus()
            self._watch.begin(Generation(self._draft, self._difficulty.currentData()))

    def _open_untuned(self) -> None:
        if self._draft:
            self._made = Made(self._draft.untuned(), UNTUNED)
            self.accept()

    def _follow_tuning(self) -> None:
        """One that has missed its target waits, so that the user may choose between it and another."""
        study = self._watch.study
        assert isinstance(study, Generation)
        if self._watch.is_running:
            self._say(study.headline, progress=study.progress)
        elif study.mission is None:
            self._say(self._watch.fault or _INVITATION, "danger" if self._watch.fault else "muted")
        elif study.on_target:
            self._made = Made(study.mission, study.headline)
            self.accept()
        else:
            self._made = Made(study.mission, study.headline)
            self._show(study.draft, study.mission)
            self._say(study.headline, "warning")

    def _say(self, status: str, role: str = "muted", progress: float = 0) -> None:
        running = self._watch.is_running
        self._status.setText(status)
        self._status.set_role(role)
        self._progress.setValue(round(_STEPS * progress))
        self._choices.setEnabled(not running)
        self._go.setText("Stop" if running else "Open it anyway" if self._made else "Tune and open")
        self._go.setEnabled(self._draft is not None)
        self._untuned.setEnabled(self._draft is not None)
        self._untuned.setVisible(self._made is None)


def _choice(name: str, labels: Mapping[str, str], usual: str) -> QComboBox:
    box = narrow_box(name)
    for value, label in labels.items():
        box.addItem(label, value)
    box.setCurrentIndex(box.findData(usual))
    return box
