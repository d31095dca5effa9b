"""A game's events as lines of the log."""

from dataclasses import replace

from core.play.events import Event
from core.play.game import AnyGame
from core.play.presentation.lines import Line, Tone
from core.play.sitting import Sitting


class Transcript:
    """For one game. It remembers its lines, because going back in time or changing reader tells them all again."""

    def __init__(self, *, impartial: bool = False) -> None:
        """Good and bad news are told as the first team takes them, unless it is `impartial`."""
        self._impartial = impartial
        self._briefing: list[Line] | None = None
        self._told: dict[int, tuple[Event, Line]] = {}

    @classmethod
    def of(cls, sitting: Sitting) -> "Transcript":
        return cls(impartial=any(side in sitting.people for side in sitting.game.scenario.sides[1:]))

    def whole(self, game: AnyGame, reader: str | None) -> list[Line]:
        if self._briefing is None:
            text = game.scenario.mission.briefing.strip()
            self._briefing = [Line("Briefing", Tone.HEADING), Line(text, Tone.STORY)] if text else []
        return self._briefing + self.lines(game, reader, 0)

    def lines(self, game: AnyGame, reader: str | None, start: int) -> list[Line]:
        """From that event on. With no `reader`, only what every side may know."""
        lines = []
        for number, event in enumerate(game.events[start:], start):
            if event.seen_by in (None, reader):
                if number not in self._told or self._told[number][0] != event:
                    self._told[number] = event, self._toned(game.scenario.tell(event))
                lines.append(self._told[number][1])
        return lines

    def _toned(self, line: Line) -> Line:
        return replace(line, tone=Tone.PLAIN) if self._impartial and line.tone in (Tone.GOOD, Tone.BAD) else line
