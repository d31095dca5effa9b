"""Attacks, harm, tests and Adrenaline, in words."""

from typing import Any

from core.board.squares import Square
from core.play.presentation.lines import Line, Tone
from core.play.refereeing.terms import neutral_of
from core.rules.human_interface.harm import SHOCK_TEST
from core.rules.human_interface.state import FOREVER
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.rules.human_interface.telling.primer import ADRENALINE, CYBERSHOCK, CYBERSHOCK_LIMIT
from core.rules.human_interface.telling.words import REACTIONS, Names, arithmetic
from core.rules.human_interface.words import VOCABULARY
from core.script.wording import counted, listed, sentence_case, signed

_STYLES = {"plain": "attacks", "aimed": "aims at", "fast": "makes a Fast Attack on", "follow-up": "follows up on"}
_ANSWERS = {"dodge": "Dodges", "take-cover": "Takes Cover", "fast-attack": "answers with a Fast Attack"}


class FightEvents(Names):
    def on_attack(self, attacker: str, target: str, line: list[str], reaction: str, hit: bool, **rest: Any) -> Line:
        (mine, theirs), cards, (start, end) = rest["totals"], rest["cards"], map(Square.named, line)
        outcome = "hits" if hit else "is beaten to it" if reaction == "fast-attack" else "misses"
        deed = f"{self.model(attacker)} {_STYLES[rest['style']]} {self.model(target)} with {self.card(rest['weapon'])}"
        if reaction in _ANSWERS:
            deed += f". {self.model(target)} {_ANSWERS[reaction]}, {'but' if hit else 'and'} {self.model(attacker)}"
        else:
            deed += " and"
        return Line(
            f"{deed} {outcome}, {mine} to {theirs}.",
            details=(
                f"Attack: {arithmetic(rest['attack'], cards[0])}",
                f"{REACTIONS[reaction]}: {arithmetic(rest['defence'], cards[1])}",
            ),
            shot=(start, end),
            callout=None if hit else (end, "Fires back" if reaction == "fast-attack" else "Miss"),
        )

    def on_attack_lapses(self, attacker: str, target: str) -> Line:
        """A grenade's target is a square."""
        aim = target if target in self.setup.grid.cell_named else self.model(target)
        return Line(f"{self.model(attacker)} loses the shot at {aim}, and the attack lapses.")

    def on_hit(self, target: str, at: str, card: int, location: str, side: str, wounds: int, **rest: Any) -> Line:
        harm = counted(wounds, "wound") if wounds else "no wound"
        head = ", and 1 for the head" if location == "head" else ""
        sums = f"Location card {card}. {arithmetic(rest['damage'])} against {arithmetic(rest['armour'])}{head}."
        sentence = f"{self.model(target)} is hit in the {f'{side} {location[:-1]}' if side else location}: {harm}."
        tone = self._misfortune(target) if wounds else Tone.PLAIN
        return Line(sentence, tone, (sums,), callout=(Square.named(at), sentence_case(harm)))

    def on_throw(self, model: str, weapon: str, line: list[str], scatter: int | None, lands: str, **rest: Any) -> Line:
        outcome = "on target" if scatter is None else f"but it scatters to {lands} (card {scatter})"
        return Line(
            f"{self.model(model)} throws {self.card(weapon)} at {line[1]}, {outcome}.",
            details=(f"{arithmetic(rest['terms'], rest['card'])}, which must beat {rest['difficulty']}",),
            shot=(Square.named(line[0]), Square.named(lands)),
            callout=(Square.named(lands), "Blast"),
        )

    def on_mine_laid(self, model: str, card: str, at: str) -> Line:
        return Line(f"{self.model(model)} lays {self.card(card)} at {at}.", squares=(Square.named(at),))

    def on_mine_fired(self, card: str, at: str, terms: Any, draw: int) -> Line:
        return Line(
            f"{self.card(card)} goes off at {at}.",
            details=(arithmetic(terms, draw),),
            callout=(Square.named(at), "Blast"),
        )

    def on_blast(
        self, model: str, at: str, reaction: str, defence: Any, card: int, strength: int, escaped: bool
    ) -> Line:
        sums = f"{REACTIONS[reaction]}: {arithmetic(defence, card)}, against {strength}"
        answer = f"{_ANSWERS[reaction]}, {'and' if escaped else 'but'} " if reaction in _ANSWERS else ""
        outcome = "gets clear of" if escaped else "is caught in"
        return Line(f"{self.model(model)} {answer}{outcome} the blast.", details=(sums,), squares=(Square.named(at),))

    def on_suffer(self, model: str, at: str, wounds: int, cause: str) -> Line:
        return self._befalls(model, at, f"takes {counted(wounds, 'wound')} from {cause}", counted(wounds, "wound"))

    def on_removed(self, model: str, at: str) -> Line:
        sentence = f"{self.model(model)} is eliminated."
        return Line(sentence, self._misfortune(model), gone=model, squares=(Square.named(at),))

    def on_crippled(self, model: str, at: str) -> Line:
        return self._befalls(model, at, "is Crippled", "Crippled")

    def on_unconscious(self, model: str, at: str) -> Line:
        return self._befalls(model, at, "falls unconscious", "Down")

    def on_stun(self, model: str, at: str) -> Line:
        return self._befalls(model, at, "is stunned", "Stunned")

    def on_cybershock(self, model: str, at: str, level: int) -> Line:
        limit = f". {CYBERSHOCK_LIMIT.removesuffix('.')}" * (0 < level < CYBERPSYCHOSIS)
        return self._befalls(model, at, f"is now at {level} Cybershock{limit}", f"Cybershock {level}")

    def on_cyberpsychosis(self, model: str, at: str) -> Line:
        return self._befalls(model, at, "is lost to Cyberpsychosis, and joins the OPFOR", "Cyberpsychosis")

    def on_heal(self, model: str, at: str, wounds: int) -> Line:
        return Line(f"{self.model(model)} heals {counted(wounds, 'wound')}.", callout=(Square.named(at), "Healed"))

    def on_revive(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} is revived at {at}.", callout=(Square.named(at), "Revived"))

    def on_restore(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} is Healthy again.", callout=(Square.named(at), "Healthy"))

    def on_deactivate(self, model: str, card: str, until: int | None = None) -> Line:
        return Line(
            f"{self.model(model)}’s {self.card(card)} is switched off{duration(until)}.", self._misfortune(model)
        )

    def on_test(self, model: str, reason: str, terms: Any, card: int, passed: bool) -> Line:
        sentence = f"{self.model(model)} {'passes' if passed else 'fails'} a test: {reason}."
        working = f"Card {card}, which must be no more than {arithmetic(terms)}"
        return Line(sentence, details=(working, *[CYBERSHOCK] * (reason == SHOCK_TEST)))

    def on_card_text(self, model: str, card: str) -> Line:
        return Line(f"{self.model(model)} uses the text of {self.card(card)}.", details=self.card_text(card))

    def on_card_counts(self, value: int, redrawn: bool) -> Line:
        return Line(f"The new card is {value}." if redrawn else f"The card counts as {value}.", Tone.QUIET)

    def on_adrenaline(self, model: str, card: str, cause: str) -> Line:
        sentence = f"{self.model(model)} gains Adrenaline for {cause}: {self.card(card)}."
        return Line(sentence, Tone.QUIET, details=(*self.card_text(card), ADRENALINE))

    def on_pay(self, model: str, cards: list[str], cost: int) -> Line:
        return Line(
            f"{self.model(model)} pays {cost} Adrenaline with {listed(list(map(self.card, cards)))}.", Tone.QUIET
        )

    def on_use(self, model: str, at: str, card: str, ability: str, target: str) -> Line:
        on = (
            ""
            if target in ("", model)
            else f" on {self.door(target) if target in self.setup.door_ids else self.model(target)}"
        )
        return Line(f"{self.model(model)} uses {ability}{on}.", callout=(Square.named(at), ability))

    def on_token(self, model: str, source: str, verb: str, what: str, amount: int | None, **lasts: Any) -> Line:
        change = token_words(verb, what, amount or 0) + duration(**lasts)
        return Line(f"{self.model(model)}: {change} ({source}).", Tone.QUIET)

    def on_action_points(self, model: str, total: int) -> Line:
        return Line(f"{self.model(model)} now has {total} AP.", Tone.QUIET)

    def _befalls(self, model: str, at: str, what: str, callout: str) -> Line:
        return Line(f"{self.model(model)} {what}.", self._misfortune(model), callout=(Square.named(at), callout))

    def _misfortune(self, model: str) -> Tone:
        """As the first team sees it."""
        recruit = self.setup.recruits.get(model)
        ours = neutral_of(model) or (recruit is not None and recruit.side == self.setup.sides[0])
        return Tone.BAD if ours else Tone.GOOD


def duration(until: int | None = None, once: bool = False) -> str:
    """With a space before it. `until` is the last turn."""
    if once:
        return " for one attack"
    return (
        "" if until is None else " for the rest of the game" if until == FOREVER else f" until the end of turn {until}"
    )


def token_words(verb: str, what: str, amount: int) -> str:
    phrase = VOCABULARY.modifiers[verb].whats[what]
    return f"{signed(amount)} {phrase}" if verb == "modify" else f"may {'not ' * (verb == 'forbid')}{phrase}"
