"""Short cuts and plain programs for the tests of cyberwarfare."""

from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.plain_cards import program
from tests.core.rules.human_interface.positions import figure, position

RICH = figure(mental=13)
"""A hacker who, if alone, has 9 SR."""
WIN, LOSE, TIE = [8, 3], [3, 8], [5, 5]
"""The attacker's card and the defender's."""


def when(moment, verb, **slots):
    return {"when": moment, "do": [{"verb": verb, **slots}]}


PROGRAMS = [
    program("worm", "Worm", 4, 3, 2),
    program("wall", "Bastion", 6, 3, 2),
    program("watch", "IDS", 3, 1, 1),
    program("sniffer", "Sniffer", 0, 0, 0),
    program("cell", "SR Booster", 0, 1, 0, abilities=[when("use", "resources", amount=3)]),
    program("dynamo", "SR Booster", 0, 2, 1, abilities=[when("use", "resources", amount=3)]),
    program("sting", "Virus", 5, 2, 1, abilities=[when("startup", "wound", count=2, who="target")]),
]


def start(*rows, cards=(), **settings):
    return position(*rows, cards=[*PROGRAMS, *cards], **{"H": RICH, "Z": RICH} | settings)


def ready(row="H 1", **settings):
    """A co-op game at the hacker's first action."""
    return start(row, **settings).do("draw")


def duel(row="H Z", **settings):
    """A skirmish at the crew's first action, with nothing bid."""
    return to_first_action(start(row, **settings))


def to_first_action(game):
    while game.pending.kind != "cyberwarfare":
        game.do("draw") if game.pending.kind == "refill" else game.carry_on()
    return game


def next_turn(game, **draws):
    return to_first_action(game.finish_turn(**draws))


def commit(game, card, booster=None, *, verb="play"):
    """Answers the question of a program, and that of a booster if it is put."""
    game.do(verb, card)
    if booster:
        return game.do("play", booster)
    return game.do("none") if game.pending.kind == "booster" else game


def fight(game, draws, card="virus", booster=None, *, verb="play", boost="0"):
    """A battle against a program that has no hacker. Questions with one answer may have been skipped."""
    if game.pending.kind == "program":
        game.do(verb, card)
    if game.pending.kind == "booster":
        game.do("play", booster) if booster else game.do("none")
    return game.do("boost", boost, draws=draws)


def lay(game, *cards, side="crew", owner=None):
    """Takes cards from their owner's deck and puts them in a network's next free spaces. Hostile ones are face up."""
    owner = side if owner is None else owner

    def change(state):
        spaces = state.secrets.networks[side].spaces
        for card in cards:
            state.secrets.programs[owner].deck.remove(card)
            spaces[spaces.index(None)] = Installed(card, owner, face_up=owner != side)

    return game.arrange(change)


def infected(game, *cards):
    return lay(game, *cards, owner=OPFOR)


def knock_out(game, letter):
    def change(state):
        model = state.world.models[game.ids[letter]]
        model.standing, model.crippled, model.wounds = False, True, 0
        if (network := state.secrets.networks[model.side]).hacker == model.id:
            network.hacker = ""

    return game.arrange(change)


def told(game, side):
    return [event for event in game.game.events if event.visible_to(side)]


def with_resources(game, amount, side="crew"):
    return game.arrange(lambda state: setattr(state.secrets.networks[side], "resources", amount))


def shown(row):
    """Each card of a row of places: in capitals if it is face up, and with any booster."""
    return [held and "+".join(card.upper() if card in held.showing else card for card in held.cards) for held in row]


def spaces(game, side="crew"):
    return shown(game.secrets.networks[side].spaces)


def defenders(game, side="crew", terminal="1"):
    return shown(game.secrets.defenders[side].get(terminal, []))


def discards(game, side="crew"):
    return game.secrets.programs[side].discards


def resources(game):
    return tuple(network.resources for network in game.secrets.networks.values())
