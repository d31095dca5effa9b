"""What the game calls its skills and states."""

from collections.abc import Sequence

from core.mission.scene import Mark
from core.play.tabletop import errands
from core.play.tabletop.showing.events import Narrator
from core.rules.infinity_hacking import verbs
from core.rules.infinity_hacking.state import DISABLED, IMMOBILIZED, ISOLATED, MASKED, POSSESSED, TARGETED
from core.script.wording import counted, listed, signed

STATES = {
    POSSESSED: (Mark(POSSESSED, "possessed"), "Fights for the enemy, on the enemy’s Orders, until Exorcism frees it."),
    IMMOBILIZED: (Mark(IMMOBILIZED, "immobilized"), "Cannot move or attack. Reset or an Engineer ends it."),
    ISOLATED: (
        Mark(ISOLATED, "isolated"),
        "Takes no pool Orders; its device and Repeater are off. An Engineer ends it.",
    ),
    DISABLED: (Mark(DISABLED, "disabled"), "Its Hacking Device and Repeater are off. An Engineer ends it."),
    TARGETED: (Mark(TARGETED, "targeted"), "Shots, hacking attacks and Discover get +3 against it. Reset ends it."),
    MASKED: (Mark(MASKED, "mask", harmful=False), "Cannot be attacked until it is Discovered or does more than Move."),
}
"""Each with its mark and what it means, the most telling first."""
OUTCOMES = {
    "Wound": "to wound",
    "Expel": "to expel",
    "Exorcise": "to free",
    POSSESSED: "to possess",
    IMMOBILIZED: "to immobilize",
    ISOLATED: "to isolate",
    DISABLED: "to disable",
    TARGETED: "to target",
}
"""By an attack's effect, what its chance is a chance of."""

_LINKS = {verbs.REPAIR: "on", verbs.SUPPORT: "on", verbs.UNLOCK: "on", verbs.DEFEND: "against"}
_LINKS |= dict.fromkeys((*verbs.ATTACKS, verbs.JUMP, verbs.DEPLOY, verbs.NOISE, verbs.INTERCEPT), "at")


class Words(Narrator):
    def skill(self, verb: str, using: str) -> str:
        if not using:
            return verbs.TITLES[verb]
        name = self.card(using)
        return f"{name} (Guided)" if verb == verbs.GUIDED and "Guided" not in name else name

    def declaration(self, verb: str, using: str, targets: Sequence[str]) -> str:
        """Such as "Rifle at Drone", or with a divided Burst, "Rifle at Drone (2 dice) and Walker (1 die)"."""
        distinct = list(dict.fromkeys(targets))
        shares = {each: f" ({dice(targets.count(each))})" if len(distinct) > 1 else "" for each in distinct}
        aims = listed([self._target(verb, each) + share for each, share in shares.items()])
        return " ".join(filter(None, (self.skill(verb, using), aims and _LINKS.get(verb), aims)))

    def _target(self, verb: str, target: str) -> str:
        if verb in (verbs.OPEN, verbs.SHUT, verbs.UNLOCK):
            return self.door(target)
        if verb in (errands.SECURE, errands.PICK_UP):
            return self.marker(target)
        if verb in (verbs.MOVE, verbs.JUMP, verbs.DEPLOY, verbs.NOISE):
            return target
        return self.terminal(target) if verb == verbs.CLAIM else self.model(target)


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def sum_of(terms: Sequence[tuple[str, int]]) -> str:
    """Such as "BS 12, Cover −3"."""
    (name, base), *modifiers = terms
    return ", ".join([f"{name} {base}", *(f"{name} {signed(amount)}" for name, amount in modifiers)])


def needs(value: int) -> str:
    return "Cannot succeed" if value < 1 else f"{value} or less" if value <= 20 else f"Each die {signed(value - 20)}"
