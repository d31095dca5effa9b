from pathlib import Path

import pytest

from core.files import places
from core.files.errors import UnwritableError
from core.files.folders import write_new_folder
from core.files.names import file_name, is_plain_name
from core.files.places import same_file
from core.files.writing import write_atomically


@pytest.fixture
def held(monkeypatch):
    """Makes the next few moves fail as they do on Windows while a file is open."""
    monkeypatch.setattr(places.time, "sleep", lambda _: None)

    def hold(method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def move(path, target):
            if next(refusals, None) is None:
                return real(path, target)
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error

        monkeypatch.setattr(Path, method, move)

    return hold


def test_a_virus_scanner_is_waited_for(held, tmp_path):
    held("replace", 3)
    write_atomically(tmp_path / "a.json", b"a")
    held("rename", 3)
    write_new_folder(tmp_path, "folder", {"b.json": b"b"})
    assert sorted(path.read_bytes() for path in tmp_path.rglob("*.json")) == [b"a", b"b"]


def test_a_file_that_stays_open_is_named_and_unharmed(held, tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(b"old")
    held("replace", 100)
    with pytest.raises(UnwritableError, match=r"cards\.csv: cannot be written: another program has it open"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_one_file_is_known_by_any_of_its_names(tmp_path):
    (path := tmp_path / "one").touch()
    (tmp_path / "also").hardlink_to(path)
    assert same_file(path, tmp_path / "also")
    assert same_file(tmp_path / "unmade", tmp_path / "folder" / ".." / "unmade")
    assert not same_file(path, tmp_path / "unmade")


@pytest.mark.parametrize("suffix", ["", "-0123abcd.game.json", ".pdf"])
@pytest.mark.parametrize("title", ["Con", "AUX.", "com¹", " ..", 'a<b>:"c"?', "🎲" * 80], ids=range(6))
def test_every_system_allows_a_name_that_is_made_from_a_title(title, suffix):
    assert is_plain_name(file_name(title, suffix))
