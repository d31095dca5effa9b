import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2 as pdfium
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from campaign.design.file import write_design
from core.mission.file import read_mission, write_mission
from tests.campaign.heist import heist
from tests.samples import COLD_STORAGE, PROJECT


@pytest.mark.slow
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
    [("map.bmp", "cannot export “.bmp” files"), ("map", "no extension"), ("gone/map.pdf", "there is no folder")],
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


def pages_in(path):
    with closing(pdfium.PdfDocument(path)) as document:
        return [page.get_textpage().get_text_range() for page in document]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--board-mm", "20"], "20 MM A SQUARE"),
        (["--what", "tokens", "--board-mm", "25.4"], "TOKENS AND DOORS · 25.4 MM"),
        (["--what", "cards", "--cards", "decks", "--no-backs"], "CanDo"),
        (["--players", "--greyscale"], "PLAYERS’ VERSION"),
    ],
)
def test_options_choose_the_pages(breachplan, qapp, tmp_path, options, words):
    assert breachplan("export", COLD_STORAGE, "-o", tmp_path / "out.pdf", *options).status == 0
    assert words in pages_in(tmp_path / "out.pdf")[0]


@pytest.mark.parametrize(
    ("name", "options", "status"),
    [
        ("out.pdf", ["--board-mm", "0"], 2),
        ("out.pdf", ["--board-mm", "nan"], 2),
        ("out.pdf", ["--what", "booklet"], 2),
        ("out.png", ["--board-mm", "30"], 2),
        ("out.png", ["--pixels", "600"], 1),
        ("out.bundle", ["--players"], 2),
        ("out.tmx", ["--players"], 2),
    ],
)
def test_what_makes_no_sense_writes_nothing(breachplan, qapp, tmp_path, name, options, status):
    assert breachplan("export", COLD_STORAGE, "-o", tmp_path / name, *options).status == status
    assert not (tmp_path / name).exists()


def test_a_design_gives_its_booklet_and_a_campaign_its_roster(breachplan, qapp, tmp_path):
    write_design(heist(), tmp_path / "h.design.json")
    breachplan("campaign", "new", tmp_path / "c.campaign", "--budget", 5)
    for source, words in (("h.design.json", "THE HEIST"), ("c.campaign", "TEAM ROSTER")):
        assert breachplan("export", tmp_path / source, "-o", tmp_path / "out.pdf").status == 0
        assert words in pages_in(tmp_path / "out.pdf")[0]


@pytest.mark.parametrize("look", [[], ["--dark"]])
def test_a_drawing_is_vector_with_its_title_as_typed_and_looks_like_the_picture(
    breachplan, qapp, cold_storage, tmp_path, look
):
    tiles = [cold_storage.board.tiles[0].but(name="<b>&Ёж"), *cold_storage.board.tiles[1:]]
    write_mission(
        cold_storage.but(title="A <&>\0", board=cold_storage.board.but(tiles=tiles)), path := tmp_path / "m.json"
    )
    for name in ("map.svg", "map.png"):
        assert breachplan("export", path, "-o", tmp_path / name, "--pixels", 30, *look).status == 0
    drawing = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert "A <&>" in [each.text for each in drawing.iter()]
    assert not [each for each in drawing.iter() if each.tag.endswith("image")]
    picture = QImage(str(tmp_path / "map.png"))
    drawn = QImage(picture.size(), picture.format())
    with QPainter(drawn) as painter:
        QSvgRenderer(str(tmp_path / "map.svg")).render(painter)
    one, two = (np.array(each.constBits(), int) for each in (picture, drawn))
    assert (picture.size().toTuple(), np.abs(one - two).mean() < 8) == ((960, 720), True)


def test_a_bundle_is_made_and_unpacked(breachplan, tmp_path, cold_storage):
    assert breachplan("export", COLD_STORAGE, "-o", tmp_path / "gift.bundle").status == 0
    assert read_mission(Path(breachplan("unpack", tmp_path / "gift.bundle", "--json").json["file"])) == cold_storage


def test_an_export_or_an_import_never_replaces_its_source_or_a_campaign(breachplan, qapp, tmp_path):
    mission, campaign = shutil.copy(COLD_STORAGE, tmp_path / "odd.pdf"), tmp_path / "crew.campaign"
    breachplan("campaign", "new", campaign, "--budget", 1)
    breachplan("export", mission, "-o", tmp_path / "map.tmx")
    before = mission.read_bytes(), campaign.read_bytes()
    assert breachplan("export", mission, "-o", mission).status == 2
    assert breachplan("import", tmp_path / "map.tmx", "-o", campaign).status == 2
    assert (mission.read_bytes(), campaign.read_bytes()) == before
