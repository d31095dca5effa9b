"""The house rules between missions."""

import pytest

from core.mission.model import Member
from core.play.bots import bot_answer
from core.play.debrief import Fate, TeamDebrief
from core.play.game import Game
from core.rules.human_interface.state import Item
from tests.campaign.heist import shipped

MORGAN = Member(card="morgan", equipment=())


def steps(ruleset, **settings):
    return ruleset.campaign_steps(settings, ruleset.cards)


def begun(ruleset, mission, seed=0):
    game = Game.new(ruleset.prepare(mission), seed)
    while game.state.turn < 1:
        game.answer(bot_answer(game, "scripted"))
    return game


@pytest.mark.parametrize(
    ("readings", "settings", "condition"),
    [
        ({"wounds": 2, "cybershock": 3}, {}, {"wounds": 2, "cybershock": 3}),
        ({"state": 1, "wounds": 99}, {}, {"crippled": 1, "wounds": 3}),
        ({"state": 2}, {"recovery_games": 2}, {"crippled": 1, "wounds": 3, "rest": 2}),
        ({"state": 2, "cybershock": 3}, {"carry_wounds": False}, {"cybershock": 3, "rest": 1}),
        ({"wounds": 2, "cybershock": 3}, {"carry_cybershock": False}, {"wounds": 2}),
        ({"cybershock": 10}, {}, {"lost": 1}),
        ({"cybershock": 10}, {"lose_cyberpsychos": False}, {"cybershock": 9, "rest": 1}),
    ],
)
def test_what_carries_over(ruleset, readings, settings, condition):
    assert steps(ruleset, **settings).after_playing({}, MORGAN, Fate(readings=readings)) == condition


def test_the_cybershock_of_equipment_is_not_carried_twice(ruleset):
    wired = MORGAN.but(equipment=("kagoma-torso-v3-5",))
    assert steps(ruleset).after_playing({}, wired, Fate(readings={"cybershock": 4})) == {"cybershock": 1}


def test_rest_heals_wounds_and_then_the_crippled_side_but_never_cybershock(ruleset):
    conditions = [{"crippled": 1, "wounds": 3, "rest": 1, "cybershock": 2}]
    for _ in range(3):
        conditions.append(steps(ruleset).after_resting(conditions[-1]))
    assert conditions[1:] == [
        {"crippled": 1, "wounds": 1, "cybershock": 2},
        {"crippled": 1, "cybershock": 2},
        {"cybershock": 2},
    ]


def test_each_treatment_on_offer_has_its_price_and_does_its_work(ruleset):
    clinic, condition = steps(ruleset), {"crippled": 1, "wounds": 3, "rest": 1, "cybershock": 2}
    cures = {
        each.id: (each.price, {name: level for name in condition if (level := after.get(name, 0)) != condition[name]})
        for each in clinic.treatments(condition)
        if (after := clinic.after_treatment(condition, each.id))
    }
    assert cures == {
        "wound": (5, {"wounds": 2}),
        "wounds": (15, {"wounds": 0}),
        "surgery": (25, {"crippled": 0, "wounds": 0}),
        "therapy": (10, {"cybershock": 1}),
        "cure": (20, {"cybershock": 0}),
        "recovery": (30, {"rest": 0}),
    }
    assert clinic.treatments({}) == clinic.treatments({"lost": 1}) == []


def test_loot_is_kept_only_if_the_house_rules_say(ruleset):
    debrief = TeamDebrief(result="win", loot=("kruger-r7",))
    assert (steps(ruleset).loot(debrief), steps(ruleset, keep_loot=False).loot(debrief)) == (("kruger-r7",), ())


def test_a_game_begins_with_the_condition_that_the_form_begins_with(ruleset, cold_storage):
    member = Member(
        card="morgan", equipment=("deadeye", "brawler"), condition={"crippled": 1, "wounds": 1, "cybershock": 2}
    )
    game = begun(ruleset, cold_storage.with_members((member, Member(card="len-ka", condition={"wounds": 50}))))
    morgan, len_ka = (game.state.world.models[name] for name in ("morgan", "len-ka"))
    assert (morgan.crippled, morgan.wounds, morgan.cybershock, len_ka.wounds) == (True, 3, 2, 1)
    assert [bool(item.off_until) for item in morgan.equipment] == [False, True]
    assert not list(game.scenario.faults(game.state))
    game.state.world.results = dict.fromkeys(game.scenario.sides, "draw")
    (team,) = steps(ruleset).debrief(game).teams.values()
    assert team.fates[0].readings == {gauge.id: gauge.start for gauge in steps(ruleset).gauges(member)}


@pytest.mark.parametrize("seed", range(4))
def test_a_debrief_agrees_with_the_games_own_statistics(ruleset, cold_storage, seed):
    game = begun(ruleset, cold_storage, seed)
    while not game.over:
        game.answer(bot_answer(game, "scripted"))
    debrief, statistics = steps(ruleset).debrief(game), game.scenario.statistics(game.state, game.events)
    ((side, team),) = debrief.teams.items()
    assert (team.result, debrief.turns) == (game.state.results[side], statistics.turns)
    assert len(team.met) == sum(goal.met for goal in statistics.standings[0].goals)
    assert [tuple(fate.figures.values()) for fate in team.fates] == [
        each.values[:-1] for each in statistics.forces[0].models
    ]


def test_what_is_taken_from_a_rival_is_not_loot(ruleset):
    game = begun(ruleset, shipped("closing-bell"))
    world, (home, away) = game.state.world, game.scenario.sides
    ours, theirs = (next(model for model in world.models.values() if model.side == side) for side in (home, away))
    ours.equipment, theirs.equipment = (*ours.equipment, *theirs.equipment, Item("bayonet")), ()
    world.results = {home: "win", away: "loss"}
    assert [team.loot for team in steps(ruleset).debrief(game).teams.values()] == [("bayonet",), ()]


def changed_figures(ruleset, member, item):
    before, after = (steps(ruleset).figures(each) for each in (member, member.but(equipment=[item])))
    assert [fact.label for fact in before] == [fact.label for fact in after]
    return {new.label: (old.value, new.value) for old, new in zip(before, after, strict=True) if old.value != new.value}


def test_equipment_changes_only_the_figures_that_it_bears_on(ruleset):
    morgan = ruleset.cards["morgan"]
    assert changed_figures(ruleset, MORGAN, "blast-vest") == {
        "First Move": (str(morgan.speed), str(morgan.speed - 1)),
        "Armour, chest": (str(morgan.armour_chest), str(morgan.armour_chest + 2)),
        "Equipment": ("0 of 4", "1 of 4"),
    }
    assert changed_figures(ruleset, MORGAN, "deadeye") == {
        "To hit at range": ("0", "+1"),
        "Neurochips": ("0 of 2", "1 of 2"),
    }


def test_a_figure_is_marked_if_anything_invented_goes_into_it(ruleset):
    def is_marked(member, label):
        return next(fact.placeholder for fact in steps(ruleset).figures(member) if fact.label == label)

    assert not is_marked(MORGAN, "Mental")
    assert is_marked(MORGAN.but(equipment=["cold-blood"]), "Mental")
    assert is_marked(MORGAN.but(condition={"crippled": 1}), "Mental")
