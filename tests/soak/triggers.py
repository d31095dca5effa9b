"""Random triggers, made from the vocabulary itself so that a new word is soaked as soon as it is added."""

from core.script.rule import Rule

_SAFE_TO_REPEAT = ("turn-start", "turn-end", "door-opened", "terminal-taken", "marker-secured", "area-entered")
"""The moments that effects cannot bring about without end."""
_PLAIN_VALUES = {
    "amount": [-2, -1, 1, 1, 2, 3],
    "count": [1, 1, 2],
    "at_least": [1, 2],
    "at_most": [2, 4],
    "turn": [1, 2, 3],
    "lasts": ["attack", "turn", "next-turn", "game"],
    "text": ["Something <b>stirs & hums", "Zażółć gęślą jaźń"],
    "flag": ["red", "blue"],
    "counter": ["heat"],
}


class TriggerMaker:
    def __init__(self, dice, words, names):
        """`names` gives, for each slot, the things in the mission that it could name."""
        self._dice, self._words = dice, words
        self._values = _PLAIN_VALUES | {"who": list(words.whos)} | names

    def trigger(self, when=None):
        dice = self._dice
        while True:
            moment = when or dice.choice([*self._words.mission_moments, "turn-start", "turn-end"])
            word = self._words.moments[moment]
            tests = [self._term("test", self._words.conditions) for _ in range(dice.random() < 0.4)]
            trigger = self._slots(word) | {
                "when": moment,
                "if": [test | {"not": dice.random() < 0.5} for test in tests],
                "do": [self._term("verb", self._words.modifiers)] if word.standing else self._effects(2),
                "repeat": moment in _SAFE_TO_REPEAT and dice.random() < 0.4,
            }
            if not any(self._words.faults(Rule.model_validate(trigger), self._words.mission_moments)):
                return trigger

    def reward(self):
        return self.trigger("objective-met")["do"]

    def _effects(self, most):
        effects = [self._term("verb", self._words.verbs) for _ in range(self._dice.randint(1, most))]
        for effect in effects:
            if effect["verb"] == "test":
                effect |= {"then": self._effects(1), "else": self._effects(1)}
            elif effect["verb"] == "choice":
                effect["options"] = [{"text": "Do it", "do": self._effects(1)}, {"text": "Leave it"}]
        return effects

    def _term(self, key, words):
        name = self._dice.choice(list(words))
        return {key: name, **self._slots(words[name])}

    def _slots(self, word):
        """One that the mission has nothing for is left out, and if the word needs it the trigger is made again."""
        values = self._values | {"what": list(word.whats)}
        wanted = [slot for slot in sorted(word.takes) if slot in word.needs or self._dice.random() < 0.3]
        return {slot: self._dice.choice(values[slot]) for slot in wanted if values.get(slot)}
