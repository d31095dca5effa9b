from collections import Counter

from core.mission.model import Member
from core.play.camp import Aftermath, Camp
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.decisions import Answer, Chance
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, RULESET, fight

STEPS = RULESET.campaign_steps({}, RULESET.cards)
ADA = Member(card="rifleman", name="Ada")


def debriefed(*replies, fate=0, terminals=0, member=ADA, stores=None, steps=STEPS):
    own = TeamDebrief(result="win", fates=(Fate(readings={"fate": fate}),), tallies={"terminals": terminals})
    camp = Camp(0, {"ada": member}, Counter(stores))
    rule = steps.interlude(
        camp, Aftermath(RULESET.blank_mission("Test"), Debrief(teams={"red": own}), "red", ("ada",), 1)
    )
    asked = next(rule, None)
    for reply in replies:
        assert asked is not None, f"nothing asks for {reply}"
        try:
            asked = rule.send(reply if isinstance(asked, Chance) else Answer("choose", reply))
        except StopIteration:
            asked = None
    assert asked is None
    return camp


def test_a_game_is_read_for_fates_and_terminals():
    game = fight("A$..a/B...b", A="engineer", mission={"turn_limit": 1}).uses("A", "claim", "terminal-1", rolling=[1])
    game.uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, FAIL])
    game.uses("B", "shoot", "b", "rifle", rolling=[1, 1, MISS, FAIL, FAIL]).next_turn().next_turn()
    teams = STEPS.debrief(game.game).teams
    assert [STEPS.tell_fate(fate) for fate in teams["blue"].fates] == ["Unconscious", "Dead", "Came through"]
    assert [gauge.most for gauge in STEPS.gauges(ADA)] == [teams["blue"].fates[1].readings["fate"]]
    assert [team.tallies["terminals"] for team in teams.values()] == [1, 0]


def test_a_win_pays_more():
    assert [STEPS.pay(TeamDebrief(result=result))[0].amount for result in ("win", "draw", "loss")] == [20, 12, 12]


def test_the_dead_miss_a_game_unless_they_are_treated():
    condition = STEPS.after_playing({"training": 1}, ADA, Fate(readings={"fate": 2}))
    assert STEPS.fitness(ADA.but(condition=condition)).bar == "Ada must miss 1 game to recover."
    (treatment,) = STEPS.treatments(condition)
    assert STEPS.after_treatment(condition, treatment.id) == STEPS.after_resting(condition) == {"training": 1}
    assert STEPS.after_playing({}, ADA, Fate(readings={"fate": 1})) == {}


def test_the_unconscious_roll_ph_to_come_round():
    assert debriefed("10", fate=1).members["ada"].condition == {}
    assert debriefed("11", fate=1).members["ada"].condition == {"recovering": 1}


def test_casualties_can_be_switched_off():
    gentle = RULESET.campaign_steps({"recovery-games": 0}, RULESET.cards)
    assert gentle.after_playing({}, ADA, Fate(readings={"fate": 2})) == gentle.in_force({"recovering": 2}) == {}
    assert not debriefed(fate=1, steps=gentle).lines


def test_each_terminals_data_is_sold_kept_or_studied():
    camp = debriefed("sell", "intel", "train", terminals=3)
    assert (camp.money, camp.stores["intel"]) == (5, 1)
    assert {fact.label: fact.value for fact in STEPS.figures(camp.members["ada"])}["WIP"] == "13"
    assert STEPS.standing(camp.stores)[0].value == "1 more Order in the first turn"


def test_intel_lasts_one_game_and_it_and_training_have_limits():
    assert not debriefed(stores={"intel": 2}).stores
    camp = debriefed("intel", "intel", terminals=3, member=ADA.but(condition={"training": 2}))
    assert (camp.money, camp.stores["intel"]) == (5, 2)
