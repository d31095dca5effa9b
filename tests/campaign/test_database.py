import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from campaign import database, migrations
from campaign.database import Database
from campaign.store import Campaign
from campaign.tables import ItemRow, Row
from core.files.errors import BreachplanError, RefusedError, UnreadableError, UnwritableError

UNCHECKED = "PRAGMA ignore_check_constraints = ON"


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_models_equal_the_migrated_schema(team, path):
    with Database.open(path).reading() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Row.metadata) == []


def test_migration_files_are_named_after_their_revisions():
    history = ScriptDirectory(str(migrations.FOLDER)).walk_revisions()
    assert [script.revision for script in history][::-1] == migrations.revisions()


def test_foreign_keys_are_enforced(team, path):
    with pytest.raises(BreachplanError, match="FOREIGN KEY"), Database.open(path).writing() as session:
        session.add(ItemRow(team_id=99, card="kruger-r7", paid=0))


def strangers_database(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL", "CREATE TABLE recipes (name)")


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:-8192] + b"\xaa" * 8192)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "there is no such file"),
        (lambda path: path.write_bytes(b""), "is not a Breachplan campaign"),
        (lambda path: path.write_text('{"format": "breachplan-mission"}'), "is not a Breachplan campaign"),
        (strangers_database, "is not a Breachplan campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (scribble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE team", b"T\xffBLE team")), "is damaged"),
        (lambda path: sql(path, "DELETE FROM team"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM campaign"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM alembic_version"), "is damaged"),
        (lambda path: sql(path, "DROP TABLE item"), "is damaged"),
        (lambda path: sql(path, UNCHECKED, "UPDATE entry SET time = 'noon'"), "is damaged"),
        (lambda path: sql(path, UNCHECKED, "UPDATE entry SET amount = 'plenty'"), "is damaged"),
        (lambda path: sql(path, "UPDATE alembic_version SET version_num = '9000'"), "newer Breachplan"),
        (lambda path: sql(path, "UPDATE campaign SET ruleset = 'chess'"), "does not know the game “chess”"),
    ],
)
def test_an_unreadable_file_is_explained_and_left_alone(team, path, spoil, message):
    spoil(path)
    before = contents(path.parent)
    with pytest.raises(UnreadableError, match=message) as error:
        Campaign.open(path).team().hire("len-ka")
    assert str(path) in str(error.value)
    assert contents(path.parent) == before


@pytest.mark.parametrize("damage", ["table_name = 'x'", "column_name = 'x'", "row_id = 99", "before = '{'"])
def test_a_damaged_entry_is_not_half_undone(team, path, damage):
    team.hire("len-ka")
    sql(path, f"UPDATE change SET {damage} WHERE id = 1")
    before = path.read_bytes()
    with pytest.raises(UnreadableError, match="damaged"):
        team.undo()
    assert path.read_bytes() == before


def test_a_file_deleted_while_open_is_not_made_again(team, path):
    path.unlink()
    with pytest.raises(UnreadableError, match="moved or deleted"):
        team.hire("len-ka")
    assert not path.exists()


def test_a_file_that_another_program_is_writing_is_reported_as_busy(team, path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with Database.open(path).writing(), pytest.raises(UnwritableError, match="another program"):
        team.hire("len-ka")


def test_a_new_campaign_never_replaces_a_file(path, ruleset):
    path.write_text("precious")
    with pytest.raises(RefusedError, match="already exists"):
        Campaign.create(path, ruleset, 100)
    assert path.read_text() == "precious"


def test_a_failed_creation_leaves_no_file(path, ruleset):
    with pytest.raises(BreachplanError, match="budget"):
        Campaign.create(path, ruleset, -1)
    assert contents(path.parent) == {}


def test_a_files_name_is_not_read_as_an_address(tmp_path, ruleset):
    path = tmp_path / "załoga #1 100%41 &.db"
    Campaign.create(path, ruleset, 100)
    assert Campaign.open(path).team().roster().balance == 100
    assert list(tmp_path.iterdir()) == [path]


NEXT_VERSION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "8000", "{latest}"

def upgrade():
    with op.batch_alter_table("member", recreate="always") as member:
        member.add_column(sa.Column("notes", sa.String))
    {then}
"""


@pytest.fixture
def release(tmp_path_factory, monkeypatch):
    """Updates Breachplan to a version with one more migration."""

    def update(then="pass"):
        folder = shutil.copytree(migrations.FOLDER, tmp_path_factory.mktemp("release") / "migrations")
        script = NEXT_VERSION.format(latest=migrations.revisions()[-1], then=then)
        (folder / "versions" / "v8000_notes.py").write_text(script)
        monkeypatch.setattr(migrations, "FOLDER", folder)

    return update


def test_an_older_campaign_is_backed_up_and_then_migrated(team, path, release):
    team.hire("len-ka")
    before, version = team.statement(), migrations.revisions()[-1]
    release()
    assert Campaign.open(path).team().statement() == before
    assert sql(path, "SELECT handle, notes FROM member") == [("len-ka", None)]
    backup = path.with_name(f"crew.v{version}-backup-1.campaign")
    assert sql(backup, "SELECT version_num, handle FROM alembic_version, member") == [(version, "len-ka")]


@pytest.mark.parametrize("fault", ["op.execute('NONSENSE')", "op.execute('DELETE FROM member')"])
def test_a_migration_that_fails_leaves_the_file_as_it_was(team, path, release, fault):
    team.hire("len-ka")
    before = path.read_bytes()
    release(then=fault)
    with pytest.raises(UnreadableError):
        Campaign.open(path)
    assert path.read_bytes() == before
