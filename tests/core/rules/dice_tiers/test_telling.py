"""What the Table, the calculator and the printed reference say."""

import pytest

from core.board.squares import Square
from core.play.decisions import Answer
from core.play.presentation.dice import Die
from core.rules.dice_tiers.telling.words import STATES
from editor.drawing.icons import card_icons
from tests.core.rules.dice_tiers.shifts import DOUBLE, RULES, one, shift
from tests.dice_games import symmetric


def test_a_preview_names_every_modifier_and_the_overflow():
    game = shift("A . . . . . . = a", A=one("pistol"))
    forecast = game.presenter.preview(game.pending, Answer("attack", game.id("a"), "pistol")).odds
    assert [[(term.name, term.figure) for term in score.terms] for score in forecast.scores] == [
        [("Combat", "2d6"), ("Long range", "−1 DT"), ("Cover", "−1 DT")],
        [("Defense", "2d6"), ("The other side’s overflow", "+1 DT")],
    ]
    assert [score.figure for score in forecast.scores] == ["2d4", "2d8"]


def test_the_log_shows_the_dice_and_the_arithmetic():
    game = shift("A . = a", A=one("pistol"), a=one("light-armour")).attack("a", "pistol", *DOUBLE)
    attack, harm = map(game.scenario.tell, game.game.events[-2:])
    assert attack.sentence == "A shoots at a with the Pistol, and hits by doubling the defender’s roll."
    assert [throw.dice for throw in attack.throws] == [(Die(4, 4, "critical"),) * 2, (Die(6, 2, "miss"),) * 2]
    assert attack.details[0] == "A: Combat 2d6, Cover −1 DT, so 2d4. 4 + 4 = 8."
    assert harm.details == ("Damage: maximum 4 − armour 1.",)


@pytest.mark.parametrize(
    ("picture", "gun", "reason"),
    [
        ("A . . . . . . . . a", "knife", "A has no gun, so must be within an inch."),
        ("A . . . . . . . . a", "shotgun", "It is 9 inches away, and A can shoot 8."),
        ("A b . . . . . . . a", "laser", "A is Engaged, and cannot shoot."),
    ],
)
def test_the_guide_says_why_an_attack_is_not_on_offer(picture, gun, reason):
    game = shift(picture, A=one(gun))
    assert game.presenter.guide().why_not(game.pending, Square.named("J1")).text == reason


def test_states_show_on_the_piece_and_the_dashboard_with_icons_that_exist():
    game = shift("A . a").put("A", "jammed")
    dashboard = game.presenter.status().dashboards[0]
    assert ([mark.name for mark in dashboard.piece.marks], dashboard.stats[0].value) == (["Jammed"], "2d4")
    assert {each.icon for each in (*STATES.values(), *RULES.cards)} <= set(card_icons())


def test_the_calculator_agrees_with_the_odds_tests():
    calculator = RULES.calculator(RULES.cards)
    given = {"Attacker: Weapon": "frag-pistol", "Attacker: Cover": True, "Target: Armour": "heavy-armour"}
    bars = calculator.ask("An attack", given).reckoning.distribution.bars
    exact = RULES.odds_tests["damage"](attacker=8, attacker_mod=-1, armor=3, ap=1).chances(RULES.cards)
    assert {bar.label: bar.chance for bar in bars} == pytest.approx(exact)
    roll = calculator.ask("An opposed roll", {"Acting side: Other modifiers": 3}).reckoning
    assert (roll.headline, sum(bar.chance for bar in roll.distribution.bars)) == ("2d12 against 2d4", pytest.approx(1))


def test_the_reference_marks_what_an_option_changes():
    def changed(mission):
        topics = RULES.paperwork(RULES.cards).reference(mission)
        return [point.lead for topic in topics for point in topic.points if point.changed]

    mission = symmetric(RULES.id)
    assert (changed(mission), changed(mission.but(options={"morale": False}))) == ([], ["Morale."])


def test_a_carrier_is_marked_and_shows_its_halved_move():
    game = shift("> A * . a", A=one(card="brute"), objectives=[{"id": "out", "kind": "carry", "target": "objective-1"}])
    dashboard = game.do("pick-up", "objective-1").presenter.status().dashboards[0]
    assert (dashboard.piece.marks[0].name, dashboard.stats[3].value) == ("Carrier", "1")


def test_the_prompt_offers_only_what_can_be_done_and_the_dashboard_has_the_spread():
    def prompt(weapon):
        game = shift("A . . . . . . . . a", A=one(weapon))
        return game.presenter.prompt(game.pending).text.rpartition("Click ")[2]

    assert list(map(prompt, ("laser", "shotgun", "knife"))) == [
        "a square to move, or an enemy to attack.",
        "a square to move, or an enemy to Aim at.",
        "a square to move.",
    ]
    holdings = shift("A . a", A=one("spread-8-6-4", "knife")).presenter.status().dashboards[0].holdings
    assert [each.card for each in holdings] == ["spread-8-6-4", "knife"]


def hazards(game, square):
    return [each.text for each in game.presenter.guide().journey(game.id("A"), Square.named(square)).hazards]


def test_a_move_warns_of_just_what_it_risks():
    ledge = shift("A . . . a", board={"heights": [{"inches": 4, "squares": ["A1"]}]}, A=one(card="zealot"))
    assert hazards(ledge, "B1") == ["The fall does 1d6 damage."]
    assert hazards(shift(". A a"), "A1") == ["a gets a free attack at −1 DT."]
    assert hazards(shift(". A a").put("a", "fleeing"), "A1") == []


def test_the_log_ends_with_what_decides_the_game():
    objectives = [{"id": "out", "kind": "carry", "target": "objective-1"}]
    log = shift("> A * . a b", objectives=objectives, turn_limit=1).do("pick-up", "objective-1").next_round().log()
    assert log[-3:-1] == [
        "Reds end with 1 objective in hand and 1 model on the board.",
        "Blues end with 2 models on the board.",
    ]
