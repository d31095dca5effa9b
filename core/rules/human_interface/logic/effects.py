"""What the vocabulary's verbs do."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from core.board.squares import Square
from core.play.decisions import Chance, Steps
from core.play.refereeing.objectives import add_score, uncover
from core.play.scripts import Cue, ScriptRunner
from core.rules.human_interface import adrenaline, alarms, cando, harm
from core.rules.human_interface.abilities import amount_of
from core.rules.human_interface.cards import Gear, Weapon
from core.rules.human_interface.logic import conditions, decks, endings
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import deployment
from core.rules.human_interface.real_world import activation, doors
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import FOREVER, OPFOR, Model, Token
from core.script.rule import Condition, Effect


class Script(ScriptRunner):
    """A verb that falls on models has an `each_` method, and any other a `do_` method. Either may be a rule or not."""

    def __init__(self, match: Match) -> None:
        super().__init__(match.setup.triggers, match.world.script)
        self.match = match
        self._draws: deque[tuple[str, str | None]] | None = None
        """While a drawn card is being carried out, the decks that are still to be drawn from, and for whom."""

    def holds(self, condition: Condition, cue: Cue) -> bool:
        return conditions.holds(self.match, condition, cue)

    def readers(self, effect: Effect, cue: Cue) -> Sequence[str]:
        """The side with the Initiative comes first, and alone answers for the OPFOR."""
        sides = sorted(conditions.sides_meant(self.match, effect, cue), key=lambda s: s != self.match.world.initiative)
        return sides[:1] if cue.side == OPFOR and effect.options else sides

    def tell(self, sides: Collection[str], kind: str, /, **facts: Any) -> None:
        if self.match.setup.skirmish and len(sides) == 1:
            self.match.confide(next(iter(sides)), kind, **facts)
        else:
            self.record(kind, **facts)

    def record(self, kind: str, /, **facts: Any) -> None:
        self.match.record(kind, **facts)

    def perform(self, effect: Effect, cue: Cue) -> Steps[None]:
        verb = effect.verb.replace("-", "_")
        on_each: Callable[[Model, Effect, Cue], Steps[None] | None] | None = getattr(self, f"each_{verb}", None)
        if on_each is None:
            yield from getattr(self, f"do_{verb}")(effect, cue) or ()
            return
        for model in conditions.models_meant(self.match, effect, cue):
            yield from on_each(model, effect, cue) or ()

    def each_modify(self, model: Model, effect: Effect, cue: Cue) -> None:
        if model.standing:
            amount, what = amount_of(effect, by_mission=cue.by_mission), effect.what or ""
            token = Token(cue.source, what, amount, self._last_turn(effect), effect.lasts == "attack")
            model.bear(*model.tokens, token)
            change = {"verb": effect.verb, "what": what, "amount": effect.amount}
            self.record("token", model=model.id, source=cue.source, until=token.until, once=token.one_attack, **change)
            if what == "link" and not self.match.has(model, "link", usually=True):
                harm.leave_network(self.match, model)

    each_grant = each_forbid = each_modify

    def each_wound(self, model: Model, effect: Effect, cue: Cue) -> Steps[None]:
        """What a model's own card does is that model's doing."""
        by = None if cue.by_mission else self.match.find(cue.subject)
        return harm.suffer(self.match, model, effect.times, cue.source, by)

    def each_heal(self, model: Model, effect: Effect, cue: Cue) -> None:
        harm.heal(self.match, model, effect.times)

    def each_revive(self, model: Model, effect: Effect, cue: Cue) -> None:
        harm.revive(self.match, model)

    def each_restore(self, model: Model, effect: Effect, cue: Cue) -> None:
        harm.restore(self.match, model)

    def each_stun(self, model: Model, effect: Effect, cue: Cue) -> None:
        harm.stun(self.match, model)

    def each_shock_test(self, model: Model, effect: Effect, cue: Cue) -> Steps[None]:
        return harm.shock_test(self.match, model)

    def each_cybershock(self, model: Model, effect: Effect, cue: Cue) -> None:
        harm.change_cybershock(self.match, model, effect.amount or 0)

    def each_deactivate(self, model: Model, effect: Effect, cue: Cue) -> Steps[None]:
        """HI-EQUIP-2."""
        cards, kind = self.match.setup.cards, Gear if effect.what == "gear" else Weapon
        active = [item.card for item in model.equipment if not item.off_until and cards.find(item.card, kind)]
        if active and model.standing:
            about = {"for": "deactivate", "model": model.id, "source": cue.source}
            card = (yield Chance("picks", active, about=about)) if len(active) > 1 else active[0]
            harm.switch_off(model, card, self._last_turn(effect))
            self.record("deactivate", model=model.id, card=card, until=self._last_turn(effect))

    def each_test(self, model: Model, effect: Effect, cue: Cue) -> Steps[None]:
        """In what follows, whoever was tested is `self`."""
        if model.standing:
            passed = yield from cando.standard_test(
                self.match, model, effect.what or "", cue.source, effect.amount or 0
            )
            outcome = replace(cue, side=model.side, subject=model.id)
            yield from self.run(effect.then if passed else effect.otherwise, outcome)

    def each_adrenaline(self, model: Model, effect: Effect, cue: Cue) -> Steps[None]:
        for _ in range(effect.times):
            yield from adrenaline.gain(self.match, model, cue.source)

    def do_action_points(self, effect: Effect, cue: Cue) -> None:
        under_way = self.match.world.activation
        if under_way and under_way.model == cue.subject:
            activation.gain_action_points(under_way, effect.times)
            self.record("action-points", model=cue.subject, total=under_way.action_points)

    def do_draw(self, effect: Effect, cue: Cue) -> Steps[None]:
        """A card is finished before any that it draws, so a chain of them is a loop, which the firing limit ends."""
        if effect.deck not in self.match.setup.event_decks:
            return
        if self._draws is not None:
            self._draws.append((effect.deck, cue.side))
            return
        self._draws = deque([(effect.deck, cue.side)])
        try:
            while self._draws:
                yield from decks.draw_event(self.match, *self._draws.popleft())
        finally:
            self._draws = None

    def do_redraw(self, effect: Effect, cue: Cue) -> Steps[None]:
        """The new card's own text is not used (R-24)."""
        about = {"for": "redraw", "model": cue.subject, "source": cue.source}
        value = self.match.setup.cando_value[(yield from cando.turn_up(self.match, about))]
        self.match.tested[-1] = value
        self.record("card-counts", value=value, redrawn=True)

    def do_count_as(self, effect: Effect, cue: Cue) -> None:
        self.match.tested[-1] = effect.times
        self.record("card-counts", value=effect.times, redrawn=False)

    def do_resources(self, effect: Effect, cue: Cue) -> None:
        for side in conditions.sides_meant(self.match, effect, cue):
            tn = self.match.secrets.networks[side]
            if self.match.world.step in ("set-up", "startup", "clean-up"):
                # What is left is about to be discarded, so a change made now is made to the coming income.
                for model in self.match.characters(side):
                    income = Token(cue.source, "resources", effect.amount or 0, self._last_turn(effect))
                    model.bear(*model.tokens, income)
            elif tn.hacker:
                tn.resources = max(0, tn.resources + (effect.amount or 0))
                self.record("resources-change", hacker=tn.hacker, source=cue.source, total=tn.resources)

    def do_discard_programs(self, effect: Effect, cue: Cue) -> Steps[None]:
        for side in conditions.sides_meant(self.match, effect, cue):
            hand = self.match.secrets.networks[side].hand
            for _ in range(effect.times):
                if cards := [card for card in hand if card != BLANK]:
                    card = yield Chance(f"picks/{side}", cards, side, {"for": "discard", "source": cue.source})
                    hand.remove(card)
                    self.match.secrets.programs[side].discards.append(card)
                    self.match.confide(side, "discard", card=card)

    def do_alarm(self, effect: Effect, cue: Cue) -> None:
        """Where the rule's subject is. With none, once in each area that has one of the side's characters."""
        match, subject = self.match, self.match.find(cue.subject or cue.target)
        near = (
            [subject]
            if subject
            else [m for s in conditions.sides_meant(match, effect, cue) for m in match.characters(s)]
        )
        for area in [effect.area] if effect.area else dict.fromkeys(match.grid.area_of[model.cell] for model in near):
            alarms.change_alarms(match, area, effect.amount or 0, cue.source)

    def do_kick_door(self, effect: Effect, cue: Cue) -> None:
        """HI-ADR-11, R-16."""
        model = self.match.world.models.get(cue.subject or "")
        if model and cue.target in self.match.grid.door_bit:
            doors.open_door(self.match, model, cue.target, unlock=True)
            alarms.raise_alarm(self.match, model, "door")

    def do_lock(self, effect: Effect, cue: Cue) -> None:
        """A door that is held or smashed stays as it is."""
        match, world = self.match, self.match.world
        worked = [
            door.id
            for door in match.setup.mission.board.doors
            if match.setup.mission.board.starts_locked(door) or door.terminal
        ]
        for door in [effect.door] if effect.door else worked:
            bit = match.grid.door_bit[door]
            if bit & doors.shuttable(match) or not bit & (world.open_doors | world.locked_doors):
                world.open_doors, world.locked_doors = world.open_doors & ~bit, world.locked_doors | bit
                self.record("door", door=door, change="lock", model=None, source=cue.source)

    def do_unlock(self, effect: Effect, cue: Cue) -> None:
        for door, bit in self.match.grid.door_bit.items():
            if effect.door in (None, door) and self.match.world.locked_doors & bit:
                self.match.world.locked_doors &= ~bit
                self.record("door", door=door, change="unlock", model=None, source=cue.source)

    def do_open(self, effect: Effect, cue: Cue) -> None:
        bit = self.match.grid.door_bit[effect.door or ""]
        self.match.world.open_doors |= bit
        self.match.opened |= bit
        self.record("door", door=effect.door, change="open", model=None, source=cue.source)

    def do_spawn(self, effect: Effect, cue: Cue) -> Steps[None]:
        """A `card` is outside the Security Protocol. Otherwise they are of the `group`, or of the first."""
        match, groups = self.match, self.match.setup.mission.opposition
        number = None if effect.card or not groups else self._group(effect)
        card = effect.card if number is None else groups[number].card
        cell = match.grid.cell(Square.named(effect.at)) if effect.at else None
        cell = match.setup.marker_cells[effect.marker] if effect.marker else cell
        for _ in range(effect.times if card and (cell is not None or match.setup.entries) else 0):
            if number is not None and not groups[number].reinforce:
                match.world.protocol[number] += 1
            yield from deployment.bring_on(match, card or "", number, cell)

    def do_security_protocol(self, effect: Effect, cue: Cue) -> None:
        """Any more arrive as reinforcements do, and any too many are not replaced."""
        if protocol := self.match.world.protocol:
            number = self._group(effect)
            protocol[number] = max(0, protocol[number] + (effect.amount or 0))
            self.record(
                "security-protocol", card=self.match.setup.mission.opposition[number].card, level=protocol[number]
            )

    def do_lesson(self, effect: Effect, cue: Cue) -> None:
        self._state.teaching = self._state.teaching.with_lesson(effect, cue.source)

    def do_tip(self, effect: Effect, cue: Cue) -> None:
        self._state.teaching = self._state.teaching.with_tip(effect)

    def do_reveal(self, effect: Effect, cue: Cue) -> None:
        for side in conditions.sides_meant(self.match, effect, cue):
            uncover(self.match, side, effect.objective or "")

    def do_score(self, effect: Effect, cue: Cue) -> None:
        for side in conditions.sides_meant(self.match, effect, cue):
            add_score(self.match, side, effect.times, cue.source)

    def do_win(self, effect: Effect, cue: Cue) -> Steps[None]:
        return endings.finish(
            self.match, conditions.sides_meant(self.match, effect, cue), "special-rule", effect.text or ""
        )

    def do_lose(self, effect: Effect, cue: Cue) -> Steps[None]:
        return endings.defeat(
            self.match, conditions.sides_meant(self.match, effect, cue), "special-rule", effect.text or ""
        )

    def _last_turn(self, effect: Effect) -> int:
        turn = self.match.world.turn_in_effect
        return {"next-turn": turn + 1, "game": FOREVER, "attack": FOREVER}.get(effect.lasts or "turn", turn)

    def _group(self, effect: Effect) -> int:
        ids = [group.id for group in self.match.setup.mission.opposition]
        return ids.index(effect.group) if effect.group else 0
