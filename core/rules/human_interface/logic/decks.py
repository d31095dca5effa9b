"""The Tactical Response deck, the optional event decks, and Secret Agendas (HI-OPFOR-2, HI-ADV-14 to HI-ADV-20)."""

from core.play.decisions import Steps
from core.play.scripts import Cue
from core.rules.human_interface.cards import AgendaCard, EventCard
from core.rules.human_interface.match import Match
from core.rules.human_interface.state import FOREVER, InForce


def draw_event(match: Match, deck: str, side: str | None = None) -> Steps[None]:
    """It acts at once. Whatever of it lasts takes the place of its deck's last card, which is discarded (R-104)."""
    world = match.world
    if deck not in world.decks:
        return
    if deck in world.in_force:
        _end(match, deck)
    card_id = yield from world.decks[deck].draw(deck, {"for": "event"})
    if card_id is None:
        return
    card = match.setup.cards.get(card_id, EventCard)
    match.record("event", deck=deck, card=card_id)
    if card.turns != 0 and any(rule.when == "always" for rule in card.abilities):
        last_turn = FOREVER if card.turns is None else world.turn_in_effect + card.turns - 1
        world.in_force[deck] = InForce(card_id, last_turn)
        match.refresh_auras()
    else:
        world.decks[deck].discards.append(card_id)
    for rule in card.abilities:
        if rule.when == "drawn":
            yield from match.script.obey(rule, Cue(rule.name or card.name, side))


def expire_events(match: Match) -> None:
    for deck, (_, until) in list(match.world.in_force.items()):
        if until <= match.world.turn:
            _end(match, deck)


def _end(match: Match, deck: str) -> None:
    card = match.world.in_force.pop(deck).card
    match.world.decks[deck].discards.append(card)
    match.record("event-ends", deck=deck, card=card)
    match.refresh_auras()


def deal_agendas(match: Match) -> Steps[None]:
    for side in match.setup.sides if match.rules.secret_agendas else ():
        if card := (yield from match.secrets.agenda_deck.draw("secret-agenda", {"for": "agenda"}, side)):
            match.secrets.agendas[side] = card
            match.confide(side, "agenda-dealt", card=card)


def score_agendas(match: Match, *, final: bool) -> Steps[None]:
    """One that is achieved is shown and scored. At the end of the game the rest are shown too (HI-ADV-15)."""
    for side, card_id in list(match.secrets.agendas.items()):
        card = match.setup.cards.get(card_id, AgendaCard)
        cue = Cue(card.name, side)
        due = [rule for rule in card.abilities if final or rule.when == "turn-end"]
        achieved = [rule for rule in due if match.script.all_hold(rule.conditions, cue)]
        if achieved or final:
            del match.secrets.agendas[side]
            match.secrets.agenda_deck.discards.append(card_id)
            match.record("agenda", side=side, card=card_id, achieved=bool(achieved))
        for rule in achieved:
            yield from match.script.run(rule.do, cue)
