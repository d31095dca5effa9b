"""odds and cards."""

import json

import pytest

from tests.samples import DATA

CASES = json.loads((DATA / "odds.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["test"])
def test_odds_gives_the_known_answers(breachplan, case):
    arguments = [f"{key}={value}" for key, value in case["args"].items()]
    outcome = breachplan("odds", case["ruleset"], case["test"], *arguments, "--json")
    assert outcome.json == pytest.approx(case["expect"], abs=1e-12)


def test_odds_speaks_to_people(breachplan):
    assert breachplan("odds", "human-interface", "standard", "skill=6").out.split()[:2] == ["pass", "75.00%"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess", "opposed"], "does not know the game"),
        (["human-interface", "duel"], "Choose standard, opposed or attack"),
        (["human-interface", "opposed", "attacker=6"], "defender: is missing"),
        (["human-interface", "standard", "skill=high"], "skill: should be a whole number"),
        (["human-interface", "standard", "skill=6", "luck=2"], "luck: is not known"),
        (["human-interface", "standard", "skill=6", "skill=7"], "given twice"),
        (["human-interface", "standard", "6"], "a name and a value"),
    ],
)
def test_a_faulty_question_is_explained(breachplan, arguments, message):
    outcome = breachplan("odds", *arguments, "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_cards_are_listed_with_their_costs(breachplan, ruleset):
    cards = {card["id"]: card for card in breachplan("cards", "list", "--json").json}
    assert cards["len-ka"] == {
        "id": "len-ka",
        "kind": "character",
        "name": "Len.Ka",
        "cost": ruleset.cards["len-ka"].cost,
    }
    assert (cards["titan"]["cost"], len(cards)) == (None, len(list(ruleset.cards)))
    assert {"character", "weapon", "gear"} <= {card["kind"] for card in cards.values()}


def test_one_kind_is_listed_with_its_text_and_its_placeholders_marked(breachplan):
    listing = breachplan("cards", "list", "--kind", "weapon").out
    assert "Range 4, Damage 5, Max range 8*" in listing
    assert "len-ka" not in listing
    assert breachplan("cards", "list", "--kind", "spell").status == 2
