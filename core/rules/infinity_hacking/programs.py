"""Hacking programs. What a program does follows from its `effect`, so an owner can make new ones."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from core.content.cards import Card, CardFace, Fact
from core.files.record import WHOLE
from core.rules.infinity_hacking.verbs import DEFEND, DEFLECT, HACK, INTERCEPT, MASK, NOISE, SUPPORT, UNLOCK
from core.script.wording import counted, signed

Value: TypeAlias = Annotated[int, Field(ge=0, le=40), WHOLE]
Modifier: TypeAlias = Annotated[int, Field(ge=-12, le=12), WHOLE]
Burst: TypeAlias = Annotated[int, Field(ge=1, le=10), WHOLE]
Level: TypeAlias = Annotated[int, Field(ge=0, le=9), WHOLE]
Effect: TypeAlias = Literal[
    "Immobilized-1",
    "Isolated",
    "Disabled",
    "Possessed",
    "Targeted",
    "Wound",
    "Expel",
    "Exorcise",
    "Cancel",
    "Reflect",
    "Disperse",
    "Deflect",
    "Guide jumps",
    "Firewall",
    "Marksmanship L2",
    "Burst 2 in ARO",
    "Unlock",
    "Impersonation-2",
    "White Noise",
]
Target: TypeAlias = Literal[
    "Hackable",
    "Hacker",
    "Comms Equipment",
    "Any enemy",
    "TAG",
    "Manned TAG",
    "Possessed TAG",
    "All own HI",
    "One own REM",
    "Own airborne troopers",
    "None",
]

FOES = {
    "Hackable": "An enemy HI, REM, TAG or Hacker",
    "Hacker": "An enemy Hacker",
    "Comms Equipment": "An enemy with a Hacking Device or a Repeater",
    "Any enemy": "Any enemy",
    "TAG": "An enemy TAG, with its Pilot aboard if it has one",
    "Manned TAG": "An enemy TAG with its Pilot aboard, and not Possessed",
    "Possessed TAG": "A Possessed TAG",
}
FRIENDS = {
    "All own HI": "All your HI",
    "One own REM": "One of your REMs in the Hacking Area, with no other GADGET",
    "Own airborne troopers": "All your airborne troopers",
}
_EFFECTS: dict[Effect, tuple[str, str]] = {
    "Immobilized-1": (HACK, "The target is Immobilized-1"),
    "Isolated": (HACK, "The target is Isolated"),
    "Disabled": (HACK, "The target is Disabled"),
    "Possessed": (HACK, "The target is Possessed"),
    "Targeted": (HACK, "The target is Targeted"),
    "Wound": (HACK, "Each failed save costs a Wound"),
    "Expel": (HACK, "The Pilot is thrown out"),
    "Exorcise": (HACK, "The possession ends"),
    "Cancel": (DEFEND, "Opposes a Hacker who attacks the user"),
    "Reflect": (DEFEND, "Opposes a Hacker who attacks the user, and a win turns the program on that Hacker"),
    "Disperse": (INTERCEPT, "Opposes a Combat Jump anywhere on the table, and a win disperses it"),
    "Deflect": (DEFLECT, "A Guided attack anywhere on the table is at {bonus}, and several add up"),
    "Guide jumps": (SUPPORT, "Combat Jumps are at {bonus} PH"),
    "Firewall": (SUPPORT, "Gives a Firewall"),
    "Marksmanship L2": (SUPPORT, "Gives Marksmanship L2: cover takes nothing from BS"),
    "Burst 2 in ARO": (SUPPORT, "Gives Burst 2 in ARO"),
    "Unlock": (UNLOCK, "Unlocks and opens a door in the Hacking Area"),
    "Impersonation-2": (MASK, "A user whom no enemy sees becomes a Marker, which cannot be attacked until Discovered"),
    "White Noise": (NOISE, "Multispectral Visors cannot see through a circle in the Hacking Area"),
}
"""The verb that runs each, and what it does."""
_AMMUNITION = {"DT": "Two saves for each success.", "Breaker": "The target’s BTS is halved."}


class ProgramCard(Card):
    family: Annotated[Literal["CLAW", "SWORD", "SHIELD", "GADGET", "UPGRADE"], Field(title="Type")] = "CLAW"
    level: Level = 1
    """A device with this level of its type, or a higher one, runs it. An UPGRADE has none."""
    category: Literal["AHP", "Comm-Sat", "DP", "Infowar", "ITAG", "Supportware", "Toolbox"] = "Infowar"
    """A label, which makes no difference in play."""
    skill: Literal["Short Skill or ARO", "Short Skill", "ARO", "Entire Order"] = "Short Skill or ARO"
    effect: Effect = "Immobilized-1"
    target: Target = "Hackable"
    """For an attack or for Supportware."""
    attack_mod: Annotated[Modifier, Field(title="Attack MOD")] = 0
    """Added to the user's WIP."""
    opponent_mod: Annotated[Modifier, Field(title="Opponent MOD")] = 0
    """Added to the enemy's roll, if it is Face to Face."""
    damage: Value = 0
    """With 0, an attack allows no save."""
    burst: Burst = 1
    aro_burst: Annotated[Burst, Field(title="Burst in ARO")] = 1
    ammunition: Literal["Normal", "DT", "Breaker"] = "Normal"
    turns: Level = 0
    """The Player Turns for which it lasts, counting this one. With 0 it lasts until it is cancelled."""
    bonus: Modifier = 0
    """What it adds to a Combat Jump or to a Guided attack."""
    nfb: Annotated[bool, Field(title="NFB")] = False
    """A Hacker benefits from only one such program at a time."""

    @property
    def verb(self) -> str:
        return _EFFECTS[self.effect][0]

    @property
    def summary(self) -> str:
        """What it does and for how long, as a sentence."""
        lasting = f", for {counted(self.turns, 'turn')}" if self.turns else ""
        return f"{_EFFECTS[self.effect][1].format(bonus=signed(self.bonus))}{lasting}."

    def face(self) -> CardFace:
        family = self.family if self.family == "UPGRADE" else f"{self.family}-{self.level}"
        subtitle = f"{family} · {self.category}" + (" · NFB" if self.nfb else "")
        notes = [self._fact("Skill", f"{self.skill}.", "skill")]
        if self.verb in (HACK, SUPPORT):
            notes.append(self._fact("Target", f"{(FOES | FRIENDS).get(self.target, 'Nobody')}.", "target"))
        notes.append(self._fact("Effect", self.summary, "effect", "turns", "bonus"))
        if self.ammunition in _AMMUNITION:
            notes.append(self._fact(self.ammunition, _AMMUNITION[self.ammunition], "ammunition"))
        fields = "family", "level", "category", "nfb"
        return CardFace(subtitle, self._stats(), tuple(notes), self.invented(*fields), subtitle_fields=fields)

    def _stats(self) -> tuple[Fact, ...]:
        if self.verb in (SUPPORT, DEFLECT):
            return ()
        mods = (("Attack", self.attack_mod, "attack_mod"), ("Opponent", self.opponent_mod, "opponent_mod"))
        return (
            *(self._fact(label, signed(mod) if mod else 0, field) for label, mod, field in mods),
            *(self._values(damage="Damage") if self.damage else ()),
            *self._values(burst="Burst"),
            *(self._values(aro_burst="In ARO") if self.aro_burst > 1 else ()),
        )
