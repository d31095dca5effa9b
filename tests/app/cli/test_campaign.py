import shlex
import subprocess
import sys

import pytest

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
        {"id": "len-ka", "card": "len-ka", "name": "Len.Ka", "equipment": ["kruger-r7", "netsec-one", "baseball-bat"]}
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


def test_the_manuals_commands_work(breachplan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = (PROJECT / "docs" / "campaign.md").read_text("utf-8").splitlines()
    commands = [shlex.split(line)[2:] for line in lines if line.startswith("python3 run.py campaign")]
    assert {breachplan(*command).status for command in commands} == {0}


def test_the_database_layer_is_not_loaded_until_it_is_needed():
    probe = "import sys, app.cli.main, app.roster.view; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=PROJECT).returncode == 0
