"""Deletes things, and whatever would make no sense without them."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain

from core.board.layout import Tile
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import counted
from editor.edits.goals import remove_objective
from editor.edits.heights import flattened, raised_squares
from editor.edits.placing import relinked, terminal_numbers
from editor.edits.relocating import unlisted
from editor.edits.things import Thing, board_of, fittings, obstacles, tokens, with_list


def remove(mission: Mission, thing: Thing, rules: MissionRules) -> Mission:
    return remove_all(mission, (thing,), rules)


def remove_all(mission: Mission, things: Iterable[Thing], rules: MissionRules) -> Mission:
    chosen = set(things)
    tiles = [tile for index, tile in enumerate(mission.board.tiles) if Thing("tiles", index) not in chosen]
    return with_floor(mission, tiles, rules, without=(thing for thing in chosen if thing.part != "tiles"))


def with_floor(mission: Mission, tiles: Iterable[Tile], rules: MissionRules, without: Iterable[Thing] = ()) -> Mission:
    """With other tiles, and with nothing left standing where the floor has gone."""
    after = with_list(mission, "tiles", tiles)
    bare = board_of(mission.board).plan.tile_at.keys() - board_of(after.board).plan.tile_at.keys()
    gone = {*without, *(token for token, square in chain(tokens(mission), obstacles(mission)) if square in bare)}
    gone.update(fitting for fitting, edges in fittings(mission) if not all(map(bare.isdisjoint, edges)))
    goals = {thing for thing in gone if thing.part == "objectives"}
    after = flattened(unlisted(after, gone - goals), bare)
    after = relinked(after, dict.fromkeys(terminal_numbers(mission) - terminal_numbers(after)))
    # An objective that was only a few clicks goes with its target. One that has had more work stays, and is flagged.
    stranded = _equipped_objectives(mission, rules) - _equipped_objectives(after, rules)
    goals.update(goal for goal in stranded if not mission.objectives[goal.index].reward)
    return reduce(remove_objective, sorted((goal.index for goal in goals), reverse=True), after)


def losses(before: Mission, after: Mission) -> str:
    """What a change takes away, such as "2 doors, 1 objective"."""
    had, has = _census(before), _census(after)
    return ", ".join(counted(had[noun] - has[noun], noun) for noun in had if had[noun] > has[noun])


def _census(mission: Mission) -> dict[str, int]:
    layout = mission.board
    return {
        "tile": len(layout.tiles),
        "wall": len(layout.walls),
        "opening": len(layout.openings),
        "door": len(layout.doors),
        "terminal": len(layout.terminals),
        "marker": len(layout.markers),
        "label": len(layout.labels),
        "low obstacle": len(layout.obstacles),
        "raised square": len(raised_squares(mission)),
        "model": sum(len(group.at) for group in mission.opposition) + len(mission.neutrals),
        "objective": len(mission.objectives),
        "trigger": len(mission.triggers),
    }


def _equipped_objectives(mission: Mission, rules: MissionRules) -> set[Thing]:
    """Those that have on the board all that they need."""
    glossary = Glossary(mission, board_of(mission.board), rules.cards)
    return {
        Thing("objectives", index)
        for index, objective in enumerate(mission.objectives)
        if (kind := rules.objective_kinds.get(objective.kind))
        and (objective.target is None or glossary.find(kind.target, objective.target))
        and (not kind.needs_exit(objective) or mission.board.markers_of("exit"))
    }
