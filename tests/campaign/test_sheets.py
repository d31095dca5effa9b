"""The ledger and the roster, as a spreadsheet reads them."""

import codecs
import csv

import pytest

from campaign.sheets import export_ledger, export_roster
from core.files.errors import RefusedError


@pytest.fixture
def sheet(tmp_path):
    def read(export, campaign, team=None):
        export(campaign.overview(), path := tmp_path / "sheet.csv", team)
        assert path.read_bytes().startswith(codecs.BOM_UTF8)
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


def test_each_teams_amounts_add_up_to_its_balance(seasoned, sheet):
    overview, lines = seasoned.overview(), sheet(export_ledger, seasoned)
    for roster in overview.rosters.values():
        ours = [line for line in lines if line["team"] == roster.name]
        assert [line["text"] for line in ours] == [entry.text for entry in overview.ledgers[roster.id]]
        assert sum(int(line["amount"]) for line in ours) == int(ours[-1]["balance"]) == roster.balance


def test_an_entry_that_was_undone_is_marked_and_its_reversal_points_at_it(seasoned, sheet):
    lines = sheet(export_ledger, seasoned)
    (undone,), (reversal,) = ([line for line in lines if line[column]] for column in ("undone", "reverses"))
    assert (undone["text"], undone["amount"]) == ("Sold Great Sword", "30")
    assert (reversal["reverses"], reversal["amount"]) == (undone["entry"], "-30")


def test_the_roster_lists_everything_once_and_what_was_paid_is_what_the_ledger_spent(seasoned, sheet):
    lines, roster = sheet(export_roster, seasoned, 1), seasoned.team().roster()
    spent = [line for line in sheet(export_ledger, seasoned, 1) if line["kind"] in ("hire", "purchase")]
    assert len(lines) == len(roster.members) + len(roster.items)
    assert sum(int(line["paid"]) for line in lines) == -sum(int(line["amount"]) for line in spent) == 235
    carriers = {line["name"]: line["carried by"] for line in lines}
    assert (carriers["Nakamura Kahaku"], carriers["Great Sword"]) == ("Żaneta", "")
    assert [line["health"] for line in lines if line["name"] == "Morgan"] == ["2 wounds"]


def test_accents_commas_quotes_and_line_breaks_stay_in_their_cell(seasoned, sheet):
    first, *_, last = sheet(export_roster, seasoned)
    assert (first["name"], first["player"], first["notes"]) == ("Żaneta", "Zoë", 'Says "no",\nthen goes.')
    assert last["team"] == "Żółwie 忍者"


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1+1", "-2+3", "@A1"])
def test_what_a_user_typed_is_never_a_formula(campaign, sheet, text):
    team = campaign.team()
    team.rename(text)
    team.describe("len-ka", name=text, player=text, notes=f"\t{text}")
    team.adjust(-5, text)
    (member, item, *_), entry = sheet(export_roster, campaign), sheet(export_ledger, campaign)[-1]
    typed = [member[column] for column in ("team", "name", "player", "notes")]
    assert {*typed, item["carried by"], entry["team"], entry["text"]} == {f"'{text}"}
    assert entry["amount"] == "-5"


@pytest.mark.parametrize("export", [export_ledger, export_roster])
def test_a_sheet_never_replaces_a_campaign(campaign, path, export):
    before = path.read_bytes()
    with pytest.raises(RefusedError, match="never replaces"):
        export(campaign.overview(), path)
    assert path.read_bytes() == before
