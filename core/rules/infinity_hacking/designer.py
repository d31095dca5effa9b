"""What a designer may change about a trooper."""

from collections.abc import Iterator

from core.play.decisions import Intervention
from core.play.designer import OFF, ON, Change, Control, Dial
from core.play.tabletop.designer import TabletopDesigner, note_change
from core.play.tabletop.state import Timed
from core.rules.infinity_hacking import harm, network, states
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import (
    DISABLED,
    IMMOBILIZED,
    ISOLATED,
    MASKED,
    POSSESSED,
    TARGETED,
    Firefight,
    Play,
    Trooper,
)
from core.script.wording import counted

_MOST_ORDERS = 12


class HackingDesigner(TabletopDesigner[Firefight, Trooper, HackingOptions]):
    dice = (20, 8)

    def controls(self, model: Trooper) -> Iterator[Control]:
        view, card = self.position, profile(self.position, model).card
        yield Dial(f"{card.health} left", "wounds", model.id, max(0, card.wounds - model.lost), card.wounds)
        if model.side == view.world.active:
            yield Dial("Orders in its side’s pool", "pool", model.id, view.world.pool, _MOST_ORDERS)
        if not model.is_intact:
            return
        names = [IMMOBILIZED, ISOLATED, DISABLED, TARGETED]
        if network.can_hack(view, model):
            names.append(MASKED)
        if card.troop_type == "TAG" and not model.empty:
            names.append(POSSESSED)
        for name in names:
            value = f"{name} {OFF if model.has(name) else ON}"
            yield Change(name, Intervention("state", model.id, value), model.has(name))

    def tidy(self, match: Play) -> None:
        for trooper in match.models.values():
            if not trooper.is_intact:
                states.stop(match, match.world.support, trooper.id)

    def do_wounds(self, match: Play, name: str, left: str) -> None:
        """An Unconscious trooper who is given any gets up."""
        trooper = match.models[name]
        card = profile(match, trooper).card
        note_change(match, trooper, f"is given {card.health} {left}")
        if int(left):
            trooper.lost, trooper.standing = card.wounds - int(left), not trooper.is_equipment
        else:
            harm.wound(match, trooper, card.wounds - trooper.lost)

    def do_pool(self, match: Play, name: str, orders: str) -> None:
        match.world.pool = int(orders)
        note_change(match, match.models[name], f"has {counted(int(orders), 'Order')} in its side’s pool")

    def do_state(self, match: Play, name: str, value: str) -> None:
        """One that is switched on lasts until it is cancelled."""
        trooper, (state, setting) = match.models[name], value.split()
        note_change(match, trooper, f"has {state} switched {setting}")
        if setting == ON:
            states.enter(match, trooper, Timed(state))
        else:
            states.end(match, trooper, state)
