"""Finds what is wrong with a mission. Any mission that can be read can be checked."""

from collections import Counter
from collections.abc import Iterator

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.files.errors import did_you_mean
from core.mission.board_checks import board_problems
from core.mission.force_checks import force_problems
from core.mission.glossary import Glossary
from core.mission.lock_checks import lock_problems
from core.mission.model import Mission
from core.mission.objective_checks import objective_problems
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.mission.script_checks import script_problems


def check(mission: Mission, rules: MissionRules, cards: Catalogue, board: Board | None = None) -> list[Problem]:
    """Errors first, then warnings. Pass the mission's `board` if its graphs are already built."""
    board = board or Board(mission.board)
    glossary = Glossary(mission, board, cards)
    problems = [
        *_repeated_ids(mission),
        *board_problems(board),
        *force_problems(mission, board, rules, cards),
        *objective_problems(mission, glossary, rules),
        *lock_problems(mission, glossary, rules),
        *script_problems(mission, glossary, rules),
        *rules.extra_problems(mission, cards),
        *_ignored_parts(mission, rules, cards),
    ]
    return sorted(dict.fromkeys(problems), key=lambda problem: not problem.is_error)


def _repeated_ids(mission: Mission) -> Iterator[Problem]:
    layout = mission.board
    places = {
        "tiles": [(tile.id, tile.at) for tile in layout.tiles],
        "doors": [(door.id, door.edges[0].first) for door in layout.doors],
        "terminals": [(terminal.id, terminal.at) for terminal in layout.terminals],
        "markers": [(marker.id, marker.at) for marker in layout.markers],
    }
    ids = {plural: [thing_id for thing_id, _ in things] for plural, things in places.items()} | {
        "teams": [team.id for team in mission.teams],
        "groups of opposition": [group.id for group in mission.opposition if group.id],
        "neutral models": [neutral.id for neutral in mission.neutrals],
        "triggers": [trigger.id for trigger in mission.triggers if trigger.id],
        "objectives": [objective.id for objective in mission.objectives],
    }
    for plural, used in ids.items():
        last_place = dict(places.get(plural, ()))
        for thing_id, count in Counter(used).items():
            if count > 1:
                yield Problem("duplicate-id", f"{count} {plural} share the id “{thing_id}”.", last_place.get(thing_id))


def _ignored_parts(mission: Mission, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    """What the file says that will make no difference in play, which is most often a slip of the keys."""
    for marker in mission.board.markers:
        if marker.kind not in rules.marker_kinds:
            message = f"The marker at {marker.at} is of a kind, “{marker.kind}”, that {rules.title} does not have."
            yield Problem("unknown-kind", message + did_you_mean(marker.kind, rules.marker_kinds), marker.at)
    for pack in mission.packs:
        if pack not in cards.packs:
            yield Problem("missing-pack", f"The mission asks for a card pack, “{pack}”, that is not installed.")
    for fault in rules.options.faults(mission.options):
        yield Problem("unknown-option", fault)
    for record, name in mission.unknown_fields():
        if name != "$schema":
            owner = type(record).__name__.lower().replace("layout", "board")
            hint = did_you_mean(name, type(record).model_fields)
            yield Problem("unknown-field", f"The {owner} field “{name}” is kept, but has no effect.{hint}")
