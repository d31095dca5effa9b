"""Playing what follows a game, in the example ruleset."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSpinBox

from app.printing.jobs import Matter, for_a_team
from app.printing.paper import Order
from app.shell.views import View
from campaign.interludes.bookmarks import find_place
from campaign.store import Campaign
from core.files.home import home_folder
from core.mission.file import read_mission
from core.play.campaigning import Gauge
from editor.widgets.dice import DiceView
from tests.app.printing.reading import print_and_read, text_of
from tests.campaign.heist import play
from tests.ui import settle, words_in

REMINDER = "The Gang has yet to play the Teatime after The Yard."


@pytest.fixture
def campaign(tmp_path, snowballs):
    campaign = Campaign.create(tmp_path / "gang.campaign", snowballs, 30, "The Gang")
    campaign.team().hire("big-kid", "Ada")
    campaign.team().hire("little-kid", "Bo")
    campaign.add_side_job(read_mission(snowballs.pack_folder / "the-yard.mission.json"))
    return campaign


@pytest.fixture
def desk(campaign, open_at):
    """The gang has won, though Bo went home, and has 22 pence."""
    play(campaign, campaign.games.history().side_jobs[0].id, "win", little_kid={"home": 1})
    return open_at("Missions")


def at_teatime(user, answer):
    user.will(answer)
    user.press("Play the Teatime")
    user.until_answered()


def keys(dialog, *presses):
    for each in presses:
        settle()
        assert QTest.qWaitForWindowActive(dialog)
        QTest.keySequence(dialog.focusWidget(), QKeySequence(each))
    if dialog.isVisible():
        dialog.repaint()


def test_the_banner_leads_to_it_and_what_is_kept_shows_on_every_page(user, desk):
    def answer(dialog):
        assert dialog.windowTitle() == "Teatime"
        user.press("Roll our own dice", dialog)
        settle()
        assert "Bo: a cold" in words_in(dialog)
        assert not user.find("Keep it", QAbstractButton, dialog).isEnabled()
        user.press("1", dialog)
        settle()
        assert user.find("Dice", DiceView, dialog).throws[0].dice[0].face == 1
        user.press("Buy a sledge", dialog)
        settle()
        assert {"17 pence", "−5", "Sledges 0 → 1", "A cold"} <= set(words_in(dialog).splitlines())
        assert desk.roster.balance == 22
        user.press("Keep it", dialog)

    assert REMINDER in user.sees
    at_teatime(user, answer)
    assert REMINDER not in user.sees
    assert not user.find("Take Bo", QAbstractButton).isChecked()
    user.open_tab("Team")
    assert words_in(user.find("Stores")) == "Sledges\n1"
    user.open_tab("History")
    assert "Bo catches a cold." in user.sees
    user.will_press("Undo")
    user.keys("Ctrl+Z")
    assert (desk.roster.balance, REMINDER in user.sees, "Bo catches a cold." in user.sees) == (22, True, False)


def test_it_is_played_and_taken_back_by_the_keyboard_alone(user, desk):
    def answer(dialog):
        keys(dialog, "Down", "Return", "9", "Return")
        assert "The die shows from 1 to 6." in words_in(dialog)
        keys(dialog, "1", "Return", "2", "Backspace", "Backspace")
        assert "Bo catches a cold." not in words_in(dialog)
        keys(dialog, "4", "Return", "1", "Return")

    at_teatime(user, answer)
    assert (desk.roster.balance, desk.roster.member("little-kid").condition, desk.roster.pending) == (22, {}, ())


def test_the_enter_that_gives_the_last_die_does_not_keep_it(user, desk):
    def answer(dialog):
        keys(dialog, "2", "3", "Return")
        assert "That is all" in words_in(dialog)
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    desk.do(lambda: desk.team.adjust(-22, "Sweets"))
    at_teatime(user, answer)
    assert desk.roster.pending


def test_one_left_for_later_carries_on_unless_the_team_has_changed(user, desk):
    at_teatime(user, lambda dialog: keys(dialog, "2", "1", "Return", "Esc"))
    at_teatime(user, lambda dialog: user.press("Later", dialog))
    assert "Bo catches a cold." in user.read[-1]
    desk.do(lambda: desk.team.hire("little-kid"))
    at_teatime(user, lambda dialog: user.press("Skip it", dialog))
    assert "Who rolls?" in user.read[-1]
    assert desk.entries[-1].text == "Skipped the Teatime after The Yard"


def test_one_left_for_later_outlives_the_window_but_not_damage(user, desk, campaign):
    at_teatime(user, lambda dialog: keys(dialog, "2", "1", "Return", "Esc"))
    terms = Campaign.open(campaign.path).interludes.begin(desk.roster.id).terms
    assert "Bo catches a cold." in [each.sentence for each in find_place(terms).happenings]
    (bookmark,) = (home_folder() / "interludes").iterdir()
    bookmark.write_bytes(bookmark.read_bytes().replace(b'"1"', b'"99"'))
    assert find_place(terms) is None


def test_a_team_is_told_before_it_goes_out_again(user, desk):
    user.will_press("Cancel")
    user.press("Enter a result")
    assert REMINDER in user.read[-1]
    user.will_press("Go without it")
    user.press("Play at the Table")
    assert user.window.view is View.TABLE


def test_a_game_with_no_clinic_and_no_co_op_shows_neither(user, desk):
    user.open_tab("Team")
    labels = {button.text() for button in user.window.findChildren(QAbstractButton) if button.isVisible()}
    assert ("Hire" in labels, {"…", "Lie low…"} & labels, "co-op" in user.sees) == (True, set(), False)
    user.open_tab("House rules")
    assert "Played as" not in user.sees


def test_the_result_form_asks_for_points_and_tallies(user, open_at, snowballs, monkeypatch):
    def answer(form):
        user.press("Win", form)
        points = user.find("Points", QSpinBox, form)
        points.setValue(4)
        (snowman,) = (box for box in form.findChildren(QAbstractButton) if "snowman" in box.accessibleName())
        snowman.click()
        assert points.value() == 5
        user.find("Mittens found", QSpinBox, form).setValue(3)
        user.find("Weather", QComboBox, form).setCurrentText("Thaw")
        user.press("Record the result", form)

    tallies = Gauge("mittens", "Mittens found", 0, 9), Gauge("weather", "Weather", 0, 1, ("Frost", "Thaw"))
    monkeypatch.setattr(snowballs.campaign_steps, "tallies", lambda steps, team: tallies)
    desk = open_at("Missions")
    user.will(answer)
    user.press("Enter a result")
    told = desk.history.games[0].seats[0].debrief
    assert (told.score, told.tallies) == (5, {"mittens": 3, "weather": 1})
    assert REMINDER in user.sees


def test_stores_are_printed_and_go_to_a_practice_game_too(user, desk, snowballs, tmp_path):
    desk.campaign.interludes.keep(desk.campaign.interludes.begin(1, typed=True).after("6").after("yes"))
    play(desk.campaign, desk.history.side_jobs[0].id, "draw")
    desk.catch_up()
    job = for_a_team(desk.roster, desk.history)[Matter.ROSTER]
    sheet = text_of(print_and_read(job, Order(), tmp_path / "roster.pdf"))
    assert ("Sledges: 1" in sheet, REMINDER in sheet) == (True, True)
    user.window.open_file(snowballs.pack_folder / "the-yard.mission.json")
    user.keys("Shift+F5")
    user.select("Team", "Campaign: gang", user.find("Seat 2"))
    settle()
    assert ("Sledges: 1" in user.sees, REMINDER in user.sees) == (True, True)
    user.press("Start the game")
    assert [team.stores for team in user.window.table.game.scenario.mission.teams] == [{}, {"sledges": 1}]
