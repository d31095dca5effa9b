"""The board and the dashboards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from core.content.cards import Fact
from core.mission.scene import Litter, Mark, Piece
from core.play.presentation.status import Dashboard, Gauge, Holding, TurnStep
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.rules.dice_tiers import bag, blessings, pools, routes, sides
from core.rules.dice_tiers.cards import ATTRIBUTES, PowerCard
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fighter, Floor, State
from core.rules.dice_tiers.telling.guide import TierGuide
from core.rules.dice_tiers.telling.words import BLESSINGS, STATES
from core.rules.dice_tiers.tiers import dice_of
from core.script.wording import counted, signed

_STEPS = (
    TurnStep("Corporate Blessings", "Blessings", "Each squad rolls three d8 for favours that last the round."),
    TurnStep("Activations", "Activations", "A token from the bag says who acts next, with one move and one action."),
    TurnStep("End of the round", "End", "The bag is empty. From round 5, a roll may end the game."),
)


class Displays(TabletopPresenter[Floor, Fighter, TierOptions]):
    def guide(self) -> TierGuide:
        return TierGuide(self.view)

    def steps(self) -> tuple[tuple[TurnStep, ...], int]:
        world, steps = self.world, (replace(_STEPS[0], played=self.view.options.blessings), *_STEPS[1:])
        if world.bag or world.acting or world.drawn or world.queue:
            return steps, 1
        return steps, 2 if any(model.acted for model in world.models.values()) and world.turn else 0

    def piece(self, model: Fighter) -> Piece:
        meanings = (meaning for state, meaning in STATES.items() if model.state(state))
        carried = [Mark("Carrier", "item", harmful=False)] if routes.is_laden(self.view, model) else []
        return replace(
            super().piece(model),
            health=model.health,
            full_health=model.full_health,
            spent=model.acted and model.id != self.world.acting and self.world.turn > 0,
            stunned=bool(model.state(State.STUNNED)),
            marks=(*carried, *(Mark(each.name, each.icon, each.harmful) for each in meanings)),
        )

    def dashboard(self, model: Fighter) -> Dashboard:
        card, acting = self.view.cards[model.card], model.id == self.world.acting
        left = self.world.activation
        lesson = "At 0 it is Out of Action."
        moves = Gauge("Moves left", left.moves, 1, "One move, before or after the action.")
        actions = Gauge("Action", left.actions, 1, "One action, which may be a second move.")
        return Dashboard(
            self.piece(model),
            model.card,
            self._condition(model),
            tuple(self._stats(model)),
            (Gauge("Health", model.health, model.full_health, lesson, card.invented("health")),),
            pools=(moves,) if acting else (),
            actions=actions if acting else None,
            holdings=tuple(self._holdings(model)),
            effects=tuple(self._effects(model)),
        )

    def litter(self) -> Iterator[Litter]:
        view, square = self.view, self.view.grid.square
        yield from super().litter()
        for weapon, cell in self.world.weapons:
            yield Litter(square(cell), view.cards[weapon].icon, self.names.card(weapon))
        for side in view.setup.sides if self.world.swapped else ():
            for at in view.grid.squares(routes.exits_of(view, side)):
                yield Litter(at, "fleeing", f"Exit for {self.names.side(side)}", view.setup.team_number(side))

    def spent_markers(self) -> Iterator[str]:
        """Once the squads have changed ends, their starts and exits would be in the wrong colours."""
        yield from self.world.searched
        if self.world.swapped:
            yield from (each.id for each in self.view.setup.mission.board.markers if each.kind in ("start", "exit"))

    def notes(self) -> Iterator[Fact]:
        view, world = self.view, self.world
        if tokens := Counter(bag.label(view, token) for token in world.bag):
            yield Fact("In the bag", ", ".join(f"{name} ×{count}" for name, count in tokens.items()), False)
        for side, haul in world.hauls.items():
            name = self.names.side(side)
            if held := world.blessings[side]:
                yield Fact(f"Blessings of {name}", "; ".join(BLESSINGS[each] for each in held), False)
            found = {"subs": haul.subs, "Evidence": haul.evidence, "Leads" if haul.leads > 1 else "Lead": haul.leads}
            if words := [*(f"{n} {what}" for what, n in found.items() if n), *map(self.names.card, haul.items)]:
                yield Fact(f"Found by {name}", ", ".join(words), False)
            if leads := blessings.leads_left(view, side):
                yield Fact(f"Leads of {name}", str(leads), False)

    def _condition(self, model: Fighter) -> str:
        if not model.standing:
            gone = "Fled" if model.fled else "Taken off" if model.health else "Out of Action"
            return {"gone": gone, "left": "Left by an exit"}.get(model.place, "")
        if model.state(State.FLEEING):
            return "Fleeing"
        return "Engaged" if sides.engaged_with(self.view, model) else "Activated" if self.piece(model).spent else ""

    def _stats(self, model: Fighter) -> Iterator[Fact]:
        view, card = self.view, profile(self.view, model).card
        for name in ATTRIBUTES:
            yield Fact(name, dice_of(pools.pool(view, model, name).reach), card.invented(name.lower()))
        yield Fact("Move", str(routes.move_of(view, model)), card.invented("move"))
        yield Fact("Armour", str(pools.armour(view, model)), False)

    def _holdings(self, model: Fighter) -> Iterator[Holding]:
        for item in map(self.view.cards.__getitem__, model.equipment):
            if not isinstance(item, PowerCard):
                yield Holding(item.id, item.kind.capitalize())
        yield from (Holding(power, "Power") for power in model.powers)

    def _effects(self, model: Fighter) -> Iterator[str]:
        for state in model.states:
            meaning = STATES[State(state.name)]
            at = f" at {self.names.model(state.source)}" if state.name == State.AIMING else ""
            yield f"{meaning.name}{at}: {meaning.lesson}"
        yield from (f"{stat} {signed(steps)}, for good" for stat, steps in model.shifts.items() if steps)
        if model.boss and "Boss" not in profile(self.view, model).traits:
            yield "The squad’s Boss"
        if model.merits:
            yield f"Has earned {counted(model.merits, 'Merit')}"
        if model.blessed:
            yield "Blessed this round"
