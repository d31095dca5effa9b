"""Everything that changes in a game, as plain data. The copies are written out because `deepcopy` is far slower."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from core.board.bits import Cell, Doors
from core.play.scenario import Result

OPFOR = ""
"""The side of every model that the OPFOR procedure runs. No team's id is empty."""

Step: TypeAlias = Literal[
    "set-up",
    "startup",
    "check-resources",
    "initiative",
    "refill",
    "cyberwarfare",
    "activations",
    "last-doors",
    "opfor-order",
    "opfor-rest",
    "reinforcements",
    "clean-up",
]
"""The rulebook's seven steps, some of them in several parts."""


@dataclass(slots=True)
class Model:
    id: str
    side: str
    card: str
    equipment: tuple[str, ...]
    cell: Cell
    wounds: int
    """How many are left on its dial."""
    group: int | None = None
    """Its place in the Security Protocol."""
    crippled: bool = False
    standing: bool = True
    """False once it is unconscious or has left the board."""
    activated: bool = False
    reacted: bool = False
    slowed: bool = False

    def copy(self) -> "Model":
        return replace(self)


@dataclass(slots=True)
class Activation:
    model: str
    action_points: int
    moves: int = 0
    steps_left: int = 0
    """Of a Move that is still under way."""
    attacked: bool = False
    opened: Doors = 0
    shut: Doors = 0


@dataclass(slots=True)
class World:
    """What every side can see."""

    open_doors: Doors
    locked_doors: Doors
    cando: list[str]
    """The cards left in the deck. The rest are the discards."""
    turn: int = 0
    step: Step = "set-up"
    models: dict[str, Model] = field(default_factory=dict)
    extracted: dict[str, Model] = field(default_factory=dict)
    opfor_placed: int = 0
    activation: Activation | None = None
    moving: str = ""
    """A model in mid-Move, which may be passing through a friend's square."""
    not_watching: tuple[str, ...] = ()
    """The sides that want to react only when attacked, for the rest of this turn."""
    doors_changed: Doors = 0
    """By terminal, in the present chance to do so."""
    alarms: dict[str, int] = field(default_factory=dict)
    control: dict[str, str] = field(default_factory=dict)
    """The side that holds each terminal that has been taken."""
    secured: list[str] = field(default_factory=list)
    objectives_met: list[str] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)

    def copy(self) -> "World":
        return replace(
            self,
            cando=self.cando.copy(),
            models={name: model.copy() for name, model in self.models.items()},
            extracted={name: model.copy() for name, model in self.extracted.items()},
            activation=self.activation and replace(self.activation),
            alarms=self.alarms.copy(),
            control=self.control.copy(),
            secured=self.secured.copy(),
            objectives_met=self.objectives_met.copy(),
            results=self.results.copy(),
        )


@dataclass(slots=True)
class Pile:
    """A deck and its discards. A draw is by chance, so the order here means nothing."""

    deck: list[str]
    discards: list[str] = field(default_factory=list)

    def copy(self) -> "Pile":
        return Pile(self.deck.copy(), self.discards.copy())


class Installed(NamedTuple):
    """A program in a network's space or in a terminal."""

    program: str
    booster: str = ""
    face_up: bool = False

    @property
    def cards(self) -> list[str]:
        return [self.program, self.booster] if self.booster else [self.program]


@dataclass(slots=True)
class Network:
    """A team's Tactical Network (HI-CW-1), with its hand and deck."""

    pile: Pile
    hand: list[str] = field(default_factory=list)
    spaces: list[Installed | None] = field(default_factory=lambda: [None] * 4)
    resources: int = 0
    hacker: str = ""
    """This turn's Main Hacker."""

    def copy(self) -> "Network":
        return Network(self.pile.copy(), self.hand.copy(), self.spaces.copy(), self.resources, self.hacker)


@dataclass(slots=True)
class Secrets:
    """What some side may not see."""

    networks: dict[str, Network]
    opfor_programs: Pile
    defenders: dict[str, list[Installed]] = field(default_factory=dict)
    """By terminal, in the order in which they will fight."""

    def copy(self) -> "Secrets":
        return Secrets(
            {side: network.copy() for side, network in self.networks.items()},
            self.opfor_programs.copy(),
            {terminal: stack.copy() for terminal, stack in self.defenders.items()},
        )


@dataclass(slots=True)
class State:
    world: World
    secrets: Secrets

    @property
    def turn(self) -> int:
        return self.world.turn

    @property
    def results(self) -> dict[str, Result]:
        return self.world.results

    def copy(self) -> "State":
        return State(self.world.copy(), self.secrets.copy())
