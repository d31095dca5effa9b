"""The vocabulary of Human Interface's cards and triggers. `effects` and `conditions` carry it out."""

from core.script import common_words
from core.script.phrases import Word
from core.script.vocabulary import Moment, Vocabulary

_SELF, _BOTH, _SIDE = ("self",), ("self", "target"), ("side",)
_NO_CHARACTERS = ("opfor", "neutrals")

_MISSION_MOMENTS = {
    "always": Moment("", standing=True, parties=_SELF),
    "game-start": Moment("When the game begins"),
    "turn-start": Moment("At the start of[ turn {turn}| a turn]"),
    "turn-end": Moment("At the end of[ turn {turn}| a turn]", parties=_SIDE),
    "game-end": Moment("When the game ends", parties=_SIDE),
    "area-entered": Moment("When a character[ of {team}] enters[ {area}| any area]", parties=_SELF),
    "marker-reached": Moment("When a model[ of {team}| of a team] steps on {marker}", parties=_SELF),
    "door-opened": Moment("When a character[ of {team}] opens[ {door}| a door]", parties=_SELF),
    "terminal-taken": Moment("When a hacker[ of {team}] takes[ {terminal}| a terminal]", parties=_SELF),
    "marker-secured": Moment("When a character[ of {team}] secures or picks up[ {marker}| a marker]", parties=_SELF),
    "alarm-raised": Moment("When[ {area}| an area] has {range:alarm}"),
    "model-down": Moment(
        "When a model[ ({card})][ among {who}][ of {team}][ of {group}][, namely {neutral},] goes down",
        parties=_SELF,
        fallen=True,
    ),
    "objective-met": Moment("When[ {team} meet| a team meets][ {objective}| an objective]", parties=_SELF),
    **common_words.MOMENTS,
}
_MISSION_EVENTS = tuple(name for name, moment in _MISSION_MOMENTS.items() if not moment.standing)

_CARD_MOMENTS = {
    "use": Moment("When used", parties=_BOTH, chosen=True),
    "attacking": Moment("When attacking", parties=_BOTH),
    "hit": Moment("On a hit", parties=_BOTH),
    "eliminate": Moment("On downing an enemy", parties=_SELF),
    "wounded": Moment("When wounded", parties=_SELF),
    "tested": Moment("Optional, when drawn for your test", parties=_SELF, chosen=True),
    "drawn": Moment("When drawn"),
    "battle-won": Moment("When it wins a battle", parties=_SELF),
    "running": Moment("For your team, while it is face up", standing=True),
    "infecting": Moment("For a team that it infects", standing=True),
    "startup": Moment("At an infected team's Startup (the opponent picks any target)", parties=("target",)),
}

_FACTS = {
    "ranged": "at range",
    "close-combat": "in close combat",
    "aimed": "when aiming",
    "fast": "in a Fast Attack",
    "follow-up": "in a follow-up attack",
    "blast": "when a grenade or mine is used",
    "dodge": "when Dodging",
    "take-cover": "when Taking Cover",
    "crippled": "while Crippled",
    "head": "to the head",
    "chest": "to the chest",
    "arms": "to the arms",
    "legs": "to the legs",
    "left": "to the left side",
    "right": "to the right side",
    "terminal": "against a terminal",
    "network": "against a network",
    "purge": "in a purge",
    "direct": "from beside it",
    "remote": "in a remote battle",
    "defending": "when defending",
}

STATS = {"physical": "Physical", "speed": "Speed", "mental": "Mental"}

_QUANTITIES = {
    **STATS,
    "attack": "to hit",
    "defence": "to Speed reactions",
    "damage": "damage",
    "armour": "armour",
    "move": "to the first Move",
    "action-points": "AP",
    "reactions": "to the limit on dynamic reactions",
    "noise": "to presence alarms",
    "resources": "System Resources a turn",
    "hand": "to hand size",
    "strength": "program Strength",
}

_TRAITS = {
    "open-locks": "open locked doors",
    "act-after-attack": "go on acting after an attack",
    "follow-up": "make one free follow-up attack with the same weapon",
    "shoot-adjacent": "shoot adjacent models",
    "pass-enemies": "move through enemies",
    "silent": "attack without an alarm",
    "ignore-stun": "shrug off being stunned",
    "link": "use the Tactical Network",
    "harassing-fire": "use Harassing Fire",
    "adrenaline": "gain Adrenaline",
}

_QUESTIONS = {
    "activate": "which character goes next",
    "act": "what a character does",
    "finish": "to finish an activation",
    "watch": "about an enemy in sight",
    "defend": "how to meet an attack",
    "doors": "to work doors from a terminal",
    "draw-programs": "to draw programs",
    "cyberwarfare": "for a hacker's action",
    "program": "for a program",
    "boost": "for a booster or a boost",
}

_CONDITIONS = {
    "turn": Word("the turn number is {range}"),
    **common_words.BOARD_CONDITIONS,
    "alarms": Word("[{area}|the board] has {range:alarm}"),
    "standing": Word("the number of {whom} still standing is {range}"),
    "healthy": Word("the number of {whom} still Healthy is {range}"),
    **common_words.TEAM_CONDITIONS,
    **common_words.CONDITIONS,
}

_MODIFIERS = {
    "modify": Word(
        "[{who} get ]{amount} {what}[ while in {area}][ ({team} only)]",
        _QUANTITIES | {"cybershock": "starting Cybershock"},
    ),
    "grant": Word("[{who} ]may {what}[ while in {area}][ ({team} only)]", _TRAITS),
    "forbid": Word("[{who} ]may not {what}[ while in {area}][ ({team} only)]", _TRAITS),
}

_VERBS = {
    "modify": Word("give {whom} {amount} {what}[ {lasts}| this turn]", _QUANTITIES),
    "grant": Word("let {whom} {what}[ {lasts}| this turn]", _TRAITS),
    "forbid": Word("do not let {whom} {what}[ {lasts}| this turn]", _TRAITS),
    "wound": Word("deal {count:wound} to {whom:each}"),
    "heal": Word("heal {count:wound} on {whom:each}"),
    "revive": Word("revive {whom}", spares=_NO_CHARACTERS, raises=True),
    "restore": Word("turn {whom} back to the Healthy side", spares=_NO_CHARACTERS),
    "stun": Word("stun {whom}"),
    "shock-test": Word("make a Cybershock test for {whom:each}", spares=_NO_CHARACTERS),
    "cybershock": Word("give {whom:each} {amount} Cybershock", spares=_NO_CHARACTERS),
    "deactivate": Word(
        "deactivate a random {what} on {whom:each}[ {lasts}| this turn]", {"gear": "piece of gear", "weapon": "weapon"}
    ),
    "action-points": Word("gain {count} AP, up to 3 a turn", moments=("use", "hit", "eliminate")),
    "test": Word("make a {what} test[ at {amount}] for {whom:each}", STATS),
    "adrenaline": Word("draw {count:Adrenaline card} for {whom:each}", spares=_NO_CHARACTERS),
    "draw": Word("draw from the {deck} deck"),
    "redraw": Word("draw another card instead, which is final", moments=("tested",)),
    "count-as": Word("count this card as {count}", moments=("tested",)),
    "resources": Word("take {amount} System Resources[ for {team}]"),
    "discard-programs": Word("discard {count:program} at random from[ the hand of {team}| the team's hand]"),
    "alarm": Word("change the alarms[ in {area}| here] by {amount}"),
    "kick-door": Word("unlock and open it, raising 1 alarm", moments=("use",)),
    **common_words.DOOR_VERBS,
    "spawn": common_words.SPAWN,
    "security-protocol": Word("change the Security Protocol by {amount}[ for {group}]"),
    "lesson": Word(
        "[teach “{text}”|put the lesson away]"
        "[, pointing at {area}][, pointing at {door}][, pointing at {terminal}][, pointing at {marker}]"
        "[, pointing at {group}]",
        moments=_MISSION_EVENTS,
    ),
    "tip": Word("advise “{text}” whenever a player is asked {what}", _QUESTIONS, moments=_MISSION_EVENTS),
    **common_words.OUTCOME_VERBS,
    **common_words.VERBS,
}

VOCABULARY = Vocabulary(
    moments=_MISSION_MOMENTS | _CARD_MOMENTS,
    mission_moments=tuple(_MISSION_MOMENTS),
    facts=_FACTS,
    conditions=_CONDITIONS,
    modifiers=_MODIFIERS,
    verbs=_VERBS,
    whos={
        "self": "this model",
        "target": "the target",
        "team": "the models on its side",
        "enemies": "its enemies",
        "players": "the characters",
        "opfor": "the OPFOR",
        "neutrals": "the neutral models",
    },
    targets={
        "enemy": "an enemy in sight",
        "patient": "an adjacent teammate, or on yourself for 1 AP more",
        "fallen": "an adjacent unconscious teammate",
        "locked-door": "an adjacent locked door",
    },
    costs={"ap": "AP", "adrenaline": "Adrenaline"},
    event_kinds=("tactical-response", "collateral-damage", "unexpected-event", "hidden-objective"),
)
