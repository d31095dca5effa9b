"""How many turns it takes to get from the start to each square."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from core.board.squares import Square
from core.board.work import Work
from core.play.survey import Survey, Walker
from core.script.wording import counted
from editor.drawing.colours import Colour, Colours
from editor.drawing.pointer import Pointer
from editor.overlays.clearings import Clearings
from editor.overlays.figures import Figures
from editor.overlays.inks import Badge, Ink, Tint
from editor.overlays.movement import NOBODY
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_LOCKED = Tint(lambda colours: colours.muted, 0.04, "\\", edged=False)
_LATE = Tint(lambda colours: colours.danger, 0.12, "/")
_NUMBER = Badge(lambda colours: colours.text, hollow=True)
_SMALLEST_NUMBERED = 3
"""In squares of one room."""


def _draw(question: Question) -> Work[Diagram]:
    survey = yield from question.survey()
    parties = _parties(question, survey)
    if not parties:
        return Diagram(NOBODY, lacking=True)
    choices = {choice: name for choice, (name, _) in parties.items()}
    name, party = parties[question.chosen(choices)]
    if not any(walker.at for walker in party):
        return Diagram(f"{name} has no start. Place a start marker on the floor.", choices=choices, lacking=True)
    turns = yield from _first_arrivals(survey, party)
    unlocked = (yield from _first_arrivals(survey.with_doors_open, party)) if question.locked_doors else turns
    figures, limit, word = Figures(), question.turn_limit, question.ruleset.turn_word
    yield from _draw_bands(figures, turns, question)
    figures.wash(_LOCKED, behind_locks := unlocked.keys() - turns.keys())
    legend: list[tuple[Ink, str]] = [(_NUMBER, word.capitalize())]
    summary = f"{name} can be on the farthest square in {word} {max(1, *turns.values())}."
    if behind_locks:
        legend.append((_LOCKED, "Behind locks"))
        summary += f" Locks keep it from {counted(len(behind_locks), 'square')}."
    if limit and max(turns.values()) > limit:
        legend.append((_LATE, "Too late"))
    return Diagram(summary, figures, legend, partial(_read, question, turns, unlocked), choices)


def _parties(question: Question, survey: Survey) -> dict[str, tuple[str, list[Walker]]]:
    """Each team as a whole, and then each member alone."""
    titles = {team.id: team.title for team in question.mission.teams}
    members = [walker for walker in survey.walkers if walker.team]
    teams: dict[str, tuple[str, list[Walker]]] = {}
    for walker in members:
        teams.setdefault(f"team {walker.team}", (titles.get(walker.team or "", "The team"), []))[1].append(walker)
    return teams | {f"member {walker.id}": (walker.name, [walker]) for walker in members}


def _first_arrivals(survey: Survey, party: Sequence[Walker]) -> Work[dict[Square, int]]:
    first: dict[Square, int] = {}
    for walker in party:
        for square, turn in (yield from survey.arrivals(walker)).items():
            if turn < first.get(square, turn + 1):
                first[square] = turn
    return first


def _draw_bands(figures: Figures, turns: Mapping[Square, int], question: Question) -> Work[None]:
    limit, clearings = question.turn_limit, Clearings(question)
    bands: dict[int, list[Square]] = {}
    for square, turn in turns.items():
        bands.setdefault(max(turn, 1), []).append(square)
    for turn, squares in sorted(bands.items()):
        figures.wash(_LATE if limit and turn > limit else _band(turn), squares)
        patches = _by_area(question, squares)
        for patch in [patch for patch in patches if len(patch) >= _SMALLEST_NUMBERED] or patches:
            yield turn / len(bands)
            if clearings.free(middle := clearings.middle_of(patch)):
                figures.badge(_NUMBER, middle, turn)


def _by_area(question: Question, squares: Iterable[Square]) -> list[list[Square]]:
    patches: dict[str, list[Square]] = {}
    for square in squares:
        patches.setdefault(question.board.plan.area_at[square], []).append(square)
    return list(patches.values())


@cache
def _band(turn: int) -> Tint:
    """The hues only tell one band from the next. Each has an outline and its number too."""

    def hue(colours: Colours) -> Colour:
        wheel = colours.good, colours.terminals[2], colours.warning, colours.teams[1], colours.accent, colours.teams[2]
        return wheel[(turn - 1) % len(wheel)]

    return Tint(hue, 0.26)


def _read(
    question: Question, turns: Mapping[Square, int], unlocked: Mapping[Square, int], at: Pointer
) -> Reading | None:
    square, limit, word = at.square, question.turn_limit, question.ruleset.turn_word
    if square not in question.board.plan:
        return None
    turn, sooner = turns.get(square), unlocked.get(square)
    words = "a start" if turn == 0 else f"{word} {turn}" if turn else "behind locks" if sooner else "out of reach"
    if turn and limit and turn > limit:
        words += f", past the limit of {limit}"
    if sooner != turn:
        words += f"; {word} {sooner} with every door open"
    return Reading(f"{question.board.place_name(square)}: {words}.")


def turns_overlay(turn_word: str) -> Overlay:
    return Overlay(
        f"{turn_word.capitalize()}s from the start",
        "timer-sand",
        "Alt+3",
        f"The first {turn_word} in which a team, or one member, can be on each square if it does nothing but move.",
        _draw,
        washes=True,
        minds_doors=True,
        chooses="Team or member",
    )
