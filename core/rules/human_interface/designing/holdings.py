"""What a character holds: Adrenaline, and for the Main Hacker the team's System Resources and hand.

A card is given from its deck or else its discards, and one that is taken away goes back into the deck.
"""

from collections.abc import Iterator, Mapping

from core.play.designer import Control, Dial, choice
from core.rules.human_interface.designing.controls import HIGHEST_COUNT, Deed, card_changes, spare_cards, take_spare
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Network
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import Model


def controls(match: Match, model: Model) -> Iterator[Control]:
    if model.role != "character":
        return
    network = match.secrets.networks[model.side]
    if network.hacker == model.id:
        yield Dial("System Resources", "resources", model.id, network.resources, max(HIGHEST_COUNT, network.resources))
    spare = spare_cards(match.world.decks["adrenaline"])
    yield from choice("Give Adrenaline", card_changes(match, "give-adrenaline", model.id, spare))
    yield from choice("Take Adrenaline away", card_changes(match, "take-adrenaline", model.id, model.adrenaline))
    if network.hacker == model.id:
        programs = card_changes(match, "give-program", model.id, spare_cards(match.secrets.programs[model.side]))
        yield from choice("Put a program in the hand", programs, known_to=model.side)
        hand = card_changes(match, "take-program", model.id, network.hand)
        yield from choice("Take a program from the hand", hand, known_to=model.side)


def _set_resources(match: Match, hacker: str, value: str) -> None:
    network, at = _network(match, hacker), match.at(match.world.models[hacker])
    match.record("designer-dial", model=hacker, at=at, dial="resources", before=network.resources, after=int(value))
    network.resources = int(value)


def _give_adrenaline(match: Match, model: str, card: str) -> None:
    """There is no test for an overdose."""
    take_spare(match.world.decks["adrenaline"], card)
    match.world.models[model].adrenaline += (card,)
    match.record("designer-adrenaline", model=model, card=card, given=True)


def _take_adrenaline(match: Match, model: str, card: str) -> None:
    kept = list(match.world.models[model].adrenaline)
    kept.remove(card)
    match.world.models[model].adrenaline = tuple(kept)
    match.world.decks["adrenaline"].deck.append(card)
    match.record("designer-adrenaline", model=model, card=card, given=False)


def _give_program(match: Match, hacker: str, card: str) -> None:
    network = _network(match, hacker)
    take_spare(match.secrets.programs[network.side], card)
    network.hand.append(card)
    network.blanks_left += card == BLANK
    _record_program(match, network, card, given=True)


def _take_program(match: Match, hacker: str, card: str) -> None:
    network = _network(match, hacker)
    network.hand.remove(card)
    match.secrets.programs[network.side].deck.append(card)
    _record_program(match, network, card, given=False)


def _network(match: Match, hacker: str) -> Network:
    return match.secrets.networks[match.world.models[hacker].side]


def _record_program(match: Match, network: Network, card: str, *, given: bool) -> None:
    """A rival learns that the hand has changed, but not by which card."""
    secret = match.setup.skirmish
    match.record("designer-program", hacker=network.hacker, card=None if secret else card, given=given)
    if secret:
        match.confide(network.side, "designer-secret", card=card)


DEEDS: Mapping[str, Deed] = {
    "resources": _set_resources,
    "give-adrenaline": _give_adrenaline,
    "take-adrenaline": _take_adrenaline,
    "give-program": _give_program,
    "take-program": _take_program,
}
