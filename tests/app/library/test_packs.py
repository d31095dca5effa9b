import pytest

from app.missions import open_design, open_mission
from campaign.design.file import write_design
from campaign.design.model import Chapter, Design
from core.content.pack import PACK_FORMAT
from core.library.storage import path_of
from core.mission.file import write_mission
from tests.app.library.test_cards import named


def test_a_pack_is_made_filled_exported_deleted_and_imported(user, librarian, tmp_path):
    def speed():
        return librarian.library.cards["len-ka"].speed

    user.open_tab("Packs")
    named(user, "The Docks", "Add")
    user.press("New pack")
    user.open_tab("Cards")
    user.fill("Speed", 9)
    user.open_tab("Packs")
    user.will_pick(exported := tmp_path / "the-docks.pack.json")
    user.press("Export")
    user.press("Delete")
    assert (speed(), user.find("Edits go to").currentText()) == (4, "My box")
    user.keys("Ctrl+1")
    user.window.open_file(exported)
    assert (speed(), user.status) == (9, "Imported “The Docks”.")
    user.press("Switch off")
    assert speed() == 4


def test_packs_are_duplicated_renamed_and_ordered(user, librarian):
    user.open_tab("Packs")
    named(user, "Copy", "Duplicate")
    user.press("Duplicate")
    named(user, "Ćwiek & <b>", "Rename")
    user.press("Rename")
    user.press("Move up")
    assert [pack.title for pack in user.find("Packs").rows] == ["Ćwiek & <b>", "My box"]
    assert not user.menu_item("Pack > Move up").isEnabled()


def test_a_mission_that_lacks_a_pack_opens_and_names_it(user, cold_storage, tmp_path):
    write_mission(cold_storage.but(packs=["the-docks"]), path := tmp_path / "heist.mission.json")
    user.window.open_file(path)
    assert any("the-docks" in problem.message for problem in user.window.editor.document.problems)


def test_a_damaged_pack_is_named_and_can_be_set_aside(user):
    (path := path_of("my-human-interface")).parent.mkdir()
    path.write_text("{", encoding="utf-8")
    user.keys("Ctrl+6")
    assert "my-human-interface.pack.json: line 1" in user.sees
    user.press("Set the file aside")
    user.fill("Speed", 9)
    assert user.window.library.librarian.library.cards["len-ka"].speed == 9
    assert (path.parent / "set-aside" / path.name).read_text(encoding="utf-8") == "{"


@pytest.mark.parametrize(("already_there", "speed"), [(None, 9), (2, 2)])
def test_save_as_takes_a_missions_pack_along_and_replaces_none(user, cold_storage, tmp_path, already_there, speed):
    def write_pack(folder, speed):
        PACK_FORMAT.write(folder / "docks.pack.json", {"cards": [{"id": "len-ka", "speed": speed}]})

    (elsewhere := tmp_path / "elsewhere").mkdir()
    write_pack(tmp_path, 9)
    if already_there:
        write_pack(elsewhere, already_there)
    write_mission(cold_storage.but(packs=["docks"]), path := tmp_path / "heist.mission.json")
    user.window.open_file(path)
    user.will_pick(moved := elsewhere / "heist.mission.json")
    user.choose("File > Save As")
    assert open_mission(moved)[1].cards["len-ka"].speed == speed
    assert user.window.editor.document.ruleset.cards["len-ka"].speed == speed
    assert ("has a different docks.pack.json" if already_there else "Copied docks.pack.json") in user.status


def test_undoing_what_could_not_be_saved_leaves_nothing_to_save(user, librarian, home):
    (home / "packs").write_text("in the way", encoding="utf-8")
    user.fill("Speed", 9)
    librarian.save()
    librarian.history.undo()
    (home / "packs").unlink()
    librarian.save()
    assert ("not saved yet" in user.sees, user.window.library.is_modified) == (False, False)


def test_a_pack_that_is_imported_twice_replaces_itself(user, librarian, tmp_path):
    PACK_FORMAT.write(path := tmp_path / "docks.pack.json", {"title": "Docks", "cards": [{"id": "len-ka", "speed": 9}]})
    for _ in range(2):
        user.window.open_file(path)
    assert user.status == "Imported “Docks”, in place of the copy that you had."


def test_a_design_that_is_saved_elsewhere_takes_its_packs_too(user, cold_storage, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    PACK_FORMAT.write(tmp_path / "docks.pack.json", {"cards": [{"id": "len-ka", "speed": 9}]})
    design = Design(chapters=[Chapter(id="heist", mission=cold_storage.but(packs=["docks"]))])
    write_design(design, path := tmp_path / "story.design.json")
    user.window.open_file(path)
    user.will_pick(moved := elsewhere / "story.design.json")
    user.choose("File > Save As")
    assert open_design(moved)[1].cards["len-ka"].speed == 9
    assert "Copied docks.pack.json beside it." in user.status
