"""Finds what is wrong with a mission. Any mission that can be read can be checked."""

from collections import Counter
from collections.abc import Iterator

from core.board.board import Board
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.mission.board_checks import board_problems
from core.mission.feature_checks import unused_features
from core.mission.field_checks import field_problems
from core.mission.force_checks import force_problems
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.objective_checks import objective_problems
from core.mission.order_checks import order_problems
from core.mission.problems import Problem
from core.mission.route_checks import route_problems
from core.mission.rules import MissionRules
from core.mission.script_checks import script_problems
from core.mission.squads import staffed
from core.script.wording import alternatives

_PLURALS = {"opposition": "groups of opposition", "neutrals": "neutral models"}


def check(mission: Mission, rules: MissionRules, cards: Catalogue, board: Board | None = None) -> list[Problem]:
    """Errors first, then warnings. Pass the mission's `board` if there is one to hand."""
    board = board or Board(mission.board)
    glossary, played = Glossary(mission, board, cards), staffed(mission, rules, cards)
    timed = played.model_copy(update={"turn_limit": mission.turn_limit or rules.usual_turns})
    problems = [
        *_repeated_ids(mission),
        *board_problems(board.plan, cards),
        *force_problems(mission, board, rules, cards),
        *objective_problems(timed, glossary, rules),
        *order_problems(timed, rules.turn_word),
        *route_problems(mission, glossary, rules),
        *script_problems(mission, glossary, rules),
        *rules.extra_problems(played, cards, board),
        *_ignored_parts(mission, rules, cards),
        *field_problems(mission, glossary, rules),
    ]
    distinct = {(problem.message, problem.at, problem.about): problem for problem in problems}
    return sorted(distinct.values(), key=lambda problem: not problem.is_error)


def _repeated_ids(mission: Mission) -> Iterator[Problem]:
    layout = mission.board
    lists: dict[str, list[tuple[str | None, Square | None]]] = {
        "tiles": [(tile.id, tile.at) for tile in layout.tiles],
        "doors": [(door.id, door.edges[0].first) for door in layout.doors],
        "terminals": [(terminal.id, terminal.at) for terminal in layout.terminals],
        "markers": [(marker.id, marker.at) for marker in layout.markers],
        "teams": [(team.id, None) for team in mission.teams],
        "opposition": [(group.id, None) for group in mission.opposition],
        "neutrals": [(neutral.id, None) for neutral in mission.neutrals],
        "triggers": [(trigger.id, None) for trigger in mission.triggers],
        "objectives": [(objective.id, None) for objective in mission.objectives],
    }
    for part, things in lists.items():
        last = {thing_id: (index, at) for index, (thing_id, at) in enumerate(things)}
        for thing_id, count in Counter(thing_id for thing_id, _ in things).items():
            if thing_id and count > 1:
                index, at = last[thing_id]
                message = f"{count} {_PLURALS.get(part, part)} share the id “{thing_id}”."
                yield Problem("duplicate-id", message, at, (part, index))


def _ignored_parts(mission: Mission, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    """What the file says that will make no difference in play, which is most often a slip of the keys."""
    for index, marker in enumerate(mission.board.markers):
        if marker.kind not in rules.marker_kinds:
            message = f"The marker at {marker.at} is of a kind, “{marker.kind}”, that {rules.title} does not have."
            message += alternatives(marker.kind, rules.marker_kinds)
            yield Problem("unknown-kind", message, marker.at, ("markers", index))
    yield from unused_features(mission, rules.features, rules.title)
    for pack in mission.packs:
        if pack not in cards.packs:
            yield Problem("missing-pack", f"The mission asks for a card pack, “{pack}”, that is not installed.")
    for fault in rules.options.faults(mission.options):
        yield Problem("unknown-option", fault)
