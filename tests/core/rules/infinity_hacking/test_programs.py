"""What each program does in play."""

import pytest

from core.rules.infinity_hacking.network import gadget
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, RULESET, SAVE, carrying, edited, fight, rule

IMM = "Immobilized-1"


@rule("INF-53", "INF-55", "INF-56")
@pytest.mark.parametrize(
    ("program", "value", "burst", "damage", "saves", "bts", "state", "turns"),
    [
        pytest.param("blackout", 14, 1, 15, 1, 6, "Disabled", None, marks=rule("INF-79")),
        pytest.param("gotcha", 14, 2, 13, 1, 6, IMM, 2, marks=rule("INF-80")),
        pytest.param("overlord", 14, 1, 14, 1, 3, "Possessed", None, marks=rule("INF-81", "INF-26")),
        pytest.param("oblivion", 14, 1, 16, 1, 6, "Isolated", None, marks=rule("INF-84")),
        pytest.param("basilisk", 14, 3, 13, 1, 6, IMM, 2, marks=rule("INF-85")),
        pytest.param("carbonite", 17, 2, 13, 2, 6, IMM, 1, marks=rule("INF-86", "INF-24")),
        pytest.param("total-control", 14, 1, 16, 2, 6, "Possessed", None, marks=rule("INF-87")),
        pytest.param("stop", 14, 2, 16, 1, 3, IMM, 2, marks=rule("INF-101")),
    ],
)
def test_a_control_program(program, value, burst, damage, saves, bts, state, turns):
    game = fight("A|a", A="ei-assault-hacker", a=carrying("walker", "repeater"))
    dice = [1, *[MISS] * (burst - 1), *[SAVE] * (saves - 1)]
    assert game.uses("A", "hack", "a", program, rolling=[*dice, damage - bts + 1]).states("a") == set()
    assert game.uses("A", "hack", "a", program, rolling=[*dice, damage - bts]).values() == [value]
    lasted = [game.states("a"), game.next_turn().states("a"), game.next_turn().states("a")]
    assert lasted == [{state} if turns is None or turn < turns else set() for turn in range(3)]


@pytest.mark.parametrize(
    ("program", "targets"),
    [
        pytest.param("blackout", "bd", marks=rule("INF-79")),
        pytest.param("gotcha", "abcdfgH", marks=rule("INF-80")),
        pytest.param("overlord", "cf", marks=rule("INF-81")),
        pytest.param("spotlight", "abcdefgH", marks=rule("INF-82")),
        pytest.param("expel", "c", marks=rule("INF-83")),
        pytest.param("oblivion", "abcdfgH", marks=rule("INF-84")),
        pytest.param("basilisk", "abcdfgH", marks=rule("INF-85")),
        pytest.param("carbonite", "abcdfgH", marks=rule("INF-86")),
        pytest.param("total-control", "cf", marks=rule("INF-87")),
        pytest.param("brain-blast", "d", marks=rule("INF-88")),
        pytest.param("exorcism", "H", marks=rule("INF-89")),
        pytest.param("stop", "abcdfgH", marks=rule("INF-101")),
        pytest.param("sucker-punch", "d", marks=rule("INF-102")),
    ],
)
def test_whom_an_attack_program_can_take(program, targets):
    """`g` is an empty TAG, and `H` has been Possessed."""
    everything = carrying("hacker", "ei-hacking-device", "ei-assault-hacking-device")
    others = {"a": "armoured-trooper", "b": "drone", "c": "walker", "d": "hacker", "f": "remote-walker", "g": "walker"}
    game = fight("A|abcdefgH", A=everything, H="walker", **others).put("H", "Possessed").set("g", empty=True)
    assert game.order("A").offered("hack", program) == set(targets)


@rule("INF-88", "INF-89", "INF-102")
def test_the_programs_that_wound_or_exorcise_are_aros():
    assert {"brain-blast", "sucker-punch"} < fight("A|a", A="hacker", a="hacker").order("A").do("reset").programs
    assert "exorcism" in possessed().order("a").do("reset").programs


@rule("INF-90", "INF-91", "INF-95", "INF-96", "INF-97", "INF-98", "INF-99", "INF-100", "INF-103")
def test_which_programs_take_an_entire_order_a_short_skill_or_only_an_aro():
    members = {"A": "hacker", "B": "drone", "C": "armoured-trooper", "E": "paratrooper"}
    game, short = fight(".ABCEL.#########a", **members).order("A"), {"lockpicker", "white-noise"}
    assert game.programs == short | {"controlled-jump", "fairy-dust", "assisted-fire", "enhanced-reaction", "cybermask"}
    assert game.do("move", "A1").programs == short
    assert fight("aAL.", a="hacker").order("A").do("reset").programs == {"white-noise"}


@rule("INF-79", "INF-80", "INF-81", "INF-82", "INF-83", "INF-84", "INF-85", "INF-86", "INF-87", "INF-101")
def test_every_control_program_but_spotlight_is_an_aro():
    game = fight("A|a", A=carrying("walker", "repeater"), a="ei-assault-hacker").order("A").do("reset")
    assert game.programs == {
        *("blackout", "gotcha", "overlord", "expel", "oblivion", "basilisk", "carbonite", "total-control", "stop")
    }


@rule("INF-56")
def test_two_turns_from_an_aro_end_with_the_hackers_own_turn():
    game = fight("A|a", A="walker", a="hacker").order("A").do("dodge").aro("a", "hack", "A", "gotcha").ends(MISS, 14)
    assert (game.next_turn().states("A"), game.next_turn().states("A")) == ({IMM}, set())


@rule("INF-27")
def test_breaker_rounds_up_and_a_firewall_comes_after():
    game = fight("A|a", A="ei-assault-hacker", a="defensive-hacker")
    assert game.uses("A", "hack", "a", "stop", rolling=[1, MISS, SAVE]).protection() == 2 + 3


@rule("INF-82")
def test_spotlight_targets_anyone_for_this_turn_with_no_save():
    game = fight("A|a", A="hacker").uses("A", "hack", "a", "spotlight", rolling=[10])
    assert (game.values(), game.states("a"), game.next_turn().states("a")) == ([11], {"Targeted"}, set())


@rule("INF-88")
@pytest.mark.parametrize(("saves", "lost"), [((12, 12), 0), ((11, 12), 1), ((11, 11), 2)])
def test_brain_blast_costs_a_wound_for_each_failed_save(saves, lost):
    game = fight("A|a", A="hacker", a="hacker").uses("A", "hack", "a", "brain-blast", rolling=[1, 2, *saves])
    assert (game.values(), game["a"].lost) == ([14], lost)


@rule("INF-102", "INF-25")
@pytest.mark.parametrize(("dice", "lost"), [((1, 14, 14), 0), ((1, 13, 13), 2), ((14, 14), 1), ((14, 13), 2)])
def test_sucker_punch_forces_two_saves_and_a_critical_fails_one_of_them(dice, lost):
    assert fight("A|a", A="hacker", a="hacker").uses("A", "hack", "a", "sucker-punch", rolling=dice)["a"].lost == lost


@rule("INF-53", "INF-102")
def test_an_opponent_mod_applies_only_face_to_face():
    def punched(*aro):
        game = fight("A..a", A="hacker", a="hacker").order("A").do("hack", "a", "sucker-punch")
        return game.aro("a", *aro).ends(MISS, MISS).values()

    assert (punched("reset"), punched("shoot", "A", "rifle"), punched("dodge")) == ([14, 11], [14, 11], [10])


def defended(program, attack="oblivion", target="defensive-hacker"):
    game = fight("A|a", A="hacker", a=target).order("A").do("hack", "a", attack)
    return game.aro("a", "defend", "A", program)


@rule("INF-92")
def test_breakwater():
    game = defended("breakwater", target="hacker").ends(3, 4)
    assert (game.values(), game.facts("attack")[0]["hit"]) == ([8, 14], False)


@rule("INF-94")
def test_zero_pain_has_two_dice_even_in_aro():
    game = defended("zero-pain").ends(5, MISS, 6)
    assert (game.values(), game.facts("attack")[0]["hit"]) == ([11, 14], False)


@rule("INF-92", "INF-93", "INF-94")
@pytest.mark.parametrize(("program", "dice"), [("breakwater", [5]), ("counterstrike", [5]), ("zero-pain", [MISS, 5])])
def test_a_defence_program_is_a_short_skill_too(program, dice):
    game = fight("A.|a", A="defensive-hacker", a="hacker").order("A").do("move", "B1").do("hack", "A", "oblivion")
    game.do("defend", "a", program).roll(*dice, 4)
    assert (game.facts("attack")[0]["hit"], bool(game.facts("reflect"))) == (False, program == "counterstrike")


@rule("INF-62", "INF-51")
def test_a_reflected_program_keeps_its_ammunition_and_meets_the_attackers_own_firewall():
    attacker = carrying("hacker", "ei-hacking-device", "defensive-hacking-device")
    game = fight("A|a", A=attacker, a="defensive-hacker").order("A").do("hack", "a", "sucker-punch")
    game.aro("a", "defend", "A", "counterstrike").ends(3, 4, 11, 10)
    assert (game.values(), game.protection(), game["A"].lost) == ([8, 8], 6, 1)


@rule("INF-93", "INF-62")
def test_counterstrike_reflects_one_success_of_the_attackers_program():
    game = defended("counterstrike", "brain-blast").ends(3, 4, 5, FAIL)
    assert (game.values(), game["A"].lost, game["a"].lost, game.facts("save")[0]["damage"]) == ([8, 11], 1, 0, 14)


@rule("INF-62")
def test_a_reflected_program_is_saved_with_the_attackers_bts_and_not_the_defenders():
    game = defended("counterstrike", target=carrying("walker", "defensive-hacking-device"))
    assert game.ends(3, 4, SAVE).protection() == 3


@rule("INF-62")
def test_counterstrike_reflects_a_critical_as_a_critical():
    assert defended("counterstrike").ends(3, 11).states("A") == {"Isolated"}


@rule("INF-62")
def test_nothing_is_reflected_on_a_hacker_who_is_no_legal_target():
    game = defended("counterstrike", "overlord", carrying("walker", "defensive-hacking-device")).ends(3, 10)
    assert (game.states("A"), game.states("a"), game.facts("reflect")) == (set(), set(), [])


@rule("INF-92", "INF-93", "INF-94")
def test_a_defence_program_needs_an_attack_to_answer():
    assert "defend" not in fight("A|a", A="hacker", a="defensive-hacker").order("A").do("reset").verbs


def under_two_attacks():
    game = fight("A.|ab", A="hacker", a="hacker", b="hacker").order("A").do("move", "B1")
    return game.do("hack", "A", "oblivion").do("hack", "A", "blackout")


@rule("INF-61")
def test_a_defence_program_opposes_one_named_hacker():
    game = under_two_attacks().do("defend", "a", "breakwater").ends(13, 5, 5, FAIL)
    assert game.states("A") == {"Disabled"}


@rule("INF-61")
def test_the_dice_of_zero_pain_cannot_be_divided():
    game = fight("A.|ab", A="defensive-hacker", a="hacker", b="hacker").order("A").do("move", "B1")
    game.do("hack", "A", "oblivion").do("hack", "A", "blackout")
    assert (game.offered("defend", "zero-pain"), "split" in game.verbs) == ({"a", "b"}, False)


@rule("INF-36", "INF-61")
def test_one_reset_die_opposes_every_hacker():
    assert under_two_attacks().do("reset").ends(13, 5, 12).states("A") == set()
    assert under_two_attacks().do("reset").ends(6, 5, 12, FAIL).states("A") == {"Disabled"}


@rule("INF-36")
@pytest.mark.parametrize(("dice", "states"), [((9, 5, 8), set()), ((9, 5, 10, SAVE), {"Targeted"})])
def test_a_reset_ends_a_state_only_if_it_beats_every_hacker(dice, states):
    game = fight("A|ab", A="walker", a="hacker", b="hacker").put("A", "Targeted").order("A").do("reset")
    assert game.do("hack", "A", "oblivion").do("hack", "A", "oblivion").ends(*dice).states("A") == states


def possessed():
    return fight("A|.ab", A="hacker", a="walker", b="hacker").uses("A", "hack", "a", "overlord", rolling=[14])


@rule("INF-89", "INF-72")
def test_exorcism_ends_possession():
    game = possessed().next_turn().order("b")
    assert game.programs & {"overlord", "expel", "exorcism"} == {"exorcism"}
    game.do("hack", "a", "exorcism").aro("a", "reset").ends(5, MISS, MISS, 13, 13)
    assert (game.values(), game["a"].side) == ([14, 8], "red")
    game.uses("b", "hack", "a", "exorcism", rolling=[5, MISS, 13, 12])
    assert (game["a"].side, game["a"].lost, game.states("a")) == ("blue", 0, set())


def jumping():
    return fight("A" + "." * 20 + "#" * 10 + "a", A="paratrooper", a="field-hacker").do("call-in", "A").do("jump", "B1")


@rule("INF-90", "INF-12", "INF-42")
@pytest.mark.parametrize(("dice", "square"), [((3, 7, 3), "J1"), ((7, 3), "B1"), ((5, 5), "B1"), ((13, 9, 3), "J1")])
def test_hack_transport_aircraft_disperses_a_jump_from_anywhere(dice, square):
    game = jumping().aro("a", "intercept", using="hack-transport-aircraft").ends(*dice)
    assert (game.values(), game.at("A")) == ([12, 8], square)


@rule("INF-91", "INF-12")
def test_each_u_turn_takes_three_from_a_guided_attack():
    game = fight("A" + "#" * 20 + "abc", A="missile-drone", b="field-hacker", c="hacker").put("a", "Targeted")
    game.order("A").do("guided", "a", "guided-launcher")
    assert game.aro("b", "deflect", using="u-turn").aro("c", "deflect", using="u-turn").ends(MISS).values() == [12]


@rule("INF-91", "INF-12")
def test_u_turn_is_kept_by_a_hacker_who_has_let_its_aro_pass():
    game = fight("A.|a", A="missile-drone", a="hacker").put("a", "Targeted").order("A").do("move", "B1").do("ignore")
    assert game.do("guided", "a", "guided-launcher").verbs == {"deflect", "ignore"}


@rule("INF-95")
def test_controlled_jump_gives_three_ph_once_and_for_this_turn():
    game = fight("ABCE....", A="hacker", B="field-hacker", C="paratrooper", E="paratrooper")
    game.uses("A", "support", using="controlled-jump").uses("B", "support", using="controlled-jump")
    assert game.do("call-in", "C").do("jump", "G1").ends(1).values() == [15]
    assert not game.next_turn().world.support
    assert game.next_turn().do("call-in", "E").do("jump", "H1").ends(1).values() == [12]


@rule("INF-96")
def test_fairy_dust_gives_every_friendly_hi_a_firewall_through_the_enemys_turn():
    game = fight("A###########BC|a", A="hacker", B="armoured-trooper", C="walker", a="hacker")
    game.uses("A", "support", using="fairy-dust").next_turn()
    assert game.uses("a", "hack", "B", "oblivion", rolling=[MISS]).values() == [11]
    assert game.uses("a", "hack", "C", "oblivion", rolling=[MISS]).values() == [14]
    assert not game.next_turn().world.support


@rule("INF-97")
def test_lockpicker_opens_a_locked_door_in_the_hacking_area():
    game = fight("$A....L.......L.", A="hacker").order("A")
    assert game.offered("unlock") == {"door-F1"}
    assert game.do("unlock", "door-F1", "lockpicker").ends(15).view.is_locked("door-F1")
    view = game.uses("A", "unlock", "door-F1", "lockpicker", rolling=[14]).view
    assert (view.is_locked("door-F1"), view.is_open("door-F1")) == (False, True)


def aided(program):
    game = fight("AC|B...=a", A="hacker", C="field-hacker", B="missile-drone")
    return game.uses("A", "support", "B", program)


@rule("INF-98", "INF-77")
def test_assisted_fire_cancels_cover_for_the_shot_but_not_for_the_save():
    game = aided("assisted-fire").uses("B", "shoot", "a", "guided-launcher", rolling=[1, SAVE])
    assert (game.values(), game.protection()) == ([12 - 3], 4)
    game.next_turn().next_turn().uses("B", "shoot", "a", "guided-launcher", rolling=[MISS])
    assert game.values() == [12 - 3 - 3]


@rule("INF-98", "INF-99")
@pytest.mark.parametrize("program", ["assisted-fire", "enhanced-reaction"])
def test_a_rem_is_aided_anywhere_until_the_enemys_turn_ends(program):
    game = fight("AB..........", A="hacker", B="missile-drone").uses("A", "support", "B", program)
    game.order("B").do("move", "H1").do("move", "L1").next_turn()
    assert gadget(game.view, game["B"]).id == program
    assert gadget(game.next_turn().view, game["B"]) is None


@rule("INF-99")
def test_enhanced_reaction_gives_two_dice_in_aro():
    game = aided("enhanced-reaction").next_turn().order("a").do("reset").aro("B", "shoot", "a", "guided-launcher")
    assert len(game.ends(MISS, MISS, MISS).facts("roll")[-1]["casts"][0]["faces"]) == 2
    assert not game.next_turn().world.support


@rule("INF-98", "INF-99")
def test_a_rem_must_be_in_the_hacking_area_to_be_aided():
    game = fight("AB........C", A="hacker", B="missile-drone", C="missile-drone").order("A")
    assert game.offered("support", "assisted-fire") == game.offered("support", "enhanced-reaction") == {"B"}


@rule("INF-98")
def test_a_rem_that_is_still_airborne_is_in_no_hacking_area():
    cards = edited(drone={"skills": ("Combat Jump",)})
    assert fight("AB", A="hacker", B="drone", cards=cards).order("A").offered("support", "assisted-fire") == set()


@rule("INF-59")
def test_a_trooper_benefits_from_one_gadget_at_a_time():
    assert "support" not in aided("assisted-fire").order("C").verbs


@rule("INF-59")
def test_a_second_gadget_does_not_reach_a_trooper_who_has_one():
    cards = edited(paratrooper={"troop_type": "HI"})
    game = fight("ABC..", A="hacker", B="field-hacker", C="paratrooper", cards=cards)
    game.uses("A", "support", using="fairy-dust").uses("B", "support", using="controlled-jump")
    assert game.do("call-in", "C").do("jump", "E1").ends(1).values() == [12]


@rule("INF-96")
def test_fairy_dust_does_nothing_for_the_enemy():
    game = fight("AB|a", A="hacker", B="armoured-trooper", a="armoured-trooper")
    game.uses("A", "support", using="fairy-dust")
    assert game.uses("A", "hack", "a", "oblivion", rolling=[MISS]).values() == [14]


@rule("INF-96", "INF-78")
def test_supportware_is_not_offered_for_the_fallen():
    game = fight("AB", A="hacker", B="armoured-trooper").set("B", standing=False, lost=2)
    assert "support" not in game.order("A").verbs


@rule("INF-58", "INF-60", "INF-45")
def test_possession_stops_supportware_and_a_repeater():
    tag = carrying("walker", "hacking-device", "repeater")
    game = fight("AB|a", A=tag, B="armoured-trooper", a="hacker").uses("A", "support", using="fairy-dust").next_turn()
    assert not game.uses("a", "hack", "A", "overlord", rolling=[14]).world.support
    assert [zone.source.name for zone in game.presenter.scene().zones] == ["C1"]


@rule("INF-57")
def test_a_hacker_sustains_one_supportware():
    game = aided("assisted-fire").uses("A", "support", "B", "enhanced-reaction")
    assert game.uses("B", "shoot", "a", "guided-launcher", rolling=[MISS]).values() == [6]
    assert not game.uses("A", "mask", using="cybermask", rolling=[MISS]).world.support


@rule("INF-58")
@pytest.mark.parametrize(
    ("program", "dice", "ends"),
    [("blackout", [14], True), ("oblivion", [14], True), ("brain-blast", [14, 20], True), ("gotcha", [14, 20], False)],
)
def test_supportware_stops_with_its_hacker(program, dice, ends):
    game = fight("AB|a", A="hacker", B="armoured-trooper", a="hacker").uses("A", "support", using="fairy-dust")
    assert (not game.next_turn().uses("a", "hack", "A", program, rolling=dice).world.support) is ends


@rule("INF-100")
def test_cybermask_needs_a_wip_roll_out_of_every_enemys_sight():
    assert "mask" not in fight("A..........a", A="hacker").order("A").verbs
    game = fight("A|a", A="hacker")
    assert game.uses("A", "mask", using="cybermask", rolling=[15]).states("A") == set()
    game.uses("A", "mask", using="cybermask", rolling=[14])
    assert game.next_turn().next_turn().states("A") == {"Impersonation-2"}


@rule("INF-100", "INF-58")
@pytest.mark.parametrize("state", ["Isolated", "Disabled"])
def test_cybermask_is_supportware_and_ends_with_its_hackers_device(state):
    game = fight("A|a", A="hacker").uses("A", "mask", using="cybermask", rolling=[1])
    assert game.put("A", state).states("A") == {state}


def noisy(face=14):
    game = fight("/".join(["A...........a", "............b", *["." * 13] * 3]), A="hacker", a="armoured-trooper")
    return game.order("A").do("noise", using="white-noise").do("place", "F1", "white-noise").ends(face)


@rule("INF-103")
def test_white_noise_blinds_only_visors_and_only_for_this_turn():
    assert noisy(15).order("A").do("reset").asked == ("aro", "a")
    game = noisy().order("A")
    assert game.offered("shoot") == {"a", "b"}
    assert game.do("reset").asked == ("aro", "b")
    assert game.ends(MISS).next_turn().order("a").offered("shoot") == {"A"}


@rule("INF-103")
@pytest.mark.parametrize(("picture", "centre"), [("..A...a", "A1"), ("A...a..", "G1")])
def test_a_visor_sees_neither_into_white_noise_nor_out_of_it(picture, centre):
    game = fight(picture, A=carrying("hacker", "rifle", "hacking-device-plus", "multispectral-visor")).order("A")
    assert "shoot" in game.verbs
    game.do("noise", using="white-noise").do("place", centre, "white-noise").ends(1)
    assert "shoot" not in game.order("A").verbs


@rule("INF-103", "INF-120")
def test_white_noise_is_every_square_within_two_and_lies_wholly_in_the_hacking_area():
    game = fight("A...........", A="hacker").order("A").do("noise", using="white-noise")
    assert max(game.offered("place")) == "G1"
    circle = noisy().presenter.scene().zones[-1]
    assert " ".join(sorted(map(str, circle.squares))) == "D1 D2 E1 E2 E3 F1 F2 F3 G1 G2 G3 H1 H2"


@rule("INF-103")
def test_white_noise_is_an_aro_too():
    game = fight("A|a..", a="hacker").order("A").do("reset").aro("a", "noise", using="white-noise")
    assert game.do("place", "C1", "white-noise").ends(MISS, 1).world.noise


@rule("INF-104")
def test_a_hacker_has_only_one_nfb_program_at_a_time():
    game = fight("A...", A="hacker").order("A").do("noise", using="white-noise").do("place", "C1", "white-noise")
    game.ends(1).uses("A", "mask", using="cybermask", rolling=[1])
    assert (game.states("A"), game.world.noise) == ({"Impersonation-2"}, {})
    game.order("A").do("noise", using="white-noise").do("place", "C1", "white-noise").ends(1)
    assert (game.states("A"), len(game.world.noise)) == (set(), 1)


def test_a_value_that_the_rule_text_lacks_is_not_marked_as_from_it():
    cards = RULESET.cards
    assert [len(cards.of(RULESET.card_kinds[kind])) for kind in ("program", "device")] == [25, 6]
    assert [cards["gotcha"].origin(field) for field in ("damage", "name", "skill")] == [
        "rulebook",
        "public",
        "placeholder",
    ]
    assert cards["lockpicker"].invented("effect")
    assert all(card.invented("cost") for card in cards)
