"""What a newcomer is told of Adrenaline and Cybershock, wherever they come up."""

from collections.abc import Iterable

from core.rules.human_interface.adrenaline import OVERDOSE_ABOVE
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.script.rule import Effect

ADRENALINE = (
    "Won by wounding enemies, winning network battles and meeting objectives. Spend a card for its effect, or for "
    f"its points, which pay for skills and card texts. Above {OVERDOSE_ABOVE} points, the character tests for an "
    "overdose."
)
CYBERSHOCK_LIMIT = f"At {CYBERPSYCHOSIS} the character joins the OPFOR for good."
CYBERSHOCK = f"Each failed Cybershock test adds 1. {CYBERSHOCK_LIMIT}"


def cybershock_warning(effects: Iterable[Effect]) -> tuple[str, ...]:
    """Nothing, unless one of these may add to it."""
    return (CYBERSHOCK,) * any(
        effect.verb == "shock-test" or (effect.verb == "cybershock" and (effect.amount or 0) > 0) for effect in effects
    )
