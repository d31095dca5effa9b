"""What the vocabulary's conditions mean, and what its verbs do."""

from collections.abc import Collection, Sequence
from typing import Any

from core.board.squares import Square
from core.play.decisions import Steps
from core.play.refereeing.objectives import add_score, uncover
from core.play.refereeing.terms import NEUTRAL, OPPOSITION
from core.play.scripts import WHOLE_SIDE, Cue, ScriptRunner
from core.play.tabletop import forces, rounds
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.objectives import extracted
from core.play.tabletop.state import Model
from core.script.rule import Condition, Effect, Term
from core.script.vocabulary import default_who


class Script(ScriptRunner):
    """Each verb has a `do_` method, which may be a rule or not."""

    def __init__(self, match: AnyMatch) -> None:
        super().__init__(match.setup.triggers, match.world.script)
        self.match = match

    def holds(self, condition: Condition, cue: Cue) -> bool:
        match, world, sides = self.match, self.match.world, self._sides(condition, cue)
        match condition.test:
            case "flag" | "counter":
                return bool(world.script.holds(condition))
            case "door-open" | "door-locked":
                return (match.is_open if condition.test == "door-open" else match.is_locked)(condition.door or "")
            case "objective-met":
                return any(condition.objective in world.progress[side].met for side in sides)
            case "terminal-held":
                return world.control.get(condition.terminal) in sides
            case "carrying":
                return any(
                    model.id == world.carriers.get(condition.marker) for model in self._survivors(condition, cue)
                )
            case "standing":
                return condition.allows(len(self._survivors(condition, cue)))
        return any(condition.allows(self._numbers(side)[condition.test]) for side in sides)

    def readers(self, effect: Effect, cue: Cue) -> Sequence[str]:
        return self._sides(effect, cue)

    def tell(self, sides: Collection[str], kind: str, /, **facts: Any) -> None:
        if len(sides) == 1 < len(self.match.setup.sides):
            self.match.confide(next(iter(sides)), kind, **facts)
        else:
            self.match.record(kind, **facts)

    def perform(self, effect: Effect, cue: Cue) -> Steps[None]:
        yield from getattr(self, f"do_{effect.verb}")(effect, cue) or ()

    def do_wound(self, effect: Effect, cue: Cue) -> Steps[None]:
        for model in self._meant(effect, cue):
            if model.standing:
                yield from self.match.setup.rulebook.wound(self.match, model, effect.times, cue.source)

    def do_heal(self, effect: Effect, cue: Cue) -> None:
        for model in self._meant(effect, cue):
            if model.standing:
                self.match.setup.rulebook.heal(self.match, model, effect.times)

    def do_lock(self, effect: Effect, cue: Cue) -> None:
        layout = self.match.setup.mission.board
        for door in layout.doors:
            if door.id == effect.door or (not effect.door and (door.terminal or layout.starts_locked(door))):
                self.match.change_door(door.id, "lock")

    def do_unlock(self, effect: Effect, cue: Cue) -> None:
        for door in filter(self.match.is_locked, [effect.door] if effect.door else self.match.grid.door_bit):
            self.match.change_door(door, "unlock")

    def do_open(self, effect: Effect, cue: Cue) -> None:
        self.match.change_door(effect.door or "", "open")

    def do_spawn(self, effect: Effect, cue: Cue) -> Steps[None]:
        """A `card` belongs to no group. Otherwise they are of the `group`, or of the first."""
        match, groups = self.match, self.match.setup.opposition
        if not (effect.card or groups):
            return
        number = None if effect.card else next(n for n, each in enumerate(groups) if effect.group in (None, each.id))
        cell = (
            match.grid.cell(Square.named(effect.at)) if effect.at else match.setup.marker_cells.get(effect.marker or "")
        )
        cell = (yield from forces.any_entry(match)) if cell is None else cell
        for _ in range(effect.times):
            if cell is None or not forces.spawn(match, effect.card or groups[number or 0].card, number, cell):
                return
            # Or rules that set each other off could bring on a whole board's worth at each of their firings.
            self._count_firing(f"the arrivals from “{cue.source}”")

    def do_reveal(self, effect: Effect, cue: Cue) -> None:
        for side in self._sides(effect, cue):
            uncover(self.match, side, effect.objective or "")

    def do_score(self, effect: Effect, cue: Cue) -> None:
        for side in self._sides(effect, cue):
            add_score(self.match, side, effect.times, cue.source)

    def do_win(self, effect: Effect, cue: Cue) -> Steps[None]:
        return rounds.finish(self.match, self._sides(effect, cue), "special-rule", effect.text or "")

    def do_lose(self, effect: Effect, cue: Cue) -> Steps[None]:
        return rounds.defeat(self.match, self._sides(effect, cue), "special-rule", effect.text or "")

    def _sides(self, term: Term, cue: Cue) -> tuple[str, ...]:
        return self.match.setup.sides_meant(term.team, cue.side)

    def _meant(self, term: Term, cue: Cue) -> list[Model]:
        """Wherever they are, unless it names an area."""
        match, who = self.match, default_who(term, cue.subject is not None)
        who = "team" if (who, cue.subject) == ("self", WHOLE_SIDE) else who
        subject, teams = match.models.get(cue.subject or ""), match.setup.sides
        own = {subject.side} if subject else set(teams if cue.side is None else (cue.side,))
        sides = {
            "team": own,
            "enemies": {*teams, OPPOSITION} - own,
            "players": set(match.setup.sides_meant(term.team, cue.chooser)),
            "opposition": {OPPOSITION},
            "neutrals": {NEUTRAL},
        }
        found = (m for m in match.models.values() if (m is subject if who == "self" else m.side in sides[who]))
        found = (m for m in found if not term.team or term.team in match.setup.teams_with(m))
        return [m for m in found if not term.area or (m.place == "board" and match.grid.area_of[m.cell] == term.area)]

    def _survivors(self, condition: Condition, cue: Cue) -> list[Model]:
        match, scores = self.match, self.match.setup.rulebook.scores
        found = self._meant(condition, cue)
        return [
            model for model in found if (model.standing and scores(match, model)) or model.place in ("left", "reserve")
        ]

    def _numbers(self, side: str) -> dict[str, int]:
        world = self.match.world
        return {
            "turn": world.turn,
            "terminals-held": list(world.control.values()).count(side),
            "extracted": extracted(self.match, side),
            "eliminated": world.progress[side].eliminated,
            "score": world.progress[side].score,
        }
