"""The one list of rulesets."""

from collections.abc import Mapping

from core.files.errors import UnreadableError, did_you_mean
from core.play.ruleset import Ruleset
from core.rules.dice_tiers.ruleset import DiceTiers
from core.rules.fallout_factions.ruleset import FalloutFactions
from core.rules.human_interface.ruleset import HumanInterface
from core.rules.infinity_hacking.ruleset import InfinityHacking

_GAMES = HumanInterface(), InfinityHacking(), FalloutFactions(), DiceTiers()
RULESETS: Mapping[str, Ruleset] = {ruleset.id: ruleset for ruleset in _GAMES}


def find_ruleset(ruleset_id: str, source: str = "") -> Ruleset:
    """`source` names the file that asks for it, for the error if there is no such game."""
    if ruleset_id not in RULESETS:
        place = f"{source}: ruleset: " if source else ""
        hint = did_you_mean(ruleset_id, RULESETS) or f" It knows {', '.join(RULESETS)}."
        raise UnreadableError(f"{place}Breachplan does not know the game “{ruleset_id}”.{hint}")
    return RULESETS[ruleset_id]
