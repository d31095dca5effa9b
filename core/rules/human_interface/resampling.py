"""Dealing afresh whatever a side may not know, so that a bot can look ahead without looking at it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from core.play.streams import Luck
from core.rules.human_interface.secrets import FACE_DOWN, Installed, Secrets
from core.rules.human_interface.setup import BLANK, Setup
from core.rules.human_interface.state import OPFOR, State
from core.rules.human_interface.view import SideView

_BOOSTER, _FIGHTER, _INSTALLED, _NOT_BLANK, _ANY = range(5)
"""What a place can hold. Each sort but the first takes in those before it, so dealing in this order never sticks."""


class _Place(NamedTuple):
    holds: int
    card: str
    put: Callable[[str], None]


def imagined(view: SideView, luck: Luck) -> State:
    """A whole state that depends only on what the side knows, and on its luck."""
    setup, side = view.setup, view.side
    twin = State(view.world, view._secrets).copy()
    secrets = twin.secrets
    agendas = [
        _Place(_ANY, card, partial(secrets.agendas.__setitem__, other))
        for other, card in secrets.agendas.items()
        if other != side
    ]
    _deal(setup, agendas, secrets.agenda_deck.deck, luck)
    for owner in setup.program_decks:
        _deal(setup, _hidden_programs(secrets, owner, side), secrets.programs[owner].deck, luck)
        if owner not in (side, OPFOR):
            network = secrets.networks[owner]
            network.blanks_left = network.hand.count(BLANK)
    return twin


def _deal(setup: Setup, places: list[_Place], deck: list[str], luck: Luck) -> None:
    """The cards are sorted first, so that nothing is left of where they were."""
    deck += (place.card for place in places)
    deck.sort()
    for place in sorted(places, key=lambda place: place.holds):
        card = luck.pick([card for card in deck if _fits(setup, card, place.holds)] or deck)
        deck.remove(card)
        place.put(card)


def _fits(setup: Setup, card: str, holds: int) -> bool:
    if holds >= _NOT_BLANK:
        return holds == _ANY or card != BLANK
    program = setup.programs[card]
    if holds == _BOOSTER:
        return program.booster
    idles = card == BLANK or (program.type == "SR Booster" and program.running_cost > 0)
    return program.fights or (idles and holds == _INSTALLED)


def _hidden_programs(secrets: Secrets, owner: str, side: str) -> list[_Place]:
    pile = secrets.programs[owner]
    places = _places_in(pile.top, _ANY)[pile.seen.get(side, 0) :]
    if owner == side:
        return places
    if owner != OPFOR:  # Their discards are public.
        network = secrets.networks[owner]
        places += _places_in(pile.discards, _NOT_BLANK) + _places_in(network.hand, _ANY)
        places += _face_down(network.spaces, owner, side, _INSTALLED)
    for stacks in (secrets.garrisons, *secrets.defenders.values()):
        for terminal in sorted(stacks):
            places += _face_down(stacks[terminal], owner, side, _FIGHTER)
    return places


def _places_in(cards: list[str], holds: int) -> list[_Place]:
    return [_Place(holds, card, partial(cards.__setitem__, number)) for number, card in enumerate(cards)]


def _face_down(row: list[Installed] | list[Installed | None], owner: str, side: str, holds: int) -> list[_Place]:
    def put(number: int, is_booster: bool, card: str) -> None:
        held = row[number]
        assert held is not None
        row[number] = held._replace(booster=card) if is_booster else held._replace(program=card)

    places = []
    for number, held in enumerate(row):
        if held and held.owner == owner and held.program != FACE_DOWN:
            if not held.known_to(side):
                places.append(_Place(_FIGHTER if held.booster else holds, held.program, partial(put, number, False)))
            if held.booster and held.hides_from(side):
                places.append(_Place(_BOOSTER, held.booster, partial(put, number, True)))
    return places
