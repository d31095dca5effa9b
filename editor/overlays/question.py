"""What an overlay is asked, and the groundwork that overlays share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakKeyDictionary

from core.board.board import Board
from core.board.layout import Door
from core.board.passages import Passages, find_passages
from core.board.squares import Square
from core.board.work import Work
from core.mission.model import Endings, Mission
from core.play.ruleset import Ruleset
from core.play.survey import Survey

_passages: WeakKeyDictionary[Board, Passages] = WeakKeyDictionary()


def without_story(mission: Mission) -> Mission:
    """The story changes no answer, so writing it need not cost a new one."""
    return mission.model_copy(update={"title": "", "author": "", "briefing": "", "endings": Endings()})


@dataclass(frozen=True)
class Question:
    mission: Mission
    ruleset: Ruleset
    board: Board
    square: Square | None = None
    """The one under the pointer, if it has floor."""
    choice: str = ""
    doors_open: bool = False

    @property
    def locked_doors(self) -> list[Door]:
        layout = self.board.layout
        return [door for door in layout.doors if layout.starts_locked(door) and not (door.open or self.doors_open)]

    @property
    def turn_limit(self) -> int | None:
        return self.mission.turn_limit or self.ruleset.usual_turns

    def chosen(self, choices: Mapping[str, str]) -> str:
        return self.choice if self.choice in choices else next(iter(choices))

    def survey(self) -> Work[Survey]:
        yield from self.board.find_steps()
        # Each of these takes a while on a large board, and a survey would do them all in one go.
        yield 0
        _ = self.board.areas
        yield 0
        survey = _survey(_Subject(self.ruleset, self.board, without_story(self.mission)))
        yield 0
        return survey.with_doors_open if self.doors_open else survey

    def passages(self) -> Work[Passages]:
        if self.board not in _passages:
            _passages[self.board] = yield from find_passages(self.board)
        return _passages[self.board]


@dataclass(frozen=True)
class _Subject:
    ruleset: Ruleset
    board: Board
    mission: Mission = field(hash=False)


@lru_cache(maxsize=2)
def _survey(subject: _Subject) -> Survey:
    return subject.ruleset.survey(subject.mission, subject.ruleset.cards, subject.board)
