import pytest

from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission
from tests.core.mission.drafts import draft, marker
from tests.core.rules.human_interface.special_rules import SCORE, goal, verb, when

STEAL = draft()["objectives"][0]
GUARD = {"id": "guards", "card": "black-site-agent", "at": ["F2"], "reinforce": False}
BASIC = [{"id": "terminal", "at": "A3"}]
WOUND = verb("wound")


def problems(ruleset, **changes):
    mission = parse_mission(MISSION_FORMAT.contents(draft(**changes), "draft"), "draft")
    return [(problem.severity, problem.message) for problem in check(mission, ruleset, ruleset.cards)]


def at_start(*effects, **more):
    return when("turn-start", *effects, **more)


def asking(test, **slots):
    return at_start(SCORE, only=[{"test": test, **slots}])


@pytest.mark.parametrize(
    ("trigger", "severity", "words"),
    [
        (when("turn-strat", SCORE), "error", "turn-start"),
        (when("hit", SCORE), "error", "there is no moment “hit”"),
        (when("area-entered", SCORE, area="wset"), "error", "there is no room “wset”"),
        (at_start(), "error", "it does nothing"),
        (at_start(verb("open", door="gate")), "error", "there is no door “gate”"),
        (at_start(verb("spawn", card="kruger-r7", at="A2")), "error", "there is no model card"),
        (at_start(verb("spawn", card="tanken-n1", at="Z9")), "error", "there is no floor at Z9"),
        (at_start(verb("spawn", card="tanken-n1")), "error", "there is no entry marker"),
        (at_start(verb("draw", deck="adrenaline")), "error", "“adrenaline” is not a deck of events"),
        (at_start(verb("draw", deck="secret-agenda")), "error", "is not a deck of events"),
        (at_start(verb("score", count=0)), "error", "“score” by 0 does nothing"),
        (at_start(verb("alarm", amount=0)), "error", "“alarm” by 0 does nothing"),
        (at_start(verb("adrenaline", who="opfor")), "error", "does nothing to the OPFOR"),
        (at_start(verb("stun", who="opfor", team="crew")), "error", "are of no “team”"),
        (at_start(verb("modify", what="cybershock", amount=1)), "error", "is not a “what”"),
        (at_start(WOUND | {"who": "self"}), "error", "there is no “self”"),
        (when("model-down", verb("adrenaline")), "error", "does nothing to the model that has gone down"),
        (when("model-down", SCORE, only=[{"test": "standing", "at_most": 1}]), "error", "needs “who”"),
        (asking("ranged"), "error", "“ranged” is never so"),
        (asking("score", at_least=3, at_most=2), "error", "no number is at least 3 and at most 2"),
        (asking("flag", flag="seen"), "warning", "Nothing changes the flag “seen”"),
        (asking("carrying", marker="objective"), "warning", "nobody can carry"),
        (asking("turn", at_least=7), "warning", "turn 7 is never played"),
        (at_start(SCORE, turn=7), "warning", "turn 7 is never played"),
        (at_start(SCORE, turn=0), "warning", "turn 0 is never played"),
        (at_start(verb("spawn", at="A2")), "warning", "no group of opposition"),
        (at_start(verb("security-protocol", amount=-1)), "warning", "no group of opposition"),
        (at_start(verb("lock")), "warning", "none has a lock"),
        (at_start(verb("reveal", objective="steal")), "warning", "nothing to reveal"),
    ],
)
def test_a_trigger_that_would_not_do_what_it_says_is_reported(ruleset, trigger, severity, words):
    ((found, message),) = problems(ruleset, triggers=[trigger])
    assert found == severity
    assert words in message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"terminals": BASIC, "triggers": [asking("terminal-held", terminal="terminal")]}, "nobody can take"),
        ({"terminals": BASIC, "triggers": [when("terminal-taken", SCORE)]}, "no terminal that can be taken"),
        ({"objectives": [goal("extract")], "triggers": [when("marker-secured", SCORE)]}, "no marker can be secured"),
        ({"markers": [marker("start", "A1"), marker("objective", "F1")], "triggers": [asking("extracted")]}, "no exit"),
        (
            {"opposition": [GUARD], "triggers": [at_start(verb("spawn", card="tanken-n1", group="guards", at="A2"))]},
            "the group is ignored",
        ),
        ({"objectives": [STEAL | {"reward": [verb("draw", deck="cando")]}]}, "In the reward for objective 1"),
        ({"opposition": [GUARD], "triggers": [when("model-down", SCORE, group="guards", team="crew")]}, "no one model"),
        ({"objectives": [STEAL | {"reward": [verb("redraw")]}]}, "“redraw” cannot be done"),
        ({"objectives": [STEAL | {"optional": True}]}, "Every objective is optional"),
        ({"objectives": [STEAL | {"after": ["steal"]}]}, "goes round in a circle"),
        ({"objectives": [STEAL | {"after": ["stael"]}]}, "no such objective"),
        ({"objectives": [STEAL | {"turns": 2}]}, "no use for its “turns”"),
        ({"objectives": [goal("survive", "west")]}, "no use for its “target”"),
        ({"objectives": [goal("hold", "west", turns=7)]}, "there are only 6"),
        ({"objectives": [goal("reach", "east", count=2)]}, "the team has 1"),
        ({"objectives": [goal("escort")]}, "does not say which neutral model"),
        ({"objectives": [goal("eliminate")]}, "there can only be 0"),
        ({"opposition": [GUARD], "objectives": [goal("eliminate", "guards", count=2)]}, "there can only be 1"),
    ],
)
def test_what_this_mission_makes_impossible_is_reported(ruleset, changes, words):
    ((_, message),) = problems(ruleset, **changes)
    assert words in message


def test_an_objective_cannot_wait_for_a_rivals(ruleset):
    objectives = [STEAL | {"team": "crew"}, goal("extract", team="rivals", after=["steal"])]
    found = problems(ruleset, mode="skirmish", teams=[{"id": "crew"}, {"id": "rivals"}], objectives=objectives)
    assert ("error", "The objective “Extract the team” waits for “steal”, which is for one team only.") in found


@pytest.mark.parametrize(
    "trigger",
    [
        at_start(verb("draw", deck="unexpected-events"), turn=6),
        at_start(verb("test", what="speed", then=[WOUND | {"who": "self"}])),
        when("model-down", verb("revive"), verb("heal"), who="players"),
        when("model-down", verb("adrenaline", who="enemies"), who="opfor"),
        when("turn-end", SCORE, only=[{"test": "healthy", "who": "team"}]),
        when("always", verb("modify", what="attack", amount=-1), only=[{"test": "ranged"}]),
    ],
)
def test_a_sound_trigger_passes(ruleset, trigger):
    assert problems(ruleset, triggers=[trigger]) == []
