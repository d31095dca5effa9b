"""The zones of a game that has its own, such as hacking areas, by team."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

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


class _Owner(NamedTuple):
    """A team; or for zones that are nobody's, their name."""

    name: str
    team: int | None


def team_zones_overlay(title: str) -> Overlay:
    tip = "What they cover as the game begins, with the teams on their starts."
    return Overlay(title, "radar", "Z", tip, _draw, washes=True)


def _draw(question: Question) -> Work[Diagram]:
    owned: dict[_Owner, list[Zone]] = {}
    for zone in (yield from question.survey()).zones():
        owned.setdefault(_owner(question, zone), []).append(zone)
    if not owned:
        return Diagram("There are none as the game begins. Each needs a source that starts on the board.", lacking=True)
    covered = {owner: set[Square]().union(*(zone.squares for zone in zones)) for owner, zones in owned.items()}
    figures = Figures()
    for place, (owner, zones) in enumerate(owned.items()):
        yield place / len(owned)
        figures.wash(_tint(owner.team), covered[owner], 0.06 + 0.08 * (place % len(HATCHES)))
        for source in {zone.source for zone in zones if zone.source}:
            figures.ring(_source(owner.team), source)
    shares = [f"{owner.name}: {counted(len(squares), 'square')}." for owner, squares in covered.items()]
    if len(covered) > 1:
        shared = sum(owners > 1 for owners in Counter(chain(*covered.values())).values())
        shares.append(f"They overlap in {shared or 'none'}.")
    legend = [(_tint(owner.team), owner.name) for owner in owned]
    return Diagram(" ".join(shares), figures, legend, partial(_read, question, owned))


def _read(question: Question, owned: Mapping[_Owner, Sequence[Zone]], at: Pointer) -> Reading | None:
    if at.square not in question.board.plan:
        return None
    figures, names = Figures(), []
    for owner, zones in owned.items():
        if covering := [zone for zone in zones if at.square in zone.squares]:
            sources = sorted({zone.source for zone in covering if zone.source})
            names.append(owner.name + f" (from {', '.join(map(str, sources))})" * bool(sources))
            for source in sources:
                figures.line(_source(owner.team), [centre_of(source), centre_of(at.square)])
    return Reading(f"{question.board.place_name(at.square)} is covered by {listed(names) or 'none'}.", figures)


def _owner(question: Question, zone: Zone) -> _Owner:
    teams, team = question.mission.teams, zone.team
    return _Owner(team_title(teams[team], team) if team is not None and team < len(teams) else zone.name, team)


@cache
def _tint(team: int | None) -> Tint:
    return Tint(lambda colours: colours.side(team), 0.1, HATCHES[-1 if team is None else team % len(HATCHES)])


@cache
def _source(team: int | None) -> Stroke:
    return Stroke(lambda colours: colours.side(team), 0.06)
