from collections import Counter

import pytest

from core.mission.file import read_mission, shipped_missions
from core.play.bots import bot_answer
from core.play.decisions import Chance, Decision
from core.play.orders import Order, Orders
from core.play.sitting import Sitting, Span

CREW = ("len-ka", "bombshell", "u-bolt", "morgan")


@pytest.fixture(scope="module")
def co_op(ruleset, cold_storage):
    return ruleset.prepare(cold_storage)


@pytest.fixture(scope="module")
def skirmish(ruleset):
    return ruleset.prepare(
        next(each for each in map(read_mission, shipped_missions("human-interface")) if each.mode == "skirmish")
    )


def run_on(sitting):
    while sitting.runs_by_itself:
        sitting.timeline.give(sitting.automatic_reply())
    return sitting.game.pending


def questions(sitting, bot="scripted"):
    """Each thing that a person is asked in a whole game."""
    while pending := run_on(sitting):
        yield pending
        game = sitting.game
        sitting.timeline.give(game.outcome_of(pending) if isinstance(pending, Chance) else bot_answer(game, bot))


def asked(scenario, orders):
    counts = Counter()
    for seed in range(3):
        sitting = Sitting.new(scenario, seed)
        sitting.orders = orders
        counts.update((question.kind, question.actor) for question in questions(sitting))
    return counts


def kinds(counts, actor=None):
    return {kind for kind, who in counts if actor in (None, who)}


def test_standing_orders_decide_which_reactions_each_character_is_asked_about(co_op):
    always = asked(co_op, Orders())
    assert all({"watch", "defend"} <= kinds(always, model) for model in ("bombshell", "u-bolt", "morgan"))
    mixed = asked(co_op, Orders(reactions={"bombshell": Order.WHEN_ATTACKED, "u-bolt": Order.AUTOMATIC}))
    assert kinds(mixed, "bombshell") & {"watch", "defend"} == {"defend"}
    assert kinds(mixed, "u-bolt").isdisjoint({"watch", "defend", "blast", "cover", "doorway"})
    assert "watch" in kinds(mixed, "morgan")


def test_the_order_of_the_opposition_is_asked_only_of_those_who_want_to_choose_it(co_op):
    assert "opfor-order" not in kinds(asked(co_op, Orders()))
    assert "opfor-order" in kinds(asked(co_op, Orders(steer_opposition=True)))


@pytest.mark.parametrize("bots", [None, {}])
def test_a_question_with_one_answer_is_put_only_to_keep_a_secret_from_a_person(skirmish, bots):
    lone = []
    for seed in range(4):
        sitting = Sitting.new(skirmish, seed, bots)
        lone += [sitting.private_to == q.side for q in questions(sitting, "random") if len(q.answers()) == 1]
    assert set(lone) == ({True} if sitting.is_shared else set())


def test_a_seat_is_lent_for_one_activation_one_turn_or_the_rest(co_op):
    sitting = Sitting.new(co_op, 1)
    sitting.orders = Orders(reactions=dict.fromkeys(CREW, Order.AUTOMATIC))
    run_on(sitting)
    sitting.lend_seat("crew", Span.ACTIVATION)
    assert run_on(sitting).kind == "activate"
    sitting.lend_seat("crew", Span.ACTIVATION)
    assert run_on(sitting).kind == "activate"
    assert sum(event.kind == "activate" for event in sitting.game.events) == 1
    sitting.lend_seat("crew", Span.TURN)
    run_on(sitting)
    assert (sitting.game.state.turn, sitting.is_lent) == (2, False)
    sitting.lend_seat("crew", Span.GAME)
    assert run_on(sitting) is None


def test_people_type_the_common_decks_and_their_own_but_never_a_bots(skirmish):
    ours, _ = skirmish.sides
    sitting = Sitting.new(skirmish, 1, typed=True)
    met = list(questions(sitting))
    assert {question.side for question in met if isinstance(question, Chance)} == {None, ours}
    assert {question.side for question in met if isinstance(question, Decision)} == {ours}


def test_playing_again_keeps_the_seats_and_orders_but_not_the_luck(skirmish, monkeypatch):
    monkeypatch.setattr("core.play.sitting.any_seed", lambda: 77)
    sitting = Sitting.new(skirmish, 1, {}, typed=True)
    sitting.orders = Orders(steer_opposition=True)
    again = sitting.again()
    assert (again.bots, again.typed, again.orders, again.game.seed) == ({}, True, sitting.orders, 77)
