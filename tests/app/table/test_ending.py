import pytest

from app.table.ending.screen import EndScreen
from tests.ui import settle, words_in


def finish(player):
    while not player.table.game.over:
        player.user.keys("S" if player.table.host.question is None else "Shift+G")
        player.wait()
    settle()
    return player.table.findChild(EndScreen)


@pytest.fixture
def player(sit, cold_storage):
    return sit(7, cold_storage.but(turn_limit=2, endings={"loss": "The <b>shift changes."}))


def test_the_end_screen_gives_the_outcome_the_story_the_objectives_and_the_seed(player):
    assert not player.user.menu_item("View > End screen").isEnabled()
    words = words_in(finish(player)).splitlines()
    assert {"Defeat", "Mission failed: time has run out.", "The <b>shift changes."} <= set(words)
    assert {"Cold Storage · 2 turns · seed 7", "Secure the objective at AC10 (Vault)."} <= set(words)


def test_the_figures_are_those_of_the_game_that_was_played(player):
    finish(player)
    moves = (each.facts for each in player.table.game.events if each.kind in ("move", "cover"))
    squares = sum(len(move["path"]) - 1 for move in moves if move["model"] == "morgan")
    rows = dict(row.split(": ") for row in player.user.find("Statistics").accessibleDescription().splitlines())
    assert f"Squares moved {squares}," in rows["Morgan"]
    assert {"Borg Squad", "OPFOR"} <= rows.keys()


def test_it_is_put_aside_to_see_the_board_and_brought_back(player):
    screen = finish(player)
    player.user.press("See the board")
    assert not screen.isVisible()
    player.user.press("End screen")
    assert screen.isVisible()
    player.user.keys("Esc")
    assert not screen.isVisible()
    player.user.keys("E")
    assert screen.isVisible()


def test_it_goes_with_an_undo_and_comes_back_with_the_ending(player):
    screen = finish(player)
    player.user.keys("Ctrl+Z")
    assert (screen.isVisible(), player.user.menu_item("View > End screen").isEnabled()) == (False, False)
    assert finish(player).isVisible()


def test_a_long_ending_does_not_stretch_the_window(sit, cold_storage):
    player = sit(mission=cold_storage.but(turn_limit=1, endings={"loss": "It goes on. " * 900}))
    finish(player)
    assert player.user.window.size().toTuple() == (1366, 768)
    assert not player.user.find("Statistics").visibleRegion().isEmpty()


def test_rivals_each_get_their_result_and_their_agenda_is_shown(sit, skirmish):
    player = sit(3, skirmish.but(turn_limit=2, options={"secret-agendas": True}), bots={})
    words, game = words_in(finish(player)), player.table.game
    for side, result in game.state.results.items():
        name, outcome = game.scenario.side_name(side), {"win": "Victory", "loss": "Defeat", "draw": "A draw"}[result]
        assert f"{name} · {outcome}".upper() in words
        assert (f"Victory for {name}" in words) == (result == "win")
    assert words.count("Secret Agenda:") == 2
