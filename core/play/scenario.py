"""A mission made ready to play: what a ruleset gives the game loop."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Annotated, Any, Generic, Literal, Protocol, Self, TypeAlias, TypeVar

from pydantic import BeforeValidator, WrapSerializer

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.decisions import Answer, Decision, Steps
from core.play.designer import Designer
from core.play.events import Event
from core.play.lookahead import Lookahead
from core.play.orders import Orders
from core.play.presentation.lines import Line
from core.play.presentation.presenter import Presenter
from core.play.presentation.statistics import Statistics
from core.play.streams import Luck

Result: TypeAlias = Literal["win", "loss", "draw"]


_Value = TypeVar("_Value")
Ordered: TypeAlias = Annotated[
    dict[str, _Value], BeforeValidator(dict), WrapSerializer(lambda value, dump: list(dump(value).items()))
]
"""For a mapping in a state whose order affects play. It is saved as pairs, as JSON tools may reorder an object."""


class State(Protocol):
    """Everything that changes in a game, as a dataclass of plain data."""

    @property
    def turn(self) -> int: ...

    @property
    def results(self) -> dict[str, Result]:
        """By side. Empty until the game is over."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")


class Scenario(ABC, Generic[S, V]):
    """Never changes, so any number of games can share one. `S` is its state and `V` a side's view of that."""

    state_type: type[S]
    turn_word = "turn"
    """As its ruleset has it."""
    has_reactions = True
    """Whether standing orders answer anything."""
    can_be_steered = True
    """Whether players may choose the order in which the opposition act."""
    sides: tuple[str, ...]
    """The ids of the teams that make decisions, with the mission's first team first."""

    def __init__(self, mission: Mission, cards: Catalogue, board: Board) -> None:
        self.mission = mission
        self.cards = cards
        self.board = board

    @property
    def decks(self) -> Sequence[str]:
        """The ids of those that a game of it may draw from."""
        return list(self.cards.decks)

    @property
    def last_turn(self) -> int | None:
        return self.mission.turn_limit

    def side_name(self, side: str) -> str:
        return next(team.title for team in self.mission.teams if team.id == side)

    def outcome(self, state: S) -> str:
        """In a word or two. Empty until the game is over."""
        winners = [self.side_name(side) for side in self.sides if state.results.get(side) == "win"]
        if len(self.sides) > 1 and winners:
            return f"Won by {' and '.join(winners)}"
        return "Victory" if winners else "Draw" if "draw" in state.results.values() else "Defeat" * bool(state.results)

    @abstractmethod
    def new_state(self) -> S: ...

    @abstractmethod
    def actions(self, state: S, events: list[Event]) -> Iterator[Steps[None]]:
        """The rule for each action or upkeep step in turn, without end. They change `state` and add to `events`."""

    @abstractmethod
    def view(self, state: S, side: str) -> V:
        """What one side may know. It is good until the next answer, and must not be changed."""

    @abstractmethod
    def faults(self, state: S) -> Iterable[str]:
        """Each invariant that the state breaks. There are none unless a save is damaged or a rule is wrong."""

    @abstractmethod
    def scripted_answer(self, view: V, decision: Decision, luck: Luck) -> Answer: ...

    def lookahead(self, view: V, decision: Decision, usual: Answer) -> Lookahead[S] | None:
        """None if the search bot should simply give the `usual`, scripted answer."""
        return None

    @abstractmethod
    def presenter(self, view: V) -> Presenter: ...

    @abstractmethod
    def tell(self, event: Event) -> Line: ...

    @abstractmethod
    def statistics(self, state: S, events: Sequence[Event]) -> Statistics: ...

    @abstractmethod
    def designer(self, state: S) -> Designer: ...

    @abstractmethod
    def standing_answer(self, view: V, decision: Decision, orders: Orders, luck: Luck) -> Answer | None:
        """What the players' standing orders answer, if they cover this decision."""

    @abstractmethod
    def is_private(self, decision: Decision) -> bool:
        """Whether a rival must look away while it is made."""

    @abstractmethod
    def activation(self, state: S) -> Hashable:
        """Stays the same while one model is chosen and takes its turn, or through a step in which none does."""


AnyScenario: TypeAlias = Scenario[Any, Any]
