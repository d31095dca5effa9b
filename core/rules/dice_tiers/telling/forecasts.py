"""The odds of a roll and of an attack, with every modifier by name."""

from dataclasses import replace

from core.play.dice import at_least
from core.play.presentation.previews import Addend, Odds, Score
from core.play.tabletop.showing.chances import chance_of
from core.rules.dice_tiers import odds, pools
from core.rules.dice_tiers.odds import Blow
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.state import View
from core.rules.dice_tiers.telling.rolls import overflow
from core.rules.dice_tiers.tiers import Pool, dice_of
from core.script.wording import signed


def scores(own: Pool, other: Pool) -> tuple[Score, Score]:
    sizes = pools.sizes(own, other)
    return _score(own, sizes[0]), _score(other, sizes[1])


def of_test(view: View, own: Pool, other: Pool, aim: str, *, fumbles: bool = False) -> Odds:
    """`aim` follows a chance, as "to succeed" does."""
    sizes, tries = pools.sizes(own, other), pools.tries(view, own)
    chances = [chance_of(aim, odds.win_chance(sizes, tries))]
    if fumbles:
        _, fumble = odds.tables(sizes, tries)
        chances.append(chance_of("to Fumble", fumble, unwanted=True))
    return Odds(
        tuple(chances), *scores(own, other), notes=("Thorough: a failure is rolled again.",) if tries > 1 else ()
    )


def of_attack(view: View, attack: Attack, own: Pool, defence: Pool) -> Odds:
    sizes, blow = pools.sizes(own, defence), pools.blow(view, attack)
    (critical, fumble), out = odds.tables(sizes), at_least(odds.damage(sizes, blow), attack.target.health)
    chances = [chance_of("to hit", odds.win_chance(sizes)), chance_of("for a Critical", critical)]
    if out:
        chances.append(chance_of("to put it out", out))
    if "Reliable" not in attack.weapon.quirks:
        chances.append(chance_of("to Fumble", fumble, unwanted=True))
    notes = [f"Damage {in_words(blow)}: {odds.mean_damage(sizes, blow):.1f} on average, before any Critical table."]
    if pools.INTO_MELEE in own.modifiers:
        notes.append("A miss hits someone else beside the target.")
    forecast = Odds(tuple(chances), *scores(own, defence), notes=tuple(notes))
    inches = view.terrain.distance(attack.attacker.cell, attack.target.cell)
    return replace(forecast, setting=f"{inches}″ of {attack.weapon.range}″") if attack.weapon.range else forecast


def in_words(blow: Blow) -> str:
    die = f"d{blow.die}" if blow.die > 1 else "1"
    return die + (f" + {blow.bonus}" if blow.bonus else "") + (f" − armour {blow.armour}" if blow.armour else "")


def _score(pool: Pool, size: int) -> Score:
    steps = list(pool.modifiers)
    if crossed := overflow(pool, size):
        steps.append(("The other side’s overflow", crossed))
    terms = (Addend(name, amount, figure=f"{signed(amount)} DT") for name, amount in steps)
    return Score(pool.title, (Addend(pool.title, pool.tier, figure=dice_of(pool.tier)), *terms), f"2d{size}")
