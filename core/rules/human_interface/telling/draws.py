"""Each draw, as a request to players who have the real cards."""

from core.play.decisions import Chance
from core.play.presentation.draws import Draw
from core.rules.human_interface.view import SideView


def draw(view: SideView, chance: Chance) -> Draw:
    return Draw(chance.stream)
