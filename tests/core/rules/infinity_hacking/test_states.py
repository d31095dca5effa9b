"""States, Engineers, and a TAG's Pilot."""

import pytest

from tests.core.rules.infinity_hacking.fights import FAIL, MISS, SAVE, carrying, edited, fight, rule

IMM, MASKED, PILOT = "Immobilized-1", "Impersonation-2", "pilot#1"


@rule("INF-67")
def test_an_immobilized_trooper_can_only_reset_or_discover_but_gives_its_order():
    game = fight("A...a/B...b", A="hacker", B="armoured-trooper", b="hacker").put("A", IMM).put("b", MASKED)
    assert game.order("A").verbs == {"reset", "discover", "noise", "pass"}
    assert game.do("pass").next_turn().order("a").do("reset").verbs == {"reset", "noise", "ignore"}
    assert game.ends(MISS).do("end-turn").world.pool == 3


@rule("INF-36", "INF-67", "INF-73", "INF-74", "INF-72")
def test_reset_is_a_plain_wip_roll_that_ends_only_immobilized_and_targeted():
    game = fight("A", A="walker")
    for state in (IMM, "Targeted", "Isolated", "Disabled"):
        game.put("A", state)
    assert len(game.set("A", own_order=True).uses("A", "reset", rolling=[14]).states("A")) == 4
    assert game.set("A", own_order=True).uses("A", "reset", rolling=[13]).states("A") == {"Isolated", "Disabled"}


@rule("INF-36")
def test_a_reset_that_is_beaten_ends_nothing():
    game = fight("A|a", A="hacker", a="walker").put("a", IMM).order("A").do("hack", "a", "oblivion").aro("a", "reset")
    assert game.ends(9, 8, SAVE).states("a") == {IMM}


@rule("INF-37")
@pytest.mark.parametrize("state", [IMM, "Isolated", "Disabled"])
def test_an_engineer_in_contact_ends_a_state(state):
    game = fight("BA.C", A="engineer", B="walker", C="drone").put("B", state).put("C", state).order("A")
    assert game.offered("repair") == {"B"}
    assert game.do("repair", "B").ends(14).states("B") == {state}
    assert game.uses("A", "repair", "B", rolling=[13]).states("B") == set()
    assert "repair" not in fight("BA", B="walker").put("B", state).order("A").verbs


@rule("INF-37")
def test_an_engineer_rolls_its_own_wip_to_end_all_three_states_on_a_friend_and_nobody_else():
    game = fight("BAa", A="engineer", B="walker", cards=edited(engineer={"wip": 9}))
    game.put("A", "Disabled").put("a", "Disabled")
    for state in (IMM, "Targeted", "Isolated", "Disabled"):
        game.put("B", state)
    assert game.order("A").offered("repair") == {"B"}
    assert (game.do("repair", "B").ends(1).values(), game.states("B")) == ([9], {"Targeted"})


@rule("INF-68")
def test_an_isolated_trooper_takes_no_pool_orders_and_is_irregular_from_its_next_turn():
    game = fight("AB", A="walker").put("A", "Isolated")
    assert "A" not in game.offered("activate")
    assert game.next_turn().do("end-turn").world.pool == 2
    assert "A" not in game.uses("A", "pass").offered("activate")
    assert game.world.pool == 2


@rule("INF-69")
def test_a_disabled_hacker_loses_its_programs_and_its_firewall_but_still_fights():
    game = fight("A...a", A="hacker", a="defensive-hacker").put("a", "Disabled").order("A").do("hack", "a", "oblivion")
    assert game.verbs == {"reset", "shoot", "dodge", "ignore"}
    assert game.ends(MISS).values() == [14]


@rule("INF-73")
def test_targeted_gives_three_to_shots_hacks_and_discover():
    game = fight("A...a", A="hacker", a="hacker").put("a", "Targeted")
    assert game.uses("A", "shoot", "a", "rifle", rolling=[MISS] * 3).values() == [17]
    assert game.uses("A", "hack", "a", "oblivion", rolling=[MISS]).values() == [17]
    assert game.put("a", MASKED).uses("A", "discover", "a", rolling=[MISS]).values() == [17]


def possessed(**mission):
    game = fight("A|a..........b", A="hacker", a="walker", mission=mission)
    return game.uses("A", "hack", "a", "overlord", rolling=[14])


@rule("INF-70", "INF-71")
def test_a_possessed_tag_fights_for_the_enemy_with_a_worse_profile():
    game = possessed().order("a")
    assert (game.world.pool, max(game.offered("move"))) == (7, "F1")
    game.do("shoot", "b", "heavy-gun").ends(*[MISS] * 4)
    stats = {fact.label: fact.value for fact in game.presenter.dashboard(game["a"]).stats}
    assert game.values() == [12]
    assert stats == {"MOV": "4-4", "CC": "13", "BS": "12", "PH": "16", "WIP": "11", "ARM": "7", "BTS": "6"}
    assert "a" not in game.next_turn().offered("activate")
    assert game.order("b").do("reset").asked == ("aro", "a")


@rule("INF-70")
def test_a_possessed_tag_is_a_survivor_for_neither_side():
    goal = {"id": "last", "kind": "survive", "count": 3, "optional": True, "points": 1}
    game = possessed(objectives=[goal]).next_turn().next_turn()
    assert [progress.score for progress in game.world.progress.values()] == [0, 0]


@rule("INF-70")
def test_a_possessed_tag_drops_what_it_carries_and_cannot_pick_it_up():
    goal = {"id": "loot", "kind": "carry", "target": "objective-1"}
    game = fight(">A|a*>", A="hacker", a="walker", mission={"objectives": [goal]}).next_turn()
    assert game.uses("a", "pick-up", "objective-1").next_turn().world.carriers
    assert not game.uses("A", "hack", "a", "overlord", rolling=[14]).world.carriers
    assert "pick-up" not in game.order("a").verbs


@rule("INF-72")
def test_neither_reset_nor_time_ends_possession():
    game = possessed().uses("a", "reset", rolling=[1]).next_turn().next_turn()
    assert game["a"].side == "red"


@rule("INF-75")
def test_a_marker_cannot_be_attacked_or_contacted():
    game = fight("A...a", A="hacker", a="hacker").put("a", MASKED).order("A")
    assert not game.verbs & {"shoot", "hack", "strike"}
    assert game.offered("move") == {"B1", "C1"}
    assert fight("A...a").put("a", "Targeted").order("A").offered("move") == {"B1", "C1", "D1"}


@rule("INF-75", "INF-76")
def test_a_marker_that_only_moves_draws_no_attack_and_stays_a_marker():
    game = fight("A......a", A="hacker", a="hacker").put("A", MASKED).order("A").do("move", "B1")
    assert game.verbs == {"discover", "dodge", "ignore"}
    assert game.do("ignore").do("move", "C1").ends().states("A") == {MASKED}


@rule("INF-75", "INF-11")
def test_an_aro_cannot_be_held_back_against_a_marker():
    game = fight("A......a", A="hacker").put("A", MASKED).order("A").do("move", "B1").do("ignore")
    assert game.do("shoot", "a", "rifle").roll(MISS, MISS, MISS).asked == ("order", "")


@rule("INF-76")
def test_a_marker_that_does_anything_else_is_revealed_at_once():
    game = fight("A......a", A="hacker").put("A", MASKED).order("A").do("shoot", "a", "rifle")
    assert (game.states("A"), game.offered("shoot")) == (set(), {"A"})


@rule("INF-76")
def test_discover_is_a_movement_skill_with_sight_and_one_try_a_turn():
    game = fight("A...a/B|...", a="hacker").put("a", MASKED)
    assert "discover" not in game.order("B").verbs
    assert "dodge" in game.do("pass").order("A").do("discover", "a").quiet().verbs
    assert "discover" not in game.ends(13).order("A").verbs
    game.do("pass").next_turn().order("a").do("move", "D1").aro("A", "discover", "a")
    assert game.ends(12).states("a") == set()


def expelled():
    game = fight("A....a.", A="hacker", a="walker")
    return game.uses("A", "hack", "a", "expel", rolling=[1, 8]).uses("A", "hack", "a", "expel", rolling=[1, 7])


@rule("INF-63", "INF-83")
def test_expel_puts_the_pilot_beside_a_tag_that_does_nothing_but_can_be_attacked():
    game = expelled().order("A")
    assert (game.at(PILOT), game[PILOT].equipment, len(game.facts("expel"))) == ("E1", ("pistol",), 1)
    assert game.offered("hack", "oblivion") == {"a"}
    assert not game.programs & {"expel", "overlord"}
    assert game.do("hack", "a", "oblivion").asked == ("aro", "Pilot #1")
    assert game.do("ignore").asked == ("second-skill", "A")
    game.ends(MISS).do("end-turn")
    assert (game.world.pool, game.offered("activate")) == (2, {PILOT, "z"})


@rule("INF-83", "INF-81")
def test_a_tag_with_no_pilot_can_be_possessed_but_not_emptied():
    assert fight("A|a", A="hacker", a="remote-walker").order("A").programs & {"expel", "overlord"} == {"overlord"}


@rule("INF-64")
def test_remounting_is_a_movement_skill_and_the_tag_returns_with_the_next_order():
    game = expelled().next_turn().order(PILOT).do("dodge").quiet().do("remount", "a")
    assert game["a"].empty
    assert game.ends(MISS).offered("activate") == {"a", "z"}
    assert game[PILOT].place == "gone"


@rule("INF-64")
def test_remounting_needs_contact_and_ends_the_order():
    game = expelled().next_turn().order(PILOT).do("move", "D1").quiet()
    assert "remount" not in game.verbs
    assert game.do("move", "E1").ends().order(PILOT).do("remount", "a").quiet().asked == ("order", "")


@rule("INF-64", "INF-12")
def test_a_pilot_who_is_hacked_from_afar_may_remount():
    game = fight("A.........B|.a", A="hacker", B="drone", a="walker").uses("A", "hack", "a", "expel", rolling=[14])
    assert game.order("A").do("hack", PILOT, "spotlight").verbs == {"reset", "remount", "ignore"}


@rule("INF-63", "INF-45")
def test_an_empty_tag_keeps_its_states_and_runs_no_repeater():
    tag = carrying("walker", "repeater")
    game = fight("A|a.|........b", A="hacker", a=tag, b="hacker").put("a", "Targeted")
    assert "b" in game.order("A").offered("hack", "oblivion")
    game.do("hack", "a", "expel").ends(17)
    assert (game.states("a"), game.states(PILOT)) == ({"Targeted"}, set())
    assert game.order("A").offered("hack", "oblivion") == {"a"}


@rule("INF-64", "INF-12")
def test_a_pilot_may_remount_in_aro_but_can_be_shot_first():
    def remounting(*dice):
        return expelled().order("A").do("shoot", PILOT, "rifle").aro(PILOT, "remount", "a").ends(*dice)["a"].empty

    assert (remounting(MISS, MISS, MISS), remounting(1, MISS, MISS, FAIL)) == (False, True)


@rule("INF-63", "INF-9")
@pytest.mark.parametrize("expeller", ["a", "b"])
@pytest.mark.parametrize("aro", [("hack", "A", "overlord"), ("shoot", "A", "rifle")])
def test_expel_comes_last_whoever_reacts_first(expeller, aro):
    game = fight("A...a/....b", A="walker", a="hacker", b="hacker").set("A", lost=2).order("A").do("move", "B1")
    for name in "ab":
        game.aro(name, *(("hack", "A", "expel") if name == expeller else aro))
    game.ends(14, 14)
    assert (game.facts("expel"), game["A"].is_possessed or not game["A"].standing) == ([], True)


@rule("INF-33", "INF-70")
def test_a_tag_that_is_possessed_as_it_dodges_is_not_moved_by_its_captor():
    game = fight("A...a..", A="hacker", a="walker").order("A").do("hack", "a", "overlord").aro("a", "dodge")
    assert (game.ends(14, 1)["a"].side, game.asked) == ("red", ("order", ""))


@rule("INF-75", "INF-65")
def test_nobody_lands_in_contact_with_a_marker():
    game = fight("A.......a..", A="paratrooper", a="hacker").put("a", MASKED).do("call-in", "A")
    assert not game.offered("jump") & {"H1", "J1"}
    assert game.do("jump", "B1").ends(13, 3).at("A") == "K1"


@rule("INF-56")
def test_a_state_that_would_last_no_longer_neither_replaces_the_old_one_nor_is_told_as_if_it_did():
    game = fight("A|a", A="assault-hacker", a="walker").uses("A", "hack", "a", "gotcha", rolling=[14, MISS])
    game.uses("A", "hack", "a", "carbonite", rolling=[17, MISS, SAVE]).uses(
        "A", "hack", "a", "gotcha", rolling=[14, MISS]
    )
    assert ([fact["turns"] for fact in game.facts("state")], game.next_turn().states("a")) == ([2], {IMM})
