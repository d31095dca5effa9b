import json

import pytest

from core.library.storage import path_of
from tests.dice_games import THE_YARD

pytestmark = pytest.mark.usefixtures("snowballs")


def tabs(user):
    bar = user.find("Pages")
    return [bar.tabText(place) for place in range(bar.count())]


def test_a_game_has_only_the_pages_that_it_has_a_use_for(user, librarian):
    user.open_tab("Decks")
    user.select("Game", "Snowballs")
    assert tabs(user) == ["Cards", "Placeholders", "Packs", "Odds"]
    user.select("Game", "Human Interface")
    assert tabs(user) == ["Cards", "Decks", "Tiles", "My boxes", "Placeholders", "Packs", "Odds"]
    assert user.window.library.page.title == "Decks"


def test_each_game_has_its_own_pack_and_its_own_undo(user, librarian):
    user.fill("Speed", 9)
    user.select("Game", "Snowballs")
    assert not user.menu_item("Edit > Undo").isEnabled()
    user.fill("Aim", 5)
    user.select("Game", "Human Interface")
    assert json.loads(path_of("my-snowballs").read_text())["cards"] == [{"id": "big-kid", "aim": 5}]
    user.keys("Ctrl+Z")
    assert librarian.library.cards["len-ka"].speed == 4
    user.select("Game", "Snowballs")
    assert user.window.library.librarian.library.cards["big-kid"].aim == 5


def test_it_opens_at_the_game_of_the_mission_and_an_edit_reaches_that_mission(user):
    user.window.open_file(THE_YARD)
    user.keys("Ctrl+6")
    user.fill("Aim", 5)
    user.keys("Ctrl+2")
    assert user.window.editor.document.ruleset.cards["big-kid"].aim == 5


def test_another_game_is_not_checked_against_the_open_mission(user):
    user.window.open_file(THE_YARD)
    user.keys("Ctrl+6")
    user.open_tab("Placeholders")
    assert "“The Yard” relies on" in user.sees
    user.select("Game", "Human Interface")
    user.open_tab("Placeholders")
    assert "Open a mission of this game" in user.sees


def test_an_imported_pack_goes_to_the_game_that_it_names(user, librarian, tmp_path):
    pack = {"format": "breachplan-pack", "version": 1, "ruleset": "snowballs", "cards": [{"id": "big-kid", "aim": 2}]}
    (path := tmp_path / "blizzard.pack.json").write_text(json.dumps(pack))
    user.open_tab("Packs")
    user.will_pick(path)
    user.press("Import")
    assert user.find("Game").currentText() == "Snowballs"
    assert user.window.library.librarian.library.cards["big-kid"].aim == 2
