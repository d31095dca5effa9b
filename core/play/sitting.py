"""A game as people sit down to it: who has each seat, and what is answered for them."""

import secrets
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from core.mission.model import Note
from core.play.bots import DEFAULT_BOT, bot_answer, luck_of
from core.play.decisions import Chance, Decision, Reply
from core.play.game import AnyGame, Game
from core.play.orders import Orders
from core.play.scenario import AnyScenario
from core.play.ticket import Ticket
from core.play.timeline import Branch, Timeline


class Span(Enum):
    """How long a person hands their seat to the bot for."""

    ACTIVATION = "this activation"
    TURN = "this turn"
    GAME = "the rest"


@dataclass(eq=False)
class Sitting:
    timeline: Timeline
    bots: dict[str, str]
    """By side. People play the other sides."""
    typed: bool = False
    """Whether people draw their own cards, and type them in."""
    orders: Orders = field(default_factory=Orders)
    notes: tuple[Note, ...] = ()
    ticket: Ticket | None = None
    """If it is played for a campaign."""
    _lent: dict[str, tuple[Span, Hashable]] = field(default_factory=dict, init=False)

    @classmethod
    def new(
        cls,
        scenario: AnyScenario,
        seed: int | None = None,
        bots: Mapping[str, str] | None = None,
        *,
        typed: bool = False,
    ) -> "Sitting":
        """By default a person plays the first side, and the bot any other."""
        game = Game.new(scenario, any_seed() if seed is None else seed, draws_itself=not typed)
        seats = dict.fromkeys(scenario.sides[1:], DEFAULT_BOT) if bots is None else dict(bots)
        return cls(Timeline(Branch(game)), seats, typed, notes=scenario.mission.notes)

    def again(self) -> "Sitting":
        """The same people at the same mission, with new draws. It counts for no campaign."""
        sitting = Sitting.new(self.game.scenario, bots=self.bots, typed=self.typed)
        sitting.orders, sitting.notes = self.orders, self.notes
        return sitting

    @property
    def game(self) -> AnyGame:
        return self.timeline.game

    @property
    def people(self) -> list[str]:
        return [side for side in self.game.scenario.sides if side not in self.bots]

    @property
    def is_shared(self) -> bool:
        """Whether rivals are looking at the same screen."""
        return len(self.people) > 1

    @property
    def private_to(self) -> str | None:
        """The side that must be left alone with the screen for what is pending."""
        pending = self.game.pending
        if pending is None or not self.is_shared:
            return None
        return pending.side if isinstance(pending, Chance) or self.game.scenario.is_private(pending) else None

    @property
    def is_lent(self) -> bool:
        return any(map(self._is_lent, self._lent))

    @property
    def runs_by_itself(self) -> bool:
        """Whether there is an `automatic_reply`. It sets no bot thinking."""
        pending = self.game.pending
        return (isinstance(pending, Decision) and self._bot_plays(pending.side)) or self.automatic_reply() is not None

    def lend_seat(self, side: str, span: Span) -> None:
        self._lent[side] = span, self._period(span)

    def take_seats_back(self) -> None:
        self._lent.clear()

    def automatic_reply(self) -> Reply | None:
        """None if the game is over, or if it is for a person to reply."""
        game, pending = self.game, self.game.pending
        if isinstance(pending, Chance):
            by_hand = self.typed and pending.side not in self.bots and len({*pending.outcomes, *pending.strays}) > 1
            return None if by_hand else game.outcome_of(pending)
        if pending is None:
            return None
        if self._bot_plays(pending.side):
            return bot_answer(game, self.bots.get(pending.side, DEFAULT_BOT))
        if _has_one_answer(pending) and self.private_to is None:
            return pending.answers()[0]
        return game.scenario.standing_answer(game.view(pending.side), pending, self.orders, luck_of(game))

    def _bot_plays(self, side: str) -> bool:
        return side in self.bots or self._is_lent(side)

    def _is_lent(self, side: str) -> bool:
        if side not in self._lent:
            return False
        span, period = self._lent[side]
        return period == self._period(span)

    def _period(self, span: Span) -> Hashable:
        state = self.game.state
        if span is Span.ACTIVATION:
            return self.game.scenario.activation(state)
        return max(state.turn, 1) if span is Span.TURN else None


def _has_one_answer(decision: Decision) -> bool:
    return sum(len(offer.targets) for offer in decision.offers) == 1


def any_seed() -> int:
    return secrets.randbelow(1_000_000)
