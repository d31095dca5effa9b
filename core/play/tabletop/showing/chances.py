"""Exact odds, as a preview gives them."""

from core.play.presentation.previews import Likelihood, Odds, Preview
from core.script.wording import percent


def chance_of(name: str, chance: float, *, unwanted: bool = False) -> Likelihood:
    """`name` follows the figure, as "to hit" does."""
    return Likelihood(name, chance, percent(chance), unwanted=unwanted)


def with_odds(label: str, odds: Odds) -> Preview:
    """The first of the chances sums it up."""
    return Preview(label, f"{odds.chances[0].figure} {odds.chances[0].name}", odds=odds)
