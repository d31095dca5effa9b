"""The vocabulary of a mission's triggers. `script` carries it out."""

from core.script import common_words
from core.script.phrases import Word
from core.script.vocabulary import Moment, Vocabulary

_SELF, _SIDE = ("self",), ("side",)


def vocabulary(wound: str = "wound", *, opposition: bool = False) -> Vocabulary:
    """`wound` is the game's noun for one point of harm, with its plural after a slash if that is not regular."""
    of_group = "[ of {group}]" if opposition else ""
    moments = {
        "game-start": Moment("When the game begins"),
        "turn-start": Moment("At the start of[ round {turn}| a round]"),
        "turn-end": Moment("At the end of[ round {turn}| a round]", parties=_SIDE),
        "game-end": Moment("When the game ends", parties=_SIDE),
        "area-entered": Moment("When a model[ of {team}| of a team] enters[ {area}| any area]", parties=_SELF),
        "marker-reached": Moment("When a model[ of {team}| of a team] steps on {marker}", parties=_SELF),
        "door-opened": Moment("When a model[ of {team}] opens[ {door}| a door]", parties=_SELF),
        "terminal-taken": Moment("When a model[ of {team}] takes[ {terminal}| a terminal]", parties=_SELF),
        "marker-secured": Moment("When a model[ of {team}] secures or picks up[ {marker}| a marker]", parties=_SELF),
        "model-down": Moment(
            f"When a model[ ({{card}})][ of {{team}}]{of_group} goes down", parties=_SELF, fallen=True
        ),
        "objective-met": Moment("When[ {team} meet| a team meets][ {objective}| an objective]", parties=_SELF),
        **common_words.MOMENTS,
    }
    conditions = {
        "turn": Word("the round is {range}"),
        **common_words.BOARD_CONDITIONS,
        "standing": Word("the number of {whom} still standing is {range}"),
        **common_words.TEAM_CONDITIONS,
        **common_words.CONDITIONS,
    }
    verbs = {
        "wound": Word(f"deal {{count:{wound}}} to {{whom:each}}"),
        "heal": Word(f"heal {{count:{wound}}} on {{whom:each}}"),
        **common_words.DOOR_VERBS,
        **({"spawn": common_words.SPAWN} if opposition else {}),
        **common_words.OUTCOME_VERBS,
        **common_words.VERBS,
    }
    whos = {
        "self": "this model",
        "team": "the models on its side",
        "enemies": "its enemies",
        "players": "the teams’ models",
    }
    whos |= {"opposition": "the opposition", "neutrals": "the neutral models"} if opposition else {}
    return Vocabulary(moments, tuple(moments), {}, conditions, {}, verbs, whos, targets={}, costs={})
