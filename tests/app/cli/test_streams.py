"""Output as Windows sets it up: in a code page, or with no stream at all."""

import io
import sys

import pytest

from app.cli.main import main
from core.mission.file import write_mission
from tests.samples import COLD_STORAGE


def status_of(monkeypatch, stream, *arguments):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, value in {"argv": ["breachplan", *map(str, arguments)], "stdout": stream, "stderr": stream}.items():
        monkeypatch.setattr(sys, name, value)
    with pytest.raises(SystemExit) as stop:
        main()
    return stop.value.code


@pytest.mark.parametrize(("is_terminal", "name"), [(False, "Łódź".encode()), (True, b"?\xa2d?")])
def test_a_file_gets_utf_8_and_a_terminal_what_it_can_show(monkeypatch, tmp_path, cold_storage, is_terminal, name):
    write_mission(cold_storage, path := tmp_path / "Łódź.mission.json")
    stream = io.TextIOWrapper(written := io.BytesIO(), "cp437")
    stream.isatty = lambda: is_terminal
    assert status_of(monkeypatch, stream, "check", path) == 0
    assert name + b".mission.json: " in written.getvalue()


def test_a_command_works_with_no_streams(monkeypatch, tmp_path):
    arguments = "--games", 1, "--workers", 1, "--report", tmp_path / "report.json"
    assert status_of(monkeypatch, None, "simulate", COLD_STORAGE, *arguments) == 0
    assert (tmp_path / "report.json").exists()
