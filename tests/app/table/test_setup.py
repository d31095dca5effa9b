import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from app.shell.settings import Settings
from campaign.store import Campaign
from core.board.squares import Square
from core.mission.model import Member
from tests.samples import COLD_STORAGE, PROJECT

CLOSING_BELL = COLD_STORAGE.with_name("closing-bell.mission.json")


@pytest.fixture
def host(user):
    """Someone who has opened Cold Storage and its set-up page."""
    user.window.open_file(COLD_STORAGE)
    user.keys("Shift+F5")
    return user


@pytest.fixture
def rivals(user):
    user.window.open_file(CLOSING_BELL)
    user.keys("Shift+F5")
    return user


@pytest.fixture
def crew(tmp_path, ruleset):
    team = Campaign.create(tmp_path / "night.campaign", ruleset, 900, "Night Shift").team()
    team.hire("len-ka", "Ada")
    team.hire("karo", "Bo")
    return team


def sitting(user):
    return user.window.table.host.sitting


def played(user):
    return sitting(user).game.scenario.mission


def members(user):
    return [member.name or member.card for member in played(user).teams[0].members]


def square_of(user, name):
    return next(str(piece.at) for piece in user.canvas.shown_scene.pieces if piece.name == name)


def play_again(user):
    if user.window.table.is_modified:
        user.will_press("Don’t save")
    user.keys("F5")


def edit(user, **changes):
    document = user.window.editor.document
    document.change("Edit", document.mission.but(**changes))


def bring(user, path):
    user.will_pick(path)
    user.select("Team", "From a campaign file…")
    user.return_to_window()


def test_enter_starts_the_mission_as_it_is_written(host, cold_storage):
    assert "Cold Storage" in host.sees
    assert cold_storage.briefing in host.sees
    host.keys("Return")
    assert played(host) == cold_storage
    assert (sitting(host).bots, sitting(host).typed) == ({}, False)


def test_every_choice_reaches_the_game_and_none_the_editor(host, cold_storage):
    host.press("Remove member 2")
    host.drag("B11", "C12")
    host.press("Harder")
    assert "2 more models (Black Site Agent)" in host.sees
    host.press("Beside the real box")
    host.press("House rules")
    host.press("Looting")
    host.fill("Seed", "12 345")
    host.keys("Return")
    assert members(host) == ["len-ka", "u-bolt", "morgan"]
    assert played(host).options == {"looting": True, "extra-opfor": 2}
    assert played(host).board.markers_of("start")[0].at == Square.named("C12")
    assert (sitting(host).game.seed, sitting(host).typed) == (12345, True)
    assert host.window.editor.document.mission == cold_storage
    assert not host.window.editor.document.history.count()


def test_start_squares_are_chosen_by_clicks_drags_or_keys(host):
    host.click("B11")
    host.hover("C12")
    assert "Len.Ka will change places with Morgan." in host.sees
    host.click("C12")
    assert (square_of(host, "Len.Ka"), square_of(host, "Morgan")) == ("C12", "B11")
    host.drag("B12", "C11")
    assert (square_of(host, "Bombshell"), square_of(host, "U-Bolt")) == ("C11", "B12")
    host.keys("Right")
    host.keys("Up")
    assert "Len.Ka C11 · Bombshell C12" in " ".join(host.sees.split())


def test_a_square_that_is_no_start_says_so_and_escape_puts_a_character_down(host):
    host.drag("B11", "E12")
    assert "E12 is not a start square for Borg Squad." in host.sees
    host.hold("B11")
    host.hover("C12")
    host.keys("Esc")
    host.let_go("C12")
    assert square_of(host, "Len.Ka") == "B11"


def test_tab_goes_from_left_to_right_and_enter_presses_the_button_that_it_reaches(rivals):
    rivals.find("Start squares").setFocus()
    stops = []
    while "Hard" not in stops:
        rivals.keys("Tab")
        focused = rivals.window.focusWidget()
        stops.append(focused.accessibleName() or focused.text())
    assert (stops[:3], stops[-3:]) == (["Person", "Bot", "Team"], ["Add member", "Standard", "Hard"])
    rivals.keys("Return")
    assert "1 more defending program" in rivals.sees
    assert rivals.window.table.game is None


def test_an_illegal_team_is_explained_and_cannot_start(rivals):
    rivals.press("Remove member 1", rivals.find("Seat 1"))
    assert "Borg Squad: A team needs a Hacker." in rivals.sees
    start = rivals.find("Start the game", QAbstractButton)
    assert not start.isEnabled()
    assert "A team needs a Hacker." in start.toolTip()
    rivals.keys("Return")
    assert rivals.window.table.game is None
    rivals.keys("Ctrl+Z")
    assert start.isEnabled()


def test_a_team_that_cannot_meet_an_objective_is_warned_but_may_play(host):
    host.press("Remove member 1")
    assert "but the team has no Hacker" in host.sees
    host.keys("Return")
    assert members(host) == ["bombshell", "u-bolt", "morgan"]


def test_a_member_is_hired_with_enter_without_starting_the_game(host):
    def hire(picker):
        host.fill("Search the cards", "karo")
        QTest.keyClick(picker.focusWidget(), Qt.Key.Key_Return)

    host.will(hire)
    host.press("Add member")
    host.until_answered()
    assert host.window.table.game is None
    assert host.find("Team").currentText() == "Built on the spot"
    host.press("Start the game")
    assert members(host)[-1] == "karo"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "bots", "words"),
    [
        ("Person", "Person", [], "Rivals at one screen"),
        ("Bot", "Person", ["borg"], "You against the bot"),
        ("Bot", "Bot", ["borg", "black-site"], "you watch"),
    ],
)
def test_each_seat_takes_a_person_or_a_bot(rivals, first, second, bots, words):
    rivals.press(first, rivals.find("Seat 1"))
    rivals.press(second, rivals.find("Seat 2"))
    assert words in rivals.sees
    rivals.keys("Return")
    assert list(sitting(rivals).bots) == bots


def test_a_seed_that_is_nonsense_stops_the_start_until_it_is_put_right(host):
    host.fill("Seed", "12x")
    assert "A seed is a whole number" in host.sees
    host.keys("Return")
    assert host.window.table.game is None
    host.press("Reset")
    assert host.find("Seed").text() == ""
    assert host.find("Start the game", QAbstractButton).isEnabled()


def test_a_campaigns_team_is_brought_as_it_stands_at_each_game(host, crew, tmp_path):
    bring(host, tmp_path / "night.campaign")
    host.press("Bo")
    assert not host.find("Ada", QAbstractButton).isEnabled()
    host.keys("Return")
    assert (played(host).teams[0].name, members(host)) == ("Night Shift", ["Ada"])
    crew.hire("morgan", "Cy")
    play_again(host)
    assert members(host) == ["Ada", "Cy"]
    (tmp_path / "night.campaign").unlink()
    play_again(host)
    assert members(host) == ["len-ka", "bombshell", "u-bolt", "morgan"]
    assert "in place of Night Shift" in host.status


def test_a_file_that_is_no_campaign_is_explained_and_changes_nothing(host):
    host.will_pick(COLD_STORAGE)
    host.will_press("OK")
    host.select("Team", "From a campaign file…")
    assert "is not a Breachplan campaign" in host.read[-1]
    assert host.find("Team").currentText() == "The mission’s"


def test_f5_plays_the_last_set_up_with_a_new_seed_unless_one_was_fixed(host):
    host.press("Hard")
    host.keys("Return")
    seeds = set()
    for _ in range(3):
        play_again(host)
        seeds.add(sitting(host).game.seed)
    assert len(seeds) > 1
    assert played(host).options == {"extra-opfor": 1}
    assert "Set up as last time: the Hard level." in host.status
    host.keys("Shift+F5")
    host.fill("Seed", "4,711")
    play_again(host)
    assert sitting(host).game.seed == 4711


def test_f5_gives_way_to_the_designers_edits(host, cold_storage):
    host.press("Remove member 4")
    host.keys("Return")
    edit(host, teams=(cold_storage.teams[0].but(size=2),), turn_limit=5)
    play_again(host)
    assert (len(members(host)), played(host).turn_limit) == (4, 5)
    assert "The mission allows 2 members, not 3." in host.status
    edit(host, teams=(cold_storage.teams[0].but(members=(Member(card="karo"),)),))
    play_again(host)
    assert members(host) == ["karo"]


def test_cancel_forgets_the_choices_and_a_visit_to_the_editor_keeps_them(host):
    host.press("Easy")
    host.keys("Esc")
    assert "No game is on the table" in host.sees
    host.keys("Shift+F5")
    assert host.find("Standard", QAbstractButton).isChecked()
    host.press("Brutal")
    host.keys("Ctrl+2")
    edit(host, briefing="<b>Rewritten</b>")
    host.keys("Ctrl+3")
    assert "No game is on the table" in host.sees
    host.keys("Shift+F5")
    assert "<b>Rewritten</b>" in host.sees
    assert host.find("Brutal", QAbstractButton).isChecked()


def test_a_damaged_set_up_costs_nothing_else(host, cold_storage):
    host.press("Hard")
    host.keys("Return")
    (name,) = Settings.of_the_user().now.plans
    host.window.settings.change(theme="light", plans={name: {"squads": 3}})
    play_again(host)
    assert played(host) == cold_storage
    assert Settings.of_the_user().now.theme == "light"


@pytest.mark.slow
def test_the_page_does_not_load_the_database_layer():
    code = "import sys, app.table.setup.page; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0


def test_any_of_a_campaigns_teams_can_be_brought(host, crew, tmp_path):
    Campaign.open(tmp_path / "night.campaign").add_team("Rivals", 300).hire("karo")
    bring(host, tmp_path / "night.campaign")
    host.select("The campaign’s team", "Rivals")
    host.keys("Return")
    assert (played(host).teams[0].name, members(host)) == ("Rivals", ["Karo"])
