"""Short games, on boards drawn as in `tests.core.play.tabletop.boards` but with no spaces and a slash between rows.

Capitals are Reds, who play first with Orders to spare. Far from the picture, each side has a rifleman in a cell of his
own, so that a game outlives its first casualty.
"""

import re

import pytest

from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.decisions import Answer, Chance, Decision
from tests.core.play.tabletop.boards import Play, drawn
from tests.core.rules.infinity_hacking.missions import RULESET

rule = pytest.mark.rule

MISS, SAVE, FAIL = 20, 20, 1
"""Faces that mean the same in any ordinary roll."""
_FAR_OFF = ["#"] * 10 + ["Z" + "#" * 10 + "z"]
_CARRY_ON = {"aro": "ignore", "second-skill": "pass"}


class Fight(Play):
    def order(self, name):
        return self.do("activate", name)

    def quiet(self):
        """Nobody else reacts."""
        while isinstance(self.pending, Decision) and self.pending.kind == "aro":
            self.do("ignore")
        return self

    def aro(self, name, verb, target="", using=""):
        """Anyone who is asked first lets it pass."""
        while self.pending.actor != self.id(name):
            assert self.pending.kind == "aro", f"{name} has no ARO"
            self.do("ignore")
        assert self.pending.kind == "aro"
        return self.do(verb, target, using)

    def ends(self, *faces):
        """The Order ends with nothing more declared, and takes exactly these dice."""
        while isinstance(self.pending, Decision) and self.pending.kind in _CARRY_ON:
            self.do(_CARRY_ON[self.pending.kind])
        self.roll(*faces)
        assert not isinstance(self.pending, Chance), f"another die is wanted: {self.pending.about}"
        return self

    def uses(self, name, verb, target="", using="", *, rolling=()):
        """A whole Order, to which nobody reacts."""
        return self.order(name).do(verb, target, using).ends(*rolling)

    def next_turn(self):
        self.do("end-turn")
        return self.with_orders(9) if self.pending else self

    def with_orders(self, orders):
        return self.arrange(lambda world: setattr(world, "pool", orders))

    def put(self, name, state):
        self.game.answer(next(c.intervention for c in self.controls(name) if c.name == state))
        return self

    def controls(self, name):
        return list(self.game.designer.controls(self[name]))

    def states(self, name):
        return {state.name for state in self[name].states}

    @property
    def verbs(self):
        return {offer.verb for offer in self.pending.offers}

    @property
    def programs(self):
        return {offer.using for offer in self.pending.offers if self.setup.cards.find(offer.using, _PROGRAM)}

    @property
    def asked(self):
        """The kind of decision, and whose it is."""
        return self.pending.kind, self.pending.actor and self.setup.name(self.pending.actor)

    def values(self):
        """The Success Value of each side in the last roll, as the log shows it."""
        return [int(detail.rpartition(" ")[2]) for detail in self.last("roll").details]

    def protection(self):
        return sum(amount for _, amount in self.facts("save")[-1]["terms"])

    def last(self, kind):
        return self.scenario.tell(next(event for event in reversed(self.game.events) if event.kind == kind))

    @property
    def presenter(self):
        return self.scenario.presenter(self.view)

    def preview(self, verb, target="", using=""):
        answer = Answer(verb, self.id(target), using)
        assert self.pending.offer_of(answer)
        return self.presenter.preview(self.pending, answer)


def fight(picture, *, cards=None, orders=9, spares=True, options=None, mission=None, board=None, **members):
    """A letter that is given no card is a rifleman."""
    rows = [*picture.split("/"), *(_FAR_OFF if spares else ())]
    spaced = "\n".join(re.sub(r"(?<=[^|DL])(?=[^|DL])", " ", row) for row in rows)
    everyone = dict.fromkeys(re.findall("[A-Za-z]", spaced), "rifleman") | members
    options = {"first-team-starts": True} | (options or {})
    game = Fight(RULESET, drawn(RULESET, spaced, everyone, board, options=options, **(mission or {})), cards)
    return game.with_orders(orders) if orders else game


def carrying(card, *equipment, **condition):
    return Member(card=card, equipment=equipment, condition=condition)


def edited(**changes):
    """The shipped cards, with new values for some. Their ids are written with underscores."""
    return Catalogue(card.but(**changes.get(card.id.replace("-", "_"), {})) for card in RULESET.cards)


_PROGRAM = RULESET.card_kinds["program"]
