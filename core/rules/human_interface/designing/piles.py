"""The decks, and what could be drawn from each."""

from collections import Counter
from collections.abc import Iterator

from core.play.designer import DrawPile
from core.rules.human_interface.cards.printed import Printed
from core.rules.human_interface.cyber import network
from core.rules.human_interface.secrets import Pile
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, State
from core.rules.human_interface.telling.words import Names
from core.script.wording import counted

_REMADE = "The deck is empty, so these are its discards."


def piles(setup: Setup, state: State) -> Iterator[DrawPile]:
    """Secret Agendas are left out, as they are dealt at set-up and never drawn again."""
    world = state.world
    cando = _tally(setup, world.cando or setup.cando_deck)
    by_value = dict(sorted(cando.items(), key=lambda each: setup.cando_value[each[0]]))
    yield DrawPile("cando", pile_name(setup, "cando"), by_value, note="" if world.cando else _REMADE)
    in_play = _decks_in_play(setup)
    for deck, pile in world.decks.items():
        if deck in in_play:
            yield from _draw_pile(setup, deck, pile)
    for side, pile in state.secrets.programs.items():
        yield from _draw_pile(setup, network.stream(side), pile, None if side == OPFOR else side)


def pile_name(setup: Setup, stream: str) -> str:
    for side in setup.program_decks:
        if stream == network.stream(side):
            return "OPFOR programs" if side == OPFOR else f"{setup.side_name(side)} programs"
    return Names(setup).deck(stream)


def is_kept_from_someone(setup: Setup, stream: str) -> bool:
    """Whether some side may not see the cards that are drawn from it."""
    return any(stream == network.stream(side) for side in (OPFOR, *(setup.sides if setup.skirmish else ())))


def _decks_in_play(setup: Setup) -> set[str | None]:
    """An event deck that is switched off can still be drawn from by a trigger or a card."""
    rules = setup.rules
    switches = {
        "adrenaline": True,
        "tactical-response": rules.tactical_response,
        "unexpected-events": rules.unexpected_events,
        "collateral-damage": rules.collateral_damage,
    }
    abilities = (rule for card in setup.cards.of(Printed) for rule in card.abilities)
    effects = (*setup.mission.effects(), *(effect for rule in abilities for effect in rule.effects()))
    return {deck for deck, on in switches.items() if on} | {effect.deck for effect in effects if effect.verb == "draw"}


def _draw_pile(setup: Setup, stream: str, pile: Pile, owner: str | None = None) -> Iterator[DrawPile]:
    notes = [] if pile.deck else [_REMADE]
    if pile.top:
        notes.append(f"The choice comes after the {counted(len(pile.top), 'card')} that a Sniffer has seen.")
    if cards := _tally(setup, pile.deck or pile.discards):
        secret = is_kept_from_someone(setup, stream)
        yield DrawPile(stream, pile_name(setup, stream), cards, secret, owner, " ".join(notes))


def _tally(setup: Setup, cards: list[str]) -> dict[str, int]:
    return Counter(sorted(cards, key=setup.cards.name))
