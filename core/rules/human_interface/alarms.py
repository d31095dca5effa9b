"""Noise, which draws the OPFOR."""

from core.rules.human_interface.position import Match
from core.rules.human_interface.state import OPFOR, Model


def raise_alarm(match: Match, model: Model, cause: str) -> None:
    """One token in the model's own area. Only conscious player characters make noise (HI-ALARM-1, R-60)."""
    if model.side == OPFOR or not model.standing:
        return
    area, alarms = match.grid.area_of[model.cell], match.world.alarms
    alarms[area] = alarms.get(area, 0) + 1
    match.record("alarm", model=model.id, area=area, cause=cause, total=alarms[area])
