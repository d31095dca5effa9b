"""What states and Blessings are called, and what each does."""

from typing import NamedTuple

from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.state import State


class Meaning(NamedTuple):
    name: str
    icon: str
    lesson: str
    harmful: bool = True


STATES = {
    State.FLEEING: Meaning("Fleeing", "fleeing", "only runs for a way out, until it passes a morale test"),
    State.DYING: Meaning("Poisoned", "poison", "goes Out of Action when the round after the hit ends"),
    State.CONTROLLED: Meaning("Hijacked", "possessed", "the enemy runs its next activation"),
    State.STUNNED: Meaning("Stunned", "stunned", "loses its next activation"),
    State.BLEEDING: Meaning("Bleeding", "bleeding", "loses 2 Health as each activation begins"),
    State.JAMMED: Meaning("Jammed", "noise", "−1 DT on every roll until its next activation ends"),
    State.TRAPPED: Meaning("Trapped", "trap", "takes d6 if it moves in its next activation"),
    State.OFF_BALANCE: Meaning("Off balance", "harm", "−1 DT on its next Defense"),
    State.RATTLED: Meaning("Rattled", "harm", "−1 DT on its next attack"),
    State.DETUNED: Meaning("Detuned", "broadcast", "−1 DT on its next cast"),
    State.PROVOKED: Meaning("Provoked", "fist", "is now an enemy of the squads"),
    State.AIMING: Meaning("Aiming", "aim", "+1 DT on its next shot, unless it moves or is hurt", harmful=False),
    State.SHIELDED: Meaning("Shielded", "shield", "+2 DT against shots until its next activation ends", harmful=False),
    State.PINGED: Meaning("Pinged", "sniffer", "ignores cover and walls until its next activation ends", harmful=False),
    State.FAVOURED: Meaning("Favoured", "blessing", "+1 DT on its next roll", harmful=False),
    State.FOCUSED: Meaning("Focused", "power", "has been given two extra tokens in this round", harmful=False),
    State.TALKATIVE: Meaning("Talkative", "search", "+1 DT to Interrogate it in this round", harmful=False),
    State.NERVOUS: Meaning("Nervous", "clerk", "+1 DT to Interrogate it in the next round", harmful=False),
}
BLESSINGS: dict[int, str] = {
    Blessing.RE_ROLL: "re-roll a die",
    Blessing.TIER: "+1 DT on a roll",
    Blessing.ACTION: "a second action",
    Blessing.MAXIMUM: "maximum damage",
    Blessing.CHAIN: "a friend acts next",
    Blessing.HEAL: "heal d4",
}
DEEDS = {
    "wait": "waits",
    "fret": "turns Nervous",
    "patrol": "patrols",
    "regroup": "regroups",
    "hide": "takes cover",
    "flee": "flees",
    "attack": "attacks",
    "rage": "attacks at +1 DT",
    "flurry": "attacks twice",
}
"""What a behaviour table can say."""
