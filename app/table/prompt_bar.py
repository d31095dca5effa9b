"""The strip under the board that says what is being asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from app.table.choices import Row, choice_button
from core.play.presentation import Preview
from editor.widgets.labels import Label, tooltip


class Choice(NamedTuple):
    preview: Preview
    choose: Callable[[], object]


class PromptBar(QFrame):
    """Keeps one height, so that the board never shifts under the pointer, and keeps the usual answer in one place."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setFixedHeight(104)
        self._title = Label(role="heading", wrap=False)
        self._text = Label(role="muted", wrap=False)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._choices, self._usual = Row(), Row()
        self._on_usual: Callable[[], object] | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 10, 16, 6)
        grid.setHorizontalSpacing(14)
        grid.addWidget(self._title, 0, 0)
        grid.addWidget(self._text, 0, 1, 1, 2)
        grid.addWidget(self._choices, 1, 0, 1, 2)
        grid.addWidget(self._usual, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)

    def ask(self, title: str, text: str, choices: Sequence[Choice] = (), usual: Choice | None = None) -> None:
        self.say(title, text)
        self._on_usual = usual.choose if usual else None
        self._choices.fill([_button(choice) for choice in choices])
        holder = self._usual.fill([_button(usual, primary=True)] if usual else [])
        self._usual.setFixedWidth(holder.sizeHint().width())

    def say(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._title.setVisible(bool(title))
        self._text.setText(text)
        self._text.setToolTip(tooltip(text))

    def take_usual(self) -> None:
        if self._on_usual:
            self._on_usual()

    @property
    def has_usual(self) -> bool:
        return self._on_usual is not None


def _button(choice: Choice, *, primary: bool = False) -> QWidget:
    button = choice_button(*choice, primary=primary)
    button.setFixedHeight(46)
    return button
