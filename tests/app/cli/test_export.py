import os
import subprocess
import sys
from contextlib import closing

import pypdfium2 as pdfium
import pytest

from tests.samples import COLD_STORAGE, PROJECT


def test_export_needs_no_display_and_says_nothing_on_standard_error(tmp_path):
    sheet = tmp_path / "Sheet.PDF"
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    command = [sys.executable, "-m", "app", "export", COLD_STORAGE, "-o", sheet, "--paper", "Letter"]
    done = subprocess.run(command, cwd=PROJECT, env=environment | {"QT_QPA_PLATFORM": "xcb"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    with closing(pdfium.PdfDocument(sheet)) as document:
        assert document[0].get_size() == (612, 792)
        assert document.get_metadata_value("Title") == "Cold Storage"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("map.png", "cannot export “.png” files"), ("map", "no extension"), ("gone/map.pdf", "there is no folder")],
)
def test_an_output_that_cannot_be_made_is_explained(qapp, breachplan, tmp_path, name, cause):
    outcome = breachplan("export", COLD_STORAGE, "-o", tmp_path / name)
    assert outcome.status == 2
    assert str(tmp_path / name) in outcome.err
    assert cause in outcome.err
    assert not list(tmp_path.iterdir())


def test_an_unreadable_mission_writes_nothing(breachplan, tmp_path):
    outcome = breachplan("export", tmp_path / "gone.mission.json", "-o", tmp_path / "sheet.pdf")
    assert outcome.status == 2
    assert "no such file" in outcome.err
    assert not list(tmp_path.iterdir())
