"""A game that can be wound back and forth, and the other ways that it has gone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.play.decisions import Answer, Reply
from core.play.game import AnyGame
from core.play.scripts import RunawayTriggersError

MOST_BRANCHES = 12


@dataclass(eq=False)
class Branch:
    """One way that a game has gone. A place in it is a count of replies."""

    game: AnyGame
    """As far as it was played."""
    stops: list[int] = field(default_factory=list)
    """The places where a person replied, in order."""

    def decisions(self) -> list[int]:
        """The places where anyone was asked, and the end."""
        replies = self.game.replies
        return sorted({*(n for n, reply in enumerate(replies) if isinstance(reply, Answer)), *self.stops, len(replies)})

    def parts_from(self, other: "Branch") -> int:
        """The last place that the two have in common."""
        ours, theirs = self.game.replies, other.game.replies
        shorter = min(len(ours), len(theirs))
        return next((n for n in range(shorter) if ours[n] != theirs[n]), shorter)


@dataclass(frozen=True)
class Mark:
    """A timeline as it was at one moment."""

    branch: Branch
    others: tuple[Branch, ...]
    stops: tuple[int, ...]
    place: int
    end: int


class Timeline:
    """Its games wait at each chance, so that every reply is a step of its own.

    Going back loses nothing. A different reply from there begins a new branch, and the old one is kept.
    """

    def __init__(self, branch: Branch, others: Iterable[Branch] = ()) -> None:
        self.branch = branch
        self.others = list(others)
        """The latest first."""
        self.game = branch.game
        """At the present place."""
        self._bookmark: int | None = None
        for each in (branch, *self.others):
            each.game.draws_itself = False

    @property
    def place(self) -> int:
        return len(self.game.replies)

    @property
    def left_at(self) -> int:
        """Where play would resume. Watching a replay does not move it."""
        return self.place if self._bookmark is None else self._bookmark

    @property
    def end(self) -> int:
        return len(self.branch.game.replies)

    @property
    def next_reply(self) -> Reply | None:
        """What was replied here before."""
        return self.branch.game.replies[self.place] if self.place < self.end else None

    @property
    def previous_stop(self) -> int | None:
        """In a game that only bots have played, any decision will do."""
        stops = self.branch.stops or self.branch.decisions()
        index = bisect_left(stops, self.place)
        return stops[index - 1] if index else None

    @property
    def next_stop(self) -> int | None:
        stops = [*self.branch.stops, self.end] if self.branch.stops else self.branch.decisions()
        index = bisect_right(stops, self.place)
        return stops[index] if index < len(stops) else None

    def note_stop(self) -> None:
        """A person is replying here."""
        self._bookmark = None
        self.branch.stops = sorted({*self.branch.stops, self.place})

    def give(self, reply: Reply) -> None:
        """If the reply is refused, or the mission's triggers run away, the timeline is left as it was."""
        place, before = self.place, self.next_reply
        try:
            self.game.answer(reply)
        except RunawayTriggersError:
            self.game = self.game.rewound(place)
            if before is None:
                self.branch.game = self.game
            raise
        if before is None:
            self._bookmark = None
        if before is not None and reply != before:
            self._set_aside(Branch(self.game, [stop for stop in self.branch.stops if stop <= place]))
        elif self.place == self.end:
            self.game = self.branch.game

    def go_to(self, place: int) -> None:
        """Raises `IllegalAnswerError`, and stays, if today's rules cannot replay that part of a saved game."""
        self.game = self.branch.game if place >= self.end else self.branch.game.rewound(place)
        self._bookmark = None

    def watch_from(self, place: int) -> None:
        bookmark = self.left_at
        self.go_to(place)
        self._bookmark = bookmark

    def retract(self) -> None:
        """Forgets the last reply, as a change of mind that is not worth a branch. This must be the end."""
        place = self.end - 1
        self.game = self.branch.game = self.game.rewound(place)
        self.branch.stops = [stop for stop in self.branch.stops if stop < place]

    def mark(self) -> Mark:
        return Mark(self.branch, tuple(self.others), tuple(self.branch.stops), self.place, self.end)

    def return_to(self, mark: Mark) -> None:
        """Unlike an undo, it leaves nothing of what has been replied since."""
        self.branch, self.others, mark.branch.stops = mark.branch, list(mark.others), list(mark.stops)
        if self.end > mark.end:
            self.branch.game = self.branch.game.rewound(mark.end)
        self.go_to(mark.place)

    def switch_to(self, branch: Branch) -> None:
        self.others.remove(branch)
        self._set_aside(branch)
        self.game = branch.game

    def _set_aside(self, successor: Branch) -> None:
        """With too many branches, the one that adds least to the rest is forgotten."""
        self.others.insert(0, self.branch)
        self.branch, self._bookmark = successor, None
        if len(self.others) > MOST_BRANCHES:
            self.others.remove(min(self.others[:0:-1], key=self._own_length))

    def _own_length(self, branch: Branch) -> int:
        rest = (other for other in (self.branch, *self.others) if other is not branch)
        return len(branch.game.replies) - max(map(branch.parts_from, rest))
