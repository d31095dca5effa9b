"""Snowballs. Sides take turns to activate a child, who moves, throws or runs an errand. The soaked go home."""

from dataclasses import dataclass, field

from core.board.gaits import Gait
from core.content.cards import CardFace, Count, ModelCard
from core.mission.options import Options
from core.play.decisions import Decision, Offer, Pick, SquareSet, ask
from core.play.dice import roll_one
from core.play.scenario import Ordered
from core.play.tabletop import errands, rounds
from core.play.tabletop.rulebook import Pace, Rulebook
from core.play.tabletop.state import Model, World


class ChildCard(ModelCard):
    aim: Count
    """The least that a d6 must show."""
    coats: Count

    def face(self):
        return CardFace("Child", self._values(aim="Aim", coats="Coats"))


class SnowOptions(Options):
    deep_snow: bool = False
    """Children run 3 inches, and not 5."""


@dataclass(slots=True, kw_only=True)
class Child(Model):
    soaked: int = 0
    done: bool = False


@dataclass(slots=True, kw_only=True)
class Yard(World[Child]):
    models: Ordered[Child] = field(default_factory=dict)


def needed(position, child, target):
    return position.cards[child.card].aim + position.terrain.has_cover(child.cell, target.cell)


def hit_chance(needs):
    return max(0, min(6, 7 - needs)) / 6


class Snowfight(Rulebook[Yard, Child, SnowOptions]):
    state_type, model_type = Yard, Child
    gait = Gait(obstacle=1, door=1, drop=2, jump=1)
    usual_rounds = 6
    openings = ("activate", "act")

    def next_action(self, match):
        world, sides = match.world, match.setup.sides
        if (child := match.models.get(world.acting)) and child.standing:
            yield from self._act(match, child)
            child.done = True
            match.end_activation()
            return
        order = sides[world.activations % len(sides) :] + sides
        for side in order if world.turn else ():
            if fresh := [child.id for child in match.standing(side) if not child.done]:
                answer = yield from ask(Decision(side, "activate", [Offer("activate", Pick.MODEL, fresh)]))
                match.activate(match.models[answer.target])
                return
        if world.turn:
            yield from rounds.end_round(match)
        for child in match.models.values():
            child.done = False
        yield from rounds.begin_round(match)

    def paces(self, position, model):
        return [Pace("Run", "run", 3 if position.options.deep_snow else 5)]

    def wound(self, match, model, count, cause, by=None):
        model.soaked += count
        match.record("harm", model=model.id, at=match.at(model), by=by and by.id, wounds=count)
        if model.soaked >= match.cards[model.card].coats:
            match.take_down(model, "goes home", by)
        yield from ()

    def heal(self, match, model, count):
        model.soaked = max(0, model.soaked - count)
        match.record("dry", model=model.id)

    def rank(self, position, side):
        return position.world.progress[side].score, len(position.standing(side))

    def _act(self, match, child):
        going = self.range(match, child, self.paces(match, child)[0].inches)
        seen = match.among(match.enemies(child.side), match.sight(child.cell) & match.terrain.within(child.cell, 8))
        offers = [
            Offer("run", Pick.SQUARE, SquareSet(match.grid, going.ends)),
            Offer("throw", Pick.MODEL, [target.id for target in seen]),
            Offer("claim", Pick.TERMINAL, match.terminals_at(child.cell)),
            *errands.offers(match, child),
            Offer("wait"),
        ]
        answer = yield Decision(child.side, "act", [offer for offer in offers if offer.targets], child.id)
        if answer.verb == "run":
            match.walk(child, going.route_to(match.grid.cell_named[answer.target]), "runs")
        elif answer.verb == "throw":
            yield from self._throw(match, child, match.models[answer.target])
        elif answer.verb == "claim":
            match.take_terminal(answer.target, child.side, child)
        elif answer.verb in errands.VERBS:
            errands.run(match, child, answer)

    def _throw(self, match, child, target):
        needs, face = needed(match, child, target), (yield from roll_one(6, "Throw", child.id))
        line = [match.at(child), match.at(target)]
        match.record("attack", model=child.id, weapon="", hit=face >= needs, line=line, face=face, needs=needs)
        if face >= needs:
            yield from self.wound(match, target, 1, "a snowball", child)
