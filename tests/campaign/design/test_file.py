"""A design's file."""

import pytest

from campaign.design.file import read_design, write_design
from core.files.errors import UnreadableError
from tests.campaign.heist import heist


@pytest.fixture
def path(tmp_path):
    write_design(heist().but(title="Ночь", later={"kept": True}), tmp_path / "heist.design.json")
    return tmp_path / "heist.design.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_the_same_however_an_editor_has_saved_it(path, encoding):
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_design(path) == heist().but(title="Ночь", later={"kept": True})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ('"budget": 500', '"budget": -1', "budget: should be at least 0"),
        ('"unlocks": "clinic"', '"unlocks": 3', r"links\[1\]"),
        ("breachplan-campaign-design", "breachplan-mission", "not a campaign design"),
    ],
)
def test_a_fault_is_named(path, old, new, cause):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(UnreadableError, match=cause):
        read_design(path)
