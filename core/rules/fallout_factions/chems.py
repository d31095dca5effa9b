"""A crew's doses: which would help, taking one, and buying more."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from core.content.catalogue import Catalogue
from core.play.decisions import Offer, Pick
from core.play.tabletop.state import FOREVER, Timed
from core.rules.fallout_factions.cards import ChemCard, ChemEffect
from core.rules.fallout_factions.profile import Profile, profile
from core.rules.fallout_factions.state import Fighter, Match, Position
from core.rules.fallout_factions.stores import MOST_DOSES

DOSE = "dose"
FOR_A_TURN = "Control Area", "Control Area and Luck"

_LASTING = (*FOR_A_TURN, "Ignore radiation", "Double Control Area", "Health")
_STASH_DISCOUNT = 3


def held(position: Position, side: str, *effects: ChemEffect) -> list[ChemCard]:
    """The chems of those effects that a crew has."""
    cards = (position.cards.get(chem, ChemCard) for chem in sorted(position.world.crews[side].chems))
    return [chem for chem in cards if chem.effect in effects]


def offers(chems: Iterable[ChemCard]) -> list[Offer]:
    return [Offer(DOSE, using=chem.id) for chem in chems]


def for_a_test(position: Position, side: str, stat: str) -> list[ChemCard]:
    physical: tuple[ChemEffect, ...] = ("Strength or Endurance",) if stat in ("Strength", "Endurance") else ()
    return held(position, side, "Luck", *physical)


def in_its_turn(position: Position, model: Fighter) -> list[Offer]:
    """Those that would make a difference to the active model."""
    if not position.world.crews[model.side].chems:
        return []
    return offers(held(position, model.side, *_useful(position, model)))


def between_turns(position: Position, side: str, exhausted: Collection[str]) -> list[Offer]:
    """An Exhausted model has no turn in which to take one."""
    return [Offer(DOSE, Pick.MODEL, exhausted, chem.id) for chem in held(position, side, "Remove Fatigue")]


def take(match: Match, model: Fighter, chem_id: str) -> ChemCard:
    """It does whatever the chem does by itself. One that helps a test is the caller's to apply."""
    chem = match.cards.get(chem_id, ChemCard)
    add(match, model.side, chem_id, -1)
    match.record("dose", model=model.id, at=match.at(model), chem=chem_id)
    if chem.effect == "Remove Harm":
        model.harm = max(0, model.harm - chem.amount)
    elif chem.effect == "Remove Fatigue":
        model.fatigue = max(0, model.fatigue - chem.amount)
    elif chem.effect in _LASTING:
        until = match.world.turn if chem.effect == "Ignore radiation" else FOREVER
        model.gain(Timed(chem.effect, until, chem.amount, chem_id))
    return chem


def add(match: Match, side: str, chem: str, count: int = 1) -> None:
    chems = match.world.crews[side].chems
    chems[chem] = min(chems.get(chem, 0) + count, MOST_DOSES)
    if not chems[chem]:
        del chems[chem]


def prices(cards: Catalogue, doses: Mapping[str, int], most: int, crew: Iterable[Profile] = ()) -> dict[str, int]:
    """Of the common chems that a crew has room for and that cost it no more than that."""
    discount = _STASH_DISCOUNT if any("Personal Stash" in each.perks for each in crew) else 0
    costs = {
        chem.id: max(0, chem.cost - discount)
        for chem in cards.of(ChemCard)
        if not chem.rare_roll and chem.cost is not None and doses.get(chem.id, 0) < MOST_DOSES
    }
    return {chem: cost for chem, cost in costs.items() if cost <= most}


def _useful(position: Position, model: Fighter) -> Iterator[ChemEffect]:
    if model.harm:
        yield "Remove Harm"
    if model.fatigue:
        yield "Remove Fatigue"
    lasting: list[ChemEffect] = ["Control Area", "Control Area and Luck", "Double Control Area", "Health"]
    if position.world.radiation and "Power Armor" not in profile(position, model).perks:
        lasting.append("Ignore radiation")
    yield from (effect for effect in lasting if not model.state(effect))
