import pytest

from core.play.decisions import Answer
from tests.core.rules.human_interface.positions import position, rule
from tests.core.rules.human_interface.special_rules import HIT, stat

TWO_KINDS = [{"card": "guard", "count": 2}, {"card": "tanken-n1"}]


def on_board(game):
    return sorted(model.card for model in game.world.models.values() if model.role == "opfor")


@rule("HI-OPFOR-1", "HI-OPFOR-16", "R-95")
def test_the_security_protocol_is_placed_and_kept_up_type_by_type():
    game = position("A .|< . . . .", opposition=TWO_KINDS)
    assert on_board(game) == ["guard", "guard", "tanken-n1"]
    game.arrange(lambda state: [state.world.models.pop(lost) for lost in ("guard#1", "tanken-n1#1")])
    assert on_board(game.finish_turn()) == ["guard", "guard", "tanken-n1"]
    assert [event.model for event in game.events("reinforce")] == ["guard#3", "tanken-n1#2"]


@rule("HI-OPFOR-16", "R-95")
def test_a_replacement_comes_as_the_phase_closes_and_so_does_not_act():
    game = position("A . a <").do("attack", "a", draws=HIT)
    assert (game.world.turn, len(game.events("reinforce")), game.events("opfor")) == (2, 1, [])


@rule("HI-OPFOR-17", "R-95")
@pytest.mark.parametrize(("draws", "square"), [([6, 6, 3, 8], "E1"), ([8, 3], "D1")])
def test_it_arrives_at_the_entry_with_the_highest_card(draws, square):
    game = position("A . a|< <").do("attack", "a", draws=[*HIT, *draws])
    assert [(event.at, event.slowed) for event in game.events("reinforce")] == [(square, False)]


@rule("HI-OPFOR-18", "R-96")
def test_a_crowded_entry_slows_the_next_activation_only():
    opposition = [{"card": "guard", "at": ["E1"]}, {"card": "guard", "at": ["C1"]}]
    game = position("A . .|. <", opposition=opposition).do("attack", "guard#2", draws=HIT)
    game.ids |= {"a": "guard#1", "b": "guard#3"}
    assert (game.world.turn, game.at("b"), stat(game, "a", "speed"), stat(game, "b", "speed")) == (2, "D1", 4, 3)
    assert stat(game.until("opfor-order"), "b", "speed") == 3
    assert stat(game.finish_turn(), "b", "speed") == 4


def test_losses_are_not_replaced_if_the_mission_says_so():
    game = position("A . . <", opposition=[{"card": "guard", "at": ["C1"], "reinforce": False}])
    assert game.do("attack", "guard#1", draws=HIT).events("reinforce") == []


@rule("HI-ADV-4", "R-95")
@pytest.mark.parametrize("more", [0, 1, 2])
def test_harder_play_adds_models_of_the_first_type(more):
    game = position("A .|< . . . .", opposition=TWO_KINDS, options={"extra-opfor": more})
    assert on_board(game) == ["guard"] * (2 + more) + ["tanken-n1"]


@rule("HI-ADV-5")
@pytest.mark.parametrize(("stronger", "terminal", "defenders"), [(False, "1", 1), (True, "1", 2), (True, "0", 1)])
def test_harder_play_adds_a_defender_to_security_terminals_only(stronger, terminal, defenders):
    objectives = [{"id": "hack", "kind": "hack", "target": "0"}]
    game = position("1 H 0", objectives=objectives, options={"stronger-terminals": stronger})
    assert game.do("draw").do("hack", terminal).last("hack").defenders == defenders


@rule("HI-ADV-3")
@pytest.mark.parametrize(("answers", "guards"), [(["agree", "agree"], 2), (["agree", "decline"], 1), (["decline"], 1)])
def test_between_rivals_harder_play_needs_both_to_agree(answers, guards):
    game = position("A W|a < .", options={"extra-opfor": 1})
    for side, answer in zip(("crew", "rivals"), answers, strict=False):
        assert (game.pending.kind, game.pending.side) == ("consent", side)
        game.do(answer)
    assert len(on_board(game)) == guards


@rule("HI-ADV-3")
@pytest.mark.parametrize(
    ("pick", "guards", "defenders"), [("one-more-opfor", 2, 0), ("two-more-opfor", 3, 0), ("stronger-terminals", 1, 1)]
)
def test_the_way_to_make_it_harder_can_be_left_to_chance(pick, guards, defenders):
    game = position("A W|a < . .", options={"random-difficulty": True})
    game.do("agree").game.answer(Answer("agree"))
    game.game.answer(pick)
    assert (len(on_board(game)), game.world.extra_defenders) == (guards, defenders)
    assert position("A W|a < . .").events("difficulty") == []
