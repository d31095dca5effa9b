"""Whom the bot activates, and what it does with them."""

from core.board.bits import first
from core.play.decisions import Answer, Decision
from core.play.tabletop import errands
from core.play.tabletop.objectives import aims
from core.rules.fallout_factions import hacking, movement, space
from core.rules.fallout_factions.bot import footwork
from core.rules.fallout_factions.bot.appraisal import best_attack
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position

_GOOD_SHOT, _TEMPTING_SHOT = 0.06, 0.4


def choose_a_model(view: Position, decision: Decision) -> Answer:
    """Those that can strike now go first, the strongest first, while their friends can still support them."""
    enemies = space.enemy_cells(view, decision.side)
    fresh = [view.models[model] for offer in decision.offers if offer.verb == "activate" for model in offer.targets]
    if fresh:
        return Answer("activate", next((model for model in fresh if can_strike(view, model, enemies)), fresh[0]).id)
    for offer in decision.offers:
        if offer.verb in ("second-wind", "dose"):
            for answer in offer.answers():
                if can_strike(view, view.models[answer.target], enemies):
                    return answer
    return Answer("pass")


def can_strike(view: Position, model: Fighter, enemies: int) -> bool:
    if view.beside(model.cell) & enemies:
        return True
    for weapon in profile(view, model).ranged:
        near = enemies & view.terrain.within(model.cell, weapon.range)
        if near and weapon.id not in model.fired and near & view.sight(model.cell):
            return True
    return False


def act(view: Position, decision: Decision) -> Answer:
    model, verbs = view.models[decision.actor], {offer.verb: offer for offer in decision.offers}
    if movement.BRING in verbs:
        enemies = space.enemy_cells(view, model.side)
        for friend in verbs[movement.BRING].targets:
            if _should_follow(view, view.models[friend], enemies):
                return Answer(movement.BRING, friend)
    if model.exhausted:
        return Answer("end")
    if "dose" in verbs and (dose := _dose(view, model, decision)):
        return dose
    value, attack = best_attack(view, model, decision.offers)
    chosen = _fight(view, model, decision, attack) if "brawl" in verbs or movement.BACK_OFF in verbs else None
    chosen = chosen or _pursue(view, model, decision, value, attack)
    return chosen or _idle(decision, attack)


def follow(view: Position, decision: Decision) -> Answer:
    model = view.models[decision.actor]
    if task := footwork.errand(view, model):
        return footwork.toward(view, model, decision, task.cells, hurrying=False) or Answer("stay")
    return footwork.to_the_fight(view, model, decision) or Answer("stay")


def _should_follow(view: Position, friend: Fighter, enemies: int) -> bool:
    """One that is near enough to charge waits for its own turn, in which the charge earns a die."""
    if friend.fatigue or view.terrain.within(friend.cell, movement.STRIDE + 1) & enemies:
        return False
    return not can_strike(view, friend, enemies)


def _fight(view: Position, model: Fighter, decision: Decision, attack: Answer | None) -> Answer | None:
    """A fresh model with a better gun than fist steps back to use it."""
    away = footwork.squares(decision, movement.BACK_OFF)
    if away and not model.fatigue and not footwork.is_brawler(view, model):
        in_sight = away & view.sight(space.opponents(view, model)[0].cell)
        return Answer(movement.BACK_OFF, view.grid.name_of[first(in_sight or away)])
    return attack


def _pursue(view: Position, model: Fighter, decision: Decision, value: float, attack: Answer | None) -> Answer | None:
    task, done = footwork.errand(view, model), view.world.active.done
    arrived = bool(task and task.cells >> model.cell & 1)
    if work := _work(view, model, decision, task, arrived=arrived):
        return work
    if task and not arrived and value < _TEMPTING_SHOT:
        last_round = view.world.turn == view.setup.last_round
        if step := footwork.toward(view, model, decision, task.cells, hurrying=last_round and not task.terminal):
            return step
    if value >= _GOOD_SHOT:
        return attack
    if "shoot" in done:
        return None
    if model.harm > 1 and decision.offered("patch-up"):
        return Answer("patch-up")
    if tokens := decision.offered("rummage"):
        return tokens[0].answers()[0]
    return None if arrived else footwork.to_the_fight(view, model, decision)


def _work(
    view: Position, model: Fighter, decision: Decision, task: footwork.Errand | None, *, arrived: bool
) -> Answer | None:
    for offer in decision.offers:
        if offer.verb in (errands.SECURE, errands.PICK_UP) or (offer.verb == "rummage" and arrived):
            return offer.answers()[0]
        if offer.verb == errands.LEAVE and arrived and _should_leave(view, model):
            return Answer(errands.LEAVE)
        if (
            offer.verb == hacking.HACK
            and (wanted := task or footwork.key(view, model))
            and wanted.terminal in offer.targets
        ):
            return Answer(hacking.HACK, wanted.terminal)
    return None


def _should_leave(view: Position, model: Fighter) -> bool:
    leaving = (aim for aim in aims(view, model.side) if aim.cells == view.setup.exits[model.side])
    return any(aim.objective.kind == "extract" or aim.model == model.id for aim in leaving)


def _dose(view: Position, model: Fighter, decision: Decision) -> Answer | None:
    wanted = {
        "Remove Harm": model.harm > 1,
        "Remove Fatigue": "shoot" in view.world.active.done,
        "Health": model.injuries > 0,
        "Ignore radiation": space.rads(view, model) > 0 and model.harm > 0,
        "Double Control Area": profile(view, model).card.role == "Leader",
    }
    doses = (offer for offer in decision.offered("dose") if wanted.get(view.cards.get(offer.using, ChemCard).effect))
    return next((offer.answers()[0] for offer in doses), None)


def _idle(decision: Decision, attack: Answer | None) -> Answer:
    """A turn must have an action in it."""
    if decision.offers[-1].verb == "end":
        return Answer("end")
    spare = decision.offered("patch-up") or decision.offered(movement.HOLD) or decision.offers
    return attack or spare[0].answers()[0]
