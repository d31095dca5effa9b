"""What a designer has changed, in words."""

from core.play.presentation.lines import Line, Tone
from core.play.refereeing.telling import designed
from core.rules.human_interface.designing.piles import is_kept_from_someone, pile_name
from core.rules.human_interface.telling.words import Names

_DIALS = {
    "wounds": "wounds left go",
    "cybershock": "Cybershock goes",
    "action-points": "action points go",
    "resources": "System Resources go",
}
_STATES = {
    "crippled": ("is no longer Crippled", "is now Crippled"),
    "stunned": ("is no longer stunned", "is now stunned"),
    "activated": ("has not yet activated", "has now activated"),
    "reacted": ("has not yet reacted", "has now reacted"),
}


class DesignerEvents(Names):
    def on_next_card(self, stream: str, card: str) -> Line:
        deck = pile_name(self.setup, stream)
        if not card:
            return Line(f"Designer: the next card from {deck} is left to chance.")
        if is_kept_from_someone(self.setup, stream):
            return Line(f"Designer: the next card from {deck} is chosen.")
        return Line(f"Designer: the next card from {deck} will be {self.card(card)}.")

    def on_designer_dial(self, model: str, at: str, dial: str, before: int, after: int) -> Line:
        return designed(at, f"{self.model(model)}’s {_DIALS[dial]} from {before} to {after}")

    def on_designer_switch(self, model: str, at: str, state: str, on: bool) -> Line:
        return designed(at, f"{self.model(model)} {_STATES[state][on]}")

    def on_designer_adrenaline(self, model: str, card: str, given: bool) -> Line:
        deed = "is given" if given else "puts back"
        return Line(f"Designer: {self.model(model)} {deed} the Adrenaline card {self.card(card)}.")

    def on_designer_program(self, hacker: str, card: str | None, given: bool) -> Line:
        program, deed = self.card(card) if card else "a program", "put in" if given else "taken from"
        return Line(f"Designer: {program} is {deed} {self.model(hacker)}’s hand.")

    def on_designer_secret(self, card: str) -> Line:
        return Line(f"Designer: that program is {self.card(card)}.", Tone.QUIET)

    def on_designer_alarms(self, area: str, at: str, before: int, after: int) -> Line:
        return designed(at, f"the alarms go from {before} to {after} ({self.area(area)})")
