"""Turns, objectives, special rules and endings, in words."""

from functools import cached_property

from core.board.squares import Square
from core.play.presentation.lines import Line, Tone
from core.play.scripts import trigger_name
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Term
from core.script.sentences import Sentences
from core.script.wording import counted, listed, numeral, signed

_CO_OP_ENDINGS = {
    "objectives": "every objective is met",
    "objective-failed": "an objective can no longer be met",
    "no-one-left": "nobody is left on the board to finish it",
    "out-of-time": "time has run out",
    "special-rule": "a special rule has decided it",
    "stalemate": "there is no turn limit and no end in sight",
}
_SKIRMISH_ENDINGS = _CO_OP_ENDINGS | {"objectives": "the objectives are met", "no-one-left": "a team has nobody left"}
_VERDICTS = {"win": "Mission accomplished", "loss": "Mission failed", "draw": "A draw"}


class StoryEvents(Names):
    def on_turn(self, turn: int) -> Line:
        return Line(f"Turn {turn}", Tone.HEADING)

    def on_difficulty(self, models: int, defenders: int, declined: str | None) -> Line:
        if declined:
            return Line(f"{self.side(declined)} do not agree to harder play, so the game is as written.")
        more = [counted(models, "more OPFOR model")] if models else []
        more += [f"{defenders} more in each Security Terminal"] if defenders else []
        return Line(f"Harder play: {listed(more) or 'nothing changes in this mission'}.")

    def on_trigger(self, number: int) -> Line:
        """One with no name is known by what it says, as far as that can be told to everyone."""
        trigger, sentences = self.setup.mission.triggers[number], Sentences(VOCABULARY, self._name, on_card=False)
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

    def on_event(self, deck: str, card: str) -> Line:
        return Line(f"{self.deck(deck)}: {self.card(card)}.", Tone.STORY, self.card_text(card))

    def on_event_ends(self, deck: str, card: str) -> Line:
        return Line(f"{self.card(card)} is over.", Tone.QUIET)

    def on_agenda_dealt(self, card: str) -> Line:
        return Line(f"Your Secret Agenda is {self.card(card)}.", Tone.STORY, self.card_text(card))

    def on_agenda(self, side: str, card: str, achieved: bool) -> Line:
        outcome = "achieved" if achieved else "not achieved"
        return Line(
            f"{self.side(side)} show their Secret Agenda, {self.card(card)}: {outcome}.", details=self.card_text(card)
        )

    def on_secure(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} secures {self.marker(marker)}.", callout=(Square.named(at), "Secured"))

    def on_pick_up(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} picks up {self.marker(marker)}.", callout=(Square.named(at), "Picked up"))

    def on_drop(self, model: str, marker: str, at: str) -> Line:
        return Line(f"{self.model(model)} drops {self.marker(marker)} at {at}.", squares=(Square.named(at),))

    def on_hand_over(self, model: str, partner: str, marker: str) -> Line:
        return Line(f"{self.model(model)} hands {self.marker(marker)} to {self.model(partner)}.")

    def on_escort(self, model: str, neutral: str) -> Line:
        return Line(f"{self.model(model)} takes {self.model(neutral)} under escort.")

    def on_objective(self, side: str, objective: str) -> Line:
        ours = side == self.setup.sides[0]
        return Line(f"Objective met{self._by(side)}: {self.objective(objective)}", Tone.GOOD if ours else Tone.BAD)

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
            return Line(f"{_VERDICTS[results[sides[0]]]}: {text or _CO_OP_ENDINGS[reason] + '.'}{points}", tone)
        verdict = next((f"{self.side(side)} win" for side in sides if results[side] == "win"), "A draw")
        points = " to ".join(numeral(score) for score in sorted(scores.values(), reverse=True))
        return Line(f"{verdict}: {text or _SKIRMISH_ENDINGS[reason] + '.'} The score is {points}.", tone)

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
