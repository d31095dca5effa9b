"""Equipment in play: switched off, handed over, used on the wounded, and looted."""

import pytest

from core.play.decisions import Answer
from core.rules.human_interface.cards import Neurochip
from tests.core.rules.human_interface.plain_cards import always, gear, weapon
from tests.core.rules.human_interface.positions import figure, position, rule


def chip(name, amount):
    return Neurochip(id=name, name=name, kind="neurochip", abilities=[always("attack", amount)])


CARDS = [
    chip("one", 1),
    chip("two", 2),
    gear("visor", always("attack", 2)),
    gear("spine", implanted=True),
    gear("kit", {"when": "use", "on": "patient", "do": [{"verb": "heal", "who": "target", "count": 1}]}),
    gear("vat", {"when": "use", "on": "patient", "do": [{"verb": "restore", "who": "target"}]}),
]
LOOTING = {"looting": True}


def equipped(*rows, options=None, triggers=(), **kits):
    figures = {letter: figure(equipment=kit.split()) for letter, kit in kits.items()}
    return position(*rows, cards=CARDS, options=options or {}, triggers=triggers, **figures).activate("A")


def trades(game):
    return {" ".join(answer).strip() for answer in game.pending.answers()} - {"done"}


def fell(game, letter):
    game.set(letter, crippled=True, wounds=1)
    return game.do("attack", letter, "pistol").do("instinctive", draws=[9, 2, 5])


def piles(game):
    names = game.scenario.setup.grid.name_of
    return [(pile.letter, names[pile.cell], [item.card for item in pile.items]) for pile in game.world.loot]


@rule("HI-EQUIP-2", "HI-EQUIP-4")
def test_deactivated_gear_does_nothing_until_it_is_turned_up_again():
    pulse = {"when": "turn-start", "turn": 1, "do": [{"verb": "deactivate", "what": "gear", "who": "players"}]}
    game = equipped("A . a", A="pistol visor", triggers=[pulse])
    assert dict(game.attack("a", draws=[2, 9]).attack) == {"Physical": 6}
    assert dict(game.finish_turn().attack("a").attack) == {"Physical": 6, "visor": 2}


@rule("HI-EQUIP-2")
def test_a_deactivated_weapon_cannot_be_used():
    jam = {"when": "turn-start", "do": [{"verb": "deactivate", "what": "weapon", "who": "players"}]}
    assert [offer.using for offer in equipped("A a", triggers=[jam]).pending.offered("attack")] == ["unarmed"]


@rule("HI-EQUIP-6", "HI-EQUIP-7", "R-43")
@pytest.mark.parametrize(("off", "kept"), [("one", {"two": 2}), ("two", {"one": 1})])
def test_a_crippled_character_switches_off_the_chip_of_its_choice_until_it_is_restored(off, kept):
    game = equipped("A . W X", W="pistol one two", X="vat").set("W", wounds=1)
    game.do("attack", "W").until("defend").do("instinctive", draws=[9, 2, 5])
    assert (game.pending.side, game.offered("switch-off")) == ("rivals", {"one", "two"})
    game.do("switch-off", off).activate("W").do("attack", "A").do("instinctive", draws=[2, 9])
    assert dict(game.last("attack").attack) == {"Physical": 5, **kept}
    game.activate("X").do("use", "W").activate("W").do("attack", "A").do("instinctive")
    assert dict(game.last("attack").attack) == {"Physical": 6, "one": 1, "two": 2}


@rule("HI-ACT-9", "R-20", "R-19")
def test_loose_items_are_passed_for_nothing_once_each():
    game = equipped("A B", A="pistol spine one", B="visor").do("exchange", "B")
    assert trades(game) == {"give pistol", "take visor", "swap visor pistol"}
    game.do("swap", "visor")
    assert (game.equipment("A"), game.equipment("B"), trades(game)) == (["spine", "one", "visor"], ["pistol"], set())
    assert game.do("done").world.activation.action_points == 2


@rule("HI-ACT-9", "R-20")
def test_an_exchange_needs_a_conscious_teammate_at_hand():
    game = equipped("B A|C", "D W|.", ". E|.").set("D", standing=False, crippled=True, wounds=0)
    assert game.offered("exchange") == {"B"}


@rule("R-20", "HI-EQUIP-1")
def test_an_exchange_keeps_within_the_limit():
    game = equipped("A B", A="pistol", B="knife knife knife knife").do("exchange", "B")
    assert trades(game) == {"take knife", "swap knife pistol"}


@rule("HI-ACT-10", "R-21", "R-19")
def test_medical_gear_is_free_on_a_neighbour_and_one_point_on_oneself():
    game = equipped("B A . C", A="kit").set("A", wounds=1).set("B", wounds=1).set("C", wounds=1)
    assert (game.offered("use", cost=0), game.offered("use", cost=1)) == ({"B"}, {"A"})
    game.do("use", "B")
    assert (game["B"].wounds, game.world.activation.action_points, game.offered("use")) == (2, 2, set())
    game.finish_turn().activate("A").do("use", "A")
    assert (game["A"].wounds, game.world.activation.action_points) == (2, 1)


@rule("HI-ACT-3")
@pytest.mark.parametrize(
    ("steps", "left"),
    [([("use", "B")], 0), ([("exchange", "B"), ("give", "kit"), ("done",)], 0), ([("exchange", "B"), ("done",)], 3)],
)
def test_a_free_action_ends_a_move_too(steps, left):
    game = equipped("A . B . .", A="kit").set("B", wounds=1).do("move", "B1")
    for step in steps:
        game.do(*step)
    assert game.world.activation.steps_left == left


@rule("HI-ADV-9", "HI-ADV-10", "R-103")
def test_a_fallen_character_leaves_a_pile_of_all_that_is_not_implanted():
    kit = "knife visor spine one"
    game = fell(equipped("A . W", "_", "X", W=kit, options=LOOTING), "W")
    assert (piles(game), game.equipment("W")) == ([("A", "C1", ["knife", "visor"])], ["spine", "one"])
    game = fell(equipped("A . W", "_", "X", W=kit), "W")
    assert (piles(game), game.equipment("W")) == ([], kit.split())


@rule("HI-ADV-9")
def test_each_pile_has_the_next_letter():
    game = fell(equipped("W . A . X", "_", "Y", options=LOOTING).set("X", reacted=1), "W")
    game.finish_turn()
    assert [pile[:2] for pile in piles(fell(game.activate("A"), "X"))] == [("A", "A1"), ("B", "E1")]


@rule("HI-ADV-11")
def test_a_pile_is_looted_from_its_square_for_nothing_and_within_the_limit():
    game = equipped("A . W .", "_", "X", A="pistol pistol pistol", W="knife visor", options=LOOTING)
    game = fell(game, "W").activate("A")
    assert game.do("move", "B1").offered("loot") == set()
    game.do("move", "C1").game.answer(Answer("loot", "A"))
    game.do("take", "knife")
    assert trades(game) == {"swap visor pistol"}
    game.do("swap", "visor").do("done")
    assert (game.equipment("A")[2:], piles(game)) == (["knife", "visor"], [("A", "C1", ["pistol"])])
    assert game.world.activation.action_points == 1


@rule("HI-ADV-12")
@pytest.mark.parametrize(("answer", "left"), [("drop", [("A", "C1", ["pistol"])]), ("discard", [])])
def test_the_opfor_leave_a_pile_only_if_a_player_asks(answer, left):
    assert piles(equipped("A . a", options=LOOTING).do("attack", "a", draws=[9, 2, 5]).do(answer)) == left
    assert equipped("A . a").do("attack", "a", draws=[9, 2, 5]).pending.kind == "act"


@rule("HI-EQUIP-3", "HI-EQUIP-4", "HI-EQUIP-5")
@pytest.mark.parametrize(
    ("card", "own_fields"),
    [
        (
            weapon("gun", 4, 5, 8, 3, heavy=True),
            {
                "Range": "4",
                "Damage": "5",
                "Max range": "8",
                "Max damage": "3",
                "Heavy": "Cannot be used in close combat.",
            },
        ),
        (gear("arm", keywords=["Cyberarm"], cybershock=2), {"Cybershock": "2", "Keywords": "Cyberarm"}),
        (chip("chip", 1), {"Implanted": "It cannot change hands."}),
    ],
)
def test_an_equipment_card_shows_its_fields(card, own_fields):
    face = card.but(classes=["Ronin"], availability=2, abilities=[always("defence", 1, "dodge")]).face()
    shown = {fact.label: fact.value for fact in (*face.stats, *face.notes)}
    assert all(words in shown["Effect"] for words in ("+1", "Dodging"))
    assert shown == own_fields | {"Only for": "Ronin", "Availability": "2 to a team", "Effect": shown["Effect"]}


@rule("HI-ACT-8", "R-10")
def test_a_body_that_is_revived_is_no_longer_dragged():
    game = position("B A . . .", A=figure(equipment=["jump-starter"]))
    game.set("B", standing=False, crippled=True, wounds=0).activate("A").do("drag", "B").do("use", "B")
    assert (game.do("move", "D1").at("A"), game.at("B")) == ("D1", "A1")
