"""Imports the slow database layer while the user is still looking round, so that no click has to wait for it."""

from contextlib import suppress
from importlib import import_module

_SLOW_MODULES = ("campaign.store", "sqlalchemy.dialects.sqlite")


def preload() -> None:
    # Any failure comes again, and is reported, when the module is needed.
    with suppress(Exception):
        for name in _SLOW_MODULES:
            import_module(name)
