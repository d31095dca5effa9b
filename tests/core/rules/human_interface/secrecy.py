"""Swapping the cards that are hidden from a side must change nothing that the side can see."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from inspect import signature
from itertools import product
from typing import NamedTuple

from core.play.decisions import Answer, Chance, Decision
from core.play.game import Game, History
from core.play.streams import Luck
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import OPFOR

SHOWN_TO_ALL = ("battle", "run-program", "sniff", "agenda")
SHOWN_TO_ONE = ("peek", "draw-programs", "discard", "agenda-dealt")
"""The only events that may name a card that was hidden."""
HIDDEN_STREAMS = ("programs/", "picks/", "opfor-programs", "secret-agenda")


def check_secrecy(game, dice):
    """For a game at a pending decision. Returns for how many sides the twin could also be replayed."""
    start, replayed = _start_of_last_action(game), 0
    for side in game.scenario.sides:
        twin = shuffled(game.scenario.setup, game.state, side, dice)
        _compare(side, _sights(game, game.state, game.pending, side), _sights(game, twin, game.pending, side))
        replayed += start is not None and _check_replay(game, start, side, dice)
    return replayed


def _compare(side, real, twin):
    for name in real | twin:
        assert real.get(name) == twin.get(name), (
            f"hidden cards show to {side} in {name}: {real.get(name)} or {twin.get(name)}"
        )


# What a side sees


def _sights(game, state, decision, side):
    scenario = game.scenario
    view = scenario.view(state, side)
    presenter = scenario.presenter(view)
    sights = {**dict(_answers_of(view)), "scene": presenter.scene(), "status": presenter.status()}
    if decision.side == side:
        sights["prompt"] = presenter.prompt(decision)
        sights["previews"] = [presenter.preview(decision, answer) for answer in decision.answers()]
        sights["bot"] = scenario.scripted_answer(view, decision, Luck(game.seed, len(game.replies)))
    return sights


def _answers_of(view):
    """Every public attribute, and every method with every argument. A Position's methods can read only `world`."""
    setup = view.setup
    choices = {"terminal": setup.terminals, "owner": setup.program_decks, "rival": setup.sides, "side": setup.sides}
    for name in dir(view):
        member = None if name.startswith("_") else getattr(view, name)
        if not callable(member):
            yield name, member
        elif getattr(type(view), name) is not getattr(Position, name, None):
            for arguments in product(*(choices[parameter] for parameter in signature(member).parameters)):
                yield f"{name}{arguments}", member(*arguments)


# The twin


class Place(NamedTuple):
    """Where a hidden card lies."""

    card: str
    put: Callable[[str], None]
    takes: Callable[[str], bool] = lambda card: True


def shuffled(setup, state, side, dice, *, but=()):
    """A copy of the state in which each deck's hidden cards have changed places, leaving those in `but` alone."""
    twin = state.copy()
    secrets = twin.secrets
    agendas = [
        Place(card, partial(secrets.agendas.__setitem__, s)) for s, card in secrets.agendas.items() if s != side
    ] + _places_in(secrets.agenda_deck.deck)
    for hidden in (agendas, *(_hidden_programs(setup, secrets, owner, side) for owner in secrets.programs)):
        places = [place for place in hidden if place.card not in but]
        cards = [place.card for place in places]
        for one, other in ((n, dice.randrange(len(places))) for n in [*range(len(places))] * 3):
            if places[one].takes(cards[other]) and places[other].takes(cards[one]):
                cards[one], cards[other] = cards[other], cards[one]
        for place, card in zip(places, cards, strict=True):
            place.put(card)
    return twin


def _places_in(cards, first=0, **takes):
    return [Place(cards[n], partial(cards.__setitem__, n), **takes) for n in range(first, len(cards))]


def _hidden_programs(setup, secrets, owner, side):
    pile, network = secrets.programs[owner], secrets.networks.get(owner)
    places = _places_in(pile.deck) + _places_in(pile.top, pile.seen.get(side, 0))
    if owner == side:
        return places
    if owner != OPFOR:  # Theirs have all been turned up.
        places += _places_in(pile.discards, takes=lambda card: card != BLANK)
    if network:
        places += _places_in(network.hand) + _face_down(setup, network.spaces, owner, side, in_network=True)
    for stacks in (secrets.garrisons, *secrets.defenders.values()):
        for stack in stacks.values():
            places += _face_down(setup, stack, owner, side, in_network=False)
    return places


def _face_down(setup, row, owner, side, *, in_network):
    def put(number, field, card):
        row[number] = row[number]._replace(**{field: card})

    def may_lie_there(held, card):
        program = setup.programs[card]
        idles = card == BLANK or (program.type == "SR Booster" and program.running_cost > 0)
        return program.fights or (idles and in_network and not held.booster)

    places = []
    for number, held in enumerate(row):
        if held and held.owner == owner and held.program != FACE_DOWN:
            unseen = not held.face_up and side not in held.seen_by
            if unseen:
                places.append(Place(held.program, partial(put, number, "program"), partial(may_lie_there, held)))
            if held.booster and (unseen or held.booster_hidden):
                places.append(Place(held.booster, partial(put, number, "booster"), lambda c: setup.programs[c].booster))
    return places


# Playing the twin


def _start_of_last_action(game):
    """Of the action in which the last answer was given, so that what that answer did is looked at too."""
    answered = [number for number, reply in enumerate(game.replies) if isinstance(reply, Answer)]
    start = game.rewound(answered[-1] if answered else 0).history().checkpoints[-1]
    game.history()  # Leaves a checkpoint, which keeps the next rewind short.
    # Programs are turned up before the cards are drawn, but the battle is recorded only once their text is settled.
    mid_battle = game.state.world.step == "cyberwarfare" and game.pending.kind in ("card-text", "pay", "neurochip")
    return None if mid_battle else start


def _check_replay(game, start, side, dice):
    """Plays the game and its twin in step. Returns False if the twin's rival cannot do what looks the same."""
    scenario, setup = game.scenario, game.scenario.setup
    shown = _cards_shown(game, start, side)
    real, twin = (
        Game(
            scenario,
            History(game.seed, [replace(start, state=state)], game.replies[: start.replies], game.events),
            draws_itself=False,
        )
        for state in (start.state, shuffled(setup, start.state, side, dice, but=shown))
    )
    for reply in game.replies[start.replies :]:
        if isinstance(real.pending, Chance) or isinstance(twin.pending, Chance):
            alike = _like_draws(setup, real.pending, twin.pending, reply, shown)
        else:
            _compare(side, _question(real, side), _question(twin, side))
            alike = [reply] if real.pending.side == side else _like_answers(game, real, twin, reply, shown)
        if not alike:
            return False
        real.answer(reply)
        twin.answer(dice.choice(alike))
    if isinstance(twin.pending, Chance) or (setup.blanks and _hand_sizes(real) != _hand_sizes(twin)):
        return False  # A blank gives itself away by going back to the hand.
    _compare(side, _question(real, side), _question(twin, side))
    _compare(side, *({"events": [e for e in g.events[start.events :] if e.visible_to(side)]} for g in (real, twin)))
    _compare(side, *(_sights(game, g.state, g.pending, side) for g in (real, twin)))
    return True


def _hand_sizes(game):
    return [len(network.hand) for network in game.state.secrets.networks.values()]


def _question(game, side):
    """A side sees who is being asked what, so a question that is skipped tells it something."""
    asked = game.pending
    mine = {"offers": asked.offers, "about": asked.about} if asked and asked.side == side else {}
    return {"question": asked and (asked.side, asked.kind, asked.actor), **mine}


def _cards_shown(game, start, side):
    """Those that the side has rightly been shown since `start`, and that the twin must therefore share."""
    setup = game.scenario.setup
    told = repr(
        [
            event.facts
            for event in game.events[start.events :]
            if event.kind in SHOWN_TO_ALL or (event.kind in SHOWN_TO_ONE and event.seen_by == side)
        ]
    )
    agendas = setup.deck("secret-agenda")
    shown = {c for c in (*setup.programs, *agendas) if repr(c) in told or repr(setup.cards[c].name) in told}
    # Another agenda might have been achieved, and shown, as the turn ended.
    return shown | set(agendas) if game.state.turn != start.state.turn > 0 else shown


def _like_draws(setup, real, twin, card, shown):
    if not (isinstance(real, Chance) and isinstance(twin, Chance) and real.stream == twin.stream):
        return []
    if card in shown or not real.stream.startswith(HIDDEN_STREAMS):
        return [card] * (card in twin.outcomes)
    if real.stream == "opfor-programs":  # Any other kind would be dealt again.
        return [c for c in twin.outcomes if c not in shown and setup.programs[c].fights == setup.programs[card].fights]
    return [other for other in twin.outcomes if other not in shown]


def _like_answers(game, real, twin, answer, shown):
    """What the twin's rival could do that would look the same from across the table."""
    programs = game.scenario.setup.programs
    if real.pending.kind == "bid" and isinstance(game.pending, Decision) and game.pending.kind == "bid":
        return twin.pending.answers()

    def looks(decision, answer):
        backs = [
            ("a card", programs[part].booster) if part in programs and part not in shown else part
            for part in answer[1:]
        ]
        return answer.verb, backs, decision.offer_of(answer).cost

    wanted = looks(real.pending, answer)
    return [
        other for other in twin.pending.answers() if other.verb == answer.verb and looks(twin.pending, other) == wanted
    ]
