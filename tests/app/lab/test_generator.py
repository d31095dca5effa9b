"""The New dialog's generator."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QSpinBox

from app.lab.crew import Crew
from app.shell.views import View
from core.board.work import finished
from core.content.shelf import owners_pack, packs_folder
from core.lab.generating import generation
from core.lab.generating.drafting import drafted
from editor.drawing.canvas import BoardCanvas
from tests.core.lab.generating.haste import haste
from tests.core.lab.test_workers import Doomed
from tests.custom_cards import write_pack
from tests.ui import words_in

__all__ = ["haste"]


@pytest.fixture
def generating(user, qtbot, monkeypatch):
    """Does something in the dialog. It is given that, and a way to wait for some words there."""
    monkeypatch.setitem(generation.USUAL_GAMES, "small", 3)

    def do(steps):
        def answer(dialog):
            def until(words):
                qtbot.waitUntil(lambda: not dialog.isVisible() or words in words_in(dialog), timeout=60_000)

            user.select("Size", "Small: about 5 rooms", dialog)
            user.select("Objective", "Escape", dialog)
            user.find("Seed", QSpinBox, dialog).setValue(4)
            steps(dialog, until)

        user.will_press("Generate a mission for Human Interface")
        user.will(answer)
        user.keys("Ctrl+N")

    return do


def test_what_is_previewed_is_what_opens_as_unsaved_work_with_its_rate(user, generating, ruleset, monkeypatch):
    monkeypatch.setattr(generation, "NEAR", 100)
    draft = finished(drafted(ruleset, 4, "small", "escape"))

    def steps(dialog, until):
        until(draft.typical.briefing)
        assert dialog.findChild(BoardCanvas).board.layout == draft.typical.board
        user.press("Tune and open", dialog)
        until("never")

    generating(steps)
    document = user.window.editor.document
    assert (user.window.view, document.path, document.is_modified) == (View.EDITOR, None, True)
    assert document.mission.but(notes=()) in draft.versions
    assert not document.problems
    assert "95% interval" in user.status


def test_one_can_be_opened_untuned_and_says_so(user, generating, ruleset):
    shown = finished(drafted(ruleset, 4, "small", "escape")).typical

    def steps(dialog, until):
        until(shown.briefing)
        user.press("Open untuned", dialog)

    generating(steps)
    document = user.window.editor.document
    assert (user.window.view, document.mission.but(notes=())) == (View.EDITOR, shown)
    assert not document.problems
    assert "seed 4: small, escape, untuned" in document.mission.notes[0].text
    assert "No bot has played it" in user.status


def test_tuning_can_be_stopped_another_rolled_and_a_miss_is_shown_before_it_opens(user, generating):
    def steps(dialog, until):
        until("Bots will play it")
        first = dialog.findChild(BoardCanvas).board.layout
        user.press("Tune and open", dialog)
        assert not user.find("Roll another", QPushButton, dialog).isEnabled()
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Space)
        user.press("Roll another", dialog)
        until("Bots will play it")
        assert dialog.findChild(BoardCanvas).board.layout != first
        user.press("Tune and open", dialog)
        until("misses the target of 55%")
        user.press("Open it anyway", dialog)

    generating(steps)
    assert "misses the target" in user.window.mission.notes[0].text


def test_dead_workers_are_reported_and_cancelling_opens_nothing(user, generating, monkeypatch):
    monkeypatch.setitem(generation.USUAL_GAMES, "small", 600)
    monkeypatch.setattr(Crew, "workers", Doomed(range(45_000_000, 45_000_600)))

    def steps(dialog, until):
        until("Bots will play it")
        user.press("Tune and open", dialog)
        until("The workers keep dying")
        user.press("Cancel", dialog)

    generating(steps)
    assert user.window.view is View.HOME


def test_a_user_who_owns_too_little_is_told_so(user, generating, ruleset):
    write_pack(packs_folder(), [{"id": "core-box", "doors": 0}], owners_pack(ruleset.id), ruleset=ruleset.id)

    def steps(dialog, until):
        until("A lock takes a door, and you own none.")
        assert not user.find("Tune and open", QPushButton, dialog).isEnabled()
        dialog.reject()

    generating(steps)
