"""The overlays that a game has a use for."""

from core.mission.features import Feature
from core.play.ruleset import Ruleset
from editor.overlays.alarm import ALARM
from editor.overlays.chokes import CHOKES
from editor.overlays.exposure import EXPOSURE
from editor.overlays.gates import GATES
from editor.overlays.movement import movement_overlay
from editor.overlays.overlay import Overlay
from editor.overlays.rooms import ROOMS
from editor.overlays.sight import SIGHT
from editor.overlays.team_zones import team_zones_overlay
from editor.overlays.turns import turns_overlay
from editor.overlays.zones import ZONES


def overlays_for(rules: Ruleset) -> list[Overlay]:
    """From the lowest to the uppermost."""
    overlays = [SIGHT, movement_overlay(rules.turn_word, rules.member_word), turns_overlay(rules.turn_word), EXPOSURE]
    if rules.zones_title:
        overlays.append(team_zones_overlay(rules.zones_title))
    elif Feature.TERMINAL_ZONES in rules.features:
        overlays.append(ZONES)
    if Feature.ALARMS in rules.features:
        overlays.append(ALARM)
    return [*overlays, ROOMS, CHOKES, GATES]
