"""Each kind of decision, as a question to the player."""

from collections import Counter

from core.play.decisions import Answer, Decision, Pick
from core.play.presentation import Prompt, Rack, Slot
from core.rules.human_interface import network
from core.rules.human_interface.telling.words import weapon_name
from core.rules.human_interface.view import SideView
from core.script.wording import counted, listed


def prompt(view: SideView, decision: Decision) -> Prompt:
    if decision.kind in ("refill", "cyberwarfare", "program", "booster", "boost"):
        return _cyberwarfare(view, decision)
    if decision.kind in ("watch", "defend", "cover"):
        return _reaction(view, decision)
    if decision.kind == "act":
        return _action(view, decision)
    doors = " You may first click a door that your terminals work." if _has_doors(decision) else ""
    return {
        "main-hacker": Prompt(
            "Name the Main Hacker", "Only that hacker acts in this Cyberwarfare phase.", listed=("name",)
        ),
        "activate": Prompt("Who goes next?", f"Click a character to activate.{doors}", listed=("activate",)),
        "doors": Prompt(
            "Work the doors", "Click a door to shut, lock or unlock it from your terminals.", usual=Answer("end")
        ),
        "opfor-order": Prompt(
            "OPFOR Operations", "Run the OPFOR, or click an enemy to have it act first.", usual=Answer("run")
        ),
    }[decision.kind]


def _has_doors(decision: Decision) -> bool:
    return any(offer.verb in ("shut", "lock", "unlock") for offer in decision.offers)


def _action(view: SideView, decision: Decision) -> Prompt:
    activation = view.world.activation
    assert activation is not None
    left = f"{activation.action_points} AP"
    if activation.steps_left:
        left += f", and {counted(activation.steps_left, 'step')} of this Move"
    hints = {
        "move": "a square to move",
        "attack": "an enemy to attack",
        "open": "a door to open it",
        "shut": "a door to shut it",
    }
    clicks = [hint for verb, hint in hints.items() if decision.offered(verb)]
    text = f"Click {listed(clicks, 'or')}." if clicks else "Choose an action."
    return Prompt(f"{view.setup.name(decision.actor)}: {left}", text, usual=Answer("end"), listed=("secure",))


def _reaction(view: SideView, decision: Decision) -> Prompt:
    name, about, models = view.setup.name, decision.about, view.world.models
    actor, enemy = name(decision.actor), name(about["enemy"])
    threat = (view.grid.square(models[about["enemy"]].cell), view.grid.square(models[decision.actor].cell))
    if decision.kind == "defend":
        weapon = weapon_name(view.setup, about["weapon"])
        text = f"{enemy} attacks with {weapon}. Only Instinctive keeps this turn's reaction."
        return Prompt(f"{actor} is attacked", text, threat=threat, listed=("fast-attack",))
    if decision.kind == "cover":
        return Prompt(f"{actor} is not hit", "Click a square to step into cover.", Answer("stay"), threat)
    doing = f"is about to attack {name(about['target'])}" if about["target"] else "is moving in sight"
    cover = " To Take Cover, click a square." if decision.offered("take-cover") else ""
    return Prompt(f"{actor} may react", f"{enemy} {doing}.{cover}", Answer("ignore"), threat, ("fast-attack",))


def _cyberwarfare(view: SideView, decision: Decision) -> Prompt:
    title = f"{view.setup.name(decision.actor)}: {counted(view.network.resources, 'System Resource')}"
    racks = _own_programs(view, decision)
    if decision.kind == "refill":
        text = f"Discard any programs that you do not want, then draw up to {network.HAND_SIZE}."
        return Prompt(title, text, Answer("draw"), racks=racks)
    if decision.kind == "cyberwarfare":
        attack = (
            "Attack a terminal, or install" if decision.offered("hack") else "You cannot pay for an attack. Install"
        )
        text = f"{attack} a program now to run it later for less."
        return Prompt(title, text, Answer("end"), listed=("hack",), racks=racks)
    terminal = decision.about["terminal"]
    defenders, name = view.defenders(terminal), view.setup.terminals[terminal].title
    racks += (Rack(f"Defending {name}", (Slot(defenders[0], f"First of {len(defenders)}" if defenders[1:] else ""),)),)
    if decision.kind == "program":
        return Prompt(title, f"Choose a program to attack {name} with.", racks=racks)
    if decision.kind == "booster":
        return Prompt(title, "Add a booster from your hand?", Answer("none"), racks=racks)
    return Prompt(title, "Each System Resource that you add is +1 Strength in this battle.", racks=racks)


def _own_programs(view: SideView, decision: Decision) -> tuple[Rack, ...]:
    answers = [answer for offer in decision.offers if offer.pick is Pick.CARD for answer in offer.answers()]
    in_network = [answer for answer in answers if answer.verb in ("run", "remove")]
    hand = [
        Slot(
            card,
            f"{copies} copies" if copies > 1 else "",
            tuple(a for a in answers if a.target == card and a not in in_network),
        )
        for card, copies in Counter(view.network.hand).items()
    ]
    installed = [
        Slot(
            held.program,
            f"Space {space}, with {view.setup.cards.name(held.booster)}" if held.booster else f"Space {space}",
            tuple(answer for answer in in_network if answer.using == space),
        )
        for space, held in zip(network.SPACES, view.network.spaces, strict=True)
        if held
    ]
    return tuple(
        Rack(title, tuple(slots)) for title, slots in (("Hand", hand), ("Tactical Network", installed)) if slots
    )
