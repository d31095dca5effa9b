"""Triggers that wait for something that nothing causes, each beside one that only just can fire."""

import pytest

from core.content.catalogue import Catalogue
from core.mission.checks import check
from tests.core.mission.drafts import marker
from tests.core.mission.test_checks import AGENT, OBJECTIVE, START, crew, mission
from tests.core.rules.human_interface.positions import position
from tests.core.rules.human_interface.special_rules import SCORE, event, goal, verb, when

RAISE, HEAT = verb("set-flag", flag="seen"), verb("count", counter="heat", amount=2)
SEEN = {"test": "flag", "flag": "seen"}
WALLED = {"doors": [], "markers": [START, marker("objective", "B1"), marker("token", "E2")]}
JOINED = WALLED | {"openings": [["C1", "D1"]]}


def dead(ruleset, triggers, cards=None, **changes):
    found = check(mission(triggers=triggers, **changes), ruleset, cards or ruleset.cards)
    assert not [problem for problem in found if problem.is_error]
    return {problem.about[1]: problem.message for problem in found if problem.code in ("never-fires", "never-set")}


@pytest.mark.parametrize(
    ("trigger", "never", "possible", "words"),
    [
        (when("area-entered", SCORE, area="east"), WALLED, JOINED, "nobody can get to east"),
        (when("marker-secured", SCORE, marker="token"), WALLED, JOINED, "nobody can get to the token at E2"),
        (when("marker-reached", SCORE, marker="token"), WALLED, JOINED, "nobody can get to the token at E2"),
        (when("door-opened", SCORE), JOINED, {}, "there is no door"),
        (when("area-entered", SCORE), {"tiles": [{"id": "all", "at": "A1", "size": [6, 3]}]}, {}, "only one room"),
        (when("terminal-taken", SCORE), {"teams": crew("morgan")}, {}, "no team has a Hacker"),
        (when("turn-end", SCORE, turn=7), {}, {"turn_limit": 7}, "turn 7 is never played"),
        (
            when("turn-end", SCORE, only=[{"test": "door-locked", "door": "door"}]),
            {},
            {"doors": [{"id": "door", "edges": [["C2", "D2"]], "terminal": 1, "locked": False}]},
            "nothing locks the door at C2–D2",
        ),
        (
            when("model-down", SCORE, who="neutrals"),
            {},
            {"neutrals": [{"id": "n", "card": "civilian", "at": "B2"}]},
            "no neutral model",
        ),
        (when("model-down", SCORE, card="karo"), {}, {"teams": crew("karo")}, "no Karo is ever on the board"),
    ],
)
def test_a_moment_that_never_comes(ruleset, trigger, never, possible, words):
    assert words in dead(ruleset, [trigger], **never)[0]
    assert dead(ruleset, [trigger], **possible) == {}


def test_a_chain_is_dead_from_its_first_link_in_whatever_order(ruleset):
    def chain(turn):
        return [
            when("counter-changed", SCORE, counter="heat"),
            when("flag-set", HEAT, flag="seen"),
            when("turn-end", RAISE, turn=turn),
        ]

    assert dead(ruleset, chain(6)) == {}
    assert dead(ruleset, chain(7)) == {
        0: "Trigger 1 can never fire: the counter “heat” is changed only by rules that never fire.",
        1: "Trigger 2 can never fire: the flag “seen” is changed only by rules that never fire.",
        2: "Trigger 3 can never fire: turn 7 is never played.",
    }


def test_a_trigger_cannot_wait_for_itself_but_may_wait_for_its_own_absence(ruleset):
    assert list(dead(ruleset, [when("turn-end", RAISE, only=[SEEN])])) == [0]
    assert dead(ruleset, [when("turn-end", RAISE, only=[SEEN | {"not": True}])]) == {}


def test_a_reward_or_a_card_may_set_a_flag(ruleset):
    waiting = [when("flag-set", SCORE, flag="seen")]
    cards = Catalogue([*ruleset.cards, event("spotted", when("drawn", RAISE))], ruleset.cards.decks.values())
    assert "Nothing changes the flag" in dead(ruleset, waiting)[0]
    assert dead(ruleset, waiting, objectives=[goal("secure", "objective", reward=[RAISE])]) == {}
    assert dead(ruleset, waiting, cards) == {}


@pytest.mark.parametrize(
    ("source", "at_least", "fires"),
    [
        (when("turn-end", HEAT), 2, True),
        (when("turn-end", HEAT), 3, False),
        (when("turn-end", HEAT, repeat=True), 3, True),
        (when("turn-end", verb("test", what="speed", then=[HEAT])), 3, True),
    ],
)
def test_a_counter_rises_only_so_far(ruleset, source, at_least, fires):
    found = dead(ruleset, [source, when("counter-changed", SCORE, counter="heat", at_least=at_least)])
    assert found == (
        {} if fires else {1: "Trigger 2 can never fire: the counter “heat” never reaches 3, as its rises add up to 2."}
    )


def test_in_a_skirmish_each_team_makes_a_choice_so_a_counter_may_rise_twice(ruleset):
    choice = when("turn-start", verb("choice", options=[{"text": "Stoke it", "do": [HEAT]}]))
    game = position("A . . W", triggers=[choice, when("counter-changed", SCORE, counter="heat", at_least=4)])
    assert game.finish_turn().world.script.counters == {"heat": 4}
    assert "never-fires" not in {p.code for p in check(game.scenario.mission, ruleset, game.scenario.cards)}


def test_a_model_that_an_event_could_bring_on_may_go_down(ruleset):
    markers = [START, OBJECTIVE, marker("entry", "E2")]
    assert (
        dead(ruleset, [when("model-down", SCORE, **AGENT)], markers=markers, options={"tactical-response": True}) == {}
    )
