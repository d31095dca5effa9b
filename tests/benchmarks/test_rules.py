"""How long an edit to a rule takes to show everywhere. Run with `pytest tests/benchmarks/test_rules.py`."""

from itertools import count

import pytest
from PySide6.QtWidgets import QApplication

from core.mission.file import read_mission, shipped_missions
from editor.document import Edit
from editor.edits.scopes import MissionScope
from editor.edits.spots import Spot
from editor.edits.things import Thing
from editor.edits.triggers import add_term
from tests.editor.logic.designer import Designer
from tests.ui import user, window

__all__ = ["user", "window"]


@pytest.fixture(params=["cold-storage", "second-opinion"])
def designer(request, user, ruleset):
    """With a new trigger open in the Rules tab."""
    (path,) = (path for path in shipped_missions("human-interface") if path.name.startswith(request.param))
    user.new_mission()
    designer = Designer(user, ruleset)
    designer.document.load(read_mission(path), ruleset)
    designer.tab("Rules")
    designer.pick("Add trigger", "When a character enters a room")
    designer.pick("Add effect", "Deal N wounds to models")
    return designer


@pytest.mark.parametrize("stage", ["Map", "Flow"])
def test_changing_a_field(benchmark, designer, stage):
    designer.tab(stage)
    document, numbers = designer.document, count()
    trigger = Spot.of(*document.selection)

    def change():
        document.push(Edit("Rename", trigger.changed(document.mission, name=str(next(numbers))), document.selection))
        QApplication.processEvents()

    benchmark(change)


def test_adding_an_effect_and_undoing_it(benchmark, designer):
    document = designer.document
    spot = Spot.of(*document.selection).end_of(document.mission, "do")

    def add_and_undo():
        document.push(
            Edit("Add", add_term(document.mission, MissionScope(document.ruleset), spot, "open"), document.selection)
        )
        QApplication.processEvents()
        document.history.undo()
        QApplication.processEvents()

    benchmark(add_and_undo)


def test_opening_another_rule(benchmark, designer):
    things, numbers = [Thing("objectives", 0), *designer.document.selection], count()

    def select():
        designer.document.select(things[next(numbers) % 2])
        QApplication.processEvents()

    benchmark(select)
