"""The log: tests, attacks and what comes of them; and turns, Ploys, chems and finds."""

from typing import Any

from core.board.squares import Square
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.play.tabletop.showing.events import Narrator, ends_of
from core.rules.fallout_factions import stores, wording
from core.rules.fallout_factions.cards import ChemCard, Effect
from core.rules.fallout_factions.hacking import HITS_NEEDED
from core.rules.fallout_factions.pools import D10, Roll
from core.rules.fallout_factions.showing.dice import arithmetic, plain_throw, pool_throw
from core.rules.fallout_factions.state import EXHAUSTED
from core.script.wording import counted, listed


class _Events(Narrator):
    def _tested(self, sentence: str, model: str, roll: Roll, *details: str, **shown: Any) -> Line:
        throw = pool_throw(self.model(model), roll, self.team_of(model))
        return Line(sentence, details=(*details, *arithmetic(roll)), throws=(throw,), **shown)


class FightEvents(_Events):
    def on_rolled(self, model: str, purpose: str, roll: list[Any]) -> Line:
        first = Roll(*roll)
        sentence = f"{self.model(model)} rolls for {purpose}: {wording.hits(first.hits)} so far."
        return self._tested(sentence, model, first, tone=Tone.QUIET)

    def on_attack(
        self,
        model: str,
        weapon: str,
        hit: bool,
        line: list[str],
        target: str,
        roll: list[Any],
        sums: list[Any],
        critical: list[Any],
    ) -> Line:
        (test, bonuses, unlucky), rolled, effect = sums, Roll(*roll), Effect(*critical)
        result = wording.hits(rolled.hits) + (f", and {effect.title}" if effect.name else "")
        sentence = f"{self.model(model)} attacks {self.model(target) if target else line[1]} with {self.card(weapon)}"
        pool = ", ".join((f"{self.card(weapon)} {test}", *(f"{name} +{dice}" for name, dice in bonuses)))
        details = [f"{pool}.", f"Unlucky: the target is {unlucky}."] if unlucky else [f"{pool}."]
        start, end = ends_of(line)
        callout = None if hit else (end, "Miss")
        return self._tested(f"{sentence}: {result}.", model, rolled, *details, shot=(start, end), callout=callout)

    def on_support(self, model: str, line: list[str]) -> Line:
        return Line(f"{self.model(model)} gives supporting fire.", Tone.QUIET, shot=ends_of(line))

    def on_aim(self, model: str, line: list[str]) -> Line:
        return Line(f"{self.model(model)} takes aim.", Tone.QUIET)

    def on_block(self, model: str, at: str, by: str) -> Line:
        sentence = f"{self.model(model)} is Obscured, and the shot of {self.model(by)} is blocked."
        return Line(sentence, callout=(Square.named(at), "Blocked"))

    def on_critical(self, model: str, critical: list[Any], faces: list[int], stat: str, value: int) -> Line:
        effect, above = Effect(*critical), sum(face > value for face in faces)
        dice = tuple(Die(D10, face, "hit" if face > value else "miss") for face in faces)
        some = counted(above, "die is", "dice are") if above else "no die is"
        sentence = f"{effect.title}: {some} above the {stat} of {self.model(model)}."
        return Line(sentence, details=(effect.meaning,), throws=(Throw(effect.title, dice, f"Above {value}"),))

    def on_damage(self, model: str, at: str, damage: int, endurance: int, harm: int, rads: int, excess: bool) -> Line:
        sentence = f"{self.model(model)} takes {damage} Damage against Endurance {endurance}"
        details = [f"{endurance} Damage is an Injury, and {2 * endurance} Incapacitates."]
        if rads:
            details.append(f"Radiation has lowered its Endurance by up to {rads}.")
        if damage >= 2 * endurance:
            return Line(f"{sentence}.", details=tuple(details))
        sentence += ", and the Harm is Excess." if excess else f", and now has {harm} Harm."
        return Line(
            sentence, details=tuple(details), callout=(Square.named(at), "Harm") if damage < endurance else None
        )

    def on_worsened(self, model: str, cause: str, more: int, harm: int) -> Line:
        return Line(f"{cause}: {self.model(model)} takes {more} more Harm, making {harm}.")

    def on_meltdown(self, model: str, roll: list[Any], harm: int) -> Line:
        rolled = Roll(*roll)
        sentence = f"Meltdown: {self.model(model)} scores {wording.hits(rolled.hits)} against {harm} Harm."
        return self._tested(sentence, model, rolled)

    def on_harm(self, model: str, at: str, by: str | None, wounds: int, left: int, outright: bool) -> Line:
        if outright:
            return Line("That is at least twice its Endurance.")
        sentence = f"{self.model(model)} suffers {wording.injuries(wounds)}."
        if left:
            sentence += f" {left} more would Incapacitate it."
        return Line(sentence, callout=(Square.named(at), wording.injuries(wounds)))

    def on_heal(self, model: str, at: str, healed: int) -> Line:
        return Line(f"{self.model(model)} recovers from {wording.injuries(healed)}.", squares=(Square.named(at),))

    def on_unshaken(self, model: str) -> Line:
        return Line(f"{self.model(model)} is a Natural Leader, and is not confused.", Tone.QUIET)

    def on_confusion(self, model: str, at: str, roll: list[Any]) -> Line:
        rolled = Roll(*roll)
        sentence = f"{self.model(model)} {'passes' if rolled.hits else 'fails'} a Confusion test."
        return self._tested(sentence, model, rolled, callout=None if rolled.hits else (Square.named(at), "Confused"))

    def on_fatigue(self, model: str, at: str, fatigue: int) -> Line:
        state = "Exhausted" if fatigue >= EXHAUSTED else "Weary"
        return Line(f"{self.model(model)} gains a Fatigue, and is {state}.", callout=(Square.named(at), state))


class CrewEvents(_Events):
    def on_parley(self, model: str, roll: list[Any]) -> Line:
        rolled = Roll(*roll)
        return self._tested(f"{self.model(model)} tests for the Location: {wording.hits(rolled.hits)}.", model, rolled)

    def on_location(self, location: int, side: str | None) -> Line:
        place = stores.location_name(location)
        return Line(
            f"{self.side(side)} choose to fight in {place}." if side else f"It is a tie, so they meet in {place}."
        )

    def on_scenario(self, side: str, face: int, chooser: str, followed: bool) -> Line:
        due = f"{self.side(chooser)} choose the scenario and attack" if chooser else "the game is to be a Skirmish"
        sentence = f"{self.side(side)} rolled {face} for the scenario, so {due}."
        return Line(sentence, Tone.QUIET) if followed else Line(f"{sentence} This game departs from that.", Tone.STORY)

    def on_underdog(self, side: str, gap: int, ploys: int, caps: int) -> Line:
        amounts = (ploys, counted(ploys, "more Ploy")), (caps, f"{counted(caps, 'Cap')} for chems")
        due = [words for amount, words in amounts if amount]
        return Line(f"{self.side(side)} have {gap} less Reputation, and get {listed(due)}.", Tone.QUIET)

    def on_buy(self, side: str, chem: str, price: int) -> Line:
        return Line(f"{self.side(side)} buy {self.card(chem)} for {counted(price, 'Cap')}.")

    def on_roll_off(self, tries: list[list[int]], side: str) -> Line:
        throws = (
            plain_throw(self.side(s), [tries[-1][n]], "The lower wins", n) for n, s in enumerate(self.setup.sides)
        )
        ties = tuple(f"Both rolled {face}, and rolled again." for face, _ in tries[:-1])
        return Line(f"{self.side(side)} win the roll-off.", details=ties, throws=tuple(throws))

    def on_initiative(self, side: str) -> Line:
        return Line(f"{self.side(side)} have the Initiative.")

    def on_pass(self, side: str, first: bool) -> Line:
        return Line(f"{self.side(side)} Pass{', and take the Initiative' if first else ''}.")

    def on_retreat(self, side: str, first: bool) -> Line:
        return Line(f"{self.side(side)} Retreat. The game ends with this round.", Tone.STORY)

    def on_ploy(self, side: str, ploy: str, left: int) -> Line:
        return Line(f"{self.side(side)} play {ploy.replace('-', ' ').title()}, and have {counted(left, 'Ploy')} left.")

    def on_hold(self, model: str) -> Line:
        return Line(f"{self.model(model)} stays put.", Tone.QUIET)

    def on_patch_up(self, model: str, at: str, removed: int) -> Line:
        return Line(f"{self.model(model)} patches up {removed} Harm.", callout=(Square.named(at), "Patched up"))

    def on_dose(self, model: str, at: str, chem: str) -> Line:
        card = self.setup.cards.get(chem, ChemCard)
        return Line(f"{self.model(model)} takes {card.name}. {card.meaning}", callout=(Square.named(at), card.name))

    def on_rummage(self, model: str, at: str, dice: list[int], again: bool) -> Line:
        sentence = f"{self.model(model)} {'now has' if again else 'Rummages, and rolls'} {dice[0]} and {dice[1]}."
        throw = plain_throw("Rummage", dice, f"{sum(dice)} in all", self.team_of(model))
        return Line(sentence, throws=(throw,), squares=(Square.named(at),))

    def on_salvage(self, side: str, dice: list[int]) -> Line:
        found = f"{counted(max(dice), 'Cap')} and {counted(min(dice), 'Part')}"
        throw = plain_throw("Salvage", dice, found, self.setup.team_number(side))
        return Line(f"{self.side(side)} find {found}.", throws=(throw,))

    def on_rare(self, model: str, face: int) -> Line:
        throw = plain_throw("Rare chem", [face], team=self.team_of(model))
        return Line(f"{self.model(model)} rolls {face} on the table of rare chems.", throws=(throw,))

    def on_find(self, model: str, at: str, chem: str, doses: int) -> Line:
        sentence = f"{self.model(model)} finds {self.card(chem)}. The crew has {counted(doses, 'dose')}."
        return Line(sentence, callout=(Square.named(at), self.card(chem)))

    def on_radiation(self, at: str) -> Line:
        return Line(f"A die showed 10, so the token at {at} is now Radiation.", callout=(Square.named(at), "Radiation"))

    def on_hack(self, model: str, terminal: str, roll: list[Any], before: int) -> Line:
        rolled = Roll(*roll)
        progress = f", so it has {counted(before + 1, 'progress mark')}" if rolled.hits else ", so it has no progress"
        result = wording.hits(rolled.hits) + (progress if rolled.hits < HITS_NEEDED else "")
        pool = f"Hack 3I{f', progress +{before}' if before else ''}. It takes {HITS_NEEDED} Hits."
        sentence = f"{self.model(model)} Hacks {self.terminal(terminal)}: {result}."
        return self._tested(sentence, model, rolled, pool, squares=(self.terminal_square(terminal),))

    def on_designer_crew(self, side: str, change: str) -> Line:
        return Line(f"Designer: {self.side(side)} {change}.")
