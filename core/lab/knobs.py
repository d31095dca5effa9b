"""The numbers in a mission that the lab can turn."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from pydantic import JsonValue

from core.board.layout import Terminal
from core.files.errors import BreachplanError, did_you_mean
from core.lab.outfitting import outfitted
from core.mission.features import Feature
from core.mission.model import Mission, Opposition
from core.mission.options import overlaid
from core.mission.squads import squad_cost, staffed
from core.play.ruleset import Ruleset
from core.script.wording import sentence_case, signed

Family = Literal["opposition", "terminal-strength", "turn-limit", "budget", "house-rules"]
FAMILIES: Mapping[Family, str] = {
    "opposition": "Opposition",
    "terminal-strength": "Terminal strength",
    "turn-limit": "Turn limit",
    "budget": "Budget",
    "house-rules": "House rules",
}
_MOST_MODELS, _MOST_STRENGTH, _MOST_TURNS, _MOST_BUDGET, _MOST_OF_AN_OPTION = 60, 20, 999, 99_999, 99
_BUDGET_STEPS, _STEPS_TO_A_BUDGET = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000), 10


@dataclass(frozen=True)
class Knob:
    id: str
    family: Family
    title: str
    value: int
    """As the mission has it."""
    least: int
    most: int
    turn: Callable[[Mission, int], Mission]
    easier: Literal[-1, 0, 1]
    """Which way is likely to help the first team, if that is known."""
    step: int = 1
    words: Callable[[int], str] = str
    is_whole: bool = False
    """It turns at once what other knobs of its family turn singly."""
    meaning: str = ""
    choices: tuple[str, ...] = ()
    """If its values are places in a list, and no measure of anything: their names."""

    def turned(self, mission: Mission, value: int) -> Mission:
        if not self.least <= value <= self.most:
            raise BreachplanError(f"{self.id}: {value} is outside its range of {self.least} to {self.most}.")
        return mission if value == self.value else self.turn(mission, value)

    def around(self, steps: int) -> list[int]:
        steps = len(self.choices) or steps
        values = (self.value + offset * self.step for offset in range(-steps, steps + 1))
        return [value for value in values if self.least <= value <= self.most]

    def change(self, value: int) -> str:
        return f"{self.title}: {self.words(self.value)} → {self.words(value)}"


def families_of(rules: Ruleset) -> dict[Family, str]:
    """Those that some mission of the game could have, with their titles in its words."""
    needs = {"opposition": Feature.OPPOSITION, "terminal-strength": Feature.TERMINAL_STRENGTH}
    titles: dict[Family, str] = {**FAMILIES, "turn-limit": f"{rules.turn_word.capitalize()} limit"}
    return {family: title for family, title in titles.items() if family not in needs or needs[family] in rules.features}


def knobs_of(mission: Mission, rules: Ruleset) -> list[Knob]:
    return [
        *_opposition(mission, rules),
        *(_terminals(mission) if Feature.TERMINAL_STRENGTH in rules.features else ()),
        *_turn_limit(mission, rules),
        _budget(mission, rules),
        *_house_rules(mission, rules),
    ]


def knob_called(name: str, knobs: Sequence[Knob]) -> Knob:
    wanted = name.strip().lower().replace("_", "-")
    if found := next((knob for knob in knobs if wanted in (knob.id.lower(), knob.id.removeprefix("option."))), None):
        return found
    ids = [knob.id for knob in knobs]
    known = did_you_mean(wanted, ids) or f" It has {', '.join(ids)}."
    raise BreachplanError(f"The mission has no knob “{name}”.{known}")


def knobs_called(names: Iterable[str], knobs: Sequence[Knob]) -> list[Knob]:
    """A family's name gives each of its single knobs, and none if the mission has no such thing."""
    chosen = [
        knob
        for name in names
        for knob in (
            [k for k in knobs if k.family == name and not k.is_whole]
            if name in FAMILIES
            else [knob_called(name, knobs)]
        )
    ]
    return list({knob.id: knob for knob in chosen}.values())


def _opposition(mission: Mission, rules: Ruleset) -> Iterator[Knob]:
    groups = mission.opposition
    total, several = sum(group.total for group in groups), len(groups) > 1
    if groups:
        most = max(total, _MOST_MODELS)
        yield Knob("opposition", "opposition", "Opposition", total, 0, most, _with_models, -1, is_whole=several)
    for place, group in enumerate(groups if several else ()):
        title, most = f"Number of {rules.cards.name(group.card)}", max(group.total, _MOST_MODELS)
        if sum(other.card == group.card for other in groups) > 1:
            title += f" (group {place + 1})"
        yield Knob(
            f"opposition.{place + 1}", "opposition", title, group.total, 0, most, partial(_with_group, place), -1
        )


def _with_group(place: int, mission: Mission, count: int) -> Mission:
    groups: list[Opposition] = list(mission.opposition)
    groups[place] = groups[place].but(count=count, at=groups[place].at[:count])
    return mission.but(opposition=groups)


def _with_models(mission: Mission, total: int) -> Mission:
    """The groups keep their proportions, as nearly as whole models can."""
    shares = [group.total for group in mission.opposition]
    shares, counts = shares if any(shares) else [1] * len(shares), [0] * len(shares)
    for _ in range(total):
        counts[max(range(len(shares)), key=lambda place: shares[place] / (2 * counts[place] + 1))] += 1
    for place, count in enumerate(counts):
        mission = mission if count == mission.opposition[place].total else _with_group(place, mission, count)
    return mission


def _terminals(mission: Mission) -> Iterator[Knob]:
    terminals = mission.board.terminals
    if len(terminals) > 1:
        least, title = -max(terminal.strength for terminal in terminals), "Every terminal’s strength"
        turn = partial(_with_strengths, None)
        family: Family = "terminal-strength"
        yield Knob(family, family, title, 0, least, _MOST_STRENGTH, turn, -1, words=_shift, is_whole=True)
    for terminal in terminals:
        name = f"terminal.{terminal.id}" if len(terminals) > 1 else "terminal-strength"
        title, most = f"{sentence_case(terminal.title)}’s strength", max(terminal.strength, _MOST_STRENGTH)
        yield Knob(
            name, "terminal-strength", title, terminal.strength, 0, most, partial(_with_strengths, terminal.id), -1
        )


def _shift(value: int) -> str:
    return signed(value) if value else "±0"


def _with_strengths(only: str | None, mission: Mission, value: int) -> Mission:
    """With no terminal named, `value` is added to each."""

    def strength(terminal: Terminal) -> int:
        if only is None:
            return min(99, max(0, terminal.strength + value))
        return value if terminal.id == only else terminal.strength

    terminals = [each.but(strength=strength(each)) for each in mission.board.terminals]
    return mission.but(board=mission.board.but(terminals=terminals))


def _turn_limit(mission: Mission, rules: Ruleset) -> Iterator[Knob]:
    if limit := mission.turn_limit or rules.usual_turns:
        title = families_of(rules)["turn-limit"]
        easier: Literal[0, 1] = 0 if mission.mode == "skirmish" else 1
        yield Knob("turn-limit", "turn-limit", title, limit, 1, _MOST_TURNS, lambda m, n: m.but(turn_limit=n), easier)


def _budget(mission: Mission, rules: Ruleset) -> Knob:
    """It starts from what the first team is worth."""

    def turn(mission: Mission, budget: int) -> Mission:
        teams = list(staffed(mission, rules, rules.cards).teams)
        teams[place] = outfitted(teams[place], budget, rules, strict=mission.mode == "skirmish")
        return mission.but(teams=teams)

    squads = [team.members for team in staffed(mission, rules, rules.cards).teams]
    place = next((place for place, squad in enumerate(squads) if squad), 0)
    worth = squad_cost(squads[place], rules.cards)
    step = min(_BUDGET_STEPS, key=lambda step: abs(step - rules.starting_budget / _STEPS_TO_A_BUDGET))
    return Knob("budget", "budget", "The squad’s budget", worth, 0, max(worth, _MOST_BUDGET), turn, 1, step)


def _house_rules(mission: Mission, rules: Ruleset) -> Iterator[Knob]:
    """One that is free text, or a list, is no knob."""
    values, schema = rules.options.of(mission.options).model_dump(by_alias=True), rules.options.model_json_schema()
    titles, meanings = rules.options.titles(), rules.options.plain_meanings()
    for name, value in values.items():
        field: dict[str, Any] = schema["properties"][name]
        knob = partial(Knob, f"option.{name}", "house-rules", f"House rule: {titles[name]}", meaning=meanings[name])
        if choices := (False, True) if isinstance(value, bool) else field.get("enum"):
            names = ("off", "on") if isinstance(value, bool) else tuple(map(str, choices))
            turn = partial(_with_option, name, choices.__getitem__)
            yield knob(choices.index(value), 0, len(choices) - 1, turn, 0, words=names.__getitem__, choices=names)
        elif isinstance(value, int):
            most = field.get("maximum", max(value, _MOST_OF_AN_OPTION))
            yield knob(value, field.get("minimum", 0), most, partial(_with_option, name, int), 0)


def _with_option(name: str, setting: Callable[[int], JsonValue], mission: Mission, value: int) -> Mission:
    return mission.but(options=overlaid(mission.options, {name: setting(value)}))
