"""Rules in plain English. Card text and a mission's special rules are made here, so they cannot differ from play."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from core.script.blanks import plural
from core.script.phrases import Word
from core.script.rule import Condition, Effect, Rule, Term
from core.script.vocabulary import Moment, Vocabulary, default_who
from core.script.wording import counted, listed, quotable, sentence_case, signed, single_stops, with_aside

Names = Callable[[str, str], str]
"""Given a slot and an id, such as "area" and "lab", what people call it."""

_DURATIONS = {
    "attack": "for one attack",
    "turn": "this turn",
    "next-turn": "until the end of next turn",
    "game": "for the rest of the game",
}
_TIMES = {1: "once", 2: "twice"}
_ONCE_A_GAME = ("game-start", "game-end")
_ONE_MODEL = ("self", "target")
_FOR_A_SIDE = {"team": "your team's models", "enemies": "your enemies"}


def plain_names(slot: str, value: str) -> str:
    return value.replace("-", " ").title() if slot in ("card", "deck") else value


class Sentences:
    """A word that the vocabulary lacks is shown as it was written, so that an unfinished rule can still be read."""

    def __init__(self, vocabulary: Vocabulary, names: Names = plain_names, *, on_card: bool = True) -> None:
        self._words = vocabulary
        self._names = names
        self._on_card = on_card
        self._self = "this model" if on_card else "that model"

    def rule(self, rule: Rule) -> str:
        moment = self._words.moments.get(rule.when, Moment(f"At “{rule.when}”"))
        opening = self._say(moment, rule, moment)
        facts = [self._fact(condition) for condition in rule.conditions if condition.test in self._words.facts]
        others = listed([self._condition(c, moment) for c in rule.conditions if c.test not in self._words.facts])
        if moment.standing:
            modifiers = self._effects(rule.do, moment)
            # After a list, the circumstances would seem to qualify only its last item.
            parts = (f"{' '.join(facts)},", modifiers) if facts and len(rule.do) > 1 else (modifiers, *facts)
            lead = (opening and f"{opening}:", others and f"while {others}:")
            return sentence_case(" ".join(filter(None, (*lead, *parts)))) + "."
        opening = " ".join(filter(None, (opening, self._price(rule), self._target(rule), *facts)))
        if others:
            opening += f", if {others}"
        if not self._on_card and rule.when not in _ONCE_A_GAME and rule.turn is None:
            opening = with_aside(opening, "every time" if rule.repeat else "first time only")
        return single_stops(f"{opening}: {self._effects(rule.do, moment)}.")

    def occasion(self, rule: Rule) -> str:
        """Its moment alone."""
        moment = self._words.moments[rule.when]
        return self._say(moment, rule, moment)

    def effects(self, effects: Sequence[Effect], when: str) -> str:
        return self._effects(effects, self._words.moments[when])

    def _effects(self, effects: Sequence[Effect], moment: Moment) -> str:
        phrases = [
            self._effect(effect, moment, before) for effect, before in zip(effects, (None, *effects), strict=False)
        ]
        branching = any(effect.then or effect.otherwise or effect.options for effect in effects)
        return ("; then ".join(phrases) if branching else listed(phrases)) or "nothing happens"

    def _effect(self, effect: Effect, moment: Moment, before: Effect | None) -> str:
        verbs = self._words.modifiers if moment.standing else self._words.verbs
        named = before and "who" in verbs.get(before.verb, Word("")).takes and self._whom(before, moment)
        word = verbs.get(effect.verb) or self._words.verbs.get(effect.verb, Word(f"“{effect.verb}”"))
        phrase = self._say(word, effect, moment, again=named == self._whom(effect, moment))
        branches = [(f"“{quotable(choice.text)}”", choice.do) for choice in effect.options]
        branches += [(name, do) for name, do in (("pass", effect.then), ("fail", effect.otherwise)) if do]
        inner = moment.after_a_choice() if effect.options else moment.after_a_test()
        outcomes = "; ".join(f"{name}: {self._effects(do, inner)}" for name, do in branches)
        return f"{phrase} ({outcomes})" if outcomes else phrase

    def _fact(self, condition: Condition) -> str:
        return "except " * condition.negated + self._words.facts[condition.test]

    def _condition(self, condition: Condition, moment: Moment) -> str:
        word = self._words.conditions.get(condition.test, Word(f"“{condition.test}”"))
        if condition.negated and "at_least" not in word.takes:
            word = replace(word, phrase=word.denial or f"not {word.phrase}")
        return self._say(word, condition, moment)

    def _price(self, rule: Rule) -> str:
        parts = [f"{amount} {self._words.costs.get(cost, cost)}" for cost, amount in rule.cost.items()]
        if rule.uses is not None:
            parts.append(f"{_TIMES.get(rule.uses, f'{rule.uses} times')} a game")
        return f"({', '.join(parts)})" if parts else ""

    def _target(self, rule: Rule) -> str:
        return f"on {self._words.targets.get(rule.on, rule.on)}" if rule.on else ""

    def _say(self, word: Word, term: Term, moment: Moment, *, again: bool = False) -> str:
        """`again` is whether the same models have just been named. `{whom:each}` takes several one by one."""
        filled = term.slots()

        def spell(name: str, detail: str) -> str:
            if name == "whom":
                one = default_who(term, "self" in moment.parties) in _ONE_MODEL
                whom = ("it" if one else "them") if again else self._whom(term, moment)
                return f"each of {whom}" if detail and not one else whom
            if name == "range":
                return (_outside_range if isinstance(term, Condition) and term.negated else _range)(term, detail)
            if name == "count":
                return _number(filled.get("count", 1), detail)
            return self._slot(word, name, filled[name]) if name in filled else f"(no {name} chosen)"

        return word.say(filled, spell)

    def _slot(self, word: Word, slot: str, value: int | str) -> str:
        if isinstance(value, int):
            return signed(value) if slot == "amount" else str(value)
        if slot == "text":
            return quotable(value)
        phrases = {"what": word.whats, "who": self._words.whos, "lasts": _DURATIONS}
        return phrases[slot].get(value, value) if slot in phrases else self._names(slot, value)

    def _whom(self, term: Term, moment: Moment) -> str:
        who = default_who(term, "self" in moment.parties)
        phrase = self._words.whos.get(who, who)
        if who == "self":
            phrase = self._self
        elif "self" not in moment.parties:
            phrase = _FOR_A_SIDE.get(who, phrase)
        if term.team:
            phrase += f" of {self._names('team', term.team)}"
        return f"{phrase} in {self._names('area', term.area)}" if term.area else phrase


def _range(term: Term, noun: str) -> str:
    least, most = term.at_least, term.at_most
    if most is None:
        bound, number = "at least ", 1 if least is None else least
    elif least is None:
        bound, number = "at most ", most
    else:
        bound, number = "exactly " if least == most else f"{least} to ", most
    return bound + _number(number, noun)


def _outside_range(term: Term, noun: str) -> str:
    least, most, fewer = term.at_least, term.at_most, "fewer" if noun else "less"
    if most is None:
        least = 1 if least is None else least
        return f"no {plural(noun)}" if noun and least == 1 else f"{fewer} than {_number(least, noun)}"
    if least == most:
        return f"anything but {_number(most, noun)}"
    return ("" if least is None else f"{fewer} than {_number(least)} or ") + f"more than {_number(most, noun)}"


def _number(number: int, noun: str = "") -> str:
    return "−" * (number < 0) + (counted(abs(number), *noun.split("/")) if noun else str(abs(number)))
