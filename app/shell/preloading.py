"""Imports what is slow to import while the user is still looking round, so that no click has to wait for it."""

import gc
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from app.shell.errand import Errand

PAUSE = 1
"""In milliseconds. With none, Qt would run the next step before it saw to anything else."""
_EDITOR = (
    "editor.drawing.canvas",
    "editor.toolbox",
    "editor.board_view",
    "editor.panels.mission",
    "editor.logic.panel",
    "editor.mission_editor",
    "app.shell.editor_view",
)
"""Importing these makes Qt's classes, which is for the window's thread alone. Each adds a little to those before."""


def preload(owner: QObject) -> Errand:
    def job() -> None:
        import_games()
        _import("campaign.store", "sqlalchemy.dialects.sqlite")

    errand = Errand(owner)
    errand.done.connect(lambda: _import_in_steps(owner, *_EDITOR))
    errand.begin(job)
    return errand


def import_games() -> None:
    """It touches nothing of Qt's, so it may be an errand."""
    from core.rules.registry import CLASSES

    _import(*(name.partition(":")[0] for name in CLASSES.values()))


def _import_in_steps(owner: QObject, first: str, *rest: str) -> None:
    _import(first)
    gc.freeze()
    if rest:
        QTimer.singleShot(PAUSE, owner, lambda: _import_in_steps(owner, *rest))


def _import(*modules: str) -> None:
    # Any failure comes again, and is reported, when the module is needed.
    with suppress(Exception):
        for name in modules:
            import_module(name)
