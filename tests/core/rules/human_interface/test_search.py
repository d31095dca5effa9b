"""The search bot looks ahead without looking at what is hidden, and without touching the game."""

from random import Random

import pytest

from core.mission.file import read_mission, shipped_missions
from core.play import search
from core.play.bots import BOTS, bot_answer, luck_of, play_on
from core.play.game import Game
from core.play.streams import Luck
from core.rules.human_interface.resampling import imagined
from tests.core.rules.human_interface.positions import RULESET
from tests.core.rules.human_interface.secrecy import _answers_of, shuffled
from tests.soak.missions import mission


def shipped(name):
    return RULESET.prepare(
        read_mission(next(path for path in shipped_missions("human-interface") if path.name.startswith(name)))
    )


def decisions(game, bot="scripted"):
    while game.pending:
        yield game.pending
        game.answer(bot_answer(game, bot))


def thought_about(game):
    """The decisions of a scripted game at which the search bot would look ahead."""
    for decision in decisions(game):
        lookahead = game.scenario.lookahead(game.view(decision.side), decision, bot_answer(game, "scripted"))
        if lookahead and lookahead.rivals:
            yield decision


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_what_it_imagines_is_a_lawful_game_that_owes_nothing_to_the_hidden_cards(seed):
    scenario, dice = RULESET.prepare(mission(seed)), Random(seed)
    game = Game.new(scenario, seed)
    for decision in decisions(game, ("scripted", "random")[seed % 2]):
        if decision.kind not in ("activate", "cyberwarfare"):
            continue
        view = game.view(decision.side)
        twin = scenario.view(shuffled(scenario.setup, game.state, decision.side, dice), decision.side)
        dream = imagined(view, Luck(seed, 0))
        assert dream == imagined(twin, Luck(seed, 0))
        assert not list(scenario.faults(dream))
        assert dict(_answers_of(scenario.view(dream, decision.side))) == dict(_answers_of(view))


def test_it_imagines_the_rivals_hand_in_many_ways():
    game = Game.new(shipped("closing-bell"), 0)
    hands = {tuple(imagined(game.view("borg"), Luck(n, 0)).secrets.networks["black-site"].hand) for n in range(9)}
    assert len(hands) == 9


@pytest.mark.slow
def test_games_that_differ_only_in_hidden_cards_get_the_same_playouts_and_answer(monkeypatch):
    scenario, dice, worths, play_out = shipped("closing-bell"), Random(0), [], search._play_out
    monkeypatch.setattr(search, "_play_out", lambda *given: worths.append(play_out(*given)) or worths[-1])

    def thoughts(state, decision):
        worths.clear()
        return BOTS["search"](scenario, scenario.view(state, decision.side), decision, luck_of(game)), [*worths]

    game, compared = Game.new(scenario, 1), 0
    for decision in thought_about(game):
        twin = shuffled(scenario.setup, game.state, decision.side, dice)
        assert twin != game.state
        assert thoughts(twin, decision) == thoughts(game.state, decision)
        assert 0 < len(worths) <= 5 * search.HEATS + 2 * search.FINALS
        if (compared := compared + 1) == 8:
            break
    assert compared == 8


def test_its_playouts_do_not_use_the_games_own_luck(monkeypatch):
    game, seeds, play_out = Game.new(shipped("cold-storage"), 3), set(), search._play_out
    monkeypatch.setattr(search, "_play_out", lambda *given: seeds.add(given[2].seed) or play_out(*given))
    next(thought_about(game))
    before = game.state.copy(), [*game.replies], [*game.events]
    bot_answer(game, "search")
    assert len(seeds) >= search.HEATS
    assert game.seed not in seeds
    assert (game.state, game.replies, game.events) == before


def test_its_games_repeat_whatever_was_played_before_and_are_not_the_scripted_bots():
    def replies(scenario, bot):
        game = Game.new(scenario, 2)
        play_on(game, {"crew": bot}, last_turn=4)
        return game.replies

    used = shipped("cold-storage")
    assert replies(used, "scripted") != replies(used, "search") == replies(shipped("cold-storage"), "search")
