import json

import pytest

from core.library.sheets.exporting import export_cards
from core.library.storage import path_of
from core.rules.registry import RULESETS
from tests.dice_games import DICE_GAMES, THE_YARD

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
    assert json.loads(path_of("my-snowballs").read_text(encoding="utf-8"))["cards"] == [{"id": "big-kid", "aim": 5}]
    user.keys("Ctrl+Z")
    assert librarian.library.cards["len-ka"].speed == 4
    user.select("Game", "Snowballs")
    assert user.window.library.librarian.library.cards["big-kid"].aim == 5


def test_it_opens_at_the_game_of_the_mission_and_an_edit_reaches_that_mission_and_the_table(user):
    user.window.open_file(THE_YARD)
    user.keys("Ctrl+6")
    user.fill("Aim", 5)
    user.keys("Ctrl+2")
    assert user.window.editor.document.ruleset.cards["big-kid"].aim == 5
    user.keys("F5")
    assert user.window.table.game.scenario.cards["big-kid"].aim == 5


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
    (path := tmp_path / "blizzard.pack.json").write_text(json.dumps(pack), encoding="utf-8")
    user.open_tab("Packs")
    user.will_pick(path)
    user.press("Import")
    assert user.find("Game").currentText() == "Snowballs"
    assert user.window.library.librarian.library.cards["big-kid"].aim == 2


def test_a_sheet_of_another_games_cards_is_refused_with_that_games_name(user, librarian, tmp_path):
    export_cards(RULESETS["dice-tiers"], "weapon", sheet := tmp_path / "weapons.csv")
    user.will_press("OK")
    user.window.offer_file(sheet)
    assert "These cards are for Dice Tiers" in user.read[-1]


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_kind_of_card_has_a_form_and_every_question_an_answer(user, librarian, game):
    rules = RULESETS[game]
    user.select("Game", rules.title)
    for kind, model in rules.card_kinds.items():
        user.select("Kind", model.title_of(kind))
        assert user.find("Name").text() == next(card.name for card in rules.cards if card.kind == kind)
    user.open_tab("Odds")
    for question in rules.calculator.questions:
        user.open_tab(question)
        assert "These odds rest on" in user.sees


def test_a_public_source_is_credited_under_the_card(user, librarian):
    user.select("Game", "Fallout: Factions")
    first = next(iter(RULESETS["fallout-factions"].cards))
    assert f"of public values: {first.sources['name']}" in user.sees
