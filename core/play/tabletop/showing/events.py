"""The events that a `Match` records, in words."""

from collections.abc import Sequence

from core.board.squares import Square
from core.play.dice import sides_of
from core.play.presentation.lines import Line, Tone
from core.play.refereeing.names import Names
from core.play.refereeing.telling import designed
from core.play.refereeing.terms import neutral_of
from core.script.wording import sentence_case

_DOORS = {"open": "opens", "shut": "shuts", "lock": "locks", "unlock": "unlocks"}


class Narrator(Names):
    """What a game's own narrators build on."""

    def team_of(self, model: str) -> int | None:
        """For the colour of its dice. Only a member has one."""
        recruit = self.setup.recruits.get(model)
        return self.setup.team_number(recruit.side) if recruit else None


def ends_of(line: Sequence[str]) -> tuple[Square, Square]:
    """For an event's `line`."""
    return Square.named(line[0]), Square.named(line[1])


class TabletopEvents(Names):
    def on_arrive(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} arrives at {at}.", callout=(Square.named(at), "Arrives"))

    def on_move(self, model: str, path: list[str], how: str) -> Line:
        sentence = f"{self.model(model)} {how} from {path[0]} to {path[-1]}."
        return Line(sentence, Tone.QUIET, walk=(model, tuple(map(Square.named, path))))

    def on_door(self, door: str, change: str, model: str | None) -> Line:
        name, swing = self.door(door), None if change == "unlock" else (door, change == "open")
        sentence = f"{self.model(model)} {_DOORS[change]} {name}." if model else f"{name} {_DOORS[change]}."
        return Line(sentence_case(sentence), Tone.QUIET if model else Tone.PLAIN, door=swing)

    def on_terminal_taken(self, terminal: str, side: str) -> Line:
        sentence = f"{self.side(side)} take {self.terminal(terminal)}."
        return Line(sentence, self.good_for(side), callout=(self.terminal_square(terminal), "Taken"))

    def on_leave(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} leaves by the exit at {at}.", gone=model, squares=(Square.named(at),))

    def on_down(self, model: str, at: str, how: str, by: str | None, stays: bool) -> Line:
        recruit = self.setup.recruits.get(model)
        tone = Tone.BAD if recruit and recruit.side == self.setup.sides[0] else Tone.GOOD
        if neutral_of(model):
            tone = Tone.PLAIN
        return Line(f"{self.model(model)} {how}.", tone, gone=None if stays else model, squares=(Square.named(at),))

    on_removed = on_down

    def on_designer_change(self, model: str, at: str, change: str) -> Line:
        """`change` follows the model's name, as "has 2 Wounds left" does."""
        return designed(at, f"{self.model(model)} {change}")

    def on_next_card(self, stream: str, card: str) -> Line:
        thing, outcome = (stream, card) if sides_of(stream) else (f"draw from the {stream}", "chosen")
        return Line(f"Designer: the next {thing} is {outcome if card else 'left to chance'}.")
