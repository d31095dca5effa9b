"""The few questions and messages that have to interrupt."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from core.files.errors import BreachplanError
from core.files.names import file_name
from editor.widgets.labels import body, heading


class Message(QDialog):
    """A headline, a message that can be copied, and buttons. The first is the default, and Esc picks none."""

    def __init__(self, parent: QWidget | None, headline: str, message: str, *buttons: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Breachplan")
        self.setMinimumWidth(480)
        self._chosen = ""
        text = body(message)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.content = QVBoxLayout()
        self.content.addWidget(heading(headline))
        self.content.addWidget(text)
        self.buttons = QHBoxLayout()
        self.buttons.addStretch()
        for label in reversed(buttons):
            button = QPushButton(label)
            button.clicked.connect(lambda _=False, label=label: self._choose(label))
            self.buttons.addWidget(button)
            if label == buttons[0]:
                button.setProperty("role", "primary")
                button.setDefault(True)
                self._default = button
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 20, 24, 18)
        column.setSpacing(12)
        column.addLayout(self.content, 1)
        column.addSpacing(6)
        column.addLayout(self.buttons)

    def ask(self) -> str:
        """Waits, and returns the label of the button that was pressed, or nothing."""
        self._default.setFocus()
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))
        self.exec()
        self.deleteLater()
        return self._chosen

    def _choose(self, label: str) -> None:
        self._chosen = label
        self.accept()


def show_error(parent: QWidget, headline: str, message: str) -> None:
    Message(parent, headline, message, "OK").ask()


@contextmanager
def reporting(parent: QWidget, headline: str) -> Iterator[None]:
    """Shows a failure that the user can do something about, and carries on after the block."""
    try:
        yield
    except BreachplanError as error:
        show_error(parent, headline, str(error))


def offer_to_save(parent: QWidget, what: str, save: Callable[[], bool]) -> bool:
    """Returns whether it is now safe to go on: the work was saved, or the user gave it up."""
    buttons = ("Save", "Cancel", "Don’t save")
    answer = Message(parent, f"Save “{what}”?", "It has changes that will be lost if you don’t.", *buttons).ask()
    if answer == "Save":
        with reporting(parent, "It could not be saved"):
            return save()
    return answer == "Don’t save"


def choose_file_to_open(parent: QWidget, title: str, filters: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), filters)
    return Path(name) if name else None


def choose_file_to_save(parent: QWidget, title: str, suggestion: Path, noun: str, suffix: str) -> Path | None:
    """The answer always ends in `suffix`, and the user has agreed to replace any file of that name."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggestion), f"{noun} (*{suffix})")
    if not name:
        return None
    if name.lower().endswith(suffix):
        return Path(name)
    return if_replaceable(parent, Path(name.removesuffix(Path(f"_{suffix}").suffix) + suffix))


def if_replaceable(parent: QWidget, path: Path) -> Path | None:
    """For a name that has been given its ending, since the file dialog asked only about it as it was typed."""
    if path.exists():
        question = Message(parent, f"Replace “{path.name}”?", "A file of that name is there.", "Cancel", "Replace")
        return path if question.ask() == "Replace" else None
    return path


def file_base(path: Path | None, title: str, suffix: str, folder: Path) -> Path:
    """What a thing's exports are named after: its own file without the `suffix`, or with no file its title."""
    if path is None:
        return folder / file_name(title, "")
    return path.with_name((path.name.removesuffix(suffix) if path.name.endswith(suffix) else path.stem) or "untitled")
