"""What the monkey may touch: one folder, and nothing else of this computer's."""

import os
import sys
import tempfile
from concurrent.futures import Future
from contextlib import ExitStack, chdir, contextmanager
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from app.lab.crew import Crew, crew
from app.shell import theme
from core.lab.games import Lot, Yield, play_lot
from core.lab.workers import InProcess
from core.play.bots import DEFAULT_BOT

_FORBIDDEN = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork", "os.startfile"}
_FORBIDDEN |= {"webbrowser.open", "socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo"}
_PATHS_CHANGED = {"open": 1, "os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "shutil.rmtree": 1}
"""Python's audit events, with how many of their first arguments are paths."""
_GAMES_REALLY_PLAYED = 3

_folders = []


class EscapeError(Exception):
    """It is no `OSError`, so that the app does not take it for a full disk and carry on."""


@contextmanager
def caged(folder, luck):
    """Meanwhile `folder` is the home, the working folder and all that a file dialog can reach."""
    _listen()
    themes_own = Path(theme._scratch_folder().name)  # It lasts as long as the process, so it cannot be inside.
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(folder)) | {"BREACHPLAN_HOME": str(folder / ".home")}
    with ExitStack() as stack:
        for stand_in in (
            chdir(folder),
            patch.dict(os.environ, home),
            patch.object(tempfile, "tempdir", str(folder)),
            patch.object(QFileDialog, "getOpenFileName", partial(_file_to_open, folder, luck)),
            patch.object(QFileDialog, "getSaveFileName", partial(_file_to_save, folder, luck)),
            patch.object(QDesktopServices, "openUrl", lambda url: True),
            # Only to make a `QPrinter` is to ask the system for its printers.
            patch("app.printing.dialogs.printing.PrintDialog._send_to_a_printer", lambda dialog: None),
            patch("core.play.sitting.any_seed", partial(luck.randrange, 1_000_000)),
            patch.object(Crew, "workers", _Hasty()),
        ):
            stack.enter_context(stand_in)
        stack.callback(crew().set_estimating, False)
        _folders.extend(path.resolve() for path in (folder, themes_own))
        stack.callback(_folders.clear)
        yield


def files_in(folder):
    return sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))


def _file_to_open(folder, luck, parent, title, start, filters, **options):
    """Mostly one that the dialog would list."""
    files, patterns = files_in(folder), filters.split(";;")[0].partition("(")[2].rstrip(")").split()
    fitting = [path for path in files if any(map(path.match, patterns))]
    return str(luck.choice([*(fitting if luck.random() < 0.85 else files), ""])), ""


def _file_to_save(folder, luck, parent, title, suggestion, filters, **options):
    names = [Path(suggestion).name] * 5 + ["plain", "Ünï cödé & <b>.x", "no such folder/file"]
    return str(folder / luck.choice(names)) if luck.random() < 0.9 else "", luck.choice(filters.split(";;"))


class _Hasty(InProcess):
    """It counts a few real games again and again, so that the time goes on the window and not on the bots."""

    def submit(self, lot):
        variants = tuple(replace(each, bot=DEFAULT_BOT, rival_bot=DEFAULT_BOT) for each in lot.variants)
        harvest, future = Yield.of_nothing(len(variants)), Future()
        for seed in lot.seeds:
            harvest.add(_played(variants, seed % _GAMES_REALLY_PLAYED))
        future.set_result(harvest)
        return future


@lru_cache(maxsize=256)
def _played(variants, seed):
    return play_lot(Lot(variants, range(seed, seed + 1)))


@cache
def _listen():
    """Once, because a hook cannot be taken away."""
    sys.addaudithook(_refuse_escapes)


def _refuse_escapes(event, arguments):
    if not _folders:
        return
    if event in _FORBIDDEN:
        raise EscapeError(f"{event}{arguments}")
    if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
        return
    for name in arguments[: _PATHS_CHANGED.get(event, 0)]:
        if not isinstance(name, int):
            path = Path(os.path.realpath(os.fsdecode(name)))
            if not (any(map(path.is_relative_to, _folders)) or "__pycache__" in path.parts):
                raise EscapeError(f"{event}: {path}")
