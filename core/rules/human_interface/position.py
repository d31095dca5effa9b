"""Questions about the game as it stands. Rules, bots and previews all ask them here, so they cannot disagree."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, TypeVarTuple

from core.board.bits import Cell, Cells, Doors, first
from core.board.walking import Field, Stepper
from core.play.scripts import Cue
from core.rules.human_interface.abilities import Modifier, Standing, net, total
from core.rules.human_interface.logic.conditions import all_hold
from core.rules.human_interface.profile import Profile, Sheet
from core.rules.human_interface.setup import Setup, TerminalSite
from core.rules.human_interface.state import NEUTRAL, Model, World
from core.rules.human_interface.whereabouts import Whereabouts

T = TypeVar("T")
Details = TypeVarTuple("Details")

_MOST_ANSWERS = 500
"""On one sheet, so that memory does not grow with the number of games."""


class Position(Whereabouts):
    """Knows only what every side knows, and changes nothing."""

    __slots__ = ("fallen", "grid", "rules", "setup")

    def __init__(self, setup: Setup, world: World) -> None:
        super().__init__(world)
        self.setup = setup
        self.grid = setup.grid
        self.rules = setup.rules
        self.fallen: dict[str, Model] = {}
        """Those taken off the board in the action under way, whom a trigger may still be about."""

    def sheet(self, model: Model) -> Sheet:
        return model.sheet or self._find_sheet(model)

    def profile(self, model: Model) -> Profile:
        return (model.sheet or self._find_sheet(model)).profile

    def recall(self, question: Callable[["Position", Model, *Details], T], model: Model, *details: *Details) -> T:
        """For a question that only the model's sheet and the details bear on. Its answer must not be changed."""
        sheet = model.sheet or self._find_sheet(model)
        if sheet.unsettled:
            return question(self, model, *details)
        try:
            answer: T = sheet.answers[question, details]
        except KeyError:
            if len(sheet.answers) >= _MOST_ANSWERS:
                sheet.answers.clear()
            answer = sheet.answers[question, details] = question(self, model, *details)
        return answer

    def terms(self, model: Model, what: str, facts: tuple[str, ...] = (), weapon: str = "") -> tuple[Modifier, ...]:
        """Everything that adds to one of a model's sums (HI-TEST-5, HI-CHAR-5)."""
        sheet = model.sheet or self._find_sheet(model)
        if what in sheet.unsettled:
            return self._terms_just_now(sheet, model, what, facts, weapon)
        return sheet.terms(what, facts, weapon)

    def amount(self, model: Model, what: str, facts: tuple[str, ...] = (), weapon: str = "") -> int:
        """The total of those terms."""
        sheet = model.sheet or self._find_sheet(model)
        if what in sheet.unsettled:
            return total(self._terms_just_now(sheet, model, what, facts, weapon))
        return sheet.net(what, facts, weapon) or 0

    def in_force(self, effects: Iterable[Standing], model: Model | None) -> Iterator[Standing]:
        """Those whose room and conditions hold just now, for that model or for something that is in no room."""
        area = model and self.grid.area_of[model.cell]
        cue = Cue(side=model.side, subject=model.id) if model else Cue()
        for effect in effects:
            if effect.area in (None, area) and all_hold(self, effect.conditions, cue):
                yield effect

    def stat_terms(self, model: Model, stat: str) -> tuple[Modifier, ...]:
        """A stat with its modifiers, which cannot take it below 0 (R-25)."""
        terms = self.terms(model, stat)
        return terms if len(terms) == 1 or total(terms) >= 0 else (Modifier(terms[0].name, 0),)

    def stat(self, model: Model, stat: str) -> int:
        return max(0, self.amount(model, stat))

    def has(
        self, model: Model, trait: str, facts: tuple[str, ...] = (), weapon: str = "", *, usually: bool = False
    ) -> bool:
        sheet = model.sheet or self._find_sheet(model)
        if trait in sheet.unsettled:
            amount = net(self._terms_just_now(sheet, model, trait, facts, weapon))
        else:
            amount = sheet.net(trait, facts, weapon)
        return usually if amount is None else amount > 0

    def may_react(self, model: Model) -> bool:
        """Whether it has a dynamic reaction left (HI-REACT-2, HI-STATE-3)."""
        if not model.standing or model.stunned or model.role == "neutral":
            return False
        return model.reacted <= self.amount(model, "reactions")

    def stepper(self, passable: Doors) -> Stepper:
        """The steps that a model can take: none is diagonal at a lift (HI-MOVE-9, R-11)."""
        return self.grid.stepper(passable, self.setup.lifts)

    def field(self, goal: Cells, passable: Doors, blocked: Cells = 0) -> Field:
        return self.grid.field(goal, passable, blocked, self.setup.lifts)

    def field_for(self, steps: int, origin: Cells, passable: Doors, blocked: Cells) -> Field:
        """One that is true for that many steps. Most often nobody is in the way so near, and it is known already."""
        clear = self.grid.field(origin, passable, 0, self.setup.lifts)
        return Field(self.stepper(passable), origin, blocked) if clear.within(steps) & blocked else clear

    def nearest_free(self, cell: Cell, model: Model | None = None) -> Cell | None:
        """The closest square that can be stopped on: in the same room if that has one, else through its doors."""
        free = self.grid.floor & ~self.taken_cells(but=model)
        if free >> cell & 1:
            return cell
        for passable in (0, self.grid.all_doors):
            if cells := self.grid.field(1 << cell, passable).nearest(free):
                return first(cells)
        return None

    def beside(self, cell: Cell) -> Cells:
        """The adjacent squares: those one step away as the doors now stand (R-2)."""
        return self.grid.beside(cell, self.world.open_doors)

    def on_or_beside(self, one: Cell, other: Cell) -> bool:
        return one == other or self.grid.beside(one, self.world.open_doors) >> other & 1 == 1

    def friends_at_hand(self, model: Model) -> list[Model]:
        """Its side's other models, conscious or not, on or beside its square."""
        near, side = self.beside(model.cell) | 1 << model.cell, model.side
        return [m for m in self.world.models.values() if m.side == side and near >> m.cell & 1 and m is not model]

    def sight(self, cell: Cell) -> Cells:
        return self.grid.sight(cell, self.world.open_doors)

    def sees(self, side: str, origin: Cell, target: Cell) -> bool:
        """Whether a model of that side would have line of sight. Its friends do not get in the way (R-6)."""
        if not self.grid.sight(origin, self.world.open_doors) >> target & 1:
            return False
        line = self.grid.in_the_way(origin, target)
        return not (line and line & self.blockers(side))

    def enemies_in_sight(self, model: Model, origin: Cell | None = None) -> list[Model]:
        origin, side = model.cell if origin is None else origin, model.side
        blockers = self.blockers(side)
        seen: list[Model] = []
        if lit := self.grid.sight(origin, self.world.open_doors) & blockers:
            for enemy in self.enemies(side):
                if lit >> enemy.cell & 1 and not self.grid.in_the_way(origin, enemy.cell) & blockers:
                    seen.append(enemy)
        return seen

    def terminals_of(self, side: str) -> Iterator[TerminalSite]:
        return (self.setup.terminals[terminal] for terminal, owner in self.world.control.items() if owner == side)

    def terminal_strength(self, terminal: str) -> int:
        site = self.setup.terminals[terminal]
        return site.strength + self.world.extra_defenders * site.security

    def keys(self, side: str) -> Doors:
        """The doors whose locks that side works."""
        doors = 0
        for terminal, owner in self.world.control.items():
            if owner == side:
                doors |= self.setup.terminals[terminal].locks
        return doors

    def covers(self, side: str, cell: Cell) -> bool:
        """Whether a square is in the zone of one of that side's terminals."""
        for terminal, owner in self.world.control.items():
            if owner == side and self.setup.terminals[terminal].zone >> cell & 1:
                return True
        return False

    def tac(self, side: str, origin: Cell, target: Cell) -> int:
        """What the target of that side's shot adds to its reaction (HI-TAC-2, HI-TAC-3, R-35)."""
        if self.world.control and self.covers(side, target):
            return 0
        return self.setup.tac_along(origin, target)

    def _find_sheet(self, model: Model) -> Sheet:
        """Under escort it is still a neutral model, and off the network it is out of its programs' reach (R-85)."""
        side = NEUTRAL if model.role == "neutral" else model.side
        auras, lasting = self.world.auras.get(side, ()), True
        tokens = tuple((token.what, Modifier(token.name, token.amount)) for token in model.tokens)
        if auras and auras[-1].when != "always":  # Those of programs come last.
            events = tuple(aura for aura in auras if aura.when == "always")
            unplugged = self.setup.sheet(side, model.card, model.equipment, events, model.crippled, tokens)
            lasting = "link" not in unplugged.unsettled
            if (link := self._terms_just_now(unplugged, model, "link", (), "")) and total(link) <= 0:
                auras = events
        sheet = self.setup.sheet(side, model.card, model.equipment, auras, model.crippled, tokens)
        if lasting:
            model.keep(sheet)
        return sheet

    def _terms_just_now(
        self, sheet: Sheet, model: Model, what: str, facts: tuple[str, ...], weapon: str
    ) -> tuple[Modifier, ...]:
        situational = self.in_force(sheet.profile.situational(weapon), model) if what in sheet.unsettled else ()
        return sheet.terms_with(what, facts, weapon, situational)
