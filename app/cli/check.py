"""`breachplan check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.conventions import AsJson, print_json, problem_line
from app.missions import open_design, open_mission
from app.shell.views import is_design
from core.files.errors import RefusedError
from core.mission import checks
from core.mission.problems import Problem
from core.script.wording import counted

if TYPE_CHECKING:
    from campaign.design.checks import Flaw

_Checked = Annotated[
    Path, typer.Argument(metavar="MISSION", help="A *.mission.json or a *.design.json file.", readable=False)
]


def check(path: _Checked, as_json: AsJson = False) -> None:
    """List the problems of a mission or a campaign design. Exits with 1 if any is an error."""
    problems: Sequence[Problem | Flaw] = _of_a_design(path) if is_design(path) else _of_a_mission(path)
    errors = sum(problem.is_error for problem in problems)
    summary = f"{path}: {counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}."
    if as_json:
        rows = [{"severity": p.severity, "code": p.code, "message": p.message, "at": _place(p)} for p in problems]
        print_json({"problems": rows})
    else:
        for problem in problems:
            typer.echo(problem_line(problem))
        if not errors:
            typer.echo(summary if problems else f"{path}: no problems found.")
    if errors:
        raise RefusedError(summary)


def _of_a_mission(path: Path) -> list[Problem]:
    mission, ruleset = open_mission(path)
    return checks.check(mission, ruleset, ruleset.cards)


def _of_a_design(path: Path) -> list["Flaw"]:
    from campaign.design.checks import check

    return check(*open_design(path))


def _place(problem: "Problem | Flaw") -> str | None:
    """A square, or the id of a design's mission or ending."""
    if isinstance(problem, Problem):
        return problem.at.name if problem.at else None
    return problem.about if isinstance(problem.about, str) else None
