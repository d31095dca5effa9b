"""A mission's custom cards are in force wherever it goes."""

import pypdfium2

from campaign.design.file import write_design
from campaign.design.model import Chapter, Design
from campaign.store import Campaign
from core.mission.file import write_mission
from tests.custom_cards import docks, write_docks, write_pack
from tests.samples import COLD_STORAGE


def test_they_are_checked_played_and_printed_and_a_save_outlives_the_pack(breachplan, tmp_path, qapp):
    path, save = write_docks(tmp_path), tmp_path / "docks.game.json"
    assert breachplan("check", path).status == 0
    assert breachplan("export", path, "-o", tmp_path / "docks.pdf").status == 0
    pages = pypdfium2.PdfDocument((tmp_path / "docks.pdf").read_bytes())
    assert "Dock Rat" in "".join(page.get_textpage().get_text_range() for page in pages)
    assert breachplan("play", path, "--stop-after-turn", 1, "--save", save).status == 0
    (tmp_path / "docks.pack.json").unlink()
    assert "Dock Rat" in breachplan("play", save, "--stop-after-turn", 2).out
    assert {"missing-pack", "unknown-card"} <= {p["code"] for p in breachplan("check", path, "--json").json["problems"]}


def test_a_damaged_pack_is_named(breachplan, tmp_path):
    path = write_docks(tmp_path)
    (tmp_path / "docks.pack.json").write_text('{"format": ', encoding="utf-8")
    outcome = breachplan("check", path)
    assert (outcome.status, outcome.err.partition(": ")[0]) == (2, str(tmp_path / "docks.pack.json"))


def test_a_design_is_checked_and_started_with_the_packs_beside_it_or_its_missions(breachplan, tmp_path):
    write_docks(tmp_path / "maps")
    chapter, path = Chapter(id="docks", mission=docks(), opening=True), tmp_path / "port.design.json"
    write_design(Design(chapters=[chapter]), path)
    assert "missing-pack" in breachplan("check", path).out
    write_design(Design(chapters=[chapter.but(source="maps/docks.mission.json")]), path)
    assert breachplan("check", path).status == 0
    assert breachplan("campaign", "new", tmp_path / "crew.campaign", "--design", path).status == 0
    assert breachplan("campaign", "buy", tmp_path / "crew.campaign", "harpoon").status == 0
    assert Campaign.open(tmp_path / "crew.campaign").charter().cards["len-ka"].speed == 6


def test_the_editor_and_the_table_have_them_and_a_new_mission_does_not(user, tmp_path):
    user.will_pick(write_docks(tmp_path))
    user.keys("Ctrl+O")
    document = user.window.editor.document
    assert [problem for problem in document.problems if problem.is_error] == []
    user.new_mission()
    assert "dock-rat" not in document.ruleset.cards
    document.bring_to_front(document.drafts[0])
    user.window.table.start(document.mission, document.ruleset)
    assert "dock-rat" in user.window.table.game.scenario.cards


def test_ticking_a_pack_in_the_editor_brings_its_cards_and_undo_takes_them_away(user, tmp_path, home, cold_storage):
    write_pack(home / "packs")
    (tmp_path / "broken.pack.json").write_text("{", encoding="utf-8")
    write_mission(cold_storage, path := tmp_path / COLD_STORAGE.name)
    user.will_pick(path)
    user.keys("Ctrl+O")
    user.open_tab("Mission")
    user.press("Decks and packs")
    user.press("Docks")
    user.open_tab("Pieces")
    assert user.find("Dock Rat")
    user.press("Broken")
    assert "broken.pack.json: line 1" in user.status
    assert user.find("Broken (cannot be read)")
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Z")
    assert "dock-rat" not in user.window.editor.document.ruleset.cards
