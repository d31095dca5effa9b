"""How models answer an enemy's moves and attacks."""

from collections.abc import Collection, Sequence

from core.board.bits import Cell, Cells, bits_of, members
from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.rules.human_interface.abilities import total
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import combat, strikes
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Model

_WAIT, _IGNORE = Offer("wait"), (Offer("ignore"), Offer("ignore-all"))
_ON_SPEED, _INSTINCTIVE = (Offer("dodge"), Offer("take-cover")), Offer("instinctive")


class Watch:
    """The enemies who may react to one model's action without being its target (HI-REACT-6, HI-REACT-11, R-29).

    One that declines may ask to hear no more of the move. The OPFOR never react in this way (R-93).
    """

    __slots__ = ("_able", "_actor", "_following", "_match")

    def __init__(self, match: Match, actor: Model) -> None:
        self._match = match
        self._actor = actor
        self._able = match.rival_characters(actor.side)
        self._following = self._able

    def followed(self) -> bool:
        """Whether a window could ask anyone about the actor's move."""
        return bool(self._following and self._watching(self._following, ()))

    def window(self, attacking: str | None = None, explosive: str = "") -> Steps[bool]:
        """Offers each watcher a Fast Attack or Take Cover. Returns whether any took one.

        `attacking` is the model that is about to be attacked, or the square that an `explosive` is meant for.
        """
        match, actor = self._match, self._actor
        asked, disturbed = [attacking], False
        while self._able and actor.can_act:
            ready = self._watching(self._able if attacking else self._following, asked)
            if not ready:
                break
            model, others = ready[0], [other.id for other in ready[1:] if other.side == ready[0].side]
            asked.append(model.id)
            offers = _fast_attack_offers(match, model, actor) + cover_offers(match, model, actor.cell, "take-cover")
            if offers:
                offers += _IGNORE if attacking else (_WAIT, *_IGNORE)
                offers += [Offer("first", Pick.MODEL, others)] if others else []
                about = {"enemy": actor.id, "target": attacking, "explosive": explosive}
                answer = yield Decision(model.side, "watch", offers, model.id, about)
                if answer.verb == "first":
                    asked.remove(model.id)
                    self._bring_forward(match.world.models[answer.target])
                else:
                    disturbed |= answer.verb in ("take-cover", "fast-attack")
                    yield from self._react(model, answer)
        return disturbed

    def _bring_forward(self, first: Model) -> None:
        """A side's models react in the order that it likes."""
        self._able = sorted(self._able, key=lambda model: model is not first)
        self._following = sorted(self._following, key=lambda model: model is not first)

    def _watching(self, pool: Sequence[Model], asked: Collection[str | None]) -> list[Model]:
        match, cell = self._match, self._actor.cell
        lit, watching = match.sight(cell), []
        for model in pool:
            near = lit >> model.cell & 1 and model.id not in asked and model.side not in match.world.not_watching
            if (
                near
                and model.role == "character"
                and match.may_react(model)
                and match.sees(model.side, model.cell, cell)
            ):
                watching.append(model)
        return watching

    def _react(self, model: Model, answer: Answer) -> Steps[None]:
        match = self._match
        if answer.verb == "ignore":
            self._following = [other for other in self._following if other is not model]
        elif answer.verb == "ignore-all":
            match.world.not_watching += (model.side,)
        elif answer.verb == "take-cover":
            model.reacted += 1
            _step_to_cover(match, model, answer.target)
        elif answer.verb == "fast-attack":
            model.reacted += 1
            yield from _fast_attack(match, model, self._actor, answer.using)


def defend(match: Match, strike: Strike) -> Steps[bool]:
    """Lets the target of an Attack action choose its reaction, and resolves the attack. Returns whether it hit."""
    attacker, target = strike.attacker, strike.target
    answer = yield from choose_reaction(match, strike, {"weapon": strike.weapon, "style": strike.style})
    if answer.verb != "fast-attack":
        hit = yield from combat.resolve(match, strike, answer.verb)
        if answer.verb == "take-cover" and not hit:
            yield from offer_step(match, target, attacker.cell)
        return hit
    if not match.rules.reactor_shoots_first:
        reply = strikes.plan_strike(match, target, attacker, answer.using, "fast")
        return (yield from combat.trade_blows(match, strike, reply))
    side = attacker.side
    yield from _fast_attack(match, target, attacker, answer.using)
    if not (
        attacker.can_act and attacker.side == side and strike.weapon in strikes.weapons_against(match, attacker, target)
    ):
        return False
    again = strikes.plan_strike(match, attacker, target, strike.weapon, strike.style)
    return (yield from combat.resolve(match, again, "instinctive"))


def choose_reaction(match: Match, strike: Strike, about: dict[str, object]) -> Steps[Answer]:
    """And marks the target as having reacted. Only a Speed reaction answers a blast (HI-REACT-4, HI-BLAST-12)."""
    attacker, target, blast = strike.attacker, strike.target, strike.style == "blast"
    if target.side == OPFOR or not match.may_react(target):
        answer = Answer(expected_reaction(match, target))
    else:
        offers = [*_ON_SPEED]
        if not blast and match.sees(target.side, target.cell, attacker.cell):
            offers += _fast_attack_offers(match, target, attacker)
        offers.append(_INSTINCTIVE)
        answer = yield Decision(
            target.side, "blast" if blast else "defend", offers, target.id, {"enemy": attacker.id, **about}
        )
    target.reacted += answer.verb != "instinctive"
    return answer


def expected_reaction(position: Position, model: Model) -> str:
    """What the OPFOR do (HI-OPFOR-12), and the best defence that anyone else has left."""
    return "dodge" if position.may_react(model) else "instinctive"


def offer_step(match: Match, model: Model, threat: Cell) -> Steps[None]:
    """After Take Cover has worked (HI-REACT-9)."""
    if model.can_act and model.role == "character":
        offers = [*cover_offers(match, model, threat, "step"), Offer("stay")]
        answer = yield from ask(Decision(model.side, "cover", offers, model.id, {"threat": threat}))
        if answer.verb == "step":
            _step_to_cover(match, model, answer.target)


def cover_offers(position: Position, model: Model, threat: Cell, verb: str) -> list[Offer]:
    """The free squares beside a model that are further from a threat, out of its sight or of higher TAC (R-32)."""
    grid, lit = position.grid, position.sight(threat)
    free = position.stepper(position.world.open_doors).spread(1 << model.cell) & ~position.taken_cells()
    cells = free & (~lit & ~(1 << threat) | lit & position.setup.recall(_better_placed, model.cell, threat))
    if exposed := free & lit & ~cells:
        friends = bits_of([other.cell for other in position.team(model.side) if other is not model])
        cells |= bits_of([cell for cell in members(exposed) if grid.in_the_way(threat, cell) & friends])
    return [Offer(verb, Pick.SQUARE, SquareSet(grid, cells))] if cells else []


def doorway_attack(match: Match, holder: Model, mover: Model) -> Steps[None]:
    """A free Fast Attack on an enemy that uses the other half of a wide door (HI-DOOR-13, HI-DOOR-14, R-15)."""
    offers = _fast_attack_offers(match, holder, mover) if match.sees(holder.side, holder.cell, mover.cell) else []
    if offers and holder.side == OPFOR:
        match.record("opfor", model=holder.id, at=match.at(holder), plan="doorway", rule="HI-DOOR-14", target=mover.id)
        yield from _fast_attack(match, holder, mover, best_weapon(match, holder, mover))
    elif offers:
        answer = yield Decision(holder.side, "doorway", [*offers, Offer("ignore")], holder.id, {"enemy": mover.id})
        if answer.verb == "fast-attack":
            yield from _fast_attack(match, holder, mover, answer.using)


def best_weapon(position: Position, model: Model, target: Model, among: Sequence[str] = ()) -> str:
    """The OPFOR's choice, by default of all that it can use: the most to the test and the damage together."""

    def worth(weapon: str) -> int:
        strike = strikes.plan_strike(position, model, target, weapon, "plain")
        return total(strike.terms) + total(strikes.damage(position, strike, "chest"))

    usable = among or strikes.weapons_against(position, model, target)
    return usable[0] if len(usable) == 1 else max(usable, key=worth)


def _better_placed(setup: Setup, cell: Cell, threat: Cell) -> Cells:
    """The squares beside one, whatever the doors, that are further from a threat or of higher TAC."""
    grid, tac_at, distance = setup.grid, setup.tac_at, setup.grid.range(cell, threat)
    beside = members(grid.beside(cell, grid.all_doors))
    return bits_of(other for other in beside if grid.range(other, threat) > distance or tac_at[other] > tac_at[cell])


def _fast_attack(match: Match, model: Model, enemy: Model, weapon: str) -> Steps[None]:
    """No dynamic reaction answers a reaction (HI-REACT-13, R-29)."""
    yield from combat.resolve(match, strikes.plan_strike(match, model, enemy, weapon, "fast"), "instinctive")


def _fast_attack_offers(match: Match, model: Model, enemy: Model) -> list[Offer]:
    weapons = strikes.weapons_against(match, model, enemy)
    return [Offer("fast-attack", Pick.MODEL, (enemy.id,), weapon) for weapon in weapons]


def _step_to_cover(match: Match, model: Model, square: str) -> None:
    match.record("cover", model=model.id, path=[match.at(model), square])
    match.place(model, match.grid.cell_named[square])
