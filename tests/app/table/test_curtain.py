import pytest

from app.table.moment import Phase
from core.play.bots import bot_answer


@pytest.fixture
def player(sit, skirmish):
    return sit(3, skirmish.but(turn_limit=2, options={"secret-agendas": True}), bots={})


def secrets_of(game, side):
    """The sentences that only that side may have read."""
    own = {game.scenario.tell(event).sentence for event in game.events if event.seen_by == side}
    return own - {game.scenario.tell(event).sentence for event in game.events if event.seen_by != side}


def showing(player):
    """The sides whose secrets are anywhere in the log or the panels."""
    game, log, words = player.table.game, set(player.log.splitlines()), player.user.sees
    sides = {side for side in game.scenario.sides if secrets_of(game, side) & log}
    return sides | {
        side for side, card in game.state.secrets.agendas.items() if game.scenario.cards.name(card) in words
    }


@pytest.mark.slow
def test_secrets_show_only_to_a_side_that_has_taken_the_screen(player):
    host, hand_overs = player.table.host, 0
    while decision := player.table.game.pending:
        if host.phase is Phase.HANDING_OVER:
            assert showing(player) == set()
            assert f"Over to {player.table.game.scenario.side_name(decision.side)}" in player.user.sees
            player.user.keys("S")
            hand_overs += 1
        private = decision.kind not in ("act", "activate", "watch", "defend", "cover", "order", "doors")
        assert showing(player) <= ({decision.side} if private else set())
        assert showing(player) or decision.kind not in ("bid", "refill", "cyberwarfare")
        player.give(bot_answer(player.table.game, "scripted"))
    assert hand_overs >= 8


def test_one_press_of_enter_too_many_gives_nothing_away(player):
    assert player.table.host.phase is Phase.HANDING_OVER
    player.user.keys("Return")
    player.user.keys("H")
    assert (player.table.host.phase, showing(player)) == (Phase.HANDING_OVER, set())


def test_a_side_may_peek_at_its_secrets_while_both_are_watching_the_board(player):
    while (decision := player.table.game.pending).kind != "act":
        player.give(bot_answer(player.table.game, "scripted"))
    player.user.keys("S")
    assert showing(player) == {decision.side}
    player.user.keys("S")
    assert showing(player) == set()
    player.user.keys("S")
    player.user.keys("Return")
    player.wait()
    assert showing(player) == set()


def test_undoing_into_a_rivals_private_decision_hands_the_screen_back(player):
    first = player.table.game.pending.side
    player.give(bot_answer(player.table.game, "scripted"))
    player.user.keys("S")
    assert showing(player) - {first}
    player.user.keys("Ctrl+Z")
    assert (player.table.host.phase, showing(player)) == (Phase.HANDING_OVER, set())


def test_a_seat_that_is_lent_to_the_bot_plays_with_its_secrets_hidden(player):
    player.user.keys("S")
    assert showing(player)
    player.user.keys("Shift+T")
    assert showing(player) == set()
