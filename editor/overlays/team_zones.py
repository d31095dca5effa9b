"""What each team's models reach, in a game that has such zones: hacking areas, for one."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from core.board.squares import Square
from core.board.work import Work
from core.mission.scene import Zone
from core.script.wording import counted, listed
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.naming import team_title
from editor.overlays.figures import Figures
from editor.overlays.inks import HATCHES, Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_ByTeam = Mapping[int | None, Sequence[Zone]]


def team_zones_overlay(title: str) -> Overlay:
    tip = "What each team covers as the game begins, with its members on their starts."
    return Overlay(title, "radar", "Z", tip, _draw, washes=True)


def _draw(question: Question) -> Work[Diagram]:
    by_team: dict[int | None, list[Zone]] = {}
    for zone in (yield from question.survey()).zones():
        by_team.setdefault(zone.team, []).append(zone)
    if not by_team:
        title = question.ruleset.zones_title.lower()
        return Diagram(f"There are no {title} yet. Give a team a member who has one, and a start.", lacking=True)
    covered = {team: set[Square]().union(*(zone.squares for zone in zones)) for team, zones in by_team.items()}
    figures = Figures()
    for place, (team, zones) in enumerate(by_team.items()):
        yield place / len(by_team)
        figures.wash(_tint(team), covered[team], 0.06 + 0.08 * (place % len(HATCHES)))
        for source in {zone.source for zone in zones if zone.source}:
            figures.ring(_source(team), source)
    shares = [f"{counted(len(squares), 'square')} for {_name(question, team)}" for team, squares in covered.items()]
    overlap = sum(map(len, covered.values())) - len(set().union(*covered.values()))
    summary = f"They cover {listed(shares)}" + f", and overlap in {overlap or 'none'}" * (len(covered) > 1)
    legend = [(_tint(team), _name(question, team)) for team in by_team]
    return Diagram(f"{summary}.", figures, legend, partial(_read, question, by_team))


def _read(question: Question, by_team: _ByTeam, at: Pointer) -> Reading | None:
    if at.square not in question.board.plan:
        return None
    figures, owners = Figures(), []
    for team, zones in by_team.items():
        if covering := [zone for zone in zones if at.square in zone.squares]:
            owners.append(f"{_name(question, team)} ({', '.join(dict.fromkeys(zone.name for zone in covering))})")
            for source in {zone.source for zone in covering if zone.source}:
                figures.line(_source(team), [centre_of(source), centre_of(at.square)])
    return Reading(f"{question.board.place_name(at.square)} is covered by {listed(owners) or 'nobody'}.", figures)


def _name(question: Question, team: int | None) -> str:
    teams = question.mission.teams
    if team is None:
        return question.ruleset.opposition_title
    return team_title(teams[team], team) if team < len(teams) else "the team"


@cache
def _tint(team: int | None) -> Tint:
    return Tint(lambda colours: colours.side(team), 0.1, HATCHES[-1 if team is None else team % len(HATCHES)])


@cache
def _source(team: int | None) -> Stroke:
    return Stroke(lambda colours: colours.side(team), 0.06)
