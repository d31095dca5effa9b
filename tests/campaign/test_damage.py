"""A file that is no campaign, is damaged or is newer gets a clear message, and is left untouched.

`CAMPAIGN_FUZZ=2000` tries more damage than the tests do.
"""

import os
import sqlite3
from contextlib import suppress
from random import Random

import pytest

from campaign.backups import Reason
from campaign.exchange import export_campaign, import_campaign
from campaign.sheets import export_ledger, export_roster
from campaign.store import Campaign
from core.files.errors import BreachplanError, UnreadableError
from tests.campaign.files import UNCHECKED, contents, cut_short, first_version, rows, scribble, sql
from tests.campaign.heist import correct

ROUNDS = int(os.environ.get("CAMPAIGN_FUZZ", 30))
ODD_VALUES = ["NULL", "-1", "0", "2", "1.5", "9223372036854775807", "''", "'x'", "x'ff00'", "CAST(x'ff' AS TEXT)"]
ODD_VALUES += ["'[]'", "'{}'", "'[[]]'", """'{"a": "b"}'""", "'null'", "'9999-12-31 23:59:59'"]


def strangers_database(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL", "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "there is no such file"),
        (lambda path: path.write_bytes(b""), "is not a Breachplan campaign"),
        (
            lambda path: path.write_text('{"format": "breachplan-mission"}', encoding="utf-8"),
            "is not a Breachplan campaign",
        ),
        (strangers_database, "is not a Breachplan campaign"),
        (cut_short, "is damaged"),
        (scribble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE team", b"T\xffBLE team")), "is damaged"),
        (lambda path: sql(path, "DELETE FROM team"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM campaign"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM alembic_version"), "is damaged"),
        (lambda path: sql(path, "DROP TABLE item"), "is damaged"),
        (lambda path: sql(path, "DROP TABLE loadout"), "is damaged"),
        (lambda path: sql(path, "ALTER TABLE game DROP COLUMN title"), "is damaged"),
        (lambda path: sql(path, "UPDATE document SET content = x'00'"), "is damaged"),
        (lambda path: sql(path, "UPDATE team SET name = x'00'"), "team 1 holds a value of the wrong kind"),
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


def flip_bits(path, random):
    data = bytearray(path.read_bytes())
    used = [place for place, byte in enumerate(data) if byte]
    for place in random.sample(used, random.choice([1, 1, 3])):
        data[place] ^= 1 << random.randrange(8)
    path.write_bytes(data)


def spoil_a_page(path, random):
    data = path.read_bytes()
    pages = [data[start : start + 4096] for start in range(0, len(data), 4096)]
    pages[random.randrange(len(pages))] = random.choice([bytes(4096), random.randbytes(4096), random.choice(pages)])
    path.write_bytes(b"".join(pages))


def truncate(path, random):
    os.truncate(path, random.randrange(path.stat().st_size))


def spoil_a_value(path, random):
    table, held = random.choice([(table, held) for table, held in rows(path).items() if held])
    change = f'"{random.choice(list(held[0]))}" = {random.choice(ODD_VALUES)}'
    with suppress(sqlite3.IntegrityError):
        sql(path, UNCHECKED, f"UPDATE OR IGNORE {table} SET {change} WHERE rowid = {random.randint(1, len(held))}")


def uses(campaign, folder):
    def export_and_import():
        export_campaign(campaign, folder / "out.json")
        import_campaign(folder / "out.json", folder / "imported.campaign")

    return [
        lambda: campaign.overview().history.progress,
        lambda: export_ledger(campaign.overview(), folder / "ledger.csv"),
        lambda: export_roster(campaign.overview(), folder / "roster.csv"),
        export_and_import,
        campaign.updates.offers,
        lambda: campaign.games.replay(1),
        lambda: campaign.backups.take(Reason.ASKED),
        *[lambda: campaign.team().undo()] * 2,
        lambda: campaign.team().buy("baseball-bat"),
        lambda: correct(campaign, 1, "win"),
    ]


def fails_cleanly(path, use):
    before = path.read_bytes()
    try:
        return use()
    except BreachplanError:
        assert path.read_bytes() == before
    return None


@pytest.mark.parametrize(
    ("spoil", "old"),
    [(flip_bits, False), (spoil_a_page, False), (truncate, False), (spoil_a_value, False), (flip_bits, True)],
)
def test_any_damage_is_either_harmless_or_explained_with_nothing_written(seasoned, tmp_path, spoil, old):
    sound = (first_version(tmp_path / "old.campaign") if old else seasoned.path).read_bytes()
    for seed in range(ROUNDS // (1 + old)):
        path = tmp_path / f"seed-{seed}" / "crew.campaign"
        path.parent.mkdir()
        path.write_bytes(sound)
        spoil(path, Random(seed))
        campaign = fails_cleanly(path, lambda path=path: Campaign.open(path))
        for use in uses(campaign, path.parent) if campaign else ():
            fails_cleanly(path, use)
