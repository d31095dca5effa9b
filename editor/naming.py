"""What the editor calls the things in a mission."""

from collections.abc import Callable, Mapping
from typing import Any

from core.board.layout import Marker
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.things import Part, Thing, listed


def thing_title(mission: Mission, thing: Thing, rules: MissionRules) -> str:
    titles: Mapping[Part, Callable[[Any], str]] = {
        "tiles": lambda tile: tile.name or tile.kind.capitalize(),
        "walls": lambda _: "Wall",
        "openings": lambda _: "Opening",
        "doors": lambda door: "Double door" if len(door.edges) > 1 else "Door",
        "terminals": lambda terminal: terminal.title if terminal.number else "Basic terminal",
        "markers": lambda marker: _marker_title(marker, rules),
        "labels": lambda _: "Label",
        "opposition": lambda group: rules.cards.name(group.card),
        "neutrals": lambda neutral: neutral.name or rules.cards.name(neutral.card),
        "teams": lambda team: team.title,
        "objectives": lambda _: f"Objective {thing.index + 1}",
        "triggers": lambda trigger: trigger.name or f"Trigger {thing.index + 1}",
    }
    return titles[thing.part](listed(mission, thing.part)[thing.index])


def _marker_title(marker: Marker, rules: MissionRules) -> str:
    kind = rules.marker_kinds.get(marker.kind)
    return f"{kind.label if kind else marker.kind} {marker.tag or 'marker'}"
