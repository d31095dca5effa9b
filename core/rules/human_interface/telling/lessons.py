"""A teaching mission's lesson, and its tip for what is being asked."""

from core.play.decisions import Decision
from core.play.presentation.status import Lesson
from core.play.teaching import lesson_count
from core.rules.human_interface.view import SideView

_QUESTIONS = {
    "activate": "activate",
    "doors": "doors",
    **dict.fromkeys(("watch", "doorway"), "watch"),
    **dict.fromkeys(("defend", "blast"), "defend"),
    "refill": "draw-programs",
    "cyberwarfare": "cyberwarfare",
    "program": "program",
    **dict.fromkeys(("booster", "boost"), "boost"),
}
"""A tip's `what`, by the kind of decision."""


def lesson(view: SideView) -> Lesson | None:
    teaching, mission = view.world.script.teaching, view.setup.mission
    if not teaching.text:
        return None
    things = dict(teaching.things)
    places = (view.setup.glossary.find(noun, things.get(noun)) for noun in ("area", "marker", "terminal"))
    groups = [number for number, group in enumerate(mission.opposition) if ("group", group.id) in teaching.things]
    models = [model for model in view.world.models.values() if model.role == "opfor" and model.group in groups]
    area, *spots = (place.squares if place else () for place in places)
    return Lesson(
        teaching.title,
        teaching.text,
        teaching.number,
        max(teaching.number, lesson_count(mission)),
        area,
        spots=(*(square for spot in spots for square in spot), *(view.grid.square(model.cell) for model in models)),
        door=next((door.edges for door in mission.board.doors if door.id == things.get("door")), ()),
    )


def tip(view: SideView, decision: Decision) -> str:
    question = _QUESTIONS.get(decision.kind, "")
    if decision.kind == "act":
        question = "act" if decision.offered("move") or decision.offered("leave") else "finish"
    return view.world.script.teaching.tip(question)
