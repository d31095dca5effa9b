"""What the scripted bot makes of a mission's special rules: which to set off, which to avoid, and what to choose."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.board.bits import Cells, Doors
from core.play.decisions import Answer, Decision
from core.play.scripts import Cue
from core.play.streams import Luck
from core.rules.human_interface.bot.memo import recall
from core.rules.human_interface.cards import Printed
from core.rules.human_interface.logic.conditions import all_hold
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.view import SideView
from core.script.rule import Effect, Rule

_VICTORY = 100.0
_FOR_A_MODEL = {
    "wound": -2.0,
    "heal": 1.0,
    "revive": 4.0,
    "restore": 2.0,
    "stun": -3.0,
    "shock-test": -0.5,
    "deactivate": -1.0,
    "adrenaline": 0.5,
    "grant": 1.0,
    "forbid": -1.0,
}
_FOR_A_SIDE = {"win": _VICTORY, "lose": -_VICTORY, "discard-programs": -0.5}
_FOR_ANYONE = {"unlock": 2.0, "open": 1.0, "lock": -2.0, "spawn": -3.0}
_FOR_EACH_POINT = {"modify": 1.0, "cybershock": -0.5, "resources": 0.3, "alarm": -0.3, "security-protocol": -4.0}


class Lever(NamedTuple):
    """A trigger that a character can set off by going somewhere."""

    number: int
    rule: Rule
    cells: Cells
    worth: float
    decisive: bool
    """It leads toward a win, or shows an objective that has to be met."""
    opens: Doors


def levers(view: SideView) -> list[Lever]:
    """Those that have not fired."""
    every = recall(view.setup, view.side, _levers, view.setup, view.side)
    return every and [lever for lever in every if lever.number not in view.world.script.fired]


def ready(view: SideView) -> list[Lever]:
    """Those that would fire now, and that the team has not already tried."""
    progress, cue = view.world.progress[view.side], Cue(side=view.side)
    return [
        lever
        for lever in levers(view)
        if all_hold(view, lever.rule.conditions, cue)
        and not (lever.rule.when == "marker-secured" and lever.rule.marker in progress.secured)
        and lever.rule.terminal not in progress.hacked
        and not (lever.rule.repeat and lever.rule.area in progress.visited)
    ]


def is_trapped(view: SideView, marker: str) -> bool:
    """Whether securing it would do harm and meet no objective."""
    outcomes = [each.worth for each in levers(view) if (each.rule.when, each.rule.marker) == ("marker-secured", marker)]
    return marker in view.setup.switches and sum(outcomes) < 0


def alarm_limits(view: SideView) -> list[Rule]:
    """The triggers that noise would set off to the side's cost."""
    return [
        rule
        for number, rule in view.setup.triggers.get("alarm-raised", ())
        if number not in view.world.script.fired
        and recall(view.setup, (view.side, number), worth, view.setup, view.side, rule.do) < 0
    ]


def choose(view: SideView, decision: Decision, luck: Luck) -> Answer:
    """The option that does most good, or any of those that are as good as each other."""
    setup, answers = view.setup, decision.answers()
    asked = (decision.about["text"], decision.about["options"])
    choice = next(
        (each for each in _choices(setup) if (each.text or "", [o.text for o in each.options]) == asked), None
    )
    values = [worth(setup, view.side, option.do) for option in choice.options] if choice else [0.0] * len(answers)
    return luck.pick([answer for answer, value in zip(answers, values, strict=True) if value == max(values)])


def worth(setup: Setup, side: str, effects: Iterable[Effect], followed: tuple[int, ...] = ()) -> float:
    """Roughly, in half wounds, with whatever they set off in turn."""
    value = 0.0
    for effect in effects:
        if effect.options:
            value += max(worth(setup, side, option.do, followed) for option in effect.options)
        elif effect.verb == "test":
            value += worth(setup, side, (*effect.then, *effect.otherwise), followed) / 2
        else:
            value += _own_worth(setup, side, effect)
        waiting = [(number, rule) for number, rule in _waiting_for(setup, effect) if number not in followed]
        for _, rule in waiting:
            value += worth(setup, side, rule.do, (*followed, *(number for number, _ in waiting))) / 2
    return value


def _own_worth(setup: Setup, side: str, effect: Effect) -> float:
    verb = effect.verb
    theirs = effect.who in ("enemies", "opfor") or setup.side_of.get(effect.team or "", side) != side
    sign, count = -1 if theirs else 1, effect.times
    if verb == "score":
        return sign * count * (3.0 if setup.skirmish else 0.2)
    if verb == "reveal":
        return 0.5 if setup.skirmish or _is_required(setup, side, effect) else 0.1
    if verb in _FOR_EACH_POINT:
        return sign * _FOR_EACH_POINT[verb] * (effect.amount or 0) * (-1 if effect.what == "noise" else 1)
    return count * (sign * (_FOR_A_MODEL.get(verb) or _FOR_A_SIDE.get(verb, 0.0)) + _FOR_ANYONE.get(verb, 0.0))


def _is_required(setup: Setup, side: str, effect: Effect) -> bool:
    return any(goal.id == effect.objective and not goal.optional for goal in setup.objectives[side])


def _waiting_for(setup: Setup, effect: Effect) -> Iterator[tuple[int, Rule]]:
    """The triggers that a flag or a counter would bring nearer."""
    if effect.verb != "set-flag" and not (effect.verb == "count" and (effect.amount or 0) > 0):
        return
    for number, rule in enumerate(setup.mission.triggers):
        terms = (rule, *(condition for condition in rule.conditions if not condition.negated))
        if any((term.flag, term.counter) == (effect.flag, effect.counter) for term in terms):
            yield number, rule


def _consequences(setup: Setup, rule: Rule) -> list[Effect]:
    effects, followed = list(rule.effects()), set()
    for effect in effects:  # The loop also visits what it appends.
        for number, later in _waiting_for(setup, effect):
            if number not in followed:
                followed.add(number)
                effects += later.effects()
    return effects


def _levers(setup: Setup, side: str) -> list[Lever]:
    grid, found = setup.grid, []
    for number, rule in enumerate(setup.mission.triggers):
        if setup.side_of.get(rule.team or "", side) != side or not (cells := _place_of(setup, rule)):
            continue
        effects, value = _consequences(setup, rule), worth(setup, side, rule.do)
        wins = any(each.verb == "win" and _own_worth(setup, side, each) > 0 for each in effects) and value > 0
        shows = any(each.verb == "reveal" and _is_required(setup, side, each) for each in effects)
        opened = {each.door for each in effects if each.verb in ("unlock", "open")}
        opens = grid.all_doors if None in opened else grid.doors(door for door in opened if door)
        found.append(Lever(number, rule, cells, value, wins or shows, opens))
    return found


def _place_of(setup: Setup, rule: Rule) -> Cells:
    if rule.when == "area-entered" and rule.area:
        return setup.grid.area_cells[rule.area]
    if rule.when == "marker-reached" and rule.marker:
        return 1 << setup.marker_cells[rule.marker]
    if rule.when == "marker-secured" and rule.marker in setup.switches:
        spot = 1 << setup.marker_cells[rule.marker]
    elif rule.when == "terminal-taken" and rule.terminal:
        spot = 1 << setup.terminals[rule.terminal].cell
    else:
        return 0
    return spot | setup.grid.stepper(0).spread(spot)


def _choices(setup: Setup) -> Iterator[Effect]:
    on_cards = (effect for card in setup.cards.of(Printed) for rule in card.abilities for effect in rule.effects())
    return (effect for effects in (setup.mission.effects(), on_cards) for effect in effects if effect.options)
