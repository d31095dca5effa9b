"""What a custom pack could get wrong that no single card shows, and that would stop a game."""

from collections.abc import Iterator

from core.content.cards import Card
from core.content.catalogue import Catalogue
from core.mission.glossary import NOUNS
from core.rules.human_interface.cards import AdrenalineCard, AgendaCard, CanDoCard, EventCard, IdCard, Printed, Program
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule, Term

FEWEST_CANDO_CARDS = 10

_PROGRAMS, _EVENTS = (Program, "programs"), (EventCard, "events")
_DECKS: dict[str, tuple[type[Card], str]] = {
    "cando": (CanDoCard, "CanDo cards"),
    "adrenaline": (AdrenalineCard, "Adrenaline cards"),
    "secret-agenda": (AgendaCard, "Secret Agendas"),
    "opfor": _PROGRAMS,
    **dict.fromkeys(("tactical-response", "collateral-damage", "unexpected-events", "hidden-objectives"), _EVENTS),
}
"""Those that the rules draw from by name."""
_IN_AN_ATTACK = ("attacking", "hit", "eliminate")
_ON_A_DOOR = "locked-door"


def card_faults(cards: Catalogue) -> Iterator[str]:
    for deck, holding in _DECKS.items():
        yield from _deck_faults(cards, deck, *holding)
    cando = [found for name in cards.decks["cando"].copies() if (found := cards.find(name, CanDoCard))]
    if len(cando) < FEWEST_CANDO_CARDS:
        yield f"deck “cando”: should hold at least {FEWEST_CANDO_CARDS} cards"
    if len({card.value for card in cando if not card.abilities}) < 2:
        yield "deck “cando”: needs cards without text of two values or more, or a tie could be drawn again for ever"
    for card in cards.of(Printed):
        if isinstance(card, IdCard) and card.programs:
            faults = _deck_faults(cards, card.programs, *_PROGRAMS)
            yield from (f"card “{card.id}”: programs: {fault}" for fault in faults)
        for number, rule in enumerate(card.abilities):
            for term in (rule, *rule.conditions, *rule.effects()):
                yield from (f"card “{card.id}”: abilities[{number}]: {fault}" for fault in _term_faults(cards, term))


def ability_faults(cards: Catalogue, card: Card, rule: Rule) -> Iterator[str]:
    """It is stricter than a pack's checks, which let pass what the rules would only ignore."""
    yield from VOCABULARY.faults(rule, card.moments)
    for term in (rule, *rule.conditions, *rule.effects()):
        yield from _term_faults(cards, term)
    if rule.when in card.moments:
        yield from _idle_parts(card, rule)
        yield from _idle_terms_of_use(card, rule)


def _idle_parts(card: Card, rule: Rule) -> Iterator[str]:
    if VOCABULARY.moments[rule.when].standing:
        if not isinstance(card, EventCard) and any(effect.who for effect in rule.do):
            yield "a standing ability of this kind of card cannot say who gets it"
    elif rule.when not in _IN_AN_ATTACK:
        known = ("crippled",) if rule.when in ("use", "wounded") and not isinstance(card, Program) else ()
        facts = (each.test for each in rule.conditions if each.test in VOCABULARY.facts and each.test not in known)
        yield from (f"“{fact}” is never so at “{rule.when}”" for fact in facts)


def _idle_terms_of_use(card: Card, rule: Rule) -> Iterator[str]:
    if isinstance(card, Program) and (rule.on or rule.cost or rule.uses is not None):
        yield "a program has only the costs among its values, and is not used on anything"
    if isinstance(card, CanDoCard) and (rule.on or "ap" in rule.cost or rule.uses is not None):
        yield "a CanDo card can cost only Adrenaline, and is not used on anything"
    if isinstance(card, AdrenalineCard) and rule.uses is not None:
        yield "an Adrenaline card is used once"
    if rule.when == "use":
        if rule.on in (None, _ON_A_DOOR) and any(term.who == "target" for term in (*rule.conditions, *rule.effects())):
            yield "it speaks of the target, so it must be used on a model"
        if rule.on != _ON_A_DOOR and any(effect.verb == "kick-door" for effect in rule.effects()):
            yield "it opens a door, so it must be used on one"


def _deck_faults(cards: Catalogue, deck: str, kind: type[Card], plural: str) -> Iterator[str]:
    if deck not in cards.decks:
        yield f"there is no deck “{deck}”"
        return
    for card in cards.decks[deck].cards:
        if not cards.find(card, kind):
            yield f"deck “{deck}”: should hold only {plural}, and “{card}” is not one"


def _term_faults(cards: Catalogue, term: Term) -> Iterator[str]:
    for slot, name in term.slots().items():
        if slot == "deck":
            yield from _deck_faults(cards, name, *_EVENTS)
        elif slot == "card":
            if (model := cards.find(name, IdCard)) is None:
                yield f"there is no model card “{name}”"
            elif model.neutral and getattr(term, "verb", "") == "spawn":
                yield f"“spawn” brings on enemies, but “{name}” is a neutral card"
        elif slot == "at" or slot in NOUNS:
            yield f"a card is for any mission, so it cannot name a {NOUNS.get(slot, 'square')}"
