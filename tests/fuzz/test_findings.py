"""What the fuzzing has found, exactly, since a seed's damage changes with the sound files. See also `test_damage`."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from app.printing.map_files import write_map
from core.files.errors import UnreadableError
from core.files.reading import parse_json


def test_pasted_json_with_half_of_a_character_is_refused():
    with pytest.raises(UnreadableError, match="half of a character"):
        parse_json('["\ud800"]', Path("the clipboard"))


def test_a_drawing_opens_whatever_its_words_hold(qapp, cold_storage, ruleset, tmp_path):
    board = cold_storage.board.but(labels=[{"at": "B2", "text": "Do\x1bck\uffff <1>"}])
    write_map(cold_storage.but(title="Cold\x01", board=board), ruleset, tmp_path / "map.svg")
    words = {text.strip() for text in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()}
    assert {"Cold", "Dock <1>"} <= words
