"""Moving together, shooting, brawling, Rummaging and Hacking."""

import pytest

from core.mission.model import Member
from core.play.decisions import Intervention
from tests.core.rules.fallout_factions.positions import cards_with, field, position, row, rule


@rule("FF-56")
def test_an_engaged_model_may_only_brawl_or_back_off():
    def verbs(picture):
        return position(picture, A="scavver", a="scum", searches=["A1"]).set("A", harm=1).turn("A").verbs()

    assert verbs("$ A . a") == {"move", "hold", "shoot", "patch-up", "rummage", "hack"}
    assert verbs("$ A a .") == {"brawl", "back-off"}


@rule("FF-31", "FF-60", "FF-91")
@pytest.mark.parametrize(("card", "walk", "run"), [("scavver", "I1", "M1"), ("initiate", "K1", "O1")])
def test_hurrying_adds_4_inches_for_a_second_fatigue(card, walk, run):
    game = position(row("A", 20) + " a", A=card, a="scum").turn("A")
    assert (max(game.offered("move")), max(game.offered("hurry"))) == (walk, run)
    assert game.do("hurry", run)["A"].fatigue == 2
    assert "hurry" not in game.set("A", fatigue=1).turn("A").verbs()


@rule("FF-58", "FF-59")
def test_unengaged_friends_in_the_control_area_as_the_move_begins_may_move_too():
    picture = field("B.A..CF", "..D", "", "..E", "..a", length=20)
    game = position(picture, **dict.fromkeys("ABCDEFa", "scavver")).set("D", fatigue=2).turn("A").do("move", "J1")
    assert game.offered("bring") == {"B", "C"}
    game.do("bring", "C").do("hurry", "Q1").do("bring", "B").do("move", "B1")
    assert [game[name].fatigue for name in "ABC"] == [1, 1, 2]
    assert (game.at("C"), game.world.acting, "bring" in game.verbs()) == ("Q1", game.id("A"), False)


@rule("FF-58")
def test_friends_may_follow_a_model_that_hurried_but_not_after_its_next_action():
    def game():
        return position(row("BA", 20) + " a", A="gunner", B="psycho", a="scum").turn("A")

    assert game().do("hurry", "M1").verbs() == {"bring", "end"}
    after = game().do("move", "C1").do("shoot", "a", "gun")
    after.fumble()
    assert after.pending.kind == "activate"


@rule("FF-28", "FF-62", "FF-128")
def test_an_obscured_targets_owner_may_turn_the_shot_on_the_screen_or_on_someone_in_the_clear():
    def game():
        return position(field("A.a.b.d", "", "c"), A="gunner", **dict.fromkeys("abcd", "scum")).attack("A", "b")

    assert (game().pending.side, game().do("ignore").fumble()) == ("blue", 10)
    blocked = game().do("block")
    assert (blocked.pending.side, blocked.offered("shoot")) == ("red", {"a", "c"})
    assert blocked.do("shoot", "c", "gun").deal(1)["c"].harm == 1


@rule("FF-63")
def test_a_cqb_weapon_cannot_fire_beyond_its_range():
    game = position(field("A.......a", "b".rjust(10, ".")), A="veteran", a="scum", b="scum")
    assert game.turn("A").offered("shoot") == {"a"}


def volley(english=False):
    """E is out of range, F has only a grenade, G is Exhausted, H is outside the Control Area and I is behind a wall."""
    picture = field("I.........", "BCA........a", "EDFG", "", "", "", "H")
    members = {"A": "gunner", "B": "scavver", "C": "paladin", "D": "aspirant", "E": "scum", "I": "scavver"}
    members |= {"F": Member(card="psycho"), "G": "scavver", "H": "scavver", "a": "paladin"}
    cards = cards_with(molotovs={"range": 20})
    game = position(picture, english=english, cards=cards, board={"walls": [("A1", "B1"), ("A1", "A2")]}, **members)
    return game.set("G", fatigue=2).turn("A").do("shoot", "a", "gun")


@rule("FF-64", "FF-66")
def test_each_friend_that_could_shoot_the_target_may_take_a_fatigue_to_add_a_die():
    game = volley()
    assert game.offered("support") == {"B", "C", "D"}
    assert game.do("support", "B").do("support", "C").do("roll").fumble() == 13
    assert [game[name].fatigue for name in "ABCD"] == [1, 1, 1, 0]
    engaged = position(field("A....a", "B", "b"), A="gunner", B="scavver", a="scum", b="scum")
    assert engaged.arrange(lambda _: setattr(engaged["A"], "cell", 1)).turn("A").do("shoot", "a", "gun").fumble() == 11


@rule("FF-65")
def test_in_english_supporters_need_a_pistol_or_rifle_and_number_at_most_charisma():
    assert volley(english=True).offered("support") == {"B", "D"}
    for english, dice in (True, 12), (False, 0):
        members = {"A": "gunner", "B": "scavver", "C": "scavver", "a": "scum"}
        game = position(field("BA..a", "C"), english=english, cards=cards_with(gunner={"charisma": 1}), **members)
        assert game.turn("A").do("shoot", "a", "gun").do("support", "B").fumble() == dice


@rule("FF-68")
def test_an_engaged_enemy_may_be_shot():
    game = position("A . . . . a B", A="gunner", a="veteran", B="scum").attack("A", "a").deal(1)
    assert (game["a"].harm, game["B"].harm) == (1, 0)


@rule("FF-48", "FF-69")
def test_patching_up_removes_2_harm_once_a_turn():
    game = position("A . a", A="scum", a="scum").set("A", harm=3).turn("A").do("patch-up")
    assert (game["A"].harm, game["A"].fatigue, "patch-up" in game.verbs()) == (1, 1, False)


@rule("FF-70")
def test_backing_off_goes_2_inches_and_ends_beside_no_enemy():
    game = position(field("....Aa", "#####.", length=6), A="scum", a="scum").turn("A")
    assert game.offered("back-off") == {"C1", "D1"}
    assert position("b . . A a", A="scum", a="scum", b="scum").turn("A").offered("back-off") == {"C1"}
    assert (game.do("back-off", "C1")["A"].fatigue, "shoot" in game.verbs()) == (1, True)


@rule("FF-71", "FF-72")
def test_a_brawl_uses_a_melee_weapon_or_a_makeshift_2s():
    game = position("A a . b", A="scum", a="paladin", b="scum").turn("A")
    assert [(offer.using, game.offered("brawl")) for offer in game.pending.offered("brawl")] == [("machete", {"a"})]
    game = position("A a", A="paladin", a="paladin").attack("A", "a").roll(7, 8, 10)
    assert (game.facts("attack")[0]["weapon"], game["a"].harm, game.fumble()) == ("makeshift-weapon", 1, 0)


@rule("FF-73", "FF-82")
@pytest.mark.parametrize(("card", "weapon", "dice"), [("scum", "machete", 4 + 1), ("psycho", "baseball-bat", 3 + 2)])
def test_engaging_the_target_this_turn_adds_a_die_or_two_with_wind_up(card, weapon, dice):
    game = position("A . . a", A=card, a="scum").turn("A").do("move", "C1")
    assert game.do("brawl", "a", weapon).fumble() == dice
    assert game.set("A", fatigue=0).attack("A", "a").fumble() == game.setup.cards[weapon].dice


@rule("FF-73")
def test_each_friend_in_only_that_fight_adds_a_die():
    game = position(field("BD..", "AaCb"), **dict.fromkeys("ABCDab", "scum"))
    assert game.attack("A", "a").fumble() == 4 + 2


@rule("FF-80")
def test_aim_buys_dice_with_a_fatigue_and_storm_gives_them_within_half_range():
    game = position("A . a", A="gunner", a="scum", cards=cards_with({"aim": 2})).turn("A").do("shoot", "a", "gun")
    assert (game.do("aim").fumble(), game["A"].fatigue) == (13, 2)
    assert game.set("A", fatigue=1).turn("A").do("shoot", "a", "gun").fumble() == 11
    assert [position(row("A", n) + " a", A="veteran", a="scum").attack("A", "a").fumble() for n in (4, 5)] == [7, 5]


@rule("FF-48", "FF-81")
def test_fast_attacks_twice_in_a_turn_and_slow_once_in_a_round():
    def after_a_shot(card):
        game = position("A . . . a", A=card, a="scum").attack("A", "a")
        game.fumble()
        return game

    assert ["shoot" in after_a_shot(card).verbs() for card in ("aspirant", "boss")] == [True, False]
    assert ["shoot" in after_a_shot(card).turn("A").verbs() for card in ("paladin", "boss")] == [False, True]
    assert "shoot" in after_a_shot("paladin").next_round().turn("A").verbs()


@rule("FF-81")
def test_fast_allows_no_third_attack_even_with_jet():
    game = position("A . . . a", A="aspirant", a="scum", chems=["jet"]).attack("A", "a").roll(*[10] * 5)
    game.do("dose", using="jet").do("shoot", "a", "combat-rifle").fumble()
    assert (game["A"].fatigue, game.pending.kind, "shoot" in game.verbs()) == (1, "act", False)


@rule("FF-82")
@pytest.mark.parametrize(("unwieldy", "dice"), [(4, 13), (5, 10)])
def test_an_unwieldy_weapon_has_no_bonus_dice_in_weak_hands(unwieldy, dice):
    game = position("A . a", A="gunner", a="scum", cards=cards_with({"unwieldy": unwieldy})).set("a", harm=2)
    assert game.attack("A", "a").fumble() == dice


def rummaged(*faces, picture="A . . . . . a", card="scum", **more):
    game = position(picture, A=card, a="scum", searches=["B1", "C1"], **more).turn("A")
    assert game.offered("rummage") == {"search-B1"}
    return game.do("rummage", "search-B1", rolling=faces)


@rule("FF-74", "FF-76", "FF-77")
def test_salvage_is_caps_for_the_higher_die_and_parts_for_the_lower_and_a_10_leaves_radiation():
    game = rummaged(3, 7).do("salvage")
    assert (game.crew("A").caps, game.crew("A").parts, game.world.searches, game.world.radiation) == (
        7,
        3,
        ("search-C1",),
        (),
    )
    game = rummaged(10, 2).do("salvage")
    assert [litter.at.name for litter in game.scenario.presenter(game.view).scene().litter] == ["B1"]
    assert len(rummaged(2, 10).do("salvage").world.radiation) == 1
    assert game.attack("a", "A").roll(9, 9, 9, 9, 1).facts("damage")[0]["endurance"] == 2


@rule("FF-75", "FF-93")
def test_a_chem_costs_no_more_than_the_total_and_18_finds_a_rare_one_for_the_crew():
    game = rummaged(3, 5)
    assert game.offered("find") == {"rad-x", "psycho-chem", "nuka-cola"}
    assert game.do("find", "nuka-cola").crew("A").chems == {"nuka-cola": 1}
    assert (rummaged(8, 9).verbs(), rummaged(9, 9).verbs()) == ({"salvage", "find"}, {"salvage", "rare"})
    assert rummaged(9, 9).do("rare", rolling=[7]).crew("A").chems == {"mentats": 1}


@rule("FF-92")
def test_sticky_fingers_finds_a_second_chem_within_the_same_total():
    assert rummaged(7, 8).do("find", "stimpak").pending.kind == "act"
    game = rummaged(7, 8, card="veteran").do("find", "stimpak")
    assert game.offered("find") == {"rad-x", "psycho-chem"}
    assert game.do("find", "rad-x").crew("A").chems == {"stimpak": 1, "rad-x": 1}


@rule("FF-17", "FF-92")
def test_a_spotter_rerolls_one_rummage_die_for_friends_near_it():
    assert "reroll" not in rummaged(4, 4, picture="A . . . B . . . . a", B="field-scribe").verbs()
    game = rummaged(4, 5, picture="A . . B . . . . a", B="field-scribe", chems=["calmex"])
    game.do("reroll", "2", "spotter", rolling=[1])
    assert (game.pending.about["dice"], game.offered("reroll"), game.offered("turn-die")) == ((4, 1), set(), {"1"})


@rule("FF-79", "FF-130")
def test_a_hack_builds_progress_loses_it_on_a_failure_and_takes_the_terminal_with_3_hits():
    game = position("$ AL. . a", A="scum", a="scum")

    def hack(*faces):
        game.set("A", fatigue=0).turn("A").do("hack", "terminal-1", rolling=faces)
        return game.world.marks.get("terminal-1", 0), game.view.is_locked("door-B1")

    assert [hack(4, 3, 3), hack(4, 4, 4, 3), hack(*[4] * 5), hack(4, 4, 3)] == [
        (1, True),
        (2, True),
        (0, True),
        (1, True),
    ]
    assert (hack(4, 3, 3, 3), game.world.control) == ((0, False), {"terminal-1": "red"})


@rule("FF-79")
def test_a_hacker_is_within_an_inch_and_is_no_beast():
    assert "hack" not in position("$ . A . a", A="scum", a="scum").turn("A").verbs()
    assert (
        "hack" not in position("$ A . a", A="scum", a="scum", cards=cards_with(scum={"beast": True})).turn("A").verbs()
    )


def retrieval(picture, **members):
    return position(picture, options={"retrieval-run": True, "body-count": False}, **members)


@rule("FF-133")
def test_in_a_retrieval_run_nobody_shoots_from_beside_a_terminal_and_shots_at_them_are_unlucky():
    game = retrieval("$ A . a", A="scavver", a="gunner")
    assert game.turn("A").verbs() & {"shoot", "hack"} == {"hack"}
    assert game.attack("a", "A").fumble() == 10
    game = retrieval(field("$B....", "..A..a"), A="gunner", B="scavver", a="scum")
    assert game.turn("A").do("shoot", "a", "gun").fumble() == 11
    assert "hack" not in retrieval("$ a . A", A="scavver", a="gunner").turn("a").verbs()


@rule("FF-134")
def test_the_defender_scores_5_for_a_retreat_or_else_3_if_no_attacking_champion_is_left():
    def scores(card, answer):
        return retrieval("A . $ . a", A=card, a="scum", turn_limit=1).do(answer).do("pass").scores()

    assert [scores("scum", "retreat"), scores("scum", "pass"), scores("veteran", "pass")] == [[0, 5], [0, 3], [0, 0]]
    assert retrieval("A . $ . a", A="boss", a="scum", turn_limit=1).next_round().world.results["blue"] == "win"


@rule("FF-52", "FF-134")
def test_an_attacker_that_has_wiped_out_the_defender_goes_on_to_the_terminals():
    goals = [{"id": "one", "team": "red", "kind": "hack", "target": "terminal-1", "points": 2, "optional": True}]

    def wiped_out():
        return retrieval("$ . A . a", A="gunner", a="scum", objectives=goals).attack("A", "a").deal(6).do("end")

    game = wiped_out().do("activate", "A").do("move", "B1").do("pass")
    game.do("activate", "A").do("hack", "terminal-1", rolling=[9, 1, 1]).do("end").next_round()
    game.do("activate", "A").do("hack", "terminal-1", rolling=[9, 1, 1, 1])
    assert (game.scores(), game.pending.kind) == ([2, 0], "act")
    assert wiped_out().next_round().next_round().next_round().next_round().world.results["blue"] == "win"


@rule("FF-58")
def test_friends_may_follow_a_model_that_has_spent_every_inch_and_is_exhausted():
    game = position(row("BA", 20) + " a", A="gunner", B="psycho", a="scum").turn("A").do("hurry", "N1")
    assert game.do("bring", "B").do("move", "I1").at("B") == "I1"


@rule("FF-64")
@pytest.mark.parametrize(("inches", "supporters"), [(8, {"B"}), (9, set())])
def test_a_supporters_pistol_reaches_exactly_its_range(inches, supporters):
    game = position(field("BA".ljust(inches, ".") + "a"), A="scavver", B="scum", a="scum")
    assert game.turn("A").do("shoot", "a", "pipe-rifle").offered("support") == supporters


@rule("FF-48", "FF-81")
@pytest.mark.parametrize(
    ("first", "second"), [("gun", {"gun"}), ("combat-rifle", {"combat-rifle"}), ("minigun", set())]
)
def test_the_second_attack_of_a_turn_is_with_the_same_fast_weapon(first, second):
    armed = Member(card="gunner", equipment=["gun", "combat-rifle", "minigun"])
    game = position("A . . a", A=armed, a="scum", cards=cards_with({"fast": True})).attack("A", "a", first)
    game.fumble()
    assert {offer.using for offer in game.pending.offered("shoot")} == second


@rule("FF-71", "FF-72")
@pytest.mark.parametrize(
    ("machete", "offered"),
    [
        ({"dice": 2}, False),
        ({"dice": 1}, True),
        ({"stat": "Agility"}, True),
        ({"slow": True}, True),
        ({"unwieldy": 9}, True),
    ],
)
def test_the_makeshift_weapon_is_offered_unless_the_models_own_is_always_as_good(machete, offered):
    game = position("A a", A="scum", a="scum", cards=cards_with(machete=machete)).turn("A")
    assert bool(game.offered("brawl", "makeshift-weapon")) == offered


@rule("FF-79", "FF-130")
def test_a_crew_hacks_its_own_terminal_only_if_a_door_has_been_locked_again():
    lock = {"when": "turn-start", "turn": 2, "do": [{"verb": "lock", "door": "door-B1"}]}
    game = position("$ AL. . a", A="scum", a="scum", triggers=[lock]).turn("A")
    game.do("hack", "terminal-1", rolling=[1, 1, 1, 9])
    assert "hack" not in game.turn("A").verbs()
    assert "hack" in game.next_round().turn("A").verbs()


@rule("FF-134")
def test_the_defender_scores_3_once_the_last_attacking_champion_has_fallen():
    game = retrieval("A . . . a . . $ . . B", A="veteran", B="scum", a="gunner", turn_limit=1)
    assert game.attack("a", "A").deal(8).next_round().scores() == [0, 3]


@rule("FF-64")
def test_a_friend_supports_a_shot_once_and_a_brawl_never():
    assert volley().do("support", "B").offered("support") == {"C", "D"}
    game = position(field("B..", ".Aa"), A="scum", B="scavver", a="scum").turn("A")
    assert game.do("brawl", "a", "machete").fumble() == 4


@rule("FF-31", "FF-70")
def test_a_model_that_hurries_into_a_fight_is_too_exhausted_to_back_off():
    game = position(row("BA", 12) + " a", A="scum", B="scum", a="scum").turn("A")
    assert game.do("hurry", "L1").verbs() == {"bring", "end"}


@rule("FF-48", "FF-60")
def test_a_model_gets_moving_and_hurries_once_in_a_turn_even_with_jet():
    game = position(row("A", 10) + "D" + row("", 20) + " a", A="scum", a="scum", chems=["jet"]).turn("A")
    game.do("hurry", "J1").do("door", "door-J1").do("dose", using="jet")
    assert (game.offered("move"), game.verbs() & {"hurry", "hold"}) == ({"H1", "I1", "K1", "L1"}, set())


@rule("FF-58")
def test_a_friend_that_falls_during_the_move_does_not_follow():
    game = position(row("B..A..C", 20) + " a", **dict.fromkeys("ABCa", "scum")).turn("A").do("move", "E1")
    game.game.answer(Intervention("incapacitate", game.id("B")))
    assert game.offered("bring") == {"C"}
