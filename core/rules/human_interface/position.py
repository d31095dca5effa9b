"""Questions about the game as it stands. Rules, bots and previews all ask them here, so they cannot disagree."""

from collections.abc import Iterable, Iterator

from core.board.bits import Cell, Cells, Doors, first
from core.board.walking import Field, Stepper
from core.play.scripts import Cue
from core.rules.human_interface.abilities import Modifier, Standing, modifiers, total
from core.rules.human_interface.logic.conditions import holds
from core.rules.human_interface.profile import Profile
from core.rules.human_interface.setup import Setup, TerminalSite
from core.rules.human_interface.state import NEUTRAL, Model, World


class Position:
    """Knows only what every side knows, and changes nothing."""

    __slots__ = ("fallen", "grid", "rules", "setup", "world")

    def __init__(self, setup: Setup, world: World) -> None:
        self.setup = setup
        self.grid = setup.grid
        self.rules = setup.rules
        self.world = world
        self.fallen: dict[str, Model] = {}
        """Those taken off the board in the action under way, whom a trigger may still be about."""

    def profile(self, model: Model) -> Profile:
        """Under escort it is still a neutral model, and off the network it is out of its programs' reach (R-85)."""
        side = NEUTRAL if model.role == "neutral" else model.side
        auras = self.world.auras.get(side, ())
        if auras and auras[-1].when != "always":  # Those of programs come last.
            events = tuple(aura for aura in auras if aura.when == "always")
            unplugged = self.setup.profile(side, model.card, model.equipment, events)
            if not _has_trait(self._terms(unplugged, model, "link"), usually=True):
                return unplugged
        return self.setup.profile(side, model.card, model.equipment, auras)

    def terms(self, model: Model, what: str, facts: tuple[str, ...] = (), weapon: str = "") -> tuple[Modifier, ...]:
        """Everything that adds to one of a model's sums (HI-TEST-5, HI-CHAR-5)."""
        return self._terms(self.profile(model), model, what, facts, weapon)

    def in_force(self, effects: Iterable[Standing], model: Model | None) -> Iterator[Standing]:
        """Those whose room and conditions hold just now, for that model or for something that is in no room."""
        area = model and self.grid.area_of[model.cell]
        cue = Cue(side=model.side, subject=model.id) if model else Cue()
        for effect in effects:
            if effect.area in (None, area) and all(holds(self, c, cue) != c.negated for c in effect.conditions):
                yield effect

    def stat_terms(self, model: Model, stat: str) -> tuple[Modifier, ...]:
        """A stat with its modifiers, which cannot take it below 0 (R-25)."""
        terms = self.terms(model, stat)
        return terms if len(terms) == 1 or total(terms) >= 0 else (Modifier(terms[0].name, 0),)

    def stat(self, model: Model, stat: str) -> int:
        return max(0, total(self.terms(model, stat)))

    def has(
        self, model: Model, trait: str, facts: tuple[str, ...] = (), weapon: str = "", *, usually: bool = False
    ) -> bool:
        return _has_trait(self.terms(model, trait, facts, weapon), usually=usually)

    def may_react(self, model: Model) -> bool:
        """Whether it has a dynamic reaction left (HI-REACT-2, HI-STATE-3)."""
        if not model.standing or model.stunned or model.role == "neutral":
            return False
        return model.reacted <= total(self.terms(model, "reactions"))

    def team(self, side: str) -> list[Model]:
        """A side's models that are standing on the board."""
        return [model for model in self.world.models.values() if model.side == side and model.standing]

    def characters(self, side: str) -> list[Model]:
        """The same, less anyone under escort."""
        return [model for model in self.team(side) if model.role == "character"]

    def enemies(self, side: str) -> list[Model]:
        return [m for m in self.world.models.values() if m.side != side and m.standing and m.side != NEUTRAL]

    def blockers(self, side: str) -> Cells:
        """Where enemy and neutral models stand, which stops a side's sight and its steps (HI-LOS-4, HI-MOVE-6)."""
        cells = 0
        for model in self.world.models.values():
            if model.side != side and model.standing:
                cells |= 1 << model.cell
        return cells

    def taken_cells(self, but: Model | None = None) -> Cells:
        """Where a model cannot stop. An unconscious model's square counts as empty (HI-MOVE-7)."""
        cells = 0
        for model in self.world.models.values():
            if model.standing and model is not but:
                cells |= 1 << model.cell
        return cells

    def stepper(self, passable: Doors) -> Stepper:
        """The steps that a model can take: none is diagonal at a lift (HI-MOVE-9, R-11)."""
        return self.grid.stepper(passable, self.setup.lifts)

    def field(self, goal: Cells, passable: Doors, blocked: Cells = 0) -> Field:
        return self.grid.field(goal, passable, blocked, self.setup.lifts)

    def nearest_free(self, cell: Cell, model: Model | None = None) -> Cell | None:
        """The closest square that can be stopped on: in the same room if that has one, else through its doors."""
        free = self.grid.floor & ~self.taken_cells(but=model)
        for passable in (0, self.grid.all_doors):
            if cells := self.grid.field(1 << cell, passable).nearest(free):
                return first(cells)
        return None

    def beside(self, cell: Cell) -> Cells:
        """The adjacent squares: those one step away as the doors now stand (R-2)."""
        return self.grid.stepper(self.world.open_doors).spread(1 << cell)

    def on_or_beside(self, one: Cell, other: Cell) -> bool:
        return one == other or (self.grid.range(one, other) == 1 and bool(self.beside(one) >> other & 1))

    def friends_at_hand(self, model: Model) -> list[Model]:
        """Its side's other models, conscious or not, on or beside its square."""
        near = self.beside(model.cell) | 1 << model.cell
        return [m for m in self.world.models.values() if near >> m.cell & 1 and m.side == model.side and m is not model]

    def sight(self, cell: Cell) -> Cells:
        return self.grid.sight(cell, self.world.open_doors)

    def sees(self, side: str, origin: Cell, target: Cell) -> bool:
        """Whether a model of that side would have line of sight. Its friends do not get in the way (R-6)."""
        return bool(self.sight(origin) >> target & 1) and not self.grid.in_the_way(origin, target) & self.blockers(side)

    def enemies_in_sight(self, model: Model, origin: Cell | None = None) -> list[Model]:
        origin = model.cell if origin is None else origin
        blockers = self.blockers(model.side)
        lit = self.sight(origin) & blockers
        if not lit:
            return []
        in_the_way = self.grid.in_the_way
        return [e for e in self.enemies(model.side) if lit >> e.cell & 1 and not in_the_way(origin, e.cell) & blockers]

    def terminals_of(self, side: str) -> Iterator[TerminalSite]:
        return (self.setup.terminals[terminal] for terminal, owner in self.world.control.items() if owner == side)

    def terminal_strength(self, terminal: str) -> int:
        site = self.setup.terminals[terminal]
        return site.strength + self.world.extra_defenders * site.security

    def keys(self, side: str) -> Doors:
        """The doors whose locks that side works."""
        doors = 0
        for terminal in self.terminals_of(side):
            doors |= terminal.locks
        return doors

    def covers(self, side: str, cell: Cell) -> bool:
        """Whether a square is in the zone of one of that side's terminals."""
        terminals = self.setup.terminals
        return any(owner == side and terminals[held].zone >> cell & 1 for held, owner in self.world.control.items())

    def tac(self, side: str, origin: Cell, target: Cell) -> int:
        """What the target of that side's shot adds to its reaction (HI-TAC-2, HI-TAC-3, R-35)."""
        if self.world.control and self.covers(side, target):
            return 0
        line = self.grid.between(origin, target) | 1 << origin | 1 << target
        return next(tac for tac, cells in self.setup.tac_cells if cells & line)

    def _terms(
        self, profile: Profile, model: Model, what: str, facts: tuple[str, ...] = (), weapon: str = ""
    ) -> tuple[Modifier, ...]:
        terms = profile.modifiers(what, model.crippled, facts, weapon)
        if what in profile.unsettled:
            effects = self.in_force(profile.situational(weapon), model)
            terms += modifiers(effects, what, facts + ("crippled",) * model.crippled)
        if model.tokens:
            terms += tuple(Modifier(token.name, token.amount) for token in model.tokens if token.what == what)
        return terms


def _has_trait(terms: tuple[Modifier, ...], *, usually: bool) -> bool:
    return total(terms) > 0 if terms else usually
