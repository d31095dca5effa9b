"""Each kind of decision, as a question to the player."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from core.board.squares import Square
from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.prompts import Prompt, Rack, Slot
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.cyber import network
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.telling.cyber_events import PHASES
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import FACE_DOWN, SideView
from core.script.wording import counted, listed

_SIMPLE = {
    "consent": Prompt(
        "Harder play", "This game is set to be harder than the mission as written. Both teams must agree."
    ),
    "main-hacker": Prompt("Name the Main Hacker", "Only that hacker acts in this phase.", listed=("name",)),
    "bid": Prompt("Bid for the Initiative", "Your secret bid of System Resources is added to a card, and is spent."),
    "doors": Prompt("Work the doors", "Click a door to shut, lock or unlock it from your terminals.", Answer("end")),
    "opfor-order": Prompt("OPFOR Operations", "Run the OPFOR, or click an enemy to have it act first.", Answer("run")),
    "throw": Prompt("Throw a grenade", "Click the square to throw it at.", Answer("cancel")),
    "press-on": Prompt("Another program defends", "Run yours again, or break off and lose it."),
}
_CLICKS = {
    "move": "a square to move",
    "attack": "an enemy to attack",
    "follow-up": "an enemy to follow up",
    "open": "a door to open it",
    "shut": "a door to shut it",
    "exchange": "a teammate to help or trade",
}
_FAST = ("fast-attack",)
_KEEPS_THE_REACTION = "Only Instinctive keeps this turn’s reaction."


def prompt(view: SideView, decision: Decision) -> Prompt:
    return _SIMPLE.get(decision.kind) or _PROMPTS[decision.kind](view, decision)


def _story(view: SideView, decision: Decision) -> Prompt:
    usual = Answer("continue") if decision.kind == "story" else None
    return Prompt(decision.about["title"], "" if usual else "Choose.", usual, passage=decision.about["text"])


def _order(view: SideView, decision: Decision) -> Prompt:
    return Prompt("You have the Initiative", f"Will you go first or second in {PHASES[decision.about['phase']]}?")


def _pick_a_model(view: SideView, decision: Decision) -> Prompt:
    names = Names(view.setup)
    if decision.kind == "victim":
        program = decision.about["program"]
        return Prompt(
            f"{names.card(program)} strikes",
            "Choose its victim.",
            listed=("target",),
            racks=(_shown("Infection", [program]),),
        )
    return Prompt("Break the tie", f"Whom does {names.model(decision.actor)} go for?", listed=("target",))


def _activate(view: SideView, decision: Decision) -> Prompt:
    doors = any(offer.pick is Pick.DOOR for offer in decision.offers)
    text = "Click a character to activate." + " You may first click a door that your terminals work." * doors
    return Prompt("Who goes next?", text, listed=("activate",))


def _act(view: SideView, decision: Decision) -> Prompt:
    activation = view.world.activation
    assert activation is not None
    left = f"{activation.action_points} AP"
    if activation.steps_left:
        left += f", and {counted(activation.steps_left, 'step')} of this Move"
    if activation.dragging:
        left += f", dragging {view.setup.name(activation.dragging)}"
    clicks = [hint for verb, hint in _CLICKS.items() if decision.offered(verb)]
    text = f"Click {listed(clicks, 'or')}." if clicks else "Choose an action."
    return Prompt(
        f"{view.setup.name(decision.actor)}: {left}", text, Answer("end"), listed=("secure", "pick-up", "escort")
    )


def _watch(view: SideView, decision: Decision) -> Prompt:
    names, target, explosive = Names(view.setup), decision.about["target"], decision.about["explosive"]
    if explosive:
        verb = "lay" if view.setup.cards.get(explosive, Weapon).mine else "throw"
        deed = f"about to {verb} {names.card(explosive)} at {target}"
    else:
        deed = f"about to attack {names.model(target)}" if target else "moving in sight"
    cover = " To Take Cover, click a square." * bool(decision.offered("take-cover"))
    text = f"{names.model(decision.about['enemy'])} is {deed}.{cover}"
    return Prompt(f"{names.model(decision.actor)} may react", text, Answer("ignore"), _threat(view, decision), _FAST)


def _defend(view: SideView, decision: Decision) -> Prompt:
    names, about = Names(view.setup), decision.about
    text = f"{names.model(about['enemy'])} attacks with {names.card(about['weapon'])}. {_KEEPS_THE_REACTION}"
    return Prompt(f"{names.model(decision.actor)} is attacked", text, threat=_threat(view, decision), listed=_FAST)


def _doorway(view: SideView, decision: Decision) -> Prompt:
    name = view.setup.name
    text = f"{name(decision.about['enemy'])} is slipping past. This attack is free."
    return Prompt(f"{name(decision.actor)} holds the doorway", text, Answer("ignore"), _threat(view, decision), _FAST)


def _blast(view: SideView, decision: Decision) -> Prompt:
    about, model = decision.about, view.world.models[decision.actor]
    weapon = view.setup.cards.get(about["weapon"], Weapon)
    plight = "sets off a mine" if weapon.mine and model.cell == about["threat"] else "is in a blast"
    text = (
        f"{weapon.name} goes off at {view.grid.name_of[about['threat']]}. "
        f"It takes a total of {about['strength']} to get clear. {_KEEPS_THE_REACTION}"
    )
    return Prompt(f"{view.setup.name(model.id)} {plight}", text, threat=_threat(view, decision))


def _cover(view: SideView, decision: Decision) -> Prompt:
    title = f"{view.setup.name(decision.actor)} gets clear"
    return Prompt(title, "Click a square to step into cover.", Answer("stay"), _threat(view, decision))


def _threat(view: SideView, decision: Decision) -> tuple[Square, Square] | None:
    """There is no line to draw from a blast underfoot."""
    about, models = decision.about, view.world.models
    source, cell = about["threat"] if "threat" in about else models[about["enemy"]].cell, models[decision.actor].cell
    return None if source == cell else (view.grid.square(source), view.grid.square(cell))


def _card_text(view: SideView, decision: Decision) -> Prompt:
    about, name = decision.about, view.setup.name(decision.actor)
    value, needs = view.setup.cando_value[about["card"]], about["needs"]
    enough = value <= needs if about["low"] else value >= needs
    outcome = "succeeds" if enough else "fails"
    text = f"It needs {needs} or {'less' if about['low'] else 'more'}, so as it stands it {outcome}."
    return Prompt(
        f"{name} draws a card with text: {value}",
        text,
        Answer("keep"),
        passage=" ".join(Names(view.setup).card_text(about["card"])),
    )


def _own_cards(view: SideView, decision: Decision) -> Prompt:
    name, rack = view.setup.name(decision.actor), _rack("Cards", decision.answers())
    if decision.kind == "pay":
        return Prompt(
            f"{name} owes {decision.about['owed']} Adrenaline", "Choose a card. No change is given.", racks=(rack,)
        )
    return Prompt(f"{name} is Crippled", "Only one neurochip can stay on. Switch off the other.", racks=(rack,))


def _trade(view: SideView, decision: Decision) -> Prompt:
    name, about = view.setup.name, decision.about
    if decision.kind == "ask-for-loot":
        return Prompt(
            f"{name(about['model'])} falls",
            "Is its equipment left in a pile?",
            Answer("discard"),
            racks=(_shown("Equipment", about["cards"]),),
        )
    other = name(about["partner"]) if decision.kind == "exchange" else f"Pile {about['letter']}"
    cards = [answer for offer in decision.offers if offer.pick is Pick.CARD for answer in offer.answers()]
    racks = (
        _rack(name(decision.actor), (a for a in cards if a.verb == "give")),
        _rack(other, (a for a in cards if a.verb != "give")),
    )
    text = "Each item can change hands once an activation." if cards else "Nothing more can change hands."
    return Prompt(
        f"{name(decision.actor)} and {other}",
        text,
        Answer("done"),
        listed=("hand-over",),
        racks=tuple(r for r in racks if r.slots),
    )


def _cyberwarfare(view: SideView, decision: Decision) -> Prompt:
    kind, about, names = decision.kind, decision.about, Names(view.setup)
    title = f"{names.model(decision.actor)}: {counted(view.network.resources, 'System Resource')}"
    if kind == "guard-place":
        return Prompt(
            title,
            f"Where does {names.card(about['card'])} go?",
            racks=(_rack(names.terminal(about["terminal"]), decision.answers()),),
        )
    racks, text, usual = _own_programs(view, decision), "", None
    if kind == "refill":
        text, usual = (
            f"Discard what you do not want, then draw up to {network.hand_size(view, view.network)}.",
            Answer("draw"),
        )
    elif kind == "cyberwarfare":
        text, usual = "Attack, or install a program now to run it later for less.", Answer("end")
        text = "Your network is infected, so nothing can be installed." if view.network.infections() else text
    elif kind == "make-room":
        text = "Your network is full. Remove a program to make room for the one that you are playing."
    elif kind == "garrison":
        text, usual = f"You may leave your programs in {names.terminal(about['terminal'])} to guard it.", Answer("done")
    elif kind in ("peeks", "peek"):
        text = (
            "Pay 1 SR for each card that you want to see." if kind == "peeks" else f"Look where? {about['left']} left."
        )
    else:
        text, usual = _battle_words(view, decision)
        foe = about["foe"].held or (Installed(FACE_DOWN, "") if about["foe_hidden"] else None)
        racks = ((Rack("Against", (_slot(view, foe, ""),)),) if foe else ()) + racks
    return Prompt(title, text, usual, listed=("hack", "terminal"), racks=racks)


def _battle_words(view: SideView, decision: Decision) -> tuple[str, Answer | None]:
    battle, names = decision.about["battle"], Names(view.setup)
    if decision.kind == "booster":
        return "Add a booster from your hand?", Answer("none")
    if decision.kind == "boost":
        return "Each System Resource that you add is +1 Strength in this battle.", Answer("boost", "0")
    if decision.about["defending"]:
        return "Your network is under attack. Choose a program to defend it.", Answer("none")
    aims = {
        "terminal": lambda: f"attack {names.terminal(battle.target)}",
        "network": lambda: f"attack {names.side(battle.target)}",
    }
    return f"Choose a program to {aims.get(battle.kind, lambda: 'purge it')()} with.", None


def _own_programs(view: SideView, decision: Decision) -> tuple[Rack, ...]:
    """While a battle is being made ready, only the cards that can take part in it are shown."""
    answers = [answer for offer in decision.offers if offer.pick is Pick.CARD for answer in offer.answers()]
    in_network = [answer for answer in answers if answer.verb in ("run", "remove", "bank", "purge", "leave")]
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


def _rack(title: str, answers: Iterable[Answer]) -> Rack:
    by_card: dict[str, list[Answer]] = {}
    for answer in answers:
        by_card.setdefault(answer.target, []).append(answer)
    return Rack(title, tuple(Slot(card, answers=tuple(each)) for card, each in by_card.items()))


def _shown(title: str, cards: Iterable[str]) -> Rack:
    return Rack(title, tuple(map(Slot, cards)))


_PROMPTS: Mapping[str, Callable[[SideView, Decision], Prompt]] = {
    "story": _story,
    "choice": _story,
    "order": _order,
    "activate": _activate,
    "act": _act,
    "watch": _watch,
    "defend": _defend,
    "doorway": _doorway,
    "blast": _blast,
    "cover": _cover,
    "card-text": _card_text,
    "make-room": _cyberwarfare,
    **dict.fromkeys(("victim", "opfor-target"), _pick_a_model),
    **dict.fromkeys(("pay", "neurochip"), _own_cards),
    **dict.fromkeys(("exchange", "loot", "ask-for-loot"), _trade),
    **dict.fromkeys(
        ("refill", "cyberwarfare", "program", "booster", "boost", "garrison", "guard-place", "peeks", "peek"),
        _cyberwarfare,
    ),
}
