"""Sending a squad to the Table, and the result's way back."""

import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QListWidget

from app.roster.listing import Listing
from app.shell.views import View
from app.table.moment import Phase
from campaign.backups import Reason
from campaign.design.file import write_design
from campaign.restoring import restore
from campaign.store import Campaign
from core.play.bots import bot_answer
from core.play.saves import write_snapshot
from core.play.snapshots import Snapshot
from tests.app.printing.test_dialogs import ready
from tests.campaign.heist import heist, play, shipped
from tests.ui import LEFT, settle, words_in


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr("core.play.sitting.any_seed", lambda: 1)


@pytest.fixture
def desk(open_at):
    return open_at("Missions")


def play_out(user, bot="random", until=lambda game: game.over):
    """The random bot always loses."""
    host = user.window.table.host
    while not until(host.sitting.game):
        if host.question:
            host.reply(bot_answer(host.sitting.game, bot))
        host.skip()
    settle()


def enter(user, result):
    def answer(form):
        user.press(result, form)
        user.press("Record the result", form)

    user.will(answer)
    user.press("Enter a result")


def results(campaign):
    return [(game.chapter, game.seats[0].debrief.result) for game in campaign.games.history().games if game.counts]


@pytest.mark.slow
def test_three_missions_with_a_loss_a_branch_a_purchase_and_a_restore(user, tmp_path):
    write_design(heist(), tmp_path / "heist.design.json")
    user.press("Campaign")
    user.will_pick(tmp_path / "heist.design.json")
    user.will_press("Create")
    user.will_pick(tmp_path / "ours")
    user.press("Start from a design")
    for name in ("Len.Ka", "Bombshell", "Morgan"):
        user.press(f"Hire {name}")
    desk = user.window.campaign.desk
    user.open_tab("House rules")
    user.fill("Games missed when knocked out", 0)
    user.keys("Return")

    user.open_tab("Missions")
    assert "Second Opinion" not in user.sees
    user.press("Play at the Table")
    play_out(user)
    user.press("Back to the campaign")
    assert "The Crew lost Cold Storage" in user.sees
    assert "You need a doctor." in user.sees
    user.press("Carry on")
    user.open_tab("Team")
    user.open_tab("Weapons")
    user.press("Buy Great Sword")
    before_the_second, spare = desk.roster.balance, desk.roster.armoury
    desk.campaign.backups.take(Reason.ASKED)

    user.open_tab("Missions")
    enter(user, "Win")
    assert desk.history.progress.open == {"finale"}

    def go_back(shelf):
        user.find("Backups", Listing, shelf).choose(lambda backup: backup.reason == Reason.ASKED)
        assert "It has 1 game" in words_in(shelf)
        user.press("Restore", shelf)

    user.will(go_back)
    user.choose("Campaign > Backups")
    assert (desk.roster.balance, desk.roster.armoury) == (before_the_second, spare)
    for _ in ("clinic", "finale"):
        enter(user, "Win")
        user.press("Carry on")
    assert "Clean away" in user.sees
    assert results(Campaign.open(tmp_path / "ours.campaign")) == [
        ("vault", "loss"),
        ("clinic", "win"),
        ("finale", "win"),
    ]


def test_those_who_are_not_ticked_stay_behind(user, desk):
    user.press("Take Morgan")
    user.press("Play at the Table")
    assert [member.card for member in user.window.table.game.scenario.mission.teams[0].members] == ["len-ka"]


def test_nobody_going_is_explained(user, desk):
    user.press("Take Morgan")
    user.press("Take Len.Ka")
    assert "Everyone is staying behind." in user.sees
    assert not user.find("Play at the Table", QAbstractButton).isEnabled()


@pytest.mark.slow
def test_a_result_comes_back_once_however_often_its_ending_is_seen(user, desk, campaign, tmp_path):
    user.press("Play at the Table")
    host = user.window.table.host
    play_out(user, until=lambda game: 2 in game.turn_starts)
    write_snapshot(tmp_path / "early.game.json", Snapshot.of(host.sitting))
    play_out(user)
    write_snapshot(tmp_path / "late.game.json", Snapshot.of(host.sitting))
    ledger = campaign.overview().ledgers
    assert results(campaign) == [("vault", "loss")]

    end = host.sitting.timeline.place
    host.go_to(end - 3)
    host.go_to(end)
    user.window.open_file(tmp_path / "late.game.json")
    assert "has this result" in user.sees
    user.window.open_file(tmp_path / "early.game.json")
    play_out(user, "scripted")
    assert "has another ending for this game" in user.sees
    assert campaign.overview().ledgers == ledger

    user.press("Use this ending instead")
    (game,) = campaign.games.history().games
    assert game.debrief == campaign.charter().steps.debrief(host.sitting.game)


@pytest.mark.slow
def test_the_table_says_so_once_its_result_has_been_undone_in_the_campaign(user, desk, campaign):
    user.press("Play at the Table")
    play_out(user)
    user.press("Back to the campaign")
    user.press("Table")
    assert "Recorded in" in user.sees
    user.press("Campaign")
    user.open_tab("Ledger")
    user.will_press("Undo")
    user.keys("Ctrl+Z")
    user.press("Table")
    assert "Recorded in" not in user.sees
    user.press("Count this ending")
    assert results(campaign) == [("vault", "loss")]


def test_a_game_under_way_can_be_resumed_from_the_campaign(user, desk, campaign):
    user.press("Play at the Table")
    play_out(user, until=lambda game: 2 in game.turn_starts)
    user.press("Campaign")
    user.press("Resume: Cold Storage")
    assert (user.window.view, max(user.window.table.game.turn_starts)) == (View.TABLE, 2)
    play_out(user)
    assert results(campaign) == [("vault", "loss")]


def test_a_result_waits_for_a_campaign_that_has_moved(user, desk, campaign, tmp_path):
    user.press("Play at the Table")
    campaign.path.rename(tmp_path / "moved.campaign")
    play_out(user)
    assert "The campaign could not take the result" in user.sees
    user.will_pick(tmp_path / "moved.campaign")
    user.press("Find the campaign")
    assert results(Campaign.open(tmp_path / "moved.campaign")) == [("vault", "loss")]


def test_a_result_for_a_mission_that_has_since_closed_is_asked_about(user, desk, campaign):
    user.press("Play at the Table")
    play(campaign, "vault", "win")
    play_out(user)
    assert results(campaign) == [("vault", "win")]
    user.press("Record it anyway")
    assert results(campaign) == [("vault", "win"), ("vault", "loss")]


def test_a_replay_is_watched_from_the_history_and_writes_nothing(user, desk, campaign):
    user.press("Play at the Table")
    play_out(user)
    host, before = user.window.table.host, campaign.overview()
    events = [event.kind for event in host.sitting.game.events]
    user.press("Back to the campaign")
    user.open_tab("History")
    user.press("Watch the replay")
    assert (user.window.view, host.phase is Phase.OVER) == (View.TABLE, False)
    host.go_to(host.sitting.timeline.end)
    assert [event.kind for event in host.sitting.game.events] == events
    assert campaign.overview().history == before.history


def test_two_teams_meet_in_a_skirmish_and_both_are_paid(user, campaign, open_at, ruleset):
    campaign.team().adjust(500, "Backers")
    campaign.team().hire("bombshell")
    rivals = campaign.add_team("Rivals", 500)
    for card in ("len-ka", "bombshell"):
        rivals.hire(card)
    campaign.add_side_job(shipped("closing-bell"))
    desk = open_at("Missions")
    user.find("Missions", QListWidget).setCurrentRow(4)
    before = [roster.balance for roster in desk.overview.rosters.values()]
    enter(user, "Rivals won")
    gains = [roster.balance - was for roster, was in zip(desk.overview.rosters.values(), before, strict=True)]
    assert 0 < gains[0] < gains[1]


def test_a_result_is_not_sent_unasked_to_what_may_be_a_copy(user, campaign, open_at, tmp_path):
    copy = shutil.copy(campaign.path, tmp_path / "copy.campaign")
    user.window.open_file(copy)
    open_at("Missions")
    user.press("Play at the Table")
    campaign.path.rename(tmp_path / "moved.campaign")
    play_out(user)
    assert ("copy.campaign is that campaign, or a copy" in user.sees, results(Campaign.open(copy))) == (True, [])
    user.press("Send it there")
    assert results(Campaign.open(copy)) == [("vault", "loss")]


def test_an_offer_to_correct_a_game_touches_no_other_after_a_restore(user, desk, campaign):
    backup = campaign.backups.take(Reason.ASKED)
    user.press("Play at the Table")
    play_out(user)
    campaign.games.correct(1, None)
    host = user.window.table.host
    host.go_to((end := host.sitting.timeline.end) - 3)
    host.go_to(end)
    restore(backup.path, campaign.path)
    play(campaign, campaign.add_side_job(shipped("cold-storage")), "win")
    user.press("Count this ending")
    assert results(campaign) == [("+1", "win"), ("vault", "loss")]


def test_undoing_a_result_is_asked_about_and_house_rules_are_out_of_its_reach(user, desk, campaign):
    enter(user, "Win")
    user.will_press("Cancel")
    user.keys("Ctrl+Z")
    user.open_tab("House rules")
    user.keys("Ctrl+Z")
    assert results(campaign) == [("vault", "win")]
    user.open_tab("Ledger")
    user.will_press("Undo")
    user.keys("Ctrl+Z")
    assert results(campaign) == []


def test_the_report_of_a_game_outlasts_the_keyboard_coming_to_the_list_of_missions(user, desk):
    enter(user, "Win")
    missions = user.find("Missions", QListWidget)
    QApplication.sendEvent(missions, QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.TabFocusReason))
    assert "won Cold Storage" in user.sees
    QTest.mouseClick(missions.viewport(), LEFT, pos=missions.visualItemRect(missions.item(0)).center())
    assert "won Cold Storage" not in user.sees


@pytest.mark.slow
def test_print_offers_the_sheet_of_the_mission_that_is_being_looked_at(user, desk):
    printouts = []

    def look(dialog):
        ready(dialog)
        printouts.append(dialog.preview.printout.title)
        dialog.reject()

    for page in ("Missions", "Team"):
        user.open_tab(page)
        user.will(look)
        user.keys("Ctrl+P")
    assert ["Cold Storage" in title for title in printouts] == [True, False]


def test_the_injured_can_be_treated_from_beside_the_next_mission(user, campaign, open_at):
    play(campaign, "vault", "win", morgan={"wounds": 1})
    open_at("Missions")
    assert "1 wound" in user.sees
    user.will(lambda clinic: (user.press("Treat Morgan: Heal 1 wound", clinic), user.press("Done", clinic)))
    user.press("Clinic: treat the injured first")
    assert "1 wound" not in user.sees
