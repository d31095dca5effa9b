"""The two kinds of question: one option among several, and a die that the players roll themselves."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from app.roster.results.lines import prose
from core.play.decisions import Chance
from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import BOLD, font
from editor.widgets.buttons import RowButton, quiet_button
from editor.widgets.labels import Label

Reply = Callable[[str], object]

_KEYS = tuple("123456789")
_FACES_IN_A_ROW = 5


class OptionList(QWidget):
    """The arrows move among the options, and Enter or an option's number takes one."""

    def __init__(self, labels: Mapping[str, str], reply: Reply) -> None:
        """`labels` are by id, and a label's further lines explain it."""
        super().__init__()
        keys = iter(_KEYS)
        self._buttons = [_Option(next(keys, ""), label) for label in labels.values()]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for option, button in zip(labels, self._buttons, strict=True):
            button.clicked.connect(lambda _=False, option=option: reply(option))
            column.addWidget(button)
        self.setFocusProxy(self._buttons[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if button := dict(zip(_KEYS, self._buttons, strict=False)).get(event.text()):
            button.click()
        else:
            super().keyPressEvent(event)


class _Option(RowButton):
    def __init__(self, key: str, label: str) -> None:
        super().__init__()
        name, _, meaning = label.partition("\n")
        self.setAccessibleName(name)
        self.setAccessibleDescription(meaning)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        number, title = Label(key, "muted", wrap=False), prose(name)
        number.setFixedWidth(12)
        title.setFont(font(14, BOLD))
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 8, 12, 9)
        grid.setVerticalSpacing(1)
        grid.addWidget(number, 0, 0)
        grid.addWidget(title, 0, 1)
        if meaning:
            grid.addWidget(prose(meaning, "muted"), 1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(mixed(colours.raised, colours.accent, 0.12 if self.underMouse() else 0))
            painter.setPen(QPen(QColor(colours.accent if self.hasFocus() else colours.line), 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


class DiePad(QWidget):
    """A face is clicked, or typed and entered."""

    def __init__(self, chance: Chance, reply: Reply, roll: Callable[[], object]) -> None:
        super().__init__()
        self._faces, self._reply = list(dict.fromkeys(chance.outcomes)), reply
        self._field, self._fault = QLineEdit(placeholderText="Type it, and press Enter"), prose("", "warning")
        self._field.setAccessibleName("What the die shows")
        self._field.returnPressed.connect(self._enter)
        self._field.textEdited.connect(self._fault.clear)
        grid = QGridLayout()
        for place, face in enumerate(self._faces):
            button = QPushButton(face, autoDefault=False)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setFont(font(16, BOLD))
            button.setMinimumSize(40, 40)
            button.clicked.connect(partial(self._take, face))
            grid.addWidget(button, *divmod(place, _FACES_IN_A_ROW if len(self._faces) > 6 else 6))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._field)
        column.addLayout(grid)
        column.addWidget(quiet_button("Roll it for me", "dice-multiple-outline", roll), 0, Qt.AlignmentFlag.AlignLeft)
        column.addWidget(self._fault)
        self.setFocusProxy(self._field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The field passes Enter on, and it must not go on to keep an interlude that its die has just ended."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _take(self, face: str, _checked: bool = False) -> None:
        self._reply(face)

    def _enter(self) -> None:
        """A ten-sided die shows its ten as 0."""
        typed = self._field.text().strip()
        face = "10" if typed == "0" and len(self._faces) == 10 else typed
        if face in self._faces:
            self._reply(face)
        else:
            self._fault.setText(f"The die shows from {self._faces[0]} to {self._faces[-1]}.")
            self._field.selectAll()
