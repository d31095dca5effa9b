"""The table as the bot's side sees it, worked out once for a decision."""

from functools import cached_property
from typing import NamedTuple

from core.board.bits import Cell, Cells, Doors, members
from core.play.decisions import Answer
from core.play.tabletop import errands
from core.play.tabletop.objectives import ON_A_TERMINAL, Aim, aims, in_hand
from core.play.tabletop.setup import Setup
from core.rules.infinity_hacking import verbs
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import Profile
from core.rules.infinity_hacking.state import ENDED_BY_ENGINEER, IMMOBILIZED, Trooper, View

_REQUIRED, _OPTIONAL, _A_POINT = 6.0, 1.0, 0.9
_IN_A_ROOM = "hold", "reach"


class Foe(NamedTuple):
    trooper: Trooper
    sight: Cells


class Errand(NamedTuple):
    prize: float
    cells: Cells
    deed: Answer | None = None
    """What to do there, if being there is not enough."""


class Fire(NamedTuple):
    """What is seen by the enemies that could yet shoot in ARO."""

    guns: tuple[Cells, ...]
    watched: Cells
    """By any of them."""
    crossfire: Cells
    """By more than one."""


class Outlook:
    def __init__(self, view: View, side: str) -> None:
        self.view, self.side = view, side
        self._enemies, reacted = view.enemies(side), [skill.model for skill in view.world.reactions]
        armed = [f.cell for f in self._enemies if not (f.empty or f.id in reacted or (f.states and f.has(IMMOBILIZED)))]
        self._guns, self.watched, self.crossfire = view.setup.recall(_fire, tuple(armed), view.world.open_doors)
        goals = in_hand(view, side)
        self._has_legwork = any(goal.kind not in ON_A_TERMINAL for goal in goals)
        self._posts = [view.grid.area_cells[goal.target or ""] for goal in goals if goal.kind in _IN_A_ROOM]

    @cached_property
    def foes(self) -> list[Foe]:
        return [Foe(foe, self.view.sight(foe.cell)) for foe in self._enemies]

    @cached_property
    def enemy_cells(self) -> Cells:
        return self.view.cells_of(self._enemies)

    @cached_property
    def airborne(self) -> list[Trooper]:
        return [each for each in self.view.models.values() if each.place == "reserve" and each.side == self.side]

    @cached_property
    def _objectives(self) -> list[tuple[Aim, Errand]]:
        return [(aim, self._errand(aim)) for aim in aims(self.view, self.side)]

    def closest(self, trooper: Trooper, cells: Cells) -> Cell:
        """Ties go by column and not by row, so that neither end of a mirrored table is favoured."""
        distance, stride = self.view.terrain.distance, self.view.grid.stride
        cells = cells & self.view.terrain.within(trooper.cell, 2) or cells
        return min(members(cells), key=lambda cell: (distance(trooper.cell, cell), cell % stride))

    def watchers(self, cells: Cells) -> int:
        return len([sight for sight in self._guns if sight & cells]) if cells & self.watched else 0

    def post(self, cell: Cell) -> Cells:
        """The room that a trooper there is holding, if any."""
        return next((room for room in self._posts if room >> cell & 1), 0) if self._posts else 0

    def leeway(self, cell: Cell) -> Cells:
        """Where a trooper there may go: anywhere, but not out of a room that it is holding."""
        return self.post(cell) or self.view.grid.floor

    def errands(self, trooper: Trooper, own: Profile) -> list[Errand]:
        view = self.view
        if trooper.is_possessed or not (own.is_specialist or self._has_legwork or trooper.partner):
            return []
        found = [
            errand
            for aim, errand in (self._objectives if own.is_specialist or self._has_legwork else ())
            if aim.model in ("", trooper.id) and (own.is_specialist or aim.objective.kind not in ON_A_TERMINAL)
        ]
        if (tag := view.models.get(trooper.partner)) and tag.empty and tag.standing:
            found.append(Errand(3, view.beside(tag.cell), Answer(verbs.REMOUNT, tag.id)))
        for friend in view.standing(self.side) if own.is_engineer else ():
            if friend.states and friend is not trooper and friend.has(*ENDED_BY_ENGINEER):
                prize = 0.4 * Quarry.of(view, friend).worth
                found.append(Errand(prize, view.beside(friend.cell), Answer(verbs.REPAIR, friend.id)))
        return found

    def keys(self, prize: float) -> list[Errand]:
        """The terminals that would unlock a door."""
        view = self.view
        return [
            Errand(prize, view.at_hand(view.setup.terminal_cells[terminal]), Answer(verbs.CLAIM, terminal))
            for terminal in view.setup.terminal_cells
            if view.would_unlock(terminal)
        ]

    def _errand(self, aim: Aim) -> Errand:
        goal, target = aim.objective, aim.objective.target or ""
        prize = (_OPTIONAL if goal.optional else _REQUIRED) + _A_POINT * goal.points
        if goal.kind in ON_A_TERMINAL:
            return Errand(prize, aim.cells, Answer(verbs.CLAIM, target))
        if goal.kind == "extract" or (aim.model and not goal.area):
            return Errand(prize * (2 if aim.model else 1), aim.cells, Answer(errands.LEAVE))
        if aim.model:
            return Errand(2 * prize, aim.cells)
        if goal.kind in ("secure", "carry"):
            free = goal.kind == "secure" or target not in self.view.world.carriers
            deed = Answer(errands.SECURE if goal.kind == "secure" else errands.PICK_UP, target)
            return Errand(prize, aim.cells, deed) if free else Errand(prize / 3, aim.cells)
        manned = goal.kind == "hold" and self.view.among(self.view.standing(self.side), aim.cells)
        return Errand(prize * (0.2 if manned else 1), aim.cells)


def _fire(setup: Setup[HackingOptions], cells: tuple[Cell, ...], open_doors: Doors) -> Fire:
    guns, watched, crossfire = tuple([setup.grid.sight(cell, open_doors) for cell in cells]), 0, 0
    for sight in guns:
        crossfire |= watched & sight
        watched |= sight
    return Fire(guns, watched, crossfire)
