"""What the panels cost. Run with `pytest tests/benchmarks/test_panels.py`."""

from itertools import count, cycle

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from app.shell.theme import apply_theme
from core.board.squares import Square
from editor.document import Document, Edit
from editor.drawing.colours import DARK
from editor.edits.things import Thing, changed, everything_placed, with_list
from editor.panels.inspector import Inspector
from editor.panels.mission import MissionPanel
from editor.panels.outline import OutlinePanel
from tests.editor.drawing.boards import city_block


@pytest.fixture(params=["cold-storage", "3600-things"])
def document(request, qapp, cold_storage, ruleset):
    apply_theme(qapp, DARK)
    document, mission = Document(ruleset), cold_storage
    if request.param != "cold-storage":
        squares = [Square(column, row) for row in range(100) for column in range(2, 100, 3)]
        mission = with_list(city_block(), "markers", ({"id": at.name, "kind": "token", "at": at} for at in squares))
    document.load(mission, ruleset)
    return document


@pytest.fixture
def shown(qtbot, document):
    panels = []  # qtbot keeps only weak references.

    def shown(kind):
        panels.append(panel := kind(document))
        qtbot.addWidget(panel)
        panel.resize(320, 520)
        with qtbot.waitExposed(panel):
            panel.show()
        return panel

    return shown


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.parametrize("kind", [OutlinePanel, Inspector, MissionPanel])
def test_renaming_a_room(benchmark, document, shown, kind):
    room, numbers = Thing("tiles", 0), count()
    document.select(room)
    panel = shown(kind)
    for heading in panel.findChildren(QAbstractButton) if kind is MissionPanel else ():
        heading.click()

    def rename():
        document.push(Edit("Rename", changed(document.mission, room, name=f"Room {next(numbers)}"), (room,)))
        settle()

    benchmark(rename)


@pytest.mark.parametrize("kind", [OutlinePanel, Inspector])
@pytest.mark.parametrize("how_much", ["one", "all"])
def test_selecting(benchmark, document, shown, kind, how_much):
    shown(kind)
    other = everything_placed(document.mission) if how_much == "all" else (Thing("opposition", 0),)
    selections = cycle([(Thing("tiles", 0),), other])

    def select_each():
        document.select(*next(selections))
        settle()

    benchmark(select_each)


def test_searching_the_outline(benchmark, shown):
    search, texts = shown(OutlinePanel).findChild(QLineEdit), cycle(["r", "ro", "room 1", ""])

    def type_on():
        search.setText(next(texts))
        settle()

    benchmark(type_on)
