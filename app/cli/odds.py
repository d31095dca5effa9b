"""`breachplan odds`."""

from typing import Annotated

import typer
from pydantic import ValidationError

from app.cli.conventions import AsJson, print_json, split_pairs
from app.missions import rules_in_force
from core.files.errors import BreachplanError
from core.files.formats import describe_faults
from core.script.wording import listed

_BAR = 40


def odds(
    ruleset_id: Annotated[str, typer.Argument(metavar="RULESET", help="A game, such as human-interface.")],
    test: Annotated[str, typer.Argument(metavar="TEST", help="Which test, such as opposed.")],
    arguments: Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as attacker=6.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of a test."""
    ruleset = rules_in_force(ruleset_id)
    if test not in ruleset.odds_tests:
        raise BreachplanError(f"{ruleset.title} has no “{test}” test. Choose {listed(list(ruleset.odds_tests), 'or')}.")
    kind = ruleset.odds_tests[test]
    try:
        question = kind.model_validate(split_pairs(arguments or []))
    except ValidationError as error:
        takes = f"The {test} test takes {listed([f'{name}=N' for name in kind.model_fields])}."
        raise BreachplanError("\n".join([*describe_faults(error), takes])) from None
    chances = question.chances(ruleset.cards)
    if as_json:
        print_json(chances)
        return
    for outcome, chance in chances.items():
        typer.echo(f"{outcome:>{max(map(len, chances))}} {chance:7.2%}  {'#' * round(chance * _BAR)}".rstrip())
