"""The rulebook's examples of attacks, with the cards that it names and none of their invented abilities."""

import pytest

from tests.core.rules.human_interface.positions import figure, position, rule


def named(card, *equipment):
    return figure(card, equipment=list(equipment), abilities=[])


AGENT = named("black-site-agent", "stressmayer-sg4")
MORGAN = named("morgan", "baseball-bat")


@rule("X-2", "HI-TEST-3")
def test_morgan_hits_a_drone():
    game = position("M t", M=MORGAN, t=named("tanken-n1")).set("t", reacted=1)
    attack = game.attack("t", "baseball-bat", draws=[4, 5])
    assert (attack.totals, attack.hit) == ([10, 9], True)


@rule("X-14", "X-15", "HI-TAC-4", "HI-ATK-9", "HI-TEST-4")
def test_an_agent_dodges_morgans_bat_on_a_tie():
    game = position("M . a", "B . .", M=MORGAN, a=AGENT, tac=3).activate("M").do("move", "B1")
    attack = game.attack("a", "baseball-bat", draws=[4, 3])
    assert (attack.totals, attack.hit, game["a"].reacted) == ([10, 10], False, 1)


@rule("X-15")
def test_at_range_the_same_dodge_comes_to_ten():
    assert sum(amount for _, amount in position("A . a", a=AGENT, tac=3).attack("a").defence) == 10


@rule("X-16", "HI-REACT-14", "HI-REACT-12", "R-27", "R-28")
def test_bombshell_answers_a_shot_with_a_fast_attack_and_hits():
    game = position("B . . a", B=named("bombshell", "kruger-r7"), a=AGENT, tac=3)
    game.until("defend").do("fast-attack", "a", draws=[4, 6, 5])
    assert game.last("attack").totals == [10, 14]
    assert [hit.target for hit in game.events("hit")] == [game.ids["a"]]


@rule("X-17", "X-18", "HI-DMG-2", "HI-DMG-4")
@pytest.mark.parametrize(("options", "result"), [({}, ("head", 3)), ({"reuse-attack-card": True}, ("arms", 2))])
def test_the_krugers_hit_is_placed_by_a_new_card_or_by_the_attacks_own(options, result):
    game = position("B . . a", B=named("bombshell", "kruger-r7"), a=AGENT, options=options)
    game.attack("a", draws=[6, 4, 10])
    assert ((game.last("hit").location, game.last("hit").wounds), "a" in game) == (result, False)


@rule("X-19", "HI-ATK-13")
def test_morgan_aims_at_an_agent_who_takes_cover():
    game = position("1 M . W", M=named("morgan", "pistol"), W=AGENT, tac=2).activate("M").hold("1")
    attack = game.do("aim", "W").do("take-cover", draws=[6, 3]).last("attack")
    assert (attack.totals, attack.hit) == ([15, 10], True)


@rule("X-21", "HI-REACT-3", "HI-REACT-4", "HI-OPFOR-12")
def test_an_agent_who_has_reacted_is_instinctive_and_still_gets_tac():
    attack = position("A . . a", a=AGENT, tac=2).set("a", reacted=1).attack("a")
    assert (attack.reaction, dict(attack.defence)) == ("instinctive", {"Speed": 4, "TAC": 2})


@rule("X-22", "HI-REACT-8", "HI-REACT-9")
def test_an_agent_takes_cover_from_morgan_on_a_tie_and_steps_away():
    game = position("M W .", ". . .", M=MORGAN, W=AGENT).activate("M").do("attack", "W", "baseball-bat")
    attack = game.do("take-cover", draws=[4, 3]).last("attack")
    assert (attack.totals, attack.hit, game.offered("step")) == ([10, 10], False, {"C1", "C2"})
    assert (game.do("step", "C1").at("W"), game["W"].reacted) == ("C1", 1)


@rule("X-23", "X-24", "X-25", "HI-REACT-7", "HI-REACT-4", "HI-TAC-1")
def test_u_bolt_is_dodged_and_then_hits_with_rapid_reload():
    game = position(f"U {'. ' * 8}a", U=named("u-bolt", "archer-ar-15"), a=AGENT, tac=1)
    first = game.attack("a", draws=[5, 7])
    assert (first.totals, first.hit, game["a"].reacted) == ([10, 15], False, 1)
    second = game.attack("a", verb="follow-up", draws=[6, 4, 3])
    assert (second.totals, second.hit, second.reaction) == ([11, 9], True, "instinctive")
    hit = game.last("hit")
    assert ([amount for _, amount in hit.damage], hit.location, hit.wounds, "a" in game) == ([6, -2], "legs", 1, False)
