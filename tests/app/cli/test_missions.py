"""check, inspect, play and examples."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from core.mission.model import Note
from core.play.saves import read_save, write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from core.rules.registry import find_ruleset
from tests.core.mission.drafts import draft, saved
from tests.core.play.sittings import play
from tests.samples import COLD_STORAGE, DATA, PROJECT


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(part) for key, part in value.items()}
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize("doors", ["closed", "open"])
def test_inspect_gives_the_sample_answers(breachplan, doors):
    expected = json.loads((DATA / f"cold-storage.inspect-{doors}.json").read_bytes())
    origins = [word for square in expected["from"] for word in ("--from", square.lower())]
    outcome = breachplan("inspect", COLD_STORAGE, *origins, "--doors", doors, "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert unordered(outcome.json) == unordered(expected)


def test_inspect_speaks_to_people_and_works_on_an_unfinished_mission(breachplan, tmp_path):
    outcome = breachplan("inspect", saved(tmp_path, draft(markers=[], objectives=[])), "--from", "A1")
    assert outcome.status == 0
    assert "18 squares, 2 areas, 1 door" in outcome.out
    assert "Terminal 1 at A3 covers east and west" in outcome.out


@pytest.mark.parametrize(("square", "message"), [("A1", "no floor at A1"), ("11", "“11” is not a square")])
def test_inspect_needs_a_square_with_floor(breachplan, square, message):
    outcome = breachplan("inspect", COLD_STORAGE, "--from", square, "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_check_passes_warnings_and_fails_errors(breachplan, tmp_path):
    assert breachplan("check", COLD_STORAGE, "--json") == (0, '{\n  "problems": []\n}\n', "")
    warned = breachplan("check", saved(tmp_path, draft(teams=[])))
    assert (warned.status, warned.out.splitlines()[0][:9]) == (0, "warning: ")
    failed = breachplan("check", saved(tmp_path, draft(walls=[["A1", "C3"]])), "--json")
    assert (failed.status, failed.err) == (1, f"{tmp_path / 'draft.mission.json'}: 1 error, 0 warnings.\n")
    message = "The wall at A1–C3 is between squares that are not side by side."
    assert failed.json == {"problems": [{"severity": "error", "code": "bad-edge", "message": message, "at": "A1"}]}


@pytest.mark.parametrize("command", ["check", "inspect", "play"])
@pytest.mark.parametrize(
    ("content", "message"),
    [(b"{", "line 1"), (draft(version=9), "newer"), (b" " * (2**24 + 1), "16 MB"), (None, "no such file")],
    ids=["broken", "newer", "oversized", "missing"],
)
def test_an_unreadable_file_is_a_message_and_status_2(breachplan, tmp_path, command, content, message):
    path = tmp_path / "absent.mission.json" if content is None else saved(tmp_path, content)
    outcome = breachplan(command, path, "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith(f"{path}: ")
    assert message in outcome.err


def test_an_unknown_game_is_named(breachplan, tmp_path):
    outcome = breachplan("check", saved(tmp_path, draft(ruleset="chess")))
    assert outcome.status == 2
    assert "ruleset: Breachplan does not know the game “chess”" in outcome.err


def test_play_reports_a_whole_game(breachplan, tmp_path):
    path = saved(tmp_path, draft())
    game = breachplan("play", path, "--json").json
    assert (game["result"], game["turns"]) == ("win", 1)
    assert [event["kind"] for event in game["events"]][-1] == "end"
    assert "Mission accomplished" in breachplan("play", path).out


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_play_warns_of_a_misspelt_field_and_plays_on(breachplan, tmp_path, flags):
    outcome = breachplan("play", saved(tmp_path, draft(turn_limt=3)), *flags)
    assert outcome.status == 0
    assert "draft.mission.json: warning: The mission field “turn_limt”" in outcome.err
    assert "turn_limt" not in outcome.out
    assert breachplan("play", COLD_STORAGE, "--stop-after-turn", 1, *flags).err == ""


def test_explain_adds_the_sums_and_changes_nothing_else(breachplan):
    game = ("play", COLD_STORAGE, "--stop-after-turn", 3)
    plain, explained = (breachplan(*game, *flags).out.splitlines() for flags in ((), ("--explain",)))
    sums = [line.strip() for line in explained if line.startswith("      ")]
    assert any("(card) = " in line for line in sums)
    assert [line for line in explained if not line.startswith("      ")] == plain
    events = breachplan(*game, "--explain", "--json").json["events"]
    assert [detail for event in events for detail in event.pop("explanation")[1:]] == sums
    assert events == breachplan(*game, "--json").json["events"]


def test_play_refuses_a_mission_with_errors(breachplan, tmp_path):
    outcome = breachplan("play", saved(tmp_path, draft(objectives=[])), "--save", tmp_path / "out.game.json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "draft.mission.json" in outcome.err
    assert "no objective" in outcome.err
    assert not (tmp_path / "out.game.json").exists()


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_a_stopped_game_carries_on_as_the_unbroken_one(breachplan, tmp_path, bot):
    game, save = ("play", COLD_STORAGE, "--seed", 5, "--bot", bot, "--json"), tmp_path / "half.game.json"
    whole, half = breachplan(*game).json, breachplan(*game, "--stop-after-turn", 2, "--save", save).json
    assert (half["result"], half["turns"], half["events"][-1]["kind"]) == (None, 2, "clean-up")
    assert half["events"] == whole["events"][: len(half["events"])]
    assert breachplan("play", save, "--stop-after-turn", 3, "--save", save, "--json").json["turns"] == 3
    assert breachplan("play", save, "--json").json == whole


def test_play_saves_over_nothing_but_a_save(breachplan, tmp_path):
    path, notes = saved(tmp_path, draft()), saved(tmp_path, b"my notes", "notes.txt")
    assert [breachplan("play", path, "--save", target).status for target in (path, notes)] == [2, 2]
    assert (json.loads(path.read_bytes()), notes.read_bytes()) == (draft(), b"my notes")
    assert [breachplan("play", path, "--save", tmp_path / "any.name").status for _ in range(2)] == [0, 0]


def test_a_save_is_known_by_what_it_holds_and_stops_where_it_stopped(breachplan, tmp_path):
    save = tmp_path / "misnamed.mission.json"
    first = breachplan("play", COLD_STORAGE, "--stop-after-turn", 3, "--save", save, "--json").json
    assert breachplan("play", save, "--stop-after-turn", 3, "--json").json == first


def test_an_option_is_set_for_one_game(breachplan):
    def arrivals(*options):
        events = breachplan("play", COLD_STORAGE, *options, "--stop-after-turn", 1, "--json").json["events"]
        return sum(event["kind"] == "deploy" for event in events)

    assert arrivals("--option", "extra-opfor=2", "--option", "looting=true") == arrivals() + 2
    for option, message in (
        ("lootng=true", "Did you mean “looting”"),
        ("extra-opfor=9", "limit of 2"),
        ("looting", "“=”"),
    ):
        outcome = breachplan("play", COLD_STORAGE, "--option", option)
        assert (outcome.status, message in outcome.err) == (2, True)


def test_runaway_triggers_stop_the_game_and_are_named(breachplan, tmp_path):
    bump = [{"verb": "count", "counter": "n", "amount": 1}]
    loop = {"name": "Echo", "when": "counter-changed", "counter": "n", "repeat": True, "do": bump}
    outcome = breachplan("play", saved(tmp_path, draft(triggers=[{"when": "game-start", "do": bump}, loop])), "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert all(words in outcome.err for words in ("draft.mission.json", "“Echo”", "1,000"))


@pytest.mark.parametrize("command", [["check"], []])
def test_a_name_too_long_for_the_disk_is_a_message(breachplan, command):
    assert breachplan(*command, "a" * 300).status == 2


@pytest.mark.parametrize(
    "arguments", [("play",), ("play", COLD_STORAGE, "--bot", "clever"), ("chekc",), ("check", "-x")]
)
def test_wrong_usage_is_status_2(breachplan, arguments):
    outcome = breachplan(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err


def test_examples_are_copied_out_and_are_sound(breachplan, tmp_path):
    copies = breachplan("examples", "-o", tmp_path / "new" / "folder", "--json").json
    assert [copy["title"] for copy in copies] == [example["title"] for example in breachplan("examples", "--json").json]
    for copy in copies:
        assert Path(copy["file"]).parent == tmp_path / "new" / "folder"
        assert breachplan("check", copy["file"], "--json").json == {"problems": []}


def test_examples_never_overwrite_a_changed_copy(breachplan, tmp_path):
    mine = saved(tmp_path, b"my work", COLD_STORAGE.name)
    assert breachplan("examples", "-o", tmp_path).status == 1
    assert mine.read_bytes() == b"my work"


@pytest.mark.slow
def test_these_commands_load_neither_qt_nor_sql():
    script = (
        "import sys; from app.cli.main import run; run(sys.argv[1:]); print({'PySide6', 'sqlalchemy'} & {*sys.modules})"
    )
    command = [sys.executable, "-c", script, "play", COLD_STORAGE]
    assert subprocess.run(command, cwd=PROJECT, capture_output=True, check=True).stdout.split()[-1] == b"set()"


def test_bots_carry_on_a_game_from_the_table_and_nothing_of_it_is_lost(breachplan, tmp_path, ruleset, cold_storage):
    sitting = Sitting.new(ruleset.prepare(cold_storage), 1)
    play(sitting, 20, "random")
    sitting.timeline.go_to(place := sitting.timeline.branch.stops[5])
    sitting.notes = (Note(text="Too quiet"),)
    write_snapshot(save := tmp_path / "table.game.json", Snapshot.of(sitting))
    assert breachplan("play", save, "--save", save).status == 0
    after = read_save(save, find_ruleset).sitting
    assert (after.game.over, after.game.replies[:place], after.notes) == (True, sitting.game.replies, sitting.notes)
    assert [branch.game.replies for branch in after.timeline.others] == [sitting.timeline.branch.game.replies]
