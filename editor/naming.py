"""What the editor calls the things on a board."""

from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.things import Thing, listed


def thing_title(mission: Mission, thing: Thing, rules: MissionRules) -> str:
    item = listed(mission, thing.part)[thing.index]
    match thing.part:
        case "tiles":
            return str(item.name or item.kind.capitalize())
        case "doors":
            return "Double door" if len(item.edges) > 1 else "Door"
        case "terminals":
            return str(item.title) if item.number else "Basic terminal"
        case "markers":
            kind = rules.marker_kinds.get(item.kind)
            return f"{kind.label if kind else item.kind} marker"
        case "opposition":
            return rules.cards.name(item.card)
        case "walls":
            return "Wall"
        case "openings":
            return "Opening"
