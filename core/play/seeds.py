"""Seeds as people type them."""

import re

from core.files.errors import BreachplanError

_MOST_DIGITS = 15
"""A longer number would not survive every JSON tool."""
_GROUPING = re.compile(r"[\s,'’_]|\.(?=\d{3}(?!\d))")


def read_seed(typed: str) -> int | None:
    """None if nothing is typed. Raises BreachplanError if it is not a whole number."""
    if not typed.strip():
        return None
    number = _GROUPING.sub("", typed).replace("−", "-")
    digits = number.removeprefix("-")
    if not digits.isdecimal():
        raise BreachplanError("A seed is a whole number, such as 4711. Leave it empty for new draws each game.")
    if len(digits) > _MOST_DIGITS:
        raise BreachplanError(f"A seed has at most {_MOST_DIGITS} digits, and this one has {len(digits)}.")
    return int(number)
