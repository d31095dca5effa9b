"""The letters and numbers on the pieces, which tell each from every other."""

from core.mission.scene import opposition_tag
from core.play.refereeing.names import named_tags
from core.rules.human_interface.position import Position


def tags(position: Position) -> dict[str, str]:
    """By model."""
    return named_tags(position.setup) | _opfor_tags(position)


def _opfor_tags(position: Position) -> dict[str, str]:
    """Each has the number that the log gives it, after its group's letter on the sheet if there are several."""
    listed, world = [group.card for group in position.setup.mission.opposition], position.world
    opfor = [model for model in world.models.values() if model.role == "opfor"]
    kinds = [*listed, *(card for card in (*world.arrivals, *(model.card for model in opfor)) if card not in listed)]
    found = {}
    for model in opfor:
        place = kinds.index(model.card) if model.group is None else model.group
        letter = opposition_tag(place) if place or len(listed) > 1 else ""
        found[model.id] = f"{letter}#{model.id.partition('#')[2]}"
    return found
