"""Imports what is slow to import while the user is still looking round, so that no click has to wait for it."""

import gc
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QObject

from app.shell.errand import Errand


def preload(owner: QObject) -> Errand:
    from core.rules.registry import CLASSES

    # Importing the editor makes Qt's classes, which is for this thread alone.
    _import("app.shell.editor_view")
    gc.freeze()
    errand = Errand(owner)
    games = [name.partition(":")[0] for name in CLASSES.values()]
    errand.begin(lambda: _import(*games, "campaign.store", "sqlalchemy.dialects.sqlite"))
    return errand


def _import(*modules: str) -> None:
    # Any failure comes again, and is reported, when the module is needed.
    with suppress(Exception):
        for name in modules:
            import_module(name)
