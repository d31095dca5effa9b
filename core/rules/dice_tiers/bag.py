"""The bag of tokens that decides who acts next."""

from core.mission.scene import opposition_tag
from core.play.decisions import Chance, Steps
from core.play.refereeing.terms import NEUTRAL, OPPOSITION, Terms
from core.rules.dice_tiers.state import Fight, Fighter, View

SQUAD, HOSTILES, COWORKERS, FOCUS = "squad:", "hostiles:", "coworkers:", "focus:"
"""A token is one of these, and then whose it is."""


def token_of(model: Fighter) -> str:
    """Hostiles that are in none of the mission's groups go by their card, as Coworkers do."""
    if model.side == OPPOSITION:
        return f"{HOSTILES}{model.card}" + (f"#{model.group}" if model.group is not None else "")
    return COWORKERS + model.card if model.side == NEUTRAL else SQUAD + model.side


def fill(match: Fight) -> None:
    tokens = [token_of(model) for model in match.models.values() if model.standing]
    groups = dict.fromkeys(token for token in tokens if not token.startswith(SQUAD))
    match.world.bag = [*(token for token in tokens if token.startswith(SQUAD)), *groups]


def draw(match: Fight) -> Steps[str]:
    bag = match.world.bag
    about = {"for": "Who acts next", "labels": {token: label(match, token) for token in set(bag)}}
    token: str = yield Chance("bag", tuple(bag), about=about)
    bag.remove(token)
    return token


def waiting(view: View, token: str) -> list[Fighter]:
    """Those that it could activate."""
    if token.startswith(FOCUS):
        return [model for model in [view.models[token.removeprefix(FOCUS)]] if model.standing]
    return [model for model in view.models.values() if model.standing and not model.acted and token_of(model) == token]


def withdraw(match: Fight, model: Fighter) -> None:
    """For one that has just left play. A group keeps its token while it has anyone left."""
    world, token = match.world, token_of(model)
    if token in world.bag and (not model.acted if token.startswith(SQUAD) else not waiting(match, token)):
        world.bag.remove(token)
    world.bag = [each for each in world.bag if each != FOCUS + model.id]


def label(view: View, token: str) -> str:
    return view.setup.recall(token_label, token)


def token_label(setup: Terms, token: str) -> str:
    owner = token.partition(":")[2]
    if token.startswith((SQUAD, FOCUS)):
        return setup.side_name(owner) if token.startswith(SQUAD) else f"{setup.name(owner)} (Focus)"
    card, _, group = owner.partition("#")
    twins = group and sum(each.card == card for each in setup.mission.opposition) > 1
    return f"{setup.cards.name(card)} group" + (f" {opposition_tag(int(group))}" if twins else "")
