import json
import subprocess
import sys

import pytest

from core.files.errors import UnreadableError
from core.interchange.reading import read_map
from core.interchange.recognition import is_foreign_map
from tests.core.interchange.maps import dungeon, tiles, tmj, tmx, two_rooms, written
from tests.samples import COLD_STORAGE, PROJECT

FILES = [("uvtt", two_rooms()), ("watabou", dungeon()), ("tiled", tmx(tiles("1,1,1,1,1,1"))), ("tiled", tmj())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("kind", "text"), FILES, ids=["uvtt", "watabou", "tmx", "tmj"])
def test_a_map_is_known_by_what_it_holds(tmp_path, kind, text, encoding):
    path = written(tmp_path, f"\r\n{text}".encode(encoding), "misnamed.mission.json")
    assert (is_foreign_map(path), read_map(path).format) == (True, kind)


def test_a_map_is_known_when_its_picture_comes_first(tmp_path):
    assert is_foreign_map(written(tmp_path, json.dumps({"image": "A" * 500_000, **json.loads(two_rooms())})))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (COLD_STORAGE.read_bytes(), "open it instead"),
        (b"", "empty"),
        (b"[1]", "not a map"),
        (b'{"title": "\\"rects\\": 1"}', "not a map"),
        (b"<!-- <map> --><svg><map/></svg>", "not a Tiled map"),
        (b"\x89PNG\0\xff", "not a text file"),
        (b"name,cost", "not a map"),
        (b"[" * 99, "limit of 64 deep"),
    ],
    ids=range(8),
)
def test_other_files_are_not_maps(tmp_path, refusal, content, cause):
    assert not is_foreign_map(written(tmp_path, content))
    assert cause in refusal(content)


def test_a_folder_and_a_missing_file_are_not_maps(tmp_path):
    assert not is_foreign_map(tmp_path)
    assert not is_foreign_map(tmp_path / "gone.tmx")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.dd2vtt").open("wb") as file:
        file.truncate(257 * 1024 * 1024)
    with pytest.raises(UnreadableError, match="limit of 256 MB"):
        read_map(tmp_path / "huge.dd2vtt")


def test_recognising_imports_nothing_heavy():
    check = "import sys, core.interchange.recognition; assert not {'pydantic', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=PROJECT, check=True)
