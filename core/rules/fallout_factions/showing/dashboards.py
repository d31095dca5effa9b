"""A model's token and its dashboard, and what each crew has in hand."""

from collections.abc import Iterator
from dataclasses import replace

from core.content.cards import Fact
from core.mission.scene import Mark, Piece
from core.play.presentation.status import Dashboard, Gauge, Holding
from core.rules.fallout_factions import growth, space, stores, wording
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import EXHAUSTED, Crew, Fighter, Position
from core.rules.fallout_factions.wounds import body
from core.script.wording import counted


def piece(view: Position, model: Fighter, plain: Piece) -> Piece:
    now = body(view, model)
    health = max(0, now.capacity - now.injuries)
    marks = tuple(_marks(view, model)) if model.standing else ()
    return replace(plain, health=health, full_health=now.capacity, spent=model.exhausted, marks=marks)


def dashboard(view: Position, model: Fighter, token: Piece) -> Dashboard:
    own, now = profile(view, model), body(view, model)
    lesson = (
        f"The Injuries that it takes to Incapacitate it: {'its Health' if now.english else 'one more than its Health'}."
    )
    health = Gauge("Health", token.health, now.capacity, lesson, own.card.invented("health"))
    lesson = "Each gives its attackers a Bonus die. Patch Up removes 2."
    harm = Gauge("Harm", now.harm, now.harm_limit, lesson, alarming=now.harm == now.harm_limit, harmful=True)
    lesson = "An action costs a Fatigue. With one it is Weary, and with two Exhausted until the round ends."
    stats = (
        Fact(wording.initial(stat), str(space.stat(view, model, stat)), own.card.invented(stat.lower()))
        for stat in (*growth.SPECIAL, "Luck")
    )
    return Dashboard(
        token,
        model.card,
        _condition(view, model),
        tuple(stats),
        (health, harm),
        actions=Gauge("Actions", EXHAUSTED - model.fatigue, EXHAUSTED, lesson),
        holdings=tuple(_holding(view, model, item) for item in model.equipment),
        effects=tuple(_effects(view, model)),
    )


def notes(view: Position) -> Iterator[Fact]:
    world, name = view.world, view.setup.side_name
    if world.passed:
        yield Fact("Next Initiative", name(world.passed[0]), False)
    elif world.initiative:
        yield Fact("Initiative", name(world.initiative), False)
    if world.location:
        yield Fact("Location", stores.location_name(world.location), True)
    hands = (f"{name(side)} {', '.join(_in_hand(view, crew))}" for side, crew in world.crews.items())
    yield Fact("In hand", "; ".join(hands), False)
    if view.options.body_count:
        yield Fact("Points", "2 for an Incapacitated enemy, 3 for a Champion, 1 for one that flees", False)
    if view.options.retrieval_run and (defender := view.setup.rival(view.setup.sides[0])):
        yield Fact(f"Points for {name(defender)}", "5 if the attacker Retreats, or 3 if it has no Champion left", False)


def _in_hand(view: Position, crew: Crew) -> Iterator[str]:
    yield counted(crew.ploys, "Ploy")
    for chem, doses in sorted(crew.chems.items()):
        yield view.cards.name(chem) + (f" ×{doses}" if doses > 1 else "")
    amounts = (crew.scouting, "Scouting Point"), (crew.caps, "Cap"), (crew.parts, "Part")
    yield from (counted(count, noun) for count, noun in amounts if count)
    if crew.retreated:
        yield "in Retreat"


def _condition(view: Position, model: Fighter) -> str:
    if not model.standing:
        return model.fate.capitalize() or ("Left by an exit" if model.place == "left" else "Off the board")
    words = ["", "Weary", "Exhausted"][model.fatigue], "Engaged" if space.is_engaged(view, model) else ""
    return ", ".join(filter(None, words))


def _marks(view: Position, model: Fighter) -> Iterator[Mark]:
    if model.harm:
        yield Mark(f"{model.harm} Harm", "harm")
    if model.fatigue and not model.exhausted:
        yield Mark("Weary", "fatigue")
    if space.rads(view, model):
        yield Mark("Irradiated", "radiation")
    yield from (Mark(view.cards.name(state.source), "chem", harmful=False) for state in model.states)


def _holding(view: Position, model: Fighter, item: str) -> Holding:
    weapon = profile(view, model).weapons.get(item)
    if weapon is None:
        return Holding(item, "Gear")
    figures = weapon.test if weapon.type == "Melee" else f"{weapon.range}″, {weapon.test}"
    used = item in model.fired
    return Holding(item, weapon.type, f"{figures}, used this round" if used else figures, working=not used)


def _effects(view: Position, model: Fighter) -> Iterator[str]:
    own = profile(view, model)
    yield from (f"{perk}: {wording.PERKS[perk]}" for perk in own.perks if perk not in own.card.perks)
    for state in model.states:
        yield f"{view.cards.name(state.source)}: {view.cards.get(state.source, ChemCard).meaning}"
    if model.standing and (rads := space.rads(view, model)):
        yield f"Radiation: Endurance −{rads}, to no less than 1."
