"""The strip under the board that says what is being asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from app.table.asking.choices import Row, choice_button, wrapping_button
from app.table.column import Column
from core.play.presentation.previews import Preview
from editor.widgets.actions import Action
from editor.widgets.labels import Label, literal, tooltip
from editor.widgets.speech import announce
from editor.widgets.symbols import Symbol

_TITLE_HEIGHT, _ROW_HEIGHT, _BUTTON_HEIGHT, _TALLEST_LIST = 24, 58, 48, 230
_LONGEST_IN_A_ROW, _BUTTON_EDGES = 60, 5
"""In letters."""
_MARGIN, _MOST_TO_SCROLL = 16, 4


class Choice(NamedTuple):
    preview: Preview
    choose: Callable[[], object]


class PromptBar(QFrame):
    """Keeps the usual answer in one place, and one height, so that the board does not shift under the pointer.

    It grows only for choices that are too wordy for a row, which it lists one under another.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._title = Label(role="heading", wrap=False)
        self._title.setMinimumWidth(1)
        self._text = Label(role="muted", wrap=False)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._choices, self._usual = Row(), Row()
        self._list = Column(_TALLEST_LIST)
        self._list.setAccessibleName("Choices")
        for row in (self._choices, self._usual):
            row.setFixedHeight(_ROW_HEIGHT)
        self._on_usual: Callable[[], object] | None = None
        self._waiting = False
        grid = QGridLayout(self)
        grid.setContentsMargins(_MARGIN, 10, _MARGIN, 6)
        grid.setHorizontalSpacing(14)
        grid.addWidget(self._title, 0, 0)
        grid.addWidget(self._text, 0, 1, 1, 2)
        grid.addWidget(self._choices, 1, 0, 1, 2)
        grid.addWidget(self._list, 1, 0, 1, 2, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._usual, 1, 2, Qt.AlignmentFlag.AlignBottom)
        grid.setColumnStretch(1, 1)
        grid.setRowMinimumHeight(0, _TITLE_HEIGHT)

    def ask(
        self,
        title: str,
        text: str,
        choices: Sequence[Choice] = (),
        usual: Choice | None = None,
        *,
        unlit: Choice | None = None,
        story: bool = False,
    ) -> None:
        """With no `usual` answer, an `unlit` one may stand in its place.

        The options of a `story` are weighed against each other, so they must all be in sight at once.
        """
        self._say(title, text)
        announce(self, f"{title}. {text}")
        self._waiting = False
        self._on_usual = usual.choose if usual else None
        lengths = [len(choice.preview.label) for choice in choices]
        listed = max(lengths, default=0) > _LONGEST_IN_A_ROW or (
            story and sum(lengths) + _BUTTON_EDGES * len(lengths) > _LONGEST_IN_A_ROW
        )
        buttons = [] if listed else [*map(_button, choices)]
        last = [_button(choice, primary=choice is usual) for choice in (unlit, usual) if choice]
        self._choices.fill(buttons)
        self._choices.setVisible(not listed)
        self._list.fill([wrapping_button(*choice) for choice in choices] if listed else [])
        needed = sum(button.sizeHint().width() + 6 for button in (*buttons, *last)) + 3 * _MARGIN
        index = [_index(choices)] if len(buttons) > _MOST_TO_SCROLL and needed > self.width() else []
        holder = self._usual.fill([*index, *last])
        self._usual.setFixedWidth(holder.sizeHint().width())

    def wait(self, title: str) -> None:
        """While nothing is asked. The last `remark` stays."""
        if self._waiting:
            self._say(title, self._text.text())
        else:
            self.ask(title, "")
        self._waiting = True

    def remark(self, text: str) -> None:
        self._text.setText(text)
        self._text.setToolTip(tooltip(text))

    def explain(self, reason: str) -> None:
        """Where the choices would be, until something is asked."""
        words = Label(reason, "passage", wrap=False)
        words.setAccessibleName("Reason")
        self._choices.fill([Symbol("head-cog-outline", 24, "opposition"), words] if reason else [], spacing=10)

    def take_usual(self) -> None:
        if self._on_usual:
            self._on_usual()

    @property
    def has_usual(self) -> bool:
        return self._on_usual is not None

    def _say(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._title.setVisible(bool(title))
        self.remark(text)


def _button(choice: Choice, *, primary: bool = False) -> QWidget:
    button = choice_button(*choice, primary=primary)
    button.setFixedHeight(_BUTTON_HEIGHT)
    return button


def _index(choices: Sequence[Choice]) -> QWidget:
    """For more than can be taken in by scrolling along a row."""
    button = QPushButton(f"All {len(choices)}")
    button.setAccessibleName("All the choices")
    button.setFixedHeight(_BUTTON_HEIGHT)
    menu = QMenu(button)
    menu.setToolTipsVisible(True)
    for preview, choose in choices:
        words = literal(f"{preview.label}\t{preview.summary}".rstrip())
        menu.addAction(Action(menu, words, choose, tip="\n".join(preview.details)))
    button.setMenu(menu)
    return button
