"""The odds of a grenade or a mine."""

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.calculator.form import Form, card_options
from core.play.calculator.reckoning import Bar, Chart, Reckoning, Working, guess, likelihood
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Addend, Likelihood, Score
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.calculating.combatants import ask_reaction, ask_who
from core.rules.human_interface.calculating.stage import ATTACKERS, DEFENDERS, LONGEST_RANGE, Stage, ask_about_text
from core.rules.human_interface.calculating.wounding import Wounding, stat_guess
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.real_world import explosives, strikes
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.telling import workings
from core.rules.human_interface.telling.words import REACTIONS
from core.script.wording import counted

_CARDS, _USUAL_CARD, _USUAL_RANGE = range(1, 11), 5, 3
_NOTE = "The wounds are for a model in the blast, once the attacker’s card is known. It gets clear on a tie."


def blast(cards: Catalogue, form: Form) -> Reckoning:
    form.section = "Attacker"
    first, weapons = ask_who(cards, form, is_target=False), cards.of(Weapon)
    offered = card_options((each for each in weapons if each.explosive and not each.mine), "Grenades")
    offered += card_options((each for each in weapons if each.mine), "Mines")
    weapon = cards.get(form.choice("Weapon", offered, next((each.id for each in weapons if each.grenades), "")), Weapon)
    drawn = form.number("Card drawn", _CARDS[0], _CARDS[-1], _USUAL_CARD, "It adds to the blast’s strength.")
    form.section = "Target"
    second = ask_who(cards, form, is_target=True)
    reaction = ask_reaction(form, second, but=("fast-attack",))
    form.section = "Setting"
    distance = 1 if weapon.mine else form.number("Range", 1, LONGEST_RANGE, min(_USUAL_RANGE, weapon.effective_range))
    with_text = ask_about_text(form)
    if not weapon.mine and distance > weapon.effective_range:
        raise RefusedError(f"{weapon.name} cannot be thrown more than {counted(weapon.effective_range, 'square')}.")

    stage = Stage(cards)
    match, attacker, target = stage.match, first.enter(stage, ATTACKERS, weapon.id), second.enter(stage, DEFENDERS, "")
    stage.stand(attacker, distance)
    damage = Modifier(weapon.name, weapon.effective_damage)
    strike = Strike(
        attacker, target, weapon.id, "blast", explosives.FACTS, (), damage, mine=weapon if weapon.mine else None
    )
    force = _force(stage, strike, weapon)
    defence = workings.score(match, REACTIONS[reaction], target, strikes.defence(match, strike, reaction))
    draws = Prospect(match, (target,), with_text=with_text)

    def with_card(card: int) -> Wounding:
        return Wounding(match, strike, draws.locations(defence.total - force.total - card + 1, winner=1))

    dealt, throw = with_card(drawn), Prospect(match, (attacker,), with_text=with_text and not weapon.mine)
    trend = (
        Bar(str(card), with_card(card).at_least(1), Tone.PLAIN if card == drawn else Tone.QUIET) for card in _CARDS
    )
    used = [*dealt.guesses(), *stat_guess(match, target, "speed")]
    used += guess(weapon, "effective_damage", "strength" if weapon.mine else "effective_range")
    used += () if weapon.mine else stat_guess(match, attacker, "physical")
    names = [*dealt.ability_names(), *(term.name for term in (*force.terms, *defence.terms))]
    return Reckoning(
        f"{weapon.name} at strength {force.total + drawn}, against {second.card.name}",
        (*(() if weapon.mine else (_on_target(stage, strike, weapon, throw),)), *dealt.chances()),
        dealt.distribution(),
        Chart("Chance to wound, by the attacker’s card", tuple(trend)),
        (Working.of(force), Working.of(defence), dealt.working()),
        (_NOTE, *stage.text_notes(throw), *stage.text_notes(draws), *dealt.notes()),
        (attacker.card, weapon.id, target.card),
        stage.guesses(used, [*names, *throw.texts(0), *draws.texts(0)]),
    )


def _force(stage: Stage, strike: Strike, weapon: Weapon) -> Score:
    if weapon.mine:
        return Score("Mine", (Addend("Strength", weapon.strength, weapon.invented("strength")),))
    terms = explosives.throw_terms(stage.match, strike.attacker, weapon)
    return workings.score(stage.match, "Throw", strike.attacker, terms)


def _on_target(stage: Stage, strike: Strike, weapon: Weapon, throw: Prospect) -> Likelihood:
    match, thrower = stage.match, strike.attacker
    throw.undergo_shock_tests(thrower, workings.shock_tests(match, strike))
    needed = explosives.difficulty(match, thrower.cell, strike.target.cell)
    return likelihood(
        "on target, before the draw", throw.win_chance(total(explosives.throw_terms(match, thrower, weapon)) - needed)
    )
