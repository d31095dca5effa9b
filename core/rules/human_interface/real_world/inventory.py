"""Passing equipment from hand to hand, and picking it up (HI-ACT-9, HI-ADV-11, R-20)."""

from collections.abc import Iterator, Sequence

from core.play.decisions import Answer, Decision, Offer, Pick, Steps
from core.rules.human_interface import teams
from core.rules.human_interface.cards import Equipment
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import Activation, Item, Model

Items = tuple[Item, ...]


def inventory_offers(position: Position, model: Model, friends: Sequence[Model]) -> list[Offer]:
    partners = [friend.id for friend in friends if friend.standing and friend.role == "character"]
    piles = [pile.letter for pile in position.world.loot if pile.cell == model.cell]
    return [
        *([Offer("exchange", Pick.MODEL, partners)] if partners else []),
        *([Offer("loot", targets=piles)] if piles else []),
    ]


def exchange(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    """Gives, takes or swaps until the player has done."""
    world, partner = match.world, match.world.models[answer.target]
    while True:
        offers = list(_trades(match, model, partner, partner.equipment, activation))
        carried = [marker for marker, carrier in world.carriers.items() if carrier == model.id]
        offers += [Offer("hand-over", Pick.MARKER, carried)] if carried else []
        trade = yield Decision(model.side, "exchange", [*offers, Offer("done")], model.id, {"partner": partner.id})
        if trade.verb == "done":
            return
        if trade.verb == "hand-over":
            world.carriers[trade.target] = partner.id
            match.record("hand-over", model=model.id, partner=partner.id, marker=trade.target)
        else:
            mine, theirs = _traded(model.equipment, partner.equipment, trade)
            model.equip(mine)
            partner.equip(theirs)
            _note(activation, trade)
            match.record(
                "trade", model=model.id, partner=partner.id, trade=trade.verb, card=trade.target, other=trade.using
            )


def loot(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    """Takes or swaps until the player has done, or the pile is gone."""
    world = match.world
    activation.done += ("looted",) * ("looted" not in activation.done)
    while pile := next((pile for pile in world.loot if pile.letter == answer.target), None):
        offers = [offer for offer in _trades(match, model, None, pile.items, activation) if offer.verb != "give"]
        trade = yield Decision(model.side, "loot", [*offers, Offer("done")], model.id, {"letter": pile.letter})
        if trade.verb == "done":
            return
        mine, left = _traded(model.equipment, pile.items, trade)
        model.equip(mine)
        _note(activation, trade)
        world.loot = tuple(
            other._replace(items=left) if other is pile else other for other in world.loot if left or other is not pile
        )
        match.record("trade", model=model.id, partner=None, trade=trade.verb, card=trade.target, other=trade.using)


def _note(activation: Activation, trade: Answer) -> None:
    """An item is passed once (R-19). That is an action, though a free one, so it ends a Move (HI-ACT-3)."""
    activation.done += tuple(f"passed {card}" for card in (trade.target, trade.using) if card)
    activation.end_move()


def _trades(
    position: Position, model: Model, partner: Model | None, theirs: Items, activation: Activation
) -> Iterator[Offer]:
    """Those that leave both within their limits. A swap takes its target, and gives what it is `using`."""

    def loose(items: Items) -> list[str]:
        cards = dict.fromkeys(item.card for item in items if f"passed {item.card}" not in activation.done)
        return [card for card in cards if not position.setup.cards.get(card, Equipment).implanted]

    trades = [Answer("give", card) for card in loose(model.equipment)] + [
        Answer("take", card) for card in loose(theirs)
    ]
    trades += [Answer("swap", card, mine) for card in loose(theirs) for mine in loose(model.equipment) if card != mine]
    for trade in trades:
        after = _traded(model.equipment, theirs, trade)
        if _fits(position, model, after[0]) and (partner is None or _fits(position, partner, after[1])):
            yield Offer(trade.verb, Pick.CARD, (trade.target,), trade.using)


def _traded(mine: Items, theirs: Items, trade: Answer) -> tuple[Items, Items]:
    if trade.verb == "give":
        return _moved(mine, theirs, trade.target)
    theirs, mine = _moved(theirs, mine, trade.target)
    return _moved(mine, theirs, trade.using) if trade.using else (mine, theirs)


def _moved(source: Items, destination: Items, card: str) -> tuple[Items, Items]:
    place = next(number for number, item in enumerate(source) if item.card == card)
    return source[:place] + source[place + 1 :], (*destination, source[place])


def _fits(position: Position, model: Model, items: Items) -> bool:
    """A model that a mission has overloaded may still shed or swap, so only a new fault counts."""

    def faults(carried: Items) -> int:
        cards = [position.setup.cards.get(item.card, Equipment) for item in carried]
        return len(list(teams.carrying_faults(position.profile(model).card, cards)))

    return faults(items) == 0 or (faults(items) <= faults(model.equipment) and len(items) <= len(model.equipment))
