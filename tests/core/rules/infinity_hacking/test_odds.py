"""The odds, against recorded cases, against icepool, and against what the engine rolls."""

import json
from collections import Counter
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random

import icepool
import pytest
from pydantic import ValidationError

from core.files.errors import RefusedError
from core.play.decisions import Chance, Decision
from core.play.game import Checkpoint, Game, History
from tests.core.rules.infinity_hacking.fights import RULESET, edited, fight, rule

CASES = json.loads((Path(__file__).parent / "odds.json").read_text(encoding="utf-8"))
ATTACKS = {
    "blackout": (0, 0, 15, 1, ""),
    "gotcha": (0, 0, 13, 2, ""),
    "overlord": (0, 0, 14, 1, "breaker"),
    "spotlight": (-3, 0, None, 1, ""),
    "basilisk": (0, 0, 13, 3, ""),
    "carbonite": (3, 0, 13, 2, "dt"),
    "total-control": (0, 0, 16, 1, "dt"),
    "brain-blast": (0, 0, 14, 2, ""),
    "exorcism": (0, -3, 18, 2, "dt"),
    "stop": (0, 0, 16, 2, "breaker"),
    "sucker-punch": (0, -3, 16, 1, "dt"),
}
"""Attack MOD, Opponent MOD, Damage, Burst and ammunition."""
REPLIES = {"none": (0, 0, 0), "reset": (0, 0, 1), "breakwater": (0, -6, 1), "counterstrike": (-3, -3, 1)}
REPLIES["zero-pain"] = (0, 0, 2)


def chances(test, cards=RULESET.cards, **arguments):
    return RULESET.odds_tests[test](**arguments).chances(cards)


def assert_same(found, expected):
    assert sum(found.values()) == pytest.approx(1)
    for outcome in {*found, *expected}:
        assert found.get(outcome, 0) == pytest.approx(expected.get(outcome, 0), abs=1e-9), outcome


@rule("INF-15", "INF-17", "INF-18", "INF-19", "INF-20", "INF-22", "INF-23", "INF-24", "INF-25")
@pytest.mark.parametrize("case", CASES)
def test_a_recorded_case(case):
    assert_same(chances(case["test"], **case["args"]), case["expect"])


@cache
def pool(value, burst):
    """Its Criticals, and its other successes."""

    def read(faces):
        totals = [face + max(0, value - 20) for face in faces if face <= value]
        plain = tuple(total for total in totals if total < min(value, 20))
        return len(totals) - len(plain), plain

    return icepool.d20.pool(burst).expand().map(read, star=False) if burst else icepool.Die([(0, ())])


def landed(value, burst, other_value, other_burst):
    def against(own, other):
        return (0, 0) if other[0] else (own[0], sum(total > other[1] for total in own[1]))

    best = pool(other_value, other_burst).map(lambda other: (other[0] > 0, max(other[1], default=0)), star=False)
    return icepool.map(against, pool(value, burst), best, star=False)


def spread(die):
    return {str(outcome): quantity / die.denominator() for outcome, quantity in die.items()}


@pytest.mark.parametrize("seed", range(12))
def test_face_to_face_against_icepool(seed):
    dice = Random(seed)
    active, reactive = ((dice.randint(-2, 26), dice.randint(least, 2)) for least in (1, 0))
    expected = {}
    for side, die in (("active", landed(*active, *reactive)), ("reactive", landed(*reactive, *active))):
        named = die.map(lambda each: "critical" if each[0] else "hit" if each[1] else "", star=False)
        expected |= {f"{side}_{name}": chance for name, chance in spread(named).items() if name}
    arguments = dict(zip(("active", "active_burst", "reactive", "reactive_burst"), (*active, *reactive), strict=True))
    assert_same(chances("face_to_face", **arguments), expected | {"neither": 1 - sum(expected.values())})


@pytest.mark.parametrize("program", ATTACKS)
def test_hacks_against_icepool(program):
    dice, (attack_mod, opponent_mod, damage, burst, ammunition) = Random(program), ATTACKS[program]
    reply, firewall, targeted = dice.choice(list(REPLIES)), dice.random() < 0.5, dice.random() < 0.5
    wip, target_wip, bts = dice.randint(8, 19), dice.randint(8, 19), dice.randint(0, 9)
    reply_mod, hindrance, reply_burst = REPLIES[reply]
    value = wip + attack_mod + hindrance + 3 * (targeted - firewall)
    hits = landed(value, burst, target_wip + reply_mod + opponent_mod, reply_burst)
    protection, saves = ((bts + 1) // 2 if ammunition == "breaker" else bts) + 3 * firewall, 1 + (ammunition == "dt")
    failure = (icepool.d20 + protection <= (damage or 99)).map({True: 1, False: 0})

    def failed(each):
        return each[0] + (each[0] * (saves - 1) + each[1] * saves) @ failure

    def outcome(each):
        return failed(each).map(lambda count: "affected" if count else "saved") if any(each) else "miss"

    arguments = {"wip": wip, "target_wip": target_wip, "bts": bts, "firewall": firewall, "targeted": targeted}
    assert_same(chances("hack", program=program, reply=reply, **arguments), spread(hits.map(outcome, star=False)))
    if program in ("brain-blast", "sucker-punch"):
        wounds = chances("hack_wounds", program=program, reply=reply, **arguments)
        assert_same(wounds, spread(hits.map(failed, star=False)))


def outcomes(game, answers, read, games=700):
    """Plays on from between two Orders with the engine's own dice, giving these answers and no others."""
    start = Checkpoint(game.world, actions=0, replies=0, events=0, positions={})
    for seed in range(games):
        played = Game(game.scenario, History(seed, [start], answers, []), keeps_history=False)
        assert not isinstance(played.pending, Chance)
        yield read(played)


def assert_frequencies(seen, expected):
    counts = Counter(seen)
    games = counts.total()
    for outcome in {*counts, *expected}:
        chance = expected.get(outcome, 0)
        assert abs(counts[outcome] - games * chance) <= 4 * sqrt(games * chance * (1 - chance)), (outcome, counts)


def declared(game, order):
    """A game between two Orders, and the answers that take it up to the roll."""
    start, before = game.world.copy(), len(game.game.replies)
    order(game)
    assert not isinstance(game.pending, Decision)
    answers = game.game.replies[before:]
    game.game.state = start
    return game, answers


def test_the_engine_rolls_a_face_to_face_as_the_odds_say():
    def order(game):
        game.order("A").do("shoot", "a", "rifle").aro("a", "shoot", "A", "rifle").do("pass")

    def read(played):
        scored = [event.facts["successes"] for event in played.events if event.kind == "attack"]
        names = (f"{side}_{kind}" for side in ("active", "reactive") for kind in ("critical", "hit"))
        return next((name for name, count in zip(names, (*scored[0], *scored[1]), strict=True) if count), "neither")

    expected = chances("face_to_face", active=12, active_burst=3, reactive=15, reactive_burst=1)
    assert_frequencies(outcomes(*declared(fight("A...=a"), order), read), expected)


def test_the_engine_rolls_a_hack_as_the_odds_say():
    def order(game):
        game.order("A").do("hack", "a", "sucker-punch").aro("a", "defend", "A", "zero-pain").do("pass")

    game = fight(".A|a", A="hacker", a="defensive-hacker")
    target, arguments = game.id("a"), {"wip": 14, "target_wip": 14, "bts": 3, "firewall": True, "reply": "zero-pain"}

    def read(played):
        return played.state.models[target].lost, any(e.facts["hit"] for e in played.events if e.kind == "attack")

    seen = list(outcomes(*declared(game, order), read))
    assert_frequencies((str(lost) for lost, _ in seen), chances("hack_wounds", program="sucker-punch", **arguments))
    named = ("affected" if lost else "saved" if hit else "miss" for lost, hit in seen)
    assert_frequencies(named, chances("hack", program="sucker-punch", **arguments))


@pytest.mark.slow
@pytest.mark.parametrize("skill", [("shoot", "a", "heavy-gun"), ("dodge",)])
def test_a_preview_is_what_the_engine_then_does(skill):
    game, shown = fight("A....=a/......b", A="armoured-trooper", a="armoured-trooper"), {}

    def order(game):
        game.order("A").do("move", "B1").do("shoot", "A", "heavy-gun").do("shoot", "A", "rifle")
        shown.update({each.name: each.chance for each in game.preview(*skill).odds.chances})
        game.do(*skill)

    own, foe = game.id("A"), game.id("a")
    seen = list(outcomes(*declared(game, order), lambda played: played.state.models))
    happened = {
        "to be unharmed": [not models[own].lost for models in seen],
        "to wound": [bool(models[foe].lost) for models in seen],
        "to put down": [not models[foe].standing for models in seen],
    }
    assert "to be unharmed" in shown
    for name in shown.keys() & happened.keys():
        assert_frequencies(happened[name], {True: shown[name], False: 1 - shown[name]})


@rule("INF-22")
def test_the_odds_follow_an_owners_cards():
    assert chances("hack", edited(oblivion={"damage": 40}), program="oblivion")["affected"] == pytest.approx(0.65)


@pytest.mark.parametrize(
    ("test", "arguments", "words"),
    [
        ("hack", {"program": "oblivon"}, "oblivion"),
        ("hack", {"program": "fairy-dust"}, "not an attack program"),
        ("hack_wounds", {"program": "gotcha"}, "not a program that wounds"),
        ("hack", {"program": "gotcha", "burst": 10**6}, "less than or equal to 20"),
        ("face_to_face", {"active": 10, "reactive_burst": -1}, "greater than or equal to 0"),
    ],
)
def test_bad_arguments_are_refused(test, arguments, words):
    with pytest.raises((RefusedError, ValidationError), match=words):
        chances(test, **arguments)
