"""Wounds, stun and Cybershock, and the ways back from them."""

from string import ascii_uppercase

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.play.refereeing.terms import neutral_of
from core.rules.human_interface import cando, payment
from core.rules.human_interface.cards import Equipment, Neurochip
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import FOREVER, OPFOR, Loot, Model
from core.rules.human_interface.teams import CRIPPLED_NEUROCHIP_SLOTS, CYBERPSYCHOSIS

SHOCK_TEST = "Cybershock"
"""The reason that is given for one."""
_PILE_LETTERS = ascii_uppercase[:12]


def full_wounds(position: Position, model: Model) -> int:
    """On the side that is showing."""
    card = position.profile(model).card
    return card.opfor_wounds if model.is_expendable else card.full_wounds(model.crippled)


def wound(match: Match, model: Model, wounds: int, by: Model | None = None) -> Steps[None]:
    """Healthy, then Crippled, then Unconscious, with surplus wounds lost at each (HI-DMG-5 to HI-DMG-7)."""
    if not model.standing or wounds <= 0:  # HI-STATE-2
        return
    model.wounds = max(0, model.wounds - wounds)
    if not model.wounds and (model.crippled or model.is_expendable):
        yield from _fall(match, model, by)
    elif not model.wounds:
        model.flip(crippled=True)
        model.wounds = full_wounds(match, model)
        match.record("crippled", model=model.id, at=match.at(model))
        yield from _shed_neurochip(match, model)


def suffer(match: Match, model: Model, wounds: int, cause: str, by: Model | None = None) -> Steps[None]:
    """Wounds that no armour stops."""
    if model.standing and wounds > 0:
        match.record("suffer", model=model.id, at=match.at(model), wounds=wounds, cause=cause)
        yield from wound(match, model, wounds, by)


def heal(match: Match, model: Model, wounds: int) -> None:
    """R-43."""
    healed = min(wounds, full_wounds(match, model) - model.wounds)
    if model.standing and healed > 0:
        model.wounds += healed
        match.record("heal", model=model.id, at=match.at(model), wounds=healed)


def revive(match: Match, model: Model) -> None:
    """Crippled, with one wound, on the nearest free square (HI-STATE-1, R-43)."""
    cell = match.nearest_free(model.cell)
    if not model.standing and model.id in match.world.models and cell is not None:
        model.standing, model.wounds = True, 1
        match.look_again()
        match.place(model, cell)
        match.record("revive", model=model.id, at=match.at(model))


def restore(match: Match, model: Model) -> None:
    """Back to the Healthy side, with the neurochip that was switched off (R-43)."""
    if model.standing and model.crippled:
        model.flip(crippled=False)
        model.wounds = min(model.wounds, full_wounds(match, model))
        chips = _neurochips(match, model)
        model.equip(tuple(item._replace(off_until=0) if item.card in chips else item for item in model.equipment))
        match.record("restore", model=model.id, at=match.at(model))


def stun(match: Match, model: Model) -> None:
    """HI-STATE-3, R-44."""
    if model.standing and not match.has(model, "ignore-stun"):
        if not model.stunned:
            match.record("stun", model=model.id, at=match.at(model))
        model.stunned = True
        match.stunned.add(model.id)


def switch_off(model: Model, card: str, until: int) -> None:
    place = next(n for n, item in enumerate(model.equipment) if item.card == card and not item.off_until)
    items = model.equipment
    model.equip((*items[:place], items[place]._replace(off_until=until), *items[place + 1 :]))


def shock_test(match: Match, model: Model) -> Steps[None]:
    """HI-SHOCK-1. The OPFOR ignore Cybershock (HI-OPFOR-15)."""
    if (
        model.role == "character"
        and model.standing
        and not (yield from cando.standard_test(match, model, "mental", SHOCK_TEST))
    ):
        change_cybershock(match, model, 1)


def change_cybershock(match: Match, model: Model, amount: int) -> None:
    """At 10 the character passes to the OPFOR for good (HI-SHOCK-4, HI-SHOCK-5, R-56, R-57)."""
    level = max(0, min(CYBERPSYCHOSIS, model.cybershock + amount))
    if model.role != "character" or not model.standing or level == model.cybershock:
        return
    model.cybershock = level
    match.record("cybershock", model=model.id, at=match.at(model), level=level)
    if level == CYBERPSYCHOSIS:
        match.record("cyberpsychosis", model=model.id, at=match.at(model))
        _let_go(match, model)
        payment.discard_all(match, model)
        model.join(OPFOR, "cyberpsycho")
        # One that turns while the OPFOR are acting waits for their next step.
        model.activated = match.world.step == "opfor"
        match.look_again()


def leave_network(match: Match, model: Model) -> None:
    """The Main Hacker takes the team's resources with it (HI-CW-11, R-81)."""
    network = match.secrets.networks.get(model.side)
    if network and network.hacker == model.id:
        network.hacker, network.resources = "", 0


def _fall(match: Match, model: Model, by: Model | None) -> Steps[None]:
    world, setup = match.world, match.setup
    model.standing = False
    match.look_again()
    _let_go(match, model)
    if model.is_expendable:
        match.fallen[model.id] = world.models.pop(model.id)
    match.record("unconscious" if model.id in world.models else "removed", model=model.id, at=match.at(model))

    group = None if model.group is None else setup.mission.opposition[model.group]
    if group and model.group is not None and not group.reinforce:
        world.protocol[model.group] = max(0, world.protocol[model.group] - 1)
    neutral = neutral_of(model.id)
    victim = group.id if group else neutral if neutral in setup.marks else None
    if force := (setup.recruits[model.id].team if model.role == "character" else victim):
        world.downed[force] = world.downed.get(force, 0) + 1
    if by and by.side in world.progress and by.side != model.side and (victim or not neutral):
        world.progress[by.side].eliminated += not neutral
        world.progress[by.side].victims += (victim,) if victim else ()
        match.actors.setdefault(by.side, by)
    who = {"character": "players", "neutral": "neutrals"}.get(model.role, "opfor")
    match.signal("model-down", model, by, card=model.card, who=who, group=group and group.id, neutral=neutral)
    if match.rules.looting:
        yield from _drop_loot(match, model, by)


def _let_go(match: Match, model: Model) -> None:
    world = match.world
    leave_network(match, model)
    model.holding = 0
    for marker in [marker for marker, carrier in world.carriers.items() if carrier == model.id]:
        del world.carriers[marker]
        world.dropped[marker] = model.cell
        match.record("drop", model=model.id, marker=marker, at=match.at(model))


def _drop_loot(match: Match, model: Model, by: Model | None) -> Steps[None]:
    """A character always leaves a pile, and an OPFOR model if a player asks (HI-ADV-9, HI-ADV-10, HI-ADV-12)."""
    world, cards = match.world, match.setup.cards
    portable = tuple(item for item in model.equipment if not cards.get(item.card, Equipment).implanted)
    letter = next((letter for letter in _PILE_LETTERS if all(pile.letter != letter for pile in world.loot)), None)
    if not portable or letter is None:
        return
    if model.role == "opfor":
        side = by.side if by and by.side in world.progress else world.initiative
        about = {"model": model.id, "cards": [item.card for item in portable]}
        if (yield Decision(side, "ask-for-loot", [Offer("drop"), Offer("discard")], about=about)).verb == "discard":
            return
    model.equip(tuple(item for item in model.equipment if item not in portable))
    world.loot += (Loot(letter, model.cell, portable),)
    match.record("loot-dropped", model=model.id, letter=letter, at=match.at(model))


def _shed_neurochip(match: Match, model: Model) -> Steps[None]:
    """HI-EQUIP-7."""
    chips = _neurochips(match, model)
    active = [item.card for item in model.equipment if item.card in chips and not item.off_until]
    while len(active) > CRIPPLED_NEUROCHIP_SLOTS:
        chip = active[-1]
        if model.role == "character":
            offers = [Offer("switch-off", Pick.CARD, tuple(dict.fromkeys(active)))]
            chip = (yield from ask(Decision(model.side, "neurochip", offers, model.id))).target
        active.remove(chip)
        switch_off(model, chip, FOREVER)
        match.record("deactivate", model=model.id, card=chip)


def _neurochips(match: Match, model: Model) -> list[str]:
    return [item.card for item in model.equipment if match.setup.cards.find(item.card, Neurochip)]
