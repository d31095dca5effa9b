"""How each kind of thing is marked, on a rule's card and in the flow diagram alike."""

from collections.abc import Iterable

from core.mission.problems import Problem

LOOKS = {
    "start": ("flag-variant", "accent"),
    "win": ("trophy", "good"),
    "loss": ("skull", "danger"),
    "objectives": ("star-four-points", "objective"),
    "triggers": ("lightning-bolt", "accent"),
    "error": ("close-octagon", "danger"),
    "warning": ("alert", "warning"),
    "area": ("floor-plan", "door"),
    "card": ("incognito", "opposition"),
    "clock": ("clock-outline", "door"),
    "counter": ("counter", "door"),
    "door": ("door", "door"),
    "flag": ("flag-outline", "door"),
    "group": ("incognito", "opposition"),
    "marker": ("map-marker", "door"),
    "neutral": ("account", "door"),
    "tally": ("tally-mark-5", "door"),
    "terminal": ("console", "door"),
}
"""A glyph, and the name of its colour."""


def problems_by_rule(problems: Iterable[Problem]) -> dict[tuple[str, int | str], list[Problem]]:
    """By the name of the rule's list and its place there."""
    found: dict[tuple[str, int | str], list[Problem]] = {}
    for problem in problems:
        if problem.about:
            found.setdefault(problem.about, []).append(problem)
    return found
