"""Each kind of decision in Cyberwarfare, as a question to the player."""

from collections import Counter

from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.prompts import Prompt, Rack, Slot
from core.rules.human_interface.cyber import network
from core.rules.human_interface.secrets import FACE_DOWN, Installed
from core.rules.human_interface.telling.cyber_events import PHASES
from core.rules.human_interface.telling.cyber_odds import STAGES
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted

IN_THE_NETWORK = ("run", "remove", "bank", "purge", "leave")
"""The verbs whose card lies in one of the network's spaces, and not in the hand."""

_USUAL = {"refill": Answer("draw"), "cyberwarfare": Answer("end"), "garrison": Answer("done")}
_FIXED_WORDS = {
    "bid": (
        "Bid for the Initiative",
        "Each SR that you bid is +1, and is spent whoever wins. The winner picks who goes first.",
    ),
    "booster": (
        "Add a booster?",
        "A violet card from your hand makes your program stronger. SR do not carry over to the next turn.",
    ),
    "boost": ("Boost with SR?", "Each is +1 Strength in this battle. SR do not carry over to the next turn."),
    "press-on": ("Another program defends", "Pay to run yours again, or break off and discard it."),
    "make-room": ("Your network is full", "Remove a program, to make room for the one that you are playing."),
    "peeks": ("How many looks?", "Pay 1 SR for each hidden card that you want to see."),
}


def prompt(view: SideView, decision: Decision) -> Prompt:
    title, text = _FIXED_WORDS.get(decision.kind) or _words(view, decision)
    usual, racks = _usual(decision), _racks(view, decision)
    if decision.kind == "refill" and view.world.turn == 1:
        # A habit of pressing Enter must not pass over a game's first hand unseen.
        return Prompt(title, text, racks=racks, unprompted=usual)
    return Prompt(title, text, usual, racks=racks)


def _usual(decision: Decision) -> Answer | None:
    """A habit of pressing Enter must not throw a battle away."""
    if decision.kind in STAGES:
        first, *others = decision.answers()
        return None if others else first
    return _USUAL.get(decision.kind)


def _words(view: SideView, decision: Decision) -> tuple[str, str]:
    about, names, tn = decision.about, Names(view.setup), view.network
    match decision.kind:
        case "order":
            return "You have the Initiative", f"Will you go first or second in {PHASES[about['phase']]}?"
        case "refill":
            return (
                "Draw programs",
                f"Discard any that you do not want, then draw until you hold {network.hand_size(view, tn)}.",
            )
        case "cyberwarfare":
            return f"{names.model(decision.actor)}: {counted(tn.resources, 'System Resource')}", _advice(view, decision)
        case "garrison":
            return (
                f"Guard {names.terminal(about['terminal'])}?",
                "The programs that took it may stay behind to defend it.",
            )
        case "guard-place":
            return f"Guard {names.terminal(about['terminal'])}", f"Choose a place for {names.card(about['card'])}."
        case "peek":
            return "Look where?", f"You have {counted(about['left'], 'look')} left."
    battle = about["battle"]
    if about["defending"] and battle.further:
        return "Your defender is beaten", "Choose another program to force a new battle, or be infected."
    if about["defending"]:
        return "Your network is attacked", "Choose a Defensive program, or defend with a CanDo card alone."
    if battle.kind == "purge":
        return f"Purge {names.card(battle.target)}", "Choose a Defensive program to fight it with."
    target = names.terminal(battle.target) if battle.kind == "terminal" else names.side(battle.target)
    return f"Attack {target}", "Choose an Offensive program, from your hand or your network."


def _advice(view: SideView, decision: Decision) -> str:
    if view.network.infections():
        return "Your network is infected, so nothing can be installed until it is purged."
    if decision.offered("hack") or decision.offered("intrude"):
        return "Choose what to attack; its program comes next. Or install a card for later."
    return "No attack is open to you. Use a card, or end Cyberwarfare."


def _racks(view: SideView, decision: Decision) -> tuple[Rack, ...]:
    about = decision.about
    if decision.kind in ("bid", "order", "press-on"):
        return ()
    if decision.kind == "guard-place":
        slots = tuple(Slot(answer.target, answers=(answer,)) for answer in decision.answers())
        return (Rack(Names(view.setup).terminal(about["terminal"]), slots),)
    racks = _own_programs(view, decision)
    if decision.kind in STAGES and (foe := _foe(decision)):
        return (Rack("Against", (_slot(view, foe, ""),)), *racks)
    for offer in decision.offered("intrude"):
        racks += (Rack("Their network", (Slot(None, answers=tuple(offer.answers())),)),)
    return racks


def _foe(decision: Decision) -> Installed | None:
    about = decision.about
    return Installed(FACE_DOWN, "", FACE_DOWN * about["foe_boosted"]) if about["foe_hidden"] else about["foe"].held


def _own_programs(view: SideView, decision: Decision) -> tuple[Rack, ...]:
    """While a battle is being made ready, only the cards that can take part in it are shown."""
    answers = [answer for offer in decision.offers if offer.pick is Pick.CARD for answer in offer.answers()]
    in_network = [answer for answer in answers if answer.verb in IN_THE_NETWORK]
    hand = [
        Slot(
            card,
            f"{copies} copies" * (copies > 1),
            tuple(a for a in answers if a.target == card and a not in in_network),
        )
        for card, copies in Counter(view.network.hand).items()
    ]
    installed = {
        space: _slot(
            view, held, f"Space {space + 1}", tuple(a for a in in_network if a.using == network.space_name(space))
        )
        for space, held in enumerate(view.network.spaces)
        if held
    }
    if "battle" in decision.about:
        hand = [slot for slot in hand if slot.answers]
        installed = {
            space: slot for space, slot in installed.items() if slot.answers or space == decision.about.get("space")
        }
    racks = (Rack("Hand", tuple(hand)), Rack("Tactical Network", tuple(installed.values())))
    # An infection must not be scrolled out of sight.
    return tuple(rack for rack in (racks[::-1] if view.network.infections() else racks) if rack.slots)


def _slot(view: SideView, held: Installed, place: str, answers: tuple[Answer, ...] = ()) -> Slot:
    booster = (
        held.booster and f"with {'a booster' if held.booster == FACE_DOWN else view.setup.cards.name(held.booster)}"
    )
    notes = (
        place,
        booster,
        f"{held.banked} SR banked" * bool(held.banked),
        "hostile" * bool(place and held.owner != view.side),
    )
    return Slot(None if held.program == FACE_DOWN else held.program, ", ".join(filter(None, notes)), answers)
