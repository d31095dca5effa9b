"""Each kind of decision, as a question to the player."""

from core.play.decisions import Answer, Decision
from core.play.presentation import Prompt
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
        "main-hacker": Prompt("Name the Main Hacker", "Only that hacker acts in this Cyberwarfare phase."),
        "activate": Prompt("Who goes next?", f"Click a character to activate.{doors}"),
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
    return Prompt(f"{view.setup.name(decision.actor)}: {left}", text, usual=Answer("end"))


def _reaction(view: SideView, decision: Decision) -> Prompt:
    name, about, models = view.setup.name, decision.about, view.world.models
    actor, enemy = name(decision.actor), name(about["enemy"])
    threat = (view.grid.square(models[about["enemy"]].cell), view.grid.square(models[decision.actor].cell))
    if decision.kind == "defend":
        weapon = weapon_name(view.setup, about["weapon"])
        text = f"{enemy} attacks with {weapon}. Only Instinctive keeps this turn's reaction."
        return Prompt(f"{actor} is attacked", text, threat=threat)
    if decision.kind == "cover":
        return Prompt(f"{actor} is not hit", "Click a square to step into cover.", Answer("stay"), threat)
    doing = f"is about to attack {name(about['target'])}" if about["target"] else "is moving in sight"
    cover = " To Take Cover, click a square." if decision.offered("take-cover") else ""
    return Prompt(f"{actor} may react", f"{enemy} {doing}.{cover}", Answer("ignore"), threat)


def _cyberwarfare(view: SideView, decision: Decision) -> Prompt:
    tn = view.network
    title = f"{view.setup.name(decision.actor)}: {counted(tn.resources, 'System Resource')}"
    if decision.kind == "refill":
        text = f"Click any programs that you want to discard, then draw up to {network.HAND_SIZE}."
        return Prompt(title, text, Answer("draw"))
    if decision.kind == "cyberwarfare":
        attack = "Attack a terminal, or click" if decision.offered("hack") else "You cannot pay for an attack. Click"
        return Prompt(title, f"{attack} a program to install it now and run it later for less.", Answer("end"))
    terminal = decision.about["terminal"]
    defenders = view.defenders(terminal)
    foe = view.setup.cards.name(defenders[0]) if defenders[0] else "a face-down program"
    battle = f"{view.setup.terminals[terminal].title} has {counted(len(defenders), 'defender')} left; next is {foe}."
    shown = tuple(card for card in defenders[:1] if card)
    if decision.kind == "program":
        return Prompt(title, f"Choose a program: {battle}", cards=shown)
    if decision.kind == "booster":
        return Prompt(title, f"Add a booster? {battle}", Answer("none"), cards=shown)
    return Prompt(title, f"Each SR that you add is +1 Strength. {battle}", cards=shown)
