import ast
import json
import runpy
import shutil
import signal
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from app.start import checkout
from app.start.checkout import Environment
from tests.samples import PROJECT

PROGRAM = """
import json, os, sys
print(json.dumps({"module": __spec__.name, "arguments": sys.argv[1:], "folder": os.getcwd()}), flush=True)
sys.stdin.read()
sys.exit(7)
"""


@pytest.fixture
def root(tmp_path):
    """A checkout whose program and test runner only report how they were started."""
    root = tmp_path / "check out"
    shutil.copytree(PROJECT / "app" / "start", root / "app" / "start")
    for name in ("run.py", "constraints.txt", "pyproject.toml", "app/__init__.py"):
        shutil.copy(PROJECT / name, root / name)
    for name in ("app/__main__.py", "pytest.py"):
        (root / name).write_text(PROGRAM, encoding="utf-8")
    return root


class Tools:
    """Stands in for venv and pip, so that nothing is downloaded."""

    def __init__(self):
        self.used, self.online = [], True

    def call(self, command, **streams):
        assert streams["stdout"] is sys.stderr
        tool = command[2]
        self.used.append(tool)
        if tool == "venv":
            venv.create(command[3], symlinks=sys.platform != "win32")
        return int(tool == "pip" and not self.online)

    def used_to_prepare(self, root):
        self.used = []
        Environment(root).prepare()
        return self.used


@pytest.fixture
def tools(monkeypatch):
    tools = Tools()
    monkeypatch.setattr("subprocess.call", tools.call)
    return tools


@pytest.fixture
def ready(root, tools):
    assert tools.used_to_prepare(root) == ["venv", "pip"]
    return root


@pytest.mark.parametrize("name", ["constraints.txt", "pyproject.toml"])
def test_packages_are_installed_again_only_when_they_change(ready, tools, name):
    assert tools.used_to_prepare(ready) == []
    (ready / name).write_text("# changed", encoding="utf-8")
    assert tools.used_to_prepare(ready) == ["pip"]
    assert tools.used_to_prepare(ready) == []


def test_a_moved_environment_is_made_again(ready, tools):
    assert tools.used_to_prepare(ready.rename(ready.with_name("moved"))) == ["venv", "pip"]


def test_an_environment_whose_python_is_gone_is_made_again(ready, tools):
    Environment(ready).python.unlink()
    assert tools.used_to_prepare(ready) == ["venv", "pip"]


def test_a_failed_installation_is_explained_and_then_recovered_from(root, tools, capsys):
    tools.online = False
    assert checkout.main(["check"], root) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert "Check your connection" in err
    tools.online = True
    (root / ".venv" / "debris").touch()
    assert tools.used_to_prepare(root) == ["venv", "pip"]
    assert not (root / ".venv" / "debris").exists()


def test_a_python_without_venv_is_explained(root, monkeypatch, capsys):
    monkeypatch.setattr(checkout, "find_spec", lambda name: name != "ensurepip")
    assert checkout.main(["check"], root) == 2
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_windows_waits_for_the_program_and_passes_its_status_on(root, monkeypatch):
    started = []
    monkeypatch.setattr(checkout, "WINDOWS", True)
    monkeypatch.setattr(Environment, "prepare", lambda _: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("subprocess.call", lambda command, env: started.extend(command) or 7)
    assert checkout.main(["check"], root) == 7
    assert Path(started[0]) == root / ".venv" / "Scripts" / "python.exe"


def start(root, *arguments, folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # -S hides every installed package, as on a new machine.
    return subprocess.Popen([sys.executable, "-S", root / "run.py", *arguments], cwd=folder, encoding="utf-8", **pipes)


def test_the_program_gets_the_callers_arguments_and_folder_but_not_its_packages(ready, tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "__init__.py").write_text("raise SystemExit('the wrong app')", encoding="utf-8")
    process = start(ready, "check", "a b.json", "", folder=tmp_path)
    out, err = process.communicate()
    assert json.loads(out) == {
        "module": "app.__main__",
        "arguments": ["check", "a b.json", ""],
        "folder": str(tmp_path),
    }
    assert (process.returncode, err) == (7, "")


@pytest.mark.parametrize("arguments", [[], ["--thorough"]])
def test_a_whole_run_of_the_tests_is_shared_among_the_cores(ready, arguments):
    out, _ = start(ready, "test", *arguments, folder=ready).communicate()
    assert {*arguments, "--numprocesses=auto"} <= set(json.loads(out)["arguments"])


def test_tests_run_in_the_checkout(ready, tmp_path):
    out, _ = start(ready, "test", "tests/benchmarks", folder=tmp_path).communicate()
    assert json.loads(out) == {"module": "pytest", "arguments": ["tests/benchmarks"], "folder": str(ready)}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_a_signal_reaches_the_program(ready):
    with start(ready, "check", folder=ready) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait() == -signal.SIGTERM
        assert process.stdout.read() == ""


@pytest.mark.parametrize("version", [(2, 7, 18), (3, 10, 13), (3, 14, 1), (3, 16, 0)])
def test_an_unsupported_python_is_explained(version, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr("sys.version_info", version)
        with pytest.raises(SystemExit) as stop:
            runpy.run_path(str(PROJECT / "run.py"), run_name="__main__")
    assert stop.value.code == 2
    assert f"this is Python {'.'.join(map(str, version))}" in capsys.readouterr().err


def test_run_py_has_no_syntax_that_old_pythons_lack():
    source = (PROJECT / "run.py").read_text("ascii")
    modern = (ast.JoinedStr, ast.NamedExpr, ast.AnnAssign, ast.FunctionDef)
    assert not [node for node in ast.walk(ast.parse(source)) if isinstance(node, modern)]


def test_everything_that_we_depend_on_is_pinned():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (PROJECT / "constraints.txt").read_text("utf-8").splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines if "==" in line}
    needed, waiting = set(), project["dependencies"] + project["optional-dependencies"]["dev"]
    while waiting:
        need = Requirement(waiting.pop())
        name = canonicalize_name(need.name)
        if name not in needed and (need.marker is None or need.marker.evaluate({"extra": ""})):
            needed.add(name)
            waiting += requires(name) or []
    assert needed - pinned == set()
