"""How the scripted bot weighs attacks. It does not count cards, so its odds are a full deck's."""

from bisect import bisect_left
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from core.board.bits import Cell, Cells, Doors
from core.play.decisions import Answer, Decision
from core.rules.human_interface import odds
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot.memo import figures, recall
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import explosives, reactions, strikes
from core.rules.human_interface.real_world.attacks import STYLES
from core.rules.human_interface.real_world.strikes import Strike, Style
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.view import SideView

_WORTH_OF_A_BLAST = 0.45
"""For each enemy in it."""
_LOCATIONS = {"legs": 0.3, "arms": 0.42, "chest": 0.25, "head": 0.03}
"""About how often each is hit."""
_LEAST_SHARE = 0.05


class Shot(NamedTuple):
    """An attack with one weapon."""

    weapon: str
    worths: dict[int, float]
    """By the target's TAC, the share of it that the attack can be expected to take off."""


class Sights:
    """Whom one model could attack, and from where."""

    def __init__(self, view: SideView, model: Model) -> None:
        self._view, self._model = view, model
        self._own, self._ranges = figures(view, model), view.recall(_ranges, model)

    def shots(self, target: Model, style: Style, cell: Cell) -> list[Shot]:
        """One for each weapon that could be used from that square."""
        view, theirs = self._view, figures(self._view, target)
        distance = view.grid.range(cell, target.cell)
        band = bisect_left(self._ranges, distance) if distance > 1 or not view.on_or_beside(cell, target.cell) else -1
        state = target.role, target.wounds, target.reacted, target.stunned
        key = self._own and theirs and (self._own, theirs, style, band, state)
        return recall(view.setup, key, _shots, view, self._model, target, style, cell)

    def best_from(self, cell: Cell, style: Style, among: Sequence[Model], opened: Doors = 0) -> tuple[float, str]:
        """The worth of its best attack from a square, if those doors were open too, and the target."""
        view, side, best = self._view, self._model.side, (0.0, "")
        grid, blockers = view.grid, view.blockers(side)
        lit = grid.sight(cell, view.world.open_doors | opened)
        for foe in among:
            if lit >> foe.cell & 1 and not grid.in_the_way(cell, foe.cell) & blockers:
                tac = view.tac(side, cell, foe.cell)
                for _, worths in self.shots(foe, style, cell):
                    if worths[tac] > best[0]:
                        best = (worths[tac], foe.id)
        return best


def foes_of(view: SideView) -> Sequence[Model]:
    """Its enemies, and any neutral model that it is to eliminate."""
    enemies = view.enemies(view.side)
    return [*enemies, *objectives.marks(view, view.side)] if view.setup.marks else enemies


def seen_by(view: SideView, models: Sequence[Model], opened: Doors = 0) -> Cells:
    """If those doors were open too."""
    sight, doors, cells = view.grid.sight, view.world.open_doors | opened, 0
    for model in models:
        cells |= sight(model.cell, doors)
    return cells


def chance_to_hit(view: SideView, lead: int) -> float:
    return view.setup.recall(_win_chance, lead)


def chance_of(view: SideView, strike: Strike) -> float:
    """Of a hit, against the best defence that the target has left."""
    return chance_to_hit(view, total(strike.terms) - _best_defence(view, strike))


def best_attack(view: SideView, model: Model, decision: Decision, verb: str) -> tuple[float, Answer | None]:
    """One who is hurt or has already reacted is worth most, so the team's fire gathers on them."""
    best: tuple[float, Answer | None] = (0.0, None)
    weapons: dict[str, list[str]] = {}
    for offer in decision.offers:
        for target in offer.targets if offer.verb == verb else ():
            weapons.setdefault(target, []).append(offer.using)
    if not weapons:
        return best
    sights, style = Sights(view, model), STYLES.get(verb, "fast")
    for target, offered in weapons.items():
        foe = view.world.models[target]
        tac = view.tac(model.side, model.cell, foe.cell)
        for shot in sights.shots(foe, style, model.cell):
            if shot.worths[tac] > best[0] and shot.weapon in offered:
                best = (shot.worths[tac], Answer(verb, target, shot.weapon))
    return best


def _ranges(position: Position, model: Model) -> list[int]:
    """Those past which an attack is not the same."""
    weapons = position.profile(model).weapons.values()
    return sorted({1, *(weapon.effective_range for weapon in weapons), *(weapon.reach for weapon in weapons)})


def _win_chance(setup: Setup, lead: int) -> float:
    return odds.win_chance(odds.Deck(setup.cando_values, setup.cando_values), lead)


def _best_defence(view: SideView, strike: Strike) -> int:
    reaction = "instinctive" if strike.style == "fast" else reactions.expected_reaction(view, strike.target)
    return total(strikes.defence(view, strike, reaction))


def _shots(view: SideView, model: Model, target: Model, style: Style, cell: Cell) -> list[Shot]:
    """A follow-up meets a target that has used its reaction, and so may be the better attack of the two."""
    found, apart = [], not view.on_or_beside(cell, target.cell)
    for weapon in strikes.weapons_against(view, model, target, cell):
        strike = strikes.plan_strike(view, model, target, weapon, style, cell)
        blows = [(total(strike.terms) - _best_defence(view, strike), _share(view, strike))]
        if style in ("plain", "aimed") and view.has(model, "follow-up", strike.facts, weapon):
            again = strikes.plan_strike(view, model, target, weapon, "follow-up", cell)
            blows.append((total(again.terms) - total(strikes.defence(view, again, "instinctive")), _share(view, again)))
        by_tac = {}
        for tac in {0, *(tac for tac, _ in view.setup.tac_cells)}:
            cover = (tac - strike.tac) * (strike.ranged and apart)
            by_tac[tac] = 1 - prod(1 - share * chance_to_hit(view, lead - cover) for lead, share in blows)
        found.append(Shot(weapon, by_tac))
    return found


def _share(view: SideView, strike: Strike) -> float:
    """Roughly, how much of the target a hit takes off."""
    target, own, theirs = strike.target, figures(view, strike.attacker), figures(view, strike.target)
    key = own and theirs and (own, theirs, strike.weapon, strike.facts, strike.base_damage, target.role, target.wounds)
    return recall(view.setup, key, _share_by_location, view, strike)


def _share_by_location(view: SideView, strike: Strike) -> float:
    target, share = strike.target, 0.0
    for place, chance in _LOCATIONS.items():
        damage, armour = total(strikes.damage(view, strike, place)), total(strikes.armour(view, strike, place))
        wounds = strikes.wounds_from(damage, armour, place)
        # A rival never falls to one hit, but is worth wearing down, and once Crippled is worth finishing.
        rival = target.role != "opfor" and wounds > 0
        share += chance * min(
            1, (wounds + 1 + target.crippled) / (target.wounds + 1) if rival else wounds / target.wounds
        )
    return max(_LEAST_SHARE, share)


def best_throw(view: SideView, model: Model, weapon: Weapon) -> tuple[float, Cell | None]:
    """At an enemy, if no friend is near enough to be caught by a stray."""
    best: tuple[float, Cell | None] = (0.0, None)
    others = [other for other in view.world.models.values() if other.standing]
    for enemy in view.enemies_in_sight(model):
        near = [other for other in others if view.grid.range(other.cell, enemy.cell) <= weapon.radius + 1]
        in_range = view.grid.range(model.cell, enemy.cell) <= weapon.effective_range
        if in_range and not any(other.side in (model.side, NEUTRAL) for other in near):
            area = explosives.blast_area(view, enemy.cell, weapon.radius)
            value = _WORTH_OF_A_BLAST * sum(area >> other.cell & 1 and not other.stunned for other in near)
            best = max(best, (value, enemy.cell), key=lambda option: option[0])
    return best


def throw(view: SideView, decision: Decision) -> Answer:
    weapon = view.setup.cards.get(decision.about["weapon"], Weapon)
    cell = best_throw(view, view.world.models[decision.actor], weapon)[1]
    return Answer("cancel") if cell is None else Answer("throw", view.grid.name_of[cell], weapon.id)
