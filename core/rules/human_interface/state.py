"""What every side can see of a game, as plain data. The copies are written out because `deepcopy` is far slower."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from core.board.bits import Cell, Doors
from core.play.refereeing import terms
from core.play.refereeing.progress import Progress
from core.play.scenario import Ordered, Result
from core.play.scripts import ScriptState
from core.rules.human_interface.memory import ModelMemory, WorldMemory
from core.rules.human_interface.secrets import Pile, Secrets

OPFOR = terms.OPPOSITION
NEUTRAL = terms.NEUTRAL

FOREVER = 9999
"""As the last turn of something."""

Step: TypeAlias = Literal[
    "set-up",
    "startup",
    "check-resources",
    "initiative",
    "refill",
    "cyberwarfare",
    "activations",
    "last-doors",
    "tactical-response",
    "opfor",
    "reinforcements",
    "clean-up",
]
"""The rulebook's seven steps, some of them in several parts."""

Role: TypeAlias = Literal["character", "opfor", "cyberpsycho", "neutral"]
"""A cyberpsycho is on the OPFOR's side, and a neutral model under escort is on a team's."""


class Item(NamedTuple):
    """An equipment card in play. Its state goes with it from hand to hand."""

    card: str
    used: int = 0
    off_until: int = 0
    """The last turn for which it is face down, or 0 if it is face up."""


class Token(NamedTuple):
    """A modifier that an effect has left on a model."""

    name: str
    what: str
    amount: int
    until: int
    """Its last turn."""
    one_attack: bool = False


@dataclass(slots=True)
class Model(ModelMemory):
    """Its sums follow from its side, role, equipment, tokens and `crippled`, so those change only by its methods."""

    id: str
    side: str
    role: Role
    card: str
    equipment: tuple[Item, ...]
    cell: Cell
    wounds: int
    """How many are left on its dial."""
    group: int | None = None
    """Its place in the Security Protocol."""
    crippled: bool = False
    standing: bool = True
    """False once it is unconscious or has left the board."""
    activated: bool = False
    reacted: int = 0
    stunned: bool = False
    cybershock: int = 0
    adrenaline: tuple[str, ...] = ()
    tokens: tuple[Token, ...] = ()
    holding: Doors = 0
    """The doors that it keeps from closing."""
    laid_mine: bool = False
    skills_used: tuple[str, ...] = ()
    """One entry for each use of a skill that has only so many."""

    @property
    def can_act(self) -> bool:
        return self.standing and not self.stunned

    @property
    def is_expendable(self) -> bool:
        """It has only its bracketed wounds, with no Crippled side, and leaves the board when they are gone (R-94)."""
        return self.role in ("opfor", "neutral")

    def join(self, side: str, role: Role) -> None:
        self.side, self.role = side, role
        self.forget_sheet()

    def equip(self, equipment: tuple[Item, ...]) -> None:
        self.equipment = equipment
        self.forget_sheet()

    def bear(self, *tokens: Token) -> None:
        """These and no others."""
        self.tokens = tokens
        self.forget_sheet()

    def flip(self, *, crippled: bool) -> None:
        self.crippled = crippled
        self.forget_sheet()


@dataclass(slots=True)
class Activation:
    model: str
    action_points: int
    gained: int
    """All the action points that it has had, which is never more than three."""
    moves: int = 0
    steps_left: int = 0
    """Of a Move that is still under way."""
    finished: bool = False
    """It has attacked, and may take no more actions."""
    follow_up: str = ""
    """The weapon with which it may attack once more."""
    dragging: str = ""
    opened: Doors = 0
    shut: Doors = 0
    done: tuple[str, ...] = ()
    """The abilities that it has used and the items that it has passed, each of which it may do once (R-19)."""

    def end_move(self) -> None:
        """Another action ends a Move that was still open, and lets go of anyone who was to be dragged (HI-ACT-3)."""
        self.steps_left, self.dragging = 0, ""

    def spend(self, action_points: int) -> None:
        """On an action, which also gives up a follow-up attack."""
        self.action_points -= action_points
        self.follow_up = ""
        self.end_move()


class Mine(NamedTuple):
    cell: Cell
    card: str
    layer: str
    side: str
    armed: bool = False


class Loot(NamedTuple):
    letter: str
    cell: Cell
    items: tuple[Item, ...]


class InForce(NamedTuple):
    card: str
    until: int


class Aura(NamedTuple):
    """A card that is not a model's own, but whose standing abilities for that moment hold for it."""

    card: str
    when: str


@dataclass(slots=True)
class World(WorldMemory):
    open_doors: Doors
    locked_doors: Doors
    cando: list[str]
    """The cards left in the deck. The rest are the discards."""
    progress: Ordered[Progress]
    protocol: list[int]
    """How many models each group of opposition is kept at."""
    decks: dict[str, Pile]
    """Adrenaline and the event decks."""
    turn: int = 0
    step: Step = "set-up"
    initiative: str = ""
    real_world_order: tuple[str, ...] = ()
    queue: tuple[str, ...] = ()
    """The sides that still have a part in this step, the next first."""
    refilled: tuple[str, ...] = ()
    hands_off: tuple[str, ...] = ()
    """The sides that let the OPFOR go in the order of their arrival, for the rest of this turn."""
    not_watching: tuple[str, ...] = ()
    """The sides that want to react only when attacked, for the rest of this turn."""
    models: Ordered[Model] = field(default_factory=dict)
    extracted: Ordered[Model] = field(default_factory=dict)
    arrivals: Ordered[int] = field(default_factory=dict)
    """By card, the number of the last OPFOR model to come on."""
    downed: dict[str, int] = field(default_factory=dict)
    """By the id of a group of opposition, of a team, or of a neutral model that is to be eliminated."""
    activation: Activation | None = None
    moving: str = ""
    """A model in mid-Move, which may be passing through another's square."""
    smashed_doors: Doors = 0
    doors_changed: Doors = 0
    """By terminal, in the present chance to do so."""
    alarms: Ordered[int] = field(default_factory=dict)
    control: Ordered[str] = field(default_factory=dict)
    """The side that holds each terminal that has been taken."""
    extra_defenders: int = 0
    mines: tuple[Mine, ...] = ()
    loot: tuple[Loot, ...] = ()
    carriers: Ordered[str] = field(default_factory=dict)
    dropped: Ordered[Cell] = field(default_factory=dict)
    """Who has each marker that has been picked up, or else where it fell."""
    in_force: Ordered[InForce] = field(default_factory=dict)
    """By deck."""
    auras: dict[str, tuple[Aura, ...]] = field(default_factory=dict)
    """By side. It follows from the cards in force and the face-up programs, and is kept for speed.

    It is replaced whole and never changed, so that copies and sheets can share it.
    """
    script: ScriptState = field(default_factory=ScriptState)
    results: dict[str, Result] = field(default_factory=dict)

    @property
    def turn_in_effect(self) -> int:
        """What a rule does for "this turn" before the first, or as one is cleaned up, is for the turn to come."""
        return self.turn + (self.step in ("set-up", "clean-up"))

    @property
    def everyone(self) -> dict[str, Model]:
        """Those on the board, and then those who have left by an exit."""
        return self.models | self.extracted

    def copy(self) -> "World":
        return replace(
            self,
            cando=self.cando.copy(),
            progress={side: replace(p, turns_kept=p.turns_kept.copy()) for side, p in self.progress.items()},
            protocol=self.protocol.copy(),
            decks={name: pile.copy() for name, pile in self.decks.items()},
            models={name: replace(model) for name, model in self.models.items()},
            extracted={name: replace(model) for name, model in self.extracted.items()},
            arrivals=self.arrivals.copy(),
            downed=self.downed.copy(),
            activation=self.activation and replace(self.activation),
            alarms=self.alarms.copy(),
            control=self.control.copy(),
            carriers=self.carriers.copy(),
            dropped=self.dropped.copy(),
            in_force=self.in_force.copy(),
            script=self.script.copy(),
            results=self.results.copy(),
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
