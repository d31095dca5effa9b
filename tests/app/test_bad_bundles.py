"""Bundles that other tools have zipped again, or that are damaged, too large or unsafe."""

import json
import stat
import struct
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from app.bundling import open_bundle
from campaign.design.file import design_contents, read_design
from campaign.design.model import Chapter, Design
from campaign.format import DESIGN_FORMAT
from core.files import bundles
from core.files.bundles import MANIFEST
from core.files.errors import UnreadableError, UnwritableError
from core.files.reading import MEGABYTE
from tests.samples import COLD_STORAGE

MISSION, PACK = "job.mission.json", "docks.pack.json"


def manifest(**changes):
    return json.dumps({"format": "breachplan-bundle", "version": 1, "document": MISSION, "beside": [PACK], **changes})


def pack(**changes):
    return json.dumps({"format": "breachplan-pack", "version": 1, **changes})


SOUND = {MANIFEST: manifest(), MISSION: COLD_STORAGE.read_bytes(), PACK: pack()}


@pytest.fixture
def bundle(tmp_path):
    return tmp_path / "job.bundle"


def make(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(name, content)
    return path


def refusal(path):
    """It names the bundle, and leaves nothing behind."""
    with pytest.raises(UnreadableError) as caught:
        open_bundle(path, path.parent / "inner" / "out")
    assert list(path.parent.iterdir()) == [path]
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


@pytest.mark.parametrize("folder", ["My job/", "Мой\\job\\", "./"])
def test_one_that_was_zipped_again_opens_the_same_without_what_the_system_added(bundle, folder):
    litter = {folder: "", f"__MACOSX/{folder}._{MANIFEST}": "x", f"{folder}.DS_Store": "x", f"{folder}NUL": "x"}
    opened = open_bundle(make(bundle, litter | {folder + name: content for name, content in SOUND.items()}))
    assert opened.read_bytes() == SOUND[MISSION]
    assert sorted(path.name for path in opened.parent.iterdir()) == sorted(SOUND)


@pytest.mark.parametrize("name", ["../x", "a/../../x", "..\\x", "/x", "\\\\host\\x", "C:\\x", "c:x"])
def test_a_name_that_leads_outside_is_refused(bundle, name):
    assert "outside its folder" in refusal(make(bundle, SOUND | {name: "x"}))


@pytest.mark.parametrize("stem", ["../x", "a/x", "a\\x", "/x", "C:x", "CON", "lpt1.x", "nul ", "a:b", ".x", "a\n"])
def test_the_manifest_can_name_only_plain_files(bundle, stem):
    files = SOUND | {MANIFEST: manifest(beside=[f"{stem}.pack.json"])}
    assert "that every system allows" in refusal(make(bundle, files))


def test_a_link_is_refused(bundle):
    link = ZipInfo(PACK)
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(make(bundle, SOUND | {PACK: None, link: "elsewhere"}))


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("twin", [ZipInfo(PACK), PACK.upper(), f"./{PACK}"])
def test_two_files_of_one_name_are_refused(bundle, twin):
    assert "has the same name" in refusal(make(bundle, SOUND | {twin: pack()}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({MANIFEST: None}, "a zip, but not a bundle"),
        ({f"other/{MANIFEST}": manifest()}, "holds 2 bundles"),
        ({MANIFEST: manifest(version=2)}, "limit of version 1"),
        ({MANIFEST: manifest(document="run.sh")}, "should end in .mission.json or .design.json"),
        ({MANIFEST: manifest(beside=[PACK, "Docks.pack.json"])}, "the same name"),
        ({MANIFEST: "[" * 99}, "limit of 64 deep"),
        ({PACK: None}, f"“{PACK}” is missing"),
        ({PACK: pack(version=2)}, f"{PACK}: version 2 is newer"),
        ({PACK: pack(cards=[{"id": "karo", "speed": -1}])}, f"{PACK}: card “karo”: speed"),
        ({MISSION: '{"format": "breachplan-mission", "version": 1}'}, f"{MISSION}: title: is missing"),
        (dict.fromkeys(map(str, range(1000)), ""), "limit of 1,000 files"),
    ],
)
def test_what_is_wrong_inside_is_named_before_anything_is_written(bundle, changes, cause):
    assert cause in refusal(make(bundle, SOUND | changes))


def test_a_file_is_held_to_its_own_limit_whatever_size_it_claims(bundle):
    content = bytearray(make(bundle, SOUND | {PACK: b" " * (16 * MEGABYTE + 1)}).read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 10)
    bundle.write_bytes(content)
    assert f"“{PACK}” is larger than the limit of 16 MB" in refusal(bundle)


def test_the_whole_is_held_to_its_limit_packed_and_unpacked(bundle, monkeypatch):
    monkeypatch.setattr(bundles, "MAX_MEGABYTES", 1)
    content = bytearray(make(bundle, SOUND | {PACK: b" " * MEGABYTE}).read_bytes())
    assert "unpacked, it is larger than the limit of 1 MB" in refusal(bundle)
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 10)
    bundle.write_bytes(content)
    assert "unpacked, it is larger than the limit of 1 MB" in refusal(bundle)
    bundle.write_bytes(content + bytes(MEGABYTE))
    assert "the file is larger than the limit of 1 MB" in refusal(bundle)


def test_one_that_is_cut_off_or_is_no_ordinary_zip_is_refused(bundle):
    bundle.write_bytes(make(bundle, SOUND).read_bytes()[:-30])
    assert "damaged or cut off" in refusal(bundle)
    assert "unusual way" in refusal(make(bundle, SOUND, ZIP_BZIP2))
    bundle.write_text("Hello", encoding="utf-8")
    assert "this is not a bundle" in refusal(bundle)


def test_a_design_that_arrives_with_paths_loses_them(bundle, cold_storage):
    design = Design(chapters=[Chapter(id="one", mission=cold_storage, source="../mine.mission.json")])
    files = {"x.design.json": DESIGN_FORMAT.to_bytes(design_contents(design))}
    opened = open_bundle(make(bundle, files | {MANIFEST: manifest(document="x.design.json", beside=[])}))
    assert read_design(opened).chapters[0].source == ""


def test_a_full_disk_leaves_nothing(bundle, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    make(bundle, SOUND)
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(UnwritableError, match="no space left"):
        open_bundle(bundle)
    assert list(bundle.parent.iterdir()) == [bundle]
