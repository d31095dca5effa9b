"""What the Table is told, and what a designer may change."""

from core.board.squares import Square
from core.play.decisions import Intervention
from core.play.orders import Order, Orders
from core.play.streams import Luck
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, SAVE, fight


def test_a_preview_names_every_modifier_on_both_sides():
    game = fight("A.|a", A="hacker", a="defensive-hacker").put("a", "Targeted").order("A").do("hack", "a", "oblivion")
    odds = game.preview("defend", "A", "counterstrike").odds
    assert [term[:2] for term in odds.own.terms] == [("WIP", 14), ("Counterstrike", -3)]
    assert [term[:2] for term in odds.against.terms] == [
        ("WIP", 14),
        ("Firewall", -3),
        ("Targeted", 3),
        ("Counterstrike", -3),
    ]
    assert odds.setting == "Face to Face with Oblivion"


def test_a_roll_shows_each_die_as_it_counted():
    game = fight("A....a").order("A").do("shoot", "a", "rifle").aro("a", "shoot", "A", "rifle").ends(4, 15, 16, 9)
    line = game.last("roll")
    assert line.sentence == "Face to Face, Rifle: A wins."
    assert [[die.outcome for die in throw.dice] for throw in line.throws] == [
        ["cancelled", "critical", "miss"],
        ["cancelled"],
    ]
    assert [(throw.result, throw.team) for throw in line.throws] == [("15 or less", 0), ("15 or less", 1)]


def test_a_save_shows_its_dice():
    game = fight("A....a", a="walker").uses("A", "shoot", "a", "rifle", rolling=[1, 2, MISS, FAIL, SAVE])
    (throw,) = game.last("save").throws
    assert ([die.outcome for die in throw.dice], throw.result) == (["miss", "hit"], "Saves on 7 or more")
    assert game.log()[-1] == "a loses 1 Structure."


def test_a_save_names_the_attack_and_any_critical():
    game = fight("A|a", A="hacker", a="hacker").uses("A", "hack", "a", "oblivion", rolling=[1, SAVE])
    assert game.last("save").sentence == "a saves against Oblivion."
    game.uses("A", "hack", "a", "sucker-punch", rolling=[14, SAVE])
    assert game.last("save").sentence == "a fails 1 save against Sucker Punch, counting 1 Critical."


def test_the_first_prompt_names_only_clicks_that_work_and_explains_a_shut_door():
    def prompt(game):
        return game.order("A").presenter.prompt(game.pending).text

    assert prompt(fight("A..D.")) == "Click a square to Move. A shut door takes a skill to open, from beside it."
    assert prompt(fight("A..a")).startswith("Click a square to Move or an enemy to attack. If you Move first")
    assert prompt(fight("A..a").put("A", "Immobilized-1")) == "Choose a skill."


def test_a_die_says_what_it_is_rolled_for():
    opening = fight("A..a", orders=0, options={"first-team-starts": False})
    claiming = fight("A$", A="engineer").order("A").do("claim", "terminal-1").do("pass")
    titles = [game.presenter.draw(game.pending).title for game in (opening, claiming)]
    assert titles == ["A: WIP roll for Initiative", "A: WIP roll for Claim"]


def test_the_steps_follow_an_order():
    game, steps = fight("A....a"), []
    for answer in (("activate", "A"), ("move", "B1"), ("dodge",), ("pass",)):
        steps.append(game.presenter.status().step)
        game.do(*answer)
    assert [*steps, game.presenter.status().step] == [0, 1, 2, 3, 4]


def test_a_dashboard_shows_states_with_their_durations():
    game = fight("A|a", A="hacker", a="hacker").uses("A", "hack", "a", "gotcha", rolling=[14, MISS])
    dashboard = game.put("a", "Disabled").presenter.dashboard(game["a"])
    assert [mark.name for mark in dashboard.piece.marks] == ["Immobilized-1", "Disabled"]
    assert dashboard.effects[0].startswith("Immobilized-1, until the next turn ends:")
    assert [holding.working for holding in dashboard.holdings[:3]] == [True, False, False]


def test_a_journey_warns_of_each_enemy_where_it_could_first_attack():
    game = fight("A....|......b/#.###/#.###/#a###", A="armoured-trooper", b="assault-hacker").order("A")
    journey = game.presenter.guide().journey(game.id("A"), Square.named("E1"))
    assert [(hazard.at.name, hazard.text) for hazard in journey.hazards] == [
        ("B1", "a can shoot"),
        ("D1", "b can hack"),
    ]


def why_not(game, name):
    return game.presenter.guide().why_not(game.pending, Square.named(game.at(name))).text


def test_the_guide_says_why_not():
    game = fight("AB.a.|........b/C....", A="hacker", b="walker").put("C", "Isolated")
    assert why_not(game, "C") == "C is Isolated, and cannot take pool Orders."
    assert why_not(game.order("A"), "b") == "A wall or a closed door is in the way. It is outside the Hacking Area."
    assert why_not(fight("AB.a").order("A"), "a") == "A model is in the way."
    assert why_not(fight("A..aB").order("A"), "a") == "Nobody may shoot into or out of close combat."
    assert why_not(fight("A..a").order("A").do("dodge").quiet(), "a") == "This Order’s Short Skill has been used."


def test_a_standing_order_passes_only_when_no_shot_can_come():
    def standing(picture):
        game = fight(picture).order("A").do("move", "B1")
        orders = Orders(reactions={game.id("a"): Order.WHEN_ATTACKED})
        return game.scenario.standing_answer(game.view, game.pending, orders, Luck(0, 0))

    assert standing("A.|..a").verb == "ignore"
    assert standing("A....a") is None


def test_an_aro_says_whether_that_trooper_is_the_one_attacked():
    game = fight("A....a/.....b").order("A").do("shoot", "b", "rifle")
    assert (game.pending.about["attacked"], game.do("ignore").pending.about["attacked"]) == (False, True)


def test_a_designer_wounds_revives_and_gives_orders():
    game = fight("A....a", a="walker")
    game.game.answer(Intervention("wounds", game.id("a"), "0"))
    assert not game["a"].standing
    game.game.answer(Intervention("wounds", game.id("a"), "2"))
    game.game.answer(Intervention("pool", game.id("A"), "12"))
    assert (game["a"].standing, game["a"].lost, game.world.pool) == (True, 1, 12)
    assert game.put("a", "Possessed")["a"].side == "red"
    assert game.put("a", "Possessed")["a"].side == "blue"


def test_a_hacker_that_a_designer_removes_takes_its_supportware_along():
    game = fight("AB", A="hacker", B="armoured-trooper").uses("A", "support", using="fairy-dust")
    game.game.answer(Intervention("remove", game.id("A")))
    assert not game.world.support
