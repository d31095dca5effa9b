"""The objectives and special rules of each style of mission."""

from collections.abc import Callable, Mapping

from core.board.layout import Marker, Terminal
from core.mission.model import Neutral, Objective
from core.play.plotting.plotter import Style
from core.rules.human_interface.plotting import tales
from core.rules.human_interface.plotting.plot import GUARDS, Plot
from core.script.rule import Condition, Effect, Rule
from core.script.wording import listed

_ONE_MORE_GUARD = Effect(verb="security-protocol", amount=1, group=GUARDS)
_TURNS_TO_HOLD = 3


def heist(plot: Plot) -> None:
    plot.names["prize"] = prize = plot.whim.pick(tales.PRIZES)
    plot.route.append(plot.mark("prize", prize, plot.building.goal))
    plot.objectives.append(Objective(id="steal", kind="carry", target="prize"))
    plot.leave_by(plot.building.way_out, 2)
    plot.turns_of_work += 1
    plot.rule(
        Rule(name="Tamper switch", when="marker-secured", marker="prize", do=(_alarm(3), _ONE_MORE_GUARD)),
        "Lifting {prize} trips a switch, which raises the alarm and calls in another guard.",
    )


def hack(plot: Plot) -> None:
    core = Terminal(id="core", at=plot.site.spot(plot.building.goal))
    gates = [plot.site.terminals[lock] for lock in plot.building.gates]
    plot.terminals.append(core)
    plot.objectives += (Objective(id=f"hack-{gate.number}", kind="hack", target=gate.id) for gate in gates)
    plot.objectives.append(Objective(id="hack-core", kind="hack", target=core.id, text="Hack the core terminal."))
    plot.names |= {"secret": plot.whim.pick(tales.SECRETS), "gates": listed([gate.title for gate in gates])}
    plot.route.append(core.at)
    plot.turns_of_work += 2
    weaker = Effect(verb="modify", what="strength", amount=-3)
    plot.rule(
        Rule(name="Shielded walls", when="always", conditions=(Condition(test="remote"),), do=(weaker,)),
        "The walls are shielded, so a hack from a distance is even weaker than usual: get your hacker up close.",
    )


def rescue(plot: Plot) -> None:
    _stand_in_the_goal(plot, "prisoner", "defecting-scientist", "Dr {}")
    plot.objectives.append(Objective(id="rescue", kind="escort", target="prisoner"))
    plot.leave_by(plot.building.way_out, 1, after=("rescue",))
    plot.turns_of_work += 2
    plot.rule(
        Rule(name="Spare vest", when="always", do=(Effect(verb="modify", who="neutrals", what="armour", amount=2),)),
        "{person} has got hold of a vest, but the guards shoot at whoever is nearest.",
    )


def hunt(plot: Plot) -> None:
    _stand_in_the_goal(plot, "target", "corporate-executive", "Director {}")
    plot.objectives.append(Objective(id="kill", kind="eliminate", target="target"))
    plot.turns_of_work += 1
    bodyguard = Effect(verb="spawn", group=GUARDS, marker="hatch")
    plot.markers.append(Marker(id="hatch", kind="token", tag="A", at=plot.site.spot(plot.building.goal)))
    plot.rule(
        Rule(name="Panic button", when="area-entered", area=plot.building.goal.id, do=(_alarm(2), bodyguard)),
        "{person} has a panic button: walk into the {goal}, and a bodyguard comes through the hatch at token A.",
    )


def sabotage(plot: Plot) -> None:
    building = plot.building
    others = [*reversed(building.side_rooms), *(lock.room for lock in building.gates)]
    rooms = [*others[: min(2, max(0, plot.owned("objective") - 1))], building.goal]
    machines = list(zip(plot.whim.shuffled(tales.MACHINES), rooms, strict=False))
    for number, (machine, room) in enumerate(machines, 1):
        at = plot.mark(f"charge-{number}", machine, room)
        goal = Objective(id=f"charge-{number}", kind="secure", target=f"charge-{number}", reward=(_alarm(2),))
        plot.objectives.append(goal)
        plot.route.insert(len(plot.route) if room is building.goal else 1, at)
    plot.names["machines"] = listed([f"{machine} in the {room.name}" for machine, room in machines])
    plot.warnings.append("Every charge that you set raises the alarm in its room.")


def hold_out(plot: Plot) -> None:
    goal = plot.building.goal
    plot.names |= {"secret": plot.whim.pick(tales.SECRETS), "turns": str(_TURNS_TO_HOLD)}
    plot.route.append(plot.mark("uplink", "the uplink", goal, "middle"))
    plot.objectives += (
        Objective(id="transmit", kind="secure", target="uplink"),
        Objective(id="hold", kind="hold", target=goal.id, turns=_TURNS_TO_HOLD, after=("transmit",)),
    )
    plot.turns_of_work += _TURNS_TO_HOLD
    plot.rule(
        Rule(name="On the air", when="marker-secured", marker="uplink", do=(_alarm(4), _ONE_MORE_GUARD)),
        "Once the uplink is live they will know where you are, and call in another guard.",
    )


def escape(plot: Plot) -> None:
    plot.leave_by(plot.building.goal, 3)
    turn = 3
    plot.rule(
        Rule(name="Roll call", when="turn-start", turn=turn, do=(_ONE_MORE_GUARD,)),
        f"In turn {turn} somebody will count heads, and another guard will join the search.",
    )


def _alarm(amount: int) -> Effect:
    return Effect(verb="alarm", amount=amount)


def _stand_in_the_goal(plot: Plot, neutral_id: str, card: str, form_of_address: str) -> None:
    plot.names["person"] = name = form_of_address.format(plot.whim.pick(tales.SURNAMES))
    plot.neutrals.append(Neutral(id=neutral_id, card=card, name=name, at=plot.site.spot(plot.building.goal)))
    plot.route.append(plot.neutrals[-1].at)


STYLES: Mapping[str, tuple[Style, Callable[[Plot], None]]] = {
    "heist": (Style("Heist", "Take something from a locked room, and carry it out past the alarm."), heist),
    "hack": (Style("Hack", "Walk your hacker from terminal to terminal, down to the core."), hack),
    "rescue": (Style("Rescue", "Free a prisoner, and bring them out alive."), rescue),
    "hunt": (Style("Hunt", "Break in on one target, and get past the bodyguard."), hunt),
    "sabotage": (Style("Sabotage", "Set charges in rooms that lie far apart."), sabotage),
    "hold-out": (Style("Hold-out", "Start a transmission, and hold the room until it is sent."), hold_out),
    "escape": (Style("Escape", "Get nearly everyone to a locked way out, as the search grows."), escape),
}
