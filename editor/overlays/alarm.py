"""The routes that the opposition would take to an alarm in the room under the pointer."""

from collections import Counter
from collections.abc import Sequence

from core.board.squares import Square
from core.board.work import Work
from core.play.survey import Response
from core.script.wording import listed
from editor.drawing.shapes import centre_of
from editor.overlays.figures import Figures
from editor.overlays.inks import Badge, Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay
from editor.overlays.question import Question

_ROOM = Tint(lambda colours: colours.danger, 0.16)
_ROUTE = Stroke(lambda colours: colours.opposition)
_REINFORCEMENT = Stroke(lambda colours: colours.opposition, 0.07, (0.18, 0.14))
_ARRIVAL = Badge(lambda colours: colours.opposition)
_HALT = Badge(lambda colours: colours.opposition, hollow=True)
_LEGEND = ((_ROUTE, "On the board"), (_REINFORCEMENT, "From an entry"), (_HALT, "End of turn"), (_ARRIVAL, "Arrives"))
_TURNS_LISTED = 4


def _draw(question: Question) -> Work[Diagram]:
    area = _room(question)
    survey = yield from question.survey()
    if all(walker.team for walker in survey.walkers):
        return Diagram("Nobody would answer an alarm. Place some opposition first.", lacking=True)
    if area is None:
        return Diagram("Point at a room to sound an alarm there.", legend=_LEGEND)
    responses = yield from survey.responses(area)
    if not responses:
        return Diagram("The opposition has nowhere to start. Place it on the floor, or add an entry.", lacking=True)
    room, figures = question.board.plan.areas[area], Figures()
    figures.wash(_ROOM, room.squares)
    halts: dict[Square, int] = {}
    drawn: set[tuple[Square, Square]] = set()
    for response in sorted(responses, key=lambda response: response.reinforcement):
        figures.line(
            _REINFORCEMENT if response.reinforcement else _ROUTE, list(map(centre_of, _fresh(response, drawn)))
        )
        for turn, square in enumerate(response.halts, 1):
            halts[square] = min(turn, halts.get(square, turn))
    for square, turn in halts.items():
        figures.badge(_ARRIVAL if question.board.plan.area_at[square] == area else _HALT, square, turn)
    return Diagram(f"Alarm in {room.name}: {_summary(responses)}.", figures, _LEGEND)


def _fresh(response: Response, drawn: set[tuple[Square, Square]]) -> Sequence[Square]:
    """As much of a route as no other has drawn. Routes that meet go on together."""
    steps = list(zip(response.route, response.route[1:], strict=False))
    last = max((number for number, step in enumerate(steps, 1) if step not in drawn), default=0)
    drawn.update(steps)
    return response.route[: last + 1]


def _summary(responses: Sequence[Response]) -> str:
    placed = [response for response in responses if not response.reinforcement]
    arrivals = sorted(Counter(len(response.halts) for response in placed if response.arrives).items())
    parts = [f"{count} in turn {turn}" if turn else f"{count} there now" for turn, count in arrivals[:_TURNS_LISTED]]
    if later := sum(count for _, count in arrivals[_TURNS_LISTED:]):
        parts.append(f"{later} later")
    if stuck := sum(not response.arrives for response in placed):
        parts.append(f"{stuck} with no way there")
    entering = [len(response.halts) for response in responses if response.reinforcement and response.arrives]
    entry = f"from an entry, {f'turn {min(entering)}' if min(entering) else 'at once'}" if entering else ""
    return "; ".join(filter(None, (listed(parts), entry))) or "no way leads there from an entry"


def _room(question: Question) -> str | None:
    return question.square and question.board.plan.area_at[question.square]


ALARM = Overlay(
    "Alarm routes",
    "alarm-light-outline",
    "Alt+5",
    "How the opposition would come to an alarm in the room under the pointer, and how many turns it would take.",
    _draw,
    washes=True,
    follows=_room,
)
