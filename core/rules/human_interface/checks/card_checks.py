"""What a custom pack could get wrong that no single card shows, and that would stop a game."""

from collections.abc import Iterator

from core.content.cards import Card
from core.content.catalogue import Catalogue
from core.mission.glossary import NOUNS
from core.rules.human_interface.cards import AdrenalineCard, AgendaCard, CanDoCard, EventCard, IdCard, Printed, Program
from core.script.rule import Term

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
