"""Names and sums as the log and the previews write them."""

from collections.abc import Iterable, Sequence
from typing import Any

from core.rules.human_interface.setup import Setup
from core.rules.human_interface.strikes import UNARMED

REACTIONS = {"dodge": "Dodge", "take-cover": "Take Cover", "fast-attack": "Fast Attack", "instinctive": "Instinctive"}


def arithmetic(terms: Iterable[Sequence[Any]], card: int | None = None) -> str:
    """Such as "6 (Physical) + 2 (Laser Sight) + 4 (card) = 12". Each term is a name and an amount."""
    parts = [*terms, *([] if card is None else [("card", card)])]
    text = " ".join(f"{'−' if amount < 0 else '+'} {abs(amount)} ({name})" for name, amount in parts).removeprefix("+ ")
    return text if len(parts) == 1 else f"{text} = {sum(amount for _, amount in parts)}"


def percent(chance: float) -> str:
    """Never rounds a chance to a certainty."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 1e-9:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 - 1e-9 else f"{rounded}%"


def weapon_name(setup: Setup, weapon: str) -> str:
    return "bare hands" if weapon == UNARMED else setup.cards.name(weapon)


def door_name(setup: Setup, door_id: str) -> str:
    door = setup.mission.board.doors[setup.door_ids.index(door_id)]
    return f"the door at {door.edges[0]}"


def area_name(setup: Setup, area: str) -> str:
    return setup.grid.board.plan.areas[area].name


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
