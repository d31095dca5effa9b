import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from tests.samples import COLD_STORAGE, PROJECT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def with_no_display(*arguments, **variables):
    """Qt picks its platform once, so these need a process of their own."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=kept | variables, cwd=PROJECT, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.slow
def test_a_screenshot_is_silent_and_exact_and_leaves_no_trace(tmp_path, home):
    arguments = ("-m", "app", COLD_STORAGE, "--view", "table", "--screenshot", tmp_path / "out.png")
    done = with_no_display(*arguments, QT_SCALE_FACTOR="2")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert QImage(tmp_path / "out.png").size().toTuple() == (1600, 900)
    assert [path.name for path in (*tmp_path.iterdir(), *home.iterdir())] == ["out.png"]


@pytest.mark.slow
def test_each_view_has_its_own_picture_and_a_game_always_the_same(qapp, breachplan, tmp_path):
    def picture(view):
        assert breachplan(COLD_STORAGE, "--view", view, "--screenshot", tmp_path / "out.png").status == 0
        return (tmp_path / "out.png").read_bytes()

    assert len({picture(view) for view in ("editor", "campaign", "lab", "library", "table", "table")}) == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--view", "kitchen"], "Choose editor, table, lab, campaign or library"),
        (["missing.game.json"], "missing.game.json: cannot be read: there is no such file"),
        (["--screenshot", "work.mission.json"], "should end in .png"),
        (["--screenshot", "missing/out.png"], "there is no folder"),
    ],
)
def test_wrong_usage_is_explained(qapp, breachplan, monkeypatch, tmp_path, arguments, message):
    monkeypatch.chdir(tmp_path)
    outcome = breachplan(*arguments)
    assert outcome.status == 2
    assert message in outcome.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["bad.mission.json", "bad.game.json", "bad.campaign"])
def test_an_unreadable_file_makes_no_picture(qapp, breachplan, tmp_path, name):
    (tmp_path / name).write_text("{ broken", encoding="utf-8")
    outcome = breachplan(tmp_path / name, "--screenshot", tmp_path / "out.png")
    assert outcome.status == 2
    assert name in outcome.err
    assert not (tmp_path / "out.png").exists()


def test_a_mission_with_errors_is_drawn_but_not_played(qapp, breachplan, tmp_path):
    (path := tmp_path / "bare.mission.json").write_text(
        '{"format": "breachplan-mission", "version": 1, "title": "Bare", "board": {"tiles": []}}', encoding="utf-8"
    )
    assert breachplan(path, "--screenshot", tmp_path / "out.png").status == 0
    assert breachplan(path, "--view", "table", "--screenshot", tmp_path / "out.png").status == 1


@on_linux
@pytest.mark.parametrize("variables", [{}, {"DISPLAY": "not a display"}])
def test_with_no_display_it_points_to_the_commands_that_need_none(variables):
    # Past the check for X11's libraries, which would otherwise speak first on a machine that lacks them.
    done = with_no_display("-c", "from app.cli.main import main; main()", **variables)
    assert done.returncode == 2
    assert "need no display: check" in done.stderr
    assert len(done.stderr.splitlines()) == 2


def test_the_window_starts_without_the_database_or_printing():
    done = with_no_display("-c", "import sys, app.cli.main, app.shell.launch; print(*sys.modules)")
    loaded = set(done.stdout.split())
    assert "app.shell.window" in loaded
    assert loaded.isdisjoint({"sqlmodel", "alembic", "app.printing.sheet", "app.roster.view"})


def test_the_home_page_is_built_without_loading_the_engine():
    script = (
        "import sys, app.cli.open, app.shell.launch as launch; launch.application(on_screen=False); "
        "launch.Window(launch.Settings(None)).show(); print({'networkx', 'core.rules.registry'} & {*sys.modules})"
    )
    assert with_no_display("-c", script).stdout.strip() == "set()"
