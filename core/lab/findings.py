"""What a designer should know of a batch, in sentences. None is said until the games bear it out."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from core.board.board import Board
from core.board.squares import Square
from core.lab.breakdown import first_mover
from core.lab.rates import Rate
from core.lab.study import Subject, trouble
from core.lab.tally import Tally, percentile
from core.mission.model import Mission
from core.play.observation import Cause, Deed, Topic
from core.play.scenario import Result
from core.script.wording import counted, listed, quotable

_LEVELS = ((0.1, "Brutal"), (0.35, "Hard"), (0.75, "Middling"), (0.92, "Easy"), (1, "A walkover"))
_RARE = 0.1
_NOTABLE_CAUSE = 0.2
_SPARE_TURNS = 3
_MOST_NAMED = 5
_LOPSIDED = 0.75
"""The share of games that the side which begins may win, or lose, in a mission that is called even."""


class Finding(NamedTuple):
    words: str
    tone: Literal["plain", "warning", "danger"] = "plain"
    squares: tuple[Square, ...] = ()
    seed: int | None = None
    """Of a game that shows it."""


def verdict(tally: Tally, mission: Mission) -> str:
    """For the bot, in a word or two, by the games that could be finished."""
    if not tally.finished:
        return "No verdict"
    if mission.mode != "skirmish":
        return next(word for most, word in _LEVELS if tally.ended_in("win") <= most * tally.finished)
    low, high = Rate(tally.ended_in("win"), tally.ended_in("win") + tally.ended_in("loss")).interval
    if not low <= 0.5 <= high:
        return "Favoured" if low > 0.5 else "The underdog"
    low, high = first_mover(tally).interval
    return "Decided by who begins" if max(low, 1 - high) > _LOPSIDED else "Even, so far as this shows"


def findings(tally: Tally, subject: Subject, board: Board, objectives: Mapping[str, str]) -> Iterator[Finding]:
    yield from (Finding(words, "danger", seed=min(tally.faults)) for words in trouble([tally]))
    if tally.finished:
        yield from _setbacks(tally, "loss", "losses")
        yield from _draws(tally)
        yield from _objectives(tally, objectives)
        yield from _clock(tally, subject)
        yield from _first_player(tally)
        yield from _models(tally)
        yield from _terminals(tally)
        yield from _rooms(tally, board)


def _first_few(names: list[str], other: str) -> list[str]:
    rest = len(names) - _MOST_NAMED
    return [*names[:_MOST_NAMED], counted(rest, other)] if rest > 0 else names


def _is_rare(count: int, games: int) -> bool:
    return Rate(count, games).interval[1] < _RARE


def _setbacks(tally: Tally, result: Result, plural: str) -> Iterator[Finding]:
    """Causes that differ only in where are told together."""
    families: dict[str, list[tuple[Cause, int]]] = {}
    for cause, count in tally.causes(result):
        families.setdefault(cause.words, []).append((cause, count))
    sizes = {words: sum(count for _, count in family) for words, family in families.items()}
    for place, words in enumerate(sorted(sizes, key=lambda words: -sizes[words])):
        share, (commonest, count) = Rate(sizes[words], tally.ended_in(result)), families[words][0]
        if not place or share.value >= _NOTABLE_CAUSE:
            what = commonest.in_full if count == share.count else f"{words}, most often {commonest.detail}"
            squares = (Square.named(commonest.at),) if commonest.at else ()
            sentence = f"{share} of {plural} {what if commonest.detail else words}."
            yield Finding(sentence, squares=squares, seed=tally.typical(result, commonest))


def _draws(tally: Tally) -> Iterator[Finding]:
    if (draws := Rate(tally.ended_in("draw"), tally.finished)).value >= _RARE:
        yield Finding(f"{draws} of games are drawn.", "warning")
        yield from _setbacks(tally, "draw", "draws")


def _objectives(tally: Tally, objectives: Mapping[str, str]) -> Iterator[Finding]:
    for goal, sentence in objectives.items():
        met = Rate(tally.about(Topic.MET, goal).total(), tally.finished)
        if _is_rare(met.count, met.of):
            how_often = f"met in only {met} of games" if met.count else "never met"
            yield Finding(f"“{quotable(sentence)}” is {how_often}.", "warning")


def _clock(tally: Tally, subject: Subject) -> Iterator[Finding]:
    wins, limit, turn = tally.lengths("win"), subject.last_turn, subject.rules.turn_word
    usual, late = percentile(wins, 0.5), percentile(wins, 0.95)
    if usual and late and subject.mission.mode != "skirmish":
        spare = limit - late if limit and wins.total() >= 20 else 0
        slack = f", and 19 in 20 have at least {counted(spare, turn)} to spare" if spare >= _SPARE_TURNS else ""
        yield Finding(f"A win usually comes in {turn} {usual}{slack}.", seed=tally.typical("win"))


def _first_player(tally: Tally) -> Iterator[Finding]:
    if (rate := first_mover(tally)).of:
        low, high = rate.interval
        edge = "an advantage" if low > 0.5 else "a handicap" if high < 0.5 else "no clear advantage"
        words = f"Activating first is {edge}: that side wins {rate} of the decided games ({rate.range})."
        yield Finding(words, "plain" if low <= 0.5 <= high else "warning")


def _models(tally: Tally) -> Iterator[Finding]:
    deeds, games = tally.about(Topic.MODEL), tally.finished
    labels = [key[:2] for key in deeds if key[2] == Deed.FIELDED]
    falls = {
        f"{name} ({force})": Rate(deeds[force, name, Deed.FELL], games)
        for force, name in labels
        if deeds[force, name, Deed.FIELDED] == games
    }
    if falls and falls[worst := max(falls, key=lambda name: falls[name].count)].interval[0] > 0.25:
        yield Finding(f"{worst} falls most often, in {falls[worst]} of games.")
    fighters = [(force, name) for force, name in labels if force != "Neutral"]
    harmless = [name for force, name in fighters if _is_rare(min(games, deeds[force, name, Deed.DEALT]), games)]
    if harmless and len({force for force, _ in fighters}) > 1:
        names = _first_few(list(dict.fromkeys(harmless)), "other")
        yield Finding(f"{listed(names)} hardly ever {'wound' if len(names) > 1 else 'wounds'} anyone.")


def _terminals(tally: Tally) -> Iterator[Finding]:
    hacks = tally.about(Topic.HACK)
    for name in (name for name, what in hacks if what == "tried"):
        success = Rate(min(hacks[name, "taken"], hacks[name, "tried"]), hacks[name, "tried"])
        if success.interval[1] < 2 * _RARE:
            few = f"Only {success} of" if success.count else "No"
            yield Finding(f"{few} attacks on {name} succeed.", "warning")


def _rooms(tally: Tally, board: Board) -> Iterator[Finding]:
    entered, games = tally.about(Topic.ENTERED), tally.finished
    quiet = [area for area in board.plan.areas.values() if _is_rare(entered[area.id], games)]
    for lead, areas in (
        ("Nobody enters", [area for area in quiet if not entered[area.id]]),
        ("Hardly anyone enters", [area for area in quiet if entered[area.id]]),
    ):
        if areas:
            names = _first_few([area.name for area in areas], "other room")
            yield Finding(f"{lead} {listed(names, 'or')}.", squares=tuple(s for area in areas for s in area.squares))
