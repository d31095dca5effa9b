from core.files.versions import VERSIONS_KEPT, Archive, Version


def test_the_newest_versions_are_kept_in_order_whatever_the_clock_says(tmp_path):
    archive, path = Archive(tmp_path / "versions", ".json"), tmp_path / "file.json"
    for number in range(VERSIONS_KEPT + 3):
        archive.keep(path, Version(str(number).encode(), written=1e9 - number * 10))
    versions = archive.versions_of(path)
    assert [int(kept.read_bytes()) for kept in versions] == list(range(VERSIONS_KEPT + 2, 2, -1))
    assert versions[-1].stat().st_mtime == 1e9 - 30


def test_files_of_one_name_have_their_own_versions(tmp_path):
    archive = Archive(tmp_path / "versions", ".json")
    archive.keep(tmp_path / "a" / "file.json", Version(b"a", 1e9))
    assert len(archive.versions_of(tmp_path / "a" / "file.json")) == 1
    assert archive.versions_of(tmp_path / "b" / "file.json") == []
