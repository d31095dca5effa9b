"""Short games on boards that are drawn as tests.core.play.tabletop.boards describes."""

import pytest

from core.content.catalogue import Catalogue
from core.play.decisions import Answer, Chance
from tests.core.play.tabletop.boards import Play, drawn
from tests.core.rules.fallout_factions.missions import CARDS, RULES

rule = pytest.mark.rule

UNEVEN = {"strength": 7, "perception": 8, "endurance": 6, "charisma": 5, "intelligence": 4, "agility": 9}
"""Figures that differ from each other, and from any model's Luck."""


def cards_with(gun=None, **changes):
    """The shipped cards with some changed, and a `gunner` with Luck 1 whose plain `gun` rolls 10P."""
    weapon = CARDS["pipe-rifle"].but(**{"id": "gun", "name": "Gun", "dice": 10, "aim": 0, "suppress": 0, **(gun or {})})
    gunner = CARDS["aspirant"].but(id="gunner", name="Gunner", luck=1, equipment=["gun"])
    return Catalogue(card.but(**changes.get(card.id, {})) for card in (*CARDS, weapon, gunner))


class Skirmish(Play):
    def turn(self, name):
        """It is that model's turn, whoever's it was."""

        def hand_over(world):
            world.up, world.acting, world.active = self[name].side, "", type(world.active)()

        return self.arrange(hand_over).do("activate", name)

    def attack(self, name, target, weapon=None):
        """As far as its first die, with no help."""
        offer = next(
            o for o in self.turn(name).pending.offers if o.verb in ("shoot", "brawl") and weapon in (None, o.using)
        )
        return self.do(offer.verb, target, offer.using).unaided()

    def unaided(self):
        return self.do("roll") if getattr(self.pending, "kind", "") == "prepare" else self

    def deal(self, hits, *, critical=False):
        """For an attacker with Luck 1."""
        self.roll(1 if critical else 10)
        plain, wanted = self.pending.about["of"], hits - critical
        return self.roll(*[1] * wanted, *[10] * (plain - wanted), *[10] * critical)

    def fumble(self):
        """Rolls 10s for as long as dice are asked for, and says how many."""
        count = 0
        while isinstance(self.pending, Chance):
            self.roll(10)
            count += 1
        return count

    def next_round(self):
        turn = self.arrange(lambda world: setattr(world, "acting", "")).world.turn
        while self.world.turn == turn and self.pending:
            self.do("pass")
        return self

    def crew(self, name):
        return self.world.crews[self[name].side]

    def scores(self):
        return [progress.score for progress in self.world.progress.values()]

    def preview(self, verb, target="", using=""):
        return self.scenario.presenter(self.view).preview(self.pending, Answer(verb, self.id(target), using))

    def verbs(self):
        return {offer.verb for offer in self.pending.offers}


def mustering(picture, members, *, stores=None, cards=None, searches=(), radiation=(), board=None, **fields):
    """Before the first round. `stores` are by team."""
    tokens = [
        {"id": f"{kind}-{at}", "kind": kind, "at": at}
        for kind, squares in (("search", searches), ("radiation", radiation))
        for at in squares
    ]
    mission = drawn(RULES, picture, members, {"markers": tokens, **(board or {})}, **fields)
    teams = [team.but(stores=(stores or {}).get(team.id, {})) for team in mission.teams]
    return Skirmish(RULES, mission.but(teams=teams), cards or cards_with())


def position(picture, *, ploys=0, chems=(), english=False, options=None, cards=None, **more):
    """Round 1, with Red to play. Each crew has these Ploys and a dose of these chems. A letter names a member."""
    members = {name: more.pop(name) for name in list(more) if len(name) == 1}
    game = mustering(picture, members, cards=cards, options={"english-rules": english, **(options or {})}, **more)
    while not game.world.turn:
        game.roll(1, 2) if isinstance(game.pending, Chance) else game.do("done")

    def level(world):
        world.up = world.initiative = "red"
        for crew in world.crews.values():
            crew.ploys, crew.chems = ploys, dict.fromkeys(chems, 1)

    return game.arrange(level)


def row(marks, length=0):
    """One row of a picture, from its marks alone."""
    return " ".join(marks.ljust(length, "."))


def field(*rows, length=0):
    return "\n".join(row(marks, length or max(map(len, rows))) for marks in rows)
