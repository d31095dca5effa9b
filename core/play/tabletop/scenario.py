"""A mission made ready to play, from the parts that its game gives."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.play.decisions import Answer, Decision, Steps
from core.play.events import Event
from core.play.orders import Order, Orders
from core.play.presentation.lines import Line
from core.play.presentation.presenter import Presenter
from core.play.presentation.statistics import Statistics
from core.play.refereeing.names import Names
from core.play.refereeing.progress import Progress
from core.play.refereeing.telling import MissionEvents, tellers, told
from core.play.scenario import Scenario
from core.play.streams import Luck
from core.play.tabletop import invariants, rounds
from core.play.tabletop.designer import TabletopDesigner
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.position import AnyPosition, Position
from core.play.tabletop.rulebook import IGNORE, AnyRulebook
from core.play.tabletop.running import new_match, settled
from core.play.tabletop.setup import Setup
from core.play.tabletop.showing.events import TabletopEvents
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.play.tabletop.showing.statistics import statistics
from core.play.tabletop.state import World

_IGNORE = Answer(IGNORE)


@dataclass(frozen=True)
class Parts:
    rulebook: AnyRulebook
    bot: Callable[[AnyPosition, Decision, Luck], Answer]
    """The scripted one. It is not asked about a mission's stories and choices."""
    presenter: type[TabletopPresenter[Any, Any, Any]]
    narrators: tuple[type[Names], ...]
    """For the game's own events, as `tellers` describes. They outrank the shared ones."""
    designer: type[TabletopDesigner[Any, Any, Any]]


class TabletopScenario(Scenario[World[Any], AnyPosition]):
    def __init__(self, mission: Mission, cards: Catalogue, board: Board, rules: MissionRules, parts: Parts) -> None:
        super().__init__(mission, cards, board)
        self.setup = setup = Setup(mission, cards, board, rules, parts.rulebook)
        self.sides, self.state_type, self.turn_word = setup.sides, parts.rulebook.state_type, rules.turn_word
        self.has_reactions, self.can_be_steered = bool(parts.rulebook.reactions), False
        self._parts = parts
        self.tellers = tellers(MissionEvents(setup), TabletopEvents(setup), *(each(setup) for each in parts.narrators))

    @property
    def last_turn(self) -> int | None:
        return self.setup.last_round

    def new_state(self) -> World[Any]:
        grid, layout = self.setup.grid, self.mission.board
        world = self.state_type(
            open_doors=grid.doors(door.id for door in layout.doors if door.open),
            locked_doors=grid.doors(door.id for door in layout.doors if layout.starts_locked(door)),
            progress={side: Progress() for side in self.sides},
        )
        self._parts.rulebook.furnish(self.setup, world)
        return world

    def actions(self, state: World[Any], events: list[Event]) -> Iterator[Steps[None]]:
        match: AnyMatch = new_match(self.setup, state, events)
        try:
            while True:
                yield settled(match, (self._parts.rulebook.next_action if state.deployed else rounds.set_up)(match))
        finally:
            del match.script  # It refers back to the match, so both would otherwise wait for the garbage collector.

    def view(self, state: World[Any], side: str) -> AnyPosition:
        return Position(self.setup, state, side)

    def faults(self, state: World[Any]) -> Iterable[str]:
        return invariants.faults(Position(self.setup, state))

    def scripted_answer(self, view: AnyPosition, decision: Decision, luck: Luck) -> Answer:
        if decision.kind in ("story", "choice"):
            return luck.pick(decision.answers())
        return self._parts.bot(view, decision, luck)

    def presenter(self, view: AnyPosition) -> Presenter:
        return self._parts.presenter(view)

    def tell(self, event: Event) -> Line:
        return told(self.tellers[event.kind](**event.facts), event.kind)

    def statistics(self, state: World[Any], events: Sequence[Event]) -> Statistics:
        return statistics(self.setup, state, events)

    def designer(self, state: World[Any]) -> TabletopDesigner[Any, Any, Any]:
        return self._parts.designer(Position(self.setup, state))

    def standing_answer(self, view: AnyPosition, decision: Decision, orders: Orders, luck: Luck) -> Answer | None:
        order = orders.of(decision.actor) if decision.kind in self._parts.rulebook.reactions else Order.ASK
        if order is Order.AUTOMATIC:
            return self.scripted_answer(view, decision, luck)
        passing = order is Order.WHEN_ATTACKED and not decision.about.get("attacked") and decision.offer_of(_IGNORE)
        return _IGNORE if passing else None

    def is_private(self, decision: Decision) -> bool:
        return bool(decision.about.get("private"))

    def activation(self, state: World[Any]) -> Hashable:
        return state.turn, state.activations
