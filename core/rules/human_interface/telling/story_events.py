"""Harder play, event cards, agendas and escorts, in words."""

from core.play.presentation.lines import Line, Tone
from core.rules.human_interface.telling.words import Names
from core.script.wording import counted, listed


class StoryEvents(Names):
    def on_difficulty(self, models: int, defenders: int, declined: str | None) -> Line:
        if declined:
            return Line(f"{self.side(declined)} do not agree to harder play, so the game is as written.")
        more = [counted(models, "more OPFOR model")] if models else []
        more += [f"{defenders} more in each Security Terminal"] if defenders else []
        return Line(f"Harder play: {listed(more) or 'nothing changes in this mission'}.")

    def on_event(self, deck: str, card: str) -> Line:
        return Line(f"{self.deck(deck)}: {self.card(card)}.", Tone.STORY, self.card_text(card))

    def on_event_ends(self, deck: str, card: str) -> Line:
        return Line(f"{self.card(card)} is over.", Tone.QUIET)

    def on_agenda_dealt(self, card: str) -> Line:
        return Line(f"Your Secret Agenda is {self.card(card)}.", Tone.STORY, self.card_text(card))

    def on_agenda(self, side: str, card: str, achieved: bool) -> Line:
        outcome = "achieved" if achieved else "not achieved"
        return Line(
            f"{self.side(side)} show their Secret Agenda, {self.card(card)}: {outcome}.", details=self.card_text(card)
        )

    def on_hand_over(self, model: str, partner: str, marker: str) -> Line:
        return Line(f"{self.model(model)} hands {self.marker(marker)} to {self.model(partner)}.")

    def on_escort(self, model: str, neutral: str) -> Line:
        return Line(f"{self.model(model)} takes {self.model(neutral)} under escort.")
