"""Hears of whatever goes wrong, wherever it would otherwise only be printed."""

import sys
import threading
import traceback
import warnings
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

_HARMLESS = (
    "This plugin does not support",  # The offscreen platform cannot raise a window, or grab the keyboard.
    "QFontDatabase: Cannot find font directory",
    "OpenType support missing",  # For a script that the packaged font lacks.
)


@contextmanager
def faults_heard():
    """Gives a list that grows by the story of each: from slots, events, threads and finalisers, and Qt's warnings."""
    faults = []

    def raised(kind, error, trace):
        faults.append("".join(traceback.format_exception(kind, error, trace)))

    def raised_elsewhere(news):
        raised(news.exc_type, news.exc_value, news.exc_traceback)

    def warned(message, *_):
        faults.append("".join([*traceback.format_stack(limit=12)[:-1], f"Warning: {message}\n"]))

    def said_by_qt(kind, context, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not message.startswith(_HARMLESS):
            warned(message)

    before = qInstallMessageHandler(said_by_qt)
    try:
        with (
            patch.object(sys, "excepthook", raised),
            patch.object(sys, "unraisablehook", raised_elsewhere),
            patch.object(threading, "excepthook", raised_elsewhere),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("always", RuntimeWarning)
            warnings.showwarning = warned
            yield faults
    finally:
        qInstallMessageHandler(before)


@contextmanager
def reported():
    """PySide hands an exception in an event to whichever call set the event off."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
