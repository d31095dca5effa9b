import json
import os
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.files.errors import UnwritableError
from core.files.json_layout import json_bytes
from core.files.writing import replacing, write_atomically


@pytest.fixture
def kept(tmp_path):
    path = tmp_path / "kept.json"
    path.write_bytes(b"old")
    return path


def test_the_old_file_stands_until_the_new_one_is_whole(kept):
    with replacing(kept) as draft:
        draft.write_bytes(b"new")
        assert kept.read_bytes() == b"old"
    assert kept.read_bytes() == b"new"
    assert list(kept.parent.iterdir()) == [kept]


def test_a_full_disk_leaves_the_old_file_and_no_litter(kept, monkeypatch):
    def no_space(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(UnwritableError, match=r"kept\.json: cannot be written: there is no space left"):
        write_atomically(kept, b"new")
    assert kept.read_bytes() == b"old"
    assert list(kept.parent.iterdir()) == [kept]


def test_a_missing_folder_and_a_folder_in_the_way_are_named(tmp_path):
    with pytest.raises(UnwritableError, match="there is no folder"):
        write_atomically(tmp_path / "nowhere" / "file.json", b"")
    with pytest.raises(UnwritableError, match="it is a folder"):
        write_atomically(tmp_path, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither these modes nor links for everyone")
def test_saving_keeps_a_link_and_the_permissions(kept):
    kept.chmod(0o640)
    link = kept.with_name("link.json")
    link.symlink_to(kept)
    write_atomically(link, b"new")
    assert (link.is_symlink(), kept.read_bytes(), stat.S_IMODE(kept.stat().st_mode)) == (True, b"new", 0o640)


@pytest.mark.slow
@given(st.recursive(st.none() | st.integers() | st.text(), lambda v: st.lists(v) | st.dictionaries(st.text(), v)))
def test_what_is_written_reads_back(value):
    assert json.loads(json_bytes(value)) == value
    assert json.loads(json_bytes([{"do": value}], unfolded={"do"})) == [{"do": value}]


def test_a_draft_that_a_killed_program_left_goes_with_a_later_write(kept):
    with replacing(kept) as draft:
        pass
    journal, users = draft.with_name(f"{draft.name}-journal"), kept.with_name(".breachplan-notes.tmp")
    for old in (draft, journal, users):
        old.touch()
        os.utime(old, (0, 0))
    with replacing(kept.with_name("slow.json")) as under_way:
        write_atomically(kept, b"new")
        assert set(kept.parent.iterdir()) == {kept, users, under_way}
