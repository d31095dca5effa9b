"""Audits every screen, and saves a picture of each: `python -m tests.access FOLDER --theme light --scale 2`."""

import json
import os
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from app.lab.crew import Crew
from app.shell.settings import Settings
from app.shell.window import Window
from core.files.names import file_name
from core.lab.workers import InProcess
from editor.drawing.fonts import font
from tests.access.audit import ROOM, Audit
from tests.access.routes import ROUTES
from tests.access.walk import Walk
from tests.ui import User, discard, settle


def start_qt(scale):
    """Qt takes the size of an imaginary display only from a file, whose path may have no colon in it."""
    screen = {"name": "Small", "x": 0, "y": 0, "width": 1366 * scale, "height": 768 * scale}
    Path("screen.json").write_text(json.dumps({"screens": [screen]}), encoding="utf-8")
    os.environ |= {"QT_SCALE_FACTOR": str(scale), "QT_LOGGING_RULES": "*.warning=false"}
    QApplication(["access", "-platform", "offscreen:configfile=screen.json"]).setFont(font(13))


def follow(route, folder, theme, scratch):
    audit, faults = Audit(), {}

    def look(name, root):
        settle()
        root.grab().save(str(folder / file_name(f"{route} {name}", ".png")))
        for fault in audit.faults(root):
            faults.setdefault(fault, f"{route}, {name.strip()}: {fault}")

    os.environ["BREACHPLAN_HOME"] = str(scratch / route)
    settings = Settings.of_the_user()
    settings.change(theme=theme)
    window = Window(settings)
    window.resize(ROOM)
    user = User(window)
    try:
        ROUTES[route](Walk(user, scratch, look))
        user.leave()
    finally:
        print(*faults.values(), sep="\n")
        discard(window)
    return len(faults)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda name: Path(name).resolve())
    parser.add_argument("--theme", choices=("dark", "light"), default="dark")
    parser.add_argument("--scale", type=int, default=1)
    parser.add_argument("--routes", nargs="+", choices=ROUTES, default=ROUTES)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, patch.object(Crew, "workers", InProcess()):
        with chdir(scratch):
            start_qt(asked.scale)
        return sum(follow(route, asked.folder, asked.theme, Path(scratch)) for route in asked.routes)


if __name__ == "__main__":
    raise SystemExit(bool(main()))
