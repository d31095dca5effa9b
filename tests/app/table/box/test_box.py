"""Playing beside the real box."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.table.moment import Phase
from core.play.bots import DEFAULT_BOT, bot_answer
from core.play.decisions import Intervention
from core.play.game import Game
from tests.app.table.box.typist import Typist
from tests.ui import LEFT, settle

EVERY_DECK = dict.fromkeys(("tactical-response", "collateral-damage", "unexpected-events", "secret-agendas"), True)


def to_an_attack_by_the_team(typist):
    def is_ours():
        about = typist.chance.about if typist.chance else {}
        return about.get("models", [None])[0] in team and typist.table.game.state.world.step == "activations"

    team = typist.table.game.scenario.setup.recruits
    return typist.play_while(lambda: not is_ours())


def answer_the_next_decision(typist):
    """Returns how many cards had to be typed first."""
    before = len(typist.table.game.replies)
    typist.play_while(lambda: typist.chance)
    cards = len(typist.table.game.replies) - before
    typist.keys("h", "Return")
    return cards


def correct(typist, how_far_back):
    def choose(menu):
        for key in [Qt.Key.Key_Down] * (how_far_back - 1) + [Qt.Key.Key_Return]:
            QTest.keyClick(menu, key)

    typist.user.will(choose)
    typist.keys("Shift+Backspace")


@pytest.mark.slow
def test_cold_storage_is_played_to_its_end_by_keyboard_with_every_deck_typed(sit, cold_storage):
    mission = cold_storage.model_copy(update={"options": {**cold_storage.options, **EVERY_DECK}})
    typist = Typist(sit(seed=1, mission=mission, typed=True)).play_while(lambda: True)
    game = typist.table.game
    decks = {"cando", "adrenaline", "opfor-programs", f"programs/{game.scenario.sides[0]}", "secret-agenda"}
    assert typist.decks_met >= decks | {"tactical-response", "collateral-damage", "unexpected-events"}
    assert typist.table.host.phase is Phase.OVER
    alone = Game.new(game.scenario, seed=1)
    while alone.pending:
        alone.answer(bot_answer(alone, DEFAULT_BOT))
    assert game.events == alone.events


def test_a_game_in_which_the_app_draws_shows_none_of_this(sit, user):
    sit()
    assert "ON THE REAL BOARD" not in user.sees
    assert "the app draws the cards" in user.menu_item("Game > Draw it for me").toolTip()


def test_a_few_letters_and_enter_give_a_card_but_enter_alone_does_not(typist, user):
    assert "Draw card 1 of a hand of 5" in user.sees
    typist.keys("Return")
    typist.enter("LARRYS w")
    user.type("b")
    typist.keys("Down", "Return")
    settle()
    QTest.mouseClick(typist.cap("Babylon"), LEFT)
    assert typist.hand == ["larrys-wall", "backdoor", "babylon"]


def test_a_cards_invented_text_is_marked_as_a_placeholder(typist, user):
    typist.until("adrenaline")
    user.type("keep")
    assert "Speed reactions this turn.*" in user.sees


def test_a_name_that_the_deck_lacks_is_refused_and_the_app_can_draw_instead(typist, user):
    typist.enter("<b>zzz")
    assert (typist.hand, "Nothing that can be drawn is called “<b>zzz”" in user.sees) == ([], True)
    typist.keys("Ctrl+R")
    user.press("Draw it for me")
    assert len(typist.hand) == 2


def test_a_card_that_is_already_in_the_hand_cannot_be_drawn_again(typist, user):
    for _ in range(3):
        typist.enter("botnet")
    assert typist.hand == ["botnet"]
    assert "every Botnet is already in play. Correct the earlier card" in user.sees


def test_backspace_takes_back_cards_and_undo_is_not_kept_by_the_field(typist, user):
    for name in ("styx", "vector", "botnet"):
        typist.enter(name)
    typist.keys("Backspace")
    assert typist.hand == ["styx", "vector"]
    typist.keys("Ctrl+Z")
    assert typist.hand == ["styx"]


def test_one_key_gives_a_cando_card_and_the_bar_says_what_is_needed(typist, user):
    typist.until("attack")
    settle()
    size = typist.table.board.size()
    typist.keys("5")
    assert "Attack 6 + 5 = 11 against defence 8 + ?, which needs 3 or more" in user.sees
    assert [typist.cap(name).accessibleDescription() for name in "23"] == ["Hit, 3 left", "Miss, 4 left"]
    assert typist.table.board.size() == size
    typist.keys("0")
    assert typist.last("attack")["cards"] == [5, 10]
    assert (typist.chance, typist.table.board.size()) == (None, size)


@pytest.mark.parametrize("focused", ["Log", None])
def test_a_card_with_text_has_a_letter_which_works_wherever_the_focus_is(typist, user, focused):
    typist.until("battle")
    if focused:
        user.find(focused).setFocus()
    place = len(typist.table.game.replies)
    typist.keys("r", "6")
    assert typist.table.game.replies[place : place + 2] == ["cando-4-redline", "cando-6"]


def test_a_ten_calls_for_a_shuffle_but_only_once_the_test_is_settled(typist, user):
    typist.until("attack").keys("0")
    assert "Do not shuffle yet" in user.sees
    typist.keys("2")
    assert "Shuffle the whole CanDo deck" in user.sees


def test_a_card_that_ought_to_be_gone_is_explained_and_taken_on_a_second_press(typist, user):
    typist.until("attack").keys("0", "0")
    assert "every 10 has been drawn since the shuffle" in user.sees
    typist.keys("0")
    assert typist.last("attack")["cards"] == [10, 10]


def test_a_key_pressed_while_a_hit_is_acted_out_gives_the_location(typist, user):
    typist.until("attack").keys("9")
    user.type("2")
    assert typist.table.host.phase is Phase.PLAYING
    typist.keys("7")
    assert typist.last("hit")["card"] == 7


def test_an_earlier_card_is_corrected_and_those_after_it_are_kept(typist, user):
    for name in ("styx", "vector", "botnet"):
        typist.enter(name)
    user.press("Correct Styx: Draw card 1 of a hand of 5")
    assert "This was typed as Styx" in user.sees
    typist.enter("keyhole")
    assert typist.hand == ["keyhole", "vector", "botnet"]
    assert "Corrected. Kept 2 later answers." in user.sees


@pytest.mark.slow
def test_a_correction_drops_the_cards_that_it_makes_needless_and_keeps_later_decisions(typist, user):
    to_an_attack_by_the_team(typist).keys("9", "2", "3")
    needless = 1 + answer_the_next_decision(typist)
    correct(typist, needless + 1)
    typist.keys("0")
    assert (typist.last("attack")["cards"], typist.last("attack")["hit"]) == ([9, 10], False)
    assert f"Kept 1 later answer. Dropped {needless} that no longer applied:\n• 3: Where " in user.sees


@pytest.mark.slow
def test_a_correction_asks_for_a_card_that_it_makes_necessary_and_stops_at_a_shot_on_the_dead(typist, user):
    to_an_attack_by_the_team(typist).keys("9", "0")
    answer_the_next_decision(typist)
    correct(typist, 1)
    typist.keys("2")
    assert "The correction calls for this card too." in user.sees
    typist.keys("3")
    typist.play_while(lambda: "calls for this card" in user.sees)
    assert (typist.last("hit")["card"], "Corrected. Dropped 1 " in user.sees) == (3, True)
    assert "\n• Follow up with Archer AR-15" in user.sees


@pytest.mark.slow
@pytest.mark.parametrize("by_key", [True, False])
def test_a_correction_can_be_cancelled_and_moves_nothing_until_it_is_made(typist, user, by_key):
    to_an_attack_by_the_team(typist).keys("9", "0")
    answer_the_next_decision(typist)
    timeline = typist.table.host.sitting.timeline
    before = list(timeline.game.replies), list(timeline.branch.stops), typist.chores
    correct(typist, 1)
    assert typist.chores == ["Leave it as it is for now."]
    if by_key:
        typist.keys("Esc")
    else:
        typist.keys("2")
        user.press("Cancel the correction")
    assert (timeline.game.replies, timeline.branch.stops, typist.chores) == before
    assert (timeline.others, "typed as" in user.sees, "calls for" in user.sees) == ([], False, False)


@pytest.mark.slow
def test_a_card_can_be_corrected_to_a_ten_in_two_keys(typist, user):
    to_an_attack_by_the_team(typist).keys("9", "2", "3")
    cards = answer_the_next_decision(typist)
    correct(typist, cards + 2)
    user.type("10")
    typist.player.wait()
    assert (typist.last("attack")["cards"], "Corrected. Kept 1 later answer." in user.sees) == ([9, 10], True)


def test_turning_to_another_card_in_the_midst_of_a_correction_loses_none(typist, user):
    for name in ("styx", "vector", "botnet"):
        typist.enter(name)
    correct(typist, 2)
    correct(typist, 1)
    typist.enter("keyhole")
    assert typist.hand == ["keyhole", "vector", "botnet"]


def test_going_elsewhere_in_time_gives_up_a_correction(typist, user):
    for name in ("styx", "vector", "botnet"):
        typist.enter(name)
    correct(typist, 2)
    typist.keys("Backspace")
    typist.enter("keyhole")
    assert typist.hand == ["keyhole"]


@pytest.mark.slow
def test_the_real_board_is_told_every_change_and_how_to_undo_it(typist):
    def places():
        return {piece.name: piece.at.name for piece in typist.table.host.moment.scene.pieces}

    def follow():
        for name, _, deed in (chore.partition(": ") for chore in typist.chores):
            if deed.startswith("remove"):
                real.pop(name, None)
            elif name in places():
                real[name] = deed.split()[-1]
        assert real == places()
        seen.update(chore.split(":")[0] for chore in typist.chores)
        return typist.table.game.state.turn < 3

    real, seen = {}, set()
    assert "Morgan: place at C12" in typist.chores
    typist.play_while(follow)
    assert {"Open", "Shut"} <= seen
    before = dict(real)
    for _ in range(6):
        typist.keys("Ctrl+Z")
        follow()
    assert real != before


def test_rivals_type_their_hands_in_private_and_the_last_cards_keep_the_secret(sit, user, skirmish):
    typist = Typist(sit(mission=skirmish, bots={}, typed=True))
    typist.play_while(lambda: typist.table.host.phase is not Phase.HANDING_OVER)
    assert "Draw card" not in user.sees
    typist.keys("s")
    typist.keys("Ctrl+R")
    settle()
    assert user.find("Correct A secret card: Draw card 1 of a hand of 5")
    user.press("Correct A secret card: Draw card 1 of a hand of 5")
    assert "This was typed as" in user.sees
    user.choose("View > Hide my secrets")
    assert "This was typed as" not in user.sees


def test_cards_can_still_be_corrected_in_a_reopened_game(typist, user, tmp_path):
    for name in ("styx", "vector"):
        typist.enter(name)
    user.will_pick(tmp_path / "tonight")
    user.keys("Ctrl+S")
    typist.table.open(tmp_path / "tonight.game.json")
    typist.player.wait()
    user.press("Correct Styx: Draw card 1 of a hand of 5")
    typist.enter("keyhole")
    assert typist.hand == ["keyhole", "vector"]


def test_a_correction_keeps_a_designers_change_and_what_the_bot_played(typist, user):
    typist.play_while(lambda: typist.chance)
    game = typist.table.game
    typist.table.host.reply(Intervention("wounds", "morgan", "2"))
    typist.player.wait()
    typist.keys("Shift+A")
    before, cards = list(game.replies), [reply for reply in game.replies if isinstance(reply, str)]
    assert before.index(Intervention("wounds", "morgan", "2")) < len(before) - 1
    correct(typist, 1)
    typist.type_card(cards[-1])
    assert typist.table.game.replies == before
