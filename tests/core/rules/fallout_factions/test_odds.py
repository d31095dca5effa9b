"""The exact odds, against worked cases, an independent model in icepool and the engine's own dice."""

import json
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random

import icepool
import pytest
from pydantic import ValidationError

from core.play.decisions import Answer, Chance
from core.play.game import Checkpoint, Game, History
from core.rules.fallout_factions.pools import Roll
from tests.core.rules.fallout_factions.missions import CARDS, RULES
from tests.core.rules.fallout_factions.positions import cards_with, position, rule

CASES = json.loads((Path(__file__).parent / "odds.json").read_text(encoding="utf-8"))
TRIALS = 1200


def chances(test, **arguments):
    return RULES.odds_tests[test](**arguments).chances(CARDS)


def assert_same(one, other):
    assert all(abs(one.get(outcome, 0) - other.get(outcome, 0)) < 1e-9 for outcome in {*one, *other}), (one, other)


def assert_borne_out(chance, count, trials=TRIALS):
    assert abs(count / trials - chance) <= 4 * sqrt(chance * (1 - chance) / trials) + 1e-9, (chance, count)


def modelled_test(dice, stat, luck, bonus, unlucky):
    """Hits, and the Luck dice that hit."""
    hit = icepool.d10.map(lambda face: int(face <= stat and face != 10))
    size = dice if unlucky else dice + bonus
    lucky = 0 if unlucky else min(luck, size)
    return icepool.map(
        lambda good, plain: (good @ hit).map(lambda more: (good + plain + more, good)),
        lucky @ hit,
        (size - lucky) @ hit,
    )


def modelled_attack(endurance, harm, health, injuries, critical, critical_x, agility, english_rules, bonus, **test):
    def outcome(result, burns):
        hits, lucky = result
        damage = hits + (burns if lucky and critical == "ignite" else 0)
        toughness = max(1, endurance - 1) if lucky and critical == "pierce" else endurance
        if not hits or damage >= 2 * toughness:
            return "incapacitated" if hits else "miss"
        hurt = damage >= toughness
        new = hurt + (harm == 3 and hurt != english_rules)
        out = injuries + new >= health if english_rules else injuries + new > health
        return "incapacitated" if out else "injury" if new else "harm"

    burns = critical_x @ icepool.d10.map(lambda face: int(face > agility))
    return icepool.map(outcome, modelled_test(bonus=bonus + harm, **test), burns, star=False)


def spread(die):
    return {str(outcome): float(die.probability(outcome)) for outcome in die}


def replays(game, answer, trials=TRIALS):
    """The engine, with its own dice, from this moment to its next decision."""
    start = Checkpoint(game.world, actions=0, replies=0, events=0, positions={})
    for seed in range(trials):
        twin = Game(game.scenario, History(seed, [start], [], []), keeps_history=False)
        twin.answer(answer)
        yield twin


@pytest.mark.parametrize("case", CASES)
def test_the_worked_cases(case):
    assert_same(chances(case["test"], **case["args"]), case["expect"])


@rule("FF-8", "FF-9", "FF-11", "FF-15", "FF-33", "FF-40", "FF-41")
def test_random_arguments_agree_with_icepool():
    for seed in range(120):
        pick = Random(seed).randint
        test = {
            "dice": pick(1, 6),
            "stat": pick(1, 11),
            "luck": pick(0, 6),
            "bonus": pick(0, 3),
            "unlucky": pick(0, 4) == 0,
        }
        health = pick(1, 3)
        target = {"endurance": pick(1, 7), "harm": pick(0, 3), "health": health, "injuries": pick(0, health - 1)}
        target |= {
            "critical": ("none", "pierce", "ignite")[pick(0, 2)],
            "critical_x": pick(0, 3),
            "agility": pick(1, 10),
        }
        target["english_rules"] = bool(pick(0, 1))
        assert_same(chances("special_test", **test), spread(modelled_test(**test).marginals[0]))
        assert_same(chances("attack", **test, **target), spread(modelled_attack(**test, **target)))


@pytest.mark.parametrize(
    "change", [{"dice": 10**6}, {"stat": -1}, {"harm": 4}, {"injuries": 2}, {"critical": "maim"}, {"x": 1}]
)
def test_bad_arguments_are_refused(change):
    with pytest.raises(ValidationError):
        chances("attack", **{"dice": 3, "stat": 4, "endurance": 4, **change})


def test_the_engines_own_dice_bear_out_the_odds():
    game = position("A . . a", A="field-scribe", a="veteran", english=True).set("a", harm=2).turn("A")
    twins = list(replays(game, Answer("shoot", game.id("a"), "laser-pistol")))
    hits = Counter(Roll(*next(e for e in twin.events if e.kind == "attack").facts["roll"]).hits for twin in twins)
    for count, chance in chances("special_test", dice=3, stat=4, luck=2, bonus=3).items():
        assert_borne_out(chance, hits[int(count)])
    targets = (twin.state.models[game.id("a")] for twin in twins)
    seen = Counter(
        model.fate or ("injury" if model.injuries else "harm" if model.harm > 2 else "miss") for model in targets
    )
    test = {"dice": 3, "stat": 4, "luck": 2, "bonus": 1, "critical": "ignite", "critical_x": 2, "english_rules": True}
    for outcome, chance in chances("attack", endurance=4, harm=2, health=2, **test).items():
        assert_borne_out(chance, seen[outcome])


@pytest.mark.parametrize("gun", [{"poison": 3}, {"meltdown": True}, {"pierce": True}])
def test_a_preview_tells_what_the_engine_then_does(gun):
    cards = cards_with({"dice": 2, **gun}, gunner={"luck": 3})
    game = position("A . = a", A="gunner", a="veteran", cards=cards, radiation=["C1"]).set("a", harm=2, injuries=1)
    hit, injure, incapacitate = game.turn("A").preview("shoot", "a", "gun").odds.chances
    twins = replays(game, Answer("shoot", game.id("a"), "gun"), 600)
    targets = [twin.state.models[game.id("a")] for twin in twins]
    assert_borne_out(hit.chance, sum(target.harm > 2 or not target.standing for target in targets), 600)
    assert_borne_out(injure.chance, sum(target.injuries > 1 for target in targets), 600)
    assert_borne_out(incapacitate.chance, sum(not target.standing for target in targets), 600)


def test_a_lucky_breaks_preview_is_the_chance_that_the_reroll_then_has():
    game = position("A a", A="paladin", a="scum", ploys=1).attack("A", "a").roll(7, 8)
    assert game.preview("ignore").summary == "0% for 3 Hits or more"
    assert game.preview("lucky-break").summary == f"{0.7 * (1 - 0.3 * 0.3):.0%} for 3 Hits or more"
    assert isinstance(game.do("lucky-break").pending, Chance)


def ask(title, **given):
    return RULES.calculator(CARDS).ask(
        title, {name.replace("_", ": ", 1).replace("_", " "): v for name, v in given.items()}
    )


def test_the_calculator_agrees_with_the_tables_preview():
    game = position("A . . . a", A="boss", a="aspirant", english=True).set("a", harm=1).turn("A")
    previewed = game.preview("shoot", "a", "assault-rifle").odds
    reckoning = ask("An attack", Attacker_Inches_away=4, Target_Harm=1).reckoning
    assert [each.chance for each in reckoning.chances] == pytest.approx([each.chance for each in previewed.chances])
    assert [term.name for term in previewed.own.terms] == [
        "Assault Rifle, 4P",
        "Harm on the target",
        "Wide Open",
        "Storm",
    ]
    repeated = ask("Attacks to Incapacitate", Attacker_Inches_away=4, Target_Harm=1).reckoning
    assert repeated.chances[0].chance == pytest.approx(previewed.chances[2].chance)
    assert sum(bar.chance for bar in repeated.distribution.bars) == pytest.approx(1)


def test_the_calculator_follows_a_hack_through_its_progress():
    def spread(bonus):
        return chances("special_test", dice=3, stat=6, luck=2, bonus=bonus)

    def taken(bonus):
        return sum(chance for hits, chance in spread(bonus).items() if int(hits) >= 3)

    twice = taken(0) + spread(0)["0"] * taken(0) + (spread(0)["1"] + spread(0)["2"]) * taken(1)
    assert [each.chance for each in ask("A Hack").reckoning.chances[:2]] == pytest.approx([taken(0), twice])
