"""Files of other versions than this."""

import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from campaign import migrations
from campaign.backups import Backups, Reason
from campaign.database import Database
from campaign.store import Campaign
from campaign.tables import Row
from core.files.errors import UnreadableError, UnwritableError
from tests.campaign.files import contents, first_version, rows, sql
from tests.campaign.heist import play, shipped

NEXT_VERSION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "8000", "{latest}"

def upgrade():
    with op.batch_alter_table("member", recreate="always") as member:
        member.add_column(sa.Column("motto", sa.String))
    {then}
"""
FILL_THE_CACHE = """op.execute("INSERT INTO document (digest, content) VALUES ('', zeroblob(5000000))")"""


@pytest.fixture
def release(tmp_path_factory, monkeypatch):
    """Updates Breachplan to a version with one more migration."""

    def update(then="pass"):
        folder = shutil.copytree(migrations.FOLDER, tmp_path_factory.mktemp("release") / "migrations")
        script = NEXT_VERSION.format(latest=migrations.revisions()[-1], then=then)
        (folder / "versions" / "v8000_mottoes.py").write_text(script, encoding="utf-8")
        monkeypatch.setattr(migrations, "FOLDER", folder)

    return update


@pytest.mark.parametrize("old", [False, True])
def test_the_models_equal_the_migrated_schema(path, ruleset, old):
    first_version(path) if old else Campaign.create(path, ruleset, 0)
    with Database.open(path).reading() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Row.metadata) == []


def test_migration_files_are_named_after_their_revisions():
    history = ScriptDirectory(str(migrations.FOLDER)).walk_revisions()
    assert [script.revision for script in history][::-1] == migrations.revisions()


def test_a_file_of_the_first_version_keeps_every_value(path):
    before = rows(first_version(path))
    Campaign.open(path)
    after = rows(path)
    for table in before.keys() - {"alembic_version"}:
        assert [{column: row[column] for column in before[table][0]} for row in after[table]] == before[table]


def test_a_file_of_the_first_version_can_be_played_on_and_undone_to_its_start(path):
    campaign = Campaign.open(first_version(path))
    roster = campaign.team().roster()
    assert (campaign.charter().title, roster.balance) == ("Night Shift", 190)
    assert [member.name for member in roster.members] == ["Lena", "Morgan"]
    assert roster.members[0].carried == ("kruger-r7", "netsec-one", "nakamura-kahaku")
    assert [item.card for item in roster.armoury] == ["baseball-bat"]
    assert play(campaign, campaign.add_side_job(shipped("cold-storage")), "win").accounts[0].balance == 270
    for _ in range(5):
        campaign.team().undo()
    roster = campaign.team().roster()
    assert (roster.balance, roster.members, roster.items, roster.undoable) == (400, (), (), "")


def test_a_file_is_backed_up_once_as_it_was_before_its_migration(path):
    before = rows(first_version(path))
    Campaign.open(path)
    (backup,) = Campaign.open(path).backups.listed()
    assert (backup.path.parent.name, backup.reason) == ("crew.campaign.backups", Reason.MIGRATION)
    assert rows(backup.path) == before


def test_a_file_that_cannot_be_backed_up_is_not_migrated(path):
    Backups(first_version(path)).folder.write_text("in the way", encoding="utf-8")
    before = contents(path.parent)
    with pytest.raises(UnwritableError, match="backups"):
        Campaign.open(path)
    assert contents(path.parent) == before


def test_a_table_that_is_rebuilt_keeps_the_rows_that_point_at_it(campaign, path, release):
    play(campaign, "vault", "win")
    before = campaign.overview()
    release()
    assert Campaign.open(path).overview() == before
    assert sql(path, "SELECT handle, motto FROM member") == [("len-ka", None), ("morgan", None)]


@pytest.mark.parametrize(
    "fault",
    [
        "op.execute('NONSENSE')",
        "op.execute('DELETE FROM member')",
        "1 / 0",
        f"{FILL_THE_CACHE}; op.execute('NONSENSE')",
    ],
)
def test_a_migration_that_fails_half_way_leaves_the_file_as_it_was(path, release, fault):
    before = first_version(path).read_bytes()
    release(then=fault)
    for _ in range(2):
        with pytest.raises(UnreadableError, match=r"cannot be upgraded.*left as it was"):
            Campaign.open(path)
        assert path.read_bytes() == before
    assert sorted(each.name for each in path.parent.iterdir()) == ["crew.campaign", "crew.campaign.backups"]
    assert len(Backups(path).listed()) == 1


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("UPDATE campaign SET ruleset = 'chess'", "does not know the game “chess”"),
        ("DELETE FROM campaign", "has no game"),
        ("UPDATE member SET card = 'nobody'", "lacks the card “nobody”"),
        ("DROP TABLE change", "change"),
    ],
)
def test_an_old_file_that_could_not_be_used_is_not_migrated(path, damage, message):
    sql(first_version(path), damage)
    before = path.read_bytes()
    with pytest.raises(UnreadableError, match=message):
        Campaign.open(path).overview()
    assert path.read_bytes() == before


def test_a_file_that_a_newer_release_upgrades_while_it_is_open_is_left_alone(team, path):
    sql(path, "UPDATE alembic_version SET version_num = '9000'")
    before = path.read_bytes()
    for attempt in (team.roster, lambda: team.hire("len-ka")):
        with pytest.raises(UnreadableError, match="newer Breachplan"):
            attempt()
    assert path.read_bytes() == before


def test_an_old_file_copied_over_one_that_is_open_is_not_called_damaged(team, path):
    path.unlink()
    first_version(path)
    with pytest.raises(UnreadableError, match="Open it again"):
        team.hire("karo")
