"""One person's game: they play the first team, and bots play any other."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from core.play.bots import BOTS, DEFAULT_BOT, play_on
from core.play.decisions import Answer, Decision
from core.play.game import AnyGame, Game, IllegalAnswerError
from core.play.presentation import Line, Tone
from core.play.saves import write_save
from core.play.scenario import AnyScenario
from core.play.scripts import RunawayTriggersError


class Sitting:
    def __init__(self, game: AnyGame, bots: Mapping[str, str] | None = None, path: Path | None = None) -> None:
        self.game = game
        self.path = path
        self.unsaved = False
        self.side, *rivals = game.scenario.sides
        self._rivals = {side: bot if (bot := (bots or {}).get(side, "")) in BOTS else DEFAULT_BOT for side in rivals}
        play_on(game, self._rivals)

    @classmethod
    def new(cls, scenario: AnyScenario, seed: int | None = None) -> "Sitting":
        return cls(Game.new(scenario, any_seed() if seed is None else seed))

    @property
    def can_undo(self) -> bool:
        return any(isinstance(reply, Answer) for reply in self.game.replies)

    @property
    def ending(self) -> str:
        """What the mission has to be read out, once the game is over."""
        result = self.game.result(self.side)
        return str(getattr(self.game.scenario.mission.endings, result)).strip() if result else ""

    def briefing(self) -> list[Line]:
        """For the head of the log."""
        text = self.game.scenario.mission.briefing.strip()
        return [Line("Briefing", Tone.HEADING), Line(text, Tone.STORY)] if text else []

    def lines(self, start: int = 0) -> list[Line]:
        """The log from that event on, as far as this side may know it."""
        return [self.game.scenario.tell(event) for event in self.game.events[start:] if event.visible_to(self.side)]

    def answer(self, answer: Answer) -> list[Line]:
        """Returns what came of it. If the mission's triggers run away, the game is left as it was."""
        told, given = len(self.game.events), len(self.game.replies)
        try:
            self.game.answer(answer)
            play_on(self.game, self._rivals)
        except RunawayTriggersError:
            self.game = self.game.rewound(given)
            raise
        self.unsaved = True
        return self.lines(told)

    def undo(self) -> bool:
        """Back to this side's last decision. Returns whether there was one that today's rules can replay."""
        replies = self.game.replies
        try:
            for count in (n for n in reversed(range(len(replies))) if isinstance(replies[n], Answer)):
                earlier = self.game.rewound(count)
                if isinstance(earlier.pending, Decision) and earlier.pending.side == self.side:
                    self.game, self.unsaved = earlier, True
                    return True
        except IllegalAnswerError:
            pass
        return False

    def write(self, path: Path) -> None:
        write_save(path, self.game, self._rivals)


def any_seed() -> int:
    return secrets.randbelow(1_000_000)
