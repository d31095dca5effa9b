"""Triggers, and the conditions and effects that they and rewards are made of."""

from collections.abc import Mapping
from typing import get_args

from core.files.errors import RefusedError
from core.mission.model import Mission, Objective
from core.mission.rules import MissionRules
from core.mission.script_checks import REWARD_MOMENT
from core.script.blanks import blanks, slots_in_play
from core.script.phrases import GROUPS, Word
from core.script.rule import Choice, Condition, Effect, Rule, Term
from core.script.vocabulary import Moment
from editor.edits.citable import MADE_BY_NAMING, citable, with_named_groups
from editor.edits.goals import remove_objective
from editor.edits.references import new_id, renamed
from editor.edits.scopes import Scope
from editor.edits.spots import Spot
from editor.edits.things import numbered

_FIRST_VALUES = {"amount": 1, "turn": 1, "text": "Something happens."}
_MOST_TRIED = 16
"""How many values of one slot to try in search of one that is sound."""


def word_field(spot: Spot) -> str:
    """Which field holds the word of the term at a spot."""
    return {"triggers": "when", "conditions": "test"}.get(spot.field, "verb")


def moment_at(mission: Mission, rules: MissionRules, spot: Spot) -> Moment:
    moment = rules.vocabulary.moments.get(_when(mission, spot), Moment(""))
    fields = {field for field, _ in spot.steps}
    moment = moment.after_a_choice() if "options" in fields else moment
    return moment.after_a_test() if fields & {"then", "otherwise"} else moment


def words_for(mission: Mission, scope: Scope, spot: Spot) -> Mapping[str, Word]:
    """Those that a term at a spot may use. It need not be there yet."""
    words = scope.rules.vocabulary
    if spot.field == "triggers":
        return {name: words.moments[name] for name in scope.moments}
    moment, when = moment_at(mission, scope.rules, spot), _when(mission, spot)
    if spot.field == "conditions":
        facts = {name: Word(phrase) for name, phrase in words.facts.items() if scope.can_ask(mission, spot, name)}
        return {**facts, **(words.conditions if moment.follows_the_game else {})}
    verbs = words.modifiers if moment.standing else words.verbs
    return {name: word for name, word in verbs.items() if not word.moments or when in word.moments}


def word_at(mission: Mission, scope: Scope, spot: Spot) -> Word | None:
    """None if the term's word is unknown, or has no meaning there."""
    return words_for(mission, scope, spot).get(getattr(spot.read(mission), word_field(spot)))


def values_for(mission: Mission, rules: MissionRules, word: Word, slot: str) -> list[str]:
    """For a slot that is picked from a list."""
    durations = get_args(get_args(Term.model_fields["lasts"].annotation)[0])
    fixed = {"who": rules.vocabulary.whos, "what": word.whats, "lasts": durations}
    return list(fixed[slot]) if slot in fixed else [entry.id for entry in citable(mission, rules, slot)]


def soundest(mission: Mission, scope: Scope, spot: Spot, slot: str, values: list[str | None]) -> list[str | None]:
    """Those of the values with which the checks find least wrong."""
    faults = [len(scope.faults(with_slot(mission, spot, slot, value), spot)) for value in values]
    return [value for value, count in zip(values, faults, strict=True) if count == min(faults)]


def add_term(mission: Mission, scope: Scope, spot: Spot, name: str) -> Mission:
    """A trigger, a condition or an effect, as suits the spot, with values that make it sound if any do."""
    terms = {"when": Rule(when=name), "test": Condition(test=name), "verb": Effect(verb=name)}
    return _completed(mission, spot.inserted(mission, terms[word_field(spot)]), scope, spot)


def reworded(mission: Mission, scope: Scope, spot: Spot, name: str) -> Mission:
    """It keeps the slots that the new word has a use for, and everything that it leads on to."""
    word, term = words_for(mission, scope, spot)[name], spot.read(mission)
    if name == getattr(term, word_field(spot)):
        return mission
    unused = [
        slot for slot in term.slots() if slot not in word.takes or (slot == "what" and term.what not in word.whats)
    ]
    return _completed(mission, spot.changed(mission, **{word_field(spot): name}, **dict.fromkeys(unused)), scope, spot)


def with_slot(mission: Mission, spot: Spot, slot: str, value: object) -> Mission:
    return spot.changed(with_named_groups(mission) if slot == "group" and value else mission, **{slot: value})


def add_option(mission: Mission, spot: Spot) -> Mission:
    taken = [option.text for option in spot.siblings(mission)]
    return spot.inserted(mission, Choice(text=numbered("Option ", taken)))


def duplicated(mission: Mission, spot: Spot) -> Mission:
    """The copy comes next in the list."""
    copy = spot.read(mission)
    if isinstance(copy, Objective):
        copy = copy.but(id=new_id(mission, copy.kind))
    elif isinstance(copy, Rule):
        name = copy.name and f"{copy.name} (copy)"
        copy = copy.but(id=copy.id and new_id(mission, "trigger"), name=name)
    return spot.beside(1).inserted(mission, copy)


def deleted(mission: Mission, spot: Spot) -> Mission:
    return remove_objective(mission, spot.index) if spot.field == "objectives" else spot.removed(mission)


def fresh_name(mission: Mission, rules: MissionRules, noun: str) -> str:
    """For a flag or a counter."""
    return numbered(f"{noun} ", (entry.id for entry in citable(mission, rules, noun)))


def renamed_everywhere(mission: Mission, rules: MissionRules, noun: str, old: str, new: str) -> Mission:
    """For a flag or a counter."""
    if new.strip() != old:
        need_unused_name(mission, rules, noun, new)
    return renamed(mission, rules, noun, old, new.strip())


def need_unused_name(mission: Mission, rules: MissionRules, noun: str, name: str) -> None:
    if not name.strip():
        raise RefusedError(f"A {noun} needs a name.")
    if any(entry.id == name.strip() for entry in citable(mission, rules, noun)):
        raise RefusedError(f"There is already a {noun} called “{name.strip()}”.")


def _when(mission: Mission, spot: Spot) -> str:
    return str(spot.rule.read(mission).when) if spot.rule.field == "triggers" else REWARD_MOMENT


def _completed(before: Mission, mission: Mission, scope: Scope, spot: Spot) -> Mission:
    """Fills what the term's sentence needs, and then looks for values that bring no problem which `before` lacks."""
    rules, word, term = scope.rules, word_at(mission, scope, spot), spot.read(mission)
    assert word
    if isinstance(term, Effect) and term.verb == "choice" and not term.options:
        for number in range(2):
            mission = add_option(mission, spot.child("options", number))
    for slot in blanks(word, term.slots()):
        if slot not in (*GROUPS, *term.slots()):
            mission = with_slot(mission, spot, slot, _first_value(mission, rules, spot, word, slot))
    known = scope.complaints(before)
    # What narrows a moment is for the designer to say.
    free = sorted(word.needs) if isinstance(term, Rule) else slots_in_play(word, spot.read(mission).slots())
    fewest = len(scope.complaints(mission) - known)
    for slot in (slot for slot in free if slot not in (*MADE_BY_NAMING, *term.slots())):
        for value in values_for(mission, rules, word, slot)[:_MOST_TRIED]:
            if not fewest:
                return mission
            tried = with_slot(mission, spot, slot, value)
            if (count := len(scope.complaints(tried) - known)) < fewest:
                mission, fewest = tried, count
    return mission


def _first_value(mission: Mission, rules: MissionRules, spot: Spot, word: Word, slot: str) -> object:
    if slot in MADE_BY_NAMING:
        return _likely_name(mission, rules, spot, slot)
    return _FIRST_VALUES.get(slot) or next(iter(values_for(mission, rules, word, slot)), None)


def _likely_name(mission: Mission, rules: MissionRules, spot: Spot, noun: str) -> str:
    """An effect answers a trigger that is still waiting, and anything else looks at what was last changed."""
    changed = [name for effect in mission.effects() if (name := getattr(effect, noun))]
    waiting = [entry.id for entry in citable(mission, rules, noun) if entry.id not in changed]
    term = spot.read(mission)
    if isinstance(term, Effect):
        changed = [] if term.verb == "set-flag" else changed
        return (waiting or changed or [fresh_name(mission, rules, noun)])[-1]
    return (changed or waiting or [fresh_name(mission, rules, noun)])[-1]
