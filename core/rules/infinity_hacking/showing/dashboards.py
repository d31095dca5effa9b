"""One trooper's piece and dashboard."""

from collections.abc import Iterator
from dataclasses import replace

from core.content.cards import Fact
from core.mission.scene import Mark, Piece
from core.play.presentation.status import Dashboard, Gauge, Holding
from core.play.tabletop.state import FOREVER
from core.rules.infinity_hacking import network, turns
from core.rules.infinity_hacking.cards import DeviceCard, GearCard
from core.rules.infinity_hacking.profiles import Profile, profile
from core.rules.infinity_hacking.showing.words import STATES
from core.rules.infinity_hacking.state import Trooper, View


def piece(view: View, trooper: Trooper, plain: Piece) -> Piece:
    world, wounds = view.world, profile(view, trooper).card.wounds
    return replace(
        plain,
        health=max(0, wounds - trooper.lost),
        full_health=0 if trooper.is_equipment else wounds,
        down=plain.down and not trooper.is_intact,
        spent=trooper.side == world.active and trooper.id != world.acting and _is_spent(view, trooper),
        reacted=any(skill.model == trooper.id for skill in world.reactions),
        marks=tuple(_marks(view, trooper)),
    )


def dashboard(view: View, trooper: Trooper, shown: Piece) -> Dashboard:
    own = profile(view, trooper)
    lesson = "With none left it is Unconscious, and one more loss kills it."
    health = Gauge(own.card.health, shown.health, own.card.wounds, lesson, own.card.invented("wounds"))
    order = Gauge("Irregular Order", int(trooper.own_order), 1, "An Order that only this trooper can spend.")
    return Dashboard(
        shown,
        trooper.card,
        _condition(view, trooper),
        figures(own, possessed=trooper.is_possessed),
        (health,),
        pools=(order,) if turns.is_irregular(view, trooper) and trooper.can_act else (),
        holdings=tuple(_holdings(view, trooper)),
        effects=tuple(_effects(view, trooper)),
    )


def figures(own: Profile, *, possessed: bool = False) -> tuple[Fact, ...]:
    invented = own.card.invented("first_move", "second_move") and not possessed
    values = (Fact(name, str(value.amount), value.placeholder) for name, value in own.values.items())
    return Fact("MOV", "{}-{}".format(*own.moves), invented), *values


def _is_spent(view: View, trooper: Trooper) -> bool:
    return trooper.can_act and all(other is not trooper for other in turns.ready(view))


def _condition(view: View, trooper: Trooper) -> str:
    if trooper.place in ("reserve", "left"):
        return "Airborne" if trooper.place == "reserve" else "Has left"
    if trooper.place == "board":
        return "" if trooper.is_intact else "Unconscious"
    return "Dead" if trooper.lost > profile(view, trooper).card.wounds else "Off the table"


def _marks(view: View, trooper: Trooper) -> Iterator[Mark]:
    if not trooper.is_intact:
        return
    yield from (mark for name, (mark, _) in STATES.items() if trooper.has(name))
    if trooper.empty:
        yield Mark("Empty", "pilot")
    if program := network.gadget(view, trooper):
        yield Mark(program.name, program.icon or "support", harmful=False)
    if running := view.world.support.get(trooper.id):
        yield Mark(f"Running {view.cards.name(running.program)}", "broadcast", harmful=False)


def _holdings(view: View, trooper: Trooper) -> Iterator[Holding]:
    online = network.is_online(trooper) or trooper.place == "reserve"
    for item in view.cards.loadout(trooper.card, trooper.equipment):
        comms = isinstance(item, DeviceCard) or (isinstance(item, GearCard) and "Repeater" in item.traits)
        off = comms and not online
        yield Holding(item.id, item.kind_title, "Off" if off else "", not off)
    yield from (Holding(program.id, "Program", working=online) for program in profile(view, trooper).programs)


def _effects(view: View, trooper: Trooper) -> Iterator[str]:
    for state in trooper.states:
        yield f"{state.name}{_until(view, state.until)}: {STATES[state.name][1]}"
    if trooper.empty:
        yield "Its Pilot is outside. It does nothing until the Pilot remounts."
    if trooper.is_intact and (program := network.gadget(view, trooper)):
        yield f"Aided by {program.name}: {program.summary}"
    for kept in (view.world.support, view.world.noise):
        if running := kept.get(trooper.id):
            yield f"Running {view.cards.name(running.program)}{_until(view, running.until)}"


def _until(view: View, until: int) -> str:
    later = until - view.world.clock
    if until == FOREVER:
        return ""
    return f", for {later} more Player Turns" if later > 1 else f", until {'the next' if later else 'this'} turn ends"
