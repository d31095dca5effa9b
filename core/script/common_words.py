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
