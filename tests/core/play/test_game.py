import os
import subprocess
import sys
from collections import Counter

import pytest

from core.play.bots import bot_answer, play_on
from core.play.decisions import Answer, Chance
from core.play.game import Game, IllegalAnswerError
from core.play.streams import Streams
from tests.core.play.checker import check_game, decisions, question, record
from tests.samples import COLD_STORAGE, PROJECT


def played(scenario, seed, bot="scripted"):
    game = Game.new(scenario, seed)
    play_on(game, dict.fromkeys(scenario.sides, bot))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_is_sound_at_every_decision(scenario, seed, bot):
    assert check_game(scenario, seed, bot, thorough_every=3).over


@pytest.mark.slow
def test_the_scripted_bot_sometimes_wins_and_the_random_bot_almost_never(scenario):
    wins = Counter(
        bot
        for bot in ("scripted", "random")
        for seed in range(60)
        if played(scenario, seed, bot).result("crew") == "win"
    )
    assert 12 <= wins["scripted"] <= 54
    assert wins["random"] <= 1


def test_a_seed_decides_the_game_whatever_was_played_before(ruleset, cold_storage, scenario):
    played(scenario, 1)
    assert (
        record(played(scenario, 7)) == record(played(ruleset.prepare(cold_storage), 7)) != record(played(scenario, 8))
    )


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_the_hash_seed_changes_nothing(bot):
    def output(hash_seed):
        command = [sys.executable, "-m", "app", "play", COLD_STORAGE, "--seed", "3", "--bot", bot, "--json"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, cwd=PROJECT, env=environment, capture_output=True, check=True).stdout

    assert output("1") == output("2") == output("random")


def test_a_stream_is_the_same_in_every_python_and_apart_from_the_others():
    streams = Streams(42)
    streams.pick("other", 5, range(10))
    assert [streams.pick("cando", position, range(100)) for position in range(5)] == [19, 9, 3, 25, 30]


def test_an_answer_that_is_not_on_offer_changes_nothing(scenario):
    game = Game.new(scenario, 0)
    before = record(game), question(game)
    for reply in (Answer("move", "AC10"), "cando-10"):
        with pytest.raises(IllegalAnswerError):
            game.answer(reply)
    assert (record(game), question(game)) == before


def test_a_clone_carries_on_as_the_game_does_and_cloning_disturbs_nothing(scenario):
    game, unbroken = Game.new(scenario, 2), record(played(scenario, 2))
    twins = [game.clone() for _ in decisions(game, "scripted")]
    assert record(game) == unbroken
    for twin in twins[::15]:
        play_on(twin, {"crew": "scripted"})
        assert record(twin) == unbroken


def test_a_game_can_be_rewound_to_any_decision(scenario):
    game = Game.new(scenario, 5)
    moments = [
        (len(game.replies), question(game), game.state.copy(), len(game.events)) for _ in decisions(game, "random")
    ]
    for replies, asked, state, events in moments:
        earlier = game.rewound(replies)
        assert (question(earlier), earlier.state, earlier.events) == (asked, state, game.events[:events])


def test_chance_can_be_answered_from_outside(scenario):
    seeded, by_hand = played(scenario, 4), Game.new(scenario, seed=999, draws_itself=False)
    for reply in seeded.replies:
        assert isinstance(by_hand.pending, Chance) == isinstance(reply, str)
        by_hand.answer(reply)
    assert record(by_hand) == record(seeded)


def test_asking_a_bot_does_not_change_the_game_or_its_next_answer(scenario):
    game = Game.new(scenario, 6)
    for _ in decisions(game, "random"):
        before = game.state.copy()
        assert bot_answer(game, "random") == bot_answer(game, "random")
        bot_answer(game, "scripted")
        assert game.state == before


def test_a_game_that_keeps_no_history_is_the_same_game_and_can_still_be_copied(scenario):
    game = Game.new(scenario, 3, keeps_history=False)
    play_on(game, {"crew": "scripted"}, last_turn=2)
    twin = game.clone()
    assert question(twin) == question(game)
    assert list(game.turn_starts) == [0]
    for each in (game, twin):
        play_on(each, {"crew": "scripted"})
        assert record(each) == record(played(scenario, 3))
