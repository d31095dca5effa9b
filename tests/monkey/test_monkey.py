"""A short outing in each view, and proof that the monkey notices each kind of fault and cannot get out."""

import sys
import threading
from random import Random

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtWidgets import QFileDialog

from app.shell.game_chooser import GameChooser
from app.shell.views import View
from editor.drawing.canvas import BoardCanvas
from editor.drawing.fonts import font
from tests.monkey.cage import EscapeError, caged
from tests.monkey.faults import faults_heard
from tests.monkey.outing import Outing

pytestmark = pytest.mark.no_qt_log


@pytest.fixture(autouse=True)
def _lettered(qapp):
    qapp.setFont(font(13))


@pytest.mark.parametrize(("seed", "view"), list(enumerate(View)), ids=lambda each: getattr(each, "title", each))
def test_a_short_outing_finds_nothing(view, seed):
    outing = Outing(view, seed).go(steps=12)
    assert not outing.faults, outing.story
    assert (outing.steps, len(outing.tried) > 3) == (12, True)


def fail(*_, **__):
    raise ZeroDivisionError("planted")


@pytest.mark.parametrize(
    ("view", "owner", "method"),
    [(View.EDITOR, BoardCanvas, "_point_at"), (View.HOME, GameChooser, "keyPressEvent")],
    ids=["on the board", "in a dialog"],
)
def test_a_planted_fault_is_found_and_told_with_the_steps_that_led_to_it(monkeypatch, view, owner, method):
    monkeypatch.setattr(owner, method, fail)
    outing = Outing(view, seed=0).go(steps=200)
    assert "ZeroDivisionError: planted" in outing.story
    assert outing.last_lines[-1].split()[0] == str(outing.steps)
    assert outing.story.endswith(f"python -m tests.monkey {view.name.lower()} --seed 0 --steps {outing.steps}")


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
