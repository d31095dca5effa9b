"""Each kind of decision, as a question to the player."""

from collections.abc import Callable, Iterable, Mapping

from core.board.squares import Square
from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.prompts import Prompt, Rack, Slot
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.harm import SHOCK_TEST
from core.rules.human_interface.telling import cyber_previews, cyber_prompts
from core.rules.human_interface.telling.primer import CYBERSHOCK_LIMIT
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted, listed

_SIMPLE = {
    "consent": Prompt(
        "Play it harder?", "This game is set to have more enemies or stronger terminals. Both teams must agree."
    ),
    "main-hacker": Prompt(
        "Who is the Main Hacker?",
        "Only one hacker acts this turn. A higher Mental brings more System Resources to spend.",
        listed=("name",),
    ),
    "doors": Prompt(
        "Change any doors?",
        "Your terminals control the framed doors. Click one to shut, lock or unlock it.",
        Answer("end"),
    ),
    "opfor-order": Prompt(
        "The enemy’s turn",
        "The app plays the OPFOR. Run them all, or click the one that should act next.",
        Answer("run"),
    ),
    "throw": Prompt(
        "Throw a grenade", "Point at a square to see who the blast would catch, and click to throw.", Answer("cancel")
    ),
}
_CLICKS = {
    "move": "a square to move",
    "attack": "an enemy to attack",
    "follow-up": "an enemy for the follow-up attack that is still allowed",
    "open": "a door to open it",
    "shut": "a door to shut it",
    "exchange": "a teammate to help or trade",
}
_FAST = ("fast-attack",)
_REACTION_COSTS = "Instinctive is free; the rest use up this turn’s reaction."


def prompt(view: SideView, decision: Decision) -> Prompt:
    return _SIMPLE.get(decision.kind) or _PROMPTS[decision.kind](view, decision)


def _story(view: SideView, decision: Decision) -> Prompt:
    usual = Answer("continue") if decision.kind == "story" else None
    return Prompt(
        decision.about["title"], "" if usual else "Choose what happens next.", usual, passage=decision.about["text"]
    )


def _pick_a_model(view: SideView, decision: Decision) -> Prompt:
    names = Names(view.setup)
    if decision.kind == "victim":
        program = decision.about["program"]
        return Prompt(
            f"{names.card(program)} strikes",
            "Your program has infected their network. Choose which of them it harms this turn.",
            listed=("target",),
            racks=(_shown("Infection", [program]),),
        )
    text = "These targets are tied under the OPFOR’s rules. You have the Initiative, so you choose."
    return Prompt(f"Who does {names.model(decision.actor)} go for?", text, listed=("target",))


def _activate(view: SideView, decision: Decision) -> Prompt:
    doors = any(offer.pick is Pick.DOOR for offer in decision.offers)
    text = (
        "Click a character. Each acts once a turn." + " First, you may change a framed door from your terminal." * doors
    )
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
    threat = _threat(view, decision, "" if explosive else target)
    return Prompt(f"{names.model(decision.actor)} may react", text, Answer("ignore"), threat, _FAST)


def _defend(view: SideView, decision: Decision) -> Prompt:
    names, about = Names(view.setup), decision.about
    text = f"{names.model(about['enemy'])} attacks with {names.card(about['weapon'])}. {_REACTION_COSTS}"
    return Prompt(f"{names.model(decision.actor)} is attacked", text, threat=_threat(view, decision), listed=_FAST)


def _doorway(view: SideView, decision: Decision) -> Prompt:
    name = view.setup.name
    text = f"{name(decision.about['enemy'])} is slipping past. You may attack without using up this turn’s reaction."
    return Prompt(f"{name(decision.actor)} holds the doorway", text, Answer("ignore"), _threat(view, decision), _FAST)


def _blast(view: SideView, decision: Decision) -> Prompt:
    about, model = decision.about, view.world.models[decision.actor]
    weapon = view.setup.cards.get(about["weapon"], Weapon)
    plight = "sets off a mine" if weapon.mine and model.cell == about["threat"] else "is in a blast"
    place = view.grid.name_of[about["threat"]]
    text = f"{weapon.name} at {place}: a total of {about['strength']} gets clear. {_REACTION_COSTS}"
    return Prompt(f"{view.setup.name(model.id)} {plight}", text, threat=_threat(view, decision))


def _cover(view: SideView, decision: Decision) -> Prompt:
    title = f"{view.setup.name(decision.actor)} gets clear"
    return Prompt(
        title,
        "Take Cover worked, and gives a free step. Click a square, or stay.",
        Answer("stay"),
        _threat(view, decision),
    )


def _threat(view: SideView, decision: Decision, target: str = "") -> tuple[Square, Square] | None:
    """It runs to whoever is asked, unless another is the `target`. There is no line from a blast underfoot."""
    about, models = decision.about, view.world.models
    source = about["threat"] if "threat" in about else models[about["enemy"]].cell
    cell = models[target or decision.actor].cell
    return None if source == cell else (view.grid.square(source), view.grid.square(cell))


def _card_text(view: SideView, decision: Decision) -> Prompt:
    about, name = decision.about, view.setup.name(decision.actor)
    value, needs = view.setup.cando_value[about["card"]], about["needs"]
    if value <= needs if about["low"] else value >= needs:
        verdict = "That is enough to succeed."
    elif needs < 1:
        verdict = "No card would succeed."
    else:
        verdict = f"That fails: it takes {needs} or {'less' if about['low'] else 'more'}."
    if about["reason"] == SHOCK_TEST:
        text = f"{verdict} Failing adds 1 Cybershock. {CYBERSHOCK_LIMIT}"
    else:
        text = f"{verdict} This CanDo card has a text too: use it now, or keep the plain {value}."
    return Prompt(f"{name} draws {value}", text, Answer("keep"))


def _own_cards(view: SideView, decision: Decision) -> Prompt:
    name, rack = view.setup.name(decision.actor), _rack("Cards", decision.answers())
    if decision.kind == "pay":
        return Prompt(
            f"{name} must pay {decision.about['owed']} Adrenaline",
            "Choose a card to spend for its points, in place of its effect. Points over the price are lost.",
            racks=(rack,),
        )
    return Prompt(f"{name} is Crippled", "Only one neurochip can stay on. Choose the one to switch off.", racks=(rack,))


def _trade(view: SideView, decision: Decision) -> Prompt:
    name, about = view.setup.name, decision.about
    if decision.kind == "ask-for-loot":
        return Prompt(
            f"{name(about['model'])} falls",
            "Leave the equipment on that square for anyone to pick up, or take it out of the game.",
            Answer("discard"),
            racks=(_shown("Equipment", about["cards"]),),
        )
    other = name(about["partner"]) if decision.kind == "exchange" else f"Pile {about['letter']}"
    cards = [answer for offer in decision.offers if offer.pick is Pick.CARD for answer in offer.answers()]
    racks = (
        _rack(name(decision.actor), (a for a in cards if a.verb == "give")),
        _rack(other, (a for a in cards if a.verb != "give")),
    )
    text = (
        "Moving items costs no AP. Each can change hands once while this character acts."
        if cards
        else "Nothing more can change hands."
    )
    return Prompt(
        f"{name(decision.actor)} and {other}",
        text,
        Answer("done"),
        listed=("hand-over",),
        racks=tuple(r for r in racks if r.slots),
    )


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
    "activate": _activate,
    "act": _act,
    "watch": _watch,
    "defend": _defend,
    "doorway": _doorway,
    "blast": _blast,
    "cover": _cover,
    "card-text": _card_text,
    **dict.fromkeys(("victim", "opfor-target"), _pick_a_model),
    **dict.fromkeys(("pay", "neurochip"), _own_cards),
    **dict.fromkeys(("exchange", "loot", "ask-for-loot"), _trade),
    **dict.fromkeys(cyber_previews.KINDS, cyber_prompts.prompt),
}
