"""The state that every such game has. A game subclasses `Model` and `World`, and gives each new field a default."""

from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

from core.board.bits import Cell, Doors
from core.play.refereeing.progress import Progress
from core.play.scenario import Ordered, Result
from core.play.scripts import ScriptState

FOREVER = 9999

Place: TypeAlias = Literal["reserve", "board", "gone", "left"]
"""One that is `gone` was lost. One that has `left` went by an exit."""


class Timed(NamedTuple):
    """A state that a model is in."""

    name: str
    until: int = FOREVER
    """Its last moment, on whatever clock the game keeps."""
    amount: int = 0
    source: str = ""


@dataclass(slots=True, kw_only=True)
class Model:
    id: str
    side: str
    card: str
    equipment: tuple[str, ...]
    group: int | None = None
    """Its place in the mission's opposition."""
    place: Place = "reserve"
    cell: Cell = 0
    """Where it is, or last was."""
    standing: bool = False
    """It is on the board, and not down."""
    states: tuple[Timed, ...] = ()

    def give_up(self, item: str) -> None:
        """One copy of it."""
        place = self.equipment.index(item)
        self.equipment = self.equipment[:place] + self.equipment[place + 1 :]

    def state(self, name: str) -> Timed | None:
        for state in self.states:
            if state.name == name:
                return state
        return None

    def gain(self, state: Timed) -> None:
        """States of one name do not stack: the one that lasts longer stays."""
        had = self.state(state.name)
        if had is None or had.until <= state.until:
            self.states = (*(other for other in self.states if other is not had), state)

    def lose(self, *names: str) -> list[Timed]:
        """Returns those that it had."""
        lost = [state for state in self.states if state.name in names]
        self.states = tuple(state for state in self.states if state.name not in names)
        return lost

    def expire(self, now: int) -> list[Timed]:
        """As that moment ends. Returns those that end with it."""
        return self.lose(*(state.name for state in self.states if state.until <= now)) if self.states else []


M = TypeVar("M", bound=Model)


@dataclass(slots=True, kw_only=True)
class World(Generic[M]):
    """Nothing in it is secret but hidden objectives."""

    open_doors: Doors
    locked_doors: Doors
    progress: Ordered[Progress]
    models: Ordered[M] = field(default_factory=dict)
    """Wherever they are. A game declares this again with its own kind of model, so that a save can be read."""
    turn: int = 0
    """The round. It is 0 until the first begins."""
    deployed: bool = False
    acting: str = ""
    """The model whose activation it is."""
    activations: int = 0
    """How many have ended."""
    control: Ordered[str] = field(default_factory=dict)
    """The side that holds each terminal that has been taken."""
    carriers: Ordered[str] = field(default_factory=dict)
    dropped: Ordered[Cell] = field(default_factory=dict)
    """Who has each marker that has been picked up, or else where it fell."""
    script: ScriptState = field(default_factory=ScriptState)
    results: dict[str, Result] = field(default_factory=dict)

    def copy(self) -> Self:
        twin: Self = _copied(self)
        return twin


W = TypeVar("W", bound=World[Any])


def _copied(value: Any) -> Any:
    """Dictionaries, lists and dataclasses are all that a state may change in place."""
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_copied(each) for each in value]
    if is_dataclass(value) and not isinstance(value, type):
        parts = ((each.name, getattr(value, each.name)) for each in fields(value))
        return replace(
            value, **{name: _copied(part) for name, part in parts if not isinstance(part, int | str | tuple)}
        )
    return value
