"""Making and opening a campaign's file."""

import pytest

from campaign import connections
from campaign.database import Database
from campaign.store import Campaign
from campaign.tables import ItemRow
from core.files.errors import BreachplanError, RefusedError, UnreadableError, UnwritableError
from tests.campaign.files import contents, leave_journal, rows


def test_foreign_keys_are_enforced(team, path):
    with pytest.raises(BreachplanError, match="FOREIGN KEY"), Database.open(path).writing() as session:
        session.add(ItemRow(team_id=99, card="kruger-r7", paid=0))


def test_a_file_deleted_while_open_is_not_made_again(team, path):
    path.unlink()
    with pytest.raises(UnreadableError, match="moved or deleted"):
        team.hire("len-ka")
    assert not path.exists()


def test_a_file_that_another_program_is_writing_is_reported_as_busy(team, path, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0)
    with Database.open(path).writing(), pytest.raises(UnwritableError, match="another program"):
        team.hire("len-ka")


def test_a_new_campaign_never_replaces_a_file(path, ruleset):
    path.write_text("precious", encoding="utf-8")
    with pytest.raises(RefusedError, match="already exists"):
        Campaign.create(path, ruleset, 100)
    assert path.read_text(encoding="utf-8") == "precious"


def test_a_failed_creation_leaves_no_file(path, ruleset):
    with pytest.raises(BreachplanError, match="budget"):
        Campaign.create(path, ruleset, -1)
    assert contents(path.parent) == {}


def test_a_files_name_is_not_read_as_an_address(tmp_path, ruleset):
    path = tmp_path / "załoga #1 100%41 &.db"
    Campaign.create(path, ruleset, 100)
    assert Campaign.open(path).team().roster().balance == 100
    assert list(tmp_path.iterdir()) == [path]


def test_a_write_that_a_crash_cut_short_is_rolled_back(campaign, path):
    before = campaign.overview()
    leave_journal(path)
    assert b"Half" in path.read_bytes()
    assert Campaign.open(path).overview() == before


def test_a_new_campaign_is_not_harmed_by_the_journal_of_one_that_had_its_name(campaign, path, ruleset):
    leave_journal(path)
    path.unlink()
    Campaign.create(path, ruleset, 7, "Newcomers")
    assert [(entry["text"], entry["amount"]) for entry in rows(path)["entry"]] == [("Starting budget", 7)]
    assert Campaign.open(path).team().roster().name == "Newcomers"
