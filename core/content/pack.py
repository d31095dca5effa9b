"""The pack file: a ruleset's cards and decks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from core.content.cards import BoxCard, Card, Deck
from core.content.catalogue import Catalogue
from core.files.errors import UnreadableError
from core.files.faults import explaining
from core.files.formats import FileFormat
from core.files.record import Id, Record

PACK_FORMAT = FileFormat("breachplan-pack", version=1, noun="card pack", suffix=".pack.json", max_megabytes=16)


class Pack(Record):
    id: Id
    title: str = ""
    ruleset: Id
    cards: tuple[Card, ...] = ()
    """Read as plain cards first, because only the ruleset knows each kind's fields."""
    decks: tuple[Deck, ...] = ()


def read_pack(path: Path, kinds: Mapping[str, type[Card]]) -> Catalogue:
    return parse_pack(PACK_FORMAT.read(path), kinds, str(path))


def parse_pack(contents: dict[str, Any], kinds: Mapping[str, type[Card]], source: str) -> Catalogue:
    cards = [_parse_card(card, kinds, source) for card in _listed_cards(contents, source)]
    with explaining(source, contents):
        pack = Pack.model_validate({**contents, "cards": cards})
    catalogue = Catalogue(pack.cards, pack.decks, [pack.id])
    check_references(catalogue, source)
    return catalogue


def pack_contents(pack_id: str, ruleset: str, catalogue: Catalogue) -> dict[str, Any]:
    """A catalogue as one pack, which `parse_pack` reads back."""
    cards, decks = [card.to_json() for card in catalogue], [deck.to_json() for deck in catalogue.decks.values()]
    return {"id": pack_id, "ruleset": ruleset, "cards": cards, "decks": decks}


def _listed_cards(contents: dict[str, Any], source: str) -> list[dict[str, Any]]:
    cards = contents.get("cards", [])
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise UnreadableError(f"{source}: cards: should be a list of cards.")
    return cards


def _parse_card(data: dict[str, Any], kinds: Mapping[str, type[Card]], source: str) -> Card:
    place = f"{source}: card “{data.get('id', '')}”"
    with explaining(place, data):
        return card_kind(data.get("kind"), kinds, place).model_validate(data)


def card_kind(name: object, kinds: Mapping[str, type[Card]], place: str) -> type[Card]:
    if str(name) not in kinds:
        raise UnreadableError(f"{place}: kind: should be one of {', '.join(kinds)}.")
    return kinds[str(name)]


def check_references(catalogue: Catalogue, source: str) -> None:
    """A box may be missing, and whether a deck may is for the ruleset to say."""
    for holder in catalogue:
        for field, kind, name in holder.references():
            if issubclass(kind, Card) and kind is not BoxCard and catalogue.find(name, kind) is None:
                raise UnreadableError(f"{source}: card “{holder.id}”: {field}: there is no {kind.noun} “{name}”.")
    for deck in catalogue.decks.values():
        for card in deck.cards:
            if card not in catalogue:
                raise UnreadableError(f"{source}: deck “{deck.id}”: there is no card “{card}”.")
