"""A first mission for each game, made as a user would make it."""

import pytest

from core.content.cards import ModelCard
from core.content.catalogue import Key
from core.mission.checks import check
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.rules.registry import RULESETS
from editor.overlays import layer
from editor.overlays.repertoire import overlays_for
from tests.editor.panels.driving import pick_card

DICE_GAMES = [rules for rules in RULESETS.values() if Feature.DICE in rules.features]
each_game = pytest.mark.parametrize("rules", DICE_GAMES, ids=lambda rules: rules.id)


@pytest.mark.slow
@each_game
def test_a_game_is_chosen_and_a_mission_is_drawn_and_given_a_team(user, rules):
    user.new_mission(rules.title)
    document = user.window.editor.document
    user.drag("B2", "Q9")
    user.keys("C")
    user.drag("H4", "H6")
    if Feature.HEIGHTS in rules.features:
        user.keys("U")
        user.drag("J2", "L3")
    user.choose("Tools > Objective")
    user.click("K3")
    user.choose("Tools > Start")
    for corners in [("B3", "C8"), ("P3", "Q8")][: len(document.mission.teams)]:
        user.drag(*corners)
    user.open_tab("Mission")
    user.press("Teams")
    for _ in document.mission.teams[0].members:
        user.press("Remove member 1")
    for member in rules.standard_team:
        pick_card(user, "Add member", rules.cards.find(member.card, ModelCard).name)

    mission = document.mission
    assert (mission.ruleset, len(mission.board.obstacles)) == (rules.id, 3)
    assert [member.card for member in mission.teams[0].members] == [member.card for member in rules.standard_team]
    armed = any(item.kind == "weapon" for member in rules.standard_team for item in rules.cards.loadout(member.card))
    codes = [each.code for each in check(mission, rules, rules.cards) if each.code != "no-team"]
    assert codes == ([] if armed else ["unarmed"])
    user.keys("F5")
    assert user.window.table.game.scenario.mission.board == mission.board


@pytest.mark.slow
@each_game
def test_every_overlay_has_something_to_say_of_a_shipped_mission(user, rules, monkeypatch):
    monkeypatch.setattr(layer, "_FIRST_SLICE", 60)
    path = shipped_missions(rules.id)[0]
    user.window.offer_file(path)
    if "radiation" in rules.marker_kinds:
        user.choose("Tools > Radiation token")
        user.click("B2")
    layers = user.window.editor._editor._overlays.layers
    for overlay, shown in zip(overlays_for(rules), layers, strict=True):
        user.choose(f"View > {overlay.title}")
        user.hover(read_mission(path).board.markers_of("start")[0].at)
        assert shown.diagram.summary
        assert not overlay.washes or shown.diagram.figures.shapes, shown.diagram.summary
        user.keys("Alt+0")


def test_an_edit_to_a_games_card_reaches_its_open_missions_and_no_others(user):
    *others, edited = DICE_GAMES
    for rules in (edited, *others):
        user.window.offer_file(shipped_missions(rules.id)[0])
    document, card = user.window.editor.document, edited.standard_team[0].card
    user.keys("Ctrl+6")
    user.window.library.show_game(edited.id)
    user.window.library.librarian.do(
        "Rename", lambda library: library.changed({Key("cards", card): {"name": "Renamed"}})
    )
    user.keys("Ctrl+2")
    first, *rest = (draft.ruleset for draft in document.drafts)
    assert (first.cards.name(card), rest) == ("Renamed", others)
