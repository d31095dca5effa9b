"""The events that every game has, in words: turns, objectives, special rules, endings and a designer's changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from core.board.squares import Square
from core.play.presentation.lines import Line, Tone
from core.play.refereeing.names import Names
from core.play.scripts import trigger_name
from core.script.rule import Term
from core.script.sentences import Sentences
from core.script.wording import numeral, signed, single_stops

_CO_OP_ENDINGS = {
    "objectives": "every objective is met",
    "objective-failed": "an objective can no longer be met",
    "no-one-left": "nobody is left on the board to finish it",
    "out-of-time": "time has run out",
    "special-rule": "a special rule has decided it",
    "stalemate": "there is no turn limit and no end in sight",
}
_SKIRMISH_ENDINGS = _CO_OP_ENDINGS | {"objectives": "the objectives are met", "no-one-left": "a team has nobody left"}
_DOORS = {"open": "opened", "shut": "shut", "lock": "locked", "unlock": "unlocked"}
_VERDICTS = {"win": "Mission accomplished", "loss": "Mission failed", "draw": "A draw"}


class MissionEvents(Names):
    def on_turn(self, turn: int) -> Line:
        return Line(f"{self.setup.turn_word.capitalize()} {turn}", Tone.HEADING)

    def on_deploy(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} starts at {at}.", Tone.QUIET, squares=(Square.named(at),))

    def on_activate(self, model: str) -> Line:
        return Line(f"{self.model(model)} activates.", Tone.QUIET)

    def on_trigger(self, number: int) -> Line:
        """One with no name is known by what it says, as far as that can be told to everyone."""
        trigger = self.setup.mission.triggers[number]
        if lessons := tuple(effect.text for effect in trigger.do if effect.verb == "lesson" and effect.text):
            return Line(f"Lesson: {trigger_name(trigger, number)}.", Tone.GOOD, lessons)
        sentences = Sentences(self.setup.vocabulary, self._name, on_card=False)
        # A choice's outcomes, and what is about to be read out, are not for the log to give away.
        spoils = any(effect.verb in ("story", "choice") for effect in trigger.effects())
        secret = spoils or any(map(self._cites_a_secret, (trigger, *trigger.conditions, *trigger.effects())))
        if trigger.name.strip():
            return Line(f"Special rule: {trigger.name.strip()}.", details=() if secret else (sentences.rule(trigger),))
        name = trigger_name(trigger, number)
        if self._cites_a_secret(trigger):
            return Line(f"{name} takes effect.")
        return Line(f"{name}. {sentences.occasion(trigger) + '…' if secret else sentences.rule(trigger)}")

    def on_story(self, text: str) -> Line:
        return Line(text, Tone.STORY)

    def on_chosen(self, side: str, text: str) -> Line:
        return Line(f"{self.side(side)} choose: {text}")

    def on_secure(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} secures {self.marker(marker)}.", callout=(Square.named(at), "Secured"))

    def on_pick_up(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} picks up {self.marker(marker)}.", callout=(Square.named(at), "Picked up"))

    def on_drop(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} drops {self.marker(marker)} at {at}.", squares=(Square.named(at),))

    def on_objective(self, side: str, objective: str) -> Line:
        return Line(f"Objective met{self._by(side)}: {self.objective(objective)}", self.good_for(side))

    def on_objective_lost(self, side: str, objective: str) -> Line:
        return Line(f"Objective lost again{self._by(side)}: {self.objective(objective)}")

    def on_objective_uncovered(self, objective: str) -> Line:
        return Line(f"New objective: {self.objective(objective)}", Tone.STORY)

    def on_objective_failed(self, objective: str) -> Line:
        return Line(f"Objective failed: {self.objective(objective)}", Tone.BAD)

    def on_score(self, side: str, points: int, total: int, cause: str) -> Line:
        return Line(f"{self.side(side)} score {signed(points)} for {cause}, making {numeral(total)}.")

    def on_end(self, results: dict[str, str], scores: dict[str, int], reason: str, text: str) -> Line:
        sides = self.setup.sides
        tone = Tone.GOOD if results[sides[0]] == "win" else Tone.BAD
        if not self.setup.skirmish:
            points = f" The score is {numeral(scores[sides[0]])}." if scores[sides[0]] else ""
            why = _CO_OP_ENDINGS[reason]
            if reason == "objectives" and any(goal.optional for goal in self.setup.objectives[sides[0]]):
                why = "every main objective is met"
            return Line(f"{_VERDICTS[results[sides[0]]]}: {text or why + '.'}{points}", tone)
        verdict = next((f"{self.side(side)} win" for side in sides if results[side] == "win"), "A draw")
        points = " to ".join(numeral(score) for score in sorted(scores.values(), reverse=True))
        score = f" The score is {points}." if any(scores.values()) else ""
        return Line(f"{verdict}: {text or _SKIRMISH_ENDINGS[reason] + '.'}{score}", tone)

    def on_designer_move(self, model: str, path: list[str]) -> Line:
        start, end = map(Square.named, path)
        sentence = f"Designer: {self.model(model)} is moved from {start.name} to {end.name}."
        return Line(sentence, walk=(model, (start, end)))

    def on_designer_add(self, card: str, at: str) -> Line:
        return designed(at, f"one {self.card(card)} is added at {at}")

    def on_designer_return(self, model: str, at: str) -> Line:
        return designed(at, f"{self.model(model)} is brought back at {at}")

    def on_designer_remove(self, model: str, at: str) -> Line:
        sentence = f"Designer: {self.model(model)} is taken off the board at {at}."
        return Line(sentence, gone=model, squares=(Square.named(at),))

    def on_designer_door(self, door: str, change: str) -> Line:
        swing = (door, change == "open") if change in ("open", "shut") else None
        squares = self.setup.glossary.entries("door")[door].squares
        return Line(f"Designer: {self.door(door)} is {_DOORS[change]}.", door=swing, squares=tuple(squares))

    def on_designer_terminal(self, terminal: str, side: str, given: bool) -> Line:
        deed = "given to" if given else "taken back from"
        return designed(self.terminal_square(terminal).name, f"{self.terminal(terminal)} is {deed} {self.side(side)}")

    def _by(self, side: str) -> str:
        return f" by {self.side(side)}" if self.setup.skirmish else ""

    def _name(self, noun: str, thing: str) -> str:
        """Each side numbers its own objectives, so the log quotes them."""
        if noun == "objective":
            return f"the objective “{self.objective(thing).removesuffix('.')}”"
        return self.setup.glossary.name(noun, thing)

    def _cites_a_secret(self, term: Term) -> bool:
        return not self._secrets.isdisjoint(term.slots().items())

    @cached_property
    def _secrets(self) -> set[tuple[str, str | None]]:
        """By slot: hidden objectives, and between rivals the flags and counters that would show what one chose."""
        mission = self.setup.mission
        choices = [effect for effect in mission.effects() if effect.options] if self.setup.skirmish else []
        chosen = [effect for choice in choices for effect in choice.and_nested()]
        return {
            *(("objective", goal.id) for goal in mission.objectives if goal.hidden),
            *((slot, getattr(effect, slot)) for effect in chosen for slot in ("flag", "counter")),
        }


def designed(square: str, words: str) -> Line:
    return Line(f"Designer: {words}.", squares=(Square.named(square),))


def tellers(*topics: Names) -> dict[str, Callable[..., Line]]:
    """A topic has a method for each kind of event, such as `on_pick_up`, whose arguments are that event's facts."""
    return {
        name.removeprefix("on_").replace("_", "-"): getattr(topic, name)
        for topic in topics
        for name in dir(topic)
        if name.startswith("on_")
    }


def told(line: Line, kind: str) -> Line:
    """A story is left as it was written."""
    return line if kind == "story" else replace(line, sentence=single_stops(line.sentence))
