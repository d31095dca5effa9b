"""Two programs on one file."""

import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import pytest

from campaign import connections
from campaign.backups import Backups, Reason
from campaign.games import AlreadyRecordedError
from campaign.restoring import restore
from campaign.store import Campaign
from core.files.errors import RefusedError, UnwritableError
from tests.campaign.files import first_version, rows, sql
from tests.campaign.heist import send, shipped, told

_barrier = None


def _start(barrier):
    global _barrier
    _barrier, connections.PATIENCE = barrier, 60


def together():
    _barrier.wait(120)


def _run(work, *arguments):
    """Waiting keeps the same program from being given both jobs."""
    together()
    return work(*arguments)


@pytest.fixture(scope="module")
def programs():
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(2, context, _start, [context.Barrier(2)]) as pool:
        yield pool


@pytest.fixture
def race(programs):
    def run(one, other, *arguments):
        return [future.result() for future in [programs.submit(_run, work, *arguments) for work in (one, other)]]

    return run


def succeeds(operation, *arguments, refusal=RefusedError):
    together()
    try:
        operation(*arguments)
    except refusal:
        return False
    return True


def spend_each_windfall(path):
    team, bought = Campaign.open(path).team(), []
    for _ in range(15):
        succeeds(team.adjust, 10, "Half of a windfall")
        bought.append(succeeds(team.buy, "great-sword"))
        together()
    return bought


def test_the_same_money_is_never_spent_twice(path, ruleset, race):
    campaign = Campaign.create(path, ruleset, 0)
    one, other = race(spend_each_windfall, spend_each_windfall, path)
    roster, entries = campaign.team().statement()
    assert [a + b for a, b in zip(one, other, strict=True)] == [0, 1, 1] * 5
    assert (roster.balance, len(roster.armoury), min(entry.balance for entry in entries)) == (0, 10, 0)


def sell_everything(path, items):
    team = Campaign.open(path).team()
    return [succeeds(team.sell, item) for item in items]


def test_the_same_item_is_never_sold_twice(team, path, race):
    one, other = race(sell_everything, sell_everything, path, [team.buy("great-sword") for _ in range(10)])
    assert one == [not sold for sold in other]
    assert team.roster().balance == 300


def record_each(path, job):
    campaign = Campaign.open(path)
    sortie, recorded = send(campaign, job), []
    for number in range(10):
        played = replace(sortie, ticket=sortie.ticket.but(id=f"ticket-{number}"))
        debrief = told(campaign, played, "win")
        recorded.append(succeeds(campaign.games.record, played, debrief, refusal=AlreadyRecordedError))
    return recorded


def test_the_same_ticket_is_never_recorded_twice(campaign, path, race):
    one, other = race(record_each, record_each, path, campaign.add_side_job(shipped("cold-storage")))
    assert one == [not recorded for recorded in other]
    assert (len(campaign.games.history().games), campaign.team().roster().balance) == (10, 110 + 10 * 80)


def open_each(paths):
    for path in paths:
        assert succeeds(Campaign.open, path)


def test_an_old_file_that_both_open_at_once_is_upgraded_once(tmp_path, race):
    paths = [first_version(tmp_path / f"{number}.campaign") for number in range(3)]
    race(open_each, open_each, paths)
    for path in paths:
        assert (Campaign.open(path).team().roster().balance, len(Backups(path).listed())) == (190, 1)


def earn_and_back_up(path):
    campaign = Campaign.open(path)
    for number in range(8):
        succeeds(campaign.team().adjust, 1, f"Job {number}")
        succeeds(campaign.backups.take, Reason.WORKING)


def test_backups_taken_at_the_same_moment_are_whole(team, path, race):
    race(earn_and_back_up, earn_and_back_up, path)
    balances = [Campaign.open(backup.path).team().roster().balance for backup in Backups(path).listed()]
    assert balances == sorted(balances, reverse=True)
    assert balances[0] == 316


def keep_earning(path, _):
    team = Campaign.open(path).team()
    for turn in range(3):
        together()
        for number in range(12):
            team.adjust(1, f"Job {turn}.{number}")


def keep_restoring(path, backup):
    for _ in range(3):
        assert succeeds(restore, backup, path)


def test_whatever_is_written_during_a_restore_is_in_the_campaign_or_in_a_backup(campaign, path, race):
    race(keep_earning, keep_restoring, path, campaign.backups.take(Reason.ASKED).path)
    files = [path, *(backup.path for backup in campaign.backups.listed())]
    jobs = Counter(entry["text"] for file in files for entry in rows(file)["entry"] if entry["kind"] == "adjustment")
    assert jobs == {f"Job {turn}.{number}": 1 for turn in range(3) for number in range(12)}
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


def earn_without_waiting(path):
    patience, connections.PATIENCE = connections.PATIENCE, 0
    try:
        Campaign.open(path).team().adjust(1, "A job")
    finally:
        connections.PATIENCE = patience


@pytest.mark.slow
@pytest.mark.parametrize("holding", ["reading", "writing"])
def test_opening_a_file_again_does_not_let_go_of_its_lock(campaign, path, programs, holding):
    """As when one thread is backing it up and another opens it."""
    with getattr(campaign.database, holding)():
        Campaign.open(path)
        with pytest.raises(UnwritableError, match="another program"):
            programs.submit(earn_without_waiting, path).result()
