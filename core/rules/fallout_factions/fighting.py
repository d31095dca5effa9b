"""Open Fire and Brawl, from the choice of a target to the Confusion that follows."""

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import attacks, chems, space, striking, testing
from core.rules.fallout_factions.attacks import BRAWL, SHOOT, Attack, Sums
from core.rules.fallout_factions.cards import ChemCard, Effect, WeaponCard
from core.rules.fallout_factions.confusion import spread_confusion
from core.rules.fallout_factions.odds import NO_EFFECT
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match, Position
from core.rules.fallout_factions.wounds import body

READY = "ready"
"""An Area weapon is taken in hand first, so that its squares are not confused with those of a move."""


def shots(position: Position, model: Fighter) -> list[Offer]:
    offers = []
    for weapon in () if space.is_at_a_terminal(position, model.cell) else attacks.ready(position, model, SHOOT):
        if weapon.area:
            offers += [Offer(READY, using=weapon.id)] if attacks.aiming_points(position, model, weapon) else []
        elif targets := _targets(position, model, weapon):
            offers.append(Offer(SHOOT, Pick.MODEL, [target.id for target in targets], weapon.id))
    return offers


def blows(position: Position, model: Fighter) -> list[Offer]:
    targets = [target.id for target in space.opponents(position, model)]
    return [Offer(BRAWL, Pick.MODEL, targets, weapon.id) for weapon in attacks.ready(position, model, BRAWL)]


def throw(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    points = SquareSet(match.grid, attacks.aiming_points(match, model, profile(match, model).weapons[answer.using]))
    offers = [Offer("throw", Pick.SQUARE, points, answer.using), Offer("cancel")]
    aimed = yield Decision(model.side, "throw", offers, model.id)
    if aimed.verb == "throw":
        model.fatigue += 1
        match.world.active.begin(SHOOT)
        yield from _attack(match, model, Attack(model.id, answer.using, match.grid.cell_named[aimed.target]))


def open_fire(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    target = match.models[answer.target]
    if screens := space.aspect(match, model.cell, target).screens:
        attack = Attack(model.id, answer.using, target.cell, target.id)
        about = {"attack": attack, "screens": [screen.id for screen in screens], "attacked": True}
        if (yield Decision(target.side, "block", [Offer("block"), Offer(IGNORE)], target.id, about)).verb == "block":
            match.record("block", model=target.id, at=match.at(target), by=model.id)
            target = yield from _another_target(match, model, answer.using, screens)
    yield from _attack(match, model, Attack(model.id, answer.using, target.cell, target.id))


def brawl(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    return _attack(match, model, Attack(model.id, answer.using, match.models[answer.target].cell, answer.target))


def _targets(position: Position, model: Fighter, weapon: WeaponCard) -> list[Fighter]:
    return position.among(position.enemies(model.side), attacks.field_of_fire(position, model.cell, weapon))


def _another_target(match: Match, model: Fighter, weapon: str, screens: list[Fighter]) -> Steps[Fighter]:
    seen = _targets(match, model, profile(match, model).weapons[weapon])
    clear = [other for other in seen if not space.aspect(match, model.cell, other).screens]
    choices = list(dict.fromkeys(other.id for other in (*screens, *clear)))
    answer = yield from ask(Decision(model.side, "retarget", [Offer(SHOOT, Pick.MODEL, choices, weapon)], model.id))
    return match.models[answer.target]


def _attack(match: Match, model: Fighter, attack: Attack) -> Steps[None]:
    attack, reckoned = yield from _gather_help(match, model, attack)
    weapon, struck = reckoned.weapon, attacks.caught(match, attack, reckoned.weapon)
    match.world.active.weapon = weapon.id
    if weapon.slow:
        model.fired += (weapon.id,)
    marks = _marks(match, weapon, struck) if match.world.crews[model.side].ploys else ()
    roll = yield from testing.roll_test(
        match, model, reckoned.pool, weapon.name, marks, critical=bool(weapon.criticals())
    )
    critical = (yield from _critical(model, weapon)) if roll.lucky_hits else NO_EFFECT
    match.record(
        "attack",
        model=model.id,
        weapon=weapon.id,
        hit=roll.hits > 0,
        line=[match.at(model), match.grid.name_of[attack.at]],
        target=attack.target,
        roll=list(roll),
        sums=[weapon.test, [list(bonus) for bonus in reckoned.bonuses], reckoned.unlucky],
        critical=list(critical),
    )
    for target in struck if roll.hits else ():
        yield from striking.strike(match, model, target, roll.hits, critical, attack.at)
    yield from spread_confusion(match, struck)
    if any(match.cards.get(chem, ChemCard).effect == "Bonus dice and less Fatigue" for chem in attack.chems):
        model.fatigue = max(0, model.fatigue - 1)


def _marks(position: Position, weapon: WeaponCard, struck: list[Fighter]) -> list[int]:
    """The numbers of Hits at which a target comes off worse, or might with Pierce or Ignite."""
    marks, eased = {1}, max(weapon.ignite, weapon.pierce)
    for now in (body(position, target) for target in struck):
        for damage in (now.endurance, 2 * now.endurance):
            if not now.struck(damage - 1).incapacitated:
                marks.update(range(max(1, damage - eased), damage + 1))
    return sorted(marks)


def _gather_help(match: Match, model: Fighter, attack: Attack) -> Steps[tuple[Attack, Sums]]:
    """Supporting fire, Aim and chems, for as long as there is any to be had."""
    while offers := _help(match, model, attack, reckoned := attacks.sums(match, attack)):
        answer = yield Decision(model.side, "prepare", [*offers, Offer("roll")], model.id, {"attack": attack})
        if answer.verb == "roll":
            break
        attack = attacks.helped(attack, answer)
        if answer.verb == chems.DOSE:
            chems.take(match, model, answer.using)
        else:
            helper = match.models[answer.target or model.id]
            helper.fatigue += 1
            match.record(answer.verb, model=helper.id, line=[match.at(helper), match.grid.name_of[attack.at]])
    return attack, reckoned


def _help(match: Match, model: Fighter, attack: Attack, reckoned: Sums) -> list[Offer]:
    offers = chems.offers(attacks.helpful_chems(match, attack, reckoned))
    if reckoned.unaided:
        return offers
    if reckoned.weapon.aim and not attack.aimed and not model.exhausted:
        offers.insert(0, Offer("aim"))
    if reckoned.weapon.type != "Melee" and (friends := attacks.possible_supporters(match, attack)):
        offers.insert(0, Offer("support", Pick.MODEL, [friend.id for friend in friends]))
    return offers


def _critical(model: Fighter, weapon: WeaponCard) -> Steps[Effect]:
    effects = {effect.name: effect for effect in weapon.criticals()}
    if not effects:
        return NO_EFFECT
    offer = Offer("critical", targets=list(effects), using=weapon.id)
    return effects[(yield from ask(Decision(model.side, "critical", [offer], model.id))).target]
