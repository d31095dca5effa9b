"""What can be wrong with a mission's triggers and rewards."""

from collections.abc import Iterable, Iterator

from core.board.squares import Square
from core.content.cards import ModelCard
from core.files.errors import did_you_mean
from core.mission.glossary import NOUNS, Glossary
from core.mission.model import Mission
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.script.rule import Effect, Rule, Term
from core.script.vocabulary import Vocabulary

REWARD_MOMENT = "objective-met"


def trigger_title(trigger: Rule, number: int) -> str:
    """`number` is its place in the mission's list, from 0."""
    name = trigger.name or trigger.id
    return f"the trigger “{name}”" if name else f"trigger {number + 1}"


def script_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    words, stage = rules.vocabulary, _Stage(mission, glossary, rules.vocabulary)
    for number, trigger in enumerate(mission.triggers):
        title, effects = trigger_title(trigger, number), list(trigger.effects())
        faults = words.faults(trigger, words.mission_moments)
        found = _problems(title, faults, [trigger, *trigger.conditions, *effects], glossary)
        yield from about("triggers", number, (*found, *stage.problems(title, effects)))
    for number, objective in enumerate(mission.objectives):
        title = f"the reward for objective {number + 1}"
        effects = [each for effect in objective.reward for each in effect.and_nested()]
        found = _problems(title, words.effect_faults(objective.reward, REWARD_MOMENT), effects, glossary)
        yield from about("objectives", number, (*found, *stage.problems(title, effects)))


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


def _square_problems(title: str, name: str, glossary: Glossary) -> Iterator[Problem]:
    try:
        square = Square.named(name)
    except ValueError as error:
        yield Problem("off-board", f"In {title}, {error}.")
    else:
        if square not in glossary.board.plan:
            yield Problem("off-board", f"In {title}, there is no floor at {square}.", square)


class _Stage:
    """What a mission has for effects to work on."""

    def __init__(self, mission: Mission, glossary: Glossary, words: Vocabulary) -> None:
        layout, cards = mission.board, glossary.cards
        self._decks = cards.decks
        self._neutrals = {card.id: card.name for card in cards.of(ModelCard) if card.neutral}
        self._drawable = [
            deck.id
            for deck in cards.decks.values()
            if deck.cards and all(card in cards and cards[card].kind in words.event_kinds for card in deck.cards)
        ]
        self._has_entry = bool(layout.markers_of("entry"))
        self._has_opposition = bool(mission.opposition)
        self._has_locks = any(door.terminal or door.locked for door in layout.doors)
        self._gains_locks = any(effect.verb == "lock" for effect in mission.effects())
        skirmish = mission.mode == "skirmish"
        self._known = {goal.id for goal in mission.objectives if not goal.hidden or (skirmish and goal.team)}

    def problems(self, title: str, effects: Iterable[Effect]) -> Iterator[Problem]:
        """Effects that are well formed, but can come to nothing in this mission."""
        for effect in effects:
            if effect.deck in self._decks and effect.deck not in self._drawable:
                message = f"In {title}, “{effect.deck}” is not a deck of events, so nothing can be drawn from it."
                yield Problem("unknown-reference", f"{message} Those that are: {', '.join(self._drawable) or 'none'}.")
            if effect.verb == "spawn" and effect.card in self._neutrals:
                message = f"In {title}, “spawn” brings on enemies, but {self._neutrals[effect.card]} is a neutral card."
                yield Problem("unknown-card", f"{message} List it among the mission's neutral models instead.")
            if _needs_entry(effect) and not self._has_entry:
                yield Problem("no-entry", f"In {title}, opposition is brought on, but there is no entry marker.")
            if reason := self._why_nothing_happens(effect):
                yield Problem("no-effect", f"In {title}, {reason}.")

    def _why_nothing_happens(self, effect: Effect) -> str:
        verb = effect.verb
        if verb == "spawn" and effect.card and effect.group:
            return "“spawn” takes a “card” or a “group”, and the group is ignored"
        if verb in ("spawn", "security-protocol") and not effect.card and not self._has_opposition:
            return f"“{verb}” has no group of opposition to work on"
        idle = verb == "lock" or (verb == "unlock" and not self._gains_locks)
        if idle and not effect.door and not self._has_locks:
            return f"“{verb}” names no door, and none has a lock"
        if verb == "reveal" and effect.objective in self._known:
            return f"the objective “{effect.objective}” is known from the start, so there is nothing to reveal"
        return ""


def _needs_entry(effect: Effect) -> bool:
    if effect.verb == "spawn":
        return effect.at is None and effect.marker is None
    return effect.verb == "security-protocol" and (effect.amount or 0) > 0
