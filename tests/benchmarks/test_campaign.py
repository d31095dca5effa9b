"""A year's campaign: 500 games, each with a replay, and 10,000 ledger entries."""

import shutil
import subprocess
import sys
from itertools import cycle
from statistics import median

import pytest

from app.shell.views import View
from campaign.store import Campaign
from core.play.bots import bot_answer
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot
from tests.benchmarks.timing import frame, report, timed
from tests.campaign.heist import heist, send, shipped, told
from tests.samples import PROJECT

GAMES, ENTRIES = 500, 10_000
_FIRST_OPENING = """
import sys, time
from pathlib import Path
from campaign.store import Campaign
start = time.perf_counter()
Campaign.open(Path(sys.argv[1])).overview().history.progress
print((time.perf_counter() - start) * 1000)
"""


def a_replay(ruleset, folder):
    sitting = Sitting.new(ruleset.prepare(shipped("cold-storage")), 0)
    while not sitting.game.over:
        sitting.timeline.give(sitting.automatic_reply() or bot_answer(sitting.game, "scripted"))
    SaveWriter(sitting.game.scenario).write(path := folder / "replay.game.json", Snapshot.of(sitting))
    return path.read_bytes()


@pytest.fixture(scope="module")
def year(ruleset, tmp_path_factory):
    """It is made by the real operations, which takes some minutes."""
    folder = tmp_path_factory.mktemp("year")
    campaign, replay = (
        Campaign.create(folder / "year.campaign", ruleset, 600, design=heist()),
        a_replay(ruleset, folder),
    )
    team, job = campaign.team(), campaign.add_side_job(shipped("cold-storage"))
    for card in ("len-ka", "bombshell", "u-bolt", "morgan"):
        team.hire(card)
    wares, results = cycle(["baseball-bat", "bayonet", "deadeye", "blast-vest"]), cycle(["win", "win", "loss"])
    for game in range(GAMES):
        sortie = send(campaign, job)
        debrief = told(campaign, sortie, next(results), morgan={"wounds": 1})
        campaign.games.record(sortie, debrief, replay + b" " * game)
        team.treat("morgan", "wound")
        for _ in range((ENTRIES // GAMES - 2) // 2):
            team.sell(team.buy(next(wares)))
    return campaign.path


@pytest.fixture
def path(year, tmp_path):
    path = shutil.copy(year, tmp_path / year.name)
    print(f"{path.stat().st_size / 1e6:.1f} MB")
    return path


def test_opening_the_store_in_a_new_process(benchmark, path):
    """Nothing is cached, but the modules have been imported."""
    command = [sys.executable, "-c", _FIRST_OPENING, path]
    report(benchmark, lambda: [float(subprocess.check_output(command, cwd=PROJECT)) for _ in range(7)])
    overview = Campaign.open(path).overview()
    assert (len(overview.history.games), len(overview.ledgers[1]) >= ENTRIES) == (GAMES, True)


def test_a_purchase_in_the_store(benchmark, path):
    team = Campaign.open(path).team()
    report(benchmark, lambda: [timed(team.buy, "baseball-bat") for _ in range(40)])


def test_opening_in_the_window(benchmark, user, path):
    user.window.resize(1600, 900)
    user.window.show_view(View.CAMPAIGN)
    frame()
    first = benchmark.pedantic(timed, (user.window.open_file, path), rounds=1)
    pages = {page: timed(user.open_tab, page) for page in ("Team", "Ledger", "History", "House rules", "Missions")}
    again = median(timed(user.window.open_file, path) for _ in range(5))
    print({name: round(ms) for name, ms in {"first": first, "again": again, **pages}.items()})


def test_a_purchase_in_the_window(benchmark, user, path):
    """From the click to the end of the frame that shows it on the member, in the market and in the funds."""
    user.window.resize(1600, 900)
    user.window.open_file(path)
    desk = user.window.campaign.desk
    desk.shop_requested.emit("len-ka")
    frame()

    def buy_and_undo():
        took = timed(user.find("Buy Kruger R7").click)
        assert desk.entries[-1].text == "Bought Kruger R7 for Len.Ka"
        user.keys("Ctrl+Z")
        return took

    report(benchmark, lambda: [buy_and_undo() for _ in range(40)])


def test_correcting_the_first_game(benchmark, path):
    campaign = Campaign.open(path)
    debriefs = [told(campaign, campaign.games.sortie_of(1), result) for result in ("loss", "win") * 3]
    report(benchmark, lambda: [timed(campaign.games.correct, 1, debrief) for debrief in debriefs])
