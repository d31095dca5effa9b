"""The levels of difficulty. The harder ones are the rulebook's options, piled up (HI-ADV-3 to HI-ADV-5)."""

from collections.abc import Iterator

from pydantic import JsonValue

from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.difficulty import STANDARD, Difficulty
from core.rules.human_interface.options import MOST_EXTRA_OPFOR, HouseRules
from core.script.rule import Effect, Rule
from core.script.wording import counted

_HARDER = ("Hard", "Harder", "Brutal")
_HELP = tuple(Effect(verb="modify", who="players", what=what, amount=1) for what in ("attack", "armour", "strength"))
_EASY = Difficulty(
    -1,
    "Easy",
    ("Every character gets +1 to hit and +1 armour.", "The team’s programs get +1 Strength."),
    "Breachplan’s own house rule. It is not in the rulebook.",
    triggers=(Rule(name="Easy level (house rule)", when="always", do=_HELP),),
)


def difficulties(mission: Mission, cards: Catalogue) -> Iterator[Difficulty]:
    """Only those that would change this mission. A skirmish has no Easy, which would help both rivals alike."""
    skirmish = mission.mode == "skirmish"
    yield from (STANDARD,) if skirmish else (_EASY, STANDARD)
    options: dict[str, JsonValue] = {}
    changes: dict[str, str] = {}
    for rank, (option, value, change) in enumerate(_steps(mission, cards), 1):
        options, changes = options | {option: value}, changes | {option: change}
        authority = "One of the rulebook’s options" if len(options) == 1 else "Two of the rulebook’s options at once"
        authority += ". The level’s name is ours." + " Both teams are asked to agree." * skirmish
        yield Difficulty(rank, _HARDER[rank - 1], tuple(changes.values()), authority, options)


def _steps(mission: Mission, cards: Catalogue) -> Iterator[tuple[str, JsonValue, str]]:
    rules, groups = HouseRules.of(mission.options), mission.opposition
    if groups and (groups[0].at or mission.board.markers_of("entry")):
        for extra in range(rules.extra_opfor + 1, MOST_EXTRA_OPFOR + 1):
            more = counted(extra - rules.extra_opfor, "more model")
            yield "extra-opfor", extra, f"The Security Protocol has {more} ({cards.name(groups[0].card)})."
    if not rules.stronger_terminals and any(terminal.number for terminal in mission.board.terminals):
        yield "stronger-terminals", True, "Every Security Terminal has 1 more defending program."
