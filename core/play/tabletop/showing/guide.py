"""A player's questions about the board."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Generic

from core.board.bits import Cell
from core.board.squares import Edge, Square
from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Band, Hazard, Journey, Preview, Reach, Refusal, Remark
from core.play.refereeing.names import Names
from core.play.tabletop.position import Position, Range
from core.play.tabletop.rulebook import ACTIVATE, Pace
from core.play.tabletop.setup import Opt
from core.play.tabletop.state import M, W
from core.script.wording import counted, listed

_NO_FLOOR = Refusal("There is no floor there.", obvious=True)


class TabletopGuide(Generic[W, M, Opt]):
    """A game adds what only it knows: `hazards`, `why_not_attack` and `why_not_activate`."""

    def __init__(self, view: Position[W, M, Opt]) -> None:
        self.view, self.names, self._rulebook = view, Names(view.setup), view.setup.rulebook

    def hazards(self, model: M, route: Sequence[Cell]) -> Iterable[Hazard]:
        return ()

    def why_not_attack(self, model: M, target: M) -> str:
        """For a target that no wall or door hides."""
        return f"{self.names.model(model.id)} cannot attack {self.names.model(target.id)} now."

    def why_not_activate(self, model: M) -> str:
        return f"{self.names.model(model.id)} cannot act now."

    def band_label(self, verb: str) -> str:
        """For an offer of squares that is none of the actor's paces."""
        return verb.replace("-", " ").capitalize()

    def bands(self, decision: Decision) -> tuple[Band, ...]:
        actor, nearer = self.view.models.get(decision.actor), frozenset[Square]()
        bands: list[Band] = []
        labels = {pace.verb: pace.label for pace in (self._paces(actor) if actor else ())}
        for offer in (offer for offer in decision.offers if offer.pick is Pick.SQUARE):
            if squares := frozenset(map(Square.named, offer.targets)) - nearer:
                bands.append(Band(labels.get(offer.verb) or self.band_label(offer.verb), len(bands) + 1, squares))
                nearer |= squares
        return tuple(bands)

    def movers(self, decision: Decision) -> dict[str, tuple[Answer, ...]]:
        chosen = (answer for offer in decision.offered(ACTIVATE) for answer in offer.answers())
        movers: dict[str, tuple[Answer, ...]] = {answer.target: (answer,) for answer in chosen}
        actor = self.view.models.get(decision.actor)
        if actor and any(decision.offered(pace.verb) for pace in self._paces(actor)):
            movers[actor.id] = ()
        return movers

    def handing_on(self, piece: str) -> Remark | None:
        return None

    def reach(self, piece: str) -> Reach:
        bands, nearer = [], 0
        paces = self._paces(model := self.view.models[piece])
        for cost, (pace, going) in enumerate(self._ranges(model), 1):
            bands.append(Band(pace.label, cost, frozenset(self.view.grid.squares(going.ends & ~nearer))))
            nearer |= going.ends
        summary = ", ".join(f"{pace.label}: {inches(pace.inches)}" for pace in paces)
        return Reach(tuple(band for band in bands if band.squares), summary or "It cannot move now.")

    def journey(self, piece: str, goal: Square) -> Journey | Refusal:
        view, model = self.view, self.view.models[piece]
        if goal not in view.grid.board.plan:
            return _NO_FLOOR
        cell = view.grid.cell(goal)
        for pace, going in self._ranges(model):
            if going.ends >> cell & 1:
                return self._journey(model, pace, going, cell)
        return self._why_not_go(model, cell)

    def moving(self, label: str, going: Range, cell: Cell) -> Preview:
        """For any move, whether or not it is one of a model's paces."""
        route, grid = going.route_to(cell), self.view.grid
        length = going.flood.cost(1 << (route[-2] if going.ends_in_a_fall(cell) else cell)) or 0
        summary = "Ends in a fall" if going.ends_in_a_fall(cell) else f"{length} of {inches(going.inches)}"
        return Preview(f"{label} to {grid.name_of[cell]}", summary, path=tuple(map(grid.square, route)))

    def why_not(self, decision: Decision, square: Square) -> Refusal | None:
        view = self.view
        if square not in view.grid.board.plan:
            return _NO_FLOOR
        actor, other = view.models.get(decision.actor), view.model_at(cell := view.grid.cell(square))
        if decision.offered(ACTIVATE):
            if other and other.side == decision.side:
                return Refusal(self.why_not_activate(other))
            return Refusal("Click one of your models first, or drag one to where it should go.", obvious=True)
        if actor and actor.standing and other and other.side != actor.side:
            return self._why_not_hit(actor, other)
        return self._why_not_go(actor, cell) if actor and actor.id in self.movers(decision) else None

    def why_not_door(self, decision: Decision, door: str) -> Refusal | None:
        view, actor = self.view, self.view.models.get(decision.actor)
        if actor is None or decision.kind not in self._rulebook.openings:
            return None
        if view.is_locked(door) and not view.is_open(door):
            return Refusal("That door is locked.")
        near = door in view.doors_at(actor.cell)
        return None if near else Refusal(f"{self.names.model(actor.id)} is not beside that door.", obvious=True)

    def _paces(self, model: M) -> Sequence[Pace]:
        return self._rulebook.paces(self.view, model) if model.standing else ()

    def _ranges(self, model: M) -> Iterator[tuple[Pace, Range]]:
        return ((pace, self._rulebook.range(self.view, model, pace.inches)) for pace in self._paces(model))

    def _journey(self, model: M, pace: Pace, going: Range, cell: Cell) -> Journey:
        view, grid, route = self.view, self.view.grid, going.route_to(cell)
        crossed = ((step, grid.door_between.get(step)) for step in pairwise(route))
        doors = tuple(
            Edge.between(*map(grid.square, step)) for step, door in crossed if door and not view.is_open(door)
        )
        blockers = self._rulebook.blockers(view) & ~(1 << model.cell)
        in_sight = view.among(view.enemies(model.side), view.sight(cell))
        seers = [enemy for enemy in in_sight if not grid.between(cell, enemy.cell) & blockers]
        return Journey(
            Answer(pace.verb, grid.name_of[cell]),
            self.moving(pace.label, going, cell),
            doors,
            tuple(self.hazards(model, route)),
            tuple(grid.square(enemy.cell) for enemy in seers),
            tuple(self._remarks(going, route, seers)),
        )

    def _remarks(self, going: Range, route: Sequence[Cell], seers: Sequence[M]) -> Iterator[Remark]:
        terrain, cell = self.view.terrain, route[-1]
        if going.ends_in_a_fall(cell):
            yield Remark(f"It falls {inches(terrain.height(route[-2]) - terrain.height(cell))}.", Tone.BAD)
        if not seers:
            yield Remark("No enemy sees that square.", Tone.GOOD)
            return
        covered = sum(terrain.has_cover(enemy.cell, cell) for enemy in seers)
        who = listed([self.names.model(enemy.id) for enemy in seers]) if len(seers) < 4 else f"{len(seers)} enemies"
        yield Remark(f"Seen by {who}, behind an obstacle from {covered}." if covered else f"Seen by {who}.")

    def _why_not_go(self, model: M, cell: Cell) -> Refusal:
        view, name = self.view, self.names.model(model.id)
        if other := view.model_at(cell):
            return Refusal(f"{self.names.model(other.id)} is there.", obvious=True)
        if not (paces := self._paces(model)):
            return Refusal(f"{name} cannot move now.", obvious=True)
        far, most = view.way_to(1 << cell).cost(1 << model.cell), paces[-1].inches
        if far is None:
            return Refusal(f"{name} has no way there.")
        if far > most:
            return Refusal(f"It is {inches(far)} away, and {name} can move {most}.", obvious=True)
        return Refusal("A model or a closed door is in the way.")

    def _why_not_hit(self, model: M, target: M) -> Refusal:
        grid = self.view.grid
        line = grid.square(model.cell), grid.square(target.cell)
        edges = grid.sight_graph.obstacle(*line, list(filter(self.view.is_open, grid.door_bit)))
        text = "A wall or a closed door is in the way." if edges else self.why_not_attack(model, target)
        return Refusal(text, line=line, edges=edges)


def inches(number: int) -> str:
    return counted(number, "inch", "inches")
