"""How models answer an enemy's moves and attacks."""

from core.board.bits import Cells, members
from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.rules.human_interface import combat, strikes
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.strikes import Strike


class Watch:
    """The enemies who may react to one model's action without being its target (HI-REACT-6, HI-REACT-11, R-29).

    One that declines may ask to hear no more of the move. The OPFOR never react in this way (R-93).
    """

    def __init__(self, match: Match, actor: Model) -> None:
        self._match = match
        self._actor = actor
        self._able = [model for model in match.enemies(actor.side) if model.side != OPFOR and not model.reacted]
        self._following = self._able

    def followed(self) -> bool:
        """Whether a window could ask anyone about the actor's move."""
        return any(self._watches(model) for model in self._following)

    def window(self, target: Model | None = None) -> Steps[None]:
        """Offers each watcher a Fast Attack or Take Cover. `target` is whom the actor is about to attack, if anyone."""
        match, actor = self._match, self._actor
        for model in self._able if target else self._following:
            if model is target or not actor.standing or not self._watches(model):
                continue
            if offers := _fast_attack_offers(match, model, actor) + _cover_offers(match, model, actor, "take-cover"):
                offers += [*([] if target else [Offer("wait")]), Offer("ignore"), Offer("ignore-all")]
                about = {"enemy": actor.id, "target": target and target.id}
                yield from self._react(model, (yield Decision(model.side, "watch", offers, model.id, about)))

    def _watches(self, model: Model) -> bool:
        match = self._match
        free = model.standing and not model.reacted and model.side not in match.world.not_watching
        return free and match.sees(model.side, model.cell, self._actor.cell)

    def _react(self, model: Model, answer: Answer) -> Steps[None]:
        match = self._match
        if answer.verb == "ignore":
            self._following = [other for other in self._following if other is not model]
        elif answer.verb == "ignore-all":
            match.world.not_watching += (model.side,)
        elif answer.verb == "take-cover":
            model.reacted = True
            _step_to_cover(match, model, answer.target)
        elif answer.verb == "fast-attack":
            model.reacted = True
            strike = strikes.plan_strike(match, model, self._actor, answer.using, "fast")
            yield from combat.resolve(match, strike, "instinctive")  # HI-REACT-13


def defend(match: Match, strike: Strike) -> Steps[bool]:
    """Lets the target of an Attack action choose its reaction, and resolves the attack. Returns whether it hit."""
    attacker, target = strike.attacker, strike.target
    answer = yield from _choose_reaction(match, strike)
    target.reacted = target.reacted or answer.verb != "instinctive"  # HI-REACT-2
    if answer.verb == "fast-attack":
        reply = strikes.plan_strike(match, target, attacker, answer.using, "fast")
        return (yield from combat.trade_blows(match, strike, reply))
    hit = yield from combat.resolve(match, strike, answer.verb)
    if answer.verb == "take-cover" and not hit:  # HI-REACT-9
        offers = [*_cover_offers(match, target, attacker, "step"), Offer("stay")]
        step = yield from ask(Decision(target.side, "cover", offers, target.id, {"enemy": attacker.id}))
        if step.verb == "step":
            _step_to_cover(match, target, step.target)
    return hit


def opfor_reaction(model: Model) -> str:
    """HI-OPFOR-12."""
    return "instinctive" if model.reacted else "dodge"


def cover_squares(position: Position, model: Model, enemy: Model) -> Cells:
    """The free squares beside a model that are further from the enemy, out of its sight or of higher TAC (R-32)."""
    grid, plan = position.grid, position.grid.board.plan
    distance, tac = grid.range(model.cell, enemy.cell), plan.tile_at[grid.square(model.cell)].tac
    cells = 0
    for cell in members(position.beside(model.cell) & ~position.taken_cells()):
        if (
            grid.range(cell, enemy.cell) > distance
            or plan.tile_at[grid.square(cell)].tac > tac
            or not position.sees(enemy.side, enemy.cell, cell)
        ):
            cells |= 1 << cell
    return cells


def _choose_reaction(match: Match, strike: Strike) -> Steps[Answer]:
    attacker, target = strike.attacker, strike.target
    if target.side == OPFOR:
        return Answer(opfor_reaction(target))
    if target.reacted:  # HI-REACT-4
        return Answer("instinctive")
    offers = [Offer("dodge"), Offer("take-cover")]
    if match.sees(target.side, target.cell, attacker.cell):
        offers += _fast_attack_offers(match, target, attacker)
    offers.append(Offer("instinctive"))
    about = {"enemy": attacker.id, "weapon": strike.weapon, "style": strike.style}
    answer: Answer = yield Decision(target.side, "defend", offers, target.id, about)
    return answer


def _fast_attack_offers(match: Match, model: Model, enemy: Model) -> list[Offer]:
    weapons = strikes.weapons_against(match, model, enemy)
    return [Offer("fast-attack", Pick.MODEL, (enemy.id,), weapon) for weapon in weapons]


def _cover_offers(match: Match, model: Model, enemy: Model, verb: str) -> list[Offer]:
    cells = cover_squares(match, model, enemy)
    return [Offer(verb, Pick.SQUARE, SquareSet(match.grid, cells))] if cells else []


def _step_to_cover(match: Match, model: Model, square: str) -> None:
    match.record("cover", model=model.id, path=[match.at(model), square])
    model.cell = match.grid.cell_named[square]
