"""What the players have replied, with what each reply was to."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from core.play.decisions import Answer, Chance, Decision, Reply
from core.play.game import AnyGame, IllegalAnswerError
from core.play.presentation.draws import Draw
from core.play.presentation.presenter import Presenter
from core.play.sitting import Sitting


@dataclass(frozen=True)
class Entry:
    place: int
    reply: Reply
    asked: Hashable
    """The same for a question that is asked again after a correction."""
    card: str = ""
    purpose: str = ""
    """What a card was for, or else what was decided."""
    secret: bool = False
    by_hand: bool = True
    """Otherwise it was given for them, by the bot or by standing orders."""

    @property
    def is_card(self) -> bool:
        return isinstance(self.reply, str)

    @property
    def name(self) -> str:
        return "A secret card" if self.secret else self.card

    def __str__(self) -> str:
        if self.is_card:
            return f"{self.name}: {self.purpose}"
        return "A secret choice" if self.secret else self.purpose


class Entries:
    """Read from the timeline, so they are the same after a branch, an undo or a reopening."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._cards: dict[int, Entry] = {}
        self._replies: list[Reply] = []
        """Those that `_cards` were made from."""

    def cards(self, most: int) -> list[Entry]:
        """The latest first."""
        self._forget_other_branches()
        replies, stops = self._sitting.game.replies, self._sitting.timeline.branch.stops
        places = [stop for stop in stops if stop < len(replies) and isinstance(replies[stop], str)][-most:]
        if missing := [place for place in places if place not in self._cards]:
            self._cards |= {entry.place: entry for entry in self.since(missing[0]) if entry.is_card}
        return [self._cards[place] for place in reversed(places) if place in self._cards]

    def note(self, card: str) -> None:
        """As it is typed, which saves replaying the turn to find out what it was for."""
        self._forget_other_branches()
        self._cards[len(self._replies)] = self._entry(self._sitting.game, card, by_hand=True)
        self._replies.append(card)

    def since(self, place: int) -> Iterator[Entry]:
        """As far as today's rules can replay them."""
        sitting, stops = self._sitting, set(self._sitting.timeline.branch.stops)
        with suppress(IllegalAnswerError):
            game = sitting.game.rewound(place)
            for number, reply in enumerate(sitting.game.replies[place:], place):
                if number in stops or (game.pending and game.pending.side in sitting.people):
                    yield self._entry(game, reply, by_hand=number in stops)
                game.answer(reply)

    def _forget_other_branches(self) -> None:
        replies = self._sitting.game.replies
        pairs = enumerate(zip(self._replies, replies, strict=False))
        shared = next((n for n, (old, new) in pairs if old != new), min(len(self._replies), len(replies)))
        self._cards = {place: entry for place, entry in self._cards.items() if place < shared}
        self._replies = list(replies)

    def _entry(self, game: AnyGame, reply: Reply, *, by_hand: bool) -> Entry:
        place, pending, shared = len(game.replies), game.pending, self._sitting.is_shared
        if isinstance(pending, Chance) and isinstance(reply, str):
            draw, secret = _draw(game, pending), shared and pending.side is not None
            return Entry(place, reply, (pending.stream, draw.title), draw.card(reply).name, draw.title, secret, by_hand)
        if not by_hand:
            return Entry(place, reply, asked_in(game), by_hand=False)
        if isinstance(pending, Decision) and isinstance(reply, Answer):
            label = _presenter(game, pending.side).preview(pending, reply).label
            return Entry(place, reply, asked_in(game), "", label, shared and game.scenario.is_private(pending))
        return Entry(place, reply, asked_in(game), "", "A designer’s change")


def asked_in(game: AnyGame) -> Hashable:
    pending = game.pending
    if isinstance(pending, Chance):
        return pending.stream, _draw(game, pending).title
    return pending and (pending.side, pending.kind, pending.actor)


def _draw(game: AnyGame, chance: Chance) -> Draw:
    return _presenter(game, chance.side).draw(chance)


def _presenter(game: AnyGame, side: str | None) -> Presenter:
    sides = game.scenario.sides
    return game.scenario.presenter(game.view(side if side and side in sides else sides[0]))
