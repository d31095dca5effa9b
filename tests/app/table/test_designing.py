import pytest

from core.board.squares import Square
from core.play.decisions import Answer
from core.play.game import Game
from tests.core.play.checker import record


@pytest.fixture
def player(sit):
    player = sit().at_morgans_move()
    player.user.choose("View > Animation > Skipped")
    player.user.keys("Ctrl+D")
    return player


def piece(player, name):
    return next(piece for piece in player.table.board.shown_scene.pieces if piece.name.startswith(name))


def choose(player, button, item):
    player.user.will_choose(item)
    player.user.press(button)
    player.user.until_answered()


def test_a_model_is_dragged_anywhere_and_the_log_says_so(player):
    player.user.drag("C12", "AC10")
    assert piece(player, "Morgan").at == Square.named("AC10")
    assert "Designer: Morgan is moved from C12 to AC10." in player.log
    assert "Morgan: 2 AP" in player.user.sees


@pytest.mark.parametrize(
    ("goal", "reason"), [("B12", "Bombshell is standing at B12."), ("A1", "There is no floor there.")]
)
def test_a_model_is_not_dropped_where_it_cannot_stand(player, goal, reason):
    before = record(player.table.game)
    player.user.drag("C12", goal)
    assert (player.user.status, record(player.table.game)) == (reason, before)


def test_a_dial_is_turned_and_undo_turns_it_back(player):
    full = piece(player, "Morgan").health
    player.user.click("C12")
    assert not player.user.find("More: Wounds left").isEnabled()
    player.user.press("Less: Wounds left")
    player.user.press("Less: Wounds left")
    assert piece(player, "Morgan").health == full - 2
    player.user.keys("Ctrl+Z")
    assert piece(player, "Morgan").health == full - 1


def test_a_second_click_reaches_the_square_under_a_model(player):
    player.user.click("C12", "C12")
    player.user.press("More: Alarms")
    assert list(player.table.board.shown_scene.alarms.values()) == [1]


def test_a_model_is_added_and_taken_off(player, cold_storage):
    enemy = player.table.game.scenario.cards.name(cold_storage.opposition[0].card)
    player.user.click("E12")
    choose(player, "Add a model", enemy)
    assert player.table.board.piece_at(Square.named("E12")).name.startswith(enemy)
    player.user.click("E12")
    player.user.press("Take off the board")
    assert player.table.board.piece_at(Square.named("E12")) is None


def test_a_door_is_opened_and_a_terminal_given(player, cold_storage):
    door, terminal = cold_storage.board.doors[0], cold_storage.board.terminals[0]
    player.user.click(f"{door.edges[0].first}|{door.edges[0].second}")
    player.user.press("Open")
    player.user.click(terminal.at)
    player.user.press("Held by Borg Squad")
    scene = player.table.board.shown_scene
    assert (scene.doors[door.id].open, scene.taken_terminals) == (True, {terminal.id})


def test_the_next_card_is_chosen(player):
    game = player.table.game
    pile = game.designer.piles()[0]
    card, left = list(pile.cards.items())[-1]
    choose(player, pile.name, f"{game.scenario.cards.name(card)}\t{left} left")
    assert f"will be {game.scenario.cards.name(card)}" in player.log
    given = len(game.replies)
    player.user.keys("Ctrl+D")
    player.play_while(lambda: game.next_cards)
    assert next(reply for reply in game.replies[given:] if reply in pile.cards) == card


def test_nothing_but_cards_is_changed_in_the_middle_of_an_action(sit):
    player = sit()
    player.play_while(lambda: player.table.game.pending.kind != "defend")
    player.user.keys("Ctrl+D")
    player.user.click(piece(player, "Morgan").at)
    assert "An action is under way." in player.user.sees
    assert not player.user.find("Stunned").isEnabled()
    assert player.user.find(player.table.game.designer.piles()[0].name).isEnabled()


def test_the_board_plays_again_once_the_mode_is_left(player):
    player.user.click("E12")
    assert piece(player, "Morgan").at == Square.named("C12")
    player.user.press("Leave the designer’s mode")
    player.give(Answer("move", "E12"))
    assert piece(player, "Morgan").at == Square.named("E12")


def test_decks_are_not_listed_while_a_rival_is_looking(sit, skirmish):
    player = sit(mission=skirmish, bots={})
    player.play_while(lambda: player.table.game.pending.kind != "activate")
    player.user.keys("Ctrl+D")
    game = player.table.game
    decks = {pile.owner == game.pending.side: pile.name for pile in game.designer.piles() if pile.owner}
    assert not any(player.user.find(name).isEnabled() for name in decks.values())
    player.user.keys("S")
    assert {ours: player.user.find(name).isEnabled() for ours, name in decks.items()} == {True: True, False: False}


@pytest.mark.parametrize(
    ("changes", "listed"),
    [
        ({}, False),
        ({"options": {"unexpected-events": True}}, True),
        ({"triggers": [{"when": "door-opened", "do": [{"verb": "draw", "deck": "unexpected-events"}]}]}, True),
    ],
)
def test_an_event_deck_is_listed_only_if_something_draws_from_it(ruleset, cold_storage, changes, listed):
    game = Game.new(ruleset.prepare(cold_storage.but(**changes)), 0)
    assert ("unexpected-events" in [pile.stream for pile in game.designer.piles()]) == listed
