"""Taking backups, thinning them out, and going back to one."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from campaign import backups, connections, restoring
from campaign.backups import LATEST_KEPT, Backup, Backups, Contents, Reason, surplus
from campaign.restoring import restore
from campaign.store import Campaign
from core.files.errors import UnreadableError, UnwritableError
from tests.campaign.files import contents, cut_short, first_version, leave_journal, rows, scribble, sql
from tests.campaign.heist import play

NOON = datetime(2030, 6, 15, 12, tzinfo=UTC)
DAMAGE = {
    "scribbled": scribble,
    "cut short": cut_short,
    "emptied": lambda path: path.write_bytes(b""),
    "without a table": lambda path: sql(path, "DROP TABLE campaign"),
    "with garbled cards": lambda path: sql(path, "UPDATE document SET content = x'00'"),
    "newer": lambda path: sql(path, "UPDATE alembic_version SET version_num = '9000'"),
}
any_damage = pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture
def set_clock(monkeypatch):
    def to(time):
        monkeypatch.setattr(backups, "_now", lambda: time)

    to(NOON)
    return to


def spend_and_back_up(campaign, times=1):
    for _ in range(times):
        campaign.team().adjust(-1, "Noodles")
        backup = campaign.backups.take(Reason.WORKING)
    return backup


def funds(campaign):
    return [Contents.of(backup.path).funds["The Crew"] for backup in campaign.backups.listed()]


def test_a_backup_is_an_ordinary_campaign_with_every_row(seasoned, path):
    backup = seasoned.backups.take(Reason.ASKED)
    assert rows(backup.path) == rows(path)
    assert Campaign.open(backup.path).overview() == seasoned.overview()
    assert Contents.of(backup.path) == Contents(
        {"The Crew": 95, "Żółwie 忍者": 85}, 1, 11, "Bought Nakamura Kahaku for Żaneta"
    )


def test_a_backup_has_nothing_of_a_write_that_is_under_way(campaign, path):
    before = rows(path)
    with campaign.database.writing() as session:
        session.connection().exec_driver_sql("UPDATE entry SET amount = 0")
        assert rows(campaign.backups.take(Reason.WORKING).path) == before


def test_a_campaign_that_has_not_changed_is_not_backed_up_again(campaign):
    first = campaign.backups.take(Reason.OPENING)
    assert campaign.backups.take(Reason.CLOSING) == first
    assert list(campaign.backups.folder.iterdir()) == [first.path]


def test_a_backup_falls_due_after_ten_minutes(campaign, set_clock):
    for minutes in (0, 9, 10):
        set_clock(NOON + timedelta(minutes=minutes))
        campaign.team().adjust(-1, "Noodles")
        campaign.backups.take_if_due()
    assert funds(campaign) == [107, 109]


def test_a_busy_evening_does_not_push_out_last_month(campaign, set_clock):
    set_clock(NOON - timedelta(days=40))
    spend_and_back_up(campaign, 2)
    set_clock(NOON)
    spend_and_back_up(campaign, 13)
    assert funds(campaign) == [*range(95, 105), 108]


def test_the_newest_are_kept_when_the_clock_is_put_back(campaign, set_clock):
    spend_and_back_up(campaign, LATEST_KEPT)
    set_clock(NOON - timedelta(hours=1))
    spend_and_back_up(campaign, 2)
    assert funds(campaign) == list(range(98, 108))


def test_two_years_of_daily_backups_thin_out_to_days_weeks_and_months():
    kept = []
    for number in range(730):
        reason = Reason.MIGRATION if number == 3 else Reason.CLOSING
        kept.insert(0, Backup(Path(str(number)), number, NOON - timedelta(days=729 - number), reason, "ours"))
        for backup in surplus(kept):
            kept.remove(backup)
    assert [f"{backup.time:%y-%m-%d}" for backup in kept] == [
        *(f"30-06-{day:02}" for day in range(15, 5, -1)),
        *("30-06-02", "30-05-31", "30-05-26", "30-05-19", "30-04-30", "30-03-31", "30-02-28", "30-01-31"),
        *("29-12-31", "29-11-30", "29-10-31", "29-09-30", "29-08-31", "29-07-31", "28-06-19"),
    ]


def test_thinning_spares_other_files_and_the_backups_of_an_earlier_campaign_of_that_name(
    campaign, path, ruleset, set_clock
):
    (spend_and_back_up(campaign).path.parent / "keep me.campaign").write_text("precious", encoding="utf-8")
    before = contents(campaign.backups.folder)
    path.unlink()
    spend_and_back_up(Campaign.create(path, ruleset, 50), LATEST_KEPT + 1)
    assert contents(campaign.backups.folder).items() >= before.items()


@pytest.mark.parametrize("spoil", [scribble, cut_short, DAMAGE["emptied"], Path.unlink])
def test_a_damaged_campaign_is_not_backed_up(campaign, path, spoil):
    campaign.backups.take(Reason.OPENING)
    before = contents(campaign.backups.folder)
    spoil(path)
    with pytest.raises(UnwritableError, match="cannot be backed up"):
        campaign.backups.take(Reason.CLOSING)
    assert contents(campaign.backups.folder) == before


def test_a_restore_gives_exactly_what_was_backed_up_and_can_itself_be_gone_back_on(seasoned, path):
    backup, then, overview = seasoned.backups.take(Reason.ASKED), rows(path), seasoned.overview()
    kept = backup.path.read_bytes()
    play(seasoned, "clinic", "win")
    latest, stale = rows(path), seasoned.overview()

    assert restore(backup.path, path).overview() == seasoned.overview(stale) == overview
    assert (rows(path), backup.path.read_bytes()) == (then, kept)

    way_back = seasoned.backups.listed()[0]
    assert way_back.reason == Reason.RESTORE
    restore(way_back.path, path)
    assert rows(path) == latest


def test_the_oldest_backup_can_be_restored_though_the_restore_pushes_it_out(campaign, path, set_clock):
    spend_and_back_up(campaign, LATEST_KEPT)
    campaign.team().adjust(-50, "Rent")
    assert restore(campaign.backups.listed()[-1].path, path).team().roster().balance == 109


def test_a_backup_from_before_an_upgrade_is_restored_and_stays_as_it_is(path):
    campaign = Campaign.open(first_version(path))
    (backup,) = campaign.backups.listed()
    kept = backup.path.read_bytes()
    campaign.team().hire("karo")
    assert restore(backup.path, path).team().roster().balance == 190
    assert backup.path.read_bytes() == kept


@any_damage
def test_a_restore_over_a_file_that_cannot_be_read_sets_it_aside(campaign, path, spoil):
    backup, then = campaign.backups.take(Reason.ASKED), rows(path)
    for number in (1, 2):
        spoil(path)
        spoilt = path.read_bytes()
        restore(backup.path, path)
        assert (rows(path), Path(f"{path}.damaged-{number}").read_bytes()) == (then, spoilt)
    assert campaign.backups.listed() == [backup]


def test_a_lost_campaign_is_restored_unharmed_by_the_journal_that_it_left(campaign, path):
    backup, then = campaign.backups.take(Reason.ASKED), rows(path)
    play(campaign, "vault", "win")
    leave_journal(path)
    path.unlink()
    restore(backup.path, path)
    assert rows(path) == then


@pytest.mark.parametrize("spoil", [*DAMAGE.values(), Path.unlink], ids=[*DAMAGE, "gone"])
def test_a_backup_that_cannot_be_read_is_refused_and_nothing_is_lost(campaign, path, spoil):
    backup = spend_and_back_up(campaign)
    campaign.team().adjust(-50, "Rent")
    spoil(backup.path)
    before = contents(path.parent)
    with pytest.raises(UnreadableError) as error:
        restore(backup.path, path)
    assert str(error.value).startswith(f"{backup.path}: ")
    assert contents(path.parent) == before


def test_there_is_no_restore_if_the_present_campaign_cannot_be_kept(campaign, path):
    elsewhere = Path(shutil.copy(path, path.with_name("copy.campaign")))
    campaign.team().adjust(-50, "Rent")
    Backups(path).folder.write_text("in the way", encoding="utf-8")
    before = contents(path.parent)
    with pytest.raises(UnwritableError, match="folder cannot be made"):
        restore(elsewhere, path)
    assert contents(path.parent) == before


def test_there_is_no_restore_while_another_program_is_writing(campaign, path, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0)
    backup = spend_and_back_up(campaign)
    campaign.team().adjust(-50, "Rent")
    before = contents(path.parent)
    with campaign.database.writing(), pytest.raises(UnwritableError, match="another program"):
        restore(backup.path, path)
    assert contents(path.parent) == before


def test_no_other_program_can_write_between_a_restore_and_the_backup_before_it(campaign, path, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0)
    backup, refused = spend_and_back_up(campaign), []

    def interrupted(source, target):
        with pytest.raises(UnwritableError, match="another program") as error:
            campaign.team().adjust(5, "A job")
        refused.append(error)
        connections.copy(source, target)

    monkeypatch.setattr(restoring, "copy", interrupted)
    assert restore(backup.path, path).team().roster().balance == 109
    assert refused
