"""Shorthand for the when / if / do rules that tests give to missions and cards."""

from core.rules.human_interface.cards import AgendaCard, EventCard

HIT, MISS = [9, 2, 5], [2, 9]
"""Draws for an attack between plain models. The hit is to the arms, and a pistol's deals 2 wounds."""


def verb(name, **slots):
    return {"verb": name, **slots}


def when(moment, *effects, only=(), **slots):
    return {"when": moment, "if": list(only), "do": list(effects), **slots}


def goal(kind, target=None, **more):
    return {"id": kind, "kind": kind, "target": target, **more}


def event(name, *abilities, **more):
    return EventCard(id=name, name=name, kind="unexpected-event", abilities=abilities, **more)


def agenda(name, *abilities):
    return AgendaCard(id=name, name=name, kind="secret-agenda", abilities=abilities)


def score(game, side="crew"):
    return game.world.progress[side].score


def met(game, side="crew"):
    return set(game.world.progress[side].met)


def ending(game):
    return game.game.result("crew"), game.last("end").reason, game.world.turn


def stat(game, letter, name):
    return game.game.view("crew").stat(game[letter], name)


SCORE = verb("score")
FASTER = verb("modify", what="speed", amount=1)
