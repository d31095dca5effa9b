"""The History page."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QTableView

from tests.app.roster.games import click_cell, play_by_bot, rows_of
from tests.campaign.heist import correct, play, send, told


def listed(user, name="Games"):
    return rows_of(user.find(name, QTableView))


def test_an_empty_history_leads_to_the_missions(user, open_at):
    open_at("History")
    assert not user.menu_item("Campaign > Correct").isEnabled()
    user.press("Choose a mission")
    assert "No games yet" not in user.sees


def test_games_are_newest_first_with_their_marks(user, campaign, open_at):
    play(campaign, "vault", "win")
    play(campaign, "finale", "draw", morgan={"state": 1})
    correct(campaign, 1, "loss")
    open_at("History")
    assert [(row[2], row[4], row[5], row[7]) for row in listed(user)] == [
        ("Last Call", "Draw", "50", "Off the path · By hand"),
        ("Cold Storage", "Loss", "30", "Corrected · By hand"),
    ]
    assert "Morgan\nCrippled" in user.sees
    assert "entered by hand" in user.find("Watch the replay", QAbstractButton).toolTip()
    click_cell(user.find("Games", QTableView), 1)
    assert "Pay for a loss\n+30" in user.sees


def test_a_game_is_struck_out_and_restored_each_after_a_preview(user, campaign, open_at):
    play(campaign, "vault", "win")
    desk = open_at("History")
    user.will_cancel()
    user.press("Strike out")
    assert "Baseball Bat is taken back" in user.read[-1]
    assert desk.roster.balance == 240
    user.will_press("Strike out")
    user.press("Strike out")
    assert (desk.roster.balance, listed(user)[0][7]) == (110, "Struck out · By hand")
    user.will_press("Restore")
    user.press("Restore")
    assert "“Last Call” opens." in user.read[-1]
    assert (desk.roster.balance, listed(user)[0][7]) == (240, "By hand")


def test_a_corrected_game_stays_chosen(user, campaign, open_at):
    play(campaign, "vault", "win")
    play(campaign, "finale", "draw")
    open_at("History").game_requested.emit(1)
    user.will(lambda form: [user.press(label, form) for label in ("Loss", "Save the correction")])
    user.press("Correct")
    assert "Cold Storage\nGame 1" in user.sees
    assert "Its result has been corrected." in user.sees


@pytest.mark.slow
def test_a_replay_has_no_ticket_and_figures_reach_the_record(user, campaign, open_at):
    fate = play_by_bot(campaign, "vault").game.seats[0].debrief.fates[0]
    desk, replays = open_at("History"), []
    user.open_tab("Characters")
    assert user.find("Squares moved").text() == str(fate.figures["Squares moved"])
    user.open_tab("Games")
    desk.replay_requested.connect(replays.append)
    user.press("Watch the replay")
    assert replays[0].ticket is None
    assert replays[0].timeline.end > 0


def test_a_damaged_replay_is_explained(user, campaign, open_at):
    sortie = send(campaign, "vault")
    campaign.games.record(sortie, told(campaign, sortie, "win"), b"\xff{")
    open_at("History")
    user.will_press("OK")
    user.press("Watch the replay")
    assert "The replay of “Cold Storage”: line 1" in user.read[-1]


def test_former_members_keep_their_record_which_leads_to_each_game(user, campaign, open_at):
    play(campaign, "vault", "win", morgan={"wounds": 1})
    play(campaign, "finale", "loss", ["len-ka"])
    campaign.team().dismiss("morgan")
    open_at("History")
    user.open_tab("Characters")
    assert listed(user, "Characters") == [["Len.Ka", "", "2", "1"], ["Morgan", "Has left", "1", "1"]]
    click_cell(user.find("Characters", QTableView), 1)
    assert [row[1:4] for row in listed(user, "Game by game")] == [["Cold Storage", "Win", "1 wound"]]
    click_cell(user.find("Game by game", QTableView), 0)
    user.keys("Return")
    assert "Cold Storage\nGame 1" in user.sees
