"""Moves, doors, alarms, equipment and the OPFOR's reasons, in words."""

from typing import Any

from core.board.squares import Square
from core.play.presentation.lines import Line, Tone
from core.rules.human_interface.real_world.doors import DOOR_DEFENCE
from core.rules.human_interface.telling.words import Names, arithmetic
from core.script.wording import counted, listed, sentence_case

_PLANS = {
    "attack": "{model} has {target} in sight and in range.",
    "harass": "{model} keeps up Harassing Fire on {target}.",
    "doorway": "{model} holds the doorway against {target}.",
    "approach": "{model} sees {target} and closes in.",
    "investigate": "{model} sees no target and heads for the noise: {area}, {alarms}.",
    "hunt": "{model} hears nothing and hunts for the nearest character.",
    "guard": "{model} is where the noise was, sees nobody, and stays.",
    "wait": "{model} has no alarm to go to, and stays.",
}
_DOOR_STATES = {"open": "opened", "shut": "shut", "lock": "locked", "unlock": "unlocked"}
_NOISES = {"attack": "attack", "terminal": "hack", "presence": "presence", "door": "way with the door"}


class BoardEvents(Names):
    def on_move(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"moves from {path[0]} to {path[-1]}", Tone.QUIET)

    def on_cover(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"takes cover at {path[-1]}", Tone.PLAIN)

    def on_ride(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"rides the lift from {path[0]} to {path[-1]}", Tone.PLAIN)

    def on_drag(self, model: str, body: str) -> Line:
        return Line(f"{self.model(model)} takes hold of {self.model(body)}.")

    def on_dragged(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"is dragged to {path[-1]}", Tone.PLAIN)

    def on_leave(self, model: str, at: str) -> Line:
        return Line(
            f"{self.model(model)} leaves by the exit at {at}.", Tone.GOOD, gone=model, squares=(Square.named(at),)
        )

    def on_door(self, door: str, change: str, model: str | None, source: str = "") -> Line:
        """`source` is the name of a rule or a card, which may make no sense as the subject of a sentence."""
        if source:
            sentence = f"{source}: {self.door(door)} is {_DOOR_STATES[change]}."
        else:
            sentence = f"{self.model(model) if model else 'A terminal'} {change}s {self.door(door)}."
        swing = None if change in ("hold", "unlock") else (door, change == "open")
        return Line(sentence, Tone.QUIET if model else Tone.PLAIN, door=swing, squares=self._squares("door", door))

    def on_force(self, model: str, door: str, terms: Any, card: int, smashed: bool) -> Line:
        sentence = f"{self.model(model)} {'smashes' if smashed else 'fails to force'} {self.door(door)}."
        sums = f"{arithmetic(terms, card)}, which must beat {DOOR_DEFENCE}"
        return Line(sentence, details=(sums,), squares=self._squares("door", door))

    def on_alarm(self, model: str | None, area: str, cause: str, change: int, total: int) -> Line:
        source = f"{self.model(model)}’s {_NOISES[cause]}" if model else cause
        deed = f"{'adds' if change > 0 else 'removes'} {counted(abs(change), 'alarm')}"
        return Line(f"{source} {deed} ({self.area(area)}: {total}).", Tone.QUIET, squares=self._squares("area", area))

    def on_trade(self, model: str, partner: str | None, trade: str, card: str, other: str) -> Line:
        whom = self.model(partner) if partner else "the pile"
        if trade == "swap":
            return Line(f"{self.model(model)} swaps {self.card(other)} for {self.card(card)} from {whom}.")
        return Line(f"{self.model(model)} {trade}s {self.card(card)} {'to' if trade == 'give' else 'from'} {whom}.")

    def on_loot_dropped(self, model: str, letter: str, at: str) -> Line:
        return Line(f"{self.model(model)} leaves pile {letter} at {at}.", Tone.QUIET, squares=(Square.named(at),))

    def on_opfor(
        self, model: str, at: str, plan: str, rule: str, target: str = "", area: str = "", alarms: int = 0
    ) -> Line:
        words = {
            "target": target and self.model(target),
            "area": area and self.area(area),
            "alarms": counted(alarms, "alarm"),
        }
        squares = (Square.named(at), *(self._squares("area", area) if area else ()))
        sentence = _PLANS[plan].format(model=self.model(model), **words)
        # The table does not pause over each guard that has nothing to do.
        idle = plan == "wait"
        return Line(sentence, Tone.QUIET if idle else Tone.PLAIN, explains=not idle, squares=squares)

    def on_tie_break(self, question: str, between: list[str], cards: list[int]) -> Line:
        draws = ", ".join(f"{card} for {self.tied(question, each)}" for each, card in zip(between, cards, strict=True))
        return Line(f"Cards decide the {question}: {draws}.", Tone.QUIET)

    def on_tie_chosen(self, side: str, between: list[str], chosen: str) -> Line:
        tied = listed([self.model(model) for model in between])
        return Line(f"{tied} are equally near; {self.side(side)} pick {self.model(chosen)}.", Tone.QUIET)

    def on_reinforce(self, model: str, at: str, slowed: bool) -> Line:
        crowded = ", slowed by the crowd" if slowed else ""
        return Line(f"{self.model(model)} arrives at {at}{crowded}.", Tone.BAD, callout=(Square.named(at), "Arrives"))

    def on_security_protocol(self, card: str, level: int) -> Line:
        return Line(f"The Security Protocol now calls for {level} × {self.card(card)}.")

    def on_clean_up(self, doors: list[str], alarms: int) -> Line:
        chores = ((len(doors), "door", "shut"), (alarms, "alarm", "cleared"))
        done = [f"{counted(count, noun)} {deed}" for count, noun, deed in chores if count]
        return Line(sentence_case(f"Clean Up: {listed(done) or 'nothing to do'}."), Tone.QUIET)

    def _squares(self, noun: str, thing: str) -> tuple[Square, ...]:
        return self.setup.glossary.entries(noun)[thing].squares

    def _walk(self, model: str, path: list[str], deed: str, tone: Tone) -> Line:
        return Line(f"{self.model(model)} {deed}.", tone, walk=(model, tuple(map(Square.named, path))))
