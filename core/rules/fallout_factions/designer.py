"""What a designer may change: a model's Fatigue, Harm and Injuries, and its crew's Ploys and chems."""

from collections.abc import Iterator

from core.play.decisions import Intervention, Steps
from core.play.designer import Change, Control, Dial, choice
from core.play.tabletop.designer import TabletopDesigner, note_change
from core.rules.fallout_factions import chems, wording
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.pools import D10
from core.rules.fallout_factions.state import EXHAUSTED, Fighter, Match, Wasteland
from core.rules.fallout_factions.stores import MOST_DOSES
from core.rules.fallout_factions.wounds import body
from core.script.wording import counted

_MOST_PLOYS = 6


class FactionsDesigner(TabletopDesigner[Wasteland, Fighter, HouseRules]):
    dice = (D10,)

    def controls(self, model: Fighter) -> Iterator[Control]:
        now, crew = body(self.position, model), self.position.world.crews[model.side]
        yield Dial("Fatigue", "fatigue", model.id, model.fatigue, EXHAUSTED)
        yield Dial("Harm", "harm", model.id, model.harm, now.harm_limit)
        if now.capacity > 1:
            yield Dial("Injuries", "injuries", model.id, model.injuries, now.capacity - 1)
        yield Change("Incapacitate", Intervention("incapacitate", model.id))
        yield Dial("Its crew’s Ploys", "ploys", model.id, crew.ploys, _MOST_PLOYS)
        room = (chem for chem in self.position.cards.of(ChemCard) if crew.chems.get(chem.id, 0) < MOST_DOSES)
        yield from choice("Give its crew a chem", (Change(c.name, Intervention("chem", model.id, c.id)) for c in room))

    def do_fatigue(self, match: Match, model: str, value: str) -> None:
        match.models[model].fatigue = int(value)
        note_change(match, match.models[model], f"has {value} Fatigue")

    def do_harm(self, match: Match, model: str, value: str) -> None:
        match.models[model].harm = int(value)
        note_change(match, match.models[model], f"has {value} Harm")

    def do_injuries(self, match: Match, model: str, value: str) -> None:
        match.models[model].injuries = int(value)
        note_change(match, match.models[model], f"has {wording.injuries(int(value))}")

    def do_incapacitate(self, match: Match, model: str, _: str) -> Steps[None]:
        victim = match.models[model]
        note_change(match, victim, "is struck down")
        return match.setup.rulebook.wound(match, victim, body(match, victim).capacity, "the designer")

    def do_ploys(self, match: Match, model: str, value: str) -> None:
        side = match.models[model].side
        match.world.crews[side].ploys = int(value)
        match.record("designer-crew", side=side, change=f"have {counted(int(value), 'Ploy')}")

    def do_chem(self, match: Match, model: str, chem: str) -> None:
        side = match.models[model].side
        chems.add(match, side, chem)
        match.record("designer-crew", side=side, change=f"are given {match.cards.name(chem)}")
