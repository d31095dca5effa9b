"""The questions, and the CanDo deck's own odds."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from core.play.calculator.questions import Calculator, Question
from core.play.calculator.reckoning import Bar, Chart
from core.rules.human_interface.calculating.attack import attack
from core.rules.human_interface.calculating.battle import battle
from core.rules.human_interface.calculating.blast import blast
from core.rules.human_interface.cards import CanDoCard
from core.rules.human_interface.odds_tests import Opposed, Standard
from core.script.wording import signed

_USUAL_VALUES, _LEADS = range(1, 11), range(-5, 7)


class HumanInterfaceCalculator(Calculator):
    questions: ClassVar[Mapping[str, Question]] = {"An attack": attack, "A blast": blast, "Two programs": battle}

    def deck_charts(self, deck: str) -> Sequence[Chart]:
        """Card text is left out."""
        if deck != "cando":
            return ()
        cards = self.cards
        held = [cards.get(card, CanDoCard).value for card in cards.decks[deck].copies()]
        values = sorted({*_USUAL_VALUES, *held})
        spread = (Bar(str(value), held.count(value) / len(held)) for value in values)
        passing = (Bar(str(skill), Standard(skill=skill).chances(cards)["pass"]) for skill in values)
        wins = {lead: Opposed(attacker=lead, defender=0).chances(cards)["attacker"] for lead in _LEADS}
        winning = (Bar(signed(lead) if lead else "0", chance) for lead, chance in wins.items())
        return (
            Chart("Chance of each value", tuple(spread)),
            Chart("To pass a test, by skill", tuple(passing)),
            Chart("To win an opposed test, by lead", tuple(winning)),
        )
