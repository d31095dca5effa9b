import json

import pytest

from app.bundling import open_bundle, share_mission
from app.missions import open_mission, rules_in_force
from core.content.catalogue import Key
from core.content.shelf import packs_folder, shelf_path
from core.files.errors import RefusedError
from core.library import arranging
from core.library.storage import Storage, path_of
from tests.core.library.test_library import GUN, LEN_KA, armed, with_pack
from tests.samples import COLD_STORAGE


@pytest.fixture
def storage(ruleset):
    return Storage(ruleset)


def state(library):
    return [(pack.id, pack.saved()) for pack in library.packs], library.off, library.target, library.faults


def speed_in(path):
    return json.loads(path.read_text(encoding="utf-8"))["cards"][0]["speed"]


def test_what_is_written_reads_back_and_is_in_force_everywhere(storage, ruleset):
    library = with_pack(
        with_pack(armed(storage.read()), "a", {"id": "len-ka", "speed": 1}), "b", {"id": "len-ka", "speed": 2}
    )
    storage.write(library := arranging.switched(arranging.aimed_at(library, "a"), "b", on=False))
    assert state(Storage(ruleset).read()) == state(library)
    for rules in (rules_in_force(ruleset.id), open_mission(COLD_STORAGE)[1]):
        assert (rules.cards["len-ka"].speed, GUN.id in rules.cards) == (1, True)


def test_a_pack_that_is_only_put_in_the_folder_is_off(storage):
    packs_folder().mkdir()
    path_of("docks").write_text(
        '{"format": "breachplan-pack", "version": 1, "cards": [{"id": "len-ka", "speed": 1}]}', encoding="utf-8"
    )
    assert (storage.read().off, rules_in_force("human-interface").custom_packs) == ({"docks"}, ())


def test_a_deleted_pack_is_set_aside_and_comes_back_by_undo(storage):
    storage.write(before := with_pack(storage.read(), "docks", {"id": "len-ka", "speed": 1}))
    storage.write(arranging.removed(before, "docks"))
    assert (path_of("docks").exists(), speed_in(packs_folder() / "set-aside" / "docks.pack.json")) == (False, 1)
    storage.write(before)
    assert speed_in(path_of("docks")) == 1


def test_another_programs_change_is_never_lost(storage, ruleset):
    mine, other = storage.read(), Storage(ruleset)
    other.write(other.read().changed({LEN_KA: {"speed": 11}}))
    assert storage.is_behind
    storage.write(mine.changed({LEN_KA: {"speed": 2}}))
    assert (speed_in(path_of(mine.owners)), *map(speed_in, (packs_folder() / "set-aside").glob("my-*"))) == (2, 11)


def test_a_damaged_owners_pack_is_named_and_never_written_over(storage):
    packs_folder().mkdir()
    (path := path_of("my-human-interface")).write_text(
        '{"format": "breachplan-pack", "version": 1, "cards": [', encoding="utf-8"
    )
    library = storage.read()
    with pytest.raises(RefusedError, match=r"(?s)until your pack is mended.*cut off"):
        library.changed({LEN_KA: {"speed": 2}})
    storage.write(with_pack(library, "docks"))
    assert path.read_text(encoding="utf-8").endswith("[")


def test_a_damaged_pack_keeps_its_place_until_it_is_mended(storage, ruleset):
    storage.write(with_pack(storage.read(), "docks", {"id": "len-ka", "speed": 1}))
    sound = path_of("docks").read_bytes()
    path_of("docks").write_bytes(sound[:40])
    storage.write(storage.read().changed({LEN_KA: {"wounds": 9}}))
    path_of("docks").write_bytes(sound)
    assert (storage.read()[LEN_KA].speed, storage.read()[LEN_KA].wounds) == (1, 9)


def test_a_damaged_list_of_packs_is_set_aside_rather_than_written_over(storage):
    packs_folder().mkdir()
    shelf_path("human-interface").write_text("{", encoding="utf-8")
    storage.write(with_pack(storage.read(), "docks"))
    assert [path.read_text(encoding="utf-8") for path in (packs_folder() / "set-aside").iterdir()] == ["{"]


def test_a_bundle_carries_the_owners_cards_without_touching_the_readers_own(storage, ruleset, tmp_path, monkeypatch):
    storage.write(armed(storage.read()).changed({Key("cards", "karo"): {"speed": 1}}))
    share_mission(*open_mission(COLD_STORAGE), tmp_path / "heist.bundle")
    monkeypatch.setenv("BREACHPLAN_HOME", str(tmp_path / "reader"))
    (reader := Storage(ruleset)).write(reader.read().changed({LEN_KA: {"speed": 9}}))
    cards = open_mission(open_bundle(tmp_path / "heist.bundle"))[1].cards
    assert (cards["len-ka"].equipment[0], cards["len-ka"].speed, cards["karo"]) == (GUN.id, 9, ruleset.cards["karo"])


def test_going_back_to_before_a_file_was_damaged_keeps_that_file(storage):
    storage.write(before := storage.read().changed({LEN_KA: {"speed": 9}}))
    path_of(before.owners).write_text("An evening’s work, with a stray comma", encoding="utf-8")
    damaged = storage.read()
    storage.write(before)
    storage.write(damaged)
    (kept,) = (packs_folder() / "set-aside").iterdir()
    assert (kept.read_text(encoding="utf-8").endswith("comma"), speed_in(path_of(before.owners))) == (True, 9)


def test_a_bundles_part_of_a_pack_does_not_hide_the_rest(storage, cold_storage, tmp_path):
    hook, crane = ({"id": name, "kind": "gear", "name": name, "type": "Tool"} for name in ("hook", "crane"))
    storage.write(
        with_pack(storage.read(), "docks", hook, crane).changed({Key("cards", "karo"): {"equipment": ["crane"]}})
    )
    heist = cold_storage.with_members((cold_storage.first_team.members[0].but(equipment=["hook"]),)).but(
        packs=["docks"]
    )
    share_mission(heist, rules_in_force("human-interface"), tmp_path / "heist.bundle")
    again = open_mission(open_bundle(tmp_path / "heist.bundle"))
    assert "crane" in again[1].cards
    assert "1 custom card" in share_mission(*again, tmp_path / "again.bundle")
