"""Installing programs in a Tactical Network, running them, and banking resources on them."""

from tests.core.rules.human_interface.hacking import (
    WIN,
    commit,
    discards,
    duel,
    fight,
    infected,
    lay,
    next_turn,
    ready,
    resources,
    shown,
    spaces,
    start,
    with_resources,
)
from tests.core.rules.human_interface.plain_cards import always, program
from tests.core.rules.human_interface.positions import figure, rule

BANK = {"bank-resources": True}


@rule("HI-CW-2")
def test_a_program_card_has_its_fields():
    card = program("p", "Worm", 4, 3, 2, faction="Plain", number=7, availability=2, abilities=[always("strength", 1)])
    face = card.face()
    assert [(fact.label, fact.value) for fact in face.stats] == [("Strength", "4"), ("Install", "3"), ("Run", "2")]
    assert (face.subtitle, card.faction, card.number, card.availability) == ("Worm", "Plain", 7, 2)
    game = fight(ready(cards=[card], own=["p"], strength=2).do("hack", "1"), WIN, "p")
    assert (game.last("battle").totals[0], game.network.resources) == (4 + 1 + 8, 9 - 3)


@rule("HI-CW-3", "HI-CW-25")
def test_a_programs_type_decides_what_it_can_do():
    def uses(card):
        game = infected(start("H 1", own=[card], opfor=["virus", "ice"]), "virus").do("draw")
        return {verb for verb in ("hack", "purge", "sniff", "use") if game.offered(verb)}

    assert [uses(card) for card in ("virus", "worm")] == [{"hack"}] * 2
    assert [uses(card) for card in ("ice", "wall", "watch")] == [{"purge"}] * 3
    assert [uses(card) for card in ("sniffer", "cell", "booster")] == [{"sniff"}, {"use"}, set()]


@rule("HI-CW-30")
def test_a_program_must_be_paid_for():
    assert with_resources(ready(), 2).offered("hack") == {"1"}
    assert with_resources(ready(), 1).offered("hack") == set()
    assert with_resources(lay(ready(), "virus"), 1).offered("hack") == {"1"}


@rule("HI-CW-1", "HI-CW-22", "HI-CW-26")
def test_programs_are_installed_face_down_in_the_first_free_of_four_spaces():
    game = ready(own=["virus"] * 4 + ["ice"], H=figure(mental=20))
    for _ in range(4):
        game.do("install", "virus")
    assert (spaces(game), game.network.resources, game.offered("install")) == (["virus"] * 4, 16 - 8, set())
    game.do("remove", "virus", "4").do("remove", "virus", "2").do("install", "ice")
    assert spaces(game) == ["virus", "ice", "virus", None]


@rule("HI-CW-1", "HI-CW-22")
def test_a_program_and_a_booster_go_into_one_space_in_one_action():
    game = duel(own=["virus", "booster"]).do("install", "virus", "booster")
    assert (spaces(game), resources(game), game.pending.side) == (["virus+booster", None, None, None], (6, 9), "rivals")
    poor = with_resources(ready(own=["virus", "booster"]), 2)
    assert poor.offered("install", using="booster") == set()


@rule("HI-CW-23", "R-69")
def test_one_booster_can_be_attached_to_a_program_later():
    game = ready(own=["virus", "booster", "booster"])
    assert game.offered("attach") == set()
    game.do("install", "virus", "").do("attach", "booster", "1")
    assert (spaces(game)[0], game.network.resources, game.offered("attach")) == ("virus+booster", 6, set())
    assert game.do("hack", "1").pending.kind == "boost"


@rule("HI-CW-18", "R-78")
def test_a_team_removes_its_own_program_with_its_booster_but_never_an_infection():
    game = ready(own=["virus", "booster"], opfor=["worm", "ice"]).do("install", "virus", "booster")
    assert infected(game, "worm").offered("remove") == {"virus"}
    game.do("remove", "virus")
    assert (spaces(game), discards(game), game.network.resources) == (
        [None, "WORM", None, None],
        ["virus", "booster"],
        6,
    )


@rule("HI-CW-24", "R-79")
def test_an_infection_bars_installing_but_not_playing_from_the_hand():
    game = ready(own=["virus", "virus", "booster"], opfor=["ice", "worm"]).do("install", "virus", "")
    assert (game.offered("install"), game.offered("attach")) == ({"virus"}, {"booster"})
    infected(game, "worm")
    assert (game.offered("install"), game.offered("attach")) == (set(), set())
    assert spaces(fight(game.do("hack", "1"), WIN, "virus", "booster")) == ["virus", "WORM", "VIRUS+BOOSTER", None]


@rule("HI-CW-27", "HI-CW-28", "HI-CW-30", "R-65")
def test_an_installed_program_costs_nothing_until_it_is_run_and_then_its_running_cost_in_each_battle():
    game = next_turn(ready(own=["worm", "booster"], strength=2).do("install", "worm", "booster"))
    assert (game.network.resources, spaces(game)[0]) == (9, "worm+booster")
    fight(game.do("hack", "1"), WIN, "worm", verb="run", boost="1")
    assert (game.network.resources, spaces(game)[0]) == (9 - 3 - 1, "WORM+BOOSTER")
    fight(game, WIN, "worm", verb="run")
    assert (game.network.resources, [battle.totals[0] for battle in game.events("battle")]) == (5 - 3, [15, 14])


@rule("X-11", "HI-CW-22", "HI-CW-27")
def test_larrys_wall_is_installed_for_four_and_later_runs_for_nothing():
    game = duel(own=["larrys-wall"], rival=["virus"]).do("install", "larrys-wall")
    assert (spaces(game)[0], game.network.resources) == ("larrys-wall", 9 - 4)
    commit(commit(game.do("intrude", "crew"), "virus"), "larrys-wall", verb="run")
    assert game.network.resources == 9 - 4


@rule("HI-CW-26")
def test_a_booster_added_to_a_face_up_program_is_hidden_until_a_battle():
    game = duel("H 1 Z", own=["virus", "booster"]).do("hack", "1")
    fight(game, WIN).do("done").do("install", "ice").do("attach", "booster")
    assert shown(game.game.view("rivals").network_of("crew").spaces)[0] == "VIRUS+?"
    commit(game.do("end").do("intrude", "rivals"), "virus", verb="run")
    assert game.pending.about["foe"].held.cards == ["virus", "?"]
    fight(game.do("run", "ice").do("none").do("boost", "0"), WIN)
    assert game.last("battle").totals == [5 + 2 - 3 + 8, 5 + 3]


@rule("HI-CW-29", "R-68")
def test_with_the_option_two_resources_can_be_kept_on_a_background_program():
    assert ready().do("install", "virus").offered("bank") == set()
    game = ready(options=BANK, strength=2).do("install", "virus").do("bank", "virus").do("bank", "virus")
    assert (game.network.resources, game.offered("bank")) == (9 - 2 - 2, set())
    next_turn(game).do("hack", "1").do("run", "virus", draws=WIN)
    assert (game.last("battle").totals[0], game.network.resources) == (5 + 2 + 8, 9 - 1)
    fight(game, WIN, verb="run")
    assert game.last("battle").totals[0] == 5 + 8


@rule("HI-CW-29", "R-68")
def test_banked_resources_count_toward_the_limit_and_boost_only_their_own_program():
    game = ready(options=BANK, strength=3).do("install", "virus").do("bank", "virus")
    fight(game.do("hack", "1"), WIN).do("run", "virus", "1")
    assert (game.last("battle").totals[0], game.offered("boost")) == (5 + 8, {"0", "1"})
    assert game.do("boost", "1", draws=WIN).last("battle").totals[0] == 5 + 2 + 8
    assert game.do("stop").offered("bank") == set()
