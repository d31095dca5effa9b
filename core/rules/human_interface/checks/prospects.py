"""The most that a side can count on: how fast it can go, and which locks it can open.

What is left out is luck: drawn cards, whatever enemies do, and steps that are not a model's own Moves.
"""

from collections.abc import Callable, Iterable
from math import inf

from core.content.catalogue import Catalogue
from core.mission.glossary import Glossary
from core.mission.journey_checks import Prospects
from core.mission.model import Mission, Objective, Team
from core.mission.starts import possible_starts
from core.rules.human_interface.cards import AdrenalineCard, Equipment, Gear, IdCard, Printed, Weapon
from core.rules.human_interface.checks.causes import Causes
from core.rules.human_interface.checks.means import Kit, card_effects, has_hacker, kit_of
from core.rules.human_interface.checks.repeats import Repeats, mission_repeats, repeats
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.real_world.activation import ACTION_POINTS, MOST_ACTION_POINTS
from core.rules.human_interface.real_world.movement import LATER_MOVE
from core.script.rule import Effect, Rule

_UNEVENTFUL = {
    *("modify", "grant", "forbid", "action-points", "heal", "restore", "resources", "discard-programs", "alarm"),
    *("lock", "unlock", "open", "kick-door"),
    *("story", "choice", "lesson", "tip", "reveal", "score", "win", "lose", "set-flag", "clear-flag", "count"),
}
"""The verbs that draw no card, and neither bring on a model nor lay one low."""


def prospects(mission: Mission, teams: tuple[Team, ...], glossary: Glossary, rules: HouseRules) -> Prospects:
    cards = glossary.cards
    side = _Side(mission, teams, cards, rules)
    eventful = side.is_eventful()
    earners = [goal for goal in mission.objectives if goal.kind != "extract"][:2]

    def luck_may_help(goal: Objective) -> bool:
        """Whoever meets an objective draws an Adrenaline card, unless they have left the board (HI-ADR-3)."""
        return eventful or any(earner is not goal for earner in earners)

    return Prospects(
        teams=teams,
        pace=side.pace(),
        action=LATER_MOVE,
        shut=side.shut_doors(glossary),
        luck_may_help=luck_may_help,
        speed_card=_lucky_card(cards, lambda effect: _extra_steps(effect) > 0),
        door_card=_lucky_card(cards, _opens_any_door),
    )


class _Side:
    def __init__(self, mission: Mission, teams: tuple[Team, ...], cards: Catalogue, rules: HouseRules) -> None:
        self._mission, self._teams, self._cards, self._rules = mission, teams, cards, rules
        members = [member for team in teams for member in team.members]
        wards = {goal.target for goal in mission.objectives if goal.kind == "escort"}
        self._kits = [kit_of(member.card, member.equipment, cards) for member in members]
        self._kits += [kit_of(neutral.card, (), cards) for neutral in mission.neutrals if neutral.id in wards]
        self._own = [card for kit in self._kits for card in kit]
        if rules.looting:
            others = [member for team in mission.teams if team not in teams for member in team.members]
            fallen = [kit_of(each.card, each.equipment, cards) for each in others]
            fallen += [kit_of(group.card, group.equipment, cards) for group in mission.opposition]
            fallen += [kit_of(effect.card, None, cards) for effect in mission.effects() if effect.card]
            self._own += [card for kit in fallen for card in kit if _changes_hands(card)]

    def pace(self) -> int | None:
        """Every bonus is taken to hold at once, and whatever can change hands to be with the fastest (HI-MOVE-1, 2)."""
        if not self._kits or not all(self._kits):
            return None
        shared = [boost for boost in mission_repeats(self._mission, _times_at_once) if boost[0].who != "opfor"]
        shared += _boosts(filter(_changes_hands, self._own))
        shared += [(effect, inf) for effect, _ in _boosts(self._own) if effect.who not in (None, "self")]
        most = max(_pace(kit, shared) for kit in self._kits)
        return None if most == inf else int(most)

    def shut_doors(self, glossary: Glossary) -> frozenset[str]:
        """A rule that opens a door counts only once the side could get to whatever sets it off."""
        mission, layout, routes = self._mission, self._mission.board, glossary.board.routes
        numbers = {terminal.number for terminal in layout.terminals if terminal.number}
        keys = numbers if has_hacker(self._teams, self._cards) else set()
        locked = (door for door in layout.doors if door.terminal not in keys and not door.open)
        shut = frozenset(door.id for door in locked if layout.starts_locked(door))
        if not shut or not all(self._kits) or self._can_force_doors():
            return frozenset()
        shut = _left_shut(shut, (effect for effect, _ in _boosts(self._own)))
        origins = possible_starts(mission, self._teams, glossary.board)
        while shut != (fewer := _left_shut(shut, Causes(mission, glossary, routes.distances(origins, shut)).effects)):
            shut = fewer
        return shut

    def is_eventful(self) -> bool:
        """Whether a card could be drawn. Any test might do, as a CanDo card can bring Adrenaline."""
        mission, rules = self._mission, self._rules
        decks = rules.tactical_response or rules.unexpected_events or rules.collateral_damage or rules.secret_agendas
        effects = (*mission.effects(), *(effect for effect, _ in _boosts(self._own, ("use",))))
        return bool(
            mission.mode == "skirmish"
            or mission.opposition
            or decks
            or rules.hidden_objectives
            or self._can_force_doors()
            or has_hacker(self._teams, self._cards)
            or any(isinstance(card, Weapon) and card.explosive for card in self._own)
            or any(effect.verb not in _UNEVENTFUL for effect in effects)
        )

    def _can_force_doors(self) -> bool:
        """HI-ADV-7."""
        keywords = {keyword for card in self._own if isinstance(card, Gear) for keyword in card.keywords}
        return self._rules.forcing_doors and not keywords.isdisjoint(("Cyberarm", "Cyberlegs"))


def _changes_hands(card: Printed) -> bool:
    return isinstance(card, Equipment) and not card.implanted


def _boosts(cards: Iterable[Printed], moments: tuple[str, ...] = ()) -> Repeats:
    """What these cards do without Adrenaline, and how many times over each effect could hold at once."""
    for rule in (rule for card in cards for rule in card.abilities):
        if not rule.cost.get("adrenaline") and (not moments or rule.when in moments):
            yield from repeats(rule.do, _times_at_once(rule))


def _times_at_once(rule: Rule) -> float:
    """For a rule that repeats. One that comes once a turn and lasts no longer never overlaps itself."""
    brief = all(effect.lasts in (None, "turn") for effect in rule.effects())
    return 1 if rule.when == "always" or (brief and rule.when in ("use", "turn-start", "turn-end")) else inf


def _pace(kit: Kit, shared: list[tuple[Effect, float]]) -> float:
    model = kit[0]
    assert isinstance(model, IdCard)
    boosts = [*shared, *_boosts(card for card in kit if not _changes_hands(card))]
    bonus = sum(steps * times for effect, times in boosts if (steps := _extra_steps(effect)) > 0)
    actions = MOST_ACTION_POINTS if any(_adds_an_action(effect) for effect, _ in boosts) else ACTION_POINTS
    return max(max(model.speed, model.crippled_speed) + bonus, LATER_MOVE) + LATER_MOVE * (actions - 1)


def _extra_steps(effect: Effect) -> int:
    return (effect.amount or 0) if effect.verb == "modify" and effect.what in ("speed", "move") else 0


def _adds_an_action(effect: Effect) -> bool:
    return effect.verb == "action-points" or (effect.what == "action-points" and (effect.amount or 0) > 0)


def _opens_any_door(effect: Effect) -> bool:
    granted = effect.verb == "grant" and effect.what == "open-locks" and effect.who != "opfor"
    return granted or effect.verb == "kick-door" or (effect.verb == "unlock" and effect.door is None)


def _left_shut(shut: frozenset[str], effects: Iterable[Effect]) -> frozenset[str]:
    opened = set()
    for effect in effects:
        if _opens_any_door(effect):
            return frozenset()
        if effect.verb in ("unlock", "open"):
            opened.add(effect.door)
    return shut - opened


def _lucky_card(cards: Catalogue, helps: Callable[[Effect], bool]) -> str:
    return next(
        (card.name for card, effect in card_effects(cards) if isinstance(card, AdrenalineCard) and helps(effect)), ""
    )
