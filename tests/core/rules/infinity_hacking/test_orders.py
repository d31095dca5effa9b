"""The shape of an Order, and AROs."""

import pytest

from tests.core.rules.infinity_hacking.fights import FAIL, MISS, SAVE, carrying, edited, fight, rule

CORNER = "A.../#.##/#.##/#a##"
"""`a` sees B1, and no other square of the first row."""


@rule("INF-2", "INF-29")
def test_mov_is_one_number_for_each_move_of_an_order():
    game = fight("A............", A="drone").order("A")
    assert max(game.offered("move")) == "G1"
    assert max(game.do("move", "G1").offered("move")) == "K1"


@rule("INF-2")
def test_a_move_after_a_short_skill_is_still_the_first():
    assert max(fight("A............", A="drone").order("A").do("dodge").offered("move")) == "G1"


@rule("INF-29", "INF-111")
def test_a_move_passes_friends_but_not_enemies_and_ends_on_nobody():
    assert fight("AB.a.").order("A").offered("move") == {"C1"}


@rule("INF-7")
def test_an_order_buys_two_skills_of_which_one_is_movement():
    game = fight("A......").order("A").do("move", "B1")
    assert {"move", "dodge", "pass"} <= game.verbs
    assert game.do("move", "C1").asked == ("order", "")
    assert game.order("A").do("dodge").verbs == {"move", "pass"}


@rule("INF-7")
def test_an_entire_order_skill_is_the_only_skill():
    game = fight("A..B", A="hacker", B="armoured-trooper").order("A")
    assert game.do("support", using="fairy-dust").asked == ("order", "")
    assert "support" not in game.order("A").do("move", "B1").verbs


@rule("INF-8")
def test_the_steps_of_an_order():
    game = fight("A....../#.#.###/#.#.###/#.#.###/#.#.###/#.#.###/#.#.###/#.#.###/#.#.###/#.#.###/#a#b###", orders=2)
    assert (game.order("A").asked, game.world.pool) == (("first-skill", "A"), 1)
    assert game.do("move", "C1").asked == ("aro", "a")
    assert game.do("shoot", "A", "rifle").asked == ("second-skill", "A")
    assert game.do("move", "E1").asked == ("aro", "b")
    game.do("shoot", "A", "rifle").roll(1, 2, SAVE, SAVE)
    assert [event.kind for event in game.game.events[-6:]] == ["roll", "attack", "roll", "attack", "save", "save"]


@rule("INF-9")
def test_everything_happens_at_once_so_the_fallen_still_strike():
    game = fight("A...a/....b").order("A").do("shoot", "a", "rifle").aro("b", "shoot", "A", "rifle")
    game.ends(15, MISS, MISS, 15)
    assert not game["A"].standing
    assert not game["a"].standing


@rule("INF-9", "INF-119")
def test_both_sides_may_use_any_square_of_the_path():
    game = fight(CORNER).order("A").do("move", "D1").aro("a", "shoot", "A", "rifle").do("shoot", "a", "rifle")
    game.ends(MISS, MISS, MISS, MISS)
    assert [attack["line"] for attack in game.facts("attack")] == [["B1", "B4"], ["B4", "B1"]]


@rule("INF-9", "INF-119", "INF-42")
def test_a_hacker_who_leaves_a_zone_of_control_can_still_hack_and_be_hacked():
    game = fight("a|.......A....", A="hacker", a="hacker").order("A").do("move", "M1").aro("a", "hack", "A", "oblivion")
    assert game.do("hack", "a", "oblivion").ends(MISS, MISS).values() == [14, 14]


@rule("INF-119")
def test_each_side_shoots_along_the_line_that_suits_it():
    game = fight("A..........a", A="armoured-trooper", a=carrying("rifleman", "pistol")).order("A").do("move", "E1")
    game.aro("a", "shoot", "A", "pistol").do("shoot", "a", "heavy-gun").ends(*[MISS] * 5)
    assert game.values() == [13 + 0, 12 + 3]


@rule("INF-119", "INF-31", "INF-77")
@pytest.mark.parametrize(
    ("close", "marksman", "shot"), [(0, False, ([12], 1)), (-3, False, ([9], 1)), (-3, True, ([12], 4))]
)
def test_the_best_line_weighs_cover_against_range(close, marksman, shot):
    """From A1 the range costs nothing, but there is cover. From E3 there is none, and the range is `close`."""
    cards = edited(guided_launcher={"range_1": 3, "mod_1": close})
    game = fight("A..=a/...../...../B####", A="missile-drone", B="hacker", cards=cards)
    if marksman:
        game.uses("B", "support", "A", "assisted-fire")
    game.order("A").do("move", "E3").quiet().do("shoot", "a", "guided-launcher").ends(1, SAVE)
    assert (game.values(), game.protection()) == shot


@rule("INF-10", "INF-13", "INF-117")
@pytest.mark.parametrize(
    ("picture", "verbs"),
    [
        ("A..........a", {"shoot", "dodge", "ignore"}),
        ("A.......|a", {"dodge", "ignore"}),
        ("A.......Da", {"dodge", "ignore"}),
        ("A........|a", {"move", "pass"}),
    ],
)
def test_sight_or_the_zone_of_control_gives_an_aro(picture, verbs):
    assert fight(picture).order("A").do("reset").verbs == verbs


@rule("INF-10", "INF-12")
def test_a_hacker_reacts_without_sight_through_a_repeater():
    game = fight("A.......|b........a", A="armoured-trooper", a="assault-hacker", b="drone").order("A").do("reset")
    assert (game.do("ignore").asked, game.verbs) == (("aro", "a"), {"hack", "ignore"})


@rule("INF-11")
def test_each_enemy_has_one_aro_and_only_at_the_active_trooper():
    game = fight("A....a/B.....").order("A").do("move", "B1")
    assert game.offered("shoot") == {"A"}
    assert game.do("shoot", "A", "rifle").asked == ("second-skill", "A")
    assert game.do("move", "C1").roll(MISS).asked == ("order", "")


@rule("INF-11")
def test_an_aro_that_is_not_declared_at_the_first_chance_is_lost():
    game = fight("A....a").order("A").do("move", "B1").do("ignore").do("shoot", "a", "rifle")
    assert game.roll(MISS, MISS, MISS).asked == ("order", "")


@rule("INF-12", "INF-35")
def test_whoever_is_hacked_may_reset_even_unaware_or_having_passed():
    far = fight("A.........B.......|a", A="hacker", B="drone").order("A").do("hack", "a", "spotlight")
    assert (far.asked, far.verbs) == (("aro", "a"), {"reset", "ignore"})
    near = fight("A....a", A="hacker").order("A").do("move", "B1").do("ignore").do("hack", "a", "spotlight")
    assert (near.asked, near.verbs) == (("aro", "a"), {"reset", "ignore"})


@rule("INF-12", "INF-35")
def test_a_trooper_with_two_reasons_to_reset_is_offered_it_once():
    game = fight("A|a", A="hacker").put("a", "Targeted").order("A").do("hack", "a", "spotlight")
    assert sorted(offer.verb for offer in game.pending.offers) == ["dodge", "ignore", "reset"]


@rule("INF-12", "INF-34")
def test_an_adjacent_enemy_may_strike_in_aro():
    assert fight("Aa").order("A").do("reset").verbs == {"strike", "dodge", "ignore"}


@rule("INF-54")
def test_a_burst_may_be_divided_and_each_part_is_opposed_by_its_own_target():
    game = fight("A....a/.....b").order("A").do("split")
    game.do("shoot", "a", "rifle").do("shoot", "b", "rifle").do("shoot", "a", "rifle")
    game.aro("b", "shoot", "A", "rifle").ends(3, 4, 5, 6, FAIL, SAVE, SAVE)
    assert [(each["target"], each["successes"]) for each in game.facts("attack")] == [
        (game.id("a"), [0, 2]),
        (game.id("b"), [0, 0]),
        (game.id("A"), [0, 1]),
    ]


@rule("INF-54")
def test_a_programs_burst_is_divided_too_and_is_one_in_aro():
    game = fight("A|ab", A="assault-hacker", a="assault-hacker", b="drone").order("A").do("split")
    game.do("hack", "a", "basilisk").do("hack", "b", "basilisk").do("hack", "b", "basilisk")
    game.aro("a", "hack", "A", "basilisk").ends(MISS, MISS, MISS, 14)
    assert [[len(cast["faces"]) for cast in roll["casts"]] for roll in game.facts("roll")] == [[1, 1], [2]]
    assert game.states("b") == {"Immobilized-1"}


@rule("INF-54")
def test_dividing_a_burst_takes_two_dice_and_two_targets():
    assert "split" not in fight("A....a").order("A").verbs
    assert "split" not in fight("A....a/.....b", A="missile-drone").order("A").verbs


@rule("INF-121")
def test_a_door_is_a_short_movement_skill_for_an_adjacent_trooper():
    assert "open" not in fight("A.D..").order("A").verbs
    game = fight(".AD..").order("A")
    assert game.offered("move") == {"A1"}
    assert "D1" in game.do("open", "door-B1").offered("move")
    game.do("move", "C1").order("A").do("dodge").do("shut", "door-B1").roll(MISS)
    assert not game.view.is_open("door-B1")


@rule("INF-121", "INF-9")
def test_a_door_shuts_only_when_the_order_ends():
    game = fight("AD...a").uses("A", "open", "door-A1").order("A").do("shut", "door-A1")
    assert game.aro("a", "shoot", "A", "rifle").ends(15)["A"].lost == 1
    assert not game.view.is_open("door-A1")


@rule("INF-121")
def test_a_locked_door_waits_for_its_terminal():
    game = fight("$AL.", A="engineer").order("A")
    assert "open" not in game.verbs
    assert game.do("claim", "terminal-1").ends(1).order("A").offered("open") == {"door-B1"}


def test_a_declared_shot_goes_ahead_though_a_door_then_opens_onto_an_enemy():
    game = fight("a....ADb").order("A").do("shoot", "a", "rifle").quiet().do("open", "door-F1").ends(15, MISS, MISS)
    assert not game["a"].standing


def test_a_marker_is_carried_out_by_an_exit():
    goal = {"id": "loot", "kind": "carry", "target": "objective-1"}
    game = fight("*A.>", mission={"objectives": [goal]}).order("A").do("pick-up", "objective-1").do("move", "D1")
    assert game.order("A").do("leave").world.results["red"] == "win"
