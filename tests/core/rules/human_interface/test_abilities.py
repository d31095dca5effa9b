"""Every effect on every shipped card is played twice, with it and without, and the two games differ by what it says."""

from dataclasses import dataclass

import pytest

from core.rules.human_interface.cards import (
    AdrenalineCard,
    AgendaCard,
    CanDoCard,
    Equipment,
    EventCard,
    IdCard,
    Printed,
    Program,
    Weapon,
)
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Effect, Rule
from tests.core.rules.human_interface.arena import GAUGES, HALL, LOCKED_DOOR, TOKEN, Arena
from tests.core.rules.human_interface.positions import RULESET, figure
from tests.core.rules.human_interface.special_rules import score, verb, when

REDRAWN = 9
NOTHING = {True: Effect(verb="grant", what="link"), False: Effect(verb="set-flag", flag="nothing")}
"""An effect that changes nothing, for a standing moment and for any other."""


@dataclass(frozen=True)
class Trial:
    card: Printed
    rule: Rule
    effect: Effect

    def __str__(self):
        parts = (self.card.id, self.rule.when, self.effect.verb, self.effect.what, self.effect.who)
        return " ".join(filter(None, parts))

    @property
    def holder(self):
        """The letter of the model that has the card."""
        if isinstance(self.card, IdCard) and self.card.cost is None:
            return "n" if self.card.neutral else "a"
        return "a" if self.effect.what == "harassing-fire" else "H"

    @property
    def subject(self):
        """The letter of a model that the effect should fall on."""
        if self.effect.who == "target":
            return "H" if self.rule.when == "startup" else "W" if self.holder == "H" and not self.caring else "B"
        return {"team": "B", "enemies": "W", "opfor": "a"}.get(self.effect.who, self.holder)

    @property
    def caring(self):
        return self.rule.on in ("patient", "fallen")

    @property
    def facts(self):
        return tuple(c.test for c in self.rule.conditions if c.test in VOCABULARY.facts and not c.negated)

    @property
    def test_draws(self):
        """The card that leads a test to this effect."""
        return [2 if self.effect in e.then else 9 for e in self.rule.effects() if self.effect in e.then + e.otherwise]

    @property
    def option(self):
        """The choice that leads to it."""
        options = (option for effect in self.rule.effects() for option in effect.options)
        return next((str(number) for number, option in enumerate(options, 1) if self.effect in option.do), "1")

    def card_without_it(self):
        nothing = NOTHING[VOCABULARY.moments[self.rule.when].standing]

        def pruned(effects):
            return tuple(nothing if effect is self.effect else inside(effect) for effect in effects)

        def inside(effect):
            options = tuple(option.but(do=pruned(option.do)) for option in effect.options)
            branches = {"then": pruned(effect.then), "otherwise": pruned(effect.otherwise), "options": options}
            return effect.model_copy(update=branches)

        return self.card.but(
            abilities=[rule.model_copy(update={"do": pruned(rule.do)}) for rule in self.card.abilities]
        )


TRIALS = [
    Trial(card, rule, effect)
    for card in RULESET.cards.of(Printed)
    for rule in card.abilities
    for effect in rule.effects()
]


# Bringing a card into the game


def arena_with(card, trial):
    equipment = ["pistol", "implant"] if trial.holder == "a" else ["pistol", "frag", "implant"]
    holder, decks, settings = figure(equipment=equipment), {"adrenaline": ["rush-0"] * 9 + ["rush-3"]}, {}
    if isinstance(card, IdCard):
        holder.card = card.id
    elif isinstance(card, Weapon):
        equipment[0] = settings["weapon"] = card.id
    elif isinstance(card, Equipment):
        equipment.append(card.id)
    elif isinstance(card, Program):
        settings["program"] = card.id
    elif isinstance(card, CanDoCard):
        settings["cando"] = [card.id]
    elif isinstance(card, AdrenalineCard):
        decks["adrenaline"].append(card.id)
    elif isinstance(card, EventCard):
        decks["events"] = [card.id]
        settings["triggers"] = [when("marker-reached", verb("draw", deck="events"), marker=TOKEN)]
    elif isinstance(card, AgendaCard):
        decks["secret-agenda"], settings["options"] = [card.id], {"secret-agendas": True}
        settings["triggers"] = [when("turn-end", verb("win"))] * (trial.rule.when == "game-end")
    return Arena({trial.holder: holder}, cards=[card], decks=decks, **settings)


def prepare(game, trial):
    """Makes the rule's conditions hold, pays its way, and leaves room for its effect to show."""

    def change(state):
        world, holder = state.world, state.world.models[game.ids[trial.holder]]
        subject, least = world.models[game.ids[trial.subject]], {c.test: c.at_least for c in trial.rule.conditions}
        held = [trial.card.id] * isinstance(trial.card, AdrenalineCard) + ["rush-3"] * ("adrenaline" in trial.rule.cost)
        for card in held:
            world.decks["adrenaline"].deck.remove(card)
        holder.adrenaline = tuple(held)
        if "crippled" in trial.facts or trial.effect.verb == "restore":
            subject.crippled, subject.wounds = True, 1
        if trial.rule.on == "fallen":
            subject.standing, subject.crippled, subject.wounds = False, True, 0
        if trial.effect.verb == "heal":
            subject.wounds = 1
        if trial.effect.verb == "lock":
            world.locked_doors = 0
        if trial.rule.when == "eliminate":
            victim = world.models[game.ids[game.partner(trial.holder)]]
            victim.crippled, victim.wounds = True, 1
        world.turn = least.get("turn") or world.turn
        world.alarms = {"room-1": least["alarms"]} if "alarms" in least else {}
        world.control = dict.fromkeys("12"[: least.get("terminals-held") or 0], "crew")
        world.progress["crew"].eliminated = least.get("eliminated") or 0
        for letter in "HBC"[: least.get("extracted") or 0]:
            leaver = world.extracted[game.ids[letter]] = world.models.pop(game.ids[letter])
            leaver.standing, state.secrets.networks["crew"].hacker = False, ""

    game.arrange(change)


# Bringing a rule's moment about


def use(game, trial):
    card, on = trial.card, trial.rule.on
    if isinstance(card, Program):
        game.stage("cyberwarfare").arrange(lambda state: setattr(state.secrets.networks["crew"], "resources", 9))
        return game.do("install", card.id).do("run", card.id) if card.running_cost else game.do("use", card.id)
    target = {"enemy": "W", "patient": "B", "fallen": "B", "locked-door": LOCKED_DOOR}.get(on, "")
    game.begin("H", H=LOCKED_DOOR, B=HALL[-2], W=HALL[-4])
    return game.do("use", target, game["H"].card if isinstance(card, IdCard) else card.id, draws=trial.test_draws)


def attack(game, trial):
    return game.strike(trial.holder, trial.facts, then=trial.test_draws)


def draw_for_a_test(game, trial):
    redraws = any(effect.verb == "redraw" for effect in game.scenario.cards[trial.card.id].abilities[0].do)
    return game.strike("H", cards=[trial.card.id, 2, *[REDRAWN] * redraws]).do("use", "1")


def draw(game, trial):
    game.begin("H", H=HALL[0]).do("move", TOKEN)
    return game.do("choose", trial.option) if game.pending.kind == "choice" else game


def start_up(game, trial):
    game.infect(trial.card.id).stage("startup")
    return game.do("target", "H") if game.pending.kind == "victim" else game


MOMENTS = {
    "always": lambda game, trial: draw(game, trial) if isinstance(trial.card, EventCard) else game,
    "use": use,
    "attacking": attack,
    "hit": attack,
    "eliminate": attack,
    "wounded": lambda game, trial: game.take(trial.holder, "taser" if trial.holder == "a" else "pistol", ("head",)),
    "tested": draw_for_a_test,
    "drawn": draw,
    "battle-won": lambda game, trial: game.battle("crew", "hack", "1", {"crew": trial.card.id}),
    "running": lambda game, trial: game.defend(trial.card.id),
    "infecting": lambda game, trial: game.infect(trial.card.id),
    "startup": start_up,
    "turn-end": lambda game, trial: game.stage("clean-up"),
    "game-end": lambda game, trial: game.stage("clean-up"),
}


# Reading off what an effect has done


def wounds(game, letter):
    return game[letter].wounds if letter in game else 0


def times_tested(game, letter):
    return sum(test.model == game.ids[letter] for test in game.events("test"))


def switched_off(game, letter, kind):
    return sum(game.scenario.cards[item.card].kind == kind for item in game[letter].equipment if item.off_until)


def card_drawn(game, letter):
    return game.events("attack")[0].cards[0]


READINGS = {
    "wound": lambda game, letter: -wounds(game, letter),
    "heal": wounds,
    "revive": lambda game, letter: game[letter].standing,
    "restore": lambda game, letter: not game[letter].crippled,
    "stun": lambda game, letter: game[letter].stunned,
    "shock-test": times_tested,
    "test": times_tested,
    "cybershock": lambda game, letter: game[letter].cybershock,
    "action-points": lambda game, _: game.world.activation.action_points,
    "adrenaline": lambda game, letter: len(game[letter].adrenaline),
    "redraw": card_drawn,
    "count-as": card_drawn,
    "resources": lambda game, _: game.network.resources,
    "discard-programs": lambda game, _: -len(game.network.hand),
    "alarm": lambda game, letter: game.world.alarms.get(game.scenario.setup.grid.area_of[game[letter].cell], 0),
    "kick-door": lambda game, _: game.door(LOCKED_DOOR) == ("open", "unlocked"),
    "lock": lambda game, _: game.door(LOCKED_DOOR) == ("shut", "locked"),
    "unlock": lambda game, _: game.door(LOCKED_DOOR) == ("shut", "unlocked"),
    "spawn": lambda game, _: len(game.world.models),
    "security-protocol": lambda game, _: game.world.protocol[0],
    "score": lambda game, _: score(game),
    "story": lambda game, _: len(game.events("story")),
    "choice": lambda game, _: len(game.events("chosen")),
}


def reading(card, trial):
    game = arena_with(card, trial)
    prepare(game, trial)
    MOMENTS[trial.rule.when](game, trial).finish()
    if trial.effect.verb in VOCABULARY.modifiers:
        standing = VOCABULARY.moments[trial.rule.when].standing
        return GAUGES[trial.effect.what](game, trial.subject, trial.facts if standing else ())
    if trial.effect.verb == "deactivate":
        return switched_off(game, trial.subject, trial.effect.what)
    return READINGS[trial.effect.verb](game, trial.subject)


def promised(trial):
    effect = trial.effect
    if effect.verb in ("redraw", "count-as"):
        return (effect.count or REDRAWN) - trial.card.value
    if effect.verb in ("test", "forbid"):
        return 1 if effect.verb == "test" else -1
    return effect.amount or effect.count or 1


@pytest.mark.parametrize("trial", TRIALS, ids=str)
def test_an_effect_on_a_shipped_card_makes_the_difference_that_it_promises(trial):
    assert reading(trial.card, trial) - reading(trial.card_without_it(), trial) == promised(trial)
