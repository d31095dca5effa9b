"""The editor follows the game of the mission in front."""

import json

import pytest
from PySide6.QtWidgets import QWidget

from core.mission.checks import check
from core.mission.file import read_mission
from core.mission.kinds import MarkerKind
from core.mission.model import Objective
from core.mission.rules import StoreKind
from core.mission.scene import Zone
from editor.edits.things import Thing
from editor.fixes import Fixes
from editor.overlays import layer
from editor.panels.mission import MissionPanel
from editor.widgets.actions import label_of
from tests.editor.panels.driving import caption, pick_card
from tests.editor.test_overlays import legend, reading, said
from tests.snowballs.rules import Snowfight
from tests.snowballs.ruleset import Snowballs

__all__ = ["said"]

YARD = read_mission(Snowballs.pack_folder / "the-yard.mission.json")


@pytest.fixture
def yard(user, document, snowballs, monkeypatch):
    monkeypatch.setattr(layer, "_FIRST_SLICE", 60)
    document.load(YARD, snowballs)
    user.return_to_window()
    return document


def offered(user):
    """The names of the editor's commands, tabs and fields."""
    editor = user.window.editor
    commands = {label_of(each) for menu in editor.menus().values() for each in menu if each and each.isVisible()}
    shelf = editor._editor.shelf
    tabs = {shelf.tabText(index) for index in range(shelf.count()) if shelf.isTabVisible(index)}
    user.return_to_window()
    return commands | tabs | {each.accessibleName() for each in editor.findChildren(QWidget) if each.isVisible()}


def test_each_tab_offers_only_what_its_game_uses(user, yard, cold_storage, ruleset):
    tiled = {"Tiles", "Entry", "Lift", "Civilian", "Terminal zones", "Alarm routes", "Mode", "Turn limit"}
    tiled |= {ruleset.opposition_title, "Turns from the start", "Flip the tile over"}
    snowy = {"Obstacle", "Height", "Diagonals", "Round limit", "Rounds from the start"}
    yard.load(cold_storage, ruleset)
    assert offered(user) & (tiled | snowy) == tiled
    user.keys("Alt+3")
    user.keys("Ctrl+Tab")
    assert offered(user) & (tiled | snowy) == snowy
    assert "Snowballs" in user.sees
    assert "J5 (Yard): round 2." in reading(user, "J5")
    user.keys("Ctrl+Tab")
    user.keys("C")
    assert user.menu_item("Tools > Select").isChecked()
    assert user.menu_item("View > Turns from the start").isChecked()


def test_what_the_game_lacks_shows_until_it_is_taken_out(user, yard):
    board = YARD.board.but(tiles=[YARD.board.tiles[0].but(tac=2)])
    yard.change("Write it by hand", YARD.but(board=board, mode="co-op", opposition=[{"card": "big-kid"}]))
    assert {"Mode", "Opposition"} <= offered(user)
    user.select("Mode", "Skirmish, team against team")
    assert "Mode" not in offered(user)
    yard.select(Thing("tiles", 0))
    assert {"TAC", "Box tile"} & offered(user) == {"TAC"}
    user.fill("TAC", 0)
    assert "TAC" not in offered(user)


def test_diagonals_change_a_range_which_is_in_inches_with_its_cover(user, yard, said):
    def measured(origin, target):
        user.canvas.setFocus()
        user.keys("S")
        user.hold(origin)
        user.hover(target)
        words = said()
        user.let_go(target)
        return words.splitlines()[0]

    assert measured("B1", "F5").startswith("Range 6″")
    user.select("Diagonals", "Count 1 each")
    assert yard.mission.board.diagonals == "equal"
    assert measured("B1", "F5").startswith("Range 4″")
    assert measured("D4", "H4") != measured("D5", "H5")
    user.select("Diagonals", "Count 1, 2, 1, 2")
    assert yard.mission == YARD


def test_a_team_shows_its_budget_and_the_games_rules(user, snowballs):
    user.new_mission("Snowballs")
    user.press("Teams")
    for _ in range(4):
        pick_card(user, "Add member", "little")
    assert "24* of 30 pence, 6 left" in user.sees
    assert "At most 4 children: kept" in offered(user)
    assert "at most 4 children" in pick_card(user, "Add member", "little")
    assert "At most 4 children: not kept" in offered(user)
    assert "Stores" not in offered(user)


def test_stores_are_edited_if_the_game_describes_them(user, document, snowballs, monkeypatch):
    monkeypatch.setattr(Snowballs, "store_kinds", lambda _: {"sledges": StoreKind("Sledges", "To ride on.", 3)})
    document.load(YARD.but(teams=[YARD.teams[0].but(stores={"kites": 1}), YARD.teams[1]]), snowballs)
    user.press("Teams")
    user.press("Stores")
    user.fill("Sledges", 2)
    user.fill("kites", 0)
    assert [team.stores for team in document.mission.teams] == [{"sledges": 2}, {}]
    assert caption(user, "Stores") == "Stores: 1 of 1"


def test_a_store_that_the_file_leaves_out_shows_its_least(user, document, snowballs, monkeypatch):
    monkeypatch.setattr(Snowballs, "store_kinds", lambda _: {"year": StoreKind("Year", "At school.", 6, least=1)})
    document.load(YARD, snowballs)
    user.press("Teams")
    user.press("Stores")
    assert (user.find("Year").value(), user.find("Year").minimum()) == (1, 1)
    for year, stores in (2, {"year": 2}), (1, {}):
        user.fill("Year", year)
        assert document.mission.first_team.stores == stores


def test_a_game_that_scores_itself_needs_no_objective(yard, monkeypatch):
    yard.change("Remove the objective", YARD.but(objectives=()))
    assert [problem.code for problem in yard.problems] == ["no-objective"]
    monkeypatch.setattr(Snowballs, "scores_itself", lambda *_: True)
    yard.change("Rename it", yard.mission.but(title="For fun"))
    assert yard.problems == []


def test_only_the_games_own_packs_are_offered(user, yard, home):
    (home / "packs").mkdir()
    for name, game in (("sledges", "snowballs"), ("drones", "human-interface")):
        pack = {"format": "breachplan-pack", "version": 1, "id": name, "ruleset": game, "cards": []}
        (home / "packs" / f"{name}.pack.json").write_text(json.dumps(pack), encoding="utf-8")
    user.press("Card packs")
    assert {"Sledges", "Drones"} & offered(user) == {"Sledges"}


def test_a_games_own_marker_is_drawn_with_its_icon(user, document, snowballs, monkeypatch):
    kinds = {"fort": MarkerKind("Fort", "Hide here.", "shield"), "den": MarkerKind("Den", "Or here.", "fire")}
    monkeypatch.setattr(Snowballs, "marker_kinds", {**Snowballs.marker_kinds, **kinds})
    document.load(YARD, snowballs)
    pictures = []
    for label in ("Fort", "Den"):
        user.choose(f"Tools > {label}")
        user.click("D2")
        user.leave_board()
        user.colour_at("D2")
        pictures.append(user.canvas.viewport().grab().toImage())
        user.keys("Ctrl+Z")
    assert pictures[0] != pictures[1]


def test_a_games_zones_are_shown_by_team(user, document, snowballs, monkeypatch):
    def zones(_, position):
        for model in position.on_board():
            squares = frozenset(position.grid.squares(position.terrain.within(model.cell, 9)))
            name, team = position.setup.name(model.id), position.setup.team_number(model.side)
            yield from [Zone(name, squares, team, position.grid.square(model.cell))] * (model.card == "big-kid")

    monkeypatch.setattr(layer, "_FIRST_SLICE", 60)
    monkeypatch.setattr(Snowballs, "zones_title", "Earshot")
    monkeypatch.setattr(Snowfight, "zones", zones)
    document.load(YARD, snowballs)
    bare = user.colour_at("C8")
    user.choose("View > Earshot")
    assert "Reds: 82 squares. Blues: 82 squares. They overlap in 3." in user.sees
    assert (legend(user), user.colour_at("C8") != bare) == ("Reds, Blues", True)
    assert "J4 (Yard) is covered by Reds (from A4) and Blues (from S4)." in reading(user, "J4")
    assert "J9 (Yard) is covered by none." in reading(user, "J9")
    document.change("Send them home", YARD.but(board=YARD.board.but(markers=())))
    assert "There are none as the game begins." in user.sees


def test_a_new_mission_shows_the_top_of_its_tab_and_its_first_team(user, yard, snowballs):
    user.press("Teams")
    user.open_tab("Blues")
    bar = user.window.editor.findChild(MissionPanel).verticalScrollBar()
    bar.setValue(120)
    assert bar.value() == 120
    user.new_mission("Snowballs")
    assert (bar.value(), user.find("Team name").text()) == (0, "Blue")


def test_problems_names_the_teams_that_have_no_members(user, yard, snowballs):
    yard.load(snowballs.blank_mission("New"), snowballs)
    assert "The teams have nowhere to start." in user.sees
    assert "Blue and Purple have no members" in user.sees


def test_a_terminal_is_called_what_its_game_calls_it(user, yard):
    user.keys("T")
    user.click("C4")
    assert user.find("Number").currentText() == "Terminal 1"


def test_the_round_limit_is_raised_from_the_games_usual_one(snowballs):
    rounds = snowballs.usual_turns + 2
    mission = YARD.but(turn_limit=None, objectives=[Objective(id="last", kind="survive", turns=rounds)])
    (problem,) = (each for each in check(mission, snowballs, snowballs.cards) if each.code == "too-few-turns")
    assert Fixes(mission, snowballs).find(problem).apply().turn_limit == rounds
