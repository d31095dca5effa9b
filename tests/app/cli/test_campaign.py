import shlex
import subprocess
import sys
from collections import Counter

import pytest

from campaign.design.file import write_design
from campaign.store import Campaign
from core.mission.squads import squad_cost
from core.rules.registry import RULESETS
from tests.campaign.downtime import add_downtime, spend_downtime
from tests.campaign.heist import heist, play, shipped
from tests.campaign.prices import fix_prices
from tests.samples import PROJECT


@pytest.fixture(autouse=True)
def prices(ruleset, monkeypatch):
    fix_prices(ruleset, monkeypatch)


@pytest.fixture
def path(tmp_path, breachplan):
    path = tmp_path / "crew.db"
    assert breachplan("campaign", "new", path, "--budget", 200).status == 0
    return path


def test_hiring_and_buying_show_up_in_the_json(breachplan, path):
    member = breachplan("campaign", "hire", path, "len-ka", "--json").json["members"][0]["id"]
    assert breachplan("campaign", "buy", path, "baseball-bat", "--for", member).status == 0
    assert breachplan("campaign", "buy", path, "great-sword", "--team", "1").status == 0
    shown = breachplan("campaign", "show", path, "--json").json
    assert shown["members"] == [
        {
            "id": "len-ka",
            "card": "len-ka",
            "name": "Len.Ka",
            "equipment": ["kruger-r7", "netsec-one", "baseball-bat"],
            "condition": {},
        }
    ]
    assert shown["armoury"] == ["great-sword"]
    assert [entry["amount"] for entry in shown["ledger"]] == [200, -90, -5, -30]
    assert shown["balance"] == 75


def test_a_card_may_be_given_by_its_name_in_any_case(breachplan, path):
    assert breachplan("campaign", "hire", path, "LEN-KA").status == 0
    shown = breachplan("campaign", "buy", path, "baseball Bat", "--json").json
    assert (shown["members"][0]["card"], shown["armoury"]) == ("len-ka", ["baseball-bat"])


def test_show_speaks_in_names_and_owns_up_to_placeholders(breachplan, path):
    breachplan("campaign", "hire", path, "len-ka", "--name", "Żaneta [b]")
    out = breachplan("campaign", "show", path).out
    assert "Żaneta [b] [len-ka]: Kruger R7, NetSec One" in out
    assert "A team needs a Team Leader." in out
    assert "placeholders" in out


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("new --budget 5", 1, "already exists"),
        ("hire karo", 1, "costs 115 credits, and the team has 110"),
        ("buy great-sword --for len-ka", 1, "cannot use Great Sword"),
        ("hire bombshel", 2, "Did you mean “bombshell”?"),
        ("buy kruger-r7 --for karo", 2, "no member “karo”. Choose from len-ka."),
        ("show --team Rivals", 2, "no team “Rivals”. Choose from 1 (The Crew)."),
        ("sell kruger-r7", 1, "came with Len.Ka"),
        ("sell bayonet", 1, "The team has no Bayonet."),
        ("sell bayonet --from len-ka", 1, "Len.Ka has no Bayonet."),
    ],
)
def test_a_failure_names_the_file_and_the_cause_and_changes_nothing(breachplan, path, command, status, message):
    breachplan("campaign", "hire", path, "len-ka")
    before = path.read_bytes()
    verb, *rest = command.split()
    outcome = breachplan("campaign", verb, path, *rest, "--json")
    assert (outcome.status, outcome.out, path.read_bytes()) == (status, "", before)
    assert message in outcome.err
    assert str(path) in outcome.err


@pytest.mark.parametrize(
    "command",
    [
        "show a.db",
        "show .",
        "hire a.db len-ka",
        "new a.db",
        "new a.db --budget -1",
        "new a.db --budget 99999999999999999999",
        "new a.db --budget 1 --ruleset chess",
        "new nowhere/a.db --budget 1",
    ],
)
def test_a_mistake_makes_no_file(breachplan, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert breachplan("campaign", *command.split()).status == 2
    assert list(tmp_path.iterdir()) == []


def test_a_sale_takes_from_the_armoury_first_and_never_guesses_between_members(breachplan, path):
    for command in (
        "hire len-ka",
        "hire morgan --price 0",
        "buy bayonet",
        "buy bayonet --for len-ka",
        "buy bayonet --for morgan",
    ):
        verb, *rest = command.split()
        assert breachplan("campaign", verb, path, *rest).status == 0
    assert breachplan("campaign", "sell", path, "Bayonet", "--json").json["armoury"] == []
    assert "Choose from len-ka, morgan" in breachplan("campaign", "sell", path, "bayonet").err
    assert (
        breachplan("campaign", "sell", path, "bayonet", "--from", "Morgan", "--price", 3, "--reason", "Bent").status
        == 0
    )
    shown = breachplan("campaign", "sell", path, "bayonet", "--json").json
    assert [(entry["amount"], entry["override"]) for entry in shown["ledger"][-2:]] == [
        (3, "For 3 credits; the usual price is 10. Bent"),
        (10, ""),
    ]


def test_teams_are_added_and_undone_apart(breachplan, path):
    breachplan("campaign", "hire", path, "len-ka")
    assert breachplan("campaign", "add-team", path, "Rivals", "--budget", 50, "--json").json["teams"] == [
        "The Crew",
        "Rivals",
    ]
    assert breachplan("campaign", "undo", path, "--team", "rivals").status == 1
    shown = breachplan("campaign", "undo", path, "--json").json
    assert (shown["balance"], [entry["undone"] for entry in shown["ledger"]]) == (200, [False, True, False])


def test_a_design_gives_the_budget_and_the_first_mission(breachplan, tmp_path):
    write_design(heist().but(budget=0), design := tmp_path / "heist.design.json")
    shown = breachplan("campaign", "new", tmp_path / "a.campaign", "--design", design, "--json").json
    assert (shown["campaign"], shown["balance"], shown["open"]) == ("The Heist", 0, ["Cold Storage"])


def test_export_and_import_give_the_same_campaign_and_replace_nothing(breachplan, path, tmp_path):
    breachplan("campaign", "hire", path, "len-ka", "--name", "Борис")
    export, copy = tmp_path / "all.campaign.json", tmp_path / "copy.campaign"
    assert breachplan("campaign", "export", path, "-o", export).status == 0
    imported = breachplan("campaign", "import", export, "-o", copy, "--json").json
    assert imported == breachplan("campaign", "show", path, "--json").json
    assert breachplan("campaign", "import", export, "-o", copy).status == 1
    assert breachplan("campaign", "export", path, "-o", tmp_path / "all.txt").status == 2


@pytest.mark.parametrize(
    ("options", "words"), [([], "Hired Борис"), (["--sheet", "roster", "--team", "1"], "Kruger R7")]
)
def test_the_ledger_and_the_roster_go_to_a_spreadsheet(breachplan, path, tmp_path, options, words):
    breachplan("campaign", "hire", path, "len-ka", "--name", "Борис")
    assert breachplan("campaign", "export", path, "-o", tmp_path / "out.CSV", *options).status == 0
    assert words in (tmp_path / "out.CSV").read_text("utf-8-sig")


def test_the_manuals_commands_work(breachplan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = (PROJECT / "docs" / "campaign.md").read_text("utf-8").splitlines()
    commands = [shlex.split(line)[2:] for line in lines if line.startswith("python3 run.py campaign")]
    assert {breachplan(*command).status for command in commands} == {0}


@pytest.mark.slow
def test_the_database_layer_is_not_loaded_until_it_is_needed():
    probe = "import sys, app.cli.main, app.cli.campaign, app.table.view; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=PROJECT).returncode == 0


def test_a_design_is_checked_and_one_with_errors_starts_nothing(breachplan, tmp_path):
    design, path = tmp_path / "heist.design.json", tmp_path / "crew.campaign"
    write_design(heist().but(links=heist().links[:-1]), design)
    checked = breachplan("check", design, "--json")
    found = [(problem["code"], problem["at"]) for problem in checked.json["problems"]]
    assert (checked.status, found) == (0, [("unreachable", "free"), ("dead-end", "finale")])
    write_design(heist().but(endings=[]), design)
    assert breachplan("check", design).status == 1
    assert (breachplan("campaign", "new", path, "--design", design).status, path.exists()) == (1, False)


@pytest.mark.slow
@pytest.mark.parametrize("game", RULESETS)
def test_each_games_standard_team_can_be_hired_and_equipped(breachplan, tmp_path, game):
    path, rules = tmp_path / "crew.campaign", RULESETS[game]
    assert breachplan("campaign", "new", path, "--budget", 5000, "--ruleset", game).status == 0
    for member in rules.standard_team:
        hired = breachplan("campaign", "hire", path, member.card, "--json").json["members"][-1]
        for item in (Counter(member.equipment or ()) - Counter(hired["equipment"])).elements():
            assert breachplan("campaign", "buy", path, item, "--for", hired["id"]).err == ""
    shown = breachplan("campaign", "show", path, "--json").json
    assert [member["card"] for member in shown["members"]] == [member.card for member in rules.standard_team]
    assert (shown["ruleset"], shown["advice"], shown["stores"], shown["pending"]) == (game, [], {}, [])
    assert shown["balance"] == sum(entry["amount"] for entry in shown["ledger"])
    assert shown["balance"] == 5000 - squad_cost(rules.standard_team, rules.cards)
    assert f"{shown['balance']:,} {rules.currency}" in breachplan("campaign", "show", path).out


def test_show_gives_the_stores_and_a_pending_interlude(breachplan, path, ruleset, monkeypatch):
    add_downtime(ruleset, monkeypatch)
    campaign = Campaign.open(path)
    campaign.team().hire("len-ka")
    for _ in range(2):
        play(campaign, campaign.add_side_job(shipped("cold-storage")), "win")
    spend_downtime(campaign, "gamble")
    shown, words = breachplan("campaign", "show", path, "--json").json, breachplan("campaign", "show", path).out
    assert shown["stores"] == {"favours": 1}
    assert shown["pending"] == [{"game": 2, "mission": "Cold Storage", "interlude": "Downtime"}]
    assert "Favours: 1" in words
    assert "The Crew has yet to play the Downtime after Cold Storage." in words
