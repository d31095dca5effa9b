"""What each answer would do, from the same sums that the rules use."""

from collections import Counter

from core.board.squares import Square
from core.play.decisions import Answer, Decision
from core.play.presentation import Preview
from core.rules.human_interface import hacking, movement, network, odds, reactions, strikes
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.attacks import STYLES
from core.rules.human_interface.strikes import Strike
from core.rules.human_interface.telling.words import REACTIONS, arithmetic, door_name, percent, weapon_name
from core.rules.human_interface.view import SideView
from core.script.wording import counted

_PLAIN_LABELS = {
    ("refill", "draw"): "Draw and go on",
    ("refill", "skip"): "Skip Cyberwarfare",
    ("cyberwarfare", "end"): "End Cyberwarfare",
    ("program", "stop"): "Break off the attack",
    ("activate", "end"): "End the team's turn",
    ("act", "end"): "End activation",
    ("act", "leave"): "Leave by the exit",
    ("doors", "end"): "Leave the doors as they are",
    ("opfor-order", "run"): "Run the OPFOR",
    ("watch", "wait"): "Wait a step",
    ("watch", "ignore-all"): "This turn, ask only those attacked",
    ("watch", "ignore"): "Let it act",
    ("cover", "stay"): "Stay",
}


def preview(view: SideView, decision: Decision, answer: Answer) -> Preview:
    if label := _PLAIN_LABELS.get((decision.kind, answer.verb)):
        return Preview(label)
    if decision.kind == "defend":
        return _defence(view, decision, answer)
    if decision.kind in ("program", "booster", "boost"):
        return _battle(view, decision, answer)
    if decision.kind in ("refill", "cyberwarfare"):
        return _cyberwarfare(view, decision, answer)
    if answer.verb in (*STYLES, "fast-attack"):
        return _attack(view, decision, answer)
    return _move(view, decision, answer) if answer.verb == "move" else _simple(view, answer)


def _simple(view: SideView, answer: Answer) -> Preview:
    verb, target, _ = answer
    if verb in ("activate", "name"):
        return Preview(view.setup.name(target))
    if verb == "secure":
        return Preview(f"Secure the objective at {view.grid.name_of[view.setup.marker_cells[target]]}", "1 AP")
    if verb == "ride":
        return Preview(f"Ride the lift to {target}", "1 AP")
    if verb in ("take-cover", "step"):
        return Preview(f"Take cover at {target}")
    return Preview(f"{verb.capitalize()} {door_name(view.setup, target)}")


def _move(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, activation = view.world.models[decision.actor], view.world.activation
    assert activation is not None
    planned = movement.itinerary(movement.legs(view, model, activation), view.grid.cell_named[answer.target])
    cells = [model.cell, *(cell for _, steps in planned for cell in steps)]
    summary = f"{counted(len(cells) - 1, 'step')}, {planned[-1][0].cost} AP"
    return Preview(f"Move to {answer.target}", summary, path=tuple(map(view.grid.square, cells)))


def _attack(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, target = view.world.models[decision.actor], view.world.models[answer.target]
    strike = strikes.plan_strike(view, model, target, answer.using, STYLES.get(answer.verb, "fast"))
    reaction = "instinctive" if strike.style == "fast" else reactions.opfor_reaction(target)
    defence = strikes.defence(view, strike, reaction)
    hit, wound = _chances(view, strike, defence)
    name = {"plain": "Attack", "aimed": "Aimed Attack", "fast": "Fast Attack"}[strike.style]
    return Preview(
        f"{name} with {weapon_name(view.setup, answer.using)}",
        f"{percent(hit)} to hit, {percent(wound)} to wound",
        (f"Attack: {arithmetic(strike.terms)}", f"{REACTIONS[reaction]}: {arithmetic(defence)}"),
        shot=_line(view, strike),
    )


def _defence(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, enemy = view.world.models[decision.actor], view.world.models[decision.about["enemy"]]
    strike = strikes.plan_strike(view, enemy, model, decision.about["weapon"], decision.about["style"])
    label = REACTIONS[answer.verb]
    if answer.verb == "fast-attack":
        defence = (*strikes.plan_strike(view, model, enemy, answer.using, "fast").terms, *strike.tac_terms)
        label, boon = f"{label} with {weapon_name(view.setup, answer.using)}", "to hit first"
    else:
        defence = strikes.defence(view, strike, answer.verb)
        boon = "to avoid it and step away" if answer.verb == "take-cover" else "to avoid it"
    details = (f"Attack: {arithmetic(strike.terms)}", f"{REACTIONS[answer.verb]}: {arithmetic(defence)}")
    return Preview(label, f"{percent(1 - _chances(view, strike, defence)[0])} {boon}", details)


def _chances(view: SideView, strike: Strike, defence: tuple[Modifier, ...]) -> tuple[float, float]:
    """To hit, and to wound."""
    deck, lead = odds.Deck.of(view), total(strike.terms) - total(defence)
    return odds.win_chance(deck, lead), 1 - odds.wound_chances(deck, lead, odds.wounds_by_location(view, strike))[0]


def _line(view: SideView, strike: Strike) -> tuple[Square, Square]:
    return view.grid.square(strike.attacker.cell), view.grid.square(strike.target.cell)


def _cyberwarfare(view: SideView, decision: Decision, answer: Answer) -> Preview:
    setup, (verb, target, space) = view.setup, answer
    if verb == "hack":
        direct = "direct" in hacking.battle_facts(view, view.world.models[decision.actor], target)
        how = "from beside it" if direct else "remotely, at −3"
        return Preview(
            f"Attack {setup.terminals[target].title}", f"{counted(len(view.defenders(target)), 'defender')}, {how}"
        )
    program = setup.programs[target]
    if verb == "discard":
        return Preview("Discard")
    if verb == "remove":
        return Preview("Remove")
    if verb == "attach":
        return Preview(f"Add to space {space}: {program.install_cost} SR")
    return Preview(f"Install for {program.install_cost} SR")


def _battle(view: SideView, decision: Decision, answer: Answer) -> Preview:
    tn, offer = view.network, decision.offer_of(answer)
    assert offer is not None
    boost = 0
    if decision.kind == "program":
        running = answer.verb == "run"
        cards = network.held_in(tn, network.SPACES.index(answer.using)).cards if running else [answer.target]
        label = f"{'Run' if running else 'Play'} for {offer.cost} SR"
    else:
        cards = network.held_in(tn, decision.about["space"]).cards
        if answer.verb == "boost":
            boost = int(answer.target)
            label = f"Add {boost} SR" if boost else "Add nothing"
        elif answer.verb == "play":
            cards, label = [*cards, answer.target], f"Add for {offer.cost} SR"
        else:
            label = "No booster"
    hacker, terminal = view.world.models[decision.actor], decision.about["terminal"]
    terms = hacking.attack_terms(view, hacker, terminal, cards, boost)
    chance = _battle_chance(view, terminal, hacking.battle_facts(view, hacker, terminal), total(terms))
    return Preview(label, f"{percent(chance)} to win", (f"Strength: {arithmetic(terms)}",))


def _battle_chance(view: SideView, terminal: str, facts: tuple[str, ...], strength: int) -> float:
    """Against a face-down defender, over everything that it might be."""
    known, deck = view.defenders(terminal)[0], odds.Deck.of(view)
    foes = Counter([known] if known else view.unseen_programs())
    leads = {card: strength - total(hacking.program_terms(view.setup, card, facts)) for card in foes}
    return sum(copies * odds.win_chance(deck, leads[card]) for card, copies in foes.items()) / foes.total()
