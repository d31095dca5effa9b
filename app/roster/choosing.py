"""The places that a mission can be taken from, as a menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from app.roster.desk import Desk
from core.files.errors import RefusedError
from core.mission.file import MISSION_FORMAT, read_mission, shipped_missions, tutorial
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.widgets.actions import Action
from editor.widgets.dialogs import choose_file_to_open, reporting
from editor.widgets.labels import literal

Take = Callable[[Mission, Path | None], object]
"""It is given a mission and its file, and may raise `BreachplanError`."""


def offer_missions(menu: QMenu, desk: Desk, rules: MissionRules, folder: Path, take: Take) -> None:
    def add(mission: Mission, source: Path | None) -> None:
        if mission.ruleset != rules.id:
            raise RefusedError(f"“{mission.title}” is for another game than {rules.title}.")
        take(mission, source)

    def choose_file() -> None:
        filters = f"Missions (*{MISSION_FORMAT.suffix});;All files (*)"
        if path := choose_file_to_open(desk.view, "Add a mission", filters, folder):
            add(read_mission(path), path)

    def offer(label: str, step: Callable[[], None], glyph: str) -> None:
        def run() -> None:
            with reporting(desk.view, "That mission could not be added"):
                step()

        menu.addAction(Action(menu, literal(label), run, icon=glyph))

    if in_editor := desk.editors_mission:
        offer(f"{in_editor[0].title[:60]}, from the Editor", partial(add, *in_editor), "pencil-ruler")
    offer("From a file…", choose_file, "folder-open-outline")
    menu.addSeparator()
    for mission in (read_mission(path) for path in shipped_missions(rules.id) if path != tutorial()):
        offer(mission.title, partial(add, mission, None), "floor-plan")
