"""Fields that this version does not know. Most are slips of the keys, and a rule plays on without them."""

from collections.abc import Iterator

from core.files.errors import did_you_mean
from core.files.record import Record
from core.mission.glossary import Glossary
from core.mission.model import Mission, Objective
from core.mission.narration import Narrator
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.mission.script_checks import REWARD_MOMENT, trigger_title
from core.script.rule import Condition, Effect, Rule
from core.script.vocabulary import Moment
from core.script.wording import single_stops

_NOUNS = {"layout": "board", "rule": "trigger", "choice": "option"}


def field_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    narrator, moments = Narrator(glossary, rules), rules.vocabulary.moments
    for number, trigger in enumerate(mission.triggers):
        moment = moments.get(trigger.when, Moment(""))
        yield from about("triggers", number, _in_a_rule(trigger, trigger_title(trigger, number), moment, narrator))
    for number, goal in enumerate(mission.objectives):
        found = _in_a_rule(goal, f"objective {number + 1}", moments.get(REWARD_MOMENT, Moment("")), narrator)
        yield from about("objectives", number, found)
    for record, name in mission.model_copy(update={"triggers": (), "objectives": ()}).unknown_fields():
        if name != "$schema":
            yield Problem("unknown-field", f"The {_ignored(record, name)}.{_hint(record, name)}")


def _in_a_rule(owner: Rule | Objective, title: str, moment: Moment, narrator: Narrator) -> Iterator[Problem]:
    for record, name in owner.unknown_fields():
        if isinstance(record, Condition | Effect):
            tested = any(record is inner for effect in _effects(owner) for inner in _after_a_test(effect))
            reading = narrator.clause(record, moment.after_a_test() if tested else moment)
        else:
            reading = narrator.rule(record) if isinstance(record, Rule) else ""
        result = f", so the {_noun(record)} reads: “{reading}”" * bool(reading)
        message = single_stops(f"In {title}, the {_ignored(record, name)}{result}.")
        yield Problem("unknown-field", message + _hint(record, name))


def _effects(owner: Rule | Objective) -> Iterator[Effect]:
    return (each for effect in (owner.do if isinstance(owner, Rule) else owner.reward) for each in effect.and_nested())


def _after_a_test(effect: Effect) -> Iterator[Effect]:
    return (each for inner in (*effect.then, *effect.otherwise) for each in inner.and_nested())


def _noun(record: Record) -> str:
    name = type(record).__name__.lower()
    return _NOUNS.get(name, name)


def _ignored(record: Record, name: str) -> str:
    return f"{_noun(record)} field “{name}” is kept, but has no effect"


def _hint(record: Record, name: str) -> str:
    return did_you_mean(name, (field.alias or known for known, field in type(record).model_fields.items()))
