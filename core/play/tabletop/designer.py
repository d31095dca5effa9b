"""The designer's hand on one moment of a game.

A change is allowed only if an inspection offers it, so what is shown and what is accepted cannot disagree.
"""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic

from core.board.squares import Square
from core.play.decisions import NEXT_CARD, Chance, Decision, Intervention, Pick, Steps
from core.play.designer import ON, UNDER_WAY, Change, Control, DrawPile, Inspection, choice, switch
from core.play.dice import faces
from core.play.events import Event
from core.play.refereeing.names import Names
from core.play.refereeing.terms import NEUTRAL
from core.play.tabletop import forces
from core.play.tabletop.match import AnyMatch, Match
from core.play.tabletop.position import Position
from core.play.tabletop.running import new_match, settled
from core.play.tabletop.setup import Opt
from core.play.tabletop.state import M, Model, W
from core.script.wording import sentence_case

_MOVE = "move"
_SUBJECTS = {"open": Pick.DOOR, "locked": Pick.DOOR, "control": Pick.TERMINAL, "add": Pick.SQUARE}
"""Every other verb is for a model."""


class TabletopDesigner(Generic[W, M, Opt]):
    """Each verb has a `do_` method, which is given a match, the target and the value, and may be a rule or not.

    A game adds `controls` and the methods for their verbs. It tells of each change by `note_change`.
    """

    dice: ClassVar[tuple[int, ...]]
    """The sizes that the game rolls."""

    def __init__(self, position: Position[W, M, Opt]) -> None:
        self.position, self.names = position, Names(position.setup)

    def controls(self, model: M) -> Iterable[Control]:
        """For one that is on the board."""
        return ()

    def tidy(self, match: Match[W, M, Opt]) -> None:
        """Restores what the rules take for granted between two actions, since only a designer could upset it."""

    def hindrance(self, pending: Decision | Chance) -> str:
        opens = isinstance(pending, Decision) and pending.kind in self.position.setup.rulebook.openings
        return "" if opens else UNDER_WAY

    def objection(self, pending: Decision | Chance, intervention: Intervention) -> str:
        verb, target, value = intervention.verb, intervention.target, intervention.value
        if verb == NEXT_CARD:
            pile = next((pile for pile in self.piles() if pile.stream == target), None)
            return "" if pile and (not value or value in pile.cards) else "That cannot come up next."
        if hindrance := self.hindrance(pending):
            return hindrance
        if verb == _MOVE:
            return self._objection_to_moving(target, value)
        inspection = self.inspect(_SUBJECTS.get(verb, Pick.MODEL), target)
        return "" if inspection and inspection.offers(intervention) else "That change cannot be made now."

    def carry_out(self, intervention: Intervention, events: list[Event]) -> Steps[None]:
        match: Match[W, M, Opt] = new_match(self.position.setup, self.position.world, events)

        def change() -> Steps[None]:
            deed = getattr(self, f"do_{intervention.verb.replace('-', '_')}")
            yield from deed(match, intervention.target, intervention.value) or ()
            self.tidy(match)

        return settled(match, change())

    def inspect(self, kind: Pick, target: str) -> Inspection | None:
        position, names = self.position, self.names
        if kind is Pick.MODEL and (model := position.models.get(target)) and model.place == "board":
            side = "Neutral" if model.side == NEUTRAL else sentence_case(names.side(model.side))
            controls = (*self.controls(model), Change("Take off the board", Intervention("remove", target)))
            return Inspection(names.model(target), f"{side} · {position.at(model)}", controls)
        if kind is Pick.DOOR and target in position.grid.door_bit:
            opened = switch("Open", "open", target, on=position.is_open(target))
            locked = switch("Locked", "locked", target, on=position.is_locked(target))
            return Inspection(sentence_case(names.door(target).removeprefix("the ")), "", (opened, locked))
        if kind is Pick.TERMINAL and target in position.setup.terminal_cells:
            return Inspection(sentence_case(names.terminal(target)), "", tuple(self._holders(target)))
        if kind is Pick.SQUARE and (cell := position.grid.cell_named.get(target)) is not None:
            free = position.model_at(cell) is None
            area = names.area(position.grid.area_of[cell])
            return Inspection(f"Square {target}", area, tuple(self._newcomers(target)) if free else ())
        return None

    def moving(self, model: str, square: Square) -> Intervention:
        return Intervention(_MOVE, model, square.name)

    def piles(self) -> list[DrawPile]:
        return [DrawPile(f"d{sides}", f"the d{sides}", dict.fromkeys(faces(sides), 1)) for sides in self.dice]

    def do_move(self, match: Match[W, M, Opt], model: str, square: str) -> None:
        """Nobody reacts, but it sets off whatever waits in the square or its room."""
        match.record("designer-move", model=model, path=[match.at(match.models[model]), square])
        match.place(match.models[model], match.grid.cell_named[square])

    def do_remove(self, match: Match[W, M, Opt], model_id: str, _: str) -> None:
        """It does not count as eliminated."""
        model = match.models[model_id]
        model.standing, model.place = False, "gone"
        match.record("designer-remove", model=model_id, at=match.at(model))
        match.drop_markers(model)

    def do_add(self, match: Match[W, M, Opt], square: str, group: str) -> None:
        card = match.setup.opposition[int(group)].card
        match.record("designer-add", card=card, at=square)
        forces.spawn(match, card, int(group), match.grid.cell_named[square])

    def do_open(self, match: Match[W, M, Opt], door: str, value: str) -> None:
        match.world.open_doors ^= match.grid.door_bit[door]
        match.record("designer-door", door=door, change="open" if value == ON else "shut")

    def do_locked(self, match: Match[W, M, Opt], door: str, value: str) -> None:
        match.world.locked_doors ^= match.grid.door_bit[door]
        match.record("designer-door", door=door, change="lock" if value == ON else "unlock")

    def do_control(self, match: Match[W, M, Opt], terminal: str, side: str) -> None:
        holder = side or match.world.control.pop(terminal)
        match.record("designer-terminal", terminal=terminal, side=holder, given=bool(side))
        if side:
            match.take_terminal(terminal, side)

    def _objection_to_moving(self, model_id: str, square: str) -> str:
        model, cell = self.position.models.get(model_id), self.position.grid.cell_named.get(square)
        if model is None or model.place != "board" or cell is None:
            return "There is no floor there." if cell is None else "That model is not on the board."
        other = self.position.model_at(cell)
        return f"{self.names.model(other.id)} is at {square} already." if other else ""

    def _holders(self, terminal: str) -> Iterator[Change]:
        for side in self.position.setup.sides:
            held = self.position.world.control.get(terminal) == side
            yield Change(
                f"Held by {self.names.side(side)}", Intervention("control", terminal, "" if held else side), held
            )

    def _newcomers(self, square: str) -> Iterator[Control]:
        names, groups = self.names, enumerate(self.position.setup.opposition)
        added = (Change(names.card(group.card), Intervention("add", square, str(n))) for n, group in groups)
        yield from choice("Add a model", added)
        moved = (Change(names.model(m.id), Intervention(_MOVE, m.id, square)) for m in self.position.on_board())
        yield from choice("Move a model here", moved)


def note_change(match: AnyMatch, model: Model, change: str) -> None:
    """`change` follows the model's name in the log, as "has 2 Wounds left" does."""
    match.record("designer-change", model=model.id, at=match.at(model), change=change)
