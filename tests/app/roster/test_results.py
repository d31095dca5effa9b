"""The form for a game played on a real table, and for correcting one."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QTabBar

from app.roster.results.form import correct_result, enter_result
from app.roster.results.report import SettlementReport
from campaign.design.model import Link, Requirement
from campaign.design.outcomes import flags_that_matter
from campaign.store import Campaign
from core.script.rule import Effect
from tests.app.roster.games import play_by_bot, send_rivals
from tests.campaign.heist import correct, heist, play, send
from tests.ui import settle, words_in


@pytest.fixture
def desk(open_at):
    return open_at("History")


def answer(user, *labels):
    """Presses each in turn. Returns a list that will hold what the form said before the last."""
    seen = []

    def press(form):
        for label in labels:
            settle()
            seen[:] = [words_in(form)]
            user.press(label, form)

    user.will(press)
    return seen


def test_a_win_takes_two_clicks_and_pays_what_was_previewed(user, desk, campaign):
    seen = answer(user, "Win", "Record the result")
    settlement = enter_result(desk, send(campaign, "vault"))
    assert settlement.game.seats[0].debrief.met == tuple(goal.id for goal in heist().chapters[0].mission.objectives)
    assert desk.roster.balance == 110 + 160
    for words in ("+160", "270 credits", "Baseball Bat goes to the armoury", "“Last Call” opens."):
        assert words in seen[0]


def test_nothing_is_recorded_before_a_result_is_chosen_or_after_cancel(user, desk, campaign):
    def look(form):
        record = user.find("Record the result", QAbstractButton, form)
        assert not record.isEnabled()
        assert "Say how the game went" in record.toolTip()
        user.press("Win", form)
        user.press("Cancel", form)

    user.will(look)
    assert enter_result(desk, send(campaign, "vault")) is None
    assert not campaign.games.history().games


def test_a_win_that_is_taken_back_leaves_only_the_users_own_ticks(user, desk, campaign):
    def fill(form):
        form.findChildren(QCheckBox)[1].click()
        for label in ("Win", "Loss", "Record the result"):
            user.press(label, form)

    user.will(fill)
    sortie = send(campaign, "vault")
    assert enter_result(desk, sortie).game.seats[0].debrief.met == (sortie.mission.objectives[1].id,)


def test_gauges_start_as_the_game_began_and_the_rest_is_kept(user, desk, campaign):
    play(campaign, "vault", "draw", morgan={"wounds": 1})

    def fill(form):
        assert user.find("Morgan: Wounds on that side", within=form).value() == 1
        user.press("Draw", form)
        user.select("Len.Ka: State", "Crippled", form)
        for _ in range(3):
            user.select("Add loot", "Baseball Bat", form)
        user.press("Remove Baseball Bat", form)
        user.find("Turns", within=form).setValue(9)
        user.find("Note", within=form).insertPlainText("<b>Zażółć & co")
        user.press("Record the result", form)

    user.will(fill)
    game = enter_result(desk, send(campaign, "vault")).game
    assert (game.debrief.turns, game.debrief.note) == (9, "<b>Zażółć & co")
    assert game.seats[0].debrief.loot == ("baseball-bat",) * 2
    assert [member.fitness.ailments for member in desk.roster.members] == [("Crippled",), ("1 wound",)]


def test_only_flags_that_can_be_set_and_are_looked_at_are_asked_about():
    vault = heist().chapters[0].mission
    sets = tuple(Effect(verb="set-flag", flag=flag) for flag in ("seen", "ignored"))
    mission = vault.but(objectives=(vault.objectives[0].but(reward=sets),))
    link = Link(after="finale", unlocks="free", when=Requirement(flags=("elsewhere",), without=("seen",)))
    assert flags_that_matter(mission, heist().but(links=(link,))) == ["seen"]


def test_two_teams_are_asked_who_won(user, desk, campaign):
    rivals = campaign.add_team("<b>R&D", 300)
    rivals.hire("bombshell")
    sortie = send_rivals(campaign, campaign.team(1), rivals)
    desk.catch_up()

    def fill(form):
        user.press("<b>R&D won", form)
        user.find("Squads", QTabBar, form).setCurrentIndex(1)
        user.select("Bombshell: State", "Crippled", form)
        user.press("Record the result", form)

    user.will(fill)
    assert [seat.debrief.result for seat in enter_result(desk, sortie).game.seats] == ["loss", "win"]
    assert rivals.roster().members[0].fitness.ailments == ("Crippled",)


def test_a_failure_to_save_keeps_what_was_typed(user, desk, campaign):
    errors = []

    def dismiss():
        errors.append(words_in(QApplication.activeModalWidget()))
        QApplication.activeModalWidget().reject()

    def fill(form):
        user.press("Win", form)
        user.find("Note", within=form).insertPlainText("A close one")
        aside = campaign.path.rename(campaign.path.with_name("aside"))
        QTimer.singleShot(0, dismiss)
        user.press("Record the result", form)
        aside.rename(campaign.path)
        user.press("Record the result", form)

    user.will(fill)
    assert enter_result(desk, send(campaign, "vault")).game.debrief.note == "A close one"
    assert "moved or deleted" in errors[0]


def test_a_correction_keeps_all_that_the_form_does_not_show(user, desk, campaign):
    game = play_by_bot(campaign, "vault").game

    def fill(form):
        assert not user.find("Save the correction", QAbstractButton, form).isEnabled()
        user.find("Note", within=form).insertPlainText("Watched by the cat")
        user.press("Save the correction", form)

    user.will(fill)
    corrected = correct_result(desk, game.id).game
    assert corrected.debrief == game.debrief.but(note="Watched by the cat")
    assert corrected.has_replay


def test_a_correction_previews_the_games_that_it_strands(user, desk, campaign):
    play(campaign, "vault", "win")
    play(campaign, "finale", "draw")
    seen = answer(user, "Loss", "Save the correction")
    correct_result(desk, 1)
    assert "Now off the path: “Last Call”." in seen[0]
    assert "You need a doctor." not in seen[0]
    assert [leg.off_the_path for leg in desk.history.journey] == [False, True]


def test_a_report_tells_the_story_and_the_ending(qtbot, campaign):
    def told(settlement):
        report = SettlementReport(settlement, campaign.charter())
        qtbot.addWidget(report)
        report.show()
        return words_in(report)

    assert "You need a doctor.\n“Cold Storage” is over.\n“Second Opinion” opens." in told(
        play(campaign, "vault", "loss")
    )
    assert "“Second Opinion” stays open" in told(play(campaign, "clinic", "loss"))
    assert "“Second Opinion” closes.\n“Last Call” opens." in told(correct(campaign, 1, "win"))
    assert "The campaign ends: Clean away\nNobody came looking." in told(play(campaign, "finale", "win"))
    assert "no longer ends with “Clean away”" in told(campaign.games.correct(3, None))


def test_a_flag_ticked_by_keyboard_opens_its_branch(user, tmp_path, ruleset):
    design = heist()
    vault = design.chapters[0]
    klaxon = {"when": "alarm-raised", "do": [{"verb": "set-flag", "flag": "alarm-raised"}]}
    link = Link(after="vault", unlocks="clinic", when=Requirement(flags=("alarm-raised",)))
    chapters = vault.but(mission=vault.mission.but(triggers=[klaxon])), *design.chapters[1:]
    design = design.but(chapters=chapters, links=(link,))
    campaign = Campaign.create(tmp_path / "flags.campaign", ruleset, 300, design=design)
    campaign.team().hire("morgan")
    user.window.open_file(campaign.path)

    def fill(form):
        QTest.keyClick(form.focusWidget(), Qt.Key_Space)
        QTest.keyClick(flag := user.find("Alarm raised", QCheckBox, form), Qt.Key_Space)
        QTest.keyClick(flag, Qt.Key_Return)

    user.will(fill)
    assert enter_result(user.window.campaign.desk, send(campaign, "vault")).after.progress.open == {"clinic"}
