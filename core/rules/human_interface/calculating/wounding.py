"""What a strike does when it lands, be it a shot, a blow or a blast."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from core.content.cards import MARK
from core.play.calculator.reckoning import ROUNDING, Bar, Chart, Guess, Row, Working, guess, likelihood
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Likelihood
from core.rules.human_interface.cards import LOCATIONS, on_side
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.state import Model
from core.rules.human_interface.telling import workings
from core.script.wording import counted


class Wounding:
    def __init__(self, position: Position, strike: Strike, locations: Mapping[int, float]) -> None:
        """`locations` has the chance that it lands with each value of location card."""
        self._position, self.strike = position, strike
        self.wounds: defaultdict[int, float] = defaultdict(float)
        """The chance that it lands and deals so many."""
        for card, chance in locations.items():
            if chance > ROUNDING:
                self.wounds[workings.hit_with(position, strike, card).wounds] += chance

    def at_least(self, wounds: int) -> float:
        return sum(chance for dealt, chance in self.wounds.items() if dealt >= wounds)

    def chances(self) -> Iterator[Likelihood]:
        target = self.strike.target
        end = "eliminate" if target.role != "character" else "knock out" if target.crippled else "cripple"
        for verb, wounds in (("hit", 0), ("wound", 1), (end, max(1, target.wounds))):
            yield likelihood(f"to {verb}", self.at_least(wounds))

    def distribution(self, reply: "Wounding | None" = None) -> Chart:
        taken = sorted(reply.wounds.items(), reverse=True) if reply else []
        bars = [Bar(f"Takes {wounds}", chance, Tone.BAD) for wounds, chance in taken]
        miss = 1 - self.at_least(0) - sum(bar.chance for bar in bars)
        if miss > ROUNDING or not reply:
            bars.append(Bar("Miss", max(0.0, miss), Tone.QUIET))
        for wounds, chance in sorted(self.wounds.items()):
            label, tone = (counted(wounds, "wound"), Tone.GOOD) if wounds else ("No wound", Tone.QUIET)
            bars.append(Bar(label, chance, tone))
        average = sum(wounds * chance for wounds, chance in self.wounds.items())
        return Chart(f"Wounds dealt, {average:.2f} on average", tuple(bars))

    def working(self, title: str = "On a hit") -> Working:
        injuries = workings.injuries(self._position, self.strike, workings.hits(self._position, self.strike))
        rows = (Row(each.place, f"{each.working} → {each.wounds}", each.placeholder) for each in injuries)
        return Working(title, "damage − armour", tuple(rows))

    def notes(self) -> Iterator[str]:
        if (target := self.strike.target).role == "opfor":
            card = self._position.profile(target).card
            yield f"As OPFOR, {card.name} has {counted(target.wounds, 'wound')}{MARK * card.invented('opfor_wounds')}."
        yield from workings.damage_notes(self._position, workings.hits(self._position, self.strike))
        yield from workings.ability_notes(self._position, self.strike)

    def ability_names(self) -> Iterator[str]:
        """Of those that have a part in it."""
        for hit in workings.hits(self._position, self.strike).values():
            yield from (term.name for term in (*hit.damage[1:], *hit.armour[1:]))
        for when in ("attacking", "hit"):
            yield from (ability.name for ability in strikes.abilities(self._position, self.strike, when))

    def guesses(self) -> tuple[Guess, ...]:
        """In its target's armour and wounds."""
        target = self.strike.target
        dial = on_side("wounds", target.crippled) if target.role == "character" else "opfor_wounds"
        return guess(self._position.profile(target).card, dial, *(f"armour_{location}" for location in LOCATIONS))


def stat_guess(position: Position, model: Model, stat: str) -> tuple[Guess, ...]:
    return guess(position.profile(model).card, on_side(stat, model.crippled))
