import gc
import subprocess
import sys

import pytest

from app.shell.collector import collector_held
from app.shell.errand import Errand
from tests.samples import PROJECT

RESTYLING = """
import gc
from PySide6.QtWidgets import QComboBox, QTableWidget, QWidget
from app.qt import application
from app.shell.theme import apply_theme
from editor.drawing.colours import DARK, LIGHT

app = application(on_screen=False)
for turn in range(20):
    gc.collect()
    gc.disable()
    for _ in range(20):
        litter = QWidget()
        litter.parts = litter, QComboBox(litter), QTableWidget(litter)
        litter.ensurePolished()
    gc.set_threshold(gc.get_count()[0] + 50 + 15 * turn)
    gc.enable()
    apply_theme(app, (LIGHT, DARK)[turn % 2])
"""


@pytest.mark.slow
def test_the_theme_changes_safely_when_a_collection_falls_due_in_the_middle():
    assert subprocess.run([sys.executable, "-c", RESTYLING], cwd=PROJECT).returncode == 0


def test_the_collector_waits_for_the_last_of_those_who_hold_it(qapp, monkeypatch):
    monkeypatch.setattr("app.shell.collector._holders", set())
    errand = Errand(qapp)
    with collector_held():
        errand.begin(list)
    assert not gc.isenabled()
    errand.conclude()
    assert gc.isenabled()
