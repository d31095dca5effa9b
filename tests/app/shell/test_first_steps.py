import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from app.shell.settings import Settings
from app.shell.tour.veil import Tour
from app.shell.views import View
from app.table.asking.prompt_bar import PromptBar
from campaign.design.file import read_design
from campaign.format import STARTER
from core.mission.file import read_mission, tutorial
from tests.app.table.learner import Learner
from tests.ui import LEFT, settle, words_in


@pytest.fixture
def learner(user, monkeypatch):
    monkeypatch.setattr("core.play.sitting.any_seed", lambda: 1)
    user.press("Learn to play")
    learner = Learner(user)
    learner.wait()
    return learner


def tour_of(user):
    settle()
    return next((tour for tour in user.window.findChildren(Tour) if tour.isVisible()), None)


@pytest.mark.slow
def test_following_the_tips_wins_the_tutorial_and_leads_on_to_the_campaign(user, learner, tmp_path):
    taught = {}
    while learner.table.game.pending:
        taught[learner.lesson.number] = words_in(learner.table.lessons)
        learner.follow_the_tip()
        assert user.window.height() == 768
    assert list(taught) == [*range(1, 8)]
    assert all(f"{number} of 7" in words for number, words in taught.items())
    assert "Dodges" in learner.log
    assert "takes control of Terminal 1" in learner.log
    assert "Victory" in user.sees
    user.will_press("Create")
    user.will_pick(tmp_path / "ours")
    user.press("Play the starter campaign")
    title = read_design(STARTER).title
    assert (user.window.view, user.window.campaign.desk.campaign.charter().title) == (View.CAMPAIGN, title)
    user.press("Home")
    assert f"{title}: " in user.sees


def test_undo_and_a_saved_game_keep_the_learners_place(user, learner, tmp_path):
    while learner.lesson.number == 1:
        learner.follow_the_tip()
    at_the_door = words_in(learner.table.lessons)
    user.will_pick(tmp_path / "lesson")
    user.keys("Ctrl+S")
    user.keys("Ctrl+Z")
    assert "Move both into the corridor." in user.sees
    user.window.offer_file(tmp_path / "lesson.game.json")
    settle()
    assert words_in(learner.table.lessons) == at_the_door
    assert "Take both into the test chamber." in at_the_door


@pytest.mark.slow
@pytest.mark.parametrize(("choice", "lesson"), [("Carry on", 2), ("Start again", 1)])
def test_a_tutorial_that_was_left_halfway_is_offered_again(user, learner, choice, lesson):
    while learner.lesson.number == 1:
        learner.follow_the_tip()
    user.press("Home")
    user.will_press(choice)
    user.press("Learn to play")
    assert (user.window.view, learner.lesson.number) == (View.TABLE, lesson)


def test_the_starter_campaign_is_offered_again_once_it_is_under_way(user, tmp_path):
    user.will_press("Create")
    user.will_pick(tmp_path / "ours")
    user.press("Play the campaign")
    user.press("Home")
    user.will_press("Carry on")
    user.press("Play the campaign")
    assert "under way in ours.campaign" in user.read[-1]
    assert (user.window.view, user.window.campaign.desk.campaign.path.name) == (View.CAMPAIGN, "ours.campaign")


def test_a_refusal_leaves_the_status_bar_with_the_next_answer(user, learner):
    user.click("I7")
    assert "Click a character first" in user.status
    learner.follow_the_tip()
    assert not user.status


def test_the_objectives_come_back_with_a_mission_that_does_not_teach(user, learner, ruleset, cold_storage):
    assert "List of objectives" not in [
        w.accessibleName() for w in learner.table.findChildren(QWidget) if w.isVisible()
    ]
    learner.table.start(cold_storage, ruleset)
    settle()
    assert "Secure the objective" in user.sees
    assert not learner.table.lessons.isVisible()
    assert user.find("Log").height() >= 170
    assert learner.table.panels[1].widget().height() > 260, "four dashboards no longer fit"


def test_a_close_up_follows_whoever_acts_until_the_board_is_fitted_again(user, learner):
    board = learner.table.board
    whole = board.zoom
    user.keys("F")
    assert board.zoom >= 1.5 * whole
    board.pan_by(QPointF(-2000, 0))
    user.press("Len.Ka", learner.table.findChild(PromptBar))
    learner.wait()
    assert user.point("E7")
    user.keys("F")
    assert board.viewpoint is None


def test_the_tour_is_given_once_as_the_editor_is_first_seen_and_again_from_help(user):
    user.window.first_steps.await_the_editor()
    assert not tour_of(user)
    user.press("Cold Storage")
    assert "1 of 6" in words_in(tour_of(user))
    mission = user.window.mission
    for key in ("Return", "Return", "Shift+Tab", "Return", "Ctrl+A", "Del"):
        user.keys(key)
    assert "2 of 6" in words_in(tour_of(user))
    assert user.window.mission is mission
    user.keys("Esc")
    assert not tour_of(user)
    assert user.window.editor.isAncestorOf(QApplication.focusWidget())
    assert Settings.of_the_user().now.toured
    user.press("Home")
    user.press("Editor")
    assert not tour_of(user)
    user.choose("Help > Tour the editor")
    assert tour_of(user)
    user.window.show_view(View.HOME)
    assert not tour_of(user)


def test_each_step_of_the_tour_lights_a_part_of_the_window_and_follows_it(user):
    def lights(tour, widget):
        return tour.lit.contains(widget.mapTo(user.window, widget.rect().center()))

    user.choose("Help > Tour the editor")
    tour, lit = tour_of(user), []
    for step in range(6):
        assert not tour.lit.isEmpty()
        assert tour.lit not in lit
        assert tour.rect().contains(tour.card.geometry())
        assert step == 0 or not tour.card.geometry().intersects(tour.lit)
        lit.append(tour.lit)
        if step < 5:
            user.press("Next", tour)
    play = user.find("Play", QAbstractButton)
    assert lights(tour, play)
    user.window.resize(1700, 900)
    settle()
    assert lights(tour, play)
    assert tour.size() == user.window.size()
    QTest.mouseClick(tour, LEFT, pos=QPoint(5, 5))
    assert tour_of(user)
    user.press("Done", tour)
    assert not tour_of(user)


def test_the_tutorial_after_a_long_list_of_objectives_leaves_the_window_its_size(user, ruleset):
    window = user.window
    window.resize(1366, 768)
    window.show_view(View.TABLE)
    for mission in (read_design(STARTER).chapter("service-wash").mission, read_mission(tutorial())):
        window.table.start(mission, ruleset, seed=2)
        Learner(user).wait()
        settle()
    assert window.height() == 768
