"""Corporate Blessings: rolling them, and spending them."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from core.play.decisions import Decision, Offer, Steps
from core.play.dice import roll, roll_one
from core.play.tabletop.rulebook import IGNORE
from core.rules.dice_tiers.sharing import leads_brought
from core.rules.dice_tiers.sides import allegiance
from core.rules.dice_tiers.state import Fight, Fighter, View

BLESS = "bless"


class Blessing(IntEnum):
    """By the face of the d8. A 1 is nothing, and an 8 is two more rolls."""

    RE_ROLL = 2
    TIER = 3
    ACTION = 4
    MAXIMUM = 5
    CHAIN = 6
    HEAL = 7


def receive(match: Fight, side: str) -> Steps[None]:
    """Whatever was left from the last round lapses."""
    first = yield from roll(8, 3, f"{match.setup.side_name(side)}: Corporate Blessings")
    more: list[int] = []
    while len(more) < 2 * first.count(8):
        if (face := (yield from roll_one(8, f"{match.setup.side_name(side)}: another Blessing, ignoring an 8"))) < 8:
            more.append(face)
    match.world.blessings[side] = sorted(face for face in first + more if 1 < face < 8)
    match.record("blessings", side=side, first=first, more=more)


def open_to(view: View, model: Fighter) -> Sequence[int]:
    """No model receives two in a round, nor any while the enemy runs it."""
    held = view.world.blessings.get(model.side, ())
    return held if held and not model.blessed and allegiance(view, model) == model.side else ()


def spend(match: Fight, model: Fighter, blessing: Blessing) -> None:
    match.world.blessings[model.side].remove(blessing)
    model.blessed = True
    match.record("blessed", model=model.id, at=match.at(model), blessing=int(blessing))


def offer(match: Fight, model: Fighter, blessing: Blessing, **about: Any) -> Steps[bool]:
    """For one that is `open_to` the model and would make a difference now. Returns whether it was spent."""
    offers = [Offer(BLESS, targets=(str(blessing),)), Offer(IGNORE)]
    answer = yield Decision(model.side, "blessing", offers, model.id, {"blessing": int(blessing), **about})
    if answer.verb == BLESS:
        spend(match, model, blessing)
    return bool(answer.verb == BLESS)


def leads_left(view: View, side: str) -> int:
    """Of those that the squad brought from its campaign."""
    brought = leads_brought(view, side)
    return brought and brought - view.world.hauls[side].leads_spent


def call_in_a_lead(match: Fight, side: str) -> None:
    match.world.hauls[side].leads_spent += 1
    match.world.blessings[side] = sorted([*match.world.blessings[side], int(Blessing.RE_ROLL)])
    match.record("lead", side=side)
