"""A skirmish in which any situation can be staged, and gauges that read a quantity or a trait off what is then played.

Everyone waits in a cell of their own until a test puts them in the hall. H, a and n carry whatever is being tried.
B and W are sparring partners, who always hit and are always hit. The rest keep a turn from running on.
"""

from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.plain_cards import always, gear, weapon
from tests.core.rules.human_interface.positions import Sitting, Sketch, figure
from tests.core.rules.human_interface.special_rules import verb, when

ROW = "H|B|C|W|X|Z|a|b|c|n|1 < 2|. + . . . . . . . . . .1."
HALL = [f"{column}1" for column in "NOPQRSTUVWXY"]
TOKEN, LOCKED_DOOR, BESIDE_TERMINAL = "O1", "Y1", "L1"

CARDS = [
    gear("implant", cybershock=2),
    weapon("magnum", 4, 20, 8, 20),
    weapon("frag", 5, 20, grenades=1),
    weapon("taser", 4, 0, 8, 0, abilities=[when("hit", verb("stun", who="target"))]),
]
PARTNER = figure(
    equipment=["pistol", "magnum", "frag", "taser", "implant"],
    abilities=[always("attack", 30), always("defence", -30)],
    **dict.fromkeys(("armour_head", "armour_chest", "armour_arms", "armour_legs"), 0),
    wounds=99,
)
LOCATION_CARDS = {"legs": 3, "arms": 5, "chest": 7, "head": 10}
BETWEEN_ACTIONS = ("act", "activate", "cyberwarfare", "opfor-order", "bid", "order", "refill")


class Arena(Sitting):
    def __init__(self, figures, *, cards=(), weapon="pistol", program="", **settings):
        """`weapon` and `program` are what the model that is being gauged fights with."""
        hand = [program or "virus", "virus", "ice", *["booster"] * 9]
        figures = {"B": PARTNER, "W": PARTNER} | figures
        sketch = Sketch([ROW], figures, cards=[*CARDS, *cards], own=hand, rival=hand, **settings)
        super().__init__(sketch, draws=())
        self.weapon, self.program = self.scenario.cards[weapon], program and self.scenario.cards[program]
        self.until("activate")

    def stage(self, step, side="crew", ready="", **squares):
        """Begins that step afresh, with those models in those squares. Only the one that is `ready` may react."""
        homes = {letter: f"{chr(ord('A') + n)}1" for n, letter in enumerate(ROW[:19:2])}

        def change(state):
            world, setup = state.world, self.scenario.setup
            world.step, world.queue, world.activation, world.refilled, world.hands_off = step, (side,), None, (), ()
            world.cando = setup.cando_deck.copy()
            for letter, square in (homes | squares).items():
                if model := world.models.get(self.ids[letter]):
                    model.cell, model.activated = setup.grid.cell_named[square], False
                    model.reacted = 0 if letter == ready else 9

        self._draws.clear()
        return self.arrange(change)

    def begin(self, letter, *, draws=(), ready="", **squares):
        """That model's activation, which for the OPFOR is played out at once."""
        side = self[letter].side
        self.stage("opfor" if side == OPFOR else "activations", side or "crew", ready, **squares)
        return self.do("activate", letter, draws=draws)

    def finish(self):
        while self.pending and self.pending.kind not in BETWEEN_ACTIONS:
            self.carry_on()
        return self

    def partner(self, letter):
        return "W" if letter in "HBn" else "B"

    def strike(self, letter, facts=(), *, target=None, using=None, cards=(9, 2), then=(), distance=None):
        """Has a model attack in those circumstances. A `target` may react, and its partner may not."""
        weapon = (
            self.scenario.cards[using or self.weapon.id] if letter in "Ha" or using else self.scenario.cards["pistol"]
        )
        close = "close-combat" in facts or weapon.close_combat
        foe, spot = target or self.partner(letter), HALL[2 + (distance or (1 if close else 2))]
        draws = [*cards, next((LOCATION_CARDS[fact] for fact in facts if fact in LOCATION_CARDS), 5), *then]
        squares = {letter: HALL[2], foe: spot}
        if self[letter].side == OPFOR:
            return self.begin(letter, draws=draws, **squares)
        self.begin(letter, ready=target, **squares)
        if weapon.mine:
            self.do("mine", using=weapon.id)
            self.arrange(lambda state: setattr(state.world, "mines", (state.world.mines[0]._replace(armed=True),)))
            return self.begin(foe, **{foe: spot}).do("move", HALL[2], draws=draws)
        if weapon.grenades:
            return self.do("grenade", using=weapon.id).do("throw", spot, draws=draws)
        self.do("aim" if "aimed" in facts else "attack", foe, weapon.id, draws=draws)
        return self.do("follow-up", foe, draws=draws) if "follow-up" in facts else self

    def take(self, letter, using, facts=(), answer="instinctive"):
        """Has its partner attack a model, which answers as well as it is asked to."""
        if letter == "n":
            self.set("n", side="crew")
        self.strike(self.partner(letter), facts, target=letter, using=using)
        while self.pending.kind == "watch":
            self.do("ignore")
        if self.pending.kind in ("defend", "blast"):
            aim = (self.partner(letter), self.weapon.id) if answer == "fast-attack" else ()
            self.do(answer, *aim)
        return self.finish()

    def battle(self, side, action, target, programs, *, draws=(9, 2), **squares):
        """Each side plays the program that is given for it, with nothing added."""
        self.stage("cyberwarfare", side, **squares)
        self.arrange(lambda state: [setattr(tn, "resources", 9) for tn in state.secrets.networks.values()])
        self.do(action, target, draws=draws)
        while self.pending.kind not in BETWEEN_ACTIONS:
            if self.pending.kind == "program" and self.pending.side in programs:
                self.do("play", programs.pop(self.pending.side))
            else:
                self.carry_on()
        return self

    def infect(self, program):
        return self.battle("rivals", "intrude", "crew", {"rivals": program})

    def defend(self, program):
        return self.battle("rivals", "intrude", "crew", {"rivals": "virus", "crew": program}, draws=(1, 10))

    def since(self, kind, play):
        """The events of that kind that come of a play."""
        before = len(self.events(kind))
        play()
        return self.events(kind)[before:]


def attack(game, letter, facts):
    if "blast" in facts:
        game.strike(letter, using="frag")
        return sum(amount for _, amount in game.last("throw").terms)
    if "fast" in facts:
        distance = ("close-combat",) * game.weapon.close_combat
        return game.since("attack", lambda: game.take(letter, "pistol", distance, "fast-attack"))[0].totals[1]
    return game.since("attack", lambda: game.strike(letter, facts))[0].totals[0]


def defence(game, letter, facts):
    answer = next((fact for fact in facts if fact in ("dodge", "take-cover")), "instinctive")
    return game.since("attack", lambda: game.take(letter, "pistol", facts, answer))[0].totals[1]


def damage(game, letter, facts):
    return game.since("hit", lambda: game.strike(letter, facts))[int("follow-up" in facts)].wounds


def armour(game, letter, facts):
    return -game.since("hit", lambda: game.take(letter, "frag" if "blast" in facts else "magnum", facts))[0].wounds


def move(game, letter, facts, **others):
    squares = {letter: HALL[0], game.partner(letter): HALL[-1], **others}
    moves = game.since("move", lambda: game.begin(letter, **squares))
    if game[letter].side == OPFOR:
        return len(moves[0].path) - 1 if moves else 0
    return len(game.offered("move", cost=1))


def passes_models(game, letter, facts):
    game.arrange(lambda state: setattr(state.world, "alarms", {"room-12": 9}))
    return move(game, letter, facts, n=HALL[1]) > 0


def reactions(game, letter, facts):
    def may_dodge(reacted):
        game.begin("W", ready=letter, **{"W": HALL[2], letter: HALL[4]}).set(letter, reacted=reacted)
        return game.do("attack", letter, "taser").pending.kind == "defend"

    return may_dodge(1)


def noise(game, letter, facts):
    alarms = game.since("alarm", lambda: game.stage("last-doors"))
    return sum(alarm.change for alarm in alarms if alarm.model == game.ids[letter])


def income(game, letter, facts):
    return game.since("resources", lambda: game.stage("check-resources"))[0].total


def hand(game, letter, facts):
    def empty(state):
        cards = state.secrets.networks["crew"].hand
        state.secrets.programs["crew"].deck += cards
        cards.clear()

    return len(game.arrange(empty).stage("refill").do("draw").network.hand)


def strength(game, letter, facts):
    own = game.program and game.program.id
    if "purge" in facts:
        game.infect("virus").battle("crew", "purge", "virus", {"crew": own or "ice"})
    elif "defending" in facts or (own and game.program.defensive):
        return game.defend(own or "ice").last("battle").totals[1]
    elif "network" in facts:
        game.battle("crew", "intrude", "rivals", {"crew": own or "virus"})
    else:
        squares = {"H": BESIDE_TERMINAL} if "direct" in facts else {}
        game.battle("crew", "hack", "1", {"crew": own or "virus"}, **squares)
    return game.last("battle").totals[letter == "a"]


def after_an_attack(offer):
    return lambda game, letter, facts: bool(game.strike(letter, facts).offered(offer))


def is_silent(game, letter, facts):
    return not game.since("alarm", lambda: game.strike(letter, facts))


def harasses(game, letter, facts):
    return len(game.since("attack", lambda: game.strike(letter, facts))) > 1


GAUGES = {
    "physical": attack,
    "speed": defence,
    "mental": income,
    "attack": attack,
    "defence": defence,
    "damage": damage,
    "armour": armour,
    "move": move,
    "action-points": lambda game, letter, _: game.begin(letter, **{letter: HALL[2]}).world.activation.action_points,
    "reactions": reactions,
    "noise": noise,
    "resources": income,
    "hand": hand,
    "strength": strength,
    "cybershock": lambda game, letter, _: game[letter].cybershock,
    "open-locks": lambda game, letter, _: bool(game.begin(letter, **{letter: LOCKED_DOOR}).offered("open")),
    "act-after-attack": after_an_attack("move"),
    "follow-up": after_an_attack("follow-up"),
    "shoot-adjacent": lambda game, letter, _: game.strike(letter, distance=1).last("attack").ranged,
    "pass-enemies": passes_models,
    "silent": is_silent,
    "ignore-stun": lambda game, letter, _: not game.take(letter, "taser")[letter].stunned,
    "link": lambda game, letter, _: game.stage("check-resources").network.hacker == game.ids[letter],
    "harassing-fire": harasses,
}
"""Each takes the game, a model's letter and the circumstances, and gives a number that rises with what it gauges."""
