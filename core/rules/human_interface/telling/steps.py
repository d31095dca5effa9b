"""The seven steps of a turn, and what happens in each (HI-TURN-1 to HI-TURN-3)."""

from dataclasses import replace

from core.play.presentation.status import TurnStep
from core.rules.human_interface.state import Step

_INITIATIVE = TurnStep(
    "Initiative",
    "Initiative",
    "Only in a skirmish. Each team secretly bids 0 to 2 SR and adds a card. The higher total holds the Initiative, "
    "and picks who goes first in Cyberwarfare and in the Real World.",
)
_PARTS: dict[TurnStep, tuple[Step, ...]] = {
    TurnStep(
        "Startup",
        "Startup",
        "Hostile programs in your network act. If one is a Virus or a Worm, everyone on the network tests for "
        "Cybershock. With a clean network there is nothing to do.",
    ): ("set-up", "startup"),
    TurnStep(
        "Check System Resources",
        "Resources",
        "System Resources (SR) pay for programs. Last turn’s are lost. You get 1 for each conscious character and 1 "
        "for each point of your hacker’s Mental above 5, plus any from cards, less what infections cost to run.",
    ): ("check-resources",),
    _INITIATIVE: ("initiative",),
    TurnStep(
        "Cyberwarfare",
        "Cyberwarfare",
        "Your hacker may discard, refills the hand, and spends SR to install programs and to attack terminals or a "
        "rival’s network. A terminal that you take lets you work its doors. You may skip the whole step.",
    ): ("refill", "cyberwarfare"),
    TurnStep(
        "Real World",
        "Real World",
        "Activate your characters one at a time, in any order. Each usually has 2 action points with which to move, "
        "attack or use something, and an attack usually ends its activation. Enemies who see it may react.",
    ): ("activations", "last-doors"),
    TurnStep(
        "OPFOR Operations",
        "OPFOR",
        "The opposition act by fixed rules: each attacks a character that it can see, or else heads for the alarms. "
        "Your characters may react. Then reinforcements arrive.",
    ): ("tactical-response", "opfor", "reinforcements"),
    TurnStep(
        "Clean Up",
        "Clean Up",
        "The game ends here if the mission is won or lost. If not, doors shut, alarms clear, stuns wear off, and "
        "every model may act and react again.",
    ): ("clean-up",),
}

SKIRMISH_STEPS = tuple(_PARTS)
CO_OP_STEPS = tuple(replace(step, played=step is not _INITIATIVE) for step in _PARTS)
STEP_NUMBERS = {part: number for number, parts in enumerate(_PARTS.values()) for part in parts}
"""From 0."""
