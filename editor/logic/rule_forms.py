"""The fields of a whole objective or trigger."""

from functools import partial

from core.mission.glossary import NOUNS
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission, Objective
from editor.edits.goals import could_come_before, with_kind, with_target
from editor.edits.spots import Spot
from editor.edits.triggers import moment_at, reworded
from editor.logic.bench import Bench
from editor.logic.menus import objective_offers
from editor.logic.reference_fields import add_reference, add_unused, listing
from editor.logic.slot_fields import add_slots, slots_shown
from editor.logic.term_lists import add_terms
from editor.panels.binding import Binding
from editor.panels.form import Choices, Form
from editor.widgets.labels import section, tooltip

_MOST = 999
_TASK_NAMES = {"target": "Target", "area": "Bring to", "count": "How many", "turns": "Turns", "team": "Team"}
_SECRECY = [("Secret if it would spoil something", None), ("Always a secret", True), ("Open to the players", False)]
_FOR_CARDS: dict[str, tuple[str, object]] = {"on": ("Used on", None), "cost": ("Cost", {}), "uses": ("Uses", None)}
"""The fields of a rule that only a card's ability may fill: what each is called, and its value when empty."""


def add_trigger_fields(form: Form, bench: Bench, spot: Spot) -> None:
    trigger = bench.subject(spot)

    def moments() -> Choices:
        offers = bench.offers(spot)
        return [(offer.label, offer.value) for offer in offers if not offer.lack or offer.value == when.read()]

    def can_repeat() -> bool:
        return trigger["repeat"].read() or not moment_at(bench.mission, bench.rules, spot).standing

    def build_moment(inner: Form) -> None:
        add_slots(inner, bench, spot)
        if can_repeat():
            inner.rows.addRow(inner.tick("Every time, not just the first", trigger["repeat"]))

    def strays() -> list[str]:
        return [field for field, (_, empty) in _FOR_CARDS.items() if trigger[field].read() != empty]

    def build_strays(inner: Form) -> None:
        for field in strays():
            name, empty = _FOR_CARDS[field]
            add_unused(inner, bench, name, trigger[field], empty)

    when = Binding(trigger["when"].read, lambda name: reworded(bench.mission, bench.scope, spot, name))
    form.add(form.line("Name", trigger["name"], "Shown in the log"))
    form.rows.addRow(section("When"))
    form.rows.addRow(listing(form, "Moment", when, moments, "“{}” (unknown)"))
    form.nest(lambda: (when.read(), slots_shown(bench, spot), can_repeat()), build_moment)
    form.nest(strays, build_strays, shown=lambda: bool(strays()))
    add_terms(form, bench, spot, "conditions", "If")
    add_terms(form, bench, spot, "do", "Do")
    form.rows.addRow(section("On paper"))
    form.rows.addRow(listing(form, "On paper", trigger["secret"], lambda: _SECRECY, "{}"))


def add_objective_fields(form: Form, bench: Bench, spot: Spot) -> None:
    goal = bench.subject(spot)

    def kinds() -> Choices:
        offers = objective_offers(bench.mission, bench.rules)
        return [(offer.label, offer.value) for offer in offers if not offer.lack or offer.value == kind.read()]

    kind = Binding(goal["kind"].read, lambda name: with_kind(bench.mission, bench.rules, spot.index, name))
    form.add(listing(form, "Kind", kind, kinds, "“{}” (unknown)"))
    form.nest(lambda: (kind.read(), _task_fields(bench, spot)), lambda inner: _add_task(inner, bench, spot))
    form.add(form.line("Wording", goal["text"], "In your own words, if you like"))
    form.nest(
        lambda: _waits(bench, spot), lambda inner: _add_order(inner, bench, spot), lambda: bool(_waits(bench, spot))
    )
    form.add(form.number(f"By {bench.rules.turn_word}", goal["by_turn"], 1, _MOST, none="No deadline"))
    form.add(form.number("Points", goal["points"], 0, _MOST))
    for field, tip in (
        ("optional", "It is not needed to win."),
        ("hidden", "It is not shown until it comes to light."),
    ):
        tick = form.tick(field.capitalize(), goal[field])
        tick.setToolTip(tooltip(tip))
        form.rows.addRow(tick)
    add_terms(form, bench, spot, "reward", "Reward")


def _kind(bench: Bench, spot: Spot) -> ObjectiveKind:
    return bench.rules.objective_kinds.get(spot.read(bench.mission).kind, ObjectiveKind("", ""))


def _has_use_for(kind: ObjectiveKind, field: str) -> bool:
    return bool(kind.target) if field == "target" else field == "team" or kind.takes(field)


def _task_fields(bench: Bench, spot: Spot) -> list[str]:
    """Those that its kind has a use for, and any other that the file has set."""
    goal, kind = spot.read(bench.mission), _kind(bench, spot)

    def is_wanted(field: str) -> bool:
        return bench.mission.mode == "skirmish" if field == "team" else _has_use_for(kind, field)

    return [field for field in _TASK_NAMES if is_wanted(field) or getattr(goal, field) != _default(field)]


def _default(field: str) -> object:
    return Objective.model_fields[field].default


def _add_task(form: Form, bench: Bench, spot: Spot) -> None:
    goal, kind = bench.subject(spot), _kind(bench, spot)
    for field in _task_fields(bench, spot):
        name = f"{bench.rules.turn_word.capitalize()}s" if field == "turns" else _TASK_NAMES[field]
        if not _has_use_for(kind, field):
            add_unused(form, bench, name, goal[field], _default(field))
        elif field == "target" and kind.target:
            target = Binding(goal["target"].read, lambda chosen: with_target(bench.mission, spot.index, chosen))
            name = {"force": name, "neutral": "Neutral"}.get(kind.target, NOUNS[kind.target].capitalize())
            add_reference(form, bench, spot, name, kind.target, target, "Any" if kind.without_target else "")
        elif field in ("area", "team"):
            none = "Out through an exit" if field == "area" else "Each team"
            add_reference(form, bench, spot, name, field, goal[field], none)
        else:
            form.add(form.number(name, goal[field], 1, _MOST))


def _others(bench: Bench, spot: Spot) -> list[str]:
    """The ids of the objectives that it could also wait for."""
    goals = bench.mission.objectives
    earlier = (goals[index].id for index in could_come_before(bench.mission, spot.index))
    return [name for name in earlier if name not in goals[spot.index].after]


def _waits(bench: Bench, spot: Spot) -> int:
    """A field for each objective that it waits for, and a spare while there could be another."""
    return len(spot.read(bench.mission).after) + bool(_others(bench, spot))


def _add_order(form: Form, bench: Bench, spot: Spot) -> None:
    after = bench.subject(spot)["after"]

    def read(place: int) -> str | None:
        return next(iter(after.read()[place:]), None)

    def write(place: int, name: str | None) -> Mission:
        return after.write([*after.read()[:place], *filter(None, [name]), *after.read()[place + 1 :]])

    for place in range(_waits(bench, spot)):
        binding = Binding(partial(read, place), partial(write, place))
        name, none = ("And after", "Nothing else") if place else ("After", "Nothing")
        add_reference(form, bench, spot, name, "objective", binding, none, partial(_others, bench, spot))
