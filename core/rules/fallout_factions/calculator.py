"""The odds calculator's questions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.model import Member
from core.play.calculator.form import Form, card_options
from core.play.calculator.questions import Calculator, Question
from core.play.calculator.reckoning import Bar, Chart, Guess, Reckoning, Working, guess, likelihood
from core.play.dice import Spread, followed_by, mean
from core.play.presentation.lines import Tone
from core.rules.fallout_factions import hacking, odds, wording
from core.rules.fallout_factions.attacks import Sums
from core.rules.fallout_factions.cards import ProfileCard, WeaponCard
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import Profile, profile_of
from core.rules.fallout_factions.showing.forecasts import dice_score, pool_words
from core.rules.fallout_factions.wounds import Body
from core.script.wording import counted

_OUTCOMES = {"miss": "Miss", "harm": "Harm only", "injury": "Injury", "incapacitated": "Incapacitated"}
_TRIES = 8


@dataclass(frozen=True)
class _Duel:
    attacker: Profile
    weapon: WeaponCard
    target: Profile
    body: Body
    bonuses: list[tuple[str, int]]
    unlucky: bool

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.attacker.card.id, self.weapon.id, self.target.card.id)))

    @property
    def guesses(self) -> tuple[Guess, ...]:
        own = guess(self.attacker.card, self.weapon.stat.lower(), "luck")
        return (*own, *guess(self.weapon, "dice", "stat"), *guess(self.target.card, "endurance", "health"))

    def sums(self, harm: int) -> Sums:
        weapon, stats = self.weapon, self.attacker.stats
        unaided = self.unlucky or weapon.area or stats["Strength"] < weapon.unwieldy
        bonuses = [] if unaided else [each for each in (("Harm on the target", harm), *self.bonuses) if each[1]]
        bonus = sum(dice for _, dice in bonuses)
        return Sums(
            weapon, Pool.of(weapon.dice, stats[weapon.stat], stats["Luck"], bonus, unlucky=self.unlucky), bonuses
        )

    def after(self, before: Body) -> Spread[Body]:
        if before.incapacitated:
            return {before: 1.0}
        pool = self.sums(before.harm).pool
        spread = odds.aftermaths(pool, before, odds.deadliest(pool, before, self.weapon.criticals()))
        return followed_by(spread, lambda after: {after or before: 1.0})


def an_attack(cards: Catalogue, form: Form) -> Reckoning:
    duel = _duel(cards, form)

    def chances(harm: int) -> dict[odds.Outcome, float]:
        pool, target = duel.sums(harm).pool, duel.body._replace(harm=harm)
        return odds.outcomes(pool, target, odds.deadliest(pool, target, duel.weapon.criticals()))

    now, reckoned = chances(duel.body.harm), duel.sums(duel.body.harm)
    bars = tuple(Bar(_OUTCOMES[name], p, Tone.QUIET if name == "miss" else Tone.PLAIN) for name, p in now.items())
    by_harm = (Bar(str(n), chances(n)["injury"] + chances(n)["incapacitated"]) for n in range(duel.body.harm_limit + 1))
    return Reckoning(
        f"{duel.attacker.card.name} attacks {duel.target.card.name} with {duel.weapon.name}",
        (
            likelihood("to hit", 1 - now["miss"]),
            likelihood("to injure", now["injury"] + now["incapacitated"]),
            likelihood("to Incapacitate", now["incapacitated"]),
        ),
        Chart("What comes of it", bars),
        Chart("The chance to injure, by the Harm on the target", tuple(by_harm)),
        (Working.of(dice_score(reckoned)),),
        (f"{mean(odds.hits(reckoned.pool)):.1f} Hits on average, against Endurance {duel.body.endurance}.",),
        duel.cards,
        duel.guesses,
    )


def attacks_to_incapacitate(cards: Catalogue, form: Form) -> Reckoning:
    duel = _duel(cards, form)
    spread: Spread[Body] = {duel.body: 1.0}
    done = []
    for _ in range(_TRIES):
        spread = followed_by(spread, duel.after)
        done.append(sum(chance for body, chance in spread.items() if body.incapacitated))
    headline = f"{duel.attacker.card.name} keeps attacking {duel.target.card.name} with {duel.weapon.name}"
    note = "Each attack is made in the same way. Harm builds up, and the target never patches it up."
    return _by_tries(headline, "attack", done, (note,), duel.cards, duel.guesses)


def a_hack(cards: Catalogue, form: Form) -> Reckoning:
    hacker = _model(cards, form, "Hacker", "field-scribe")
    marks = form.number("Progress marks", 0, 9, 0, "Each is a Bonus die.")
    if hacker.card.beast:
        raise RefusedError(f"{hacker.card.name} is a Beast, and cannot Hack.")

    def pool(bonus: int) -> Pool:
        return Pool.of(hacking.DICE, hacker.stats["Intelligence"], hacker.stats["Luck"], bonus)

    def after(before: int | None) -> Spread[int | None]:
        if before is None:
            return {None: 1.0}
        return followed_by(odds.hits(pool(before)), lambda hits: {hacking.marks_after(before, hits): 1.0})

    spread: Spread[int | None] = {marks: 1.0}
    done = []
    for _ in range(_TRIES):
        spread = followed_by(spread, after)
        done.append(spread.get(None, 0))
    note = f"The first try rolls {pool_words(pool(marks))}, and it takes {wording.hits(hacking.HITS_NEEDED)}."
    guesses = guess(hacker.card, "intelligence", "luck")
    return _by_tries(f"{hacker.card.name} Hacks a terminal", "action", done, (note,), (hacker.card.id,), guesses)


def _by_tries(
    headline: str,
    noun: str,
    done: list[float],
    notes: tuple[str, ...],
    cards: tuple[str, ...],
    guesses: tuple[Guess, ...],
) -> Reckoning:
    """`done` is the chance of success by each try."""
    exactly = (
        Bar(str(n), max(0, now - before)) for n, (before, now) in enumerate(zip([0, *done], done, strict=False), 1)
    )
    bars = (*exactly, Bar("More", max(0, 1 - done[-1]), Tone.QUIET))
    chances = tuple(likelihood(f"within {counted(count, noun)}", done[count - 1]) for count in (1, 2, 4))
    trend = Chart(f"Within so many {noun}s", tuple(Bar(str(n), chance) for n, chance in enumerate(done, 1)))
    return Reckoning(headline, chances, Chart(f"How many {noun}s it takes", bars), trend, (), notes, cards, guesses)


def _model(cards: Catalogue, form: Form, section: str, default: str) -> Profile:
    form.section = section
    return profile_of(cards, Member(card=form.choice("Model", card_options(cards.of(ProfileCard)), default)))


def _duel(cards: Catalogue, form: Form) -> _Duel:
    attacker = _model(cards, form, "Attacker", "boss")
    others = (weapon for weapon in cards.of(WeaponCard) if weapon.id not in attacker.weapons)
    options = [*card_options(attacker.weapons.values(), "Its own"), *card_options(others, "Others")]
    weapon = cards.get(form.choice("Weapon", options, next(iter(attacker.weapons))), WeaponCard)
    bonuses, unlucky = _circumstances(form, weapon)
    form.section = "Rules"
    english = form.switch("English rules", default=True, hint="Injuries and Excess Harm as the English book has them.")
    target = _model(cards, form, "Target", "aspirant")
    stats = target.stats
    body = Body(stats["Endurance"], stats["Health"], 0, 0, target.harm_limit, english, stats["Agility"], stats["Luck"])
    harm, injuries = form.number("Harm", 0, body.harm_limit, 0), form.number("Injuries", 0, body.capacity - 1, 0)
    return _Duel(attacker, weapon, target, body._replace(harm=harm, injuries=injuries), bonuses, unlucky)


def _circumstances(form: Form, weapon: WeaponCard) -> tuple[list[tuple[str, int]], bool]:
    aim = ("Aim", weapon.aim if weapon.aim and form.switch("Aim", default=False) else 0)
    if weapon.type == "Melee":
        charge = (2 if weapon.wind_up else 1) if form.switch("Engaged it this turn", default=True) else 0
        return [aim, ("Engaged it this turn", charge), ("Friends", form.number("Friends in the fight", 0, 7, 0))], False
    inches = form.number("Inches away", 1, max(1, weapon.range) if weapon.cqb else 99, max(1, weapon.range))
    if weapon.area:
        return [], inches > weapon.range
    bonuses = [
        aim,
        ("Wide Open", int(form.switch("Wide Open", default=True))),
        ("Supporting fire", form.number("Supporters", 0, 9, 0)),
        ("Storm", weapon.storm if 2 * inches <= weapon.range else 0),
    ]
    return bonuses, inches > weapon.range


class FactionsCalculator(Calculator):
    questions: ClassVar[Mapping[str, Question]] = {
        "An attack": an_attack,
        "Attacks to Incapacitate": attacks_to_incapacitate,
        "A Hack": a_hack,
    }
