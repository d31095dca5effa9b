"""Imports what is slow to import while the user is still looking round, so that no click has to wait for it."""

import gc
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from app.shell.errand import Errand

PAUSE = 1
"""In milliseconds. With none, Qt would run the next step before it saw to anything else."""
_LULL = 400
"""Once the games are there, the Home page has this long to itself for its pictures."""
_EDITOR = (
    "editor.document",
    "editor.tools.selecting",
    "editor.toolbox",
    "editor.board_view",
    "editor.panels.mission",
    "editor.logic.panel",
    "editor.details",
    "editor.mission_editor",
    "app.shell.editor_view",
)
"""Importing these makes Qt's classes, which is for the window's thread alone. Each adds a little to those before."""
_DATABASE = "campaign.store", "sqlalchemy.dialects.sqlite"


def preload(owner: QObject) -> None:
    """The games, then the editor, and then the database layer."""
    games, database, steps = Errand(owner), Errand(owner), list(_EDITOR)

    def step() -> None:
        _import(steps.pop(0))
        gc.freeze()
        if steps:
            QTimer.singleShot(PAUSE, owner, step)
        else:
            database.begin(lambda: _import(*_DATABASE))

    games.done.connect(lambda: QTimer.singleShot(_LULL, owner, step))
    games.begin(import_games)


def import_games() -> None:
    """It touches nothing of Qt's, so it may be an errand."""
    from core.rules.registry import CLASSES

    _import(*(name.partition(":")[0] for name in CLASSES.values()))


def _import(*modules: str) -> None:
    # Any failure comes again, and is reported, when the module is needed.
    with suppress(Exception):
        for name in modules:
            import_module(name)
