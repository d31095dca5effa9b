"""Keeps Python's garbage collector from destroying Qt's objects at a moment that Qt cannot survive."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_holders: set[object] = set()


def hold_collector(holder: object) -> None:
    _holders.add(holder)
    gc.disable()


def release_collector(holder: object) -> None:
    """It runs again once every holder has let go."""
    _holders.remove(holder)
    if not _holders:
        gc.enable()


@contextmanager
def collector_held() -> Iterator[None]:
    """For any call that goes through all the widgets: Qt lists them first, and does not notice if one then goes."""
    hold_collector(holder := object())
    try:
        yield
    finally:
        release_collector(holder)
