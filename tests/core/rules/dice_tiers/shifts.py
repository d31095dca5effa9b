"""Short games of Dice Tiers, with every die typed in."""

import pytest

from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.decisions import Chance
from core.play.tabletop.state import Timed
from core.rules.dice_tiers import bag
from core.rules.dice_tiers.tiers import Roll
from core.rules.registry import find_ruleset
from tests.core.play.tabletop.boards import Play, drawn

rule = pytest.mark.rule
RULES = find_ruleset("dice-tiers")

WIN, DOUBLE, TRIPLE, QUADRUPLE = (3, 3, 2, 2), (4, 4, 2, 2), (3, 3, 1, 1), (4, 4, 1, 1)
LOSE, DOUBLED, FUMBLE, QUADRUPLED = (2, 2, 3, 3), (2, 2, 4, 4), (1, 1, 3, 3), (1, 1, 4, 4)
"""The acting side's two dice and then the other's, in faces that any tier has."""


def one(*equipment, card="veteran", **condition):
    """A Veteran has 2d6 in everything, 13 Health and Move 4."""
    return Member(card=card, equipment=equipment, condition={k.replace("_", "-"): v for k, v in condition.items()})


def hostiles(*squares, card="feral-gunner"):
    return {"card": card, "at": squares, "reinforce": False}


def clerks(*squares):
    return [{"id": square.lower(), "card": "clerk", "at": square} for square in squares]


def loot(square):
    return {"markers": [{"id": "loot", "kind": "loot", "at": square}]}


def shift(picture, *, first="A", options=None, cards=None, **given):
    """A letter is a bare Veteran unless it is given. There are no Blessings, and `first` has begun to act."""
    members = {letter: given.pop(letter, one()) for letter in picture if letter.isalpha() and letter not in "DL"}
    game = Shift(RULES, drawn(RULES, picture, members, options={"blessings": False, **(options or {})}, **given), cards)
    return game.turn(first) if first else game


def edited(card, **changes):
    """The shipped cards, with one changed."""
    return Catalogue(each.but(**changes) if each.id == card else each for each in RULES.cards)


class Shift(Play):
    last_die = ""
    """The name of the last that was rolled."""

    def roll(self, *outcomes):
        for outcome in outcomes:
            self.last_die = self.waits_for
            super().roll(outcome)
        return super().roll()

    def turn(self, name):
        """Ends any activation and draws that model's token."""
        self.finish().roll(bag.token_of(self[name]))
        return self.do("activate", name) if getattr(self.pending, "kind", "") == "activate" else self

    def finish(self):
        return self.do("end") if getattr(self.pending, "kind", "") == "act" else self

    def next_round(self):
        """Whoever has not acted loses the chance."""
        return self.finish().arrange(lambda world: world.bag.clear())

    def attack(self, target, weapon="", *dice):
        return self.do("attack", target, weapon, rolling=dice)

    def bless(self, side, *faces):
        return self.arrange(lambda world: world.blessings[side].extend(faces))

    def put(self, name, state):
        return self.arrange(lambda world: self[name].gain(Timed(state)))

    def states(self, name):
        return {state.name for state in self[name].states}

    def lost(self, name):
        return self[name].full_health - self[name].health

    @property
    def last_roll(self):
        return Roll.of(next(event.facts["roll"] for event in reversed(self.game.events) if "roll" in event.facts))

    def modifiers(self, side=0):
        return dict(self.last_roll.pools[side].modifiers)

    @property
    def waits_for(self):
        """A die's name, `bag`, or a kind of decision."""
        return self.pending.stream if isinstance(self.pending, Chance) else self.pending.kind

    @property
    def presenter(self):
        return self.scenario.presenter(self.view)
