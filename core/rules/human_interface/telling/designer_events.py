"""What a designer has changed, in words."""

from core.board.squares import Square
from core.play.presentation.lines import Line, Tone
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
_DOORS = {"open": "opened", "shut": "shut", "lock": "locked", "unlock": "unlocked"}


class DesignerEvents(Names):
    def on_next_card(self, stream: str, card: str) -> Line:
        deck = pile_name(self.setup, stream)
        if not card:
            return Line(f"Designer: the next card from {deck} is left to chance.")
        if is_kept_from_someone(self.setup, stream):
            return Line(f"Designer: the next card from {deck} is chosen.")
        return Line(f"Designer: the next card from {deck} will be {self.card(card)}.")

    def on_designer_move(self, model: str, path: list[str]) -> Line:
        start, end = map(Square.named, path)
        sentence = f"Designer: {self.model(model)} is moved from {start.name} to {end.name}."
        return Line(sentence, walk=(model, (start, end)))

    def on_designer_add(self, card: str, at: str) -> Line:
        return _line_at(at, f"one {self.card(card)} is added at {at}")

    def on_designer_return(self, model: str, at: str) -> Line:
        return _line_at(at, f"{self.model(model)} is brought back at {at}")

    def on_designer_remove(self, model: str, at: str) -> Line:
        sentence = f"Designer: {self.model(model)} is taken off the board at {at}."
        return Line(sentence, gone=model, squares=(Square.named(at),))

    def on_designer_dial(self, model: str, at: str, dial: str, before: int, after: int) -> Line:
        return _line_at(at, f"{self.model(model)}’s {_DIALS[dial]} from {before} to {after}")

    def on_designer_switch(self, model: str, at: str, state: str, on: bool) -> Line:
        return _line_at(at, f"{self.model(model)} {_STATES[state][on]}")

    def on_designer_adrenaline(self, model: str, card: str, given: bool) -> Line:
        deed = "is given" if given else "puts back"
        return Line(f"Designer: {self.model(model)} {deed} the Adrenaline card {self.card(card)}.")

    def on_designer_program(self, hacker: str, card: str | None, given: bool) -> Line:
        program, deed = self.card(card) if card else "a program", "put in" if given else "taken from"
        return Line(f"Designer: {program} is {deed} {self.model(hacker)}’s hand.")

    def on_designer_secret(self, card: str) -> Line:
        return Line(f"Designer: that program is {self.card(card)}.", Tone.QUIET)

    def on_designer_alarms(self, area: str, at: str, before: int, after: int) -> Line:
        return _line_at(at, f"the alarms go from {before} to {after} ({self.area(area)})")

    def on_designer_door(self, door: str, change: str) -> Line:
        swing = (door, change == "open") if change in ("open", "shut") else None
        squares = self.setup.glossary.entries("door")[door].squares
        return Line(f"Designer: {self.door(door)} is {_DOORS[change]}.", door=swing, squares=tuple(squares))

    def on_designer_terminal(self, terminal: str, side: str, given: bool) -> Line:
        deed = "given to" if given else "taken back from"
        return _line_at(self.terminal_square(terminal).name, f"{self.terminal(terminal)} is {deed} {self.side(side)}")


def _line_at(square: str, words: str) -> Line:
    return Line(f"Designer: {words}.", squares=(Square.named(square),))
