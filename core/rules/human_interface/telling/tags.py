"""The letters and numbers on the pieces, which tell each from every other."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from core.mission.scene import opposition_tag
from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup, neutral_id


def tags(position: Position) -> dict[str, str]:
    """By model."""
    return _named_tags(position.setup) | _opfor_tags(position)


def _named_tags(setup: Setup) -> dict[str, str]:
    """Initials that two models would share go to neither."""
    named = [*setup.recruits, *(neutral_id(neutral.id) for neutral in setup.mission.neutrals)]
    usual = Counter(next(_initials(setup.name(model))) for model in named)
    found: dict[str, str] = {}
    for model in named:
        found[model] = next(t for t in _initials(setup.name(model)) if usual[t] < 2 and t not in found.values())
    return found


def _initials(name: str) -> Iterator[str]:
    """Without end, the best first: LK for Len.Ka and Mo for Morgan, or BS and then BH for Black Site Hacker."""
    first, *rest = re.findall(r"\w+", name) or ["?"]
    copy = rest.pop() if rest and rest[-1].isdigit() else ""
    seconds = [*(word[0] for word in (*rest[:1], *reversed(rest))), *first[1:]] or [""]
    yield from (first[0] + second + copy for second in seconds)
    yield from (f"{first[0]}{seconds[0]}{number}" for number in count(1))


def _opfor_tags(position: Position) -> dict[str, str]:
    """Each kind is numbered from 1. If there are several, the letter that its group has on the sheet follows."""
    listed, world = [group.card for group in position.setup.mission.opposition], position.world
    opfor = [model for model in world.models.values() if model.role == "opfor"]
    kinds = [*listed, *(card for card in (*world.arrivals, *(model.card for model in opfor)) if card not in listed)]
    found = {}
    for model in opfor:
        place = kinds.index(model.card) if model.group is None else model.group
        letter = opposition_tag(place) if place or len(listed) > 1 else ""
        found[model.id] = model.id.partition("#")[2] + letter  # With the letter first it would read as a square.
    return found
