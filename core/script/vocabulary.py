"""The words that a ruleset's rules may use, and how each reads in a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.script.rule import Effect, Rule
from core.script.wording import signed


@dataclass(frozen=True)
class Vocabulary:
    """Each mapping leads from a word in a file to its phrase."""

    moments: Mapping[str, str]
    conditions: Mapping[str, str]
    verbs: Mapping[str, str]
    """A verb's phrase may use `{amount}` and `{what}`."""
    quantities: Mapping[str, str]

    def check(self, rule: Rule) -> Rule:
        """Returns the rule, or raises ValueError if it has a word that the ruleset does not know."""
        used = [(rule.when, self.moments), *((condition.test, self.conditions) for condition in rule.conditions)]
        used += [(effect.verb, self.verbs) for effect in rule.do]
        used += [(effect.what, self.quantities) for effect in rule.do if effect.what]
        for word, known in used:
            if word not in known:
                raise ValueError(f"“{word}” is not one of {', '.join(known)}")
        return rule

    def sentence(self, rule: Rule) -> str:
        """Such as "When attacking at range: +2 to the test." Card text is made here, so it cannot differ from play."""
        setting = " ".join([self.moments[rule.when], *(self.conditions[c.test] for c in rule.conditions)])
        return f"{setting}: {' and '.join(map(self._phrase, rule.do))}."

    def _phrase(self, effect: Effect) -> str:
        return self.verbs[effect.verb].format(amount=signed(effect.amount), what=self.quantities.get(effect.what, ""))
