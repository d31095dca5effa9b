"""Cards with round numbers and no surprises, so that no rule's test depends on a placeholder."""

from core.content.cards import Deck
from core.rules.human_interface.cards import (
    AdrenalineCard,
    CanDoCard,
    Gear,
    IdCard,
    NeutralCard,
    OpforCard,
    Program,
    Weapon,
)

ARMOUR = {f"armour_{location}": 3 for location in ("head", "chest", "arms", "legs")}
CRIPPLED = {"crippled_physical": 5, "crippled_speed": 3, "crippled_mental": 5, "crippled_wounds": 3}
BODY = {"faction": "Plain", "speed": 4, "mental": 6, "wounds": 5, "equipment": ["pistol"], **ARMOUR, **CRIPPLED}


def weapon(name, *numbers, **more):
    fields = ("effective_range", "effective_damage", "maximum_range", "maximum_damage")
    return Weapon(id=name, name=name, kind="weapon", type="Plain", **dict(zip(fields, numbers, strict=False)), **more)


def program(name, kind, strength, install, run, **more):
    return Program(
        id=name, name=name, kind="program", type=kind, strength=strength, install_cost=install, running_cost=run, **more
    )


def gear(name, *abilities, **more):
    return Gear(id=name, name=name, kind="gear", type="Plain", abilities=abilities, **more)


def always(what, amount=None, *facts):
    """A standing ability: a modifier, or with no amount a trait."""
    effect = {"verb": "grant", "what": what} if amount is None else {"verb": "modify", "what": what, "amount": amount}
    return {"when": "always", "if": [{"test": fact} for fact in facts], "do": [effect]}


def deck(name, cards):
    return Deck(id=name, name=name, cards=cards)


CARDS = [
    IdCard(id="hero", name="Hero", kind="character", physical=6, **BODY),
    IdCard(id="hacker", name="Hacker", kind="character", physical=6, classes=["Hacker"], programs="own", **BODY),
    OpforCard(id="guard", name="Guard", kind="opfor", physical=5, **BODY),
    NeutralCard(id="bystander", name="Bystander", kind="neutral", physical=3, **BODY | {"equipment": []}),
    *(AdrenalineCard(id=f"rush-{n}", name=f"Rush {n}", kind="adrenaline", points=n) for n in range(4)),
    weapon("pistol", 4, 5, 8, 4),
    weapon("cannon", 6, 9, 12, 7, heavy=True),
    weapon("knife", 1, 6, close_combat=True),
    weapon("spear", 2, 6, close_combat=True),
    program("virus", "Virus", 5, 2, 1),
    program("booster", "Booster", 2, 1, 1),
    program("ice", "ICE", 5, 2, 1),
    *(CanDoCard(id=f"plain-{value}", name=str(value), kind="cando", value=value) for value in range(1, 11)),
]
CANDO = {f"plain-{value}": copies for value, copies in enumerate((1, 3, 4, 7, 8, 7, 4, 3, 2, 1), 1)}
