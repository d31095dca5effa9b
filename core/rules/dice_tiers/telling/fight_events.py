"""Attacks, powers, damage and morale, in words."""

from dataclasses import replace
from typing import Any

from core.board.squares import Square
from core.board.terrain import COMPASS
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.play.tabletop.showing.events import ends_of
from core.rules.dice_tiers import criticals, fumbles
from core.rules.dice_tiers.cards import DamageType
from core.rules.dice_tiers.state import State
from core.rules.dice_tiers.telling.rolls import RollTeller, by_how_much
from core.rules.dice_tiers.telling.words import STATES
from core.rules.dice_tiers.tiers import Roll
from core.script.wording import counted, listed

Facts = dict[str, Any]


class FightEvents(RollTeller):
    def on_attack(
        self, model: str, target: str, weapon: str, style: str, hit: bool, line: list[str], riposte: bool, roll: Facts
    ) -> Line:
        result, name = Roll.of(roll), self.model(model)
        if style == "Grenade":
            sentence = (
                f"{name} throws the {self.card(weapon)} at {line[1]}, and it {'lands true' if hit else 'goes astray'}."
            )
        else:
            free = any(each == "Free attack" for each, _ in result.pools[0].modifiers)
            verb = "shoots at" if style == "Ranged" else "takes a free attack on" if free else "attacks"
            arm = f"with the {self.card(weapon)}" if weapon else "with whatever comes to hand"
            end = f"hits{by_how_much(result)}" if hit else "is beaten by a Riposte" if riposte else "misses"
            if hit and riposte:
                end += ", through a Riposte"
            sentence = f"{name} {verb} {self.model(target)} {arm}, and {end}."
        return replace(
            self.rolled(sentence, result), shot=ends_of(line), callout=None if hit else (ends_of(line)[1], "Miss")
        )

    def on_stray(self, model: str, line: list[str]) -> Line:
        return Line(f"The shot strays, and hits {self.model(model)}.", shot=ends_of(line))

    def on_scatter(self, point: int, inches: int, line: list[str]) -> Line:
        way = list(COMPASS)[point - 1]
        throw = Throw("Scatter", (Die(8, point), Die(6, inches)), f"{counted(inches, 'inch', 'inches')} {way}")
        return Line(f"It scatters {way}, to {line[1]}.", shot=ends_of(line), throws=(throw,))

    def on_blast(self, weapon: str, at: str, caught: list[str]) -> Line:
        victims = listed([self.model(each) for each in caught]) or "nobody"
        return self.about(f"The {self.card(weapon)} goes off at {at}, and catches {victims}.", at, "Blast")

    def on_harm(self, model: str, at: str, by: str | None, cause: str, wounds: int, left: int, sums: Facts) -> Line:
        dice = [(sides, face) for sides, face in sums.get("dice", ()) if sides > 1]
        terms = [f"maximum {sums['maximum']}"] if sums.get("maximum") else []
        terms += [f"{face} on a d{sides}" if sides > 1 else "1" for sides, face in sums.get("dice", ())]
        terms += [f"bonus {sums['bonus']}"] if sums.get("bonus") else []
        working = " + ".join(terms) + (f" − armour {sums['armour']}" if sums.get("armour") else "")
        spoilt = [Die(dice[0][0], face, "cancelled") for face in sums.get("spoilt", ())]
        throw = Throw("Damage", (*spoilt, *(Die(*die) for die in dice)), f"{wounds} Health", self.team_of(by or ""))
        loss = f"loses {wounds} Health to {cause}, and has {left} left" if wounds else f"takes no damage from {cause}"
        line = self.about(f"{self.model(model)} {loss}.", at, f"−{wounds}" if wounds else "No damage")
        return replace(line, details=(f"Damage: {working}.",) if terms else (), throws=(throw,) if dice else ())

    def on_heal(self, model: str, at: str, healed: int, left: int, die: int, face: int) -> Line:
        throws = [Throw("Healing", (Die(die, face),), f"{healed} Health", self.team_of(model))] if die else []
        sentence = f"{self.model(model)} regains {healed} Health, and has {left}."
        return self.about(sentence, at, f"+{healed}", Tone.PLAIN, *throws)

    def on_critical(self, model: str, at: str, table: DamageType, face: int, bonus: int) -> Line:
        sentence = f"{table} Critical on {self.model(model)}: {criticals.wound_for(table, face + bonus).words}."
        return self.about(sentence, at, "Critical", Tone.PLAIN, _on_a_table(f"{table} Critical", face, bonus))

    def on_fumble(self, model: str, at: str, table: str, face: int, bonus: int) -> Line:
        sentence = f"{self.model(model)} Fumbles: {fumbles.TABLES[table][min(6, face + bonus) - 1]}."
        return self.about(sentence, at, "Fumble", Tone.PLAIN, _on_a_table(f"{table} Fumble", face, bonus))

    def on_state(self, model: str, at: str, state: str) -> Line:
        meaning = STATES[State(state)]
        return self.about(f"{self.model(model)} is {meaning.name}: {meaning.lesson}.", at, meaning.name)

    def on_disarmed(self, model: str, at: str, weapon: str) -> Line:
        return self.about(f"{self.model(model)} drops the {self.card(weapon)} at {at}.", at)

    def on_distance(self, model: str, face: int) -> Line:
        inches = counted(face, "inch", "inches")
        return Line(f"{self.model(model)} is flung up to {inches}.", throws=(Throw("Push", (Die(6, face),), inches),))

    def on_cast(self, model: str, power: str, target: str, spread: list[str], line: list[str], roll: Facts) -> Line:
        result = Roll.of(roll)
        end = f"spreads to {listed([self.model(each) for each in spread])}" if spread else "works"
        cast = f"{self.model(model)} casts {self.card(power)} on {self.model(target)}"
        return replace(
            self.rolled(f"{cast}, and it {end if result.margin > 0 else 'fails'}.", result), shot=ends_of(line)
        )

    def on_swap(self, model: str, target: str, line: list[str]) -> Line:
        return Line(f"{self.model(model)} and {self.model(target)} trade places.", squares=ends_of(line))

    def on_morale(self, model: str, at: str, fleeing: bool, roll: Facts) -> Line:
        result = Roll.of(roll)
        passed, failed = ("rallies", "goes on Fleeing") if fleeing else ("holds its nerve", "Flees")
        end = passed if result.margin > 0 else failed
        callout = Square.named(at), "Holds" if result.margin > 0 else "Flees"
        return replace(self.rolled(f"{self.model(model)} tests morale, and {end}.", result), callout=callout)

    def on_fled(self, model: str, at: str) -> Line:
        return replace(self.about(f"{self.model(model)} runs from the fight at {at}.", at), gone=model)

    def on_second_try(self, model: str, roll: Facts) -> Line:
        return self.rolled(f"{self.model(model)} fails, but is Thorough and tries again.", Roll.of(roll))

    def on_losing(self, model: str, purpose: str, roll: Facts) -> Line:
        return self.rolled(f"As the dice lie, {self.model(model)} loses the roll for {purpose}.", Roll.of(roll))


def _on_a_table(title: str, face: int, bonus: int) -> Throw:
    return Throw(title, (Die(6, face),), f"+{bonus}, so {face + bonus}" if bonus else str(face))
