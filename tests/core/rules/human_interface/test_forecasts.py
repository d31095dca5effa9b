"""The odds that the table shows, held against what the engine does with every card that it could draw."""

from collections import Counter
from fractions import Fraction

import pytest

from core.play.decisions import Answer, Chance
from core.rules.human_interface.cards import CanDoCard
from core.script.wording import percent
from tests.core.rules.human_interface.plain_cards import gear, weapon
from tests.core.rules.human_interface.positions import CARRY_ON, RULESET, figure, position
from tests.core.rules.human_interface.special_rules import verb, when

TEXTS = [card for card in RULESET.cards.decks["cando"].copies() if RULESET.cards[card].abilities]
SECOND_CHANCE, GRIT, DIG_DEEP, GAMBLE = "cando-2-second-chance", "cando-3-grit", "cando-4-dig-deep", "cando-7-gamble"
REDLINE, SHOWBOAT, HOLD_BACK = "cando-4-redline", "cando-5-showboat", "cando-6-hold-back"
DECKS = {
    "no text": ["plain-2", "plain-4", "plain-4", "plain-7", "plain-9"],
    "text": [SECOND_CHANCE, GRIT, DIG_DEEP, HOLD_BACK, GAMBLE, "plain-5", "plain-8"],
    "a reshuffle": ["plain-1", SHOWBOAT, SECOND_CHANCE, "plain-6", "plain-10"],
    "running out": [GAMBLE, "plain-9"],
}
CARDS = [
    weapon("bombs", 5, 6, grenades=2, radius=1),
    weapon("kicker", 4, 5, 8, 4, abilities=[when("attacking", verb("shock-test"))]),
    weapon(
        "barb", 1, 1, close_combat=True, abilities=[when("hit", verb("wound", who="target"), only=[{"test": "arms"}])]
    ),
    gear("arm", keywords=["Cyberarm"]),
]
PLATED = figure(armour_legs=9, armour_chest=5)

every_deck = pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)


def game_of(*rows, **settings):
    return position(*rows, **{"cards": CARDS, "cando": TEXTS} | settings)


def leave(game, deck, **adrenaline):
    """With those cards left, and by model that many points of Adrenaline."""

    def change(state):
        state.world.cando = list(deck)
        pile = state.world.decks["adrenaline"]
        for letter, points in adrenaline.items():
            state.world.models[game.ids[letter]].adrenaline = ("rush-1",) * points
            del pile.deck[:points]

    return game.arrange(change)


def rich(*rows, **settings):
    return game_of(*rows, decks={"adrenaline": ["rush-1"] * 25}, **settings)


def thrifty(game):
    """Uses a card's text only when losing: a new value that wins, or else a new card."""
    decision = game.pending
    card, needs = game.scenario.cards[decision.about["card"]], decision.about["needs"]
    if not decision.about["low"] and card.value < needs:
        for effect in card.abilities[0].do:
            if effect.verb == "redraw" or (effect.verb == "count-as" and effect.count >= needs):
                return Answer("use", "1")
    return Answer("keep")


def declining(game):
    return Answer("keep")


def endings(game, answers, over, text=thrifty):
    """Each way in which the game can go on until its new events are `over`, with the chance of it."""
    told = len(game.events)

    def onward(game, answers, chance):
        while not over(events := game.events[told:]) and not isinstance(game.pending, Chance):
            decision = game.pending
            if answers and decision.offer_of(answers[0]):
                reply, *answers = answers
            elif decision.kind in ("card-text", "pay"):
                reply = text(game) if decision.kind == "card-text" else decision.answers()[0]
            else:
                reply = next(a for way in CARRY_ON for a in decision.answers() if a.verb == way)
            game.answer(reply)
        if over(events):
            yield chance, events
            return
        outcomes = list(game.pending.outcomes)
        for outcome, copies in Counter(outcomes).items():
            twin = game.clone()
            twin.answer(outcome)
            yield from onward(twin, answers, chance * Fraction(copies, len(outcomes)))

    found = list(onward(game.clone(), answers, Fraction(1)))
    assert sum(chance for chance, _ in found) == 1
    return found


def happened(kind, **facts):
    return lambda events: any(
        event.kind == kind and all(event.facts[name] == value for name, value in facts.items()) for event in events
    )


def attack_is_over(events):
    missed = any(e.kind == "attack" and not e.facts["hit"] and e.facts["reaction"] != "fast-attack" for e in events)
    return missed or happened("hit")(events) or happened("cyberpsychosis")(events)


def share(found, test):
    return pytest.approx(float(sum(chance for chance, events in found if test(events))), abs=1e-12)


def shown(game, answer):
    return game.preview(*answer).odds.chances


def check_attack(game, answer, *reactions, text=thrifty):
    target = answer.target

    def wounded(events):
        return any(
            (event.kind, event.facts.get("target") or event.facts.get("model")) in (("hit", target), ("suffer", target))
            and event.facts["wounds"]
            for event in events
        )

    found = endings(game.game, [answer, *reactions], attack_is_over, text)
    hit, wound = shown(game, answer)
    assert hit.chance == share(found, happened("hit", target=target))
    assert wound.chance == share(found, wounded)


@every_deck
@pytest.mark.parametrize(
    ("row", "settings", "way", "using"),
    [
        ("A . . a", {}, "attack", "pistol"),
        ("A . . . . . a", {"tac": 2}, "aim", "pistol"),
        ("A . a", {"options": {"reuse-attack-card": True}}, "attack", "pistol"),
        ("A a", {}, "attack", "pistol"),
        ("A a", {}, "aim", "unarmed"),
        ("A a", {"A": figure(equipment=["knife"])}, "attack", "knife"),
        ("A a", {"A": figure(equipment=["barb"], physical=8)}, "attack", "barb"),
    ],
)
def test_shooting_and_close_combat(deck, row, settings, way, using):
    game = leave(rich(row, a=PLATED, **settings), deck, A=1)
    check_attack(game, Answer(way, game.ids["a"], using))


@pytest.mark.slow
def test_a_shot_from_the_whole_deck():
    game = rich("A . . a", a=PLATED)
    leave(game, game.scenario.setup.cando_deck, A=2)
    check_attack(game, Answer("attack", game.ids["a"], "pistol"))


@pytest.mark.slow
@pytest.mark.parametrize("cybershock", [0, 9])
def test_an_attack_that_costs_a_cybershock_test(cybershock):
    game = game_of("A . a", A=figure(equipment=["kicker"]), a=PLATED).set("A", cybershock=cybershock)
    leave(game, [GRIT, GAMBLE, "plain-2", "plain-5", "plain-8", "plain-10"])
    check_attack(game, Answer("attack", game.ids["a"], "kicker"))


@every_deck
def test_a_shot_at_a_rival_who_has_text_too(deck):
    game = leave(rich("A . W", W=PLATED).activate("A"), deck, A=1, W=2)
    check_attack(game, Answer("aim", game.ids["W"], "pistol"), Answer("dodge"))


@every_deck
@pytest.mark.parametrize("options", [{}, {"reuse-attack-card": True}, {"reactor-shoots-first": True}])
def test_a_fast_attack_by_the_target(deck, options):
    game = leave(rich("A . W", A=PLATED, tac=1, options=options).activate("A"), deck, A=2, W=1).do("attack", "W")
    check_attack(game, Answer("fast-attack", game.ids["A"], "pistol"))


@every_deck
def test_a_fast_attack_on_a_model_that_is_moving(deck):
    game = leave(rich("A . . W", A=PLATED).activate("A"), deck, W=2).do("move", "B1")
    check_attack(game, Answer("fast-attack", game.ids["A"], "pistol"))


@every_deck
@pytest.mark.parametrize("reaction", ["dodge", "take-cover", "instinctive"])
def test_avoiding_the_opfors_shot(deck, reaction):
    game = leave(rich("A . a", tac=1), deck, A=2).until("defend")
    found = endings(game.game, [Answer(reaction)], happened("attack"))
    assert shown(game, Answer(reaction))[0].chance == share(found, happened("attack", hit=False))


@every_deck
@pytest.mark.parametrize(("row", "square"), [("A . . . . .", "F1"), ("A B . . . .", "E1")])
def test_a_grenade(deck, row, square):
    game = leave(rich(row, A=figure(equipment=["bombs"], physical=2)).activate("A"), deck, A=2).do("grenade")
    throw = Answer("throw", square, "bombs")
    found = endings(game.game, [throw], happened("throw"))
    assert shown(game, throw)[0].chance == share(found, happened("throw", scatter=None))


@every_deck
@pytest.mark.parametrize("reaction", ["dodge", "instinctive"])
def test_getting_clear_of_a_blast(deck, reaction):
    game = leave(rich("A . . W", A=figure(equipment=["bombs"])).activate("A"), ["plain-5", *deck], W=2)
    game.do("grenade").do("throw", "D1").until("blast", draws=[5])
    found = endings(game.game, [Answer(reaction)], happened("blast"))
    assert shown(game, Answer(reaction))[0].chance == share(found, happened("blast", escaped=True))


@every_deck
def test_forcing_a_door(deck):
    game = leave(rich("A1. 1", A=figure(equipment=["arm"], physical=7), options={"forcing-doors": True}), deck, A=2)
    found = endings(game.game, [Answer("force", "A1")], happened("force"))
    assert shown(game, Answer("force", "A1"))[0].chance == share(found, happened("force", smashed=True))


def test_the_chance_without_card_text_is_shown_beside_it():
    game = leave(rich("A . a"), DECKS["text"], A=1)
    attack = Answer("attack", game.ids["a"], "pistol")
    found = endings(game.game, [attack], happened("attack"), declining)
    plain = float(sum(chance for chance, events in found if happened("attack", hit=True)(events)))
    hit, _ = shown(game, attack)
    assert (hit.aside, hit.chance > plain) == (f"{percent(plain)} without card text", True)
    assert game.preview(*attack).odds.notes == ("Counts A using Second Chance, Grit or Gamble when losing.",)


def test_text_that_risks_an_overdose_or_cyberpsychosis_is_taken_as_declined():
    game = leave(rich("A . a").set("A", cybershock=9), [GAMBLE, REDLINE, "plain-5", "plain-6"], A=8)
    attack = Answer("attack", game.ids["a"], "pistol")
    check_attack(game, attack, text=declining)
    assert game.preview(*attack).odds.notes == ()


def test_a_card_that_counts_as_more_than_any_in_the_deck():
    wild = CanDoCard(
        id="wild", name="Wild", kind="cando", value=2, abilities=[when("tested", verb("count-as", count=12))]
    )
    game = position("A . a", a=PLATED, cards=[wild], cando=["wild"], options={"reuse-attack-card": True})
    check_attack(leave(game, ["wild", "plain-4", "plain-9"]), Answer("attack", game.ids["a"], "pistol"))
