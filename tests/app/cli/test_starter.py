"""Reaching the starter campaign from the command line."""

import pytest

from campaign.design.file import write_design
from tests.campaign.heist import heist


def test_it_is_copied_out_apart_from_the_missions(breachplan, tmp_path):
    copy = tmp_path / "keepalive.design.json"
    rows = breachplan("examples", "--campaigns", "-o", tmp_path, "--json").json
    assert rows == [{"file": str(copy), "title": "Keepalive", "ruleset": "human-interface"}]
    assert copy.is_file()
    assert all(row["file"].endswith(".mission.json") for row in breachplan("examples", "--json").json)


def test_it_is_started_by_name_with_its_team(breachplan, tmp_path):
    team = breachplan(
        "campaign", "new", tmp_path / "a.campaign", "--design", "Keepalive", "--ready-team", "--json"
    ).json
    assert [member["id"] for member in team["members"]] == ["len-ka", "bombshell", "u-bolt", "morgan"]
    assert (team["campaign"], team["balance"]) == ("Keepalive", 10)


def test_a_file_of_that_name_comes_first(breachplan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_design(heist(), tmp_path / "keepalive")
    assert (
        breachplan("campaign", "new", "a.campaign", "--design", "keepalive", "--json").json["campaign"] == "The Heist"
    )


@pytest.mark.parametrize(
    ("design", "status", "words"), [((), 2, "needs a --design"), (("--design", "keepalive"), 1, "costs")]
)
def test_a_team_that_cannot_be_had_makes_no_file(breachplan, tmp_path, design, status, words):
    outcome = breachplan("campaign", "new", tmp_path / "a.campaign", "--budget", "100", "--ready-team", *design)
    assert (outcome.status, words in outcome.err, (tmp_path / "a.campaign").exists()) == (status, True, False)
