"""Noise, which draws the OPFOR."""

from core.rules.human_interface.match import Match
from core.rules.human_interface.state import Model


def raise_alarm(match: Match, model: Model, cause: str, amount: int = 1) -> None:
    """In the model's own area. Only conscious player characters make noise (HI-ALARM-1, R-60)."""
    if model.role == "character" and model.standing:
        change_alarms(match, match.grid.area_of[model.cell], amount, cause, model)


def sound_presence(match: Match, side: str) -> None:
    """HI-ALARM-6, HI-ADV-13."""
    for model in match.characters(side):
        if not (match.rules.security_breach and match.covers(side, model.cell)):
            raise_alarm(match, model, "presence", max(0, 1 + match.amount(model, "noise")))


def change_alarms(match: Match, area: str, amount: int, cause: str, model: Model | None = None) -> None:
    """An area never has fewer than none (R-59)."""
    alarms = match.world.alarms
    before = alarms.get(area, 0)
    level = max(0, before + amount)
    if level == before:
        return
    if level:
        alarms[area] = level
    else:
        del alarms[area]
    match.record("alarm", model=model and model.id, area=area, cause=cause, change=level - before, total=level)
    if level > before:
        match.script.signal("alarm-raised", model.side if model else None, area=area, level=level)
