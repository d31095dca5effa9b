"""Sharing a mission or a design, and opening what was shared."""

import json
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from app.bundling import open_bundle, share_design, share_mission
from app.cli.unpack import unpack
from app.missions import open_mission
from campaign.design.file import read_design
from campaign.design.model import Chapter, Design, Reward
from campaign.store import Campaign
from core.files.bundles import is_bundle
from core.files.errors import RefusedError
from core.mission.model import Note
from tests.custom_cards import CARDS, docks, write_docks, write_pack
from tests.samples import COLD_STORAGE, PROJECT


def share(path, bundle):
    return share_mission(*open_mission(path), bundle)


def custom_ids(file, part="cards"):
    return [entry["id"] for entry in json.loads(file.with_name("docks.pack.json").read_bytes()).get(part, [])]


def test_a_mission_travels_with_only_the_cards_that_it_needs_and_plays_the_same(breachplan, tmp_path):
    path = write_docks(tmp_path / "mine", notes=[Note(text="Too easy")])
    said = share(path, bundle := tmp_path / "docks.bundle")
    assert said == "docks.bundle holds “The Docks”, with 3 custom cards. Your playtest notes are left out."
    opened = open_bundle(bundle)
    assert (opened, open_mission(opened)[0]) == (tmp_path / "docks" / "the-docks.mission.json", docks())
    assert custom_ids(opened) == ["dock-rat", "rivet-gun", "len-ka"]
    games = [breachplan("play", each, "--stop-after-turn", 2, "--json").json for each in (path, opened)]
    assert games[0] == games[1]


def test_decks_that_are_drawn_from_travel_with_their_cards(tmp_path):
    draw = {"when": "use", "do": [{"verb": "draw", "deck": "tides"}]}
    extra = [{"id": "flood", "kind": "unexpected-event", "name": "Flood"}, {"id": "cando-1", "value": 0}]
    cards = [CARDS[0] | {"abilities": [draw]}, *CARDS[1:], *extra]
    path = write_docks(tmp_path)
    write_pack(tmp_path, cards, decks=[{"id": deck, "name": deck, "cards": {"flood": 2}} for deck in ("tides", "idle")])
    share(path, tmp_path / "x.bundle")
    opened = open_bundle(tmp_path / "x.bundle")
    assert (custom_ids(opened)[-2:], custom_ids(opened, "decks")) == (["flood", "cando-1"], ["tides"])


def test_the_same_mission_gives_the_same_bytes_from_anywhere_and_after_a_round_trip(tmp_path):
    share(write_docks(tmp_path / "one"), first := tmp_path / "first.bundle")
    share(open_bundle(first), second := tmp_path / "second.bundle")
    assert first.read_bytes() == second.read_bytes()
    with ZipFile(first) as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}


def test_a_design_takes_its_rewards_and_its_market_but_no_notes_or_paths(breachplan, tmp_path):
    source = write_docks(tmp_path / "private")
    chapter = Chapter(id="docks", mission=docks(notes=[Note(text="Hush")]), source=str(source), opening=True)
    share_design(Design(title="Порт", chapters=[chapter]), None, bundle := tmp_path / "port.bundle")
    opened = open_bundle(bundle, tmp_path / "theirs")
    assert read_design(opened).chapters == (chapter.but(source="", mission=docks()),)
    assert custom_ids(opened) == ["dock-rat", "rivet-gun", "harpoon", "len-ka"]
    assert not any(b"private" in file.read_bytes() for file in opened.parent.iterdir())
    assert breachplan("check", opened).status == 0
    rewarding = chapter.but(source="", rewards=[Reward(items=["prototype"])])
    share_design(Design(chapters=[rewarding]), source.parent, bundle)
    assert "prototype" in custom_ids(open_bundle(bundle))


def test_a_pack_that_is_missing_is_said_to_be(tmp_path, ruleset):
    assert share_mission(docks(), ruleset, tmp_path / "x.bundle").endswith("could not be found: “docks”.")


def test_sharing_never_replaces_a_campaign(tmp_path, ruleset, cold_storage):
    with pytest.raises(RefusedError, match="is a campaign"):
        share_mission(cold_storage, ruleset, Campaign.create(tmp_path / "crew.campaign", ruleset, 1).path)


def test_a_pack_with_a_polish_name_travels_even_when_its_folder_is_zipped_again(tmp_path):
    path = write_docks(tmp_path, packs=["żółwie"])
    write_pack(tmp_path, name="żółwie")
    share(path, tmp_path / "x.bundle")
    again = shutil.make_archive(tmp_path / "again", "zip", tmp_path, open_bundle(tmp_path / "x.bundle").parent.name)
    assert "dock-rat" in open_mission(open_bundle(tmp_path / again))[1].cards


def test_unpacking_again_makes_another_folder(tmp_path, capsys):
    share(COLD_STORAGE, bundle := tmp_path / "job.bundle")
    (tmp_path / "job").write_text("mine", encoding="utf-8")
    open_bundle(bundle).write_text("edited", encoding="utf-8")
    unpack(bundle, as_json=True)
    assert json.loads(capsys.readouterr().out)["folder"] == str(tmp_path / "job 3")
    assert [(tmp_path / name).read_text(encoding="utf-8") for name in ("job", "job 2/cold-storage.mission.json")] == [
        "mine",
        "edited",
    ]


def test_a_bundle_is_known_by_what_it_holds(tmp_path):
    share(COLD_STORAGE, renamed := tmp_path / "download")
    with ZipFile(sheet := tmp_path / "cards.xlsx", "w") as archive:
        archive.writestr("sheet.xml", "")
    misnamed = shutil.copy(COLD_STORAGE, tmp_path / "mission.bundle")
    assert [is_bundle(path) for path in (renamed, sheet, misnamed, tmp_path)] == [True, False, False, False]


def test_knowing_one_imports_nothing_heavy():
    code = "import sys, core.files.bundles; sys.exit(bool({'networkx', 'PySide6', 'sqlmodel'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0
