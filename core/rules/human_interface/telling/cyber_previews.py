"""What each answer in the Cyberwarfare phase would do, from the same sums that the rules use."""

from collections import Counter
from dataclasses import replace

from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Preview
from core.rules.human_interface import odds
from core.rules.human_interface.abilities import total
from core.rules.human_interface.cyber import battles, intrusion, network, terminals
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.telling.words import Names, arithmetic, percent
from core.rules.human_interface.view import FACE_DOWN, SideView
from core.script.wording import counted, numeral, signed

KINDS = (
    "bid",
    "order",
    "refill",
    "cyberwarfare",
    "program",
    "booster",
    "boost",
    "press-on",
    "make-room",
    "garrison",
    "guard-place",
    "peeks",
    "peek",
)

_PLAIN_LABELS = {
    "first": "Go first",
    "second": "Go second",
    "discard": "Discard",
    "draw": "Draw and go on",
    "skip": "Skip Cyberwarfare",
    "end": "End Cyberwarfare",
    "stop": "Break off the attack",
    "remove": "Remove",
    "bank": "Bank 1 SR",
    "purge": "Purge",
    "sniff": "Sniff",
    "leave": "Leave it there",
    "done": "Done",
}


def preview(view: SideView, decision: Decision, answer: Answer) -> Preview:
    if answer.verb in _PLAIN_LABELS:
        return Preview(_PLAIN_LABELS[answer.verb])
    if decision.kind in ("program", "booster", "boost"):
        return _battle(view, decision, answer)
    if answer.verb in ("hack", "intrude"):
        return _attack(view, decision, answer)
    names, (verb, target, using), offer = Names(view.setup), answer, decision.offer_of(answer)
    price = f"{offer.cost if offer else 0} SR"
    labels = {
        "bid": lambda: f"Bid {target} SR",
        "pay": lambda: f"Pay {target} SR",
        "install": lambda: f"Install with {names.card(using)}: {price}" if using else f"Install for {price}",
        "attach": lambda: f"Add to space {using}: {price}",
        "use": lambda: f"Play for {price}",
        "run": lambda: f"Run for {price}",
        "guard": lambda: f"Guard {names.terminal(using)}: {price}",
        "replace": lambda: f"Replace defender {using}",
        "boost": lambda: f"Boost defender {using}",
        "press-on": lambda: f"Run it again for {price}",
        "deck": lambda: f"The deck of {names.side(target)}",
        "space": lambda: f"Space {target} of the rival network",
        "terminal": lambda: f"A defender of {names.terminal(target)}",
    }
    return Preview(labels[verb]())


def _attack(view: SideView, decision: Decision, answer: Answer) -> Preview:
    """With the best odds that the resources allow in the first battle, so that nobody commits blind."""
    names, hacker = Names(view.setup), view.world.models[decision.actor]
    if answer.verb == "intrude":
        battle = intrusion.network_battle(view, hacker, answer.target, view.network_of(answer.target).hacker)
        return Preview(f"Attack the network of {names.side(answer.target)}", "remotely, at −3" * battle.penalty)
    battle, stack = terminals.terminal_battle(view, hacker, answer.target), view.defenders(answer.target)
    facts = [counted(len(stack), "defender"), "remote at −3" * battle.penalty]
    if stack:
        foe = Fighter(stack[0].owner, None if stack[0].program == FACE_DOWN else stack[0])
        strength = _best_strength(view, battle, decision.actor)
        facts.append(f"at best {percent(_chance(view, battle, strength, foe, foe.held is None))}")
    return Preview(
        f"Attack {names.terminal(answer.target)}",
        ", ".join(filter(None, facts)),
        ("The chance is for the first battle.",),
    )


def _best_strength(view: SideView, battle: Battle, hacker: str) -> int:
    tn, strengths = view.network, []
    for offer in battles.program_offers(view.setup, tn, lambda program: program.offensive):
        held = _committed(view, offer.answers()[0])
        boosters = [p for p in network.affordable(view.setup, tn) if p.booster and not held.booster]
        for booster, cost in [(held.booster, 0), *((program.id, program.install_cost) for program in boosters)]:
            if (spare := tn.resources - offer.cost - cost) >= 0:
                boost = min(battles.MOST_BOOST, spare + held.banked)
                fighter = Fighter(view.side, held._replace(booster=booster), view.world.models[hacker], boost=boost)
                strengths.append(total(battles.terms(view, battle, fighter, defending=False)))
    return max(strengths)


def _committed(view: SideView, answer: Answer) -> Installed:
    return (
        view.network.held(network.space_named(answer.using))
        if answer.verb == "run"
        else Installed(answer.target, view.side)
    )


def _battle(view: SideView, decision: Decision, answer: Answer) -> Preview:
    about, offer = decision.about, decision.offer_of(answer)
    price, fighter = f"{offer.cost if offer else 0} SR", Fighter(view.side, None, view.world.models[decision.actor])
    if decision.kind == "program":
        label = {"play": f"Play for {price}", "run": f"Run for {price}", "none": "Do not defend"}[answer.verb]
        fighter.held = None if answer.verb == "none" else _committed(view, answer)
    else:
        fighter.held, label = view.network.held(about["space"]), "No booster"
        if answer.verb == "boost":
            fighter.boost = int(answer.target)
            label = f"Add {fighter.boost} SR" if fighter.boost else "Add no SR"
        elif answer.verb == "play":
            fighter.held, label = fighter.held._replace(booster=answer.target), f"Add for {price}"
    fighter.boost += fighter.held.banked if fighter.held else 0
    terms = battles.terms(view, about["battle"], fighter, defending=about["defending"])
    details = (f"{'Strength' if fighter.held else 'Added to the draw'}: {arithmetic(terms)}",)
    # What a rival's hacker will field or add cannot be known, so no chance is given.
    if about["battle"].kind == "network" and not (about["defending"] and not about["battle"].reach):
        strength = total(terms)
        bare = "your draw alone" + f", at {signed(strength)}" * bool(strength)  # HI-CW-36
        return Preview(label, f"Strength {numeral(strength)}" if fighter.held else bare, details)
    chance = _chance(view, about["battle"], total(terms), about["foe"], about["foe_hidden"], about["defending"])
    return Preview(label, f"{percent(chance)} to win", details)


def _chance(
    view: SideView, battle: Battle, strength: int, foe: Fighter, hidden: bool, defending: bool = False
) -> float:
    """Against a face-down program, over every card of its deck that it might be."""
    deck = odds.Deck.of(view)
    foes = Counter([Installed(card, foe.side) for card in view.possible_defenders(foe.side)] if hidden else [foe.held])
    chance = 0.0
    for held, copies in foes.items():
        theirs = total(battles.terms(view, battle, replace(foe, held=held), defending=not defending))
        chance += copies * (
            1 - odds.win_chance(deck, theirs - strength) if defending else odds.win_chance(deck, strength - theirs)
        )
    return chance / foes.total() if foes else 1.0
