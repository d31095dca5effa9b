"""The words that mean the same in every game. `core.play.scripts` carries them out."""

from core.script.phrases import Word
from core.script.vocabulary import Moment

MOMENTS = {
    "flag-set": Moment("When the flag “{flag}” is set"),
    "counter-changed": Moment("When the counter “{counter}” changes[ to {range}]"),
}

CONDITIONS = {
    "flag": Word("the flag “{flag}” is set", denial="the flag “{flag}” is not set"),
    "counter": Word("the counter “{counter}” is {range}"),
}

VERBS = {
    "story": Word("read “{text}”[ to {team}]"),
    "choice": Word("[let {team} ]choose[: “{text}”]"),
    "set-flag": Word("set the flag “{flag}”"),
    "clear-flag": Word("clear the flag “{flag}”"),
    "count": Word("change the counter “{counter}” by {amount}"),
}

# Games share the phrases below, and each carries them out on its own state.

BOARD_CONDITIONS = {
    "objective-met": Word("{objective} is met[ by {team}]", denial="{objective} is not met[ by {team}]"),
    "door-open": Word("{door} is open", denial="{door} is shut"),
    "door-locked": Word("{door} is locked", denial="{door} is not locked"),
    "terminal-held": Word(
        "[{team} hold|the team holds] {terminal}", denial="[{team} do|the team does] not hold {terminal}"
    ),
    "terminals-held": Word("[{team} hold|the team holds] {range:terminal}"),
}

TEAM_CONDITIONS = {
    "eliminated": Word("[{team} have|the team has] downed {range:enemy/enemies}"),
    "extracted": Word("[{team} have|the team has] extracted {range:member}"),
    "score": Word("[{team} have|the team has] {range:point}"),
    "carrying": Word("{marker} is carried by {whom}", denial="{marker} is not carried by {whom}"),
}

DOOR_VERBS = {
    "lock": Word("shut and lock[ {door}| every door that has a terminal or starts locked]"),
    "unlock": Word("unlock[ {door}| every door]"),
    "open": Word("open {door}"),
}

OUTCOME_VERBS = {
    "reveal": Word("reveal {objective}"),
    "score": Word("score {count:point}[ for {team}]", signed=True),
    "win": Word("[{team} win|the team wins][: “{text}”]"),
    "lose": Word("[{team} lose|the team loses][: “{text}”]"),
}

SPAWN = Word("bring on {count} × [{card}|{group}|the first group] at [{at}|{marker}|the entries]")
