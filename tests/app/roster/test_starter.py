"""Reaching the starter campaign through the window."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QFileDialog, QSpinBox

from app.roster.dialogs import ask_new_file
from app.roster.graph.journey import LEAST_ZOOM
from app.roster.results.form import enter_result
from campaign.design.file import read_design
from campaign.format import STARTER
from tests.campaign.heist import send

TEAM = ["Len.Ka", "Bombshell", "U-Bolt", "Morgan"]


@pytest.fixture(autouse=True)
def prices():
    """The shipped ones, which its budget was set by."""


def start(user, tmp_path, button, answer):
    user.press("Campaign")
    user.will(answer)
    user.will_pick(tmp_path / "ours")
    user.press(button)
    return user.window.campaign.desk


@pytest.fixture
def desk(user, tmp_path):
    return start(user, tmp_path, "Play the starter campaign", lambda form: user.press("Create", form))


def test_it_starts_with_a_team_that_can_go_straight_to_the_table(user, desk):
    assert ([member.name for member in desk.roster.members], desk.roster.balance) == (TEAM, 10)
    assert "Everyone in Lowtide" in user.sees
    user.press("Play at the Table")
    assert user.window.table.isVisible()
    assert user.window.table.game.scenario.setup.mission.title == "Small Print"


def test_its_map_is_readable_where_the_group_is_and_can_be_seen_whole(user, desk):
    graph = user.window.campaign.binder.missions.graph

    def in_view():
        return [stop for stop in graph.chart.nodes if graph.viewport().rect().contains(graph.point_of(stop))]

    near = in_view()
    assert graph.zoom == LEAST_ZOOM
    assert graph.selected in near
    user.press("Whole story")
    assert in_view() == list(graph.chart.nodes) != near
    user.press("Whole story")
    assert (graph.zoom, in_view()) == (LEAST_ZOOM, near)
    graph.select(last := list(graph.chart.nodes)[-1])
    assert last in in_view()


def test_a_new_campaign_may_take_it_as_its_story_and_hire_for_itself(user, tmp_path):
    def answer(form):
        user.select("Story", "Keepalive: 6 missions", form)
        user.find("Budget", QSpinBox, form).setValue(400)
        assert "over the budget" in user.find("Create", QAbstractButton, form).toolTip()
        user.press("Hire the ready-made team", form)
        user.press("Create", form)

    desk = start(user, tmp_path, "New campaign", answer)
    assert (desk.charter.title, desk.roster.members, desk.roster.balance) == ("Keepalive", (), 400)
    assert desk.history.progress.open == {"small-print"}


def test_a_flag_is_ticked_with_the_objective_that_sets_it(user, desk):
    def answer(form):
        for ticked in (True, False, True):
            user.press("Optional: Photograph the signed order in the Corner office.", form)
            assert user.find("Proof", QCheckBox, form).isChecked() == ticked
        user.press("Win", form)
        user.press("Record the result", form)

    user.will(answer)
    enter_result(desk, send(desk.campaign, "small-print"))
    assert desk.history.progress.flags == {"proof"}


def test_the_designer_gets_a_copy_that_is_saved_elsewhere(user, tmp_path):
    user.press("Campaign")
    user.choose("Campaign > Edit a copy of the starter campaign")
    assert user.window.campaign.studio.draft.path is None
    user.will_pick(tmp_path / "mine.design.json")
    user.keys("Ctrl+S")
    assert read_design(tmp_path / "mine.design.json") == read_design(STARTER)


def test_a_new_campaign_is_offered_a_name_that_is_free(window, tmp_path, monkeypatch):
    (tmp_path / "keepalive.campaign").touch()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, title, suggestion, *rest, **options: (suggestion, ""))
    assert ask_new_file(window, tmp_path / "keepalive.campaign") == tmp_path / "keepalive-2.campaign"
