"""The odds calculator's questions."""

from collections.abc import Mapping
from typing import ClassVar

from core.content.catalogue import Catalogue
from core.play.calculator.form import Form, Option, card_options
from core.play.calculator.questions import Calculator, Question
from core.play.calculator.reckoning import Bar, Chart, Reckoning, Working, guess, likelihood
from core.play.dice import Spread, added, at_least, mean
from core.play.presentation.lines import Tone
from core.rules.dice_tiers import odds, pools
from core.rules.dice_tiers.cards import ArmourCard, WeaponCard
from core.rules.dice_tiers.profile import Weapon
from core.rules.dice_tiers.telling import forecasts
from core.rules.dice_tiers.tiers import SIZES, Modifier, Pool, dice_of, sizes_for
from core.script.wording import signed

_GRADES = {"fumble": "Tripled", "lose": "Loses", "win": "Wins", "double": "Doubles", "triple": "Triples"}
_MOST_ATTACKS = 12
_BEFORE_TABLES = "Critical and Fumble tables, Ripostes and Blessings are left out."


def a_roll(cards: Catalogue, form: Form) -> Reckoning:
    own, other = _pool(form, "Acting side", "Dice", "2d8"), _pool(form, "Opposing side", "Dice", "2d6")
    sizes = pools.sizes(own, other)
    grades = odds.grades(sizes)
    bars = (Bar(label, grades[name], Tone.BAD if name in odds.LOSSES else Tone.GOOD) for name, label in _GRADES.items())
    steps = (Bar(f"{signed(n)} DT", odds.win_chance(sizes_for(own.reach + n, other.reach))) for n in range(-3, 4))
    return Reckoning(
        f"2d{sizes[0]} against 2d{sizes[1]}",
        (likelihood("to win", odds.win_chance(sizes)), likelihood("to be tripled", grades["fumble"])),
        Chart("The result", tuple(bars)),
        Chart("To win, with one more modifier", tuple(steps)),
        _workings(own, other, "Acting side", "Opposing side"),
    )


def an_attack(cards: Catalogue, form: Form) -> Reckoning:
    form.section = "Attacker"
    arms = card_options(card for card in cards.of(WeaponCard) if card.style != "Grenade")
    card = cards.get(form.choice("Weapon", arms, "carbine"), WeaponCard)
    weapon, own = Weapon.of(card), _pool(form, "Attacker", "Combat", "2d8")
    own = own.plus(*_circumstances(form, weapon))
    heavy = weapon.style == "Melee" and form.switch("Heavy hitter", default=False, hint="A Brute’s +1 damage.")
    other = _pool(form, "Target", "Defense", "2d6")
    suits = [Option("", "None"), *card_options(cards.of(ArmourCard))]
    suit = cards.find(form.choice("Armour", suits), ArmourCard)
    health = form.number("Health", 1, 99, 12)
    wounded = "Cruel" in weapon.quirks and form.switch("Wounded", default=False)
    blow = pools.blow_of(weapon, suit.points if suit else 0, heavy=heavy, wounded=wounded)
    sizes = pools.sizes(own, other)
    lost = odds.damage(sizes, blow)
    return Reckoning(
        f"{card.name}: {mean(lost):.1f} damage on average",
        (likelihood("to hit", odds.win_chance(sizes)), likelihood("to put it out", at_least(lost, health))),
        _health_lost(lost),
        Chart("Out of Action within so many such attacks", _attrition(lost, health)),
        _workings(own, other, "Attacker", "Target"),
        (f"Damage is {forecasts.in_words(blow)}.", _BEFORE_TABLES),
        (card.id, *([suit.id] if suit else [])),
        guess(card, "damage", *(["ap"] if card.ap else [])) + (guess(suit, "points") if suit else ()),
    )


def _pool(form: Form, section: str, label: str, default: str) -> Pool:
    form.section = section
    dice = [dice_of(tier) for tier in range(len(SIZES))]
    tier = dice.index(form.choice(label, (Option(each, each) for each in dice), default))
    steps = form.number("Other modifiers", -8, 8, 0, "In tiers. What passes either end goes to the other side.")
    return Pool(label, tier, (("Other modifiers", steps),) if steps else ())


def _workings(own: Pool, other: Pool, *titles: str) -> tuple[Working, ...]:
    scores = zip(forecasts.scores(own, other), titles, strict=True)
    return tuple(Working.of(score._replace(title=title)) for score, title in scores)


def _circumstances(form: Form, weapon: Weapon) -> list[Modifier]:
    if weapon.style != "Ranged":
        return []
    asked = [pools.AIM, pools.ON_THE_MOVE, pools.COVER, pools.INTO_MELEE]
    if "Snub" in weapon.quirks:
        asked.append(pools.LONG_RANGE)
    found = [modifier for modifier in asked if form.switch(modifier[0], default=False)]
    return [*found, pools.STEADY] if "Steady" in weapon.quirks and pools.ON_THE_MOVE not in found else found


def _health_lost(lost: Spread[int]) -> Chart:
    return Chart("Health lost", tuple(Bar(str(amount), lost.get(amount, 0)) for amount in range(max(lost) + 1)))


def _attrition(lost: Spread[int], health: int) -> tuple[Bar, ...]:
    taken, bars = {0: 1.0}, []
    for attacks in range(1, _MOST_ATTACKS + 1):
        taken = added(taken, lost)
        bars.append(Bar(str(attacks), at_least(taken, health)))
    return tuple(bars)


class TierCalculator(Calculator):
    questions: ClassVar[Mapping[str, Question]] = {"An attack": an_attack, "An opposed roll": a_roll}
