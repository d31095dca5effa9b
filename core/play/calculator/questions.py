"""What a ruleset gives the calculator."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.calculator.form import Form, Given, Input
from core.play.calculator.reckoning import Chart, Reckoning

Question: TypeAlias = Callable[[Catalogue, Form], Reckoning]
"""Raises `RefusedError` for what the rules do not allow, once it has read every input that could put that right."""


class Consultation(NamedTuple):
    inputs: Sequence[Input]
    reckoning: Reckoning | None
    reason: str = ""
    """Why there is none."""


class Calculator:
    questions: ClassVar[Mapping[str, Question]]
    """By title."""

    def __init__(self, cards: Catalogue) -> None:
        self.cards = cards

    def ask(self, title: str, given: Given) -> Consultation:
        form = Form(given)
        try:
            return Consultation(form.inputs, self.questions[title](self.cards, form))
        except RefusedError as refusal:
            return Consultation(form.inputs, None, str(refusal))

    def deck_charts(self, deck: str) -> Sequence[Chart]:
        """The odds that follow from what a deck holds. Most decks have none."""
        return ()
