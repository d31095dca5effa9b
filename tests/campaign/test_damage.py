"""A file that is no campaign, is damaged or is newer gets a clear message, and is left untouched."""

import os
import zlib

import pytest

from campaign.design.file import refreshed
from campaign.exchange import export_campaign
from campaign.store import Campaign
from core.files.errors import UnreadableError
from tests.campaign.files import UNCHECKED, contents, cut_short, scribble, sql

ENDLESS = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT max(x) AS version_num FROM n"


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
        (lambda path: sql(path, f"UPDATE entry SET amount = {2**63 - 1}"), "entry 1 holds a value of the wrong kind"),
        (lambda path: sql(path, "DROP TABLE alembic_version", f"CREATE VIEW alembic_version AS {ENDLESS}"), "a view"),
        (lambda path: sql(path, "CREATE TRIGGER t AFTER INSERT ON entry BEGIN DELETE FROM item; END"), "a trigger"),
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


@pytest.mark.parametrize("place", ["campaign.declined", "change.before", "document.content"])
@pytest.mark.parametrize(
    "value", ["[" * 990 + "]" * 990, "1e999", "9" * 5000, '"\\ud800"'], ids=["deep", "infinite", "long", "half"]
)
def test_json_that_no_file_may_hold_is_damage_in_a_campaign_too(team, path, place, value):
    team.hire("len-ka")
    table, column = place.split(".")
    text = f'{{\n  "format": "breachplan-pack", "a": {value}}}'
    literal = f"x'{zlib.compress(text.encode()).hex()}'" if table == "document" else f"'{text}'"
    sql(path, f"UPDATE {table} SET {column} = {literal}")
    with pytest.raises(UnreadableError, match="its text is garbled"):
        export_campaign(Campaign.open(path), path.with_suffix(".json"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="There are no named pipes here.")
def test_a_source_that_is_a_pipe_is_never_opened(campaign, path, monkeypatch):
    os.mkfifo(path.with_name("pipe"))
    sql(path, "UPDATE campaign SET design_source = 'pipe'")
    chapter = campaign.charter().design.chapters[0].but(source="pipe")
    monkeypatch.setattr("core.files.reading.read_bytes", lambda path, most: pytest.fail(f"{path} is read"))
    assert campaign.updates.offers() == []
    assert refreshed(chapter, path.parent) is chapter


def test_a_game_whose_mission_lacks_its_squad_is_damaged(seasoned, path):
    sql(path, "UPDATE game SET mission_id = (SELECT mission_id FROM side_job)")
    with pytest.raises(UnreadableError, match="the squads of game 1 are not those of its mission"):
        seasoned.games.sortie_of(1)
