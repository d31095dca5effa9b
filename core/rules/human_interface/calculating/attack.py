"""The odds of one attack."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.calculator.form import Form, Option
from core.play.calculator.reckoning import Bar, Chart, Guess, Reckoning, Working, guess, likelihood
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Score
from core.rules.human_interface.calculating.combatants import Combatant, ask_reaction, ask_weapon, ask_who
from core.rules.human_interface.calculating.stage import ATTACKERS, DEFENDERS, LONGEST_RANGE, Stage, ask_about_text
from core.rules.human_interface.calculating.wounding import Wounding, stat_guess
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.real_world.strikes import UNARMED, Strike, Style
from core.rules.human_interface.state import Model
from core.rules.human_interface.telling import workings
from core.rules.human_interface.telling.words import REACTIONS, Names
from core.script.wording import counted

_USUAL_RANGE, _MOST_TAC = 3, 9
_ACTIONS: dict[Style, str] = {"plain": "Attack", "aimed": "Aimed Attack", "fast": "Fast Attack"}


@dataclass(frozen=True)
class _Asked:
    attacker: Combatant
    weapon: str
    style: Style
    target: Combatant
    reaction: str
    reply: str
    """The weapon of the target's Fast Attack, if it makes one."""
    distance: int
    tac: int
    with_text: bool


def attack(cards: Catalogue, form: Form) -> Reckoning:
    return _Attack(cards, _ask(cards, form)).reckoning()


def _ask(cards: Catalogue, form: Form) -> _Asked:
    form.section = "Attacker"
    attacker = ask_who(cards, form, is_target=False)
    weapon = ask_weapon(cards, form, attacker)
    styles = {str(style): style for style in _ACTIONS if style != "aimed" or attacker.role == "character"}
    style = styles[form.choice("Action", (Option(style, _ACTIONS[style]) for style in styles.values()))]

    form.section = "Target"
    target = ask_who(cards, form, is_target=True)
    reaction = ask_reaction(form, target, but=("dodge", "take-cover", "fast-attack") * (style == "fast"))
    reply = ask_weapon(cards, form, target) if reaction == "fast-attack" else ""

    form.section = "Setting"
    usual = min(_USUAL_RANGE, *(_reach(cards, each) for each in (weapon, reply or weapon)))
    distance = form.number("Range", 1, LONGEST_RANGE, usual, "In squares. At 1 they are side by side.")
    tac = form.number("TAC", -_MOST_TAC, _MOST_TAC, 0, "The highest along the line. It counts only against a shot.")
    return _Asked(attacker, weapon, style, target, reaction, reply, distance, tac, ask_about_text(form))


def _reach(cards: Catalogue, weapon: str) -> int:
    return 1 if weapon == UNARMED else max(1, cards.get(weapon, Weapon).reach)


class _Exchange(NamedTuple):
    """The attack and the reaction at one range. Against a Fast Attack, whoever wins the one test hits (R-27)."""

    attack: Score
    defence: Score
    draws: Prospect
    dealt: Wounding
    taken: Wounding | None


class _Attack:
    def __init__(self, cards: Catalogue, asked: _Asked) -> None:
        self._cards, self._asked, self._stage = cards, asked, Stage(cards, asked.tac)
        self._match, self._names = self._stage.match, Names(self._stage.match.setup)
        self._attacker = asked.attacker.enter(self._stage, ATTACKERS, asked.weapon)
        self._target = asked.target.enter(self._stage, DEFENDERS, asked.reply)
        # At most ranges the cards' part is the same.
        self._draws, self._locations = cache(self._draws_after), cache(Prospect.locations)

    def reckoning(self) -> Reckoning:
        asked, by_range = self._asked, self._by_range()
        exchange = attack, defence, _, dealt, taken = self._at(asked.distance)
        return Reckoning(
            f"{asked.attacker.card.name} attacks {asked.target.card.name} with {self._names.card(asked.weapon)}",
            (*dealt.chances(), *([likelihood("to be hit instead", taken.at_least(0))] if taken else [])),
            dealt.distribution(taken),
            by_range,
            (Working.of(attack), Working.of(defence), dealt.working(), *([taken.working("Hit back")] if taken else [])),
            tuple(self._notes(exchange)),
            tuple(card for card in (self._attacker.card, asked.weapon, self._target.card) if card != UNARMED),
            self._guesses(exchange),
        )

    def _at(self, distance: int) -> _Exchange:
        match, asked, attacker, target = self._match, self._asked, self._attacker, self._target
        self._stage.stand(attacker, distance)
        strike = self._strike(attacker, target, asked.weapon, asked.style)
        reply = self._strike(target, attacker, asked.reply, "fast") if asked.reply else None
        terms = reply.terms + strike.tac_terms if reply else strikes.defence(match, strike, asked.reaction)
        attack = workings.score(match, _ACTIONS[asked.style], attacker, strike.terms)
        defence = workings.score(match, REACTIONS[asked.reaction], target, terms)
        draws = self._draws(workings.shock_tests(match, strike), workings.shock_tests(match, reply) if reply else 0)
        lead = attack.total - defence.total
        taken = Wounding(match, reply, self._locations(draws, lead, 1)) if reply else None
        return _Exchange(attack, defence, draws, Wounding(match, strike, self._locations(draws, lead, 0)), taken)

    def _draws_after(self, attackers_tests: int, targets_tests: int) -> Prospect:
        draws = Prospect(self._match, (self._attacker, self._target), with_text=self._asked.with_text)
        draws.undergo_shock_tests(self._target, targets_tests)
        draws.undergo_shock_tests(self._attacker, attackers_tests)
        return draws

    def _strike(self, attacker: Model, target: Model, weapon: str, style: Style) -> Strike:
        if weapon in strikes.weapons_against(self._match, attacker, target):
            return strikes.plan_strike(self._match, attacker, target, weapon, style)
        name, reach = self._names.card(weapon), _reach(self._cards, weapon)
        verb = "attack" if attacker is self._attacker else "strike back"
        if self._match.grid.range(attacker.cell, target.cell) > reach:
            why = f"the range is more than {counted(reach, 'square')}"
        else:
            why = "a heavy weapon cannot be used in close combat"
        raise RefusedError(f"{self._cards.name(attacker.card)} cannot {verb} with {name}: {why}.")

    def _by_range(self) -> Chart | None:
        """None for a weapon that can be used at only one."""
        bars = []
        for distance in range(1, min(_reach(self._cards, self._asked.weapon), LONGEST_RANGE) + 1):
            try:
                chance = self._at(distance).dealt.at_least(1)
            except RefusedError:
                continue
            bars.append(Bar(str(distance), chance, Tone.PLAIN if distance == self._asked.distance else Tone.QUIET))
        return Chart("Chance to wound, by range", tuple(bars)) if len(bars) > 1 else None

    def _notes(self, exchange: _Exchange) -> Iterator[str]:
        strike = exchange.dealt.strike
        yield "The higher total wins, and the target takes a tie. The next card says where a hit lands."
        if self._asked.tac and not strike.tac:
            yield "TAC does not count in close combat, or side by side."
        if strike.at_long_range:
            yield f"{strike.base_damage.name}: damage {strike.base_damage.amount}."
        yield from self._stage.text_notes(exchange.draws)
        for wounding in filter(None, (exchange.dealt, exchange.taken)):
            yield from wounding.notes()

    def _guesses(self, exchange: _Exchange) -> tuple[Guess, ...]:
        match, used = self._match, list[Guess]()
        names = [term.name for term in (*exchange.attack.terms, *exchange.defence.terms)]
        for wounding in filter(None, (exchange.dealt, exchange.taken)):
            strike = wounding.strike
            used += (*stat_guess(match, strike.attacker, "physical"), *self._weapon_guess(strike), *wounding.guesses())
            names += wounding.ability_names()
        used += () if exchange.taken else stat_guess(match, self._target, "speed")
        return self._stage.guesses(used, [*names, *exchange.draws.texts(0), *exchange.draws.texts(1)])

    def _weapon_guess(self, strike: Strike) -> tuple[Guess, ...]:
        fields = ["maximum_range", "maximum_damage"] if strike.at_long_range else ["effective_damage"]
        fields += ["effective_range"] * (self._asked.distance > 1)
        return () if strike.weapon == UNARMED else guess(self._cards[strike.weapon], *fields)
