"""The Ledger page."""

import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsView, QTableView

from app.roster.ledger.series import Series
from campaign.ledger import totals
from campaign.quotes import Override
from tests.app.roster.games import click_cell, rows_of
from tests.campaign.heist import correct, play
from tests.ui import LEFT, settle, words_in


def entries(user):
    return user.find("Ledger entries", QTableView)


def test_entries_are_newest_first_with_overrides_told_and_the_undone_struck_through(user, campaign, open_at):
    campaign.team().buy("baseball-bat", None, Override(1, False, "<b>A favour"))
    open_at("Ledger")
    newest = rows_of(entries(user))[0]
    assert "<b>A favour" in newest[2]
    assert newest[3:5] == ["−1", "109"]
    user.keys("Ctrl+Z")
    fonts = [entries(user).model().index(row, 1).data(Qt.FontRole) for row in range(3)]
    assert [bool(font and font.strikeOut()) for font in fonts] == [False, True, False]


def test_totals_leave_out_what_was_undone_or_corrected_away(user, campaign, open_at):
    play(campaign, "vault", "win")
    correct(campaign, 1, "loss")
    campaign.team().buy("baseball-bat")
    campaign.team().undo()
    assert totals(open_at("Ledger").entries) == (300, 30, 190)
    assert [user.find(name).text() for name in ("Began with", "Earned", "Spent", "Left")] == ["300", "30", "190", "140"]


def test_entries_are_found_by_words_and_by_kind(user, campaign, open_at):
    campaign.team().adjust(-5, "Взятка Morgan")
    open_at("Ledger")
    user.fill("Search the ledger", "morgan")
    assert [row[1] for row in rows_of(entries(user))] == ["Взятка Morgan", "Hired Morgan"]
    user.select("Kind of entry", "Overrides")
    assert "1 of 4 entries" in user.sees
    user.select("Kind of entry", "Sales")
    user.press("Show every entry")
    assert len(rows_of(entries(user))) == 4


def test_money_is_taken_by_hand_even_into_debt(user, open_at):
    desk = open_at("Ledger")

    def take(form):
        user.press("Take", form)
        user.find("Amount", within=form).setValue(150)
        user.fill("Reason", "A fine")
        assert "Leaves −40 credits, which is a debt" in words_in(form)
        user.press("Enter it", form)

    user.will(take)
    user.press("Add or take money")
    assert desk.roster.balance == -40
    assert rows_of(entries(user))[0][1:5] == ["A fine", "Entered by hand.", "−150", "−40"]


def test_a_games_entry_leads_to_that_game(user, campaign, open_at):
    play(campaign, "vault", "win")
    play(campaign, "finale", "loss")
    open_at("Ledger")
    click_cell(entries(user), 1, 6)
    assert "Cold Storage\nGame 1" in user.sees


@pytest.mark.every_frame
def test_the_chart_reads_out_and_picks_the_entry_under_the_pointer(user, campaign, open_at):
    campaign.add_team("Rivals", 900)
    play(campaign, "vault", "win", team=1)
    open_at("Ledger")
    settle()
    user.press("Compare teams")
    chart = user.find("Funds over time")
    plot, game = chart.findChild(QGraphicsView).viewport(), chart.pixel_of(4, 240).toPoint()
    QTest.mouseMove(plot, game)
    assert "+130 Won Cold Storage" in words_in(chart)
    assert ": 240\nRivals: 900" in words_in(chart)
    QTest.mouseClick(plot, LEFT, pos=game)
    assert entries(user).current.text == "Won Cold Storage"
    user.select("Spacing of the chart", "By date")
    assert chart.area.viewRange()[0][0] > 1e9


def test_a_crowded_line_keeps_its_extremes_and_its_end():
    balances = np.zeros(10_000)
    balances[[17, 5_003, -1]] = 900, -40, 7
    x, y = Series([], np.arange(10_000.0), balances).steps(-1, 10_100, 100)
    assert len(x) == len(y) < 1_000
    assert (y.max(), y.min(), y[-1], x[-1]) == (900, -40, 7, 10_100)


@pytest.mark.slow
def test_the_campaign_view_opens_without_the_plotting_library():
    script = "import sys, app.roster.view; sys.exit('pyqtgraph' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
