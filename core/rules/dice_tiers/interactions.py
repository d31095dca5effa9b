"""Interact, Search and Interrogate: whatever a model does to something within an inch."""

from typing import Any

from core.play.decisions import Answer, Offer, Pick, Steps
from core.play.refereeing.terms import NEUTRAL
from core.play.tabletop import errands
from core.play.tabletop.objectives import ON_A_TERMINAL, in_hand
from core.play.tabletop.setup import Setup
from core.rules.dice_tiers import finds, harm, pools
from core.rules.dice_tiers.cards import FighterCard, WeaponCard
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.profile import may_wield
from core.rules.dice_tiers.state import Download, Dropped, Fight, Fighter, View
from core.rules.dice_tiers.tiers import FIXED

LOOT, DOWNLOAD = "loot", "download"
"""A kind of marker, and a kind of objective with its verb."""
SEARCH, INTERROGATE, TAKE, FORCE, RECOVER = "search", "interrogate", "take", "force", "recover"


def offers(view: View, model: Fighter, *, engaged: bool) -> list[Offer]:
    """Each takes an action."""
    near = view.at_hand(model.cell)
    coworkers = [
        each.id for each in view.models.values() if near >> each.cell & 1 and each.side == NEUTRAL and each.standing
    ]
    found = [
        Offer(INTERROGATE, Pick.MODEL, coworkers),
        Offer(RECOVER, targets=weapons_at_hand(view, model) if view.world.weapons else ()),
    ]
    if view.world.locked_doors:
        locked = [door for door in view.doors_at(model.cell) if view.is_locked(door) and not view.is_open(door)]
        found.append(Offer(FORCE, Pick.DOOR, locked))
    if terminals := view.terminals_at(model.cell):
        found.append(Offer(TAKE, Pick.TERMINAL, [each for each in terminals if _can_take(view, model.side, each)]))
    if not engaged:
        found.append(Offer(SEARCH, Pick.MARKER, [name for name, cell in loot_left(view).items() if near >> cell & 1]))
        found.append(
            Offer(DOWNLOAD, Pick.TERMINAL, [each for each in terminals if can_download(view, model.side, each)])
        )
        found += [offer for offer in errands.offers(view, model) if offer.verb != errands.LEAVE]
    return [offer for offer in found if offer.targets]


def run(match: Fight, model: Fighter, answer: Answer) -> Steps[None]:
    verb, target, _ = answer
    if verb == SEARCH:
        yield from _search(match, model, target)
    elif verb == INTERROGATE:
        yield from _interrogate(match, model, match.models[target])
    elif verb == FORCE:
        yield from _force(match, model, target)
    elif verb == RECOVER:
        recover(match, model, target)
    elif verb == TAKE:
        match.record("hack", model=model.id, terminal=target)
        match.take_terminal(target, model.side, model)
    elif verb == DOWNLOAD:
        match.world.downloads += (Download(model.side, target, match.world.turn),)
        total = downloads(match, model.side, target)
        match.record("download", model=model.id, side=model.side, terminal=target, total=total)
    else:
        errands.run(match, model, answer)


def loot_left(view: View) -> dict[str, int]:
    """The cell of each Loot Marker that is still to be searched."""
    every, searched = view.setup.recall(_loot), view.world.searched
    return {marker: cell for marker, cell in every.items() if marker not in searched} if searched else every


def downloads(view: View, side: str, terminal: str | None = None) -> int:
    return sum(each.side == side and terminal in (None, each.terminal) for each in view.world.downloads)


def can_download(view: View, side: str, terminal: str) -> bool:
    if any(each.side == side and each.round == view.world.turn for each in view.world.downloads):
        return False
    return any(goal.kind == DOWNLOAD and goal.target == terminal for goal in in_hand(view, side))


def weapons_at_hand(view: View, model: Fighter) -> list[str]:
    near, card = view.at_hand(model.cell), view.cards.get(model.card, FighterCard)
    lying = dict.fromkeys(weapon for weapon, cell in view.world.weapons if near >> cell & 1)
    return [weapon for weapon in lying if may_wield(card, view.cards.get(weapon, WeaponCard))]


def recover(match: Fight, model: Fighter, weapon: str) -> None:
    near = match.at_hand(model.cell)
    cell = next(each.cell for each in match.world.weapons if each.weapon == weapon and near >> each.cell & 1)
    match.world.weapons.remove(Dropped(weapon, cell))
    model.equipment += (weapon,)
    match.record("recover", model=model.id, at=match.at(model), weapon=weapon)


def _loot(setup: Setup[Any]) -> dict[str, int]:
    return {marker.id: setup.marker_cells[marker.id] for marker in setup.mission.board.markers_of(LOOT)}


def _can_take(view: View, side: str, terminal: str) -> bool:
    """One that is only there to be downloaded from is not offered."""
    setup = view.setup
    if not view.worth_taking(terminal, side):
        return False
    kinds = {goal.kind for goal in setup.mission.objectives if goal.target == terminal}
    matters = setup.locks[terminal] or "terminal-taken" in setup.triggers or not kinds.isdisjoint(ON_A_TERMINAL)
    return bool(matters or DOWNLOAD not in kinds)


def _search(match: Fight, model: Fighter, marker: str) -> Steps[None]:
    result = yield from contest(match, pools.searching(match, model), FIXED, "a Search")
    at = match.grid.name_of[match.setup.marker_cells[marker]]
    match.record("search", model=model.id, marker=marker, at=at, roll=result.facts())
    if result.margin > 0:
        match.world.searched += (marker,)
        yield from finds.loot(match, model)


def _interrogate(match: Fight, model: Fighter, coworker: Fighter) -> Steps[None]:
    dice = pools.interrogating(match, model, coworker), pools.pool(match, coworker, "Wits")
    result = yield from contest(match, *dice, "an Interrogation")
    match.record("interrogate", model=model.id, target=coworker.id, at=match.at(coworker), roll=result.facts())
    if result.margin > 0:
        harm.leave_play(match, coworker)
        yield from finds.answers(match, model)


def _force(match: Fight, model: Fighter, door: str) -> Steps[None]:
    result = yield from contest(match, pools.pool(match, model, "Wits"), FIXED, "a lock")
    match.record("force", model=model.id, door=door, roll=result.facts())
    if result.margin > 0:
        match.change_door(door, "unlock", model)
        match.change_door(door, "open", model)
