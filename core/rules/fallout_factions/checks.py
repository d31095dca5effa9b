"""What this game finds wrong with a mission."""

from collections.abc import Iterator

from core.mission.model import Mission
from core.mission.problems import Problem
from core.play.tabletop.objectives import ON_A_TERMINAL
from core.rules.fallout_factions.options import HouseRules
from core.script.wording import counted


def problems(mission: Mission) -> Iterator[Problem]:
    tokens, options = len(mission.board.markers_of("search")), HouseRules.of(mission.options)
    attacker = mission.first_team.id
    for index, goal in enumerate(mission.objectives):
        about = "objectives", index
        if goal.kind == "rummage" and goal.count > tokens:
            message = f"A crew is to Rummage {counted(goal.count, 'time')}, but the board has "
            yield Problem(
                "few-searches", f"{message}{counted(tokens, 'Search token')}.", about=about, needed=goal.count
            )
        if options.retrieval_run and goal.kind in ON_A_TERMINAL and goal.team != attacker:
            message = f"In a Retrieval Run only {mission.first_team.title} can Hack. Make this objective theirs alone."
            yield Problem("retrieval-run", message, about=about)
    if options.retrieval_run and not mission.board.terminals:
        yield Problem("retrieval-run", "A Retrieval Run needs terminals to attack. Place some, or turn the option off.")
