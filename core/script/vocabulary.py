"""The words that a ruleset's rules may use, and what is wrong with a rule that misuses them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from core.script.phrases import Word
from core.script.rule import Condition, Effect, Rule, Term
from core.script.wording import alternatives, listed

_PARTIES_FOR = {"self": {"self"}, "target": {"target"}, "team": {"self", "side"}, "enemies": {"self", "side"}}
"""Each `who` that depends on the occasion, and the parties of which it needs one."""


@dataclass(frozen=True)
class Moment(Word):
    standing: bool = False
    """It is not an event but a state of affairs, and its rules are modifiers that hold all through it."""
    parties: tuple[str, ...] = ()
    """Which of `self` and `target` there are. With `side`, there is a team though no one model."""
    fallen: bool = False
    """Its `self` has just gone down."""
    chosen: bool = False
    """A player decides to use the rule, and so it may have a cost."""

    def after_a_test(self) -> "Moment":
        """In what follows a test, whoever was tested is `self`."""
        return replace(self, parties=(*self.parties, "self"), fallen=False)

    def after_a_choice(self) -> "Moment":
        """In an option there is always a team: the one that chose it."""
        return replace(self, parties=(*self.parties, "side"))

    @property
    def follows_the_game(self) -> bool:
        """Whether its rules can have conditions other than circumstances. A standing one needs a model to ask about."""
        return not self.standing or "self" in self.parties


@dataclass(frozen=True)
class Vocabulary:
    moments: Mapping[str, Moment]
    mission_moments: tuple[str, ...]
    """Those that a mission's trigger may wait for."""
    facts: Mapping[str, str]
    """Conditions on the circumstances of a test, such as being at range."""
    conditions: Mapping[str, Word]
    modifiers: Mapping[str, Word]
    """The verbs of a standing moment."""
    verbs: Mapping[str, Word]
    whos: Mapping[str, str]
    targets: Mapping[str, str]
    """What `on` may be."""
    costs: Mapping[str, str]
    event_kinds: Collection[str] = ()
    """The kinds of card that a rule can draw from a deck."""

    def faults(self, rule: Rule, moments: Collection[str]) -> Iterator[str]:
        """Each thing, as a clause, that would keep a rule from doing what it says. It may be for one of `moments`."""
        if rule.when not in moments:
            yield _unknown("moment", rule.when, moments)
            return
        moment = self.moments[rule.when]
        yield from self._slot_faults(rule, rule.when, moment, moment)
        if not rule.do:
            yield "no effect has been added, so it does nothing"
        if not moment.chosen and (rule.on or rule.cost or rule.uses is not None):
            yield "only an ability that a player chooses to use has “on”, “cost” or “uses”"
        if rule.on and rule.on not in self.targets:
            yield _unknown("target", rule.on, self.targets)
        yield from (_unknown("cost", cost, self.costs) for cost in rule.cost if cost not in self.costs)
        for condition in rule.conditions:
            yield from self._condition_faults(condition, moment)
            if condition.test in self.facts and rule.when in self.mission_moments and not moment.standing:
                yield f"“{condition.test}” is never so at “{rule.when}”"
        yield from self.effect_faults(rule.do, rule.when)

    def effect_faults(self, effects: Iterable[Effect], when: str, moment: Moment | None = None) -> Iterator[str]:
        """`moment` is given if earlier effects have changed who there is at `when`."""
        moment = moment or self.moments[when]
        verbs = self.modifiers if moment.standing else self.verbs
        for each in effects:
            word = verbs.get(each.verb)
            if word is None or (word.moments and when not in word.moments):
                known = each.verb in self.verbs or each.verb in self.modifiers
                usable = [name for name, other in verbs.items() if when in (other.moments or (when,))]
                yield f"“{each.verb}” cannot be done at “{when}”" if known else _unknown("verb", each.verb, usable)
                continue
            yield from self._slot_faults(each, each.verb, word, moment)
            if (each.verb == "choice") != bool(each.options):
                yield "a choice needs “options”, and nothing else has them"
            if each.verb != "test" and (each.then or each.otherwise):
                yield "only a test has “then” and “else”"
            if each.lasts == "attack" and "lasts" in word.takes and each.verb not in self.modifiers:
                yield f"“{each.verb}” cannot last for one attack"
            if (each.count == 0 and not word.moments) or (each.amount == 0 and "amount" in word.needs):
                yield f"“{each.verb}” by 0 does nothing"
            if moment.fallen and "who" in word.takes and default_who(each, has_subject=True) == "self":
                if word.raises:
                    moment = replace(moment, fallen=False)
                else:
                    yield f"“{each.verb}” does nothing to the model that has gone down, so it needs another “who”"
            yield from self.effect_faults((*each.then, *each.otherwise), when, moment.after_a_test())
            for choice in each.options:
                yield from self.effect_faults(choice.do, when, moment.after_a_choice())

    def _condition_faults(self, condition: Condition, moment: Moment) -> Iterator[str]:
        if condition.test in self.facts:
            yield from self._slot_faults(condition, condition.test, Word(""), moment)
        elif condition.test not in self.conditions:
            yield _unknown("condition", condition.test, [*self.conditions, *self.facts])
        elif not moment.follows_the_game:
            yield f"a standing modifier cannot depend on “{condition.test}”"
        else:
            word = self.conditions[condition.test]
            yield from self._slot_faults(condition, condition.test, word, replace(moment, standing=False))
            counts = "who" in word.takes and (condition.at_least, condition.at_most) != (None, None)
            if counts and not condition.who and default_who(condition, "self" in moment.parties) == "self":
                yield f"“{condition.test}” needs “who”, or it counts only the one model"

    def _slot_faults(self, term: Term, name: str, word: Word, moment: Moment) -> Iterator[str]:
        filled = term.slots()
        yield from (f"“{name}” needs “{slot}”" for slot in sorted(word.needs - filled.keys()))
        yield from (f"“{name}” has no use for “{slot}” ({_takes(word)})" for slot in filled if slot not in word.takes)
        if term.count is not None and term.count < 0 and "count" in word.takes and not word.signed:
            yield f"the “count” of “{name}” cannot be below 0"
        if term.what and word.whats and term.what not in word.whats:
            yield f"“{term.what}” is not a “what” that “{name}” knows{_hint(term.what, word.whats)}"
        if term.at and term.marker:
            yield f"“{name}” has one place, so it takes “at” or “marker” but not both"
        if term.at_least is not None and term.at_most is not None and term.at_least > term.at_most:
            yield f"no number is at least {term.at_least} and at most {term.at_most}"
        if term.who and term.who not in self.whos:
            yield f"“{term.who}” is not a “who”{_hint(term.who, self.whos)}"
        elif term.who in word.spares:
            yield f"“{name}” does nothing to {self.whos[term.who]}"
        elif term.who in _PARTIES_FOR:
            if _PARTIES_FOR[term.who].isdisjoint(moment.parties) or moment.standing or word is moment:
                others = listed([f"“{who}”" for who in self.whos if who not in (*_PARTIES_FOR, *word.spares)], "or")
                yield f"there is no “{term.who}” at that moment (“who” can be {others})"
        elif term.team and term.who not in (None, "players"):
            yield f"{self.whos[term.who or '']} are of no “team”"


def default_who(term: Term, has_subject: bool) -> str:
    """An effect falls on whoever set it off. If nobody did, or it names a team or an area, it falls on the players."""
    return term.who or ("self" if has_subject and not term.team and not term.area else "players")


def _unknown(noun: str, word: str, known: Collection[str]) -> str:
    return f"there is no {noun} “{word}” here{_hint(word, known)}"


def _hint(word: str, known: Collection[str]) -> str:
    sentence = alternatives(word, known).strip().removesuffix(".")
    return f" ({sentence[0].lower()}{sentence[1:]})"


def _takes(word: Word) -> str:
    slots = [f"“{slot}”" for slot in Term.model_fields if slot in word.takes]
    return f"it takes {listed(slots) or 'nothing'}"
