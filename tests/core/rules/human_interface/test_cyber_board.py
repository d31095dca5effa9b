"""What the cyberwarfare board shows, teaches and keeps secret."""

from random import Random

import pytest

from core.mission.file import read_mission, shipped_missions
from core.play.decisions import Answer, Pick
from core.play.game import Game
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.cyber_board import cyber_board
from core.rules.human_interface.telling.cyber_previews import KINDS
from core.rules.human_interface.telling.cyber_sums import Sum
from tests.core.rules.human_interface.hacking import LOSE, WIN, duel, fight, infected, lay, ready, with_resources
from tests.core.rules.human_interface.positions import position
from tests.core.rules.human_interface.secrecy import shuffled

HAND = ["virus", "ice", "booster", "sniffer", "wall"] * 2


def board(game, side="crew", veiled=False):
    return cyber_board(game.game.view(side), game.pending, veiled=veiled)


def places(shown):
    return [*shown.hand, *shown.spaces, *(place for target in shown.targets for place in target.places)]


def why_not(game, card):
    return next(place.why_not for place in places(board(game)) if place.held and place.held.program == card)


@pytest.fixture(scope="module", params=["co-op", "skirmish"])
def cyber_decisions(request, ruleset):
    """Games of random answers, each stopped at a decision that the board presents."""
    mission = next(
        each for each in map(read_mission, shipped_missions("human-interface")) if each.mode == request.param
    )
    scenario, dice, found = ruleset.prepare(mission), Random(0), []
    for seed in range(10):
        game = Game.new(scenario, seed)
        while game.pending and game.state.turn < 4:
            answers = game.pending.answers()
            if game.pending.kind in KINDS:
                found.append(game.clone())
                answers = [answer for answer in answers if answer.verb not in ("skip", "end")] or answers
            game.answer(dice.choice(answers))
    assert {"refill", "cyberwarfare", "program", "booster", "boost"} <= {game.pending.kind for game in found}
    return found


@pytest.mark.slow
def test_every_answer_with_a_card_is_on_the_board_in_the_order_of_the_racks(cyber_decisions):
    for game in cyber_decisions:
        decision, view = game.pending, game.view(game.pending.side)
        racks = game.scenario.presenter(view).prompt(decision).racks
        racked = [
            answer for rack in racks for slot in rack.slots for answer in slot.answers if answer.verb != "intrude"
        ]
        moves = [move for place in places(cyber_board(view, decision)) for move in place.moves]
        moves = [move for move in moves if decision.offer_of(move.answer).pick is Pick.CARD]
        assert sorted(move.answer for move in moves) == sorted(racked)
        for verb in {answer.verb for answer in racked}:
            assert [m.answer for m in moves if m.answer.verb == verb] == [a for a in racked if a.verb == verb]
        assert all(move.odds or move.consequence for move in moves)


def test_a_card_in_the_hand_can_be_played_or_says_why_not(cyber_decisions):
    for game in cyber_decisions:
        if game.pending.kind in ("refill", "cyberwarfare", "program", "booster"):
            shown = cyber_board(game.view(game.pending.side), game.pending)
            assert all(bool(place.moves) != bool(place.why_not) for place in shown.hand)


@pytest.mark.slow
def test_cards_that_are_hidden_from_a_side_change_nothing_on_its_board(cyber_decisions):
    dice = Random(0)
    for game in cyber_decisions:
        scenario = game.scenario
        for side in scenario.sides:
            twin = scenario.view(shuffled(scenario.setup, game.state, side, dice), side)
            assert cyber_board(twin, game.pending) == cyber_board(game.view(side), game.pending)


def test_a_veiled_board_shows_only_what_is_face_up():
    game = lay(duel("H 1 Z", own=HAND), "wall").do("sniff", "sniffer").do("pay", "2")
    game.do("terminal", "1").do("deck", OPFOR)
    assert {"wall", "ice", "virus"} <= {place.held.program for place in places(board(game)) if place.held}
    assert any("ice" in line for line in board(game).decks)
    veiled = board(game, veiled=True)
    assert {card for place in places(veiled) if place.held for card in place.held.cards} == {FACE_DOWN}
    assert not any("ice" in line for line in veiled.decks)


def test_the_reasons_against_a_card_follow_the_step():
    game = with_resources(ready(own=HAND), 2)
    assert why_not(game, "wall") == "It costs 3 SR, and you have 2."
    assert why_not(game, "booster").startswith("A booster needs a program")
    game = with_resources(ready(own=["worm", *HAND]), 9).do("hack", "1")
    assert why_not(game, "ice") == "Only an Offensive (red) program can attack."
    assert why_not(game, "booster") == "Choose a program first. A booster is added at the next step."
    assert why_not(game.do("play", "virus"), "worm") == "Only a booster can be added now."


def test_an_infection_is_marked_and_explains_why_nothing_can_be_installed():
    game = infected(ready(own=HAND, opfor=["worm", "ice"]), "worm")
    infection = board(game).spaces[0]
    assert (infection.badge, [move.answer.verb for move in infection.moves]) == ("Infection", ["purge"])
    assert why_not(game, "virus").startswith("Nothing can be installed while your network is infected.")


def test_installing_says_what_it_will_cost_to_run():
    moves = {move.answer: move for move in board(ready(own=HAND)).hand[0].moves}
    assert "with booster on it" in (boosted := moves[Answer("install", "virus", "booster")]).consequence
    assert (boosted.cost, "for 2 SR each time" in boosted.consequence) == (3, True)


@pytest.mark.parametrize(("draws", "totals", "won"), [(WIN, (12, 8), True), (LOSE, (7, 13), False)])
def test_a_battles_line_carries_both_sums(draws, totals, won):
    game = fight(ready("H . . 1", own=HAND).do("hack", "1"), draws, booster="booster")
    (line,) = (game.scenario.tell(event) for event in game.game.events if event.kind == "battle")
    assert [term[:2] for term in line.attack.terms] == [("Strength", 5), ("booster", 2), ("Remote", -3)]
    assert ((line.attack.total, line.defence.total), line.won) == (totals, won)


def test_only_an_invented_strength_is_marked_in_a_sum(ruleset, cold_storage):
    setup = ruleset.prepare(cold_storage).setup
    marks = {
        program.name: Sum.of(setup, program.id, [(program.name, program.strength)]).terms[0].placeholder
        for program in setup.programs.values()
    }
    assert (marks["Babylon"], marks["Lockjaw"]) == (False, True)


def test_a_team_with_no_hacker_has_an_empty_board():
    shown = board(position("A . 1"))
    assert (shown.hand, shown.resources, [target.title for target in shown.targets]) == ((), 0, ["Terminal 1"])
