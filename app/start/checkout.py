"""What `run.py` does: keeps `.venv` in step with the pinned versions, and hands over to the program inside it."""

import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from app.start import SetupError, qt_libraries

WINDOWS = sys.platform == "win32"
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
INTERRUPTED = 130
_ON_EVERY_CORE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


class Environment:
    """A checkout's `.venv`. Its stamp is written last, so one without a stamp is half-built."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self._stamp = self.folder / "breachplan.stamp"
        self._origin = _digest(os.fsencode(root), PYTHON_VERSION.encode())
        self._pins = _digest((root / "constraints.txt").read_bytes(), (root / "pyproject.toml").read_bytes())

    def prepare(self) -> None:
        if self._stamped() == [self._origin, self._pins]:
            return
        # SQLite is the standard library's one lock that works everywhere and dies with its process.
        with closing(sqlite3.connect(self.root / ".venv.lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            stamped = self._stamped()
            if self._origin not in stamped:
                self._make()
            if stamped != [self._origin, self._pins]:
                self._install()

    def _stamped(self) -> list[str]:
        whole = self._stamp.is_file() and self.python.exists()
        return self._stamp.read_text("ascii", errors="replace").split() if whole else []

    def _make(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SetupError(
                "This Python cannot make an environment, because it lacks the venv module. On Debian or Ubuntu, run:\n"
                f"    sudo apt-get install python{PYTHON_VERSION}-venv"
            )
        _say(f"Making {self.folder}")
        # If the old environment is the active one, sys.executable is about to be deleted.
        base_python = getattr(sys, "_base_executable", sys.executable)
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        elif self.folder.exists():
            self._stamp.unlink(missing_ok=True)
            shutil.rmtree(self.folder)
        if not self._succeeds(base_python, "-m", "venv", str(self.folder)):
            raise SetupError(f"Python could not make {self.folder}; its reason is above.")

    def _install(self) -> None:
        _say("Installing Breachplan's packages. This takes a minute, and happens again only when they change.")
        options = ("--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt")
        if not self._succeeds(str(self.python), "-m", "pip", "install", *options, "--editable", ".[dev]"):
            raise SetupError(
                "The packages could not be installed; pip's reason is above. Check your connection and try again, "
                "and if it still fails, delete the .venv folder."
            )
        self._stamp.write_text(f"{self._origin}\n{self._pins}\n", "ascii")

    def _succeeds(self, *command: str) -> bool:
        return subprocess.call(command, cwd=self.root, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def main(arguments: list[str], root: Path = Path(__file__).parents[2]) -> int:
    try:
        environment = Environment(root)
        qt_libraries.require(arguments, install_as_root=True)
        environment.prepare()
        return _hand_over(environment, arguments)
    except SetupError as error:
        _say(str(error))
    except (OSError, sqlite3.Error) as error:
        _say(f"Breachplan could not be set up in {root}: {error}. It needs a whole copy, in a folder you can write to.")
    except KeyboardInterrupt:
        return INTERRUPTED
    return SetupError.exit_status


def _hand_over(environment: Environment, arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    if testing:
        os.chdir(environment.root)
    # -P keeps the caller's folder off the import path: it may hold an `app` or a `core` of its own.
    module = _pytest(arguments[1:]) if testing else ["app", *arguments]
    command = [str(environment.python), "-P", "-m", *module]
    search = filter(None, [str(environment.root), os.environ.get("PYTHONPATH")])
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join(search)}
    if not WINDOWS:
        os.execve(command[0], command, variables)
    # Windows cannot replace a process. Ctrl-C reaches both, and the child decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=variables)


def _pytest(arguments: list[str]) -> list[str]:
    return ["pytest", *arguments, *(_ON_EVERY_CORE if arguments in ([], ["--thorough"]) else [])]


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
