"""Each finding exactly, since a seed's damage changes with the sound files. Campaigns' are in `test_damage`."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from app.cards.photos import portrait_in
from app.cli.main import run
from app.printing.map_files import write_map
from core.files.errors import UnreadableError
from core.files.reading import parse_json
from editor.drawing.images import encoded
from tests.samples import COLD_STORAGE


def test_pasted_json_with_half_of_a_character_is_refused():
    with pytest.raises(UnreadableError, match="half of a character"):
        parse_json('["\ud800"]', Path("the clipboard"))


def test_a_drawing_opens_whatever_its_words_hold(qapp, cold_storage, ruleset, tmp_path):
    board = cold_storage.board.but(labels=[{"at": "B2", "text": "Do\x1bck\uffff <1>"}])
    write_map(cold_storage.but(title="Cold\x01", board=board), ruleset, tmp_path / "map.svg")
    words = {text.strip() for text in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()}
    assert {"Cold", "Dock <1>"} <= words


def test_a_portrait_is_a_square_of_a_png_or_a_jpeg(qapp):
    sliver = QImage(2, 30_000, QImage.Format.Format_RGB32)
    sliver.fill(0)
    assert portrait_in(encoded(sliver, b"png")).size().toTuple() == (2, 2)
    assert portrait_in(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>') is None


def test_a_typed_value_that_is_not_text_is_refused(capsys):
    assert run(["compare", str(COLD_STORAGE), "--equip", "len-ka=\udcff"]) == 2
    assert "“len-ka=?” has something in it that is not text" in capsys.readouterr().err
