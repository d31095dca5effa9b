"""Whatever a designer writes, if it passes the checks then it plays to an end or to the firing limit."""

from contextlib import suppress
from random import Random

import pytest

from core.board.board import Board
from core.mission.checks import check
from core.play.scripts import RunawayTriggersError
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule
from tests.core.play.checker import check_game
from tests.core.rules.human_interface.positions import RULESET, Sketch
from tests.core.rules.human_interface.special_rules import goal

BOARDS = (("H A *1. a <", "> 1 n . 0 ."), ("H A *1. a <", "> 1 n . 0 .", "Z W ./. . ."))
OBJECTIVES = [
    goal("carry", "C1", points=1),
    goal("escort", "n", optional=True),
    goal("hack", "0", hidden=True, optional=True),
    goal("hold", "room-1", optional=True),
]
VALUES = {
    "who": list(VOCABULARY.whos),
    "amount": [-9, -1, 1, 2, 10],
    "count": [1, 2, 9],
    "at_least": [1, 2],
    "at_most": [2, 5],
    "turn": [1, 2],
    "lasts": ["attack", "turn", "next-turn", "game"],
    "text": ["Hello"],
    "at": ["A1", "B2", "E1"],
    "area": ["room-1", "room-2"],
    "card": ["guard", "hero", "bystander"],
    "counter": ["n"],
    "deck": list(RULESET.cards.decks),
    "door": ["C1"],
    "flag": ["seen"],
    "group": ["a"],
    "marker": ["C1", "A2"],
    "neutral": ["n"],
    "objective": [objective["id"] for objective in OBJECTIVES],
    "team": ["crew"],
    "terminal": ["0", "1"],
}


def term(dice, key, words):
    name = dice.choice(list(words))
    word = words[name]
    slots = [slot for slot in sorted(word.takes) if slot in word.needs or dice.random() < 0.25]
    return {key: name} | {slot: dice.choice(list(word.whats) if slot == "what" else VALUES[slot]) for slot in slots}


def effect(dice):
    made = term(dice, "verb", VOCABULARY.verbs)
    if made["verb"] in ("win", "lose") and dice.random() < 0.8:
        return effect(dice)
    if made["verb"] == "choice":
        made["options"] = [{"text": "This", "do": [effect(dice)]}]
    return made | ({"then": [effect(dice)], "else": [effect(dice)]} if made["verb"] == "test" else {})


def random_scenario(dice, triggers=12):
    sketch = Sketch(dice.choice(BOARDS), {}, objectives=OBJECTIVES, turn_limit=3)
    mission, cards, board = sketch.mission, sketch.catalogue, Board(sketch.mission.board)
    moments, kept = {name: VOCABULARY.moments[name] for name in VOCABULARY.mission_moments}, []
    while len(kept) < triggers:
        conditions = [term(dice, "test", VOCABULARY.conditions)] * (dice.random() < 0.3)
        made = term(dice, "when", moments) | {"if": conditions, "do": [effect(dice)], "repeat": dice.random() < 0.5}
        trigger = Rule.model_validate(made)
        if not any(problem.is_error for problem in check(mission.but(triggers=[trigger]), RULESET, cards, board)):
            kept.append(trigger)
    return RULESET.scenario(mission.but(triggers=kept), cards, board)


@pytest.mark.parametrize("seed", range(12))
def test_triggers_that_pass_the_checks_can_be_played(seed):
    with suppress(RunawayTriggersError):
        assert check_game(random_scenario(Random(seed)), seed, thorough_every=25).over
