"""A CanDo draw: what it is for, the sum so far, and what each card would do."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from core.play.decisions import Chance
from core.play.presentation.draws import Card, Draw
from core.play.presentation.lines import Tone
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cando import RESHUFFLE_VALUES
from core.rules.human_interface.harm import SHOCK_TEST
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.primer import CYBERSHOCK
from core.rules.human_interface.telling.words import Names, arithmetic, marked_text
from core.rules.human_interface.view import SideView
from core.script.wording import listed, numeral, sentence_case

Terms: TypeAlias = tuple[Modifier, ...]
Drawn: TypeAlias = Sequence[int]
"""The values of the cards that have been drawn so far for the same test."""
Result: TypeAlias = tuple[str, Tone]


class _Purpose(NamedTuple):
    title: str
    sums: str = ""
    result: Callable[[int], Result] = lambda value: ("", Tone.PLAIN)
    details: tuple[str, ...] = ()


class _Party(NamedTuple):
    name: str
    terms: Terms


def cando_draw(view: SideView, chance: Chance) -> Draw:
    about = dict(chance.about or {})
    kind, first = about.pop("for"), ""
    if about.pop("remade", False):
        first = "The CanDo deck is empty. Shuffle its discards into a new one."
    elif len(chance.outcomes) == len(view.setup.cando_deck):
        first = "Shuffle the whole CanDo deck, discards and all."
    elif kind != "tie-break" and set(about.get("drawn", ())) & set(RESHUFFLE_VALUES):
        first = "Do not shuffle yet: draw this card first."
    purposes = _Purposes(view)
    purpose: _Purpose = getattr(purposes, f"for_{kind.replace('-', '_')}")(**about)
    cards = tuple(purposes.cards(chance.outcomes, purpose.result))
    return Draw("CanDo", purpose.title, cards, purpose.sums, purpose.details, first)


class _Purposes(Names):
    def __init__(self, view: SideView) -> None:
        super().__init__(view.setup)
        self._view = view

    def cards(self, deck: Sequence[str], result: Callable[[int], Result]) -> Iterator[Card]:
        """A value's digit stands for its plain card, and counts all of that value. Cards with text go by name."""
        known, value_of = self.setup.cando_cards, self.setup.cando_value
        copies, of_value = Counter(deck), Counter(value_of[card] for card in deck)
        digits = {value: str(value % 10) for value in range(1, 11)}
        for card in sorted(set(self.setup.cando_deck), key=lambda card: (value_of[card], self.card(card))):
            value, has_text = value_of[card], bool(known[card].abilities)
            digit = "" if has_text else digits.pop(value, "")
            name = str(value) if digit else f"{value} {self.card(card).rpartition(': ')[2]}"
            doubt = "" if of_value[value] else f"By the app’s count, every {value} has been drawn since the shuffle."
            left = of_value[value] if digit else copies[card]
            yield Card(card, name, left, digit, marked_text(self.setup, card), *result(value), doubt)

    def for_attack(self, models: tuple[str, str], attack: Terms, defence: Terms, drawn: Drawn) -> _Purpose:
        one, other = map(self.model, models)
        title = f"{other}’s card against {one}" if drawn else f"{one}’s card to hit {other}"
        results = self._results(self._is_friend(models[0]), "Hit", "Miss")
        return _opposed(title, _Party("Attack", attack), _Party("defence", defence), drawn, results)

    def for_battle(
        self, sides: Sequence[str], programs: Sequence[str | None], attack: Terms, defence: Terms, drawn: Drawn
    ) -> _Purpose:
        one, other = (self.card(program) if program else "no program" for program in programs)
        title = f"{'Defence' if drawn else 'Attack'} card for {self.side(sides[len(drawn)])}"
        results = self._results(sides[0] != OPFOR, "Falls", "Holds")
        return _opposed(title, _Party(one, attack), _Party(other, defence), drawn, results)

    def for_test(self, model: str, reason: str, terms: Terms, drawn: Drawn) -> _Purpose:
        passed, failed = self._results(self._is_friend(model), "Pass", "Fail")
        return _Purpose(
            f"{self.model(model)}’s test: {reason}",
            f"{numeral(total(terms))} or less passes",
            lambda value: passed if value <= total(terms) else failed,
            (arithmetic(terms), *[CYBERSHOCK] * (reason == SHOCK_TEST)),
        )

    def for_force(self, model: str, door: str, terms: Terms, beat: int, drawn: Drawn) -> _Purpose:
        title = f"{self.model(model)} tries to force {self.door(door)}"
        return _reaching(title, terms, beat + 1, self._results(self._is_friend(model), "Opens", "Holds"))

    def for_throw(self, model: str, weapon: str, terms: Terms, beat: int, drawn: Drawn) -> _Purpose:
        title = f"{self.model(model)} throws {self.card(weapon)}"
        return _reaching(title, terms, beat + 1, self._results(self._is_friend(model), "Lands", "Strays"))

    def for_blast(self, model: str, terms: Terms, strength: int, drawn: Drawn) -> _Purpose:
        title = f"{self.model(model)}’s card against the blast"
        return _reaching(title, terms, strength, self._results(self._is_friend(model), "Clear", "Caught"))

    def for_mine(self, weapon: str, terms: Terms) -> _Purpose:
        return _Purpose(f"The strength of {self.card(weapon)}", _sum(total(terms)), _adding(total(terms)))

    def for_scatter(self, weapon: str) -> _Purpose:
        return _Purpose(f"Where {self.card(weapon)} scatters to")

    def for_location(self, target: str) -> _Purpose:
        def part(value: int) -> Result:
            location, side = strikes.location_of(value), strikes.side_of(self._view, value)
            return sentence_case(f"{side[0]}. {location[:-1]}" if side else location), Tone.PLAIN

        return _Purpose(f"Where {self.model(target)} is hit", result=part)

    def for_redraw(self, model: str, source: str) -> _Purpose:
        return _Purpose(f"{self.model(model)}’s new card", f"It replaces {source}, and its own text is not used")

    def for_initiative(self, bids: Mapping[str, int], drawn: Drawn) -> _Purpose:
        sides = list(bids)
        sums = (f"{self.side(side)} {_sum(bids[side], *drawn[n : n + 1])}" for n, side in enumerate(sides))
        side = sides[len(drawn)]
        return _Purpose(f"The Initiative card for {self.side(side)}", " against ".join(sums), _adding(bids[side]))

    def for_tie_break(self, question: str, between: Sequence[str], drawn: Drawn) -> _Purpose:
        names = [self.tied(question, choice) for choice in between]
        so_far = listed([f"{name} drew {value}" for name, value in zip(names, drawn, strict=False)])
        sums = f"Card {len(drawn) + 1} of {len(names)}; the highest wins" + f". {so_far}" * bool(drawn)
        return _Purpose(f"The OPFOR’s {question}: a card for {names[len(drawn)]}", sums)

    def _is_friend(self, model: str) -> bool:
        """One that has just left the board is known by its id."""
        found = self._view.world.models.get(model)
        return found.side != OPFOR if found else model in self.setup.recruits

    def _results(self, welcome: bool, success: str, failure: str) -> tuple[Result, Result]:
        return (success, Tone.GOOD if welcome else Tone.BAD), (failure, Tone.BAD if welcome else Tone.GOOD)


def _opposed(title: str, one: _Party, other: _Party, drawn: Drawn, results: tuple[Result, Result]) -> _Purpose:
    """The defender takes ties."""
    attack, defence = total(one.terms), total(other.terms)
    sums = f"{one.name} {_sum(attack, *drawn)} against {other.name} {_sum(defence)}"
    details = tuple(f"{sentence_case(party.name)}: {arithmetic(party.terms)}" for party in (one, other))
    if not drawn:
        return _Purpose(title, sums, _adding(attack), details)
    least = attack + drawn[0] - defence
    return _Purpose(title, f"{sums}, which {_needs(least)}", lambda value: results[value >= least], details)


def _reaching(title: str, terms: Terms, goal: int, results: tuple[Result, Result]) -> _Purpose:
    least = goal - total(terms)
    sums = f"{_sum(total(terms))} must reach {goal}, so it {_needs(least)}"
    return _Purpose(title, sums, lambda value: results[value < least], (arithmetic(terms),))


def _needs(least: int) -> str:
    return (
        "cannot fail" if least <= 1 else "cannot succeed" if least > 10 else f"needs {least}{' or more' * (least < 10)}"
    )


def _sum(base: int, card: int | None = None) -> str:
    return f"{numeral(base)} + ?" if card is None else f"{numeral(base)} + {card} = {numeral(base + card)}"


def _adding(base: int) -> Callable[[int], Result]:
    return lambda value: (f"= {numeral(base + value)}", Tone.PLAIN)
