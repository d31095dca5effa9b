"""What a design is flagged for."""

import pytest

from campaign.design.checks import check
from campaign.design.model import Design, Link, Requirement, Reward
from core.script.rule import Effect, Rule
from tests.campaign.design.test_progress import design_of
from tests.campaign.heist import heist, shipped

WIN, LOSS = Requirement(results=("win",)), Requirement(results=("loss",))
MISSION = shipped("cold-storage")
NEEDED = MISSION.objectives[0].id
WITH_A_BONUS = MISSION.but(objectives=[*MISSION.objectives, MISSION.objectives[0].but(id="bonus", optional=True)])
FLAGGING = MISSION.but(triggers=[Rule(when="turn-end", do=[Effect(verb="set-flag", flag="seen")])])

CASES = {
    "a sound design": (heist(), []),
    "nothing links to it": (design_of("a>end", b={}), [("unreachable", "b")]),
    "only what is unreachable links to it": (
        design_of("a>end", "b>c", "c>end"),
        [("unreachable", "b"), ("unreachable", "c")],
    ),
    "a win leads nowhere": (design_of("a>b", ("b>end", LOSS)), [("dead-end", "b")]),
    "a side branch that leads nowhere is none": (design_of("a>b", "a>side", "b>end"), []),
    "but it is if choosing it closes the rest": (
        design_of("a>b", "a>side", "b>end", a={"choice": True}),
        [("dead-end", "side")],
    ),
    "it waits for two that exclude each other": (
        design_of("a>b", ("a>c", LOSS), "b>d", "c>d", "d>end", d={"needs_all": True}),
        [("unreachable", "d"), ("unreachable", "end"), ("dead-end", "b"), ("dead-end", "c")],
    ),
    "a win may miss an optional objective": (
        design_of(("a>end", WIN.but(met=["bonus"])), a={"mission": WITH_A_BONUS}),
        [("dead-end", "a")],
    ),
    "but not one that is needed": (design_of(("a>end", WIN.but(met=[NEEDED]))), []),
    "a flag of an earlier mission opens the way": (
        design_of(
            "a>b",
            ("b>c", WIN.but(flags=["seen"])),
            ("b>end", WIN.but(without=["seen"])),
            "c>end",
            a={"mission": FLAGGING},
        ),
        [],
    ),
    "a flag that is set only afterwards does not": (
        design_of(("a>c", WIN.but(flags=["seen"])), "a>b", "b>end", b={"mission": FLAGGING}),
        [("unreachable", "c"), ("idle-link", 0)],
    ),
    "a flag that nothing sets": (design_of("a>end", ("a>end", LOSS.but(flags=["typo"]))), [("unset-flag", 1)]),
    "a loop with no way out": (
        design_of("a>end", ("a>b", LOSS), "b>c", "c>b"),
        [("endless", "b"), ("endless", "c")],
    ),
    "a loop with one": (design_of("a>end", ("a>b", LOSS), "b>a"), []),
    "no missions": (Design(), [("no-missions", None)]),
    "a link to nothing": (heist().but(links=[*heist().links, Link(after="vault", unlocks="x")]), [("bad-link", 4)]),
    "an objective that is not there": (
        design_of("a>end", ("a>end", LOSS.but(met=["x"]))),
        [("unknown-objective", 1)],
    ),
    "a reward that is no item": (design_of("a>end", a={"rewards": [Reward(items=["karo"])]}), [("bad-reward", "a")]),
    "a shared id": (heist().but(endings=[*heist().endings] * 2), [("bad-id", "free")]),
    "a misspelt field": (heist().but(budgett=3), [("unknown-field", None)]),
    "a house rule that is not one": (heist().but(house_rules={"pay": 3}), [("house-rule", None)]),
}


@pytest.mark.parametrize("case", CASES)
def test_flaws(case, ruleset):
    design, expected = CASES[case]
    assert [(flaw.code, flaw.about) for flaw in check(design, ruleset)] == expected


def test_a_dead_end_says_how_it_is_come_to(ruleset):
    (flaw,) = check(CASES["a win may miss an optional objective"][0], ruleset)
    assert "(Win + “Take control of Terminal 2 at Y15 (Cryo lab)” missed)" in flaw.message


def test_a_design_with_too_many_ways_through_says_so_and_is_still_checked_by_its_links(ruleset):
    design = design_of("a>b", "b>end", *(f"a>side{number}" for number in range(20)), lost={})
    assert [(flaw.code, flaw.about) for flaw in check(design, ruleset)] == [
        ("unreachable", "lost"),
        ("unsurveyed", None),
    ]
