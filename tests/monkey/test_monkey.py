"""A short outing in each view, and proof that the monkey notices each kind of fault and cannot get out."""

import re
import subprocess
import sys
import threading
from random import Random

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtWidgets import QFileDialog

from app.shell.views import View
from editor.drawing.fonts import font
from tests.monkey.cage import EscapeError, caged
from tests.monkey.faults import faults_heard
from tests.monkey.outing import Outing
from tests.samples import PROJECT

pytestmark = pytest.mark.no_qt_log


@pytest.fixture(autouse=True)
def _lettered(qapp):
    qapp.setFont(font(13))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "view"), list(enumerate(View)), ids=lambda each: getattr(each, "title", each))
def test_a_short_outing_finds_nothing(view, seed):
    outing = Outing(view, seed).go(steps=12)
    assert not outing.faults, outing.story
    assert (outing.steps, bool(outing.tried)) == (12, True)


def fail(*_, **__):
    raise ZeroDivisionError("planted")


@pytest.mark.slow
def test_a_planted_fault_is_found_and_told_with_the_steps_that_led_to_it():
    """In a process of its own, which the fault may leave unfit for other tests."""
    plant = "from editor.tools.selecting import SelectTool; SelectTool.press = lambda *_: 1 / 0"
    run = "from tests.monkey.__main__ import main; raise SystemExit(main())"
    command = [sys.executable, "-X", "utf8", "-c", f"{plant}; {run}"]
    ended = subprocess.run([*command, "editor"], cwd=PROJECT, capture_output=True, encoding="utf-8")
    assert (ended.returncode, "ZeroDivisionError" in ended.stdout) == (1, True), ended.stderr
    seed, step = re.search(r"python -m tests.monkey editor --seed (\d+) --steps (\d+)", ended.stdout).groups()
    assert seed == "0"
    assert re.search(rf"^ *{step} .*“Board”", ended.stdout, re.MULTILINE)


def test_threads_finalisers_and_qts_own_warnings_are_heard():
    with faults_heard() as faults:
        (thread := threading.Thread(target=fail)).start()
        thread.join()
        type("Doomed", (), {"__del__": fail})()
        qWarning("QPainter::end: Painter not active")
    endings = [fault.splitlines()[-1] for fault in faults]
    assert endings == ["ZeroDivisionError: planted"] * 2 + ["Warning: QPainter::end: Painter not active"]


def test_nothing_gets_out_of_the_cage(tmp_path):
    (cage := tmp_path / "cage").mkdir()
    with caged(cage, Random(0)):
        (cage / "inside").touch()
        with pytest.raises(EscapeError):
            (cage / ".." / "outside").touch()
        with pytest.raises(EscapeError):
            (cage / "inside").replace(tmp_path / "outside")
        for event in ("subprocess.Popen", "socket.connect"):
            with pytest.raises(EscapeError):
                sys.audit(event)  # Only the announcement: nothing is started or sent.
        for ask in (QFileDialog.getSaveFileName, QFileDialog.getOpenFileName) * 10:
            answer, _ = ask(None, "", str(tmp_path / "outside"), "All (*)")
            assert not answer or answer.startswith(str(cage))
    assert list(tmp_path.iterdir()) == [cage]
