"""What a designer who writes a mission by hand is told about the likeliest slips."""

import pytest

from core.files.errors import UnreadableError
from tests.core.mission.drafts import draft, marker
from tests.core.mission.test_script_checks import GUARD, STEAL, at_start, problems
from tests.core.rules.human_interface.special_rules import SCORE, goal, verb

DOCTOR = [{"id": "doctor", "card": "civilian", "at": "B2"}]
LEAVE = goal("extract")


def test_text_where_an_object_belongs_is_refused_with_its_place(ruleset):
    with pytest.raises(UnreadableError, match=r"members\[0\]: should be an object, in \{ \} \(found “len-ka”\)"):
        problems(ruleset, teams=[{"id": "crew", "members": ["len-ka"]}])


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        (
            at_start(SCORE, only=[{"test": "turn", "at-least": 3}]),
            "reads: “The turn number is at least 1”. Did you mean “at_least”?",
        ),
        (at_start(SCORE | {"cuont": 3}), "the effect reads: “Score 1 point”. Did you mean “count”?"),
        (at_start(verb("test", what="speed", then=[verb("wound", cont=2)])), "“Deal 1 wound to that model”."),
        (at_start(verb("test", what="speed", els=[SCORE])), "Did you mean “else”?"),
        (at_start(SCORE, repeats=True), "(first time only): score 1 point.” Did you mean “repeat”?"),
    ],
)
def test_a_misspelt_field_is_named_with_what_the_rule_now_does(ruleset, trigger, words):
    ((severity, message),) = problems(ruleset, triggers=[trigger])
    assert (severity, message.startswith("In trigger 1, "), words in message) == ("warning", True, True)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"objectives": [goal("kill")]}, "It can be carry, control-terminal, eliminate, "),
        ({"markers": [*draft()["board"]["markers"], marker("START", "B1")]}, "Did you mean “start”?"),
        ({"markers": [*draft()["board"]["markers"], marker("spawn", "B1")]}, "It can be entry, exit, lift, "),
        ({"triggers": [{"when": "enter-area", "do": [SCORE]}]}, "(it can be alarm-raised, always, area-entered, "),
        ({"triggers": [at_start(verb("spawn", card="civilian", at="B1"))]}, "Civilian is a neutral card"),
        ({"neutrals": DOCTOR, "objectives": [goal("eliminate", "doctor", count=2)]}, "there can only be 1"),
    ],
)
def test_a_slip_comes_with_the_way_to_mend_it(ruleset, changes, words):
    ((_, message),) = problems(ruleset, **changes)
    assert words in message


def test_a_mission_needs_an_objective_or_a_rule_that_wins(ruleset):
    assert problems(ruleset, objectives=[], triggers=[at_start(verb("win"))]) == []
    assert [severity for severity, _ in problems(ruleset, objectives=[], triggers=[at_start(SCORE)])] == ["error"]


@pytest.mark.parametrize(
    ("first", "then", "words"),
    [
        (STEAL | {"optional": True, "by_turn": 3}, LEAVE, "If that is not met by the end of turn 3, the game is lost."),
        (goal("escort", "doctor", optional=True), LEAVE, "If the model under escort falls, the game is lost."),
        (STEAL | {"optional": True}, LEAVE, ""),
        (STEAL | {"optional": True, "by_turn": 6}, LEAVE, ""),
        (STEAL | {"by_turn": 3}, LEAVE, ""),
        (LEAVE, goal("reach", "east"), "Nobody is left to meet it."),
        (LEAVE, STEAL, "Nobody is left to meet it."),
        (LEAVE, goal("hack", "terminal"), ""),
    ],
)
def test_an_order_that_can_lose_the_game_is_pointed_out(ruleset, first, then, words):
    found = problems(ruleset, neutrals=DOCTOR, opposition=[GUARD], objectives=[first, then | {"after": [first["id"]]}])
    assert [(severity, message.endswith(words)) for severity, message in found] == [("warning", True)] * bool(words)


def test_an_objective_may_follow_the_extraction_of_part_of_the_team(ruleset):
    crew = [{"id": "crew", "members": [{"card": "len-ka"}, {"card": "morgan"}]}]
    markers = [*draft()["board"]["markers"], marker("start", "B1", id="second")]
    assert problems(ruleset, teams=crew, markers=markers, objectives=[LEAVE, STEAL | {"after": ["extract"]}]) == []
