"""What a mission and the cards put on the table."""

import pytest

from core.play.decisions import Chance
from core.play.game import Game
from tests.core.rules.human_interface.plain_cards import always, gear
from tests.core.rules.human_interface.positions import figure, position, rule


def special_rule(verb, what, who="players"):
    return {"when": "always", "do": [{"verb": verb, "what": what, "who": who}]}


@rule("HI-SETUP-1")
def test_two_teams_are_allies_in_a_campaign_and_enemies_in_a_skirmish():
    skirmish, campaign = position("A . W").activate("A"), position("A . W", mode="co-op").activate("A")
    assert (skirmish.scenario.sides, skirmish.offered("attack")) == (("crew", "rivals"), {"W"})
    assert (campaign.scenario.sides, campaign.offered("attack")) == (("crew",), set())


@rule("HI-SETUP-2")
def test_the_mission_gives_the_layout_the_objectives_and_the_special_rules():
    slow = {"when": "always", "do": [{"verb": "modify", "what": "speed", "amount": -3}]}
    game = position("A > .|.", objectives=[{"id": "out", "kind": "extract"}], triggers=[slow])
    assert (game.offered("move", cost=1), game.offered("move")) == ({"B1"}, {"B1", "C1"})
    assert game.do("move", "B1").do("leave").world.progress["crew"].met == ("out",)


@rule("HI-SETUP-3", "R-26")
@pytest.mark.parametrize(
    ("card", "mission", "passes"),
    [
        (None, None, False),
        ("grant", None, True),
        (None, "grant", True),
        ("grant", "forbid", False),
        ("forbid", "grant", True),
    ],
)
def test_a_card_outranks_the_rulebook_and_the_mission_outranks_a_card(card, mission, passes):
    abilities = [{"when": "always", "do": [{"verb": card, "what": "pass-enemies"}]}] if card else []
    triggers = [special_rule(mission, "pass-enemies")] if mission else []
    assert position("A a .", A=figure(abilities=abilities), triggers=triggers).offered("move") == (
        {"C1"} if passes else set()
    )


@rule("HI-SETUP-4", "HI-SETUP-7", "HI-CHAR-1")
def test_each_model_has_its_own_card_and_dial():
    game = position("A B a", A=figure(wounds=7), a=figure(opfor_wounds=2))
    dials = [(game.scenario.setup.name(game[m].id), game[m].wounds, game[m].crippled) for m in "ABa"]
    assert dials == [("A", 7, False), ("B", 5, False), ("a #1", 2, False)]


@rule("HI-CHAR-1", "HI-CHAR-2")
def test_an_id_card_shows_both_its_sides():
    game = position("A .", A=figure(classes=["Ronin"], mental=7, armour_head=1, armour_chest=2, armour_legs=4))
    face = game.scenario.setup.cards[game["A"].card].face()
    assert face.subtitle == "Ronin · Plain"
    assert {fact.label: fact.value for fact in (*face.stats, *face.notes)} == {
        "Physical": "6",
        "Speed": "4",
        "Mental": "7",
        "Wounds": "5",
        "Armour": "head 1, chest 2, arms 3, legs 4",
        "Crippled": "Physical 5, Speed 3, Mental 5, Wounds 3",
    }


@rule("HI-CHAR-3")
@pytest.mark.parametrize(("mental", "resources", "cybershock"), [(6, 2, 1), (7, 3, 0)])
def test_mental_drives_resources_and_cybershock_tests(mental, resources, cybershock):
    shock = {"when": "game-start", "do": [{"verb": "shock-test", "who": "players"}]}
    game = position("H .", H=figure(mental=mental), triggers=[shock], draws=[7])
    assert (game.network.resources, game["H"].cybershock) == (resources, cybershock)


@rule("HI-SETUP-5")
def test_each_team_begins_on_its_own_start_squares():
    game = position("W . . B", ". A X .")
    assert [game.at(letter) for letter in "ABWX"] == ["B2", "D1", "A1", "C2"]


@rule("HI-SETUP-6")
def test_models_have_their_default_equipment_unless_the_mission_names_other():
    game = position("A B C a b", B=figure(equipment=["knife"]), C=figure(equipment=[]), b=figure(equipment=["spear"]))
    assert [game.equipment(letter) for letter in "ABCab"] == [["pistol"], ["knife"], [], ["pistol"], ["spear"]]
    assert position("L .", L=figure("len-ka")).equipment("L") == ["kruger-r7", "netsec-one"]


@rule("HI-SETUP-8", "HI-EQUIP-4")
def test_cybershock_starts_at_the_gears_total_as_skills_and_equipment_adjust_it():
    cards = [gear("arm", cybershock=2), gear("eye", cybershock=3), gear("damper", always("cybershock", -2))]
    figures = {
        "A": figure(equipment=["arm", "eye"]),
        "B": figure(equipment=["arm", "eye", "damper"], abilities=[always("cybershock", -1)]),
        "C": figure(equipment=["damper"]),
    }
    game = position("A B C", cards=cards, **figures)
    assert [game[letter].cybershock for letter in "ABC"] == [5, 2, 0]


@rule("HI-SETUP-10")
def test_the_hacker_draws_five_from_its_own_deck_unless_told_otherwise():
    deck = ["virus", "ice", "booster"] * 3
    game = position("H .", own=deck)
    assert (sorted(game.network.hand), game.network.spaces) == (sorted(deck[:5]), [None] * 4)
    assert len(position("H .", own=deck, H=figure(abilities=[always("hand", 1)])).until("act").network.hand) == 6


@rule("HI-SETUP-11")
def test_the_three_shared_decks_start_whole_and_any_card_may_come_first():
    game = position("A . a", options={"tactical-response": True})
    replay, first_draws = Game.new(game.scenario, seed=0, draws_itself=False), {}
    wanted = iter(["plain-9", "plain-2", "plain-5"])
    replay.answer(replay.pending.offered("attack")[0].answers()[0])
    while isinstance(chance := replay.pending, Chance):
        first_draws.setdefault(chance.stream, sorted(chance.outcomes))
        replay.answer(next(wanted, chance.outcomes[0]))
    decks = ("cando", "adrenaline", "tactical-response")
    assert [first_draws[name] for name in decks] == [sorted(game.scenario.setup.deck(name)) for name in decks]


@rule("HI-SETUP-12")
def test_the_mission_places_entries_objectives_and_terminals():
    secure = {"id": "prize", "kind": "secure", "target": "C1"}
    game = position("A . * 1|. <", opposition=[{"card": "guard", "count": 1}], objectives=[secure])
    names = game.scenario.setup.grid.name_of
    assert [names[model.cell] for model in game.world.models.values()] == ["A1", "F1"]
    assert names[game.scenario.setup.terminals["1"].cell] == "D1"
    assert (game.offered("secure"), game.do("move", "B1").offered("secure")) == (set(), {"C1"})


@rule("HI-SETUP-9")
def test_each_security_terminal_holds_its_own_defenders():
    game = position("1 H 2", H=figure(mental=13), strength=2).do("draw").do("hack", "2")
    held = {terminal: len(stack) for terminal, stack in game.secrets.defenders["crew"].items() if stack}
    assert held == {"2": 2}
