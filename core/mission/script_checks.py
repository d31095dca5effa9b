"""What can be wrong with a mission's triggers and rewards."""

from collections.abc import Iterable, Iterator

from core.board.squares import Square
from core.files.errors import did_you_mean
from core.mission.glossary import NOUNS, Glossary
from core.mission.model import Mission
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.script.rule import Condition, Effect, Rule, Term
from core.script.vocabulary import Vocabulary

REWARD_MOMENT = "objective-met"


def trigger_title(trigger: Rule, number: int) -> str:
    """`number` is its place in the mission's list, from 0."""
    name = trigger.name or trigger.id
    return f"the trigger “{name}”" if name else f"trigger {number + 1}"


def script_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    words = rules.vocabulary
    for number, trigger in enumerate(mission.triggers):
        title, terms = trigger_title(trigger, number), [trigger, *trigger.conditions, *trigger.effects()]
        faults = words.faults(trigger, words.mission_moments)
        yield from about("triggers", number, _problems(title, faults, terms, glossary))
        yield from about("triggers", number, _idle(title, terms, mission, glossary, words))
    for number, objective in enumerate(mission.objectives):
        reward = [each for effect in objective.reward for each in effect.and_nested()]
        faults = words.effect_faults(objective.reward, REWARD_MOMENT)
        title = f"the reward for {glossary.name('objective', objective.id)}"
        yield from about("objectives", number, _problems(title, faults, reward, glossary))
        yield from about("objectives", number, _idle(title, reward, mission, glossary, words))
    effects = list(mission.effects())
    if not mission.board.markers_of("entry") and any(_brings_models(effect) for effect in effects):
        yield Problem("no-entry", "A trigger or a reward brings on opposition, but there is no entry marker.")
    yield from _unset(mission, effects)


def _problems(title: str, faults: Iterable[str], terms: Iterable[Term], glossary: Glossary) -> Iterator[Problem]:
    for fault in faults:
        yield Problem("unknown-reference", f"In {title}, {fault}.")
    for term in terms:
        for slot, value in term.slots().items():
            if slot in NOUNS and value not in glossary.entries(slot):
                hint = did_you_mean(value, glossary.entries(slot))
                code = "unknown-card" if slot == "card" else "unknown-reference"
                yield Problem(code, f"In {title}, there is no {NOUNS[slot]} “{value}”.{hint}")
        if term.at is not None:
            yield from _square_problems(title, term.at, glossary)


def _idle(
    title: str, terms: Iterable[Term], mission: Mission, glossary: Glossary, words: Vocabulary
) -> Iterator[Problem]:
    """Words that are well formed, but can come to nothing in this mission."""
    for term in terms:
        if isinstance(term, Effect):
            yield from _undrawable(title, term, glossary, words)
            reason = _why_nothing_happens(term, mission)
        else:
            reason = _why_never(term, mission)
        if reason:
            yield Problem("no-effect", f"In {title}, {reason}.")


def _undrawable(title: str, effect: Effect, glossary: Glossary, words: Vocabulary) -> Iterator[Problem]:
    cards = glossary.cards
    drawable = [
        deck.id
        for deck in cards.decks.values()
        if deck.cards and all(card in cards and cards[card].kind in words.event_kinds for card in deck.cards)
    ]
    if effect.deck in cards.decks and effect.deck not in drawable:
        message = f"In {title}, “{effect.deck}” is not a deck of events, so nothing can be drawn from it."
        yield Problem("unknown-reference", f"{message} Those that are: {', '.join(drawable) or 'none'}.")


def _why_nothing_happens(effect: Effect, mission: Mission) -> str:
    layout, verb = mission.board, effect.verb
    if verb == "spawn" and effect.card and effect.group:
        return "“spawn” takes a “card” or a “group”, and the group is ignored"
    if verb in ("spawn", "security-protocol") and not effect.card and not mission.opposition:
        return f"“{verb}” has no group of opposition to work on"
    if verb in ("lock", "unlock") and not effect.door:
        lockable = [door for door in layout.doors if door.terminal or layout.starts_locked(door)]
        if not lockable and (verb == "lock" or all(each.verb != "lock" for each in mission.effects())):
            return f"“{verb}” names no door, and none has a lock"
    for goal in mission.objectives:
        known = not goal.hidden or (mission.mode == "skirmish" and goal.team)
        if verb == "reveal" and goal.id == effect.objective and known:
            return f"the objective “{goal.id}” is known from the start, so there is nothing to reveal"
    return ""


def _why_never(term: Term, mission: Mission) -> str:
    """For a trigger's moment, or one of its conditions."""
    word = term.test if isinstance(term, Condition) else term.when if isinstance(term, Rule) else ""

    def targets(*kinds: str) -> list[str | None]:
        return [goal.target for goal in mission.objectives if goal.kind in kinds]

    turn = term.at_least if word == "turn" else term.turn
    if term.turn == 0 or (turn and mission.turn_limit and turn > mission.turn_limit):
        return f"turn {turn} is never played"
    if word == "model-down":
        implied = {"opfor": term.group, "players": term.team, "neutrals": term.neutral}
        if len({who for who, named in implied.items() if named or who == term.who}) > 1:
            return "no one model fits everything that it says of who goes down"
    if word == "carrying" and term.marker not in targets("carry"):
        return f"nobody can carry “{term.marker}”, as no objective is to carry it"
    if word == "marker-secured" and not targets("secure", "carry") and not any(t.marker for t in mission.triggers):
        return "no marker can be secured, as no objective or trigger names one"
    if word == "extracted" and not mission.board.markers_of("exit"):
        return "nobody can be extracted, as there is no exit"
    hackable = targets("hack", "control-terminal") + [trigger.terminal for trigger in mission.triggers]
    hackable += [terminal.id for terminal in mission.board.terminals if terminal.number]
    if word == "terminal-held" and term.terminal not in hackable:
        return f"nobody can take “{term.terminal}”, as no objective or “terminal-taken” trigger names it"
    if word in ("terminal-taken", "terminals-held") and not any(hackable):
        return "there is no terminal that can be taken"
    return ""


def _square_problems(title: str, name: str, glossary: Glossary) -> Iterator[Problem]:
    try:
        square = Square.named(name)
    except ValueError as error:
        yield Problem("off-board", f"In {title}, {error}.")
    else:
        if square not in glossary.board.plan:
            yield Problem("off-board", f"In {title}, there is no floor at {square}.", square)


def _brings_models(effect: Effect) -> bool:
    return (effect.verb == "spawn" and effect.at is None) or (
        effect.verb == "security-protocol" and (effect.amount or 0) > 0
    )


def _unset(mission: Mission, effects: list[Effect]) -> Iterator[Problem]:
    """A flag or a counter is made by naming it, so a slip of the keys would otherwise go unnoticed."""
    for slot, verb in (("flag", "set-flag"), ("counter", "count")):
        made = {getattr(effect, slot) for effect in effects if effect.verb == verb} - {None}
        for number, trigger in enumerate(mission.triggers):
            for name in dict.fromkeys(getattr(term, slot) for term in (trigger, *trigger.conditions)):
                if name is not None and name not in made:
                    message = f"Nothing changes the {slot} “{name}”, which {trigger_title(trigger, number)} looks at."
                    yield Problem("never-set", message + did_you_mean(name, made), about=("triggers", number))
