"""A mission's objectives and triggers in plain words, whole or a clause at a time, however unfinished they are."""

from textwrap import shorten

from core.mission.glossary import NOUNS, Glossary
from core.mission.kinds import objective_sentence, objective_terms
from core.mission.model import Objective
from core.mission.rules import MissionRules
from core.mission.script_checks import REWARD_MOMENT
from core.script.phrases import Word
from core.script.rule import Condition, Effect
from core.script.sentences import Sentences
from core.script.vocabulary import Moment
from core.script.wording import sentence_case


class Narrator(Sentences):
    """For the designer: stories are cut short, so that what a rule does can be taken in at a glance."""

    def __init__(
        self, glossary: Glossary, rules: MissionRules, longest_quote: int = 48, *, on_card: bool = False
    ) -> None:
        super().__init__(rules.vocabulary, self.name, on_card=on_card)
        self._glossary, self._kinds = glossary, rules.objective_kinds
        self._longest_quote, self._turn_word = longest_quote, rules.turn_word

    def name(self, slot: str, value: str) -> str:
        if slot in NOUNS:
            entry = self._glossary.find(slot, value)
            return entry.title if entry else f"a missing {NOUNS[slot]}"
        return cut_short(value, self._longest_quote) if slot == "text" else value

    def value(self, word: Word, slot: str, value: str) -> str:
        """One of the things that a slot may hold, as a sentence says it."""
        return self._self if (slot, value) == ("who", "self") else self._slot(word, slot, value)

    def goal(self, objective: Objective) -> str:
        return objective_sentence(objective, self._glossary, self._kinds)

    def small_print(self, objective: Objective) -> str:
        """Its terms and its reward. Often nothing."""
        terms = sentence_case(objective_terms(objective, self._glossary, turn_word=self._turn_word))
        reward = objective.reward and f"Reward: {self.effects(objective.reward, REWARD_MOMENT)}"
        return " ".join(f"{part}." for part in (terms, reward) if part)

    def clause(self, term: Condition | Effect, moment: Moment) -> str:
        """One condition, or one effect without those that it leads on to."""
        if isinstance(term, Effect):
            said = self._effect(term.but(then=(), otherwise=(), options=()), moment, None)
        else:
            said = self._fact(term) if term.test in self._words.facts else self._condition(term, moment)
        return sentence_case(said)


def cut_short(text: str, letters: int) -> str:
    """On one line, and at the end of a word if there is one."""
    short = shorten(text, letters, placeholder="…")
    return f"{text.strip()[: letters - 1]}…" if short == "…" else short
