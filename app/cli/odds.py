"""`breachplan odds`."""

from typing import Annotated, Any

import typer
from pydantic import ValidationError

from app.cli.conventions import AsJson, print_json, split_pairs
from app.missions import rules_in_force
from core.files.errors import BreachplanError
from core.files.faults import describe_faults
from core.library.schemas import properties_of
from core.play.odds import OddsTest
from core.script.wording import listed

_BAR, _LONGEST_FORM = 40, 26


def odds(
    ruleset_id: Annotated[str, typer.Argument(metavar="RULESET", help="A game, such as human-interface.")],
    test: Annotated[str, typer.Argument(metavar="TEST", help="Leave it out to list the game’s tests.")] = "",
    arguments: Annotated[list[str] | None, typer.Argument(metavar="KEY=VALUE", help="Such as attacker=6.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of a test."""
    ruleset = rules_in_force(ruleset_id)
    if not test:
        if as_json:
            print_json({name: kind.model_json_schema() for name, kind in ruleset.odds_tests.items()})
        else:
            typer.echo("\n\n".join(_usage(name, kind) for name, kind in ruleset.odds_tests.items()))
        return
    if test not in ruleset.odds_tests:
        raise BreachplanError(f"{ruleset.title} has no “{test}” test. Choose {listed(list(ruleset.odds_tests), 'or')}.")
    kind = ruleset.odds_tests[test]
    try:
        question = kind.model_validate(split_pairs(arguments or []))
    except ValidationError as error:
        raise BreachplanError("\n".join([*describe_faults(error), "", _usage(test, kind)])) from None
    chances = question.chances(ruleset.cards)
    if as_json:
        print_json(chances)
        return
    for outcome, chance in chances.items():
        typer.echo(f"{outcome:>{max(map(len, chances))}} {chance:7.2%}  {'#' * round(chance * _BAR)}".rstrip())


def _usage(name: str, kind: OddsTest) -> str:
    """What it is for, then each argument with its default and its meaning."""
    schemas = properties_of(kind)
    forms = {key: f"{key}={_values(schema)}" for key, schema in schemas.items()}
    width = max((len(form) for form in forms.values() if len(form) <= _LONGEST_FORM), default=0)
    lines = [f"{name}: {' '.join(kind.__doc__.split())}" if kind.__doc__ else f"{name}:"]
    for key, schema in schemas.items():
        need = f"default {schema['default']}".lower() if "default" in schema else "required"
        lines.append(
            f"  {forms[key]:{width}}  {f'({need})':15} {' '.join(schema.get('description', '').split())}".rstrip()
        )
    return "\n".join(lines)


def _values(schema: dict[str, Any]) -> str:
    shape = schema.get("anyOf", [schema])[0]
    if "enum" in shape:
        return "|".join(map(str, shape["enum"]))
    if "minimum" in shape and "maximum" in shape:
        return f"{shape['minimum']}..{shape['maximum']}"
    return {"boolean": "true|false", "string": "NAME"}.get(shape.get("type"), "N")
