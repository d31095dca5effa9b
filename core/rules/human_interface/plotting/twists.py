"""A special rule that any style of mission may have. Each does nothing to a plot that has no place for it."""

from core.rules.human_interface.plotting.plot import Plot
from core.script.rule import Condition, Effect, Rule


def first_aid(plot: Plot) -> None:
    spare = plot.owned("objective") > sum(marker.kind == "objective" for marker in plot.markers)
    if spare and (rooms := plot.building.side_rooms):
        room = plot.whim.pick(rooms)
        plot.mark("cabinet", "the first-aid cabinet", room)
        plot.names["cabinet"] = room.name
        heal = Effect(verb="heal", who="team", count=2)
        plot.rule(
            Rule(name="First aid", when="marker-secured", marker="cabinet", do=(heal,)),
            "A first-aid cabinet in the {cabinet} will patch up the whole team, once.",
        )


def blackout(plot: Plot) -> None:
    terminal = plot.terminals[0]
    held = Condition(test="terminal-held", terminal=terminal.id)
    dazzled = Effect(verb="modify", who="opfor", what="attack", amount=-1)
    plot.rule(
        Rule(name="Blackout", when="always", conditions=(held,), do=(dazzled,)),
        f"{terminal.title} also runs the lights, and the guards aim worse while you hold it.",
    )


def motion_sensor(plot: Plot) -> None:
    if hallways := [tile for tile in plot.building.by_distance[1:] if tile.kind == "hallway"]:
        hallway = plot.whim.pick(hallways)
        plot.names["sensor"] = hallway.name
        plot.rule(
            Rule(name="Motion sensor", when="area-entered", area=hallway.id, do=(Effect(verb="alarm", amount=3),)),
            "The first of you into the {sensor} will set off its motion sensor.",
        )


def stimulants(plot: Plot) -> None:
    terminal = plot.site.terminals[plot.building.gates[0]]
    rush = Effect(verb="adrenaline", who="team")
    plot.rule(
        Rule(name="Staff dispenser", when="terminal-taken", terminal=terminal.id, do=(rush,)),
        f"Taking {terminal.title} also opens the staff’s stimulant dispenser, for an Adrenaline card each.",
    )


TWISTS = first_aid, blackout, motion_sensor, stimulants
