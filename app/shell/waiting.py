"""Waits for work on another thread, with the window live and a way to give up."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from app.shell.errand import Errand
from editor.widgets.dialogs import Message

T = TypeVar("T")

_PATIENCE = 800
"""The milliseconds that pass before the wait is explained."""


def wait_for(parent: QWidget, headline: str, detail: str, work: Callable[[], T]) -> T | None:
    """None if the user gives up waiting. Raises whatever the `work` does, which must touch nothing of Qt's."""
    outcome: Future[T] = Future()

    def job() -> None:
        try:
            outcome.set_result(work())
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
        waiting = Message(parent, headline, detail, "Cancel")
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setFixedHeight(6)
        waiting.content.addWidget(bar)
        errand.done.connect(waiting.accept)
        if waiting.ask() or not outcome.done():
            return None
    return outcome.result()
