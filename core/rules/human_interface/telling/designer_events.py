"""What a designer has changed, in words."""

from core.play.presentation.lines import Line
from core.rules.human_interface.telling.words import Names


class DesignerEvents(Names):
    def on_next_card(self, stream: str, card: str) -> Line:
        return Line(f"Designer: the next card will be {self.card(card)}.")
