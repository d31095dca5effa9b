"""Combat Jump."""

from core.board.terrain import COMPASS
from core.play.decisions import Steps
from core.play.dice import roll_one
from core.rules.infinity_hacking.efforts import effort, rivals
from core.rules.infinity_hacking.rolls import contest
from core.rules.infinity_hacking.sight import landing_ground
from core.rules.infinity_hacking.state import Play, Skill, Trooper

DISPERSION = 8


def land(match: Play, trooper: Trooper, skill: Skill) -> Steps[None]:
    """A Hacker who does not win leaves the jump to its own die, even one that a tie has cancelled."""
    jump, cell = effort(match, skill), match.grid.cell_named[skill.target]
    own, *hackers = yield from contest(match, jump, rivals(match, jump))
    if not own.passed or any(hacker.successes.total for hacker in hackers):
        face = yield from roll_one(len(COMPASS), "Dispersion", trooper.id)
        direction = list(COMPASS)[face - 1]
        match.record("dispersion", model=trooper.id, face=face, direction=direction)
        adrift = match.terrain.scatter(cell, COMPASS[direction], DISPERSION)
        free = match.terrain.nearest(adrift, landing_ground(match, trooper))
        cell = cell if free is None else free
    match.bring_on(trooper, cell)
    match.world.path, match.world.passed = (trooper.cell,), ()
