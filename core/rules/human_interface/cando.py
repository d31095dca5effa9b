"""The CanDo deck, from which every test draws."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from core.play.decisions import Chance, Steps
from core.rules.human_interface.position import Match

RESHUFFLE_VALUES = (1, 10)

T = TypeVar("T")


def draw(match: Match, count: int = 1) -> Steps[list[int]]:
    """The values of the cards for one test. A 1 or a 10 makes the deck whole again afterwards (HI-TEST-8, R-23)."""
    world, setup = match.world, match.setup
    drawn: list[str] = []
    for _ in range(count):
        if not world.cando:  # HI-TEST-7
            world.cando = list((Counter(setup.cando_deck) - Counter(drawn)).elements())
        card: str = yield Chance("cando", world.cando)
        world.cando.remove(card)
        drawn.append(card)
    values = [setup.cando_value[card] for card in drawn]
    if any(value in RESHUFFLE_VALUES for value in values):
        world.cando = setup.cando_deck.copy()
    return values


def draw_highest(match: Match, tied: Sequence[T], question: str, labels: Sequence[str]) -> Steps[T]:
    """How the OPFOR settles a tie: a card for each, and again for any that share the highest (R-88, R-95)."""
    running = list(range(len(tied)))
    while len(running) > 1:
        values = []
        for _ in running:
            values += yield from draw(match)
        match.record("tie-break", question=question, between=[labels[n] for n in running], cards=values)
        running = [n for n, value in zip(running, values, strict=True) if value == max(values)]
    return tied[running[0]]
