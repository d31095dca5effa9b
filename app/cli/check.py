"""`breachplan check`."""

import typer

from app.cli.conventions import AsJson, MissionPath, print_json, problem_line
from app.missions import open_mission
from core.files.errors import RefusedError
from core.mission import checks
from core.script.wording import counted


def check(path: MissionPath, as_json: AsJson = False) -> None:
    """List a mission's problems. Exits with 1 if any is an error."""
    mission, ruleset = open_mission(path)
    problems = checks.check(mission, ruleset, ruleset.cards)
    errors = sum(problem.is_error for problem in problems)
    summary = f"{path}: {counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}."
    if as_json:
        rows = [
            {"severity": p.severity, "code": p.code, "message": p.message, "at": p.at and p.at.name} for p in problems
        ]
        print_json({"problems": rows})
    else:
        for problem in problems:
            typer.echo(problem_line(problem))
        if not errors:
            typer.echo(summary if problems else f"{path}: no problems found.")
    if errors:
        raise RefusedError(summary)
