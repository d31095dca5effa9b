"""Every screen passes the audit. `python -m tests.access` shows them."""

import re

import pytest

from app.lab.crew import Crew
from core.lab.workers import InProcess
from tests.access.audit import ROOM, Audit
from tests.access.routes import ROUTES
from tests.access.walk import Walk
from tests.samples import PROJECT

SCREENS = {"QDialog", "Workspace", "Page", "StudyPage", "Cover", "ScrollingPanel"}
"""Whatever is derived from one of these is a screen."""


def screens_in_the_source():
    """Each as its module and its name. They are read and not imported, since the app imports its views late."""
    bases = {}
    for path in (path for package in ("app", "editor") for path in (PROJECT / package).rglob("*.py")):
        module = ".".join(path.relative_to(PROJECT).with_suffix("").parts)
        for name, base in re.findall(r"^class (\w+)\((?:\w+\.)?(\w+)", path.read_text(encoding="utf-8"), re.MULTILINE):
            bases[module, name] = base
    found = set()
    while more := {each for each, base in bases.items() if base in SCREENS | {name for _, name in found}} - found:
        found |= more
    return found


@pytest.mark.slow
def test_every_screen_is_visited_and_passes(user, tmp_path, monkeypatch):
    monkeypatch.setattr(Crew, "workers", InProcess())
    audit, faults = Audit(), {}

    def look(name, root):
        for fault in audit.faults(root):
            faults.setdefault(fault, name)

    user.window.resize(ROOM)
    walk = Walk(user, tmp_path, look)
    for route in ROUTES.values():
        route(walk)
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
    seen = {(kind.__module__, kind.__name__) for each in walk.kinds_seen for kind in each.__mro__}
    unseen = sorted(screens_in_the_source() - seen)
    assert not unseen, f"these need a stop in tests/access/routes.py: {unseen}"
