"""The game's own events, in words."""

from typing import Any

from core.board.squares import Square
from core.play.presentation.dice import Die, Outcome, Throw
from core.play.presentation.lines import Line, Tone
from core.play.refereeing.terms import opponent_card
from core.play.tabletop.showing.events import ends_of
from core.rules.infinity_hacking import d20
from core.rules.infinity_hacking.airborne import DISPERSION
from core.rules.infinity_hacking.cards import ProfileCard
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.showing.words import Words, needs, sum_of
from core.rules.infinity_hacking.state import MASKED
from core.script.wording import counted, listed

Cast = dict[str, Any]


class HackingEvents(Words):
    def on_initiative(self, side: str, first: bool) -> Line:
        return Line(f"{self.side(side)} win the initiative, and choose to play {'first' if first else 'second'}.")

    def on_player_turn(self, side: str, pool: int, irregular: int, intel: int) -> Line:
        orders = [f"{counted(pool, 'Order')} in the pool" + (f" ({intel} from Intel)" if intel else "")]
        if irregular:
            orders.append(counted(irregular, "Irregular Order"))
        return Line(f"{self.side(side)} are active, with {listed(orders)}.", Tone.HEADING)

    def on_activate(self, model: str) -> Line:
        return Line(f"An Order is spent on {self.model(model)}.", Tone.QUIET)

    def on_declare(self, model: str, aro: bool, verb: str, using: str, targets: list[str]) -> Line:
        deed = "reacts:" if aro else "declares:"
        return Line(f"{self.model(model)} {deed} {self.declaration(verb, using, targets)}.", Tone.QUIET)

    def on_roll(self, casts: list[Cast]) -> Line:
        scores = [[d20.score(face, _value(cast)) for face in cast["faces"]] for cast in casts]
        opposing = scores[::-1] if len(casts) > 1 else [[]]
        throws = tuple(map(self._throw, casts, scores, opposing))
        details = tuple(f"{self.model(cast['model'])}: {sum_of(cast['terms'])}: {_value(cast)}" for cast in casts)
        winners = [c for c, *dice in zip(casts, scores, opposing, strict=True) if d20.survivors(*dice).total]
        skills = [self.skill(cast["verb"], cast["using"]) for cast in casts]
        if len(casts) == 1:
            sentence = (
                f"{self.model(casts[0]['model'])} rolls for {skills[0]}, and {'succeeds' if winners else 'fails'}."
            )
        else:
            verdict = f"{self.model(winners[0]['model'])} wins" if winners else "neither wins"
            sentence = f"Face to Face, {' against '.join(dict.fromkeys(skills))}: {verdict}."
        return Line(sentence, details=details, throws=throws)

    def on_attack(self, model: str, weapon: str, target: str, hit: bool, line: list[str], successes: list[int]) -> Line:
        (criticals, plain), ends = successes, ends_of(line)
        landed = [counted(count, noun) for count, noun in ((criticals, "Critical"), (plain, "hit")) if count]
        means = f"{self.model(model)}’s {self.card(weapon) if weapon else 'blow'}"
        if not hit:
            return Line(f"{means} does nothing to {self.model(target)}.", Tone.QUIET, shot=ends)
        return Line(f"{means} scores {listed(landed)} on {self.model(target)}.", shot=ends)

    def on_save(
        self, model: str, at: str, using: str, damage: int, terms: list[Any], faces: list[int], criticals: int
    ) -> Line:
        protection, name = sum(amount for _, amount in terms), self.model(model)
        dice = tuple(Die(20, face, "miss" if d20.fails_save(face, protection, damage) else "hit") for face in faces)
        failed, least = criticals + sum(die.outcome == "miss" for die in dice), damage - protection + 1
        details = [f"d20 + {sum_of(terms)} must beat Damage {damage}"] if faces else []
        if criticals:
            details.append("A Critical is a failed save, with no roll")
        outcome = f"fails {counted(failed, 'save')}" if failed else "saves"
        counting = f", counting {counted(criticals, 'Critical')}" if criticals else ""
        return Line(
            f"{name} {outcome} against {self.card(using) if using else 'the blow'}{counting}.",
            details=tuple(details),
            callout=None if failed else (Square.named(at), "Saved"),
            throws=(Throw(name, dice, f"Saves on {max(1, least)} or more", self.team_of(model)),) if dice else (),
        )

    def on_harm(self, model: str, at: str, by: str | None, wounds: int) -> Line:
        loss = self._health(model, wounds)
        return Line(f"{self.model(model)} loses {loss}.", callout=(Square.named(at), f"−{loss}"))

    def on_heal(self, model: str, at: str, wounds: int) -> Line:
        return Line(f"{self.model(model)} regains {self._health(model, wounds)}.", squares=(Square.named(at),))

    def on_state(self, model: str, at: str, state: str, turns: int) -> Line:
        lasting = f" for {counted(turns, 'turn')}" if turns else ""
        becomes = f"becomes an {state} Marker" if state == MASKED else f"is {state}"
        return Line(f"{self.model(model)} {becomes}{lasting}.", callout=(Square.named(at), state))

    def on_state_ends(self, model: str, at: str, state: str) -> Line:
        sentence = f"{self.model(model)} is {'revealed' if state == MASKED else f'no longer {state}'}."
        return Line(sentence, squares=(Square.named(at),))

    def on_reflect(self, model: str, target: str, program: str) -> Line:
        return Line(f"{self.model(model)} turns {self.card(program)} back on {self.model(target)}.")

    def on_hack(self, model: str, terminal: str, won: bool) -> Line:
        sentence = f"{self.model(model)} {'gets into' if won else 'is shut out of'} {self.terminal(terminal)}."
        return Line(sentence, Tone.QUIET, squares=(self.terminal_square(terminal),))

    def on_program_on(self, model: str, program: str, target: str) -> Line:
        card = self.setup.cards.get(program, ProgramCard)
        running = self.declaration(card.verb, program, [target] if target else [])
        return Line(f"{self.model(model)} runs {running}.", details=(card.summary,))

    def on_program_off(self, model: str, program: str) -> Line:
        return Line(f"{self.model(model)}’s {self.card(program)} ends.", Tone.QUIET)

    def on_expel(self, model: str, at: str) -> Line:
        return Line(f"{self.model(model)} throws its Pilot out.", callout=(Square.named(at), "Expelled"))

    def on_remount(self, model: str, tag: str) -> Line:
        return Line(f"{self.model(model)} climbs back into {self.model(tag)}.", gone=model)

    def on_dispersion(self, model: str, face: int, direction: str) -> Line:
        throw = Throw("Dispersion", (Die(8, face),), direction.capitalize(), self.team_of(model))
        return Line(f"{self.model(model)} is dispersed up to {DISPERSION} inches {direction}.", throws=(throw,))

    def _throw(self, cast: Cast, scores: list[int], opposing: list[int]) -> Throw:
        dice = tuple(Die(20, face, _outcome(each, opposing)) for face, each in zip(cast["faces"], scores, strict=True))
        return Throw(self.model(cast["model"]), dice, needs(_value(cast)), self.setup.team_number(cast["side"]))

    def _health(self, model: str, amount: int) -> str:
        card = recruit.card if (recruit := self.setup.recruits.get(model)) else opponent_card(model)
        is_flesh = self.setup.cards.get(card, ProfileCard).health == "Wounds"
        return counted(amount, "Wound") if is_flesh else f"{amount} Structure"


def _value(cast: Cast) -> int:
    attribute, *modifiers = (amount for _, amount in cast["terms"])
    return d20.success_value(attribute, sum(modifiers))


def _outcome(score: int, opposing: list[int]) -> Outcome:
    if score == d20.FAILURE:
        return "miss"
    return "cancelled" if not d20.survivors([score], opposing).total else "critical" if score == d20.CRITICAL else "hit"
