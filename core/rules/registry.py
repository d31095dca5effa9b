"""The one list of rulesets."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name

from core.files.errors import UnreadableError, did_you_mean
from core.play.ruleset import Ruleset

CLASSES = {
    "human-interface": "core.rules.human_interface.ruleset:HumanInterface",
    "infinity-hacking": "core.rules.infinity_hacking.ruleset:InfinityHacking",
    "fallout-factions": "core.rules.fallout_factions.ruleset:FalloutFactions",
    "dice-tiers": "core.rules.dice_tiers.ruleset:DiceTiers",
}


class _Rulesets(Mapping[str, Ruleset]):
    """A game is imported when it is first asked for, so that a command or a worker pays only for its own."""

    def __getitem__(self, ruleset_id: str) -> Ruleset:
        return _made(CLASSES[ruleset_id])

    def __contains__(self, ruleset_id: object) -> bool:
        return ruleset_id in CLASSES

    def __iter__(self) -> Iterator[str]:
        return iter(CLASSES)

    def __len__(self) -> int:
        return len(CLASSES)


RULESETS = _Rulesets()


def find_ruleset(ruleset_id: str, source: str = "") -> Ruleset:
    """`source` names the file that asks for it, for the error if there is no such game."""
    if ruleset_id not in RULESETS:
        place = f"{source}: ruleset: " if source else ""
        hint = did_you_mean(ruleset_id, RULESETS) or f" It knows {', '.join(RULESETS)}."
        raise UnreadableError(f"{place}Breachplan does not know the game “{ruleset_id}”.{hint}")
    return RULESETS[ruleset_id]


@cache
def _made(name: str) -> Ruleset:
    ruleset: Ruleset = resolve_name(name)()
    return ruleset
