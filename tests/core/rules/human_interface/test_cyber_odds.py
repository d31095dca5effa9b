"""The odds that the cyberwarfare board shows, held to what the rules do with every card that could be drawn."""

from collections import Counter

import pytest

from core.play.decisions import Answer, Chance
from core.rules.human_interface.cards import CanDoCard
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.cyber_moves import moves
from core.rules.human_interface.telling.cyber_odds import as_drawn, forecast
from core.script.wording import percent
from tests.core.rules.human_interface.hacking import (
    LOSE,
    WIN,
    commit,
    duel,
    fight,
    infected,
    lay,
    next_turn,
    ready,
    when,
    with_resources,
)
from tests.core.rules.human_interface.plain_cards import always, program
from tests.core.rules.human_interface.positions import figure
from tests.core.rules.human_interface.test_forecasts import thrifty

HAND = ["virus", "worm", "booster", "ice", "sniffer"] * 2
MIXED = ["wall", "watch", "ice", "booster", "worm", "ice"]
ADDING_NOTHING = (Answer("keep"), Answer("none"), Answer("boost", "0"))


def outcomes(game, reply):
    """Each way that the next battle can go, with its chance, if nobody adds anything more to it."""
    told, game = len(game.events), game.clone()
    game.answer(reply)
    if fought := [event.facts for event in game.events[told:] if event.kind == "battle"]:
        yield fought[0], 1
        return
    if isinstance(game.pending, Chance):
        shares = {card: n / len(game.pending.outcomes) for card, n in Counter(game.pending.outcomes).items()}
    elif game.pending.kind == "card-text":
        shares = {thrifty(game): 1}
    else:
        shares = {next(answer for answer in ADDING_NOTHING if game.pending.offer_of(answer)): 1}
    for onward, share in shares.items():
        yield from ((battle, share * chance) for battle, chance in outcomes(game, onward))


def true_chance(game, answer):
    side = game.pending.side
    return sum(chance for battle, chance in outcomes(game, answer) if battle["won"] == (battle["sides"][0] == side))


def shown(game, answer):
    return forecast(game.view(game.pending.side), game.pending, answer)


def assert_exact(game):
    """For every answer that leads to a battle, both as a number and as it is written."""
    view, decision = game.view(game.pending.side), game.pending
    battles = [move for move in moves(view, decision) if move.odds]
    assert battles
    for move in battles:
        chance = true_chance(game, move.answer)
        assert (move.odds.chance, move.odds.proviso) == (pytest.approx(chance), "")
        assert move.caption.endswith(percent(move.odds.chance))
        assert (
            game.scenario.presenter(view).preview(decision, move.answer).summary.startswith(percent(move.odds.chance))
        )


def hacking(row="H 1", **settings):
    return ready(row, **{"own": HAND, "opfor": MIXED} | settings)


@pytest.mark.slow
@pytest.mark.parametrize("row", ["H 1", "H . . 1"])
def test_each_stage_of_an_attack_on_a_face_down_defender(row):
    game = hacking(row).do("hack", "1")
    for answer in (("play", "virus"), ("play", "booster")):
        assert_exact(game.game)
        game.do(*answer)
    assert game.pending.kind == "boost"
    assert_exact(game.game)


def test_a_defender_that_has_been_beaten_is_not_met_again():
    game = fight(hacking(strength=2).do("hack", "1"), WIN)
    assert game.last("battle").programs == ["virus", "wall"]
    assert_exact(game.game)


def test_nor_is_one_that_lies_face_up_in_another_terminal():
    game = fight(hacking("1 H 2").do("hack", "1"), LOSE)
    assert_exact(game.do("hack", "2").game)


def test_a_defender_that_has_won_is_known():
    game = fight(hacking().do("hack", "1"), LOSE)
    game = next_turn(game).do("hack", "1")
    assert shown(game.game, Answer("play", "worm")).theirs.title == "wall"
    assert_exact(game.game)


def test_a_deck_that_has_run_out_is_made_again_from_its_discards():
    game = fight(hacking("1 H 2", opfor=["wall", "booster"]).do("hack", "1"), WIN)
    assert_exact(game.do("hack", "2").game)


@pytest.mark.parametrize("where", [("terminal", "1"), ("deck", OPFOR)])
def test_what_a_sniffer_has_seen_is_counted(where):
    game = hacking().do("sniff", "sniffer").do("pay", "1").do(*where)
    assert shown(game.game, Answer("hack", "1")).theirs.title == "wall"
    assert_exact(game.do("hack", "1").game)


def test_a_card_seen_on_the_deck_can_only_replace_one_that_was_dealt_before_it():
    game = fight(hacking(strength=2).do("hack", "1"), WIN).do("stop")
    game = next_turn(game).do("sniff", "sniffer").do("pay", "1").do("deck", OPFOR)
    assert_exact(game.do("hack", "1").game)


@pytest.mark.parametrize("left", [[], ["plain-9"], ["plain-2", "plain-2", "plain-10"]])
def test_the_last_cards_of_the_cando_deck(left):
    game = hacking().arrange(lambda state: setattr(state.world, "cando", list(left)))
    assert_exact(game.do("hack", "1").game)


def test_the_text_of_programs_and_of_the_hacker():
    sly = program("sly", "Worm", 2, 1, 1, abilities=[always("strength", 2, "remote")])
    game = hacking("H . . 1", own=["sly", *HAND], cards=[sly], H=figure(mental=13, abilities=[always("strength", 1)]))
    game.do("hack", "1")
    assert [term.name for term in shown(game.game, Answer("play", "sly")).ours.terms][:2] == ["Strength", "Its text"]
    assert_exact(game.game)


def test_resources_that_were_banked():
    game = lay(hacking(options={"bank-resources": True}), "virus").do("bank", "virus")
    assert_exact(game.do("hack", "1").game)


def test_a_purge():
    game = infected(hacking(own=["wall", *HAND]), "worm").do("purge", "worm")
    assert_exact(game.game)
    assert_exact(commit(game, "wall").game)


def test_a_defence_against_a_counterattack_wins_ties():
    game = fight(hacking(opfor=["worm", *MIXED]).do("hack", "1"), LOSE)
    assert game.pending.about["defending"]
    assert_exact(game.game)
    assert_exact(commit(game, "ice").game)


def test_once_a_defender_is_beaten_there_are_no_odds_without_another():
    game = fight(hacking(own=["ice", "virus", "ice", *HAND], opfor=["worm", *MIXED]).do("hack", "1"), LOSE)
    fight(game, WIN, "ice")
    assert (shown(game.game, Answer("none")), game.preview("none").summary) == (None, "and be infected")
    assert len(game.do("none").events("battle")) == 2
    assert game.last("infect").program == "worm"


@pytest.mark.parametrize("resources", [2, 4, 9])
def test_the_best_odds_on_a_terminal_are_the_best_that_can_be_paid_for(resources):
    def plans(game, answer):
        after = game.clone()
        after.answer(answer)
        if isinstance(after.pending, Chance):
            yield true_chance(game, answer), after.view("crew").network.resources
        else:
            for onward in after.pending.answers():
                yield from plans(after, onward)

    game = with_resources(hacking(opfor=["wall"]), resources).game
    odds = shown(game, Answer("hack", "1"))
    assert (odds.chance, resources - odds.best_cost) == pytest.approx(max(plans(game, Answer("hack", "1"))))


def test_a_rivals_choices_are_named_as_provisos_until_they_are_made():
    game = lay(duel(own=HAND), "virus").do("intrude", "rivals")
    odds = shown(game.game, Answer("play", "virus"))
    assert (odds.proviso, odds.chance) == (
        "if undefended",
        pytest.approx(true_chance(game.game, Answer("play", "virus"))),
    )
    commit(game, "virus")
    assert shown(game.game, Answer("play", "ice")).proviso == "against a typical card"


def test_a_face_up_attacker_that_has_boosted_leaves_nothing_unknown():
    game = commit(commit(duel().do("intrude", "rivals"), "virus"), "ice")
    game.do("boost", "0").do("boost", "0", draws=WIN)
    assert shown(game.game, Answer("play", "ice")).proviso == "before their boost"
    commit(game, "ice").do("press-on").do("boost", "2")
    assert_exact(game.game)


@pytest.mark.parametrize("defending", [False, True])
def test_the_odds_follow_each_card_that_is_typed_in(defending):
    game = hacking(opfor=["worm", "wall"]).do("hack", "1")
    game = (commit(fight(game, LOSE), "ice") if defending else commit(game, "virus")).game
    earlier = shown(game, Answer("boost", "1"))
    game.answer(Answer("boost", "1"))
    for card in ["wall"] * (not defending) + ["plain-7"]:
        chance = sum(share for battle, share in outcomes(game, card) if battle["won"] != defending)
        game.answer(card)
        assert as_drawn(game.view("crew"), earlier, game.pending).chance == pytest.approx(chance)


def test_the_shipped_programs(ruleset, cold_storage):
    setup = ruleset.prepare(cold_storage).setup
    defenders = [card for card in setup.program_decks[OPFOR] if setup.programs[card].fights]
    assert_exact(hacking("H . . 1", own=["styx", "long-wire"], opfor=defenders).do("hack", "1").game)


TEXTS = [
    CanDoCard(id="lucky", name="Lucky", kind="cando", value=2, abilities=[when("tested", "count-as", count=9)]),
    CanDoCard(id="again", name="Again", kind="cando", value=3, abilities=[when("tested", "redraw")]),
]


def test_the_text_on_cando_cards_is_counted_in_attack_and_in_defence():
    game = hacking(opfor=["worm", "wall"], cards=TEXTS, cando=["lucky", "again"]).do("hack", "1")
    assert shown(game.game, Answer("play", "virus")).notes == ("Counts H using Again or Lucky when losing.",)
    assert_exact(game.game)
    assert fight(game, LOSE).pending.about["defending"]
    assert_exact(game.game)


def test_once_a_card_is_typed_in_the_odds_say_that_they_leave_its_text_out():
    game = commit(hacking(cards=TEXTS, cando=["lucky", "again"]).do("hack", "1"), "virus").game
    earlier = shown(game, Answer("boost", "0"))
    for reply in (Answer("boost", "0"), "wall", "lucky"):
        game.answer(reply)
    assert as_drawn(game.view("crew"), earlier, game.pending).proviso == "before card text"


def test_a_declared_booster_is_counted_and_a_range_is_not_a_subtraction():
    game = commit(duel(own=HAND).do("intrude", "rivals"), "virus", "booster")
    odds = shown(game.game, Answer("play", "ice"))
    assert (odds.proviso, odds.theirs.figure) == ("against a typical boosted card", "6 to 7")
    assert odds.notes == ("They may yet add 2 SR.",)
    bare = shown(commit(duel(own=HAND).do("intrude", "rivals"), "virus").game, Answer("play", "ice"))
    assert (bare.theirs.figure, bare.chance > odds.chance) == ("4 to 5", True)


def facing_ice(resources, *, face_up=True):
    def turn(state):
        spaces = state.secrets.networks["rivals"].spaces
        spaces[0] = spaces[0]._replace(face_up=face_up)

    return with_resources(lay(duel(), "ice", side="rivals").arrange(turn), resources, "rivals")


@pytest.mark.parametrize(("resources", "boost"), [(1, "0"), (2, "1"), (9, "2")])
def test_an_attack_on_a_network_meets_the_best_defence_that_is_known_and_can_be_paid_for(resources, boost):
    game = facing_ice(resources)
    assert game.preview("intrude", "rivals").summary.endswith("% if ice defends")
    odds = shown(game.do("intrude", "rivals").game, Answer("play", "virus"))
    assert odds.notes[0].startswith(f"{percent(true_chance(game.game, Answer('play', 'virus')))} if undefended.")
    commit(commit(game, "virus"), "ice", verb="run").do("boost", "0")
    assert odds.chance == pytest.approx(1 - true_chance(game.game, Answer("boost", boost)))


@pytest.mark.parametrize(("resources", "face_up"), [(0, True), (9, False)])
def test_a_defence_that_is_hidden_or_too_dear_is_not_assumed(resources, face_up):
    assert shown(facing_ice(resources, face_up=face_up).game, Answer("intrude", "rivals")).proviso == "if undefended"


def test_a_hopeless_attack_says_that_it_cannot_win():
    game = hacking(opfor=["keep"], cards=[program("keep", "Bastion", 20, 1, 1)])
    assert moves(game.game.view("crew"), game.pending)[0].caption == "Attack · cannot win"
    assert game.preview("hack", "1").summary == "1 defender, cannot win"
