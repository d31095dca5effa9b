import pytest

from tests.core.rules.infinity_hacking.fights import RULESET, fight

CALCULATOR = RULESET.calculator(RULESET.cards)


@pytest.mark.parametrize("question", CALCULATOR.questions)
def test_each_question_has_an_answer_as_it_first_appears(question):
    reckoning = CALCULATOR.ask(question, {}).reckoning
    assert sum(bar.chance for bar in reckoning.distribution.bars) == pytest.approx(1)
    assert len(reckoning.trend.bars) > 1


def test_a_firefight_is_the_tables_preview():
    game = fight("A.........=a", a="armoured-trooper").order("A").do("move", "B1").do("shoot", "A", "heavy-gun")
    given = {"Active trooper: Range in inches": 10, "Target: Trooper": "armoured-trooper", "Target: In cover": True}
    wounds, _, wounded = CALCULATOR.ask("A firefight", given).reckoning.chances
    shown = game.preview("shoot", "a", "rifle").odds.chances
    assert (wounds.chance, wounded.chance) == pytest.approx((shown[0].chance, 1 - shown[-1].chance))


def test_a_hack_is_the_odds_test():
    given = {"Hacker: Program": "gotcha", "Target: Trooper": "defensive-hacker", "Target: ARO": "zero-pain"}
    test = RULESET.odds_tests["hack"](program="gotcha", wip=14, target_wip=14, bts=3, firewall=True, reply="zero-pain")
    found = CALCULATOR.ask("A hack", given).reckoning.chances[0]
    assert (found.name, found.chance) == ("to immobilize", pytest.approx(test.chances(RULESET.cards)["affected"]))


def test_exorcism_is_opposed_by_the_possessed_profile():
    test = RULESET.odds_tests["hack"](program="exorcism", wip=14, target_wip=11, bts=6, reply="reset")
    found = CALCULATOR.ask("A hack", {"Hacker: Program": "exorcism"}).reckoning.chances[0]
    assert found.chance == pytest.approx(test.chances(RULESET.cards)["affected"])


def test_what_the_rules_forbid_is_refused():
    assert CALCULATOR.ask("A hack", {"Target: Trooper": "rifleman"}).reason == (
        "Oblivion cannot take Rifleman as its target."
    )
    assert CALCULATOR.ask("A firefight", {"Active trooper: Range in inches": 49}).reason == (
        "Rifle reaches only 48 inches."
    )
