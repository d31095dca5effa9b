import json
from multiprocessing.context import SpawnProcess

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSpinBox

from app.lab.crew import Crew
from app.lab.replays import replayed
from app.lab.reports import write_report
from app.shell.views import View
from core.board.squares import Square
from core.lab.batch import Bench
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.lab.workers import InProcess, Processes
from core.mission.file import write_mission
from core.mission.model import Member
from editor.document import Document
from tests.app.printing.reading import read, text_of
from tests.core.lab.missions import errand, sealed, stroll

PATIENCE = 20_000


def test_with_no_mission_it_says_what_to_do(user):
    user.keys("Ctrl+4")
    assert "Draw or open a mission, then press F6." in user.sees
    assert not user.menu_item("Lab > Simulate").isEnabled()


def test_one_key_in_the_editor_says_how_hard_the_mission_is_and_why(user, lab, answered):
    lab(sealed(title="<b>&"), "Sweep", 60)
    user.keys("Ctrl+2")
    user.keys("F6")
    answered()
    assert user.find("Brutal: 0%, 0% to 6%, from 60 games")
    for words in (
        "<b>&: how often the scripted bot wins",
        "at the locked door at C2–D2",
        "Nobody enters Vault or Shed.",
    ):
        assert words in user.sees
    assert not user.menu_item("Lab > A typical win").isEnabled()


def test_heat_is_drawn_where_the_team_walks_and_is_read_out_under_the_pointer(user, lab, answered):
    lab(stroll(), "Simulate")
    before = {place: user.colour_at(place) for place in ("D2", "E5")}
    user.keys("F6")
    steps = answered().as_json()["heat"]["traffic"]["D2"]
    assert [place for place, colour in before.items() if user.colour_at(place) != colour] == ["D2"]
    user.hover(Square.named("D2"))
    assert f"{steps:.2f} steps by the teams" in user.sees
    user.open_tab("Wounds")
    assert user.colour_at("D2") == before["D2"]


def test_escape_keeps_what_is_in(user, lab, qtbot):
    watch = lab(errand(), "Simulate", 1_000_000).page.watch
    user.keys("F6")
    qtbot.waitUntil(lambda: watch.study.games >= 20, timeout=PATIENCE)
    user.keys("Esc")
    assert not watch.is_running
    rate = watch.study.tally.rate
    assert user.find(f"{watch.study.verdict}: {rate}, {rate.range}, from {rate.of} games")


@pytest.mark.slow
@pytest.mark.parametrize("result", ["win", "loss"])
def test_a_typical_game_opens_as_a_replay(user, lab, answered, qtbot, result):
    lab(errand(), "Simulate")
    user.keys("F6")
    seed = answered().tally.typical(result)
    user.press(f"A typical {result}")
    qtbot.waitUntil(lambda: user.window.view is View.TABLE, timeout=PATIENCE)
    assert (user.window.table.game.seed, user.window.table.game.state.turn) == (seed, 1)
    assert user.window.table.host.sitting.timeline.branch.game.result("crew") == result


def test_any_game_opens_by_its_number(user, lab, answered, qtbot):
    lab(errand(), "Simulate")
    user.fill("Seed", "Seed 2")
    user.keys("F6")
    answered()
    user.will(lambda form: (form.findChild(QSpinBox).setValue(7), user.press("Watch", form)))
    user.press("Any game")
    qtbot.waitUntil(lambda: user.window.view is View.TABLE, timeout=PATIENCE)
    assert user.window.table.host.sitting.game.seed == 20_000_006


def test_an_answer_is_marked_once_the_mission_has_changed(user, lab, answered):
    lab(stroll(), "Simulate")
    user.keys("F6")
    answered()
    user.keys("Ctrl+2")
    user.window.editor.document.change("Shorten", stroll(turn_limit=1))
    user.keys("Ctrl+4")
    assert "This answer is not for “The Errand” as it is now." in user.sees
    user.press("Run it again")
    assert answered().tally.rate.count == 0
    assert "This answer is not for" not in user.sees


def test_a_mission_with_errors_says_so(user, lab, answered):
    lab(errand(markers=[]), "Simulate")
    user.keys("F6")
    answered()
    assert "cannot be played until this is put right" in user.sees


def test_it_says_so_if_no_worker_will_start(user, lab, answered, monkeypatch):
    def fail(_):
        raise OSError("handle is closed")

    monkeypatch.setattr(SpawnProcess, "start", fail)
    monkeypatch.setattr(Crew, "workers", Processes(2))
    lab(errand(), "Simulate")
    user.keys("F6")
    answered()
    assert "The workers keep dying" in user.sees


def test_an_edit_is_compared_with_what_went_before(user, lab, answered):
    lab(stroll(), "Compare")
    assert not user.menu_item("Lab > Compare").isEnabled()
    user.keys("Ctrl+2")
    user.window.editor.document.change("Seal the vault", sealed())
    user.keys("Ctrl+4")
    user.will_choose("Before “Seal the vault”")
    user.press("Choose a version")
    user.keys("Ctrl+Return")
    answered()
    assert "The difference is real: the bot wins the second 100 points less often" in user.sees
    assert "This answer is not for" not in user.sees
    user.keys("Ctrl+Z")
    assert "This answer is not for" in user.sees


def test_another_loadout_is_named_and_is_forgotten_with_its_mission(user, lab, answered, tmp_path):
    view = lab(errand(), "Compare", 5)

    def disarm(dialog):
        (scratch,) = dialog.findChildren(Document)
        scratch.change("Disarm", scratch.mission.with_members((Member(card="len-ka", equipment=["netsec-one"]),)))
        user.press("Use it", dialog)

    user.will(lambda menu: (QTimer.singleShot(0, menu.actions()[-2].trigger), menu.close()))
    user.will(disarm)
    user.press("Choose a version")
    user.until_answered()
    user.keys("Ctrl+Return")
    assert answered().titles == ("First: As it is now", "Second: Without Len.Ka’s Kruger R7")
    write_mission(stroll(), other := tmp_path / "other.mission.json")
    user.window.open_file(other)
    user.keys("Ctrl+4")
    assert view.page.objection == "Choose a version to compare it with."


def test_a_file_is_compared_and_the_report_exported(user, lab, answered, tmp_path):
    lab(stroll(), "Compare")
    write_mission(sealed(), other := tmp_path / "old.mission.json")
    user.will(lambda menu: (QTimer.singleShot(0, menu.actions()[-1].trigger), menu.close()))
    user.will_pick(other)
    user.press("Choose a version")
    user.until_answered()
    user.keys("Ctrl+Return")
    answered()
    user.will_pick(tmp_path / "report.json")
    user.choose("Lab > Export as JSON")
    report = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert (report["first"]["title"], report["difference"]) == ("old.mission.json", 1)


def test_a_sweep_is_plotted(user, lab, answered):
    lab(stroll(turn_limit=2), "Sweep", 5)
    user.select("What to vary", "Turn limit")
    user.keys("Ctrl+Return")
    points = answered().points
    (curve,) = user.find("Win rate by value").area.listDataItems()
    assert dict(zip(*curve.getData(), strict=True)) == {turns: 20 * points[turns].rate.count for turns in range(1, 6)}
    assert "2 (now)" in user.sees


def test_a_swept_value_is_applied_as_one_edit_that_undo_takes_back(user, lab, answered):
    lab(stroll(turn_limit=2), "Sweep", 5)
    document = user.window.editor.document
    user.select("What to vary", "Turn limit")
    user.keys("Ctrl+Return")
    user.select("Value to apply", f"5 (wins {answered().points[5].rate})")
    user.press("Apply")
    assert (document.mission.turn_limit, "It has been applied." in user.sees) == (5, True)
    user.keys("Ctrl+Z")
    assert (document.mission.turn_limit, document.history.index()) == (2, 0)


@pytest.mark.slow
def test_a_reports_heat_maps_name_the_rooms_and_bare_hands_are_no_id(qapp, cold_storage, ruleset, tmp_path):
    unarmed = [member.but(equipment=[]) for member in cold_storage.first_team.members]
    study = Simulation(Subject(cold_storage.with_members(unarmed), ruleset), 2)
    list(study.run(Bench(InProcess())))
    write_report(study, tmp_path / "report.pdf")
    text = text_of(read(tmp_path / "report.pdf"))
    name = next(area.name for area in study.board.plan.areas.values() if " " not in area.name)
    assert text.count(name.upper()) >= len(study.heats)
    assert ("Bare hands" in text, "unarmed" in text) == (True, False)


def test_a_proposal_is_applied_as_one_edit_that_undo_takes_back(user, lab, answered):
    lab(stroll(turn_limit=1), "Tune", 16)
    document = user.window.editor.document
    user.fill("Target", "95%")
    user.keys("Ctrl+Return")
    proposal = answered().best
    user.press(f"Apply {proposal.words}")
    assert document.mission.turn_limit == proposal.mission.turn_limit > 1
    assert "It has been applied." in user.sees
    assert "This answer is not for" not in user.sees
    user.keys("Ctrl+Z")
    assert (document.mission.turn_limit, document.history.index()) == (1, 0)


def test_a_character_corrected_in_the_library_changes_the_figures(user, lab, answered):
    lab(stroll(turn_limit=3), "Simulate", 5)
    user.keys("F6")
    before = answered().tally.rate.count
    user.keys("Ctrl+6")
    user.fill("Speed", 1)
    user.keys("F6")
    assert (before, answered().tally.rate.count) == (5, 0)


def test_a_replay_gives_the_window_a_turn_before_every_decision(ruleset):
    shares = list(replayed(Subject(errand(), ruleset), 0))
    assert len(shares) > 2 * len(set(shares))
