"""The CanDo deck, from which every test draws."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from core.play.decisions import Chance, Decision, Offer, Steps
from core.play.scripts import Cue
from core.rules.human_interface import payment
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.match import Match
from core.rules.human_interface.state import Model

RESHUFFLE_VALUES = (1, 10)

T = TypeVar("T")


def draw(match: Match, about: Mapping[str, Any]) -> Steps[int]:
    """A card that is for no test, such as a hit's location, so its text is not used (R-24)."""
    mark = len(match.on_table)
    card = yield from turn_up(match, about)
    _clear_table(match, mark)
    return match.setup.cando_value[card]


def draw_for(
    match: Match, drawers: Sequence[Model | None], lead: int, about: Mapping[str, Any], *, low: bool = False
) -> Steps[list[int]]:
    """Draws for one or two parties, lets each in turn use its card's text, and returns the values (HI-TEST-6, R-24).

    The first party succeeds if `lead` and its card come to more than the second's card, if any. With `low`, it
    succeeds if its card is no more than `lead`. That is told to a drawer as the card that it needs.
    """
    setup, mark = match.setup, len(match.on_table)
    cards: list[str] = []
    values: list[int] = []
    for _ in drawers:
        cards.append((yield from turn_up(match, {**about, "drawn": tuple(values)})))
        values.append(setup.cando_value[cards[-1]])
    for number, (drawer, card) in enumerate(zip(drawers, cards, strict=True)):
        if drawer and drawer.role == "character" and setup.cando_cards[card].abilities:
            needs = lead if low else lead + values[0] if number else sum(values[1:]) - lead + 1
            values[number] = yield from _offer_text(match, drawer, card, needs, low, about.get("reason", ""))
    _clear_table(match, mark)
    return values


def standard_test(match: Match, model: Model, stat: str, reason: str, bonus: int = 0) -> Steps[bool]:
    """HI-TEST-2."""
    terms = (*match.stat_terms(model, stat), *([Modifier(reason, bonus)] if bonus else []))
    about = {"for": "test", "model": model.id, "reason": reason, "terms": terms}
    (card,) = yield from draw_for(match, [model], total(terms), about, low=True)
    passed = card <= total(terms)
    match.record("test", model=model.id, reason=reason, terms=terms, card=card, passed=passed)
    return passed


def draw_highest(match: Match, tied: Sequence[T], question: str, labels: Sequence[str]) -> Steps[T]:
    """How the OPFOR settle a tie: a card for each, and again for any that share the highest (R-88, R-95)."""
    running = list(range(len(tied)))
    while len(running) > 1:
        values: list[int] = []
        between = [labels[n] for n in running]
        for _ in running:
            about = {"for": "tie-break", "question": question, "between": between, "drawn": tuple(values)}
            values.append((yield from draw(match, about)))
        match.record("tie-break", question=question, between=between, cards=values)
        running = [n for n, value in zip(running, values, strict=True) if value == max(values)]
    return tied[running[0]]


def turn_up(match: Match, about: Mapping[str, Any]) -> Steps[str]:
    """An empty deck is made again from the discards (HI-TEST-7)."""
    world = match.world
    if not world.cando:
        world.cando = list((Counter(match.setup.cando_deck) - Counter(match.on_table)).elements())
        about = {**about, "remade": True}
    card: str = yield Chance("cando", world.cando, about=about, strays=match.setup.cando_deck)
    _take_out(match, card)
    match.on_table.append(card)
    return card


def _take_out(match: Match, card: str) -> None:
    """For a stray card, another of its value goes if there is one, which keeps the odds true."""
    deck, value = match.world.cando, match.setup.cando_value
    if card in deck:
        deck.remove(card)
    elif alike := [other for other in deck if value[other] == value[card]]:
        deck.remove(alike[0])


def _clear_table(match: Match, mark: int) -> None:
    """A 1 or a 10 makes the deck whole once the test is over, and any test that it is part of (HI-TEST-8, R-23)."""
    if mark == 0:
        values = match.setup.cando_value
        for card in match.on_table:
            if values[card] in RESHUFFLE_VALUES:
                match.world.cando = match.setup.cando_deck.copy()
        match.on_table.clear()


def _offer_text(match: Match, drawer: Model, card_id: str, needs: int, low: bool, reason: str) -> Steps[int]:
    card = match.setup.cando_cards[card_id]
    cue, held = Cue(card.name, drawer.side, drawer.id), payment.points(match, drawer.adrenaline)
    usable = {
        str(number): rule
        for number, rule in enumerate(card.abilities, 1)
        if rule.cost.get("adrenaline", 0) <= held and match.script.all_hold(rule.conditions, cue)
    }
    if not usable or not drawer.standing:
        return card.value
    offers = [Offer("use", targets=tuple(usable)), Offer("keep")]
    about = {"card": card_id, "needs": needs, "low": low, "reason": reason}
    answer = yield Decision(drawer.side, "card-text", offers, drawer.id, about)
    if answer.verb == "keep":
        return card.value
    rule = usable[answer.target]
    match.record("card-text", model=drawer.id, card=card_id)
    yield from payment.pay(match, drawer, rule.cost.get("adrenaline", 0))
    match.tested.append(card.value)
    yield from match.script.run(rule.do, cue)
    return match.tested.pop()
