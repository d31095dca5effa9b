import csv
import json
import re

import pytest

from core.lab.simulation import Simulation
from core.mission.file import read_mission, write_mission
from tests.app.printing.reading import read, text_of
from tests.core.lab.missions import errand, sealed, stroll


@pytest.fixture
def lab(breachplan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    missions = {"errand": errand(), "sealed": sealed(), "stroll": stroll(), "broken": errand(markers=[])}
    for name, mission in missions.items():
        write_mission(mission, tmp_path / name)
    return lambda line: breachplan(*line.split(), "--workers", 1)


def test_simulate_gives_the_promised_figures_and_the_seed_alone_decides_them(lab):
    def counts(seed):
        return lab(f"simulate errand --games 20 --seed {seed} --json").json | {
            "games_per_second": 0,
            "activations_per_second": 0,
        }

    figures = counts(1)
    assert figures["wins"] + figures["losses"] + figures["draws"] + figures["errors"] == figures["games"] == 20
    assert figures["interval"][0] < figures["win_rate"] == figures["wins"] / 20 < figures["interval"][1]
    assert figures == counts(1)
    assert figures["heat"] != counts(2)["heat"]


def test_play_shows_any_game_of_a_batch_again(lab, breachplan):
    figures = lab("simulate errand --games 20 --seed 4 --json").json
    for result in ("win", "loss"):
        assert breachplan("play", "errand", "--seed", figures[f"typical_{result}"], "--json").json["result"] == result


def test_simulate_says_that_the_rate_is_a_bots(lab):
    said = lab("simulate stroll --precision 10").out
    assert said.startswith("The scripted bot wins 100% of 30 games (95% interval: 89% to 100%).")
    assert re.search(r"no measure of how people will do. They rest on \d+ placeholder values, in \d+ cards", said)


def test_ctrl_c_reports_what_is_in(lab, monkeypatch):
    def interrupt(self, batch):
        raise KeyboardInterrupt

    monkeypatch.setattr(Simulation, "_is_precise", interrupt)
    assert lab("simulate stroll --json").json["games"] == 10


def test_ctrl_c_before_any_game_claims_nothing(lab, monkeypatch):
    def interrupt(lot):
        raise KeyboardInterrupt

    monkeypatch.setattr("core.lab.workers.play_lot", interrupt)
    assert lab("compare stroll sealed") == (1, "", "It was stopped before any game had been played.\n")


def test_no_output_takes_the_place_of_another_kind_of_file(lab, tmp_path):
    (tmp_path / "notes").write_text("A year of play.", encoding="utf-8")
    write_mission(stroll(), tmp_path / "heist.json")
    assert "not a mission" in lab("tune stroll --target 99% -o notes").err
    assert "never replaces" in lab("simulate stroll --report heist.json").err
    assert ((tmp_path / "notes").read_text(encoding="utf-8"), read_mission(tmp_path / "heist.json").title) == (
        "A year of play.",
        "The Errand",
    )


def test_compare_takes_another_file_a_loadout_or_a_bot(lab):
    assert lab("compare sealed stroll --games 10 --json").json["difference"] == 1
    assert lab("compare stroll --second-bot random --games 10 --json").json["second"]["bot"] == "random"
    unarmed = lab("compare errand --equip Len.Ka= --games 20 --json").json
    assert unarmed["only_first"] > unarmed["only_second"]


def test_sweep_takes_lists_and_spans(lab):
    points = lab("sweep stroll --knob turn-limit --values 8,1..2 --games 5 --json").json["points"]
    assert [(point["value"], point["games"]) for point in points] == [(1, 5), (2, 5), (8, 5)]
    assert points[-1]["wins"] == 5


def test_tune_writes_the_mission_that_it_confirmed(lab, tmp_path):
    write_mission(stroll(turn_limit=1), tmp_path / "short")
    outcome = lab("tune short --target 99 --knob turn-limit --games 16 -o tuned.mission.json --json")
    tuned = read_mission(tmp_path / "tuned.mission.json")
    assert outcome.json["proposals"][0]["changes"] == {"turn-limit": tuned.turn_limit}
    assert tuned.but(turn_limit=1) == read_mission(tmp_path / "short") != tuned


def test_tune_writes_nothing_if_it_misses(lab, tmp_path):
    outcome = lab("tune sealed --target 50 --knob turn-limit --games 8 -o tuned.mission.json")
    assert (outcome.status, (tmp_path / "tuned.mission.json").exists()) == (1, False)
    assert "no change reached 50%" in outcome.err


def test_a_report_in_each_format_says_the_same(lab, tmp_path, qapp):
    write_mission(sealed(title="=Zażółć <b>&"), tmp_path / "odd")
    for suffix in ("pdf", "csv", "json"):
        assert lab(f"simulate odd --games 10 --report out.{suffix}").status == 0
    summary = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))["summary"]
    rows = list(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    printed = text_of(read(tmp_path / "out.pdf"))
    assert rows[:2] == [["'=Zażółć <b>&"], [summary]]
    assert all(words in printed for words in (summary, "=Zażółć <b>&", "at the locked door", "Traffic"))


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("simulate broken", 1, "broken: "),
        ("simulate missing", 2, "there is no such file"),
        ("simulate errand --games 0", 2, "--games"),
        ("simulate errand --precision nan", 2, "from 0.1 to 50 points"),
        ("simulate errand --bot clever", 2, "There is no “clever” bot"),
        ("simulate errand --report out.doc", 2, "ends in .pdf, .csv or .json"),
        ("simulate errand --report errand.mission.json", 2, "a report never replaces"),
        ("simulate errand --report nowhere/out.csv", 2, "there is no folder"),
        ("compare errand", 2, "Say what to compare it with"),
        ("compare errand --equip nobody=knife", 2, "no member “nobody”"),
        ("compare errand --equip len-ka=spoon", 1, "spoon"),
        ("sweep errand --knob turns", 2, "has no knob “turns”"),
        ("sweep errand --knob turn-limit --values 1.5", 2, "“1.5” should be a whole number"),
        ("sweep errand --knob turn-limit --values 1..99", 2, "from 1 to 21 values"),
        ("tune errand --target 100", 2, "between 0 and 100"),
        ("tune errand --target 50 -o nowhere/out.mission.json", 2, "there is no folder"),
        ("tune stroll --target 50 --knob opposition", 2, "no knob to turn"),
    ],
)
def test_what_cannot_be_done_is_explained_before_any_game_is_played(lab, monkeypatch, line, status, message):
    monkeypatch.setattr("core.lab.workers.play_lot", lambda lot: pytest.fail("A game was played."))
    outcome = lab(line)
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err
