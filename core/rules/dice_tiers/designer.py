"""What a designer may change in a game that is under way."""

from collections import Counter
from collections.abc import Iterator

from core.play.decisions import Intervention, Steps
from core.play.designer import ON, Change, Control, Dial, DrawPile, choice, switch
from core.play.tabletop.designer import TabletopDesigner, note_change
from core.play.tabletop.state import Timed
from core.rules.dice_tiers import bag, harm
from core.rules.dice_tiers.cards import WeaponCard
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.state import Fight, Fighter, Floor, State
from core.rules.dice_tiers.telling.words import BLESSINGS, STATES

_SWITCHES = (State.STUNNED, State.BLEEDING, State.FLEEING)


class TierDesigner(TabletopDesigner[Floor, Fighter, TierOptions]):
    dice = (4, 6, 8, 10, 12, 20)

    def controls(self, model: Fighter) -> Iterator[Control]:
        name, names = model.id, self.names
        yield Dial("Health", "health", name, model.health, model.full_health)
        for state in _SWITCHES:
            yield switch(STATES[state].name, state.value, name, on=bool(model.state(state)))
        weapons = self.position.cards.of(WeaponCard)
        yield from choice("Give a weapon", (Change(each.name, Intervention("give", name, each.id)) for each in weapons))
        carried = (each for each in weapons if each.id in model.equipment)
        yield from choice("Take a weapon", (Change(each.name, Intervention("take", name, each.id)) for each in carried))
        if model.side in self.position.setup.sides and self.position.world.turn:
            gifts = (Change(words, Intervention("bless", name, str(face))) for face, words in BLESSINGS.items())
            yield from choice(f"Give {names.side(model.side)} a Blessing", gifts)

    def piles(self) -> list[DrawPile]:
        tokens = Counter(self.position.world.bag)
        labels = {token: bag.label(self.position, token) for token in tokens}
        return [DrawPile("bag", "the bag", tokens, labels=labels), *super().piles()] if tokens else super().piles()

    def do_remove(self, match: Fight, model_id: str, _: str) -> None:
        super().do_remove(match, model_id, _)
        harm.leave_play(match, match.models[model_id])

    def do_health(self, match: Fight, model_id: str, value: str) -> Steps[None]:
        model = match.models[model_id]
        model.health = int(value)
        note_change(match, model, f"has {value} Health")
        if not model.health:
            yield from harm.put_out(match, model)

    def do_stunned(self, match: Fight, model: str, value: str) -> None:
        _switch(match, match.models[model], State.STUNNED, value)

    def do_bleeding(self, match: Fight, model: str, value: str) -> None:
        _switch(match, match.models[model], State.BLEEDING, value)

    def do_fleeing(self, match: Fight, model: str, value: str) -> None:
        _switch(match, match.models[model], State.FLEEING, value)
        if value == ON:
            match.drop_markers(match.models[model])

    def do_give(self, match: Fight, model: str, weapon: str) -> None:
        match.models[model].equipment += (weapon,)
        note_change(match, match.models[model], f"is given the {self.names.card(weapon)}")

    def do_take(self, match: Fight, model: str, weapon: str) -> None:
        match.models[model].give_up(weapon)
        note_change(match, match.models[model], f"loses the {self.names.card(weapon)}")

    def do_bless(self, match: Fight, model: str, face: str) -> None:
        match.world.blessings[match.models[model].side].append(int(face))
        note_change(match, match.models[model], f"brings its squad a Blessing: {BLESSINGS[int(face)]}")


def _switch(match: Fight, model: Fighter, state: State, value: str) -> None:
    if value == ON:
        model.gain(Timed(state.value))
    else:
        model.lose(state)
    note_change(match, model, f"is {'now' if value == ON else 'no longer'} {STATES[state].name}")
