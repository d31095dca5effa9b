"""Designing a campaign by mouse and keys."""

import json

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from campaign.design.file import read_design, write_design
from campaign.design.model import Requirement, Reward
from core.files.errors import UnreadableError
from core.mission.file import write_mission
from tests.campaign.heist import heist, shipped
from tests.ui import LEFT, User, discard, settle


@pytest.fixture
def studio(user, tmp_path):
    write_design(heist(), tmp_path / "heist.design.json")
    user.window.open_file(tmp_path / "heist.design.json")
    settle()
    return user.window.campaign.studio


def drag(canvas, start, end):
    QTest.mousePress(canvas.viewport(), LEFT, pos=start)
    for point in map(QPointF, (start + QPoint(14, 14), end)):
        move = QMouseEvent(QEvent.MouseMove, point, point, Qt.NoButton, LEFT, Qt.NoModifier)
        QApplication.sendEvent(canvas.viewport(), move)
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=end)
    settle()


def click(studio, part):
    QTest.mouseClick(studio.canvas.viewport(), LEFT, pos=studio.canvas.point_of(part))
    settle()


def problems(studio):
    flaws = studio._flaws.check_now()
    settle()
    return [(flaw.code, flaw.about) for flaw in flaws]


def test_a_branching_campaign_is_drawn_saved_and_started(user, tmp_path):
    user.press("Campaign")
    user.press("Design a campaign")
    studio = user.window.campaign.studio
    canvas = studio.canvas
    user.fill("Title", "Two ways")
    user.fill("Starting budget", 420)
    for title in ("Cold Storage", "Second Opinion"):
        user.will_choose(title)
        user.choose("Design > Add a mission")
    assert problems(studio) == [("unreachable", "second-opinion"), ("dead-end", "cold-storage")]

    drag(canvas, canvas.port_of("cold-storage", "loss"), canvas.point_of("second-opinion"))
    user.fill("Story", "You need a doctor.")
    problems(studio)
    user.will_choose("A new ending")
    drag(canvas, canvas.port_of("cold-storage", "win"), QPoint(canvas.width() - 5, 5))
    user.fill("Title", "Clean away")
    assert problems(studio) == [("dead-end", "second-opinion")]
    click(studio, "second-opinion")
    user.will_choose("To Clean away")
    user.press("Add a link")
    assert problems(studio) == []
    assert "Every mission can be reached, and every path ends" in user.sees

    user.will_pick(tmp_path / "two")
    user.keys("Ctrl+S")
    design = read_design(tmp_path / "two.design.json")
    assert [(link.after, link.when.results, link.unlocks, link.story) for link in design.links] == [
        ("cold-storage", ("loss",), "second-opinion", "You need a doctor."),
        ("cold-storage", ("win",), "ending", ""),
        ("second-opinion", ("win",), "ending", ""),
    ]
    user.will_press("Create")
    user.will_pick(tmp_path / "ours")
    user.press("Start a campaign")
    assert (user.window.campaign.caption, user.find("Funds").text()) == ("Two ways", "420")


def test_a_link_can_ask_for_an_objective(user, studio):
    click(studio, 0)
    user.will_choose("“Secure the objective at AC10 (Vault)” missed")
    user.press("Add a condition")
    user.press("Loss")
    user.press("Draw")
    assert studio.draft.design.links[0].when == Requirement(missed=(shipped("cold-storage").objectives[1].id,))
    user.press("Remove “Secure the objective at AC10 (Vault)” missed")
    user.press("Win")
    user.press("Draw")
    user.press("Loss")
    assert studio.draft.design.links[0].when == Requirement(results=("loss",))


def test_a_reward_is_given_money_and_equipment(user, studio):
    def pick(picker):
        QTest.keyClicks(picker.focusWidget(), "bayonet")
        QTest.keyClick(picker.focusWidget(), Qt.Key_Return)

    click(studio, "clinic")
    user.press("Add a reward")
    user.fill("Reward money", 75)
    user.will(pick)
    user.press("Add equipment")
    user.until_answered()
    (reward,) = studio.draft.design.chapter("clinic").rewards
    assert reward.but(id=None) == Reward(money=75, items=("bayonet",))
    user.press("Remove Reward 1")
    assert studio.draft.design == heist()


def test_every_step_can_be_undone_and_typing_is_one(user, studio):
    click(studio, "clinic")
    user.fill("Story", "A long night.")
    before = studio.canvas.places
    drag(studio.canvas, at := studio.canvas.point_of("clinic"), at + QPoint(0, 90))
    assert [name for name, place in studio.canvas.places.items() if place != before[name]] == ["clinic"]
    user.keys("Del")
    assert [link.unlocks for link in studio.draft.design.links] == ["finale", "free"]
    for _ in range(3):
        assert user.window.isWindowModified()
        user.choose(f"Edit > Undo {studio.draft.history.undoText()}")
    assert (studio.draft.design, user.window.isWindowModified()) == (heist(), False)
    assert user.find("Story").toPlainText() == ""


def test_a_problem_leads_to_its_cause_and_an_error_bars_the_start(user, studio):
    studio.draft.select("clinic")
    studio.draft.edit("Break it", mission=shipped("second-opinion").but(objectives=[]))
    studio.draft.select(None)
    assert problems(studio) == [("bad-mission", "clinic")]
    assert "Second Opinion” cannot be played" in user.menu_item("Design > Start a campaign").reason
    listing = user.find("Problems", QListWidget)
    QTest.mouseClick(listing.viewport(), LEFT, pos=listing.visualItemRect(listing.item(0)).center())
    assert studio.draft.selected == "clinic"


def test_a_mission_is_edited_in_a_file_and_the_design_follows_it_when_the_folder_moves(user, studio, tmp_path):
    click(studio, "clinic")
    user.will_pick(tmp_path / "clinic")
    user.press("Edit the mission")
    assert user.window.view is View.EDITOR
    user.fill("Title", "Third Opinion")
    user.keys("Ctrl+S")
    user.press("Campaign")
    assert user.status == "Took up the changes to Third Opinion."
    user.keys("Ctrl+S")
    saved = (tmp_path / "heist.design.json").read_text(encoding="utf-8")
    assert (json.loads(saved)["chapters"][1]["source"], str(tmp_path) in saved) == ("clinic.mission.json", False)

    (moved := tmp_path / "moved").mkdir()
    (moved / "heist.design.json").write_text(saved, encoding="utf-8")
    write_mission(shipped("second-opinion").but(title="Fourth Opinion"), moved / "clinic.mission.json")
    user.window.open_file(moved / "heist.design.json")
    assert studio.draft.design.chapter("clinic").title == "Fourth Opinion"


def test_the_house_rules_go_into_the_design(user, studio):
    def set_pay(dialog):
        user.find("For a win", within=dialog).setValue(7)
        user.press("Keep", dialog)

    user.will(set_pay)
    user.press("House rules…")
    assert studio.draft.design.house_rules == {"pay-for-a-win": 7}


def test_a_file_that_has_changed_on_disk_is_not_replaced_unasked(user, studio, tmp_path):
    user.fill("Title", "Mine")
    theirs = write_design(heist().but(title="Theirs"), tmp_path / "heist.design.json")
    user.will_press("Cancel")
    user.keys("Ctrl+S")
    assert ((tmp_path / "heist.design.json").read_bytes(), studio.is_modified) == (theirs, True)


def test_a_bad_file_leaves_the_design_that_was_open(user, studio, tmp_path):
    (tmp_path / "bad.design.json").write_text(
        '{"format": "breachplan-campaign-design", "version": 1, "links": 3}', encoding="utf-8"
    )
    with pytest.raises(UnreadableError, match="links: should be a list"):
        user.window.open_file(tmp_path / "bad.design.json")
    assert studio.draft.design == heist()


def test_unsaved_work_comes_back_after_a_crash(user, studio, tmp_path):
    user.fill("Title", "Nearly lost")
    assert "campaign design is safe" in user.window.rescue.copy_everything()
    studio.spare._copy.leave()
    user.leave()
    again = User(Window(Settings.of_the_user()))
    again.will_press("Restore")
    again.window.recover()
    again.leave()
    restored = again.window.campaign.studio
    assert (restored.caption, restored.is_modified) == ("Nearly lost", True)
    assert restored.save()
    assert read_design(tmp_path / "heist.design.json") == heist().but(title="Nearly lost")
    assert not list(again.window.settings.recovery_folder.glob("*/*.json"))
    discard(again.window)


def test_a_mission_from_the_editor_keeps_its_unsaved_changes(user, studio, tmp_path):
    write_mission(shipped("cold-storage"), tmp_path / "mine.mission.json")
    user.window.open_file(tmp_path / "mine.mission.json")
    user.fill("Title", "Not saved yet")
    user.press("Campaign")
    before = studio.canvas.places
    user.will_choose("Not saved yet, from the Editor")
    user.choose("Design > Add a mission")
    user.press("Editor")
    user.press("Campaign")
    assert studio.draft.design.chapters[-1].title == "Not saved yet"
    assert before.items() <= studio.canvas.places.items()
