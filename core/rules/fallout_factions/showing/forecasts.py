"""An attack or a test before it is rolled, with its exact odds and every die by name."""

from collections.abc import Iterator

from core.play.dice import at_least, mean
from core.play.presentation.previews import Addend, Odds, Preview, Score
from core.play.refereeing.names import Names
from core.play.tabletop.showing.chances import chance_of, with_odds
from core.rules.fallout_factions import attacks, hacking, odds, space, wording
from core.rules.fallout_factions.attacks import Attack, Sums
from core.rules.fallout_factions.cards import Effect
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position
from core.rules.fallout_factions.wounds import body
from core.script.wording import counted, listed


def pool_words(pool: Pool) -> str:
    return f"{counted(pool.dice, 'die', 'dice')} at {pool.needs} or less"


def dice_score(reckoned: Sums) -> Score:
    weapon = reckoned.weapon
    own = Addend(f"{weapon.name}, {weapon.test}", weapon.dice, weapon.invented("dice", "stat"))
    return Score("Dice", (own, *(Addend(*bonus) for bonus in reckoned.bonuses)), pool_words(reckoned.pool))


def attack_preview(view: Position, attack: Attack, label: str, cost: str = "1 Fatigue") -> Preview:
    """For an Area attack, the odds are against the enemy that is nearest its centre."""
    model, reckoned = view.models[attack.model], attacks.sums(view, attack)
    weapon, caught = reckoned.weapon, attacks.caught(view, attack, reckoned.weapon)
    target = min(caught, key=lambda each: (each.side == model.side, view.terrain.distance(each.cell, attack.at)))
    critical = odds.deadliest(reckoned.pool, body(view, target), weapon.criticals())
    chances = odds.outcomes(reckoned.pool, body(view, target), critical)
    likelihoods = hit, injure, incapacitate = (
        chance_of("to hit", 1 - chances["miss"]),
        chance_of("to injure", chances["injury"] + chances["incapacitated"]),
        chance_of("to Incapacitate", chances["incapacitated"]),
    )
    inches = view.terrain.distance(model.cell, attack.at)
    setting = "Brawl" if weapon.type == "Melee" else f"{inches}″ of {weapon.range}″"
    notes = tuple(_notes(view, attack, reckoned, target, critical))
    telling = (injure if chances["injury"] else hit), incapacitate
    return Preview(
        label,
        ", ".join(f"{each.figure} {each.name}" for each in telling),
        shot=(view.grid.square(model.cell), view.grid.square(attack.at)),
        odds=Odds(likelihoods, dice_score(reckoned), _endurance(view, target), setting=setting, cost=cost, notes=notes),
        area=() if attack.target else tuple(view.grid.squares(attacks.blast(view, attack.at, weapon))),
    )


def hack_preview(view: Position, model: Fighter, terminal: str) -> Preview:
    pool, marks = hacking.pool(view, model, terminal), view.world.marks.get(terminal, 0)
    taken, failed = at_least(odds.hits(pool), hacking.HITS_NEEDED), odds.hits(pool).get(0, 0)
    own = Addend("Hack, 3I", hacking.DICE)
    terms = (own, Addend("Progress marks", marks)) if marks else (own,)
    chances = chance_of("to take it", taken), chance_of("for a mark", 1 - taken - failed)
    luck = counted(pool.luck, "Luck die", "Luck dice")
    notes = (f"{luck}. It takes {hacking.HITS_NEEDED} Hits, and none clears the progress.",)
    reckoning = Odds(chances, Score("Dice", terms, pool_words(pool)), cost="1 Fatigue", notes=notes)
    return with_odds(f"Hack {Names(view.setup).terminal(terminal)}", reckoning)


def _endurance(view: Position, target: Fighter) -> Score:
    own, now = profile(view, target), space.stat(view, target, "Endurance")
    terms = [Addend("Endurance", own.stats["Endurance"], own.card.invented("endurance"))]
    if now < own.stats["Endurance"]:
        terms.append(Addend("Radiation", now - own.stats["Endurance"]))
    return Score(view.setup.name(target.id), tuple(terms), f"{wording.hits(now)} to injure")


def _notes(view: Position, attack: Attack, reckoned: Sums, target: Fighter, critical: Effect) -> Iterator[str]:
    model, pool, weapon = view.models[attack.model], reckoned.pool, reckoned.weapon
    if reckoned.unlucky:
        yield f"Unlucky, as the target is {reckoned.unlucky}: no Bonus dice, Luck dice or Critical Effect."
    else:
        yield f"{counted(pool.luck, 'Luck die', 'Luck dice')}; {mean(odds.hits(pool)):.1f} Hits on average."
        if reckoned.unaided:
            yield f"{reckoned.unaided}, so it has no Bonus dice."
    if critical.name and pool.luck:
        yield f"If a Luck die hits, {critical.title}: {critical.meaning}"
    if not attack.target:
        caught = attacks.caught(view, attack, weapon)
        names = [view.setup.name(each.id) + (" (yours)" if each.side == model.side else "") for each in caught]
        yield f"It catches {listed(names)}."
    elif weapon.type != "Melee" and (hindrance := space.aspect(view, model.cell, target).hindrance):
        yield f"{hindrance}, so not Wide Open{'; its crew may block the shot' if hindrance == 'Obscured' else ''}."
