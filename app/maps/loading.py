"""Reads a map on another thread, since one with a large picture takes seconds."""

from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from app.maps.pictures import backdrop_of
from app.shell.errand import Errand
from core.interchange.foreign import Choices, Conversion, ForeignMap
from core.interchange.reading import read_map
from editor.widgets.dialogs import Message

_PATIENCE = 800
"""The milliseconds that pass before the wait is explained."""


class Loaded(NamedTuple):
    foreign: ForeignMap
    choices: Choices
    """Those that it starts with."""
    conversion: Conversion


def load(parent: QWidget, path: Path) -> Loaded | None:
    """None if the user gives up waiting. Raises whatever reading it does."""
    outcome: Future[Loaded] = Future()

    def job() -> None:
        try:
            foreign = read_map(path)
            choices = Choices(backdrop=backdrop_of(foreign))
            outcome.set_result(Loaded(foreign, choices, foreign.convert(choices)))
        except Exception as error:
            outcome.set_exception(error)

    # It outlives a wait that is given up.
    errand, loop = Errand(QCoreApplication.instance() or parent), QEventLoop()
    errand.done.connect(loop.quit)
    errand.done.connect(errand.deleteLater)
    QTimer.singleShot(_PATIENCE, loop, loop.quit)
    errand.begin(job)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if not outcome.done():
        waiting = Message(parent, "Reading the map…", path.name, "Cancel")
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setFixedHeight(6)
        waiting.content.addWidget(bar)
        errand.done.connect(waiting.accept)
        if waiting.ask() or not outcome.done():
            return None
    return outcome.result()
