"""Tiers, overflow and ties, and the exact odds."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import icepool
import pytest
from pydantic import ValidationError

from core.play.decisions import Answer
from core.play.game import Game
from core.rules.dice_tiers import odds, tiers
from core.rules.dice_tiers.tiers import Roll, sizes_for
from tests.core.rules.dice_tiers.shifts import DOUBLE, RULES, WIN, loot, one, rule, shift

CASES = json.loads(Path(__file__).with_name("odds.json").read_text(encoding="utf-8"))


def chances(test, **arguments):
    return RULES.odds_tests[test](**arguments).chances(RULES.cards)


def assert_same(found, expected, within=1e-9):
    for outcome in {*found, *expected}:
        assert found.get(outcome, 0) == pytest.approx(expected.get(outcome, 0), abs=within), outcome


@rule("DT-1", "DT-5", "DT-31")
def test_each_side_adds_two_dice_of_its_tier_and_the_higher_wins():
    game = shift("A . a", A=one("spread-8-6-4", "pistol"), a=one("spread-6-4-8")).attack("a", "pistol")
    asked = []
    for face in (1, 7, 4, 3):
        asked.append(game.waits_for)
        game.roll(face)
    assert asked == ["d8", "d8", "d4", "d4"]
    assert game.roll(3).lost("a") == 3


@rule("DT-2", "DT-3", "DT-4")
@pytest.mark.parametrize(
    ("own", "other", "sizes"),
    [
        (0, 4, (4, 12)),
        (2, 3, (8, 10)),
        (-1, 1, (4, 8)),
        (-2, 1, (4, 10)),
        (6, 3, (12, 6)),
        (-3, 3, (4, 12)),
        (-1, -1, (6, 6)),
    ],
)
def test_steps_past_either_end_cross_over_once(own, other, sizes):
    assert sizes_for(own, other) == sizes


@rule("DT-2", "DT-4")
def test_modifiers_stack_and_overflow_into_a_fixed_2d6():
    game = shift("A . .\n. . a", A=one("spread-8-6-4", wits_down=1), board=loot("B1")).put("A", "jammed")
    assert game.do("search", "loot", rolling=(1, 2, 10, 10)).last_roll.sizes == (4, 10)


@rule("DT-6", "DT-7")
def test_a_tie_goes_to_the_smaller_dice_as_rolled_and_equal_dice_roll_again():
    covered = shift("A . = a", A=one("pistol")).attack("a", "pistol", 2, 2, 2, 2)
    assert covered.facts("attack")[0]["hit"]
    larger = shift("A . a", A=one("laser")).attack("a", "laser", 2, 2, 2, 2)
    assert not larger.facts("attack")[0]["hit"]
    equal = shift("A . a", A=one("pistol")).attack("a", "pistol", 2, 2, 2, 2)
    assert not equal.facts("attack")
    assert (equal.roll(*WIN).last_roll.ties, equal.last_roll.margin) == (1, 1)


@rule("DT-8")
@pytest.mark.parametrize(("own", "other", "margin"), [(7, 4, 1), (8, 4, 2), (11, 4, 2), (12, 4, 3), (2, 9, -4)])
def test_a_double_and_a_triple_are_multiples_of_the_other_total(own, other, margin):
    assert tiers.margin_of(own, other, (6, 6)) == margin


@rule("DT-9")
def test_a_one_on_the_damage_die_is_rolled_again_only_once():
    assert shift("A . a", A=one("carbine")).attack("a", "carbine", *WIN, 1, 1).lost("a") == 1
    assert shift("A . a", A=one("carbine")).attack("a", "carbine", *WIN, 1, 7).lost("a") == 7
    assert shift("A . a", A=one("carbine")).attack("a", "carbine", *WIN, 2).lost("a") == 2


def test_one_function_says_what_a_critical_is(monkeypatch):
    monkeypatch.setattr(tiers, "critical", lambda multiple: tiers.Critical(maximum=False))
    assert shift("A . a", A=one("pistol")).attack("a", "pistol", *DOUBLE, 1).lost("a") == 1
    assert chances("damage")["6"] == pytest.approx(0.5 / 6)
    monkeypatch.setattr(odds, "mean_damage", odds.mean_damage.__wrapped__)  # Or other tests would be given its answers.
    game = shift("A . a", A=one("pistol"))
    forecast = game.presenter.preview(game.pending, Answer("attack", game.id("a"), "pistol")).odds
    assert {each.name: each.figure for each in forecast.chances} == {
        "to hit": "50%",
        "for a Critical": "0%",
        "to Fumble": "0%",
    }


def test_a_second_try_makes_a_critical_likelier_and_a_fumble_rarer():
    triple = chances("opposed")["triple"]
    assert odds.tables((6, 6)) == pytest.approx((triple, triple))
    assert odds.tables((6, 6), tries=2) == pytest.approx((1.5 * triple, 0.5 * triple))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['test']}-{'-'.join(map(str, case['args'].values()))}")
def test_the_enumerated_cases(case):
    assert_same(chances(case["test"], **case["args"]), case["expect"])


def modelled(attacker, defender, attacker_mod, defender_mod, damage_die, damage_bonus, armor, ap):
    """It shares no code with the engine."""
    wanted = [attacker + 2 * attacker_mod, defender + 2 * defender_mod]
    kept = [min(12, max(4, size)) for size in wanted]
    own, other = (min(12, max(4, kept[n] - (wanted[1 - n] - kept[1 - n]))) for n in (0, 1))

    def graded(a, b):
        if a == b:
            return icepool.Reroll if own == other else "win" if own < other else "lose"
        return (
            "triple"
            if a >= 3 * b
            else "double"
            if a >= 2 * b
            else "win"
            if a > b
            else "fumble"
            if b >= 3 * a
            else "lose"
        )

    def dealt(grade):
        die = icepool.d(damage_die) if grade == "win" else icepool.Die([damage_die])
        return 0 if grade in ("lose", "fumble") else die.map(lambda n: max(0, n + damage_bonus - max(0, armor - ap)))

    grades = icepool.map(graded, 2 @ icepool.d(own), 2 @ icepool.d(other))
    return [{str(k): n / die.denominator() for k, n in die.items()} for die in (grades, grades.map(dealt))]


def test_the_odds_agree_with_icepool():
    dice = Random(1)
    for _ in range(60):
        roll = {side: dice.choice(tiers.SIZES) for side in ("attacker", "defender")}
        roll |= {f"{side}_mod": dice.randint(-5, 5) for side in roll}
        blow = {"damage_die": dice.randint(1, 12), "damage_bonus": dice.randint(-2, 3)}
        blow |= {"armor": dice.randint(0, 4), "ap": dice.randint(0, 3)}
        grades, lost = modelled(**roll, **blow)
        assert_same(chances("opposed", **roll), grades)
        assert_same(chances("damage", **roll, **blow), lost)


def test_a_preview_and_the_odds_tell_what_the_engine_then_does():
    staged = shift("A . = a", A=one("spread-8-6-4", "carbine"), a=one("light-armour", card="agent")).set("a", health=5)
    shot = Answer("attack", staged.id("a"), "carbine")
    forecast = {each.name: each.chance for each in staged.presenter.preview(staged.pending, shot).odds.chances}
    history, grades, seen, games = staged.game.history(), Counter(), Counter(), 3000
    for seed in range(games):
        game = Game(staged.scenario, type(history)(seed, history.checkpoints, history.replies, history.events))
        game.answer(shot)
        facts = {event.kind: event.facts for event in reversed(game.events[len(history.events) :])}
        grades[odds.grade(Roll.of(facts["attack"]["roll"]).margin)] += 1 / games
        seen["to hit"] += facts["attack"]["hit"] / games
        seen["for a Critical"] += ("critical" in facts) / games
        seen["to Fumble"] += ("fumble" in facts) / games
        seen["to put it out"] += (facts["attack"]["hit"] and not facts["harm"]["left"]) / games
    assert_same(grades, chances("opposed", attacker=8, attacker_mod=-1), within=0.03)
    assert_same(seen, forecast, within=0.03)


@pytest.mark.parametrize("arguments", [{"attacker": 7}, {"defender_mod": 10**9}, {"damage_die": 0}, {"armor": -1}])
def test_bad_arguments_are_refused_by_name(arguments):
    with pytest.raises(ValidationError, match=next(iter(arguments))):
        chances("damage", **arguments)
