"""The one list of rulesets."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from core.files.errors import UnreadableError, did_you_mean
from core.play.ruleset import Ruleset
from core.rules.human_interface.ruleset import HumanInterface

_OTHERS = {"infinity_hacking": "InfinityHacking", "fallout_factions": "FalloutFactions", "dice_tiers": "DiceTiers"}
_PRESENT = (package for package in _OTHERS if (Path(__file__).parent / package / "ruleset.py").is_file())
_GAMES = (HumanInterface(), *(getattr(import_module(f"core.rules.{p}.ruleset"), _OTHERS[p])() for p in _PRESENT))
RULESETS: Mapping[str, Ruleset] = {ruleset.id: ruleset for ruleset in _GAMES}


def find_ruleset(ruleset_id: str, source: str = "") -> Ruleset:
    """`source` names the file that asks for it, for the error if there is no such game."""
    if ruleset_id not in RULESETS:
        place = f"{source}: ruleset: " if source else ""
        hint = did_you_mean(ruleset_id, RULESETS) or f" It knows {', '.join(RULESETS)}."
        raise UnreadableError(f"{place}Breachplan does not know the game “{ruleset_id}”.{hint}")
    return RULESETS[ruleset_id]
