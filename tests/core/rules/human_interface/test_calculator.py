"""The odds calculator, held to known values, to the Table's previews and to what the engine does when it plays."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from core.content.catalogue import Catalogue, Key
from core.play.calculator.form import Choice
from core.play.calculator.reckoning import percentage
from core.play.decisions import Answer
from core.play.game import Game
from core.script.wording import counted, signed
from tests.core.rules.human_interface.hacking import RICH, duel, infected, ready
from tests.core.rules.human_interface.plain_cards import always, program
from tests.core.rules.human_interface.positions import CARRY_ON, RULESET, figure, position
from tests.core.rules.human_interface.test_forecasts import CARDS, TEXTS, thrifty

ATTACK, BLAST, BATTLE = "An attack", "A blast", "Two programs"
GAMES = 1200


def ask(cards, question, **sections):
    given = {f"{section}: {label}": value for section, values in sections.items() for label, value in values.items()}
    consultation = RULESET.calculator(cards).ask(question, given)
    taken = {each.name: each.value for each in consultation.inputs}
    assert given.items() <= taken.items(), "something that was given is not on offer"
    return consultation


def bars(chart):
    return {bar.label: bar.chance for bar in chart.bars}


def chances(reckoning):
    return {each.name: each.chance for each in reckoning.chances}


def played(game, answers, outcome, next_card=None):
    """How often each `outcome` of the new events comes, with a whole deck and a seed for each game."""
    game.arrange(lambda state: setattr(state.world, "cando", game.scenario.setup.cando_deck.copy()))
    history, seen = game.game.history(), Counter()
    for seed in range(GAMES):
        twin, waiting = Game(game.scenario, replace(history, seed=seed), keeps_history=False), list(answers)
        twin.next_cards |= {"cando": next_card} if next_card else {}
        for _ in range(20):
            if found := outcome(twin.events[len(history.events) :]):
                break
            decision = twin.pending
            if waiting and decision.offer_of(waiting[0]):
                twin.answer(waiting.pop(0))
            elif decision.kind == "card-text":
                twin.answer(thrifty(twin))
            else:
                offered = decision.answers()
                twin.answer(next((each for way in CARRY_ON for each in offered if each.verb == way), offered[0]))
        seen[found] += 1
    return seen


def assert_agrees(chart, seen):
    exact, games = bars(chart), seen.total()
    assert sum(exact.values()) == pytest.approx(1)
    assert seen.keys() <= exact.keys()
    for label, chance in exact.items():
        assert abs(seen[label] - games * chance) <= 1 + 3.5 * sqrt(games * chance * (1 - chance)), label


def first(events, kind):
    return next((event.facts for event in events if event.kind == kind), None)


def wounds(events):
    dealt = sum(event.facts["wounds"] for event in events if event.kind in ("hit", "suffer"))
    return counted(dealt, "wound") if dealt else "No wound"


def attack_outcome(events):
    attack, hit = first(events, "attack"), first(events, "hit")
    if attack and not attack["hit"]:
        return hit and f"Takes {hit['wounds']}" if attack["reaction"] == "fast-attack" else "Miss"
    return hit and wounds(events)


def battle_outcome(events):
    if battle := first(events, "battle"):
        margin = battle["totals"][0] - battle["totals"][1]
        return signed(margin) if margin else "Tie"
    return None


def test_the_known_odds_of_an_attack():
    game = position("A . a", A=figure(physical=8))
    plain = {"Count CanDo card text": False}
    asked = ask(
        game.scenario.cards, ATTACK, Attacker={"Model": game["A"].card}, Target={"Model": "guard"}, Setting=plain
    )
    known = {"Miss": 0.44294871794871793, "2 wounds": 0.542456983805668, "3 wounds": 0.014594298245614035}
    assert bars(asked.reckoning.distribution) == pytest.approx(known)
    assert [(each.title, each.total) for each in asked.reckoning.workings[:2]] == [
        ("Attack", "8 + card"),
        ("Dodge", "7 + card"),
    ]


def test_the_known_odds_of_a_lead_of_two_and_of_a_skill_of_six():
    cards = position("A").scenario.cards
    both = {"Attacker": {"Program": "virus", "Hacker": "hacker", "SR boost": 2}, "Defender": {"Program": "ice"}}
    assert chances(ask(cards, BATTLE, **both).reckoning)["to win"] == pytest.approx(0.6871794871794872)
    spread, passing, winning = map(bars, RULESET.calculator(RULESET.cards).deck_charts("cando"))
    assert (spread["5"], passing["6"], winning["+2"]) == pytest.approx((0.2, 0.75, 0.6871794871794872))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "weapon", "verb", "target", "reaction", "distance", "tac"),
    [
        ("len-ka", "kruger-r7", "attack", "black-site-agent", "dodge", 6, 1),
        ("morgan", "baseball-bat", "aim", "tacteam-officer", "dodge", 1, 2),
        ("u-bolt", "kicker", "attack", "morgan", "take-cover", 3, -1),
        ("hero", "barb", "attack", "bombshell", "instinctive", 1, 0),
        ("bombshell", "kruger-r7", "attack", "u-bolt", "fast-attack", 3, 2),
    ],
)
def test_an_attack_goes_as_often_as_is_said(model, weapon, verb, target, reaction, distance, tac):
    foe = "a" if RULESET.cards[target].opposition else "W"
    own = RULESET.cards[model].equipment if model in RULESET.cards else ("pistol",)
    figures = {"A": figure(model, equipment=list(dict.fromkeys([*own, weapon]))), foe: figure(target)}
    row = " ".join(["A", *"." * (distance - 1), foe])
    game = position(row, tac=tac, cards=CARDS, cando=TEXTS, **figures).activate("A")
    answers = [Answer(verb, game.ids[foe], weapon), Answer(reaction)]
    if reaction == "fast-attack":
        answers[1] = Answer(reaction, game.ids["A"], "archer-ar-15")
    reckoning = ask(
        game.scenario.cards,
        ATTACK,
        Attacker={"Model": game["A"].card, "Weapon": weapon, "Action": "aimed" if verb == "aim" else "plain"},
        Target={"Model": game[foe].card, "Reaction": reaction},
        Setting={"Range": distance, "TAC": tac},
    ).reckoning
    assert_agrees(reckoning.distribution, played(game, answers, attack_outcome))
    if reaction == "dodge":
        at_the_table = [each.chance for each in game.preview(verb, foe, weapon).odds.chances]
        assert [each.chance for each in reckoning.chances[:2]] == pytest.approx(at_the_table)


def test_a_throw_is_on_target_as_often_as_the_table_says():
    game = position("A . . a", A=figure(equipment=["bombs"], physical=2), cards=CARDS).activate("A")
    reckoning = ask(
        game.scenario.cards,
        BLAST,
        Attacker={"Model": game["A"].card, "Weapon": "bombs", "Card drawn": 10},
        Target={"Model": game["a"].card},
        Setting={"Range": 3},
    ).reckoning
    (at_the_table,) = game.do("grenade").preview("throw", "D1", "bombs").odds.chances
    assert 0 < chances(reckoning)["on target, before the draw"] == pytest.approx(at_the_table.chance) != 1
    assert reckoning.headline == "bombs at strength 12, against a"


def test_a_blast_wounds_as_often_as_is_said():
    """A 1 makes the deck whole again, as the calculator takes it to be."""
    game = position("A . . a", A=figure(equipment=["bombs"], physical=11), cards=CARDS).activate("A")
    attacker = {"Model": game["A"].card, "Weapon": "bombs", "Card drawn": 1}
    reckoning = ask(game.scenario.cards, BLAST, Attacker=attacker, Target={"Model": game["a"].card}).reckoning

    def outcome(events):
        blast, hit = first(events, "blast"), first(events, "hit")
        return "Miss" if blast and blast["escaped"] else hit and wounds(events)

    answers = [Answer("grenade", using="bombs"), Answer("throw", "D1", "bombs")]
    assert_agrees(reckoning.distribution, played(game, answers, outcome, next_card="plain-1"))


def test_a_remote_hack_goes_as_often_as_is_said():
    game = ready("H . . 1", own=["styx", "booster"] * 4, opfor=["portcullis"] * 8, cando=TEXTS)
    attacker = {"Program": "styx", "Booster": "booster", "Hacker": game["H"].card, "SR boost": 2}
    asked = ask(
        game.scenario.cards, BATTLE, Setting={"Reach": "remote"}, Attacker=attacker, Defender={"Program": "portcullis"}
    )
    answers = [Answer("hack", "1"), Answer("play", "booster"), Answer("boost", "2")]
    assert_agrees(asked.reckoning.distribution, played(game, answers, battle_outcome))


def test_an_attack_on_a_network_goes_as_often_as_is_said():
    game = duel(cando=TEXTS)
    asked = ask(
        game.scenario.cards,
        BATTLE,
        Setting={"Battle": "network"},
        Attacker={"Program": "virus", "Hacker": game["H"].card},
        Defender={"Program": "ice", "Hacker": game["Z"].card, "SR boost": 1},
    )
    answers = [Answer("intrude", "rivals"), Answer("play", "ice"), Answer("boost", "0"), Answer("boost", "1")]
    assert_agrees(asked.reckoning.distribution, played(game, answers, battle_outcome))


def test_a_purge_counts_the_hackers_skill_and_what_the_infection_does():
    sap = program("sap", "Worm", 4, 1, 1, abilities=[always("strength", -1) | {"when": "infecting"}])
    hacker = replace(RICH, changes=RICH.changes | {"abilities": [always("strength", 3, "purge")]})
    game = infected(ready(cards=[sap], own=["ice"] * 8, opfor=["sap"] * 8, H=hacker), "sap")
    attacker = {"Program": "ice", "Hacker": game["H"].card}
    asked = ask(
        game.scenario.cards, BATTLE, Setting={"Battle": "purge"}, Attacker=attacker, Defender={"Program": "sap"}
    )
    assert [each.total for each in asked.reckoning.workings] == ["7 + card", "4 + card"]


@pytest.mark.parametrize(
    ("question", "sections", "reason"),
    [
        (ATTACK, {"Setting": {"Range": 9}}, "Len.Ka cannot attack with Kruger R7: the range is more than 8 squares."),
        (ATTACK, {"Attacker": {"Weapon": "unarmed"}, "Setting": {"Range": 2}}, "more than 1 square."),
        (ATTACK, {"Attacker": {"Weapon": "heron-long-rifle"}, "Setting": {"Range": 1}}, "a heavy weapon"),
        (
            ATTACK,
            {"Target": {"Model": "morgan", "Reaction": "fast-attack"}, "Setting": {"Range": 2}},
            "Morgan cannot strike back with Baseball Bat",
        ),
        (BLAST, {"Setting": {"Range": 7}}, "cannot be thrown more than 6 squares."),
        (BATTLE, {"Attacker": {"Program": "portcullis"}}, "only an Offensive program can attack."),
        (
            BATTLE,
            {"Setting": {"Battle": "purge"}, "Attacker": {"Program": "styx"}},
            "only a Defensive program can purge",
        ),
        (BATTLE, {"Setting": {"Battle": "network"}, "Defender": {"Program": "styx"}}, "can defend a network."),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_reason(question, sections, reason):
    asked = ask(RULESET.cards, question, **sections)
    assert asked.reckoning is None
    assert reason in asked.reason


@pytest.mark.parametrize("question", RULESET.calculator.questions)
def test_every_option_gives_a_whole_distribution_or_a_reason(question):
    calculator = RULESET.calculator(RULESET.cards)
    choices = [each for each in calculator.ask(question, {}).inputs if isinstance(each, Choice)]
    for given in ({choice.name: option.value} for choice in choices for option in choice.options):
        _, reckoning, reason = calculator.ask(question, given)
        assert "wrong kind" in reason or sum(bars(reckoning.distribution).values()) == pytest.approx(1), given


def test_only_the_placeholders_that_count_are_named():
    def guesses(cards, **sections):
        return dict(ask(cards, ATTACK, **sections).reckoning.guesses)

    near = guesses(RULESET.cards)
    assert (near[Key("cards", "len-ka")], near[Key("decks", "cando")]) == (("physical",), ("cards",))
    assert guesses(RULESET.cards, Attacker={"State": "crippled"})[Key("cards", "len-ka")] == ("crippled_physical",)
    assert "abilities" in near[Key("cards", "cando-3-grit")]
    assert (
        "abilities"
        not in guesses(RULESET.cards, Setting={"Count CanDo card text": False})[Key("cards", "cando-3-grit")]
    )
    cards, decks = (
        [each.but(origins=dict.fromkeys(type(each).model_fields, "owner")) for each in records]
        for records in (RULESET.cards, RULESET.cards.decks.values())
    )
    assert guesses(Catalogue(cards, decks)) == {}


def test_a_chance_is_never_rounded_to_a_certainty():
    written = [percentage(chance) for chance in (0, 1e-12, 0.0001, 0.5, 0.9999, 1 + 1e-12)]
    assert written == ["0%", "0%", "<0.1%", "50.0%", ">99.9%", "100%"]
