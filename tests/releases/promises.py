"""The names that people's scripts and files use: commands, flags, Python names, and each game's words and cards."""

import inspect
import re
from enum import EnumType
from functools import cache
from pkgutil import resolve_name
from typing import get_args, get_type_hints

from typer.main import get_command

from app.cli.main import program_for
from core.mission.problems import ERROR_CODES
from core.rules.registry import RULESETS
from tests.releases.contents import losses, plain
from tests.samples import PROJECT


def promises():
    return {
        "commands": command_line(),
        "python": python_names(),
        "games": {game: _words(RULESETS[game]) for game in RULESETS},
        "errors": _each(ERROR_CODES),
    }


def broken(then, now):
    """Anything may be added, except something that an old command line or call would have to give."""
    yield from losses({part: {name: _lenient(each) for name, each in then[part].items()} for part in then}, now)
    for part in ("commands", "python"):
        for name in then[part].keys() & now[part].keys():
            for need in now[part][name]["needs"].keys() - then[part][name]["needs"].keys():
                yield f"{name} now needs {need}"


def _lenient(promise):
    return promise | {"needs": {}} if isinstance(promise, dict) and "needs" in promise else promise


def _each(names):
    """As an object, which may gain more."""
    return dict.fromkeys(sorted(map(str, names)), True)


@cache
def command_line():
    return dict(commands(get_command(program_for()), "breachplan"))


def commands(command, name):
    takes, needs = {}, []
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        names = [f"argument {arguments.index(each) + 1}"] if each in arguments else [*each.opts, *each.secondary_opts]
        is_flag, repeats = getattr(each, "is_flag", False), each.multiple or each.nargs < 0
        shape = {"is": "a flag" if is_flag else "values" if repeats else "a value"}
        shape |= {"default": plain(each.default)} if each.default else {}
        shape |= {"choices": _each(choices)} if (choices := _choices(command, each)) else {}
        takes |= dict.fromkeys(names, shape)
        needs += names[:1] * each.required
    yield name, {"takes": takes, "needs": _each(needs)}
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def _choices(command, parameter):
    hint = get_type_hints(inspect.unwrap(command.callback))[parameter.name]
    listed = parameter.metavar.split("|") if "|" in (parameter.metavar or "") else []
    return next((list(kind) for kind in (hint, *get_args(hint)) if isinstance(kind, EnumType)), listed)


def python_names():
    manual = (PROJECT / "docs" / "api.md").read_text(encoding="utf-8")
    names = re.findall(r"^\| `([\w.]+)", manual, re.MULTILINE)
    return {name: signature(resolve_name(re.sub(r"^mission\.", "core.mission.model.Mission.", name))) for name in names}


def signature(thing):
    if inspect.isclass(thing):
        return {"is": _each(base.__name__ for base in thing.__mro__), "needs": {}}
    takes, needs = {}, []
    for place, each in enumerate(inspect.signature(thing).parameters.values()):
        is_many = each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        by_place = {"place": place} if each.kind <= each.POSITIONAL_OR_KEYWORD else {}
        takes[each.kind.description if is_many else each.name] = by_place | {"named": each.kind > each.POSITIONAL_ONLY}
        needs += [each.name] * (each.default is each.empty and not is_many)
    return {"takes": takes, "needs": _each(needs)}


def _words(rules):
    vocabulary = rules.vocabulary
    words = {
        part: {
            name: {"slots": _each(word.takes), "what": _each(word.whats)}
            for name, word in getattr(vocabulary, part).items()
        }
        for part in ("moments", "conditions", "modifiers", "verbs")
    }
    return words | {
        **{part: _each(getattr(vocabulary, part)) for part in ("facts", "whos", "targets", "costs")},
        "markers": _each(rules.marker_kinds),
        "objectives": _each(rules.objective_kinds),
        "options": rules.options.of({}).model_dump(by_alias=True),
        "house rules": _each(rules.campaign_steps.options.of({}).model_dump(by_alias=True)),
        "odds": {name: _each(test.model_json_schema()["properties"]) for name, test in rules.odds_tests.items()},
        "card fields": {name: _each(kind.model_fields) for name, kind in rules.card_kinds.items()},
        "cards": {card.id: card.kind for card in rules.cards},
        "decks": _each(rules.cards.decks),
    }
