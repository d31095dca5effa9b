"""Tokens, Blessings, the game's own models and whatever is not a fight, in words."""

from dataclasses import replace

from core.board.squares import Square
from core.board.terrain import COMPASS
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.rules.dice_tiers import finds
from core.rules.dice_tiers.bag import token_label
from core.rules.dice_tiers.telling.fight_events import Facts
from core.rules.dice_tiers.telling.rolls import RollTeller
from core.rules.dice_tiers.telling.words import BLESSINGS, DEEDS
from core.rules.dice_tiers.tiers import Roll
from core.script.wording import counted, listed

_SITUATIONS = ("sees no squad model", "has a squad model in sight", "has a squad model within an inch")


class RoundEvents(RollTeller):
    def on_edge_roll(self, side: str, roll: Facts) -> Line:
        return self.rolled(f"{self.side(side)} win the choice of edges.", Roll.of(roll))

    def on_edges(self, side: str, swapped: bool) -> Line:
        return Line(f"{self.side(side)} {'take the other' if swapped else 'keep their'} edge.")

    def on_redeploy(self, model: str, at: str) -> Line:
        return self.about(f"{self.model(model)} starts at {at} instead.", at, tone=Tone.QUIET)

    def on_blessings(self, side: str, first: list[int], more: list[int]) -> Line:
        gained = [BLESSINGS[face] for face in sorted(first + more) if face in BLESSINGS]
        dice = [Die(8, face, "miss" if face == 1 else "critical" if face == 8 else "hit") for face in first]
        dice += [Die(8, face, "hit" if face in BLESSINGS else "miss", special=True) for face in more]
        throw = Throw(self.side(side), tuple(dice), counted(len(gained), "Blessing"), self.setup.team_number(side))
        details = ("Each 8 is two more rolls, in which an 8 is rolled again.",) if more else ()
        return Line(
            f"Blessings for {self.side(side)}: {'; '.join(gained) or 'none'}.", details=details, throws=(throw,)
        )

    def on_blessed(self, model: str, at: str, blessing: int) -> Line:
        return self.about(f"{self.model(model)} receives a Blessing: {BLESSINGS[blessing]}.", at, "Blessed")

    def on_lead(self, side: str) -> Line:
        return Line(f"{self.side(side)} spend a Lead for a re-roll.")

    def on_token(self, token: str, left: int, face: int) -> Line:
        name = token_label(self.setup, token)
        drawn = f"{name}, which rolls {face}" if face else name
        sentence = f"From the bag: {drawn}. {counted(left, 'token')} left."
        return Line(sentence, Tone.QUIET, throws=(Throw(name, (Die(6, face),), "Behaviour"),) if face else ())

    def on_behave(self, model: str, at: str, table: str, face: int, column: int, deed: str, target: str | None) -> Line:
        whom = f" Its easiest target is {self.model(target)}." if target else ""
        sentence = f"{self.model(model)} {_SITUATIONS[column]}, so on a {face} it {DEEDS[deed]}.{whom}"
        line = self.about(sentence, at, tone=Tone.QUIET)
        return replace(line, explains=True, details=(f"From the table for a {table}.",))

    def on_wander(self, model: str, point: int) -> Line:
        way = list(COMPASS)[point - 1]
        sentence = f"{self.model(model)} has no loot to make for, and heads {way}."
        return Line(sentence, Tone.QUIET, throws=(Throw("Patrol", (Die(8, point),), way.capitalize()),))

    def on_dazed(self, model: str, at: str) -> Line:
        return self.about(f"{self.model(model)} is Stunned, and loses this activation.", at, "Stunned")

    def on_turned(self, model: str, at: str, side: str) -> Line:
        return self.about(f"{self.model(model)} is Hijacked, and acts for {self.side(side)}.", at, "Hijacked")

    def on_aim(self, model: str, target: str, at: str) -> Line:
        return self.about(f"{self.model(model)} aims at {self.model(target)}.", at, "Aims")

    def on_disengage(self, model: str) -> Line:
        return Line(f"{self.model(model)} Disengages.")

    def on_use(self, model: str, item: str, target: str) -> Line:
        whom = "" if target == model else f" on {self.model(target)}"
        return Line(f"{self.model(model)} uses the {self.card(item)}{whom}.")

    def on_recover(self, model: str, at: str, weapon: str) -> Line:
        return self.about(f"{self.model(model)} picks up the {self.card(weapon)}.", at)

    def on_hack(self, model: str, terminal: str) -> Line:
        return Line(f"{self.model(model)} logs in at {self.terminal(terminal)}.", Tone.QUIET)

    def on_download(self, model: str, side: str, terminal: str, total: int) -> Line:
        sentence = f"{self.model(model)} downloads from {self.terminal(terminal)}. {self.side(side)} have {total}."
        return Line(sentence, self.good_for(side), callout=(self.terminal_square(terminal), "Download"))

    def on_force(self, model: str, door: str, roll: Facts) -> Line:
        verb = "beats" if (result := Roll.of(roll)).margin > 0 else "fails to beat"
        return self.rolled(f"{self.model(model)} {verb} the lock on {self.door(door)}.", result)

    def on_search(self, model: str, marker: str, at: str, roll: Facts) -> Line:
        end = "turns something up" if (result := Roll.of(roll)).margin > 0 else "finds nothing yet"
        line = self.rolled(f"{self.model(model)} Searches {self.marker(marker)}, and {end}.", result)
        return replace(line, squares=(Square.named(at),))

    def on_interrogate(self, model: str, target: str, at: str, roll: Facts) -> Line:
        talks = (result := Roll.of(roll)).margin > 0
        end = "talks and slips away" if talks else "says nothing"
        line = self.rolled(f"{self.model(model)} Interrogates {self.model(target)}, who {end}.", result)
        return replace(line, squares=(Square.named(at),), gone=target if talks else None)

    def on_find(self, model: str, at: str, table: str, faces: list[int], item: str) -> Line:
        words, sides = finds.find_for(table, faces).words, 20 if table == "loot" else 4
        throw = Throw(table.capitalize(), tuple(Die(sides, face) for face in faces), team=self.team_of(model))
        sentence = f"{self.model(model)} gets {words}{f': {self.card(item)}' if item else ''}."
        return self.about(sentence, at, "", Tone.PLAIN, throw)

    def on_standing(self, side: str, held: int, downloads: int, models: int) -> Line:
        parts = [f"{counted(held, 'objective')} in hand"] if held else []
        parts += [counted(downloads, "download")] if downloads else []
        parts.append(f"{counted(models, 'model')} on the board")
        return Line(f"{self.side(side)} end with {listed(parts)}.")

    def on_last_round(self, face: int, needs: int) -> Line:
        throw = Throw("Does it end?", (Die(6, face, "hit" if face >= needs else "miss"),), f"{needs} or more")
        return Line("The shift is over." if face >= needs else "The shift runs to another round.", throws=(throw,))
