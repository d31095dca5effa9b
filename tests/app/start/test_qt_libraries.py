import runpy
import sys

import pytest

from app.start import SetupError, installed, qt_libraries
from app.start.qt_libraries import FOR_A_WINDOW, TO_DRAW, needed_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Qt brings its own libraries elsewhere")

X11 = {"DISPLAY": ":0"}


@pytest.mark.parametrize(
    ("arguments", "variables", "needed"),
    [
        ([], X11, TO_DRAW | FOR_A_WINDOW),
        (["raid.mission.json", "--view", "table"], X11, TO_DRAW | FOR_A_WINDOW),
        ([], {}, TO_DRAW),
        ([], X11 | {"WAYLAND_DISPLAY": "long-gone"}, TO_DRAW | FOR_A_WINDOW),
        ([], X11 | {"QT_QPA_PLATFORM": "wayland;xcb"}, TO_DRAW | FOR_A_WINDOW),
        ([], X11 | {"QT_QPA_PLATFORM": "xcb:nograb"}, TO_DRAW | FOR_A_WINDOW),
        ([], X11 | {"QT_QPA_PLATFORM": "offscreen"}, TO_DRAW),
        (["--screenshot=out.png"], X11, TO_DRAW),
        (["export", "raid.mission.json"], X11, TO_DRAW),
        (["test"], X11, TO_DRAW),
        (["simulate", "raid.mission.json", "--report=raid.PDF"], X11, TO_DRAW),
        (["check", "raid.mission.json"], X11, {}),
        (["campaign", "show", "crew.campaign"], X11, {}),
        (["--help"], X11, {}),
    ],
)
def test_a_command_needs_only_the_libraries_that_it_uses(arguments, variables, needed):
    assert needed_for(arguments, variables) == needed


def test_a_wayland_desktop_needs_nothing_of_x11(tmp_path):
    (tmp_path / "wayland-0").touch()
    assert needed_for([], X11 | {"WAYLAND_DISPLAY": "wayland-0", "XDG_RUNTIME_DIR": str(tmp_path)}) == TO_DRAW


class Machine:
    """A Linux that lacks libEGL until it is installed."""

    def __init__(self):
        self.user, self.manager, self.online = 1000, "apt-get", True
        self.lacks = {"libEGL.so.1"}
        self.commands = []

    def call(self, command, **_):
        self.commands.append(command)
        if self.online and "libegl1" in command:
            self.lacks.clear()


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(qt_libraries, "_loads", lambda library: library not in machine.lacks)
    monkeypatch.setattr("os.geteuid", lambda: machine.user)
    monkeypatch.setattr("shutil.which", lambda name: name == machine.manager)
    monkeypatch.setattr("subprocess.call", machine.call)
    return machine


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y --no-install-recommends libegl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("pacman", "libEGL.so.1. Install them with your package manager."),
    ],
)
def test_a_user_is_given_the_exact_command(machine, manager, advice):
    machine.manager = manager
    with pytest.raises(SetupError) as error:
        qt_libraries.require(["test"], install_as_root=True)
    assert str(error.value).endswith(advice)
    assert machine.commands == []


def test_root_has_them_installed(machine):
    machine.user = 0
    qt_libraries.require(["test"], install_as_root=True)
    assert not machine.lacks


def test_a_failed_installation_is_reported(machine):
    machine.user, machine.online = 0, False
    with pytest.raises(SetupError, match="apt-get install"):
        qt_libraries.require(["test"], install_as_root=True)


@pytest.mark.parametrize("start", [installed.main, lambda: runpy.run_module("app", run_name="__main__")])
def test_the_command_and_the_module_explain_and_install_nothing(machine, monkeypatch, capsys, start):
    machine.user, machine.lacks = 0, {"libxcb-icccm.so.4"}
    monkeypatch.setenv("DISPLAY", "not a display")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr("sys.argv", ["breachplan"])
    with pytest.raises(SystemExit) as stop:
        start()
    assert (stop.value.code, machine.commands) == (2, [])
    assert "apt-get install -y --no-install-recommends libxcb-icccm4" in capsys.readouterr().err


def test_a_command_that_turns_out_to_draw_explains_too(machine, monkeypatch, capsys):
    def load_qt():
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr("app.cli.main.main", load_qt)
    monkeypatch.setattr("sys.argv", ["breachplan", "import", "painted.dd2vtt"])
    with pytest.raises(SystemExit) as stop:
        installed.main()
    assert stop.value.code == 2
    assert "libegl1" in capsys.readouterr().err


def test_commands_that_do_not_draw_run_without_them(machine, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["breachplan", "examples"])
    with pytest.raises(SystemExit) as stop:
        installed.main()
    assert stop.value.code == 0
    assert "Cold Storage" in capsys.readouterr().out
