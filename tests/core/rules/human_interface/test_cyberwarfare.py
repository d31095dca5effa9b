from core.rules.human_interface.state import Installed
from tests.core.rules.human_interface.positions import figure, position, rule

RICH = figure(mental=13)
"""A lone hacker with 9 SR."""
WIN, LOSE = [9, 2], [2, 9]


def ready(*rows, **settings):
    return position(*rows or ["H 1"], **{"H": RICH} | settings).do("draw")


def fight(game, *, draws, verb="play", card="virus", boost="0"):
    if game.pending.kind == "program":
        game.do(verb, card)
    if game.pending.kind == "booster":
        game.do("none")
    return game.do("boost", boost, draws=draws)


def stack(game):
    return game.game.state.secrets.defenders["1"]


@rule("X-4", "HI-CW-7", "HI-CW-8", "HI-CW-9")
def test_len_ka_and_two_others_have_seven_resources():
    assert position("L A B 1", L=figure("len-ka")).network.resources == 7


@rule("HI-CW-6", "HI-CW-7", "HI-CW-8")
def test_resources_are_counted_afresh_from_the_conscious():
    game = position("H A B 1", H=figure(mental=4)).set("B", standing=False, crippled=True, wounds=0)
    assert game.finish_turn().network.resources == 2


@rule("HI-CW-13", "HI-CW-14")
def test_the_step_can_be_skipped_and_is_without_a_conscious_hacker():
    game = position("H A . 1").do("skip")
    assert game.pending.kind == "activate"
    game.set("H", standing=False, crippled=True, wounds=0).finish_turn()
    assert (game.pending.kind, game.network.resources) == ("act", 0)


@rule("HI-CW-15")
def test_one_of_several_hackers_is_named():
    game = position("H J 1", J=figure("hacker", mental=8))
    assert game.offered("name") == {"H", "J"}
    assert (game.do("name", "J").network.resources, game.pending.actor) == (5, game.ids["J"])


@rule("HI-SETUP-10", "HI-CW-16")
def test_the_hand_starts_at_five_and_is_refilled_after_discards():
    game = position("H 1", own=["booster"] * 5 + ["virus"] * 2)
    assert game.network.hand == ["booster"] * 5
    game.do("discard", "booster").do("discard", "booster").do("discard", "booster").do("draw")
    assert game.network.hand == ["booster", "booster", "virus", "virus", "booster"]


@rule("X-5", "X-6", "HI-CW-30", "HI-CW-32", "HI-CW-34", "HI-CW-37", "HI-CW-41", "HI-TERM-6", "HI-ALARM-2")
def test_styx_with_vector_takes_a_terminal_remotely():
    game = ready("H .|1", own=["styx", "vector"], opfor=["titan"]).do("hack", "1")
    game.do("play", "vector").do("boost", "2", draws=[7, 2])
    assert (game.last("battle").totals, game.network.resources) == ([12, 9], 9 - 5)
    assert (game.world.control, game.world.alarms) == ({"1": "crew"}, {"room-1": 1})


@rule("HI-CW-37")
def test_only_an_attack_from_on_or_beside_the_terminal_escapes_the_penalty():
    def strength(row):
        return fight(ready(row).do("hack", "1"), draws=[5, 5]).last("battle").totals[0]

    assert [strength(row) for row in ("H 1", "H|1", "H . 1")] == [10, 7, 7]


@rule("HI-CW-34", "HI-CW-35", "HI-CW-44", "HI-CW-33")
def test_a_tie_loses_the_program_and_leaves_the_defender_face_up():
    game = fight(ready().do("hack", "1"), draws=[5, 5])
    assert (game.network.pile.discards, game.network.spaces[0], game.network.resources) == (["virus"], None, 7)
    assert (stack(game), game.world.control) == ([Installed("ice", face_up=True)], {})


@rule("HI-TERM-5", "HI-CW-38", "HI-CW-39", "HI-CW-28", "HI-SETUP-9")
def test_each_defender_needs_its_own_battle_and_the_winner_is_run_again():
    game = fight(ready(strength=2).do("hack", "1"), draws=WIN)
    assert (stack(game), game.network.spaces[0]) == ([Installed("ice")], Installed("virus", face_up=True))
    fight(game, verb="run", draws=WIN)
    assert (game.world.control, game.network.resources) == ({"1": "crew"}, 9 - 2 - 1)


@rule("HI-CW-40")
def test_stopping_refills_the_terminal():
    game = fight(ready(strength=2, opfor=["ice", "titan", "rootkit-hunter"]).do("hack", "1"), draws=WIN).do("stop")
    assert stack(game) == [Installed("titan"), Installed("rootkit-hunter")]


@rule("HI-CW-22", "HI-CW-23", "HI-CW-18", "HI-CW-1", "HI-CW-26", "HI-CW-17")
def test_programs_are_installed_face_down_in_the_first_free_of_four_spaces():
    game = ready(own=["booster", *["virus"] * 5], H=figure(mental=20))
    for _ in range(4):
        game.do("install", "virus")
    game.do("attach", "booster", "2")
    assert (game.network.spaces[1], game.network.resources) == (Installed("virus", "booster"), 16 - 9)
    game.finish_turn().do("draw")
    assert game.offered("install") == set()
    game.do("remove", "virus", "2")
    assert game.network.pile.discards == ["virus", "booster"]
    assert game.do("install", "virus").network.spaces[1] == Installed("virus")


@rule("HI-CW-27", "HI-CW-30")
def test_an_installed_program_costs_nothing_until_it_and_its_booster_are_run():
    game = ready(own=["virus", "booster"]).do("install", "virus").do("attach", "booster").finish_turn().do("draw")
    assert game.network.resources == 9
    fight(game.do("hack", "1"), verb="run", draws=[5, 5])
    assert (game.network.resources, game.last("battle").totals) == (7, [12, 10])


@rule("HI-CW-25")
def test_an_attack_needs_an_offensive_program_that_can_be_paid_for():
    assert ready(own=["ice", "booster"]).offered("hack") == set()
    assert ready(own=["virus", "booster"], H=figure(mental=5)).offered("hack") == set()


@rule("HI-TERM-1")
def test_a_basic_terminal_can_be_attacked_only_if_an_objective_names_it():
    assert ready("H 0 1").offered("hack") == {"1"}
    assert ready("H 0 1", objectives=[{"id": "o", "kind": "control-terminal", "target": "0"}]).offered("hack") == {
        "0",
        "1",
    }


@rule("HI-CW-26")
def test_a_face_down_defender_shows_neither_in_the_view_nor_in_the_odds():
    def seen(order):
        game = ready(opfor=order).do("hack", "1")
        view = game.game.view("crew")
        return view.defenders("1"), view.unseen_programs(), game.preview("boost", "1"), game.game.events

    assert seen(["ice", "titan"]) == seen(["titan", "ice"])
    assert seen(["ice", "titan"])[0] == [None]
