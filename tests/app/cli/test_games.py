"""The commands, for games other than the first."""

import pytest

from app.missions import open_mission
from core.mission.file import read_mission, write_mission
from core.rules.registry import RULESETS
from tests.core.interchange.maps import objects, tiles, tmx, two_rooms, written
from tests.dice_games import DICE_GAMES, THE_YARD, first_mission

pytestmark = pytest.mark.usefixtures("snowballs", "qapp")


def terrain(mission):
    heights = {square.name: (each.inches, each.sheer) for each in mission.board.heights for square in each.squares}
    return {square.name for square in mission.board.obstacles}, heights, mission.board.diagonals


def test_inspect_measures_in_inches_over_the_terrain(breachplan):
    facts = breachplan("inspect", THE_YARD, "--from", "J3", "--json").json
    steps = facts["from"]["J3"]["steps"]
    assert [steps[square] for square in ("J3", "K4", "L5", "M6")] == [0, 1, 3, 4 + 1]
    assert (steps["J2"], steps["J1"]) == (1, 4)
    assert (facts["obstacles"], facts["heights"]["J1"]) == (["G4", "G6", "M4", "M6"], 2)
    assert "\n  1 inch: " in breachplan("inspect", THE_YARD, "--from", "J3").out


def test_inspect_measures_the_board_of_an_unknown_game_and_warns(breachplan, tmp_path):
    write_mission(read_mission(THE_YARD).but(ruleset="snowball"), path := tmp_path / "odd.mission.json")
    outcome = breachplan("inspect", path, "--from", "J3", "--json")
    assert (outcome.status, outcome.json["from"]["J3"]["steps"]["L5"]) == (0, 2)
    assert "does not know the game “snowball”" in outcome.err


def test_an_imported_map_has_the_house_rules_that_a_new_mission_has(breachplan, tmp_path):
    out = tmp_path / "out.mission.json"
    breachplan("import", written(tmp_path, two_rooms()), "-o", out, "--ruleset", "fallout-factions")
    assert read_mission(out).options == {"english-rules": True}


@pytest.mark.parametrize("game", DICE_GAMES)
def test_odds_lists_every_test_with_its_arguments(breachplan, game):
    listing = breachplan("odds", game).out
    for name, test in RULESETS[game].odds_tests.items():
        assert f"{name}:" in listing
        assert all(f"\n  {argument}=" in listing for argument in test.model_fields)


def test_a_faulty_question_is_shown_what_the_test_takes(breachplan):
    assert "needs=N  (required)" in breachplan("odds", "snowballs", "throw").err


def test_a_map_becomes_a_mission_of_the_chosen_game(breachplan, tmp_path):
    path, out = written(tmp_path, two_rooms()), tmp_path / "out.mission.json"
    breachplan("import", path, "-o", out, "--ruleset", "snowballs")
    mission = read_mission(out)
    assert (mission.ruleset, mission.mode, mission.team_ids) == ("snowballs", "skirmish", ["blue", "purple"])
    assert "does not know the game" in breachplan("import", path, "-o", out, "--ruleset", "chess").err


def test_tiled_keeps_the_game_and_its_terrain_and_another_game_says_what_it_drops(breachplan, tmp_path):
    yard, out = read_mission(THE_YARD), tmp_path / "out.mission.json"
    tower = {"inches": 5, "sheer": True, "squares": ["B2", "B3", "C3"]}
    yard = yard.but(board=yard.board.but(heights=[*yard.board.heights, tower], diagonals="equal"))
    write_mission(yard, path := tmp_path / "yard.mission.json")
    assert "Left out: teams" in breachplan("export", path, "-o", tmp_path / "yard.tmx").out
    breachplan("import", tmp_path / "yard.tmx", "-o", out)
    assert (read_mission(out).ruleset, terrain(read_mission(out))) == ("snowballs", terrain(yard))

    said = breachplan("import", tmp_path / "yard.tmx", "-o", out, "--ruleset", "human-interface").out
    assert "4 low obstacles, as Human Interface has none." in said
    assert terrain(read_mission(out)) == (set(), {}, None)


def test_a_point_is_an_obstacle_and_a_height_needs_its_inches(breachplan, tmp_path):
    point, box = '<object id="1" x="12" y="2"><point/></object>', '<object id="2" x="0" y="0" width="10" height="20"/>'
    drawn = tmx(tiles("1,1,1,1,1,1"), objects("Obstacles", point), objects("Heights", box))
    out = tmp_path / "out.mission.json"
    said = breachplan("import", written(tmp_path, drawn), "-o", out, "--ruleset", "snowballs").out
    assert terrain(read_mission(out)) == ({"B1"}, {}, None)
    assert "1 height with no “inches”" in said


def test_universal_vtt_says_that_terrain_is_only_drawn(breachplan, tmp_path):
    said = breachplan("export", THE_YARD, "-o", tmp_path / "yard.dd2vtt", "--pixels", 10).out
    assert "Only in the picture: 4 low obstacles and 6 raised squares." in said


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_bundle_carries_a_change_to_a_card_that_its_mission_uses(breachplan, tmp_path, monkeypatch, game):
    mission = first_mission(game)
    card = RULESETS[game].cards[next(member.card for team in mission.teams for member in team.members)]
    (sheet := tmp_path / "cards.csv").write_text(f"id,name\n{card.id},Old Reliable\n", encoding="utf-8")
    assert breachplan("cards", "import", sheet, "--kind", card.kind, "--ruleset", game).status == 0
    write_mission(mission, path := tmp_path / "ours.mission.json")
    breachplan("export", path, "-o", tmp_path / "ours.bundle")

    monkeypatch.setenv("BREACHPLAN_HOME", str(tmp_path / "theirs"))
    assert breachplan("unpack", tmp_path / "ours.bundle").status == 0
    (theirs,) = (tmp_path / "ours").glob("*.mission.json")
    assert open_mission(theirs)[1].cards[card.id].name == "Old Reliable"


def test_a_sheet_of_another_games_cards_is_refused_with_that_games_name(breachplan, tmp_path):
    breachplan("cards", "export", "--ruleset", "fallout-factions", "--kind", "gear", "-o", sheet := tmp_path / "a.csv")
    outcome = breachplan("cards", "import", sheet, "--kind", "gear", "--ruleset", "dice-tiers")
    assert (outcome.status, "Give --ruleset fallout-factions." in outcome.err) == (2, True)
